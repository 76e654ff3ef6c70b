"""Seeded chance. Each draw hashes the seed and a counter, so a saved game replays alike on every Python."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

Thing = TypeVar("Thing")


def below(limit: int, seed: int, *counters: int) -> int:
    return int.from_bytes(blake2b(repr((seed, *counters)).encode(), digest_size=8).digest(), "big") % limit


def shuffled(things: Iterable[Thing], seed: int, counter: int) -> tuple[Thing, ...]:
    pile = list(things)
    for index in range(len(pile) - 1, 0, -1):
        other = below(index + 1, seed, counter, index)
        pile[index], pile[other] = pile[other], pile[index]
    return tuple(pile)

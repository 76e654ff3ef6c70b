"""How many words can fill which rows. A word's methods are a bit mask, so all of this works on 31 counts."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

from yiyu_decks.core.findings import some
from yiyu_decks.core.methods import FACES, METHODS, ROWS
from yiyu_decks.messages import say

ANY = (1 << ROWS) - 1
_METHOD_SETS = range(1, ANY + 1)
Group = TypeVar("Group", bound=Hashable)


def methods_in(mask: int) -> list[int]:
    return [method for method in range(ROWS) if mask >> method & 1]


def needed_text(needed: Sequence[int]) -> str:
    return some(say("report.needed", count=count, method=METHODS[row]) for row, count in enumerate(needed) if count)


class Supply:
    """Slots can all be filled exactly when no set of methods wants more words than suit it (Hall's theorem)."""

    def __init__(self, masks: Iterable[int]) -> None:
        self._surplus = dict.fromkeys(_METHOD_SETS, 0)
        for mask, count in Counter(masks).items():
            self.add(mask, count)

    def add(self, mask: int, count: int = 1) -> None:
        """A negative count is demand."""
        for methods in _METHOD_SETS:
            if methods & mask:
                self._surplus[methods] += count

    def short(self) -> int:
        """The methods that are part of a shortage."""
        mask = 0
        for methods, surplus in self._surplus.items():
            mask |= methods * (surplus < 0)
        return mask

    def whole_cards(self) -> int:
        return min(surplus // (len(FACES) * methods.bit_count()) for methods, surplus in self._surplus.items())


def allocate(
    groups: Sequence[tuple[Group, int, int]], demand: Sequence[int]
) -> tuple[dict[Group, list[int]], list[int]]:
    """Share out (name, mask, count) groups among the methods, using up earlier groups first.

    Returns how many of each group go to each method, and what each method still lacks.
    """
    shares = {name: [0] * ROWS for name, _, _ in groups}
    masks = {name: mask for name, mask, _ in groups}
    lacking = list(demand)
    for name, mask, count in groups:
        while count and (route := _route(name, mask, shares, masks, lacking)):
            moves = [shares[group][source] for group, source, _ in route if source is not None]
            amount = min(count, lacking[route[-1][2]], *moves)
            for group, source, target in route:
                shares[group][target] += amount
                if source is not None:
                    shares[group][source] -= amount
            lacking[route[-1][2]] -= amount
            count -= amount
    return shares, lacking


def _route(
    name: Group, mask: int, shares: dict[Group, list[int]], masks: dict[Group, int], lacking: list[int]
) -> list[tuple[Group, int | None, int]]:
    """The shortest chain of moves that makes room for one more of a group."""
    routes: list[list[tuple[Group, int | None, int]]] = [[(name, None, method)] for method in methods_in(mask)]
    reached = mask
    for route in routes:
        method = route[-1][2]
        if lacking[method]:
            return route
        for group, share in shares.items():
            for target in methods_in(masks[group] & ~reached) if share[method] else ():
                reached |= 1 << target
                routes.append([*route, (group, method, target)])
    return []

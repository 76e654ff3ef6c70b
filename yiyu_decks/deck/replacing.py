"""A word from the bank to offer in place of one that plays badly."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, cycle, repeat, zip_longest

from yiyu_decks.bank.categories import GROUPS
from yiyu_decks.bank.words import words_in
from yiyu_decks.core.methods import ACT, DRAW
from yiyu_decks.deck.words import Candidate, WordIndex
from yiyu_decks.language.lexicon import word_key
from yiyu_decks.support.memo import Memo

_KINDS = {DRAW: "thing", ACT: "deed"}


class Replacements:
    """Words that even a child knows, and each only once until the bank runs out."""

    def __init__(self, candidates: list[Candidate], other_decks: WordIndex) -> None:
        self._candidates, self._other_decks = candidates, other_decks
        self._offers: Memo[int, Iterator[str]] = Memo(lambda method: chain(cycle(self._fresh(method)), repeat("…")))

    def take(self, method: int) -> str:
        return next(self._offers[method])

    @cached_property
    def _taken(self) -> set[str]:
        return {candidate.key for candidate in self._candidates}

    def _fresh(self, method: int) -> Iterator[str]:
        groups = [name for name, group in GROUPS.items() if group.kind == _KINDS[method]]
        for known in filter(None, chain.from_iterable(zip_longest(*map(words_in, groups)))):
            key = word_key(known.word)
            if (
                method in known.methods
                and known.for_children
                and key not in self._taken
                and not self._other_decks.find(known.word)
            ):
                self._taken.add(key)
                yield known.word

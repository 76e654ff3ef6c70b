"""What a deck is short of: the methods and difficulties that its next words should have."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from math import inf

from yiyu_decks.core.choices import Strictness
from yiyu_decks.core.methods import FACES, ROWS, WORDS_PER_CARD
from yiyu_decks.deck.assigning import Costs, assign
from yiyu_decks.deck.choosing import by_costs
from yiyu_decks.deck.lock import Lock
from yiyu_decks.deck.supply import allocate
from yiyu_decks.deck.words import Candidate

DIFFICULTY_MIX, CHILDRENS_MIX = {1: 0.35, 2: 0.45, 3: 0.2}, {1: 0.65, 2: 0.33, 3: 0.02}


class Shortage:
    """Words that a lock has placed stay on their rows; the rest count for the rows that suit them best."""

    def __init__(self, candidates: Sequence[Candidate], lock: Lock, strictness: Strictness) -> None:
        placed = {word: slot % ROWS for words in lock.cards.values() for slot, word in enumerate(words)}
        rows = [(candidate, placed.get(candidate.entry.word)) for candidate in candidates]
        self._placed = Counter(row for candidate, row in rows if row is not None and candidate.rows >> row & 1)
        self._free = [candidate for candidate, row in rows if row is None or not candidate.rows >> row & 1]
        self._strictness = strictness
        self.words = len(candidates)

    def to_reach(self, cards: int) -> list[int]:
        """How many new words each method needs, for the deck to have that many cards."""
        demand = self._demand([len(FACES) * cards] * ROWS)
        return self._shared_out(sum(self._lacking(demand)), demand)

    def to_use_every_word(self) -> list[int]:
        """The same, for the fewest cards that leave no word spare."""
        for cards in count(-(-self.words // WORDS_PER_CARD)):
            demand = self._demand([len(FACES) * cards] * ROWS)
            if sum(demand) - sum(self._lacking(demand)) == len(self._free):
                return self.to_reach(cards)
        raise AssertionError("enough cards hold any words")

    def of(self, new_words: int) -> list[int]:
        """How best to share so many new words among the methods."""
        each, odd = divmod(self.words + new_words, ROWS)
        demand = self._demand([each + (row < odd) for row in range(ROWS)])
        needed = self._shared_out(max(new_words, sum(self._lacking(demand))), demand)
        for _ in range(sum(needed) - new_words):
            needed[needed.index(max(needed))] -= 1
        return needed

    def _demand(self, slots: list[int]) -> list[int]:
        return [max(0, wanted - self._placed[row]) for row, wanted in enumerate(slots)]

    def _lacking(self, demand: list[int]) -> list[int]:
        masks = Counter(candidate.rows for candidate in self._free)
        return allocate([(mask, mask, size) for mask, size in sorted(masks.items())], demand)[1]

    def _shared_out(self, new_words: int, demand: list[int]) -> list[int]:
        """A new word can be chosen to suit any row, so the new ones take the rows that the deck's own suit least."""
        counts = {costs: len(words) for costs, words in by_costs(self._free, (), self._strictness, set()).items()}
        # All else being equal, they spread evenly. The half keeps their costs apart from any real word's.
        ours: list[Costs] = [(*(0.5 + (row != own) for row in range(ROWS)), inf) for own in range(ROWS)]
        counts |= {costs: (new_words + ROWS - 1 - own) // ROWS for own, costs in enumerate(ours)}
        shares = assign(counts, [*demand, sum(counts.values()) - sum(demand)])
        return [sum(shares[costs][row] for costs in ours) for row in range(ROWS)]

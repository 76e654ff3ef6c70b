"""The last step of dealing: spread the chosen words so that every card is a fair mix."""

import math
from collections import Counter, defaultdict, deque

from yiyu_decks.core.methods import LIPS, ROWS, WORDS_PER_CARD
from yiyu_decks.deck.seating import Slots
from yiyu_decks.deck.suitability import lips_key
from yiyu_decks.deck.words import Candidate

# How far down the queue to look for a better word. A constant keeps dealing linear.
_LOOK_AHEAD = 12
_LOOK_ALIKE_COST = 100


class Mixer:
    def __init__(
        self, cards: dict[int, Slots], candidates: list[Candidate], look_alikes: list[tuple[Candidate, Candidate]]
    ) -> None:
        self.cards = cards
        self.alike: dict[Candidate, list[Candidate]] = defaultdict(list)
        for first, second in look_alikes:
            self.alike[first].append(second)
            self.alike[second].append(first)
        self._hints = {number: [c and c.hint for c in slots] for number, slots in cards.items()}
        sizes = Counter(candidate.hint for candidate in candidates)
        self.fair_share = {name: math.ceil(WORDS_PER_CARD * size / len(candidates)) for name, size in sizes.items()}

    def fill(self, by_method: list[list[Candidate]], old_spares: frozenset[str]) -> None:
        gaps = [[n for n in sorted(self.cards) if self.cards[n][slot] is None] for slot in range(WORDS_PER_CARD)]
        on_old_cards = [[n for n in numbers if any(self.cards[n])] for numbers in gaps]
        hardness = {number: sum(c.level for c in slots if c) for number, slots in self.cards.items()}
        for row, words in enumerate(by_method):
            # Each face gets an even share of every difficulty and category, apart from words pinned to a face.
            ordered = _interleaved(words)
            size, total = len(gaps[row]), max(len(ordered), 1)
            side = {w: (i + 1) * size // total == i * size // total for i, w in enumerate(ordered)}
            ordered.sort(key=lambda word: side[word] if word.entry.face is None else 3 * word.entry.face - 1)
            for slot, share in ((row, ordered[:size]), (row + ROWS, ordered[size:])):
                share = _interleaved(share)
                if 0 < (mended := len(on_old_cards[slot])) < len(share):
                    share.sort(key=lambda word: word.entry.word in old_spares)
                    self._fill_slot(slot, on_old_cards[slot], share[:mended], hardness)
                    share = _interleaved(share[mended:])
                self._fill_slot(slot, [n for n in gaps[slot] if self.cards[n][slot] is None], share, hardness)

    def _fill_slot(
        self, slot: int, numbers: list[int], hardest_first: list[Candidate], hardness: dict[int, int]
    ) -> None:
        queue = deque(hardest_first)
        numbers = sorted(numbers, key=hardness.__getitem__)
        for position, number in enumerate(numbers):
            best, lowest = 0, self._cost(queue[0], number, slot)
            for index in range(1, min(len(queue), _LOOK_AHEAD) if lowest else 0):
                cost = self._cost(queue[index], number, slot) + 1.5 * abs(queue[index].level - queue[0].level)
                if cost < lowest:
                    best, lowest = index, cost
                    if not cost:
                        break
            self._put(word := queue[best], number, slot)
            del queue[best]
            hardness[number] += word.level
            if lowest:
                self._swap_with_earlier(slot, number, numbers[max(0, position - _LOOK_AHEAD) : position], hardness)

    def _swap_with_earlier(self, slot: int, number: int, earlier: list[int], hardness: dict[int, int]) -> None:
        """The end of the queue leaves no choice, so a clash there is traded away."""
        word = self.cards[number][slot]
        assert word
        clash = self._cost(word, number, slot)
        for other_number in reversed(earlier):
            other = self.cards[other_number][slot]
            assert other
            shift = other.level - word.level
            if clash < _LOOK_ALIKE_COST and (shift or other.hint == word.hint):
                continue
            if self._cost(other, number, slot) + self._cost(word, other_number, slot) < clash:
                self._put(other, number, slot)
                self._put(word, other_number, slot)
                hardness[number] += shift
                hardness[other_number] -= shift
                return

    def _put(self, word: Candidate, number: int, slot: int) -> None:
        self.cards[number][slot], self._hints[number][slot] = word, word.hint

    def _cost(self, word: Candidate, number: int, slot: int) -> float:
        slots, category = self.cards[number], word.hint
        cost = 0
        for other in self.alike.get(word, ()):
            if other in slots and other is not slots[slot]:
                cost = _LOOK_ALIKE_COST
        if slot % ROWS == LIPS and (twin := slots[(slot + ROWS) % WORDS_PER_CARD]):
            cost += _LOOK_ALIKE_COST * (lips_key(twin.word) == lips_key(word.word))
        if (fair := self.fair_share[category]) < WORDS_PER_CARD:
            hints = self._hints[number]
            excess = hints.count(category) - (hints[slot] == category) + 1 - fair
            cost += excess if excess > 0 else 0
        return cost


def _interleaved(words: list[Candidate]) -> list[Candidate]:
    """Hardest first, and within a difficulty each category spaced evenly from start to end."""
    groups: dict[tuple[int, str], list[Candidate]] = defaultdict(list)
    for word in words:
        groups[word.level, word.hint].append(word)
    place = {
        word: (-level, (index + (order * 0.618) % 1) / len(group))
        for order, ((level, _), group) in enumerate(groups.items(), 1)
        for index, word in enumerate(group)
    }
    return sorted(words, key=place.__getitem__)

"""A logistic regression that gives the same weights on every machine.

Every sum is of whole numbers, and nothing calls the platform's `exp`, so no order of addition or library can change it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

STEPS = 8
"""Of a finished weight, to one unit of log odds."""
LARGEST_WEIGHT = 45
_FINE_STEPS = 4096
_PASSES, _BATCH, _RATE, _DAMPING = 5, 128, 0.25, 0.1
_FEWEST_USES = 2
Integers = NDArray[np.int64]


class Example(NamedTuple):
    features: list[str]
    label: int
    importance: float = 1


class Model:
    def __init__(self, examples: Sequence[Example], labels: int) -> None:
        uses = Counter(chain.from_iterable(example.features for example in examples))
        kept = sorted(feature for feature, count in uses.items() if count >= _FEWEST_USES)
        # Row 0 stands for every other feature, and stays empty.
        self.rows = {feature: row for row, feature in enumerate(kept, 1)}
        self.weights = np.zeros((len(kept) + 1, labels), np.int64)
        self._train(sorted(examples, key=lambda example: crc32("".join(example.features).encode())))
        self.weights = np.rint(self.weights * (STEPS / _FINE_STEPS)).astype(np.int64)
        self.weights.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT, out=self.weights)

    def verdicts(self, words: Iterable[list[str]]) -> Iterable[tuple[int, int]]:
        """For each word's features, the best label and its lead over the next."""
        words = iter(words)
        while batch := list(islice(words, _BATCH)):
            scores = self._scores(*self._numbered(batch))
            ranked = np.sort(scores)
            yield from zip(scores.argmax(1).tolist(), (ranked[:, -1] - ranked[:, -2]).tolist(), strict=True)

    def _numbered(self, words: Sequence[list[str]]) -> tuple[Integers, Integers]:
        """The rows of all the words' features, end to end, and how many each word has."""
        rows = np.fromiter(map(self.rows.get, chain.from_iterable(words), repeat(0)), np.int64)
        return rows, np.fromiter(map(len, words), np.int64)

    def _scores(self, rows: Integers, sizes: Integers) -> Integers:
        return np.add.reduceat(self.weights.take(rows, 0), sizes.cumsum() - sizes)

    def _train(self, examples: Sequence[Example]) -> None:
        """AdaGrad, a batch at a time."""
        squares = np.full(self.weights.shape, _DAMPING, np.float64)
        batches = [examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH)]
        numbered = [(batch, *self._numbered([example.features for example in batch])) for batch in batches]
        for batch, rows, sizes in numbered * _PASSES:
            errors = _errors(self._scores(rows, sizes), batch)
            order = rows.argsort()
            used, starts = np.unique(rows[order], return_index=True)
            slopes = np.add.reduceat(errors.repeat(sizes, 0)[order], starts) / _FINE_STEPS
            squares[used] += slopes * slopes
            self.weights[used] -= np.rint(slopes / np.sqrt(squares[used]) * (_RATE * _FINE_STEPS)).astype(np.int64)
            self.weights[0] = 0


def _errors(scores: Integers, batch: Sequence[Example]) -> Integers:
    """Each label's probability less the truth, in fine steps."""
    # e to the x is about (1 + x/256) to the 256.
    odds = np.maximum(1 + (scores - scores.max(1, keepdims=True)) / (_FINE_STEPS * 256), 0)
    for _ in range(8):
        odds *= odds
    odds = np.rint(odds * _FINE_STEPS)
    errors = odds / odds.sum(1, keepdims=True)
    errors[range(len(batch)), [example.label for example in batch]] -= 1
    importance = np.array([[example.importance * _FINE_STEPS] for example in batch])
    rounded: Integers = np.rint(errors * importance).astype(np.int64)
    return rounded

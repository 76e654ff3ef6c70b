"""The dictionary behind readings and the referee: one compact table, the same in the program and the bundle."""

import json
import sys
from functools import cache

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.core.resources import PACKAGE, read_packaged
from yiyu_decks.support.memo import Memo

FILE = "data/lexicon.json"
"""Compiled when the package is built."""
OTHER, NOUN, VERB, IDIOM, NAME = range(5)
WEIGHT_STEPS = 2  # a word's weight is its log frequency, in halves
FAMILIAR_WEIGHT = 9  # met about a hundred times in the corpus
COMMON_CHARACTERS = 5000
HAS_READING, IS_PLAIN = 1, 2
"""A plain word is beyond doubt read with each character's usual reading."""


def word_code(weight: int, kind: int, flags: int) -> str:
    """Pack what is known of a word into one character, which keeps the table small and quick to load."""
    return chr(weight << 5 | kind << 2 | flags)


class Lexicon:
    def __init__(self, data: bytes) -> None:
        table = json.loads(data)
        self._readings: dict[str, str] = dict(zip(table["characters"], table["readings"].split(" "), strict=True))
        # Words are filed under their first character, and each file is unpacked when it is first needed.
        self._packed: dict[str, str] = table["words"]
        self._endings: Memo[str, dict[str, int]] = Memo(self._unpack)
        self._usual: Memo[str, str] = Memo(lambda c: sys.intern(self._readings.get(c, "").partition(",")[0]))
        self._special: dict[str, str] = table["special"]
        self._folds = str.maketrans(table["fold_from"], table["fold_to"])
        self._foldable = frozenset(table["fold_from"])
        self.standard: dict[str, list[str]] = table["standard"]
        self.tendencies: dict[str, list[str]] = table["tendencies"]
        self.choices: dict[str, list[str]] = table["choices"]
        self.simplified_only = frozenset(table["simplified_only"])
        self.traditional_only = frozenset(table["traditional_only"])
        self.rank = {character: rank for rank, character in enumerate(table["by_frequency"])}

    def fold(self, text: str) -> str:
        """Simplified forms, character for character."""
        return text if self._foldable.isdisjoint(text) else text.translate(self._folds)

    def readings(self, character: str) -> list[str]:
        """Every recorded reading, the usual one first."""
        return listed.split(",") if (listed := self._readings.get(character)) else []

    def usual(self, character: str) -> str:
        return self._usual[character]

    def _unpack(self, first: str) -> dict[str, int]:
        codes, _, endings = self._packed.get(first, "").partition("\t")
        return dict(zip(endings.split(" "), map(ord, codes), strict=False))

    def _code(self, word: str) -> int:
        return self._endings[word[:1]].get(word[1:], 0)

    def weight(self, word: str) -> int:
        """Log frequency; 0 for what is not a word."""
        return self._code(word) >> 5

    def is_familiar(self, word: str) -> bool:
        return len(word) > 1 and self.weight(word) >= FAMILIAR_WEIGHT

    def kind(self, word: str) -> int:
        return self._code(word) >> 2 & 7

    def plain_reading(self, word: str) -> tuple[str, ...] | None:
        is_plain = self._endings[word[:1]].get(word[1:], 0) & IS_PLAIN
        return tuple(map(self._usual.__getitem__, word)) if is_plain else None

    def phrase(self, word: str) -> list[str] | None:
        """The reading of a dictionary word."""
        if not self._code(word) & HAS_READING or len(word) < 2:
            return None
        special = self._special.get(word)
        return list(map(sys.intern, special.split(" ")) if special else map(self._usual.__getitem__, word))

    def segment(self, text: str) -> list[str]:
        """The likeliest split of simplified text into single characters and words whose readings are known."""
        size = len(text)
        cost_of_a_word = 18 * WEIGHT_STEPS  # the log of the corpus's size
        best, ends = [0] * (size + 1), [0] * size
        for start in range(size - 1, -1, -1):
            endings = self._endings[text[start]]
            score, chosen = (endings.get("", 0) >> 5) + best[start + 1], start + 1
            for end in range(start + 2, min(size, start + 8) + 1):
                code = endings.get(text[start + 1 : end], 0)
                if code & HAS_READING and (code >> 5) + best[end] >= score:
                    score, chosen = (code >> 5) + best[end], end
            best[start], ends[start] = score - cost_of_a_word, chosen
        pieces, start = [], 0
        while start < size:
            pieces.append(text[start : ends[start]])
            start = ends[start]
        return pieces

    def is_rare(self, character: str) -> bool:
        return all(
            self.rank.get(form, COMMON_CHARACTERS) >= COMMON_CHARACTERS for form in character + self.fold(character)
        )


@cache
def lexicon() -> Lexicon:
    try:
        return Lexicon(read_packaged(FILE))
    except OSError:
        raise refuse("install-incomplete", Place(str(PACKAGE / FILE))) from None


def word_key(word: str) -> str:
    """The same for a word in either script and either case."""
    return lexicon().fold(word).casefold()

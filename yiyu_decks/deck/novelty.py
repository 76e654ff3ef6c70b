"""Whether a word is new to a deck: not one of its words, nor nearly one."""

from collections.abc import Iterable, Iterator

from yiyu_decks.bank.words import look_up
from yiyu_decks.core.columns import Entry
from yiyu_decks.language.lexicon import word_key

_MOST_ADDED = 2
# What leaves a word the same word: 猫, 小猫 and 猫咪.
_BEFORE, _AFTER = "小大老", "子儿咪头"


class Novelty:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._words: set[str] = set()
        self._parts: set[str] = set()
        self._senses: set[object] = set()
        for entry in entries:
            self.add(entry.word, entry.synonyms)

    def add(self, word: str, synonyms: Iterable[str] = ()) -> None:
        key = word_key(word)
        self._words.update([key, *map(word_key, synonyms)])
        self._parts.update(_parts(key))
        self._senses.update(_senses(key))

    def is_new(self, word: str) -> bool:
        key = word_key(word)
        is_near = key in self._parts or not self._words.isdisjoint(_parts(key))
        return not (key in self._words or is_near) and self._senses.isdisjoint(_senses(key))


def _parts(key: str) -> Iterator[str]:
    """The shorter words that this one nearly repeats: 熊猫 in 大熊猫, and 少林 in 少林功夫."""
    for length in range(max(2, len(key) - _MOST_ADDED), len(key)):
        yield from (key[start : start + length] for start in range(len(key) - length + 1))
    if len(key) == 2:
        yield from key[1] * (key[0] in _BEFORE) + key[0] * (key[1] in _AFTER or key[0] == key[1])


def _senses(key: str) -> Iterator[object]:
    """What two words have in common if they are one thing (番茄, 西红柿), or the same but for one character."""
    if known := look_up(key):
        yield known.group, known.gloss.lower()
    if len(key) > 3:
        yield from (f"{key[:index]}?{key[index + 1 :]}" for index in range(len(key)))

"""The commonest homophones of a word's characters, which the 语言 row warns of."""

from collections.abc import Sequence
from functools import cache

from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.language.referee import sound_keys
from yiyu_decks.language.syllables import fuzzy

SHOWN = 6


def commonest_homophones(word: str, pinyin: Sequence[str], strictness: str) -> tuple[str, ...]:
    """Each character of the word gets its share, in the word's order."""
    own = lexicon().fold(word)
    groups = [
        [other for other in _sounding_like(character, syllable, strictness) if other not in own]
        for character, syllable in zip(word, pinyin, strict=True)
    ]
    picks: dict[str, int] = {}
    for depth in range(SHOWN):
        for position, group in enumerate(groups):
            if depth < len(group) and len(picks) < SHOWN:
                picks.setdefault(group[depth], position)
        if len(picks) == SHOWN:
            break
    return tuple(sorted(picks, key=picks.__getitem__))


@cache
def _sounding_like(character: str, syllable: str, strictness: str) -> tuple[str, ...]:
    keys = set(sound_keys(character, syllable, strictness))
    if not keys:
        return ()
    near = _by_fuzzy_sound().get(fuzzy(syllable), ())
    alike = [other for other, reading in near if not keys.isdisjoint(sound_keys(other, reading, strictness))]
    return tuple(alike[: 2 * SHOWN])


@cache
def _by_fuzzy_sound() -> dict[str, list[tuple[str, str]]]:
    words = lexicon()
    index: dict[str, list[tuple[str, str]]] = {}
    for character in list(words.rank)[:3000]:
        reading = words.usual(character)
        index.setdefault(fuzzy(reading), []).append((character, reading))
    return index

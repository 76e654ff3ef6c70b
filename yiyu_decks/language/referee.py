"""The 语言 clue rule."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypedDict

from yiyu_decks.core.characters import HAN, UNIT, clue_limit, counted_length
from yiyu_decks.core.choices import DEFAULT_STRICTNESS, STRICTNESSES
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.language.readings import read
from yiyu_decks.language.syllables import fuzzy, is_neutral, toneless

_NUMERALS = "零一二三四五六七八九"
_AS_NUMERALS = str.maketrans("0123456789〇", _NUMERALS + "零")
_OPENING = re.compile(r"[\W_]*([零一二两三四五六七八九十]{1,3})(?:\s*个字|\s*字?(?=[\W_]))")


class Foul(NamedTuple):
    kind: Literal["length", "character", "homophone", "forbidden"]
    character: str | None
    """As typed in the clue. For a length foul, the first character over the limit."""
    start: int
    end: int
    source: str | None = None
    """The character of the answer, or the banned word, that it offends against."""


class VerdictJson(TypedDict):
    legal: bool
    length: int
    limit: int
    fouls: list[dict[str, str | int | None]]
    """Each with the fields of `Foul`."""


class Verdict(NamedTuple):
    clue: str
    length: int
    limit: int
    fouls: tuple[Foul, ...]

    @property
    def legal(self) -> bool:
        return not self.fouls

    def pieces(self) -> list[tuple[str, bool]]:
        """The clue in stretches, each marked as offending or not."""
        offending = {index for foul in self.fouls for index in range(foul.start, foul.end)}
        pieces: list[tuple[str, bool]] = []
        for index, character in enumerate(self.clue):
            if pieces and pieces[-1][1] == (index in offending):
                character = pieces.pop()[0] + character
            pieces.append((character, index in offending))
        return pieces

    def to_json(self) -> VerdictJson:
        fouls = [foul._asdict() for foul in self.fouls]
        return {"legal": self.legal, "length": self.length, "limit": self.limit, "fouls": fouls}


def check_clue(
    word: str,
    clue: str,
    strictness: str = DEFAULT_STRICTNESS,
    *,
    forbidden: Iterable[str] = (),
    pinyin: Sequence[str] | None = None,
    category: str = "",
) -> Verdict:
    """Referee one clue. `pinyin` holds a syllable for each character of `word`; without it the word is looked up."""
    if strictness not in STRICTNESSES:
        raise ValueError(f"strictness must be one of {', '.join(STRICTNESSES)}")
    word, clue = unicodedata.normalize("NFC", word), unicodedata.normalize("NFC", clue)
    answer, spoken = _comparable(word), _comparable(clue)
    start = _exempt_opening(spoken, counted_length(word))
    counted = [index for index in range(start, len(clue)) if clue[index].isalnum()]
    limit = clue_limit(word)

    own = {unit[0]: word[unit.start() : unit.end()] for unit in UNIT.finditer(answer)}
    fouls = [
        Foul("character", clue[unit.start() : unit.end()], *unit.span(), own[unit[0]])
        for unit in UNIT.finditer(spoken, start)
        if unit[0] in own
    ]
    for banned in dict.fromkeys(forbidden):
        if _comparable(banned) not in own:
            fouls += [Foul("forbidden", clue[a:b], a, b, banned) for a, b in _occurrences(banned, spoken, start)]
    if strictness != "chars":
        caught = {index for foul in fouls for index in range(foul.start, foul.end)}
        sounds = _answer_sounds(word, pinyin or read(word, category).syllables, strictness)
        for index, syllable in enumerate(read(_with_numerals(clue[start:])).syllables, start):
            if syllable and index not in caught:
                heard = sound_keys(clue[index], syllable, strictness)
                if source := next((sounds[key] for key in heard if key in sounds), None):
                    fouls.append(Foul("homophone", clue[index], index, index + 1, source))
    fouls.sort(key=lambda foul: foul.start)
    if len(counted) > limit:
        fouls.insert(0, Foul("length", clue[counted[limit]], counted[limit], counted[-1] + 1))
    return Verdict(clue, len(counted), limit, tuple(fouls))


@cache
def sound_keys(character: str, syllable: str, strictness: str) -> tuple[str, ...]:
    """Two characters are homophones when they share a key."""
    if strictness == "chars" or not syllable:
        return ()
    if strictness != "tone":
        return (fuzzy(syllable) if strictness == "fuzzy" else toneless(syllable),)
    # A neutral syllable also stands for its character's full tone; 一 and 不 keep theirs through tone changes.
    if is_neutral(syllable) or character in "一不":
        full = (reading for reading in lexicon().readings(character) if toneless(reading) == toneless(syllable))
        return (syllable, next(full, syllable))
    return (syllable,)


def _answer_sounds(word: str, pinyin: Sequence[str], strictness: str) -> dict[str, str]:
    sounds: dict[str, str] = {}
    for typed, character, syllable in zip(word, _with_numerals(word), pinyin, strict=False):
        if HAN.match(character):
            for key in sound_keys(character, syllable or lexicon().usual(character), strictness):
                sounds.setdefault(key, typed)
    return sounds


def _with_numerals(text: str) -> str:
    narrow = (unicodedata.normalize("NFKC", character) for character in text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, narrow, strict=True)).translate(_AS_NUMERALS)


def _comparable(text: str) -> str:
    """One form for both scripts, both cases and digits, character for character so that positions still match."""
    return "".join(character.lower()[0] for character in lexicon().fold(_with_numerals(text)))


def _exempt_opening(spoken: str, true_length: int) -> int:
    """Where the clue proper starts: after an opening count, if it is true and set off from the rest."""
    opening = _OPENING.match(spoken)
    if not opening:
        return 0
    tens, ten, units = opening[1].replace("两", "二").rpartition("十")
    if "十" in tens:
        return 0
    digits = (tens or "一") + (units or "零") if ten else units
    number = int("".join(str(_NUMERALS.index(numeral)) for numeral in digits))
    return opening.end() if number == true_length else 0


def _occurrences(banned: str, spoken: str, start: int) -> list[tuple[int, int]]:
    """A banned word is found even with punctuation inside it; a Latin one only as a whole word."""
    units = UNIT.findall(_comparable(banned))
    if not units:
        return []
    parts = [f"(?<![a-z]){re.escape(unit)}(?![a-z])" if unit.isascii() else re.escape(unit) for unit in units]
    return [match.span() for match in re.compile(r"[\W_]*".join(parts)).finditer(spoken, start)]


def is_answer(guess: str, answers: Iterable[str]) -> bool:
    """Whether a typed guess is one of the answers, in either script and whatever its punctuation."""
    units = "".join(UNIT.findall(_comparable(unicodedata.normalize("NFC", guess))))
    return bool(units) and any(units == "".join(UNIT.findall(_comparable(answer))) for answer in answers)

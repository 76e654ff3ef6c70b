"""The reading of a word or a clue: dictionary words first, then rules, with whatever stays uncertain marked."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from yiyu_decks.core.characters import ALL_HAN
from yiyu_decks.language import reading_rules as rules
from yiyu_decks.language.lexicon import NAME, Lexicon, lexicon
from yiyu_decks.language.syllables import is_neutral, toneless

_BY_SETTING = {"place": rules.IN_PLACE_NAMES, "food": rules.IN_FOOD}


class Reading(NamedTuple):
    syllables: tuple[str, ...]
    """One for each character of the text; empty for a letter, digit or mark."""
    doubts: dict[int, tuple[str, ...]]
    """The choices at each uncertain position, the one taken first."""


def plain_syllables(text: str, category: str) -> tuple[str, ...] | None:
    """What `read` would give, for the many words that no rule below bears on; and None for the rest."""
    if text in rules.EVERYDAY or text.endswith("儿") or _setting(category) in ("person", "place"):
        return None
    syllables = lexicon().plain_reading(text)
    return syllables if syllables and "" not in syllables else None


@lru_cache(maxsize=30_000)  # the preview reads a whole deck again at every save
def read(text: str, category: str = "") -> Reading:
    words = lexicon()
    setting = _setting(category)
    simplified = _simplified(words, text)
    if simplified == text and ALL_HAN.fullmatch(text):  # most words, so it pays to skip the rest
        guesses = _read_run(words, text, setting)
        if "?" not in (spelled := "".join(guesses)) and "/" not in spelled:
            return Reading(tuple(guesses), {})
    syllables = [""] * len(text)
    doubts: dict[int, tuple[str, ...]] = {}
    for run in ALL_HAN.finditer(simplified):
        for index, guess in enumerate(_read_run(words, run[0], setting), run.start()):
            if text[index] != simplified[index]:
                guess = _in_traditional(words, text[index], guess)
            if guess.endswith("?") or "/" in guess:
                listed = guess.rstrip("?").split("/")
                if len(listed) == 1:
                    listed += words.standard.get(simplified[index]) or words.readings(text[index])[:2]
                if len(options := tuple(dict.fromkeys(listed))) > 1:
                    doubts[index] = options
                guess = listed[0]
            syllables[index] = guess
    return Reading(tuple(syllables), doubts)


def _simplified(words: Lexicon, text: str) -> str:
    """著 and 乾 are old forms of 着 and 干, but also simplified characters in their own right (著名, 乾隆)."""
    folded = words.fold(text)
    if folded == text:
        return text
    characters = list(folded)
    for index, character in enumerate(text):
        if character != folded[index] and character in words.rank:
            kept = folded[:index] + character + folded[index + 1 :]
            around = [kept, kept[max(index - 1, 0) : index + 1], kept[index : index + 2]]
            rivals = [folded, folded[max(index - 1, 0) : index + 1], folded[index : index + 2]]
            if any(words.phrase(a) and words.weight(a) >= words.weight(b) for a, b in zip(around, rivals, strict=True)):
                characters[index] = character
    return "".join(characters)


@cache
def _setting(category: str) -> str:
    category = lexicon().fold(category)
    return next((name for name, pattern in rules.SETTINGS.items() if re.search(pattern, category.lower())), "")


def _in_traditional(words: Lexicon, character: str, guess: str) -> str:
    """Simplification merged some characters (髮 and 發), so the traditional form can settle the reading."""
    own = words.readings(character)
    best = guess.rstrip("?").partition("/")[0]
    if not own or (is_neutral(best) and best in map(toneless, own)):
        return guess
    return guess if best in own and len(own) > 1 else own[0]


def _read_run(words: Lexicon, run: str, setting: str) -> list[str]:
    whole = _dictionary(words, run)
    if (setting == "person" or (not whole and words.kind(run) == NAME and run[0] in rules.SURNAMES)) and (
        name := _name(words, run, whole)
    ):
        if setting != "person" and name[0] != words.usual(run[0]):
            name[0] = name[0].rstrip("?") + "?"
        return name
    if whole:
        return _as_place(run, whole) if setting == "place" and not words.is_familiar(run) else whole
    guesses: list[str] = []
    for piece in words.segment(run):
        start = len(guesses)
        known = _dictionary(words, piece) if len(piece) > 1 else None
        guesses += known or [_lone(words, run, start, setting)]
        if known and len(piece) == 2:
            _reconsider(run, start, guesses)
    return guesses


def _as_place(run: str, guesses: list[str]) -> list[str]:
    """Dictionaries often give a small place its characters' everyday readings."""
    local = (rules.IN_PLACE_NAMES.get(character, "").rstrip("?") for character in run)
    return [f"{guess}/{own}" if own and own not in guess else guess for guess, own in zip(guesses, local, strict=True)]


def _dictionary(words: Lexicon, word: str) -> list[str] | None:
    listed = rules.EVERYDAY.get(word) or words.choices.get(word)
    reading = list(listed) if listed else words.phrase(word)
    if reading and word[-1] == "儿" and word[-2] not in rules.CHILDREN:
        reading[-1] = "er"
    return reading


def _reconsider(run: str, start: int, guesses: list[str]) -> None:
    """A two-character dictionary word may be an accident inside a longer phrase: 一行 in 一行白鹭."""
    measure = rules.MEASURES.get(run[start + 1]) if start + 2 < len(run) and run[start] in rules.NUMERALS else None
    verb = rules.LEADING.get(run[0], "").rstrip("?") if start == 0 and len(run) == 3 else None
    if measure and measure.rstrip("?") != guesses[start + 1]:
        guesses[start + 1] = measure
    elif verb and verb != guesses[0] and "/" not in guesses[0] and lexicon().is_familiar(run[1:]):
        guesses[0] += "/" + verb


def _name(words: Lexicon, run: str, whole: list[str] | None) -> list[str] | None:
    """A person's name, if the run looks like one."""
    surname = rules.DOUBLE_SURNAMES.get(run[:2])
    if surname is None:
        if run[0] not in rules.SURNAMES and (words.is_familiar(run) or len(run) > 3):
            return None
        opens_with_a_word = words.is_familiar(run[:2]) and words.kind(run[:2]) != NAME
        if not 2 <= len(run) <= 4 or opens_with_a_word or (len(run) == 4 and words.phrase(run[:2])):
            return None
        if whole and run[0] not in rules.SURNAMES:
            return [
                whole[0],
                *(guess + "?" * _is_doubtful_in_a_name(words, c) for c, guess in zip(run[1:], whole[1:], strict=True)),
            ]
        surname = [rules.SURNAMES.get(run[0]) or _lone(words, run, 0, "")]
    if whole:
        if whole[0] != surname[0].rstrip("?"):
            whole[0] = "/".join(dict.fromkeys([surname[0].rstrip("?"), *whole[0].split("/")]))
        return whole
    rest = run[len(surname) :]
    given = _dictionary(words, rest) or [_in_given_name(words, character) for character in rest]
    return [*surname, *given]


def _is_doubtful_in_a_name(words: Lexicon, character: str) -> bool:
    """Names keep old readings, so any character that has two is in doubt."""
    full_tones = sum(not is_neutral(reading) for reading in words.standard.get(character, ()))
    return full_tones > 1 and character not in rules.IN_GIVEN_NAMES


def _in_given_name(words: Lexicon, character: str) -> str:
    guess = rules.IN_GIVEN_NAMES.get(character) or _tendency(words, character, later=True).rstrip("?")
    return guess + "?" * _is_doubtful_in_a_name(words, character)


def _lone(words: Lexicon, run: str, index: int, setting: str) -> str:
    """A character that belongs to no dictionary word here."""
    character, before = run[index], run[index - 1] if index else ""
    if character in "子儿" and before:
        return "zi" if character == "子" else "er"
    if character not in words.standard and character not in rules.ELSEWHERE:
        return words.usual(character)
    if len(run) == 1:
        return _alone(words, character)
    if character in _BY_SETTING.get(setting, ()):
        return _BY_SETTING[setting][character]
    if setting == "verse" and character in rules.IN_VERSE:
        return _lone(words, run, index, "").rstrip("?") + "?"
    if before in rules.NUMERALS and character in rules.MEASURES:
        return rules.MEASURES[character]
    if before in rules.DEGREE_ADVERBS and character in rules.AFTER_DEGREE:
        return rules.AFTER_DEGREE[character]
    if not before and character in rules.LEADING:
        return rules.LEADING[character]
    guess = rules.ELSEWHERE.get(character) or _tendency(words, character, later=bool(before))
    # Before an object it may be the verb of a short sentence (猴子数桃).
    verb = rules.LEADING.get(character, guess).rstrip("?")
    if verb != guess and words.weight(run[index + 1 :]) and (guess.endswith("?") or setting == "action"):
        return verb + "?"
    return guess


def _alone(words: Lexicon, character: str) -> str:
    """With no context at all, a character is certain only if nearly every word reads it one way."""
    guesses = {*words.tendencies.get(character, ()), rules.ELSEWHERE.get(character, words.usual(character))}
    best = rules.ELSEWHERE.get(character, words.usual(character)).rstrip("?")
    return best if len(guesses) == 1 and best in guesses else best + "?"


def _tendency(words: Lexicon, character: str, later: bool) -> str:
    tendency = words.tendencies.get(character)
    return tendency[later] if tendency else words.usual(character)

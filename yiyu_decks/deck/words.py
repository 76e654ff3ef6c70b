"""A designer's entries → distinct words, each with its category, reading and clue rule."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath

from yiyu_decks.core.characters import HAN, clue_limit, own_units, shortened
from yiyu_decks.core.columns import Entry
from yiyu_decks.core.findings import Finding, finding, some
from yiyu_decks.core.model import Word
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.language.readings import Reading, read
from yiyu_decks.language.typed_pinyin import add_tones, align, is_known_reading
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.entries import STDIN, UNNAMED_FRAME
from yiyu_decks.sheets.vocabulary import is_default_sheet_name

_NAMELESS = ("words", STDIN, UNNAMED_FRAME)
_NOT_FOR_A_HINT = re.compile(r"[^\w ·-]+")


@dataclass(slots=True, eq=False)
class Candidate:
    """A word ready to be dealt, and where it came from."""

    word: Word
    entry: Entry
    key: str
    """The same for a word in either script and either case."""
    kind: int
    """Its part of speech in the lexicon."""


def word_key(word: str) -> str:
    return lexicon().fold(word).casefold()


class WordIndex:
    """Finds the earlier entry that a word repeats."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._by_key: dict[str, list[Entry]] = {}
        for entry in entries:
            self.add(entry)

    def __len__(self) -> int:
        return len(self._by_key)

    def add(self, entry: Entry) -> None:
        self._by_key.setdefault(word_key(entry.word), []).append(entry)

    def find(self, word: str) -> Entry | None:
        return _repeated(word, self._by_key.get(word_key(word), []))

    def add_if_new(self, entry: Entry) -> Entry | None:
        """The entry that this one repeats, if any."""
        alike = self._by_key.setdefault(word_key(entry.word), [])
        if not (first := _repeated(entry.word, alike) if alike else None):
            alike.append(entry)
        return first


def _repeated(word: str, alike: list[Entry]) -> Entry | None:
    return next((e for e in alike if e.word.casefold() == word.casefold() or _differ_in_script(word, e.word)), None)


def _differ_in_script(word: str, other: str) -> bool:
    """Some pairs simplify alike and are still two spellings within one script: 只 and 隻, or 干贝 and 乾贝."""
    both, words = word + other, lexicon()
    return not words.traditional_only.isdisjoint(both) and (len(word) > 1 or not words.simplified_only.isdisjoint(both))


def without_repeats(entries: Iterable[Entry], findings: list[Finding]) -> list[Entry]:
    index, distinct = WordIndex(), []
    for entry in entries:
        if first := index.add_if_new(entry):
            findings.append(
                finding("word-duplicate", entry.place, word=entry.word, other=first.place.seen_from(entry.place))
            )
        else:
            distinct.append(entry)
    return distinct


def fallback_categories(
    entries: list[Entry], deck_name: str, findings: list[Finding]
) -> dict[tuple[str | None, str | None], str]:
    """For each file and sheet that has words without a category, the name that stands in."""
    lacking = [entry for entry in entries if entry.category is None]
    names = {}
    for file, sheet in dict.fromkeys(entry.place[:2] for entry in lacking):
        stem = PurePath(file or "").stem
        name = sheet if sheet and not is_default_sheet_name(sheet) else deck_name if stem in _NAMELESS else stem
        names[file, sheet] = shortened(_NOT_FOR_A_HINT.sub(" ", name).strip(), limits.CATEGORY_COLUMNS) or "综合"
    if lacking:
        shown = some(dict.fromkeys(names.values()))
        findings.append(finding("category-missing", lacking[0].place_of("category"), count=len(lacking), names=shown))
    return names


def make_candidates(entries: list[Entry], deck_name: str, findings: list[Finding]) -> list[Candidate]:
    fallbacks = fallback_categories(entries, deck_name, findings)
    candidates = []
    for entry in entries:
        text, category = entry.word, entry.category or fallbacks[entry.place[:2]]
        forbidden = own_units(text)
        if entry.forbidden:
            forbidden = tuple(dict.fromkeys(forbidden + entry.forbidden))
        pinyin = _pinyin(entry, category, findings)
        word = Word(text, category, pinyin, forbidden, clue_limit(text), entry.difficulty, entry.synonyms)
        candidates.append(Candidate(word, entry, key := word_key(text), lexicon().kind(key)))
    return candidates


def _pinyin(entry: Entry, category: str, findings: list[Finding]) -> tuple[str, ...]:
    word = entry.word
    reading = read(word, category)
    if entry.pinyin and HAN.search(word):
        place = entry.place_of("pinyin")
        if typed := align(word, entry.pinyin):
            syllables = add_tones(word, typed, reading.syllables)
            for character, syllable in zip(word, syllables, strict=True):
                if syllable and not is_known_reading(character, syllable) and (known := lexicon().readings(character)):
                    details = {"character": character, "syllable": syllable, "known": " / ".join(known)}
                    findings.append(finding("reading-unlisted", place, word=word, **details))
            return syllables
        findings.append(finding("reading-mismatch", place, word=word, text=entry.pinyin[:60], taken=_spelled(reading)))
    elif reading.doubts:
        choices = some((f"{word[index]} {'/'.join(options)}" for index, options in reading.doubts.items()), 20)
        findings.append(finding("reading-uncertain", entry.place, word=word, choices=choices, taken=_spelled(reading)))
    if "" in reading.syllables:
        unread = [c for c, syllable in zip(word, reading.syllables, strict=True) if not syllable and HAN.match(c)]
        if unread:
            findings.append(finding("reading-unknown", entry.place, word=word, characters=some(unread)))
    return reading.syllables


def _spelled(reading: Reading) -> str:
    return " ".join(filter(None, reading.syllables))

"""The fields of `stats --json`."""

from typing import Literal, TypedDict

from yiyu_decks.core.findings import Finding

Verdict = Literal["too-hard", "too-easy", "fine"]


class Record(TypedDict):
    plays: int
    guess_rate: float
    seconds: float | None
    """The median of the right guesses."""


class WordRecord(Record):
    word: str
    method: str
    verdict: Verdict | None


class Suggestion(Record):
    word: str
    difficulty: int | None
    suggested: int


class Playtests(TypedDict):
    plays: int
    enough_plays: int
    methods: dict[str, Record]
    words: list[WordRecord]
    too_little_data: bool
    suggestions: list[Suggestion]


class MethodBalance(TypedDict):
    words: int
    mean_length: float | None
    mean_difficulty: float | None


class Overlap(TypedDict):
    deck: str
    words: list[str]


class DeckStats(TypedDict):
    id: str
    name: str
    cards: int
    words: int
    spares: int
    categories: dict[str, int]
    difficulties: dict[str, int]
    lengths: dict[str, int]
    methods: dict[str, MethodBalance]
    overlap: list[Overlap]
    playtests: Playtests


class Stats(TypedDict):
    ok: bool
    decks: list[DeckStats]
    findings: list[Finding]
    written: list[str]

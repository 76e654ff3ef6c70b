"""What reading a file gives: its words, and an account of how it was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from yiyu_decks.core.findings import Finding, Place, column_letters


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for the guesses about a file."""

    column: str | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None
    shape: str | None = None
    keep_as_typed: bool = False


@dataclass(slots=True, eq=False)
class Entry:
    """One word as the designer gave it."""

    word: str
    place: Place
    columns: Mapping[str, int]
    """Where each of its other fields stands in its row."""
    category: str | None = None
    methods: frozenset[int] = frozenset()
    """Empty for any."""
    difficulty: int | None = None
    forbidden: tuple[str, ...] = ()
    pinyin: str | None = None
    synonyms: tuple[str, ...] = ()
    card: int | None = None
    face: int | None = None
    row: int | None = None
    grid_card: int | None = None
    """Its card within a card grid that gives no card numbers."""

    def place_of(self, field: str) -> Place:
        return self.place._replace(column=self.columns.get(field, self.place.column))


@dataclass
class SheetAccount:
    name: str | None
    shape: str
    separator: str | None
    columns: dict[int, str]
    """The field that each column was read as."""
    words: int


@dataclass
class WordFile:
    file: str
    container: str = ""
    encoding: str | None = None
    sheets: list[SheetAccount] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        sheets = [
            vars(sheet) | {"columns": {column_letters(column): name for column, name in sheet.columns.items()}}
            for sheet in self.sheets
        ]
        return {"file": self.file, "container": self.container, "encoding": self.encoding, "sheets": sheets}

"""What reading a file gives: its words, and an account of how it was read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from yiyu_decks.core.columns import Entry
from yiyu_decks.core.findings import Finding, column_letters

if TYPE_CHECKING:
    import pandas

STDIN = "-"
UNNAMED_FRAME = "DataFrame"


class Frame(NamedTuple):
    """Words in memory, read like a spreadsheet. `name` stands where a file's name would."""

    name: str
    data: "pandas.DataFrame | pandas.Series"


def name_of(source: Path | Frame) -> str:
    return source.name if isinstance(source, Frame) else str(source)


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for the guesses about a file."""

    column: str | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None
    shape: str | None = None
    keep_as_typed: bool = False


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

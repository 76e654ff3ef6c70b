"""Put edits into a word file's own bytes, and prove by reading them back that nothing else has changed."""

from collections.abc import Sequence
from itertools import zip_longest
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from yiyu_decks.core.columns import COLUMNS, Entry
from yiyu_decks.core.findings import ERROR, Finding, Place
from yiyu_decks.sheets.entries import WordFile
from yiyu_decks.sheets.reader import read_word_file
from yiyu_decks.sheets.shapes.separators import CSV_SEPARATORS
from yiyu_decks.sheets.writing.csv_patch import CsvBook
from yiyu_decks.sheets.writing.grid import Book, UnpatchableError
from yiyu_decks.sheets.writing.planning import Fills, SheetPlan
from yiyu_decks.sheets.writing.xlsx_patch import XlsxBook

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_fields = attrgetter(*(column.attribute for column in COLUMNS.values()))


class Patched(NamedTuple):
    data: bytes
    left: list[Place]
    """The cells that could not take their fills."""


def patched(file: WordFile, data: bytes, fills: Fills, additions: Sequence[Entry]) -> Patched:
    """`file` is the reading of `data`. Additions go to the sheet with the most words. Raises `UnpatchableError`."""
    book = _open(file, data)
    left: list[Place] | None = None
    # A new column can end the hold of a sheet's name over its words, so the second try writes down what it gave them.
    for spell_out in (False, True):
        plans = _plans(book, file, fills, additions, spell_out)
        left = [place for plan in plans.values() for place in plan.left] if left is None else left
        patches = {name: plan.patch for name, plan in plans.items() if plan.patch.cells or plan.patch.inserted}
        if not patches:
            return Patched(data, left)
        result = book.patched(patches)
        expected = [
            entry for name, old in _by_sheet(file).items() for entry in (plans[name].expected if name in plans else old)
        ]
        read_back = read_word_file(Path(file.file), file.options, result)
        if (word := first_misread(expected, read_back, len(_errors(file)))) is None:
            return Patched(result, left)
    raise UnpatchableError("misread", word=word)


def first_misread(expected: Sequence[Entry], file: WordFile, old_errors: int = 0) -> str | None:
    """The first word that is not as expected; failing that, if the file has gained errors, the text of the last."""
    for wanted, found in zip_longest(expected, file.entries):
        if not (wanted and found and _fields(wanted) == _fields(found)):
            return str((wanted or found).word)
    errors = _errors(file)
    return str(errors[-1].details.get("text", errors[-1].place)) if len(errors) > old_errors else None


def _errors(file: WordFile) -> list[Finding]:
    return [item for item in file.findings if item.severity == ERROR]


def _open(file: WordFile, data: bytes) -> Book:
    if file.container not in ("xlsx", "text"):
        raise UnpatchableError("format", format=file.container)
    if file.container == "xlsx":
        return XlsxBook(data, file.file)
    (sheet,), suffix = file.sheets, Path(file.file).suffix.lower()
    if suffix not in _SEPARATORS and not (sheet.header_rows and sheet.separator in tuple(CSV_SEPARATORS)):
        raise UnpatchableError("format", format=suffix[1:] or file.container)
    separator = sheet.separator or _SEPARATORS[suffix]
    if separator not in tuple(CSV_SEPARATORS):
        raise UnpatchableError("shape")
    return CsvBook(data, file, separator)


def _by_sheet(file: WordFile) -> dict[str | None, list[Entry]]:
    entries = {sheet.name: list[Entry]() for sheet in file.sheets}
    for entry in file.entries:
        entries[entry.place.sheet].append(entry)
    return entries


def _plans(
    book: Book, file: WordFile, fills: Fills, additions: Sequence[Entry], spell_out: bool
) -> dict[str | None, SheetPlan]:
    main = max(file.sheets, key=attrgetter("words"))
    from_zero = {item.place.sheet for item in file.findings if item.code == "difficulty-rescaled"}
    by_sheet, plans = _by_sheet(file), {}
    for sheet in file.sheets:
        entries, added = by_sheet[sheet.name], additions if sheet is main else ()
        if not (added or any(entry in fills for entry in entries)):
            continue
        if file.container == "xlsx" and sheet.separator:  # its fields were cut from one cell
            raise UnpatchableError("shape")
        plan = plans[sheet.name] = SheetPlan(book.grid(sheet.name), sheet, entries, sheet.name in from_zero)
        plan.fill(fills, spell_out)
        plan.add(added)
        plan.name_new_columns()
    return plans

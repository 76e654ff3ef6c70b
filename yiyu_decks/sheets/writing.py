"""Workbooks that we write: word sheets, the template and the annotated report."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from yiyu_decks.findings import ERROR, INFO, WARNING, Finding, InputError, Place, column_letters, refuse
from yiyu_decks.messages import say
from yiyu_decks.methods import ACT, DESCRIBE, DRAW, FACES, LIPS, METHODS, OPEN, ROWS
from yiyu_decks.sheets.containers import open_tables
from yiyu_decks.sheets.entries import Entry, ReadOptions, WordFile
from yiyu_decks.sheets.reader import STDIN, load
from yiyu_decks.sheets.table import Table
from yiyu_decks.sheets.vocabulary import FIELDS, FINDINGS_SHEET, HELP_SHEET

# Spreadsheet programs drop a zip's comment when they save, so it marks a file as our own output, unedited.
_DISPOSABLE = b"yiyu-decks output, sheet format 1"
_SOURCE = b"yiyu-decks sheet format 1"
_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FILLS = {ERROR: "FFC7CE", WARNING: "FFEB9C", INFO: "DDEBF7"}
_WIDTHS = (22, 14, 14, 8, 18, 28, 18, 8, 6, 6)
_LAST_ROW = 1_048_576
_MOST_COMMENTS = 5000
_EXAMPLES = (
    ("河马", "动物", DRAW, 1),
    ("烛台", "物品", DRAW, 2),
    ("抖空竹", "游戏", ACT, 2),
    ("挤牙膏", "日常", ACT, 1),
    ("邻居", "人物", DESCRIBE, 1),
    ("保释", "法律", DESCRIBE, 3),
    ("芒种", "节气", LIPS, 3),
    ("奶昔", "饮料", LIPS, 2),
    ("望梅止渴", "成语", OPEN, 2),
    ("调酒师", "职业", OPEN, 2),
)


def refuse_to_overwrite(path: Path, inputs: Iterable[Path]) -> None:
    """A workbook may be replaced only if we wrote it and nobody has saved it since."""
    if path.resolve() in map(Path.resolve, inputs):
        raise refuse("file-exists", Place(str(path)))
    try:
        with zipfile.ZipFile(path) as existing:
            if existing.comment == _DISPOSABLE:
                return
    except (OSError, zipfile.BadZipFile):
        if not path.exists():
            return
    raise refuse("file-exists", Place(str(path)))


def _cell(sheet: Any, value: object) -> Any:
    """Text stays text, whatever it starts with."""
    if not isinstance(value, str):
        return value
    if value.isalpha():
        return str(value)
    cell = WriteOnlyCell(sheet, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", _ILLEGAL.sub("", value))[:32_000])
    cell.data_type, cell.number_format = "s", "@"
    cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
    return cell


def _styled(sheet: Any, value: str, **style: object) -> Any:
    cell = _cell(sheet, value)
    cell = WriteOnlyCell(sheet, cell) if isinstance(cell, str) else cell
    for name, setting in style.items():
        setattr(cell, name, setting)
    return cell


def _add_sheet(book: Any, title: str, headers: Iterable[str], widths: Iterable[int]) -> Any:
    sheet = book.create_sheet(title)
    for column, width in enumerate(widths):
        # Text format, so that Excel leaves 007 and 3-8 as they are typed.
        dimension = sheet.column_dimensions[column_letters(column)]
        dimension.width, dimension.number_format = width, "@"
    sheet.freeze_panes = "A2"
    look = {"font": Font(bold=True, color="FFFFFF"), "fill": PatternFill("solid", fgColor="1F6FC5")}
    sheet.append([_styled(sheet, header, **look) for header in headers])
    return sheet


def _saved(book: Any, mark: bytes) -> bytes:
    stream = io.BytesIO()
    book.save(stream)
    with zipfile.ZipFile(stream, "a") as archive:
        archive.comment = mark
    return stream.getvalue()


def word_sheet(
    entries: Iterable[Entry],
    is_output: bool = False,
    extra_headers: Sequence[str] = (),
    extras: Iterable[Sequence[object]] = (),
) -> bytes:
    """Our own sheet format, with dropdowns and a help sheet. `extras` adds cells to the right of each entry."""
    book = Workbook(write_only=True)
    sheet = _add_sheet(book, "词语", [*FIELDS.values(), *extra_headers], [*_WIDTHS, *[14] * len(extra_headers)])
    choices = {"method": METHODS, "difficulty": ("1", "2", "3"), "face": FACES, "row": tuple("12345"[:ROWS])}
    for name, options in choices.items():
        letter = column_letters(list(FIELDS).index(name))
        # No error box: several methods may be typed into one cell.
        dropdown = DataValidation(type="list", formula1=f'"{",".join(options)}"', allow_blank=True)
        dropdown.add(f"{letter}2:{letter}{_LAST_ROW}")
        sheet.data_validations.append(dropdown)
    more = iter(extras)
    for entry in entries:
        values = [*_values(entry), *next(more, ())]
        while values[-1] is None:
            values.pop()
        sheet.append([_cell(sheet, value) for value in values])
    help_sheet = _add_sheet(book, HELP_SHEET, say("sheet.help_headers").split("|"), (12, 70, 24))
    wrapped = Alignment(wrap_text=True, vertical="top")
    for name, header in FIELDS.items():
        help_sheet.append(
            [_styled(help_sheet, t, alignment=wrapped) for t in (header, *say(f"sheet.{name}").split("|"))]
        )
    help_sheet.append([])
    help_sheet.append([None, _styled(help_sheet, say("sheet.next"), alignment=wrapped)])
    return _saved(book, _DISPOSABLE if is_output else _SOURCE)


def _values(entry: Entry) -> list[object]:
    return [
        entry.word,
        entry.category,
        "、".join(METHODS[method] for method in sorted(entry.methods)) or None,
        entry.difficulty,
        "、".join(entry.forbidden) or None,
        entry.pinyin,
        "、".join(entry.synonyms) or None,
        entry.card,
        None if entry.face is None else FACES[entry.face],
        None if entry.row is None else entry.row + 1,
    ]


def template() -> bytes:
    entries = [Entry(word, Place(), {}, category, frozenset([m]), level) for word, category, m, level in _EXAMPLES]
    entries[5].forbidden, entries[5].synonyms = ("监狱",), ("取保候审",)
    entries[6].pinyin = "máng zhòng"
    return word_sheet(entries)


def report(files: Iterable[tuple[str, ReadOptions]], findings: Sequence[Finding]) -> bytes:
    """A copy of the words, cell for cell, with each faulty cell coloured and commented; then a list of findings."""
    book = Workbook(write_only=True)
    by_sheet: dict[tuple[str | None, str | None], list[Finding]] = defaultdict(list)
    for item in findings:
        by_sheet[item.place[:2]].append(item)
    for file, options in files:
        try:
            tables = open_tables(load(Path(file)), options, WordFile(file)) if file != STDIN else []
            copies = _by_sheet(tables)
        except InputError:  # the findings say why
            continue
        for name, rows in copies.items():
            title = re.sub(r"[\[\]:*?/\\']", "_", _ILLEGAL.sub("", name or Path(file).stem))[:28] or "_"
            _copy_annotated(book.create_sheet(title), rows, by_sheet[file, name])
    listing = _add_sheet(book, FINDINGS_SHEET, say("sheet.finding_headers").split("|"), (10, 22, 28, 14, 8, 70, 60))
    for item in findings[: _LAST_ROW - 1]:
        place = item.place
        values = (
            say(f"report.{item.severity}"),
            item.code,
            place.file,
            place.sheet,
            place.cell,
            item.message,
            item.fix,
        )
        listing.append([_cell(listing, value) for value in values])
    return _saved(book, _DISPOSABLE)


def _by_sheet(tables: list[Table]) -> dict[str | None, dict[int, dict[int, str]]]:
    sheets: dict[str | None, dict[int, dict[int, str]]] = {}
    for table in tables:
        if table.sheet != FINDINGS_SHEET:
            for row in table.rows:
                sheets.setdefault(table.sheet, {})[row.number] = row.cells
    return sheets


def _copy_annotated(sheet: Any, rows: dict[int, dict[int, str]], findings: list[Finding]) -> None:
    notes: dict[tuple[int, int], list[Finding]] = defaultdict(list)
    for item in findings:
        if item.place.row and item.place.column is not None:
            notes[item.place.row, item.place.column].append(item)
            rows.setdefault(item.place.row, {}).setdefault(item.place.column, "")
    for column in range(12):
        sheet.column_dimensions[column_letters(column)].width = 16
    comments = 0
    for number in range(1, min(max(rows), _LAST_ROW) + 1):
        cells = {column: text for column, text in rows.get(number, {}).items() if column < 16_384}
        values: list[Any] = [None] * (max(cells, default=-1) + 1)
        for column, text in cells.items():
            if (number, column) not in notes:
                values[column] = _cell(sheet, text)
                continue
            items = notes[number, column]
            worst = next(severity for severity in _FILLS if any(item.severity == severity for item in items))
            values[column] = _styled(sheet, text, fill=PatternFill("solid", fgColor=_FILLS[worst]))
            # Excel crawls with many thousands of comments; the findings sheet lists them all.
            if (comments := comments + 1) <= _MOST_COMMENTS:
                note = _ILLEGAL.sub("", "\n\n".join(f"{item.message}\n{item.fix}" for item in items))
                values[column].comment = Comment(note, "yiyu-decks", height=140, width=360)
        sheet.append(values)

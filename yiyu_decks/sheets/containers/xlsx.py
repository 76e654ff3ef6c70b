"""xlsx, read sparsely.

The usual libraries lay a sheet out densely, so one far cell hangs them; they also hide error values or trip on
the styles that WPS writes. Streaming the XML has none of these faults.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache

from yiyu_decks.core.findings import column_number
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.containers.archive import CHUNK_BYTES, Archive, local
from yiyu_decks.sheets.containers.numbers import BUILT_IN, shown
from yiyu_decks.sheets.sheet import DateCell, Faulty, Row, Sheet, Span, UncomputedCell, clean

WORKBOOK = "xl/workbook.xml"
_EMPTY_CELL = re.compile(rb'<c r="[^>]*(?:/>|></c>)')
_EMPTY_ROW = re.compile(rb'<row r="[^>]*(?:/>|></row>)')
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_RANGE = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")
_tag = cache(local)
_column = cache(column_number)


def links_of(archive: Archive, part: str) -> dict[str, str]:
    """The parts that a part refers to, by the id of the link and by its type."""
    folder, name = posixpath.split(part)
    targets = {}
    for link in archive.tree(f"{folder}/_rels/{name}.rels"):
        target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        targets[link.get("Id", "")] = targets[link.get("Type", "").rpartition("/")[2]] = target
    return targets


def listed_sheets(archive: Archive) -> list[dict[str, str]]:
    """The attributes of each."""
    elements = (element for element in archive.tree(WORKBOOK).iter() if local(element.tag) == "sheet")
    return [{local(name): value for name, value in element.items()} for element in elements]


def xlsx_sheets(archive: Archive) -> list[Sheet]:
    targets = links_of(archive, WORKBOOK)

    @cache
    def strings() -> list[str]:
        return shared_strings(archive, targets)

    @cache
    def formats() -> dict[str, str]:
        return _number_formats(archive, targets.get("styles", "xl/styles.xml"))

    def rows(part: str, sheet: Sheet) -> Iterator[Row]:
        sheet.filled_rows = _filled_rows(archive, part)
        yield from _sheet_rows(archive, part, sheet, strings(), formats())

    sheets = []
    for listed in listed_sheets(archive):
        sheet = Sheet(archive.file, (), listed.get("name", ""), hidden=listed.get("state", "visible") != "visible")
        sheet.rows = rows(targets.get(listed.get("id", ""), ""), sheet)
        sheets.append(sheet)
    return sheets


def _filled_rows(archive: Archive, part: str) -> int:
    """Counting is many times quicker than parsing."""
    filled, unfinished = 0, b""
    for chunk in archive.chunks(part):
        rows, _, unfinished = (unfinished[-CHUNK_BYTES:] + chunk).rpartition(b"</row>")
        if b"</v>" in rows or b"</is>" in rows:
            filled += sum(b"</v>" in row or b"</is>" in row for row in rows.split(b"</row>"))
        if filled > limits.ROWS:
            raise limits.too_many_words(archive.file)
    return filled


def _text(parts: list[str]) -> str:
    text = "".join(parts)
    return clean(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text)


def shared_strings(archive: Archive, targets: dict[str, str]) -> list[str]:
    part = targets.get("sharedStrings", "xl/sharedStrings.xml")
    strings: list[str] = []
    parts: list[str] = []
    in_text = in_phonetic = False

    def start(name: str, _: dict[str, str]) -> None:
        nonlocal in_text, in_phonetic
        tag = _tag(name)
        in_phonetic = in_phonetic or tag == "rPh"
        in_text = tag == "t" and not in_phonetic

    def end(name: str) -> None:
        nonlocal in_text, in_phonetic
        tag, in_text = _tag(name), False
        if tag == "si":
            strings.append(_text(parts))
            parts.clear()
        elif tag == "rPh":
            in_phonetic = False

    if part in archive:
        archive.scan(part, start, end, lambda text: parts.append(text) if in_text else None)
    return strings


def _number_formats(archive: Archive, part: str) -> dict[str, str]:
    """The number format of each cell style."""
    if part not in archive:
        return {}
    sections = {local(section.tag): section for section in archive.tree(part)}
    codes = {str(number): code for number, code in BUILT_IN.items()}
    codes |= {item.get("numFmtId", ""): item.get("formatCode", "") for item in sections.get("numFmts", ())}
    return {str(index): codes.get(xf.get("numFmtId", ""), "") for index, xf in enumerate(sections.get("cellXfs", ()))}


def _without_empty_cells(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A sheet formatted to its last row has a million empty rows, which need not reach the parser."""
    for chunk in chunks:
        yield _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk)) if b"<c>" not in chunk else chunk


def _sheet_rows(
    archive: Archive, part: str, sheet: Sheet, strings: list[str], formats: dict[str, str]
) -> Iterator[Row]:
    reader = _Reader(sheet, strings, formats)
    for _ in archive.parse(_without_empty_cells(archive.chunks(part)), reader.start, reader.end, reader.text):
        yield from reader.ready
        reader.ready.clear()


class _Reader:
    def __init__(self, sheet: Sheet, strings: list[str], formats: dict[str, str]) -> None:
        self.sheet, self.strings, self.formats = sheet, strings, formats
        self.ready: list[Row] = []
        self.cells: dict[int, str] = {}
        self.cell: dict[str, str] = {}
        self.parts: list[str] = []
        self.number, self.column = 0, -1
        self.in_value = self.in_phonetic = self.has_formula = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = _tag(name)
        if tag == "c":
            self.cell, self.has_formula = attributes, False
            self.column = _column(attributes["r"].rstrip("0123456789")) if "r" in attributes else self.column + 1
        elif tag in ("v", "t"):
            self.in_value = not self.in_phonetic
        elif tag == "row":
            self.number, self.column = int(attributes.get("r", self.number + 1)), -1
        elif tag == "f":
            self.has_formula = True
        elif tag == "rPh":
            self.in_phonetic = True
        elif tag == "mergeCell" and (span := _RANGE.fullmatch(attributes.get("ref", ""))):
            self.sheet.merges.append(Span(int(span[2]), int(span[3]), _column(span[1])))

    def text(self, text: str) -> None:
        if self.in_value:
            self.parts.append(text)

    def end(self, name: str) -> None:
        tag, self.in_value = _tag(name), False
        if tag == "c":
            if value := self._cell_text():
                self.cells[self.column] = value
            self.parts.clear()
        elif tag == "row" and self.cells:
            self.ready.append(Row(self.number, self.cells))
            self.cells = {}
        elif tag == "rPh":
            self.in_phonetic = False

    def _cell_text(self) -> str:
        kind = self.cell.get("t", "n")
        if not self.parts:
            return UncomputedCell("=") if self.has_formula and kind != "str" else ""
        if kind == "s":
            return self.strings[int(self.parts[0])]
        if kind == "inlineStr":
            return _text(self.parts)
        return _value(kind, _text(self.parts), self.formats.get(self.cell.get("s", "0"), ""))


def _value(kind: str, text: str, number_format: str) -> str:
    if kind == "n" and text:
        try:
            return shown(float(text), number_format)
        except ValueError:  # some online sheets leave text untyped
            return text
    if kind == "b":
        return "TRUE" if text in ("1", "true") else "FALSE"
    return Faulty(text) if kind == "e" else DateCell(text[:10]) if kind == "d" else text

"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.containers.archive import Archive
from yiyu_decks.sheets.sheet import DateCell, Faulty, Row, Sheet, Span, UncomputedCell, clean

_MANIFEST = "META-INF/manifest.xml"
_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n", "text:p": "\n"}
_MOST_COLUMNS = 16_384


def ods_sheets(archive: Archive) -> list[Sheet]:
    if _MANIFEST in archive and any(b"encryption-data" in chunk for chunk in archive.chunks(_MANIFEST)):
        raise refuse("file-encrypted", Place(archive.file))
    if (
        sum(chunk.count(b"</text:p></table:table-cell></table:table-row>") for chunk in archive.chunks("content.xml"))
        > limits.ROWS
    ):
        raise limits.too_many_words(archive.file)
    reader = _Reader(archive.file)
    archive.scan("content.xml", reader.start, reader.end, reader.text)
    if not reader.sheets:
        raise refuse("file-not-words", Place(archive.file))
    return reader.sheets


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.sheets: list[Sheet] = []
        self.rows: list[Row] = []
        self.cells: dict[int, str] = {}
        self.cell: dict[str, str] | None = None
        self.parts: list[str] = []
        self.hidden_styles: set[str] = set()
        self.style = ""
        self.number = self.column = self.repeats = self.row_count = self.cell_count = 0
        self.in_comment = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _CELLS:
            self.cell, self.parts = attributes, []
        elif name in _SPACES:
            self.text(_SPACES[name])
        elif name == "table:table-row":
            self.cells, self.column = {}, 0
            self.repeats = int(attributes.get("table:number-rows-repeated", 1))
        elif name == "table:table":
            self.rows, self.number = [], 1
            hidden = attributes.get("table:style-name") in self.hidden_styles
            self.sheets.append(Sheet(self.file, self.rows, attributes.get("table:name", ""), hidden))
        elif name == "office:annotation":
            self.in_comment = True
        elif name == "style:style":
            self.style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def text(self, text: str) -> None:
        if self.cell is not None and not self.in_comment:
            self.parts.append(text)

    def end(self, name: str) -> None:
        if name in _CELLS and self.cell is not None:
            repeats = int(self.cell.get("table:number-columns-repeated", 1))
            if name == _CELLS[0] and (value := self._value(self.cell)):
                self.cells |= dict.fromkeys(range(self.column, min(self.column + repeats, _MOST_COLUMNS)), value)
                if (span := int(self.cell.get("table:number-rows-spanned", 1))) > 1:
                    self.sheets[-1].merges.append(Span(self.number, self.number + span - 1, self.column))
            self.column += repeats
            self.cell = None
        elif name == "table:table-row":
            if self.cells:
                self.row_count += self.repeats
                self.cell_count += self.repeats * len(self.cells)
                if self.row_count > limits.ROWS or self.cell_count > 15 * limits.ROWS:
                    raise limits.too_many_words(self.file)
                self.rows += [Row(self.number + offset, dict(self.cells)) for offset in range(self.repeats)]
            self.number += self.repeats
        elif name == "office:annotation":
            self.in_comment = False

    def _value(self, cell: dict[str, str]) -> str:
        stored = cell.get("office:string-value") or cell.get("office:value", "").removesuffix(".0")
        text, kind = clean("".join(self.parts)) or clean(stored), cell.get("office:value-type")
        if cell.get("calcext:value-type") == "error" or ("table:formula" in cell and text.startswith("Err:")):
            return Faulty(text)
        if kind in ("date", "time"):
            return DateCell(text or cell.get("office:date-value", "?"))
        return UncomputedCell("=") if "table:formula" in cell and kind is None and not self.parts else text

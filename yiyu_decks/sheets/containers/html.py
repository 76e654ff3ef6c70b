"""Web pages and XML Spreadsheet 2003, which many sites export under the name .xls."""

from html.parser import HTMLParser

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.sheets.containers.blocks import Document
from yiyu_decks.sheets.sheet import Sheet

_ROWS, _CELLS = ("tr", "row"), ("td", "th", "cell")
_HEADINGS = ("h1", "h2", "h3", "h4")
_UNREAD = ("script", "style", "title", "rt", "documentproperties", "excelworkbook", "worksheetoptions", "comment")


def html_sheets(text: str, file: str) -> list[Sheet]:
    reader = _Reader(Document(file))
    try:
        reader.feed(text)
        reader.close()
    except (AssertionError, ValueError):
        raise refuse("file-damaged", Place(file)) from None
    reader.end_row()
    return reader.document.finish()


class _Reader(HTMLParser):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.values: list[str] | None = None
        self.parts: list[str] = []
        self.covered_until: dict[int, int] = {}
        self.column = self.next_column = self.unread = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.unread += tag in _UNREAD
        if tag == "table":
            self.end_row()
            self.document.begin_table()
        elif tag in _ROWS and self.document.sheets:
            self.end_row()
            self.values, self.next_column = [], 0
        elif tag in _CELLS and self.values is not None:
            self._start_cell(self.values, attrs)
        elif tag == "br" and self.values:
            self.handle_data("\n")
        elif tag == "br":
            self._end_paragraph(False)

    def _start_cell(self, values: list[str], attrs: list[tuple[str, str | None]]) -> None:
        numbers = {name: min(int(value), 1000) for name, value in attrs if value and value.isdecimal()}
        number = self.document.number + 1
        self.column = numbers.get("ss:index", self.next_column + 1) - 1
        while self.covered_until.get(self.column, 0) >= number:
            self.column += 1
        values.extend([""] * (self.column + 1 - len(values)))
        self.next_column = self.column + numbers.get("colspan", numbers.get("ss:mergeacross", 0) + 1)
        if (down := numbers.get("rowspan", numbers.get("ss:mergedown", 0) + 1) - 1) > 0:
            self.covered_until[self.column] = number + down
            self.document.merge(number, number + down, self.column)

    def handle_data(self, data: str) -> None:
        if self.unread:
            return
        if self.values:
            self.values[self.column] += data
        else:
            self.parts.append(data)

    def handle_endtag(self, tag: str) -> None:
        self.unread -= tag in _UNREAD and self.unread > 0
        if tag in (*_ROWS, "table"):
            self.end_row()
        elif tag in ("p", "li", "div", *_HEADINGS) and self.values is None:
            self._end_paragraph(tag in _HEADINGS)

    def end_row(self) -> None:
        if self.values is not None:
            self.document.row(self.values)
        self.values = None
        self._end_paragraph(False)

    def _end_paragraph(self, is_heading: bool) -> None:
        if text := " ".join("".join(self.parts).split()):
            self.document.paragraph(text, is_heading)
        self.parts = []

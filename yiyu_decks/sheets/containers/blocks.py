"""A document's paragraphs and tables → sheets. Shared by Word, Markdown and HTML."""

from yiyu_decks.sheets import limits
from yiyu_decks.sheets.shapes.headings import is_title, marked
from yiyu_decks.sheets.sheet import Heading, Remark, Row, Sheet, Span, clean

_SENTENCE_ENDS = ("。", "：", ":", "！", ".")


class Document:
    def __init__(self, file: str) -> None:
        self.file = file
        self.number = 0
        self.sheets: list[Sheet] = []
        self._rows: list[Row] = []
        self._in_table = False
        self._count = 0

    def paragraph(self, text: str, is_heading: bool = False) -> None:
        self.number += 1
        if text := clean(text):
            if self._in_table or not self.sheets:
                self._begin(is_table=False)
            self._append({0: (marked("# " + text) or text) if is_heading else text})

    def begin_table(self) -> None:
        """A heading just above a table names its words; a sentence there introduces it."""
        above = self._rows if not self._in_table else []
        carried = []
        if above and type(heading := marked(above[-1].first)) is Heading and not is_title(heading):
            carried = [Row(above.pop().number, {0: heading})]
        self._demote_prose(above)
        self._begin(is_table=True)
        self._rows += carried

    def row(self, values: list[str]) -> None:
        self.number += 1
        if cells := {column: text for column, value in enumerate(values) if (text := clean(value))}:
            self._append(cells)

    def merge(self, first_row: int, last_row: int, column: int) -> None:
        self.sheets[-1].merges.append(Span(first_row, last_row, column))

    def finish(self) -> list[Sheet]:
        if not self._in_table and len(self.sheets) > 1:
            self._demote_prose(self._rows)
        return self.sheets

    @staticmethod
    def _demote_prose(rows: list[Row]) -> None:
        for index, row in enumerate(rows):
            is_prose = row.first.endswith(_SENTENCE_ENDS) or (len(rows) < 4 and "、" not in row.first)
            if is_prose and type(marked(row.first)) is not Heading:
                rows[index] = Row(row.number, {0: Remark(row.first)})

    def _begin(self, is_table: bool) -> None:
        self._rows, self._in_table = [], is_table
        self.sheets.append(Sheet(self.file, self._rows))

    def _append(self, cells: dict[int, str]) -> None:
        self._count += 1
        if self._count > limits.ROWS:
            raise limits.too_many_words(self.file)
        self._rows.append(Row(self.number, cells))

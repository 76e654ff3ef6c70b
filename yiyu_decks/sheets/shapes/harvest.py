"""Walk a table by its layout and collect the words."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from yiyu_decks.core.cell_values import NOTHING, read_list, whole_number
from yiyu_decks.core.characters import columns as width
from yiyu_decks.core.columns import COLUMNS, Entry
from yiyu_decks.core.findings import Finding, column_letters, finding
from yiyu_decks.core.methods import FACES, ROWS
from yiyu_decks.messages import say
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.entries import ReadOptions
from yiyu_decks.sheets.shapes import cells
from yiyu_decks.sheets.shapes.headings import heading_name
from yiyu_decks.sheets.shapes.layout import Layout, header_layout
from yiyu_decks.sheets.sheet import Heading, Merged, Remark, Row, Sheet
from yiyu_decks.sheets.vocabulary import difficulty_named, header_field, is_category_name, key, method_named

_SEVERAL = re.compile(r"\s*[\r\n]\s*|、(?![^（()）]*[)）])")
_NO_COLUMNS: dict[str, int] = {}


@dataclass
class Harvest:
    table: Sheet
    options: ReadOptions
    findings: list[Finding]

    def __post_init__(self) -> None:
        self.entries: list[Entry] = []
        self._section: str | None = None
        self._sections: set[str] = set()
        self._categories: dict[str, str | None] = {}

    def collect(self, layout: Layout, rows: list[Row]) -> list[Entry]:
        readers = {"table": self._table, "grid": self._grid}
        readers.get(layout.shape, self._list)(layout, rows)
        apply_labels(self.entries, self._sections)
        return self.entries

    def skip(self, row: Row, reason: str) -> None:
        place = self.table.place(row.number, next(iter(row.cells)))
        text = " ".join(" ".join(row.cells.values()).split())
        shown = text if len(text) <= 40 else text[:40] + "…"
        self.findings.append(finding("read-skipped", place, text=shown, reason=say(f"report.skipped_{reason}")))

    def _body(self, rows: list[Row]) -> Iterator[Row]:
        """The rows that hold words, with `_section` following the headings between them."""
        for row in rows:
            first = row.first
            if type(first) is Remark:
                self.skip(row, "remark")
            elif type(first) is Heading:
                self._open_section(row)
                if len(row.cells) > 1:
                    yield Row(row.number, dict(list(row.cells.items())[1:]))
            else:
                yield row

    def _open_section(self, row: Row) -> None:
        self._section = self._category(row.first, row.number, next(iter(row.cells)))
        if self._section:
            self._sections.add(self._section)

    def _category(self, text: str, number: int, column: int) -> str | None:
        if type(text) in (str, Merged, Heading) and text in self._categories:
            return self._categories[text]
        place, name = self.table.place(number, column), " ".join(text.split())
        if fault := cells.cell_fault(text, place):
            self.findings.append(fault)
            return None
        if width(name) > limits.CATEGORY_COLUMNS:
            self.findings.append(
                finding("category-too-long", place, text=name[:30], limit=limits.CATEGORY_COLUMNS // 2)
            )
        self._categories[text] = name
        return name

    def _add(self, text: str, number: int, column: int, columns: dict[str, int], category: str | None) -> list[Entry]:
        """The entries of one cell: nearly always one."""
        if type(text) is Merged:
            return []
        place = self.table.place(number, column)
        pieces = [text]
        if not text.isalpha() and self.options.shape != "lines" and _SEVERAL.search(text):
            pieces = [piece for piece in _SEVERAL.split(text) if piece]
            if len(pieces) > 1:
                self.findings.append(finding("cell-split", place, text=" ".join(text.split())[:40], count=len(pieces)))
        added = []
        for piece in pieces:
            if parsed := cells.read_word(piece, place, self.options.keep_as_typed, self.findings):
                added.append(Entry(parsed[0], place, columns, category, synonyms=parsed[1]))
        self.entries += added
        if len(self.entries) > limits.WORDS:
            raise limits.too_many_words(self.table.file)
        return added

    def _list(self, layout: Layout, rows: list[Row]) -> None:
        header_number = layout.header.number if layout.header else 0
        labels = {c: self._category(heading_name(text), header_number, c) for c, text in layout.labels.items()}
        self._sections.update(filter(None, labels.values()))
        for row in self._body(rows):
            words = list(row.cells.items())
            if layout.shape == "rows":
                self._open_section(Row(row.number, {words[0][0]: heading_name(words.pop(0)[1])}))
            for column, text in words:
                if column not in layout.fields:
                    self._add(text, row.number, column, _NO_COLUMNS, labels.get(column, self._section))
                elif layout.fields[column] == "other" and len(words) == 1:
                    self.skip(row, "outside")

    def _grid(self, layout: Layout, rows: list[Row]) -> None:
        """Full rows pair up as the faces of a card. In any other row a word keeps only its method."""
        columns = {name: column for column, name in layout.fields.items() if name in ("category", "card", "face")}
        faces: list[list[Entry]] = []
        for row in self._body(rows):
            if layout.header and row.cells == layout.header.cells:
                continue
            face = []
            for column, label in layout.labels.items():
                if column in row.cells:
                    for entry in self._add(row.cells[column], row.number, column, columns, self._section):
                        self._fill(entry, row, columns, False)
                        entry.methods = frozenset([method_named(label) or 0])
                        face.append(entry)
            if len(face) == ROWS and layout.labels.keys() <= row.cells.keys() and face[0].card is None:
                faces.append(face)
        for index, face in enumerate(faces[: len(faces) - len(faces) % len(FACES)]):
            for entry in face:
                entry.grid_card, entry.face = divmod(index, len(FACES))

    def _table(self, layout: Layout, rows: list[Row]) -> None:
        blocks = _blocks(layout)
        counts_from_zero = self._counts_from_zero(layout, rows)
        if self.table.separator:
            self._mend_commas(layout, rows)
        self._fill_down(layout, rows)
        unread: dict[int, Row] = {}
        headers = set(layout.header.cells.values() if layout.header else ())
        for row in self._body(rows):
            found = row.cells
            if layout.header and found.get(blocks[0][0]) in headers and self._is_header_again(layout.header, row):
                if found != layout.header.cells:
                    layout = header_layout(self.table, row, rows, self.options, self.findings)
                    blocks, headers = _blocks(layout), set(found.values())
                self.skip(row, "header")
                continue
            has_word = False
            for column, columns in blocks:
                if column in found:
                    has_word = True
                    for entry in self._add(found[column], row.number, column, columns, self._section):
                        self._fill(entry, row, columns, counts_from_zero)
            if not has_word:
                self._wordless(layout, row, blocks[0][0])
            elif not found.keys() <= layout.fields.keys():
                for column in found.keys() - layout.fields.keys():
                    unread.setdefault(column, row)
        for column, row in sorted(unread.items()):
            place = self.table.place(row.number, column)
            letters = column_letters(column)
            self.findings.append(finding("column-unread", place, column=letters, text=row.cells[column][:30]))

    @staticmethod
    def _is_header_again(header: Row, row: Row) -> bool:
        fields = [header_field(cell) for cell in row.cells.values()]
        return len(fields) > 1 and (row.cells == header.cells or (all(fields) and "word" in fields))

    def _fill(self, entry: Entry, row: Row, columns: dict[str, int], counts_from_zero: bool) -> None:
        for name, column in columns.items():
            text = row.cells.get(column)
            if text is None:
                continue
            if name == "category":
                entry.category = self._category(text, row.number, column)
            elif fault := cells.cell_fault(text, self.table.place(row.number, column)):
                self.findings.append(fault)
            elif name == "synonyms" and text not in NOTHING:
                entry.synonyms = tuple(dict.fromkeys(entry.synonyms + read_list(text)))
            elif text not in NOTHING:
                value = _value(name, text, counts_from_zero)
                if value is None:
                    self.findings.append(finding(f"{name}-invalid", entry.place_of(name), text=text[:30]))
                else:
                    setattr(entry, COLUMNS[name].attribute, value)

    def _wordless(self, layout: Layout, row: Row, word_column: int) -> None:
        fields = {layout.fields.get(column) for column, text in row.cells.items() if type(text) is not Merged}
        is_label = len(row.cells) == 1 and not row.first[0].isdigit() and next(iter(row.cells)) < word_column
        if is_label and (fields == {"category"} or not layout.columns_of("category")) and len(row.first) < 12:
            self._open_section(row)
        elif fields <= {None, "other", "number"}:
            if fields:
                self.skip(row, "outside")
        elif fields != {"serial"}:
            self.findings.append(finding("word-missing", self.table.place(row.number, word_column)))

    def _counts_from_zero(self, layout: Layout, rows: list[Row]) -> bool:
        for column in layout.columns_of("difficulty")[:1]:
            levels = {row.cells.get(column) for row in rows}
            if "0" in levels and "3" not in levels:
                self.findings.append(finding("difficulty-rescaled", self.table.place()))
                return True
        return False

    def _fill_down(self, layout: Layout, rows: list[Row]) -> None:
        """Merged cells saved as CSV leave each category on the first row of its group only."""
        for column in layout.columns_of("category")[:1]:
            named = [row.cells[column] for row in rows if column in row.cells]
            is_sparse = 1 < len(named) == len(set(named)) <= len(rows) / 2
            if is_sparse and column in rows[0].cells and column < layout.columns_of("word")[0]:
                self.findings.append(finding("category-filled-down", self.table.place(rows[0].number, column)))
                current = named[0]
                for row in rows:
                    if not isinstance(row.first, Heading | Remark):
                        current = row.cells.setdefault(column, Merged(current))

    def _mend_commas(self, layout: Layout, rows: list[Row]) -> None:
        """In typed text, a saying's own comma adds a cell, and a comma of the other width loses one."""
        words, categories = layout.columns_of("word"), layout.columns_of("category")
        if len(words) != 1 or not categories:
            return
        word, category = words[0], categories[0]
        seen = Counter(row.cells.get(category) for row in rows)
        last = max(layout.header.cells) if layout.header else max(word, category)
        for index, row in enumerate(rows):
            found = row.cells
            if len(found) == 1 and type(row.first) is str and {word, category} == {0, 1} and 0 in found:
                parts = re.split(r"\s*[,，;；\t]\s*|\s+", row.first)
                if len(parts) == 2 and (seen[parts[category]] or is_category_name(parts[category])):
                    rows[index] = Row(row.number, dict(enumerate(parts)))
            elif last + 1 in found and word in found and word + 1 in found and self.table.separator in ",，":  # type: ignore[operator]
                shifted = found.get(category + 1, "")
                is_saying = category < word == last and min(len(found[word]), len(found[word + 1])) > 2
                is_saying = is_saying and sum(last + 1 in other.cells for other in rows[:200]) * 2 < len(rows[:200])
                if is_saying or (
                    category > word and seen[found.get(category)] == 1 and (seen[shifted] or is_category_name(shifted))
                ):
                    joined = f"{found[word]}{self.table.separator}{found[word + 1]}"
                    rest = {c - (c > word): text for c, text in found.items() if c != word + 1}
                    rows[index] = Row(row.number, rest | {word: joined})
                    self.findings.append(finding("cell-comma", self.table.place(row.number, word), word=joined))


@lru_cache(maxsize=1024)
def _value(name: str, text: str, counts_from_zero: bool) -> object:
    if name == "difficulty" and counts_from_zero and (number := whole_number(text)) is not None:
        text = str(number + 1)
    return COLUMNS[name].parse(text, key)


def _blocks(layout: Layout) -> list[tuple[int, dict[str, int]]]:
    """Each word column with its other fields. Tables may stand side by side, each with its own."""
    words = layout.columns_of("word")
    blocks = []
    for index, word in enumerate(words):
        columns = {}
        for name in COLUMNS:
            found = layout.columns_of(name) if name != "word" else []
            if len(found) == len(words):
                columns[name] = found[index]
            elif found and not (index and COLUMNS[name].per_word):
                columns[name] = found[0]
        blocks.append((word, columns))
    return blocks


def apply_labels(entries: list[Entry], labels: set[str]) -> None:
    """Headings or sheet names are methods, or difficulties, if all of them are; 动作 alone is as likely a category."""
    methods = {label: method for label in labels if (method := method_named(label)) is not None}
    levels = {label: level for label in labels if (level := difficulty_named(label))}
    if len(labels) < 2 or len(labels) not in (len(methods), len(levels)):
        return
    for entry in entries:
        if entry.category in labels and "category" not in entry.columns:
            if methods:
                entry.methods = entry.methods or frozenset([methods[entry.category]])
            else:
                entry.difficulty = entry.difficulty or levels[entry.category]
            entry.category = None

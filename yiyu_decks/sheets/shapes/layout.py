"""Work out what a table's columns mean, from its header or else from what they hold."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from yiyu_decks.core.characters import HAN
from yiyu_decks.core.findings import Finding, column_letters, column_number, finding, refuse, some
from yiyu_decks.core.methods import METHODS, ROWS
from yiyu_decks.sheets import vocabulary
from yiyu_decks.sheets.entries import ReadOptions
from yiyu_decks.sheets.shapes.column_kinds import (
    SAMPLE_ROWS,
    are_categories,
    infer_fields,
    kind_of,
    sample_columns,
    stray_columns,
)
from yiyu_decks.sheets.shapes.headings import is_note, is_title, marked
from yiyu_decks.sheets.sheet import Heading, Remark, Row, Sheet
from yiyu_decks.sheets.vocabulary import header_field, is_category_name, key, method_named

HEADER_SEARCH_ROWS = 30


@dataclass
class Layout:
    shape: str
    fields: dict[int, str] = field(default_factory=dict)
    """The meaning of each column. In a list, a column that is not named here holds words."""
    header: Row | None = None
    labels: dict[int, str] = field(default_factory=dict)
    """For `columns` and `grid`: the category or method that heads each column."""

    def columns_of(self, name: str) -> list[int]:
        return [column for column, meaning in self.fields.items() if meaning == name]


def find_header(rows: list[Row], options: ReadOptions) -> int | None:
    """The header's index. 题目 and 答案 are words too, so a header may follow only what could be a title."""
    if options.shape in ("list", "pairs", "lines", "rows", "columns") and len(rows[0].cells) > 1:
        return 0 if all(map(header_field, rows[0].cells.values())) and options.shape != "columns" else None
    widest_above = 0
    only_titles_above = True
    for index, row in enumerate(rows[:HEADER_SEARCH_ROWS]):
        cells = list(row.cells.values())
        if len(cells) > 100:
            return None
        names = [header_field(cell) for cell in cells]
        known = len(names) - names.count(None)
        could_open = only_titles_above or widest_above < len(cells) > 1
        if options.column and could_open and key(options.column) in map(key, cells):
            return index
        if len({method_named(cell) for cell in cells} - {None}) == ROWS:
            return index
        if "word" in names and known > 1 and (could_open or (known == len(cells) and "category" in names)):
            return index
        names_the_words = "word" in names[:1] or any(map(vocabulary.is_plain_word_header, cells))
        is_mostly_known = known and (known * 2 >= len(cells) or names_the_words)
        if could_open and is_mostly_known and ("word" in names or known > 1 or _heads_its_column(rows, index)):
            return index
        if len(cells) > 1 and not is_note(row.first) and not row.first.startswith(("#", "//")):
            widest_above = max(widest_above, len(cells))
            only_titles_above = False
        elif not (marked(row.first) or is_title(row.first) or is_note(row.first) or len(row.first) > 7):
            stands_apart = index + 1 < len(rows) and rows[index + 1].number > row.number + 1
            only_titles_above = only_titles_above and index == 0 and stands_apart
    return None


def _heads_its_column(rows: list[Row], index: int) -> bool:
    """With just one known name in the row (`名字,类别`), the cells below it must bear it out."""
    column, name = next((c, header_field(text)) for c, text in rows[index].cells.items() if header_field(text))
    below = [row.cells[column] for row in rows[index + 1 : index + 200] if column in row.cells]
    if not below or rows[index].cells[column] in below:
        return False
    if len(rows[index].cells) < 2:
        return name == "category" and are_categories(below)
    return name in ("category", "pinyin") or kind_of(below) != "text"


def header_layout(table: Sheet, header: Row, body: list[Row], options: ReadOptions, findings: list[Finding]) -> Layout:
    fields: dict[int, str] = {column: header_field(text) or "other" for column, text in header.cells.items()}
    methods = {column: text for column, text in header.cells.items() if method_named(text) is not None}
    if options.shape != "table" and not options.column and len(set(map(method_named, methods.values()))) == ROWS:
        return Layout("grid", fields | dict.fromkeys(methods, "word"), header, methods)
    if options.shape == "grid":
        raise refuse("shape-not-grid", table.place(header.number, 0))

    words = [column for column, name in fields.items() if name == "word"]
    if options.column:
        chosen = [_chosen_column(table, options.column, header, body)]
    elif words:
        filled = [column for column in words if any(column in row.cells for row in body)] or words
        ranks = {column: vocabulary.WORD_RANK[vocabulary.header_name(header.cells[column]) or ""] for column in filled}
        # A teacher's 单词 column may be English and the 中文 beside it the word; ranks put Chinese first.
        chosen = [column for column in filled if ranks[column] == min(ranks.values())]
    else:
        unnamed = sample_columns(body).items()
        free = {c: cells for c, cells in unnamed if c not in header.cells or not header_field(header.cells[c])}
        chosen = [column for column, name in infer_fields(free, body).items() if name == "word"][:1]
        if not chosen:
            raise refuse("column-no-words", table.place(header.number, 0), headers=some(header.cells.values()))
    rivals = [c for c in words if c not in chosen and any(HAN.search(row.cells.get(c, "")) for row in body[:20])]
    if rivals and not options.column:
        taken, other = header.cells[chosen[0]], header.cells[rivals[0]]
        findings.append(finding("column-ambiguous", table.place(header.number, chosen[0]), taken=taken, other=other))
    fields |= dict.fromkeys(words, "other") | dict.fromkeys(chosen, "word")
    _drop_weak_categories(fields, header, body)
    return Layout("table", dict(sorted(fields.items())), header)


def _drop_weak_categories(fields: dict[int, str], header: Row, body: list[Row]) -> None:
    """提示 or 类型 is the category only where no better column is, and it holds names rather than sentences."""
    columns = [column for column, name in fields.items() if name == "category"]
    weak = [column for column in columns if vocabulary.is_weak_category_header(header.cells[column])]
    for column in weak:
        if len(weak) < len(columns) or any(len(row.cells.get(column, "")) > 12 for row in body[:SAMPLE_ROWS]):
            fields[column] = "other"


def _chosen_column(table: Sheet, wanted: str, header: Row | None, body: list[Row]) -> int:
    named = [column for column, text in (header.cells if header else {}).items() if key(text) == key(wanted)]
    if named:
        return named[0]
    used = {column for row in body for column in row.cells}
    if re.fullmatch("[A-Za-z]{1,3}|[0-9]{1,5}", wanted):
        column = int(wanted) - 1 if wanted.isdigit() else column_number(wanted)
        if table.column is not None and column == table.column:
            return 0
        if column in used:
            return column
    choices = [*(header.cells.values() if header else ()), *map(column_letters, sorted(used))]
    raise refuse("column-unknown", table.place(), column=wanted, choices=some(choices, 20))


def guess_layout(table: Sheet, rows: list[Row], options: ReadOptions, findings: list[Finding]) -> Layout:
    """The layout of a table with no header that we know."""
    body = [row for row in rows if not isinstance(row.first, Heading | Remark)]
    columns = sample_columns(body)
    strays = dict.fromkeys(stray_columns(columns), "other")
    columns = {column: cells for column, cells in columns.items() if column not in strays}
    shape = options.shape
    if shape == "grid":
        if len(columns) != ROWS:
            raise refuse("shape-not-grid", table.place())
        return Layout("grid", dict.fromkeys(columns, "word"), None, dict(zip(columns, METHODS, strict=True)))
    if shape == "columns" and body:
        return _column_layout(body[0])
    if shape == "rows":
        return Layout("rows", strays)
    fields = infer_fields(columns, body)
    if options.column:
        chosen = _chosen_column(table, options.column, None, body)
        others = {column: "other" if name == "word" else name for column, name in fields.items()}
        return Layout("table", others | {chosen: "word"})
    if shape == "table":
        extra = [column for column, name in fields.items() if name == "word"][1:]
        second = "other" if "category" in fields.values() else "category"
        return Layout("table", fields | dict.fromkeys(extra, "other") | dict.fromkeys(extra[:1], second))
    serials = {column: name for column, name in fields.items() if name == "serial"}
    if shape or table.is_list or len(columns) < 2:
        return Layout(shape or "list", strays | serials)
    return _guess_wide_layout(table, body, columns, fields | strays, findings)


def _guess_wide_layout(
    table: Sheet, body: list[Row], columns: dict[int, list[str]], fields: dict[int, str], findings: list[Finding]
) -> Layout:
    words = [column for column, name in fields.items() if name == "word"]
    top = [text for column, text in body[0].cells.items() if fields.get(column) != "serial"]
    named = sum(map(vocabulary.is_label, top))
    tops_are_unique = all(cells.count(cells[0]) == 1 for cells in columns.values())
    if len(body) > 1 and named >= 2 and named * 2 >= len(top) and tops_are_unique and len(words) > 1:
        return _column_layout(body[0], fields)
    leading = min(columns)
    if len(words) > 1 and fields[leading] == "category" and len(set(columns[leading])) == len(columns[leading]):
        return Layout("rows", {column: name for column, name in fields.items() if column not in columns})
    if len(words) == 1:
        numeric = [column for column, name in fields.items() if name in ("serial", "number", "difficulty")]
        top_cells = body[0].cells
        for column, cells in columns.items():
            if fields[column] == "other" and any(HAN.search(c) and not is_category_name(c) for c in cells[:20]):
                details = {"column": column_letters(column), "text": cells[0][:30]}
                findings.append(finding("column-skipped", table.place(), **details))
        # 菜名,菜系: over a column of categories stands a name that is none of them.
        odd_tops = [c for c in top_cells if fields.get(c) == "category" and not is_category_name(top_cells[c])]
        is_header = any(kind_of([top_cells[c]]) == "text" for c in numeric if c in top_cells) or bool(
            odd_tops and tops_are_unique and vocabulary.could_head_words(top_cells.get(words[0], ""))
        )
        return Layout("table", fields, body[0] if is_header and len(body) > 2 else None)
    if "category" in fields.values():
        findings.append(finding("shape-ambiguous", table.place(), taken="list", other="table"))
        return Layout("table", fields)
    lengths = {len(columns[column]) for column in words}
    is_ragged = len(lengths) > 1 and max(lengths) - min(lengths) > 1
    is_grid_of_cells = table.separator in (None, "\t", ",", ";")
    if is_grid_of_cells and len(top) == len(words) and len(body) > 2 and (named or (is_ragged and _fills_down(body))):
        findings.append(finding("shape-ambiguous", table.place(), taken="columns", other="list"))
        return _column_layout(body[0], fields)
    shape = "pairs" if len(words) == 2 else "list"
    if shape == "pairs" or (is_grid_of_cells and len(body) > 2):
        findings.append(
            finding("shape-ambiguous", table.place(), taken=shape, other="table" if len(words) == 2 else "columns")
        )
    # Among several words a line, one that happens to be a number or Latin is a word like the rest.
    aside = {c: name for c, name in fields.items() if c not in columns or (name != "word" and len(columns[c]) > 2)}
    return Layout(shape, aside)


def _fills_down(body: list[Row]) -> bool:
    """Columns typed from the top down, each to its own length."""
    return all(later.cells.keys() <= earlier.cells.keys() for earlier, later in pairwise(body)) and any(
        min(row.cells) > min(body[0].cells) or len(row.cells) > 1 for row in body[1:]
    )


def _column_layout(header: Row, fields: dict[int, str] | None = None) -> Layout:
    aside = {column: "other" for column, text in header.cells.items() if vocabulary.is_notes_header(text)}
    aside |= {column: "serial" for column, text in header.cells.items() if header_field(text) == "serial"}
    aside |= {column: name for column, name in (fields or {}).items() if name == "serial"}
    return Layout("columns", aside, header, {c: text for c, text in header.cells.items() if c not in aside})

"""Read one word file, whatever its container and shape."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from yiyu_decks.core.characters import shortened
from yiyu_decks.core.columns import Entry
from yiyu_decks.core.findings import Finding, InputError, Place, fails, finding, refuse, some
from yiyu_decks.messages import say
from yiyu_decks.sheets import limits, vocabulary
from yiyu_decks.sheets.containers import open_sheets
from yiyu_decks.sheets.entries import Frame, ReadOptions, SheetAccount, WordFile, name_of
from yiyu_decks.sheets.shapes.harvest import Harvest
from yiyu_decks.sheets.shapes.headings import mark_rows, mark_unmarked, marked
from yiyu_decks.sheets.shapes.layout import Layout, find_header, guess_layout, header_layout
from yiyu_decks.sheets.shapes.line_cutter import SAMPLE_LINES, LineCutter
from yiyu_decks.sheets.sheet import Heading, Row, Sheet, clean, spread_merges

_MOST_OPENING_ROWS = 10


def read_word_file(source: Path | Frame, options: ReadOptions) -> WordFile:
    """Never raises for bad input: what could not be read is among the findings."""
    result = WordFile(name_of(source))
    try:
        _read(source, options, result)
    except InputError as error:
        result.findings += error.findings
    return result


def _read(source: Path | Frame, options: ReadOptions, result: WordFile) -> None:
    by_sheet: dict[str, list[Entry]] = {}
    lacking_the_column: list[Finding] = []
    for table in _chosen(open_sheets(source, options, result), options, result):
        try:
            rows = _gather(table, options, len(result.entries))
            layout, entries = _read_table(table, rows, options, result.findings) if rows else (None, [])
        except InputError as error:
            if not error.findings[0].code.startswith("column-"):
                raise
            lacking_the_column += error.findings
            continue
        if layout is not None:
            result.sheets.append(SheetAccount(table.sheet, layout.shape, table.separator, layout.fields, len(entries)))
        if entries:
            by_sheet[table.sheet or ""] = entries
            result.entries += entries
        if len(result.entries) > limits.WORDS:
            result.entries.clear()
            raise limits.too_many_words(result.file)
    if not result.entries:
        result.findings += lacking_the_column
        if not fails(result.findings):
            raise refuse("file-empty", Place(result.file))
    else:
        reason = say("report.skipped_columnless")
        result.findings += [finding("sheet-skipped", item.place, reason=reason) for item in lacking_the_column]
    _name_by_sheet(by_sheet, is_chosen=bool(options.sheets))


def _chosen(tables: list[Sheet], options: ReadOptions, result: WordFile) -> Iterator[Sheet]:
    names = [table.sheet or "" for table in tables]
    if options.sheets and any(names):
        for wanted in options.sheets:
            keys = [vocabulary.key(name) for name in names]
            if wanted in names or vocabulary.key(wanted) in keys:
                yield tables[names.index(wanted) if wanted in names else keys.index(vocabulary.key(wanted))]
            elif wanted.isdecimal() and 1 <= int(wanted[:9]) <= len(tables):
                yield tables[int(wanted) - 1]
            else:
                raise refuse("sheet-unknown", Place(result.file), sheet=wanted, choices=some(names, 20))
        return
    for table in tables:
        is_help = len(tables) > 1 and vocabulary.is_help_sheet_name(table.sheet or "")
        if not (table.hidden or is_help):
            yield table
        elif table.sheet not in vocabulary.OWN_SHEETS:
            reason = say("report.skipped_hidden" if table.hidden else "report.skipped_help")
            result.findings.append(finding("sheet-skipped", table.place(), reason=reason))


def _gather(table: Sheet, options: ReadOptions, words_before: int) -> list[Row]:
    """A table's rows. A huge list is refused as soon as its first rows show that it is over the limit."""
    rows: list[Row] = []
    cells, most_cells = 0, limits.ROWS * 5 // 4

    def words_in_sample() -> tuple[int, list[Row]]:
        sample = [Row(row.number, dict(list(row.cells.items())[:200])) for row in rows[:SAMPLE_LINES]]
        return len(_read_table(replace(table), list(sample), options, [])[1]), sample

    for row in table.rows:
        rows.append(row)
        cells += len(row.cells)
        is_over = words_before + len(rows) > limits.ROWS
        if len(rows) == SAMPLE_LINES and (spare := words_before + table.filled_rows - limits.WORDS) > 0:
            # A title or a header is let off; further down, every filled row counts.
            is_over = is_over or SAMPLE_LINES - words_in_sample()[0] < min(spare, _MOST_OPENING_ROWS)
        if cells > most_cells:
            words, sample = words_in_sample()
            most_cells = int(limits.ROWS * 1.2 * sum(len(r.cells) for r in sample) / words) if words else sys.maxsize
            is_over = is_over or cells > most_cells
        if is_over:
            raise limits.too_many_words(table.file)
    spread_merges(rows, table.merges)
    return rows


def _read_table(
    table: Sheet, rows: list[Row], options: ReadOptions, findings: list[Finding]
) -> tuple[Layout, list[Entry]]:
    if not table.is_split and len({column for row in rows for column in row.cells}) == 1:
        rows = _cut_single_column(table, rows, options, findings)
    harvest = Harvest(table, options, findings)
    index = find_header(rows, options) if rows else None
    if index is None:
        mark_rows(rows)
        if options.shape != "lines":
            mark_unmarked(rows)
        layout = guess_layout(table, rows, options, findings)
        if layout.header:
            rows.remove(layout.header)
            if layout.shape == "table":
                harvest.skip(layout.header, "header")
    else:
        above, header, rows = rows[:index], rows[index], rows[index + 1 :]
        mark_rows(rows)
        # A heading over the first of several tables belongs to it, like those over the later ones.
        heading = marked(above[-1].first) if above and len(above[-1].cells) == 1 else None
        if type(heading) is Heading and (
            vocabulary.is_category_name(heading) or any(type(row.first) is Heading for row in [above[-1], *rows])
        ):
            rows.insert(0, Row(above.pop().number, {0: heading}))
        for row in above:
            harvest.skip(row, "above")
        layout = header_layout(table, header, rows, options, findings)
    return layout, harvest.collect(layout, rows)


def _cut_single_column(table: Sheet, rows: list[Row], options: ReadOptions, findings: list[Finding]) -> list[Row]:
    """One column is often a text list pasted into a sheet, numbering, separators and all."""
    table.column, table.is_split = next(iter(rows[0].cells)), True
    lines = [(row.number, row.first) for row in rows]
    cutter = LineCutter(
        [(number, line[:2000]) for number, line in lines[:SAMPLE_LINES]], table, options.shape, findings
    )
    return list(cutter.rows(iter(lines)))


def _name_by_sheet(by_sheet: dict[str, list[Entry]], is_chosen: bool) -> None:
    """In a workbook of several named sheets, the names are methods, difficulties or else categories."""
    if len(by_sheet) < 2 and not is_chosen:
        return
    methods = {name: vocabulary.method_named(name) for name in by_sheet}
    are_methods = len(by_sheet) > 1 and None not in methods.values()
    levels = {name: vocabulary.difficulty_named(name) for name in by_sheet}
    are_levels = len(by_sheet) > 1 and all(levels.values())
    for name, entries in by_sheet.items():
        category = None if vocabulary.is_default_sheet_name(name) else shortened(clean(name), limits.CATEGORY_COLUMNS)
        for entry in entries:
            if are_methods:
                entry.methods = entry.methods or frozenset([methods[name] or 0])
            elif are_levels:
                entry.difficulty = entry.difficulty or levels[name]
            elif entry.category is None and "category" not in entry.columns:
                entry.category = category or None

"""Plain text → a table: find the separator, then cut by the rules of CSV or line by line."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from yiyu_decks.core.findings import Finding
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.shapes.line_cutter import SAMPLE_LINES, Line, LineCutter
from yiyu_decks.sheets.shapes.separators import unquoted
from yiyu_decks.sheets.sheet import Row, Sheet, clean, make_rows

_LINE = re.compile(r"[^\r\n\x0b\x0c\x85\u2028\u2029]+")


def numbered_lines(text: str) -> Iterator[Line]:
    """The lines that hold something, whatever ends them."""
    number, position = 1, 0
    for match in _LINE.finditer(text):
        start = match.start()
        number += start - position - text.count("\r\n", position, start)
        position = match.end()
        yield number, match[0]


def text_sheet(text: str, file: str, shape: str | None, findings: list[Finding]) -> Sheet:
    # A sheet formatted to its last row is saved with a million lines of bare separators.
    if blank_tail := re.search("[\r\n]", text[(end := len(text.rstrip(",;\t \r\n"))) :]):
        text = text[: end + blank_tail.start()]
    lines = sum(1 for _ in islice(_LINE.finditer(text), 2 * limits.ROWS + 1))
    if lines > 2 * limits.ROWS:
        raise limits.too_many_words(file)
    declared = re.match(r'"?sep=(.)"?\r?\n', text)
    if declared:
        return Sheet(file, _csv_rows(text[declared.end() :], declared[1], file), separator=declared[1], is_split=True)
    table = Sheet(file, (), is_split=True)
    if lines > limits.WORDS and '"' not in text:  # a quoted cell may take several lines
        table.filled_rows = len(re.findall(r"\w[^\r\n]*", text))
    sample = [(n, line) for n, raw in islice(numbered_lines(text), SAMPLE_LINES) if (line := _sampled(raw))]
    cutter = LineCutter(sample, table, shape, findings)
    if cutter.is_csv:
        table.rows = _csv_rows(text, table.separator or ",", file)
    else:
        table.rows = cutter.rows((n, line) for n, raw in numbered_lines(text) if (line := unquoted(clean(raw))))
    return table


def _sampled(raw: str) -> str:
    """Enough of a line to judge it by. Its outer tabs stay, since they are empty cells."""
    line = clean(raw[:2000])
    return line and "\t" * raw.startswith("\t") + line + "\t" * raw.endswith("\t")


def _csv_rows(text: str, separator: str, file: str) -> Iterator[Row]:
    return make_rows(enumerate(_csv_records(text, separator, file), 1))


def _csv_records(text: str, separator: str, file: str) -> Iterator[list[str]]:
    """A quoted cell may run over several lines; an unmatched quote is text, and swallows nothing."""
    lines = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
    position = 0
    while position < len(text):
        line = lines.match(text, position)
        assert line
        if line[1].count(separator) > limits.ROWS:
            raise limits.too_many_words(file)
        record, end = line[1].split(separator), line.end()
        if '"' in line[1]:
            ends: list[int] = []
            source = (ends.append(more.end()) or more[0] for more in islice(lines.finditer(text, position), 100))  # type: ignore[func-returns-value]
            try:
                record = next(csv.reader(source, delimiter=separator, strict=True, skipinitialspace=True))
                end = ends[-1]
            except csv.Error:
                record = [unquoted(cell.strip()) for cell in record]
        position = end
        yield record

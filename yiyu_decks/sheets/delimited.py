"""Plain text → a table: find the separator, then cut by the rules of CSV or line by line."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from statistics import median

from yiyu_decks.findings import Finding, Place, finding
from yiyu_decks.language.characters import HAN, HAN_RANGES
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.headings import heading_name, is_comment, is_note, is_title, marked
from yiyu_decks.sheets.table import Faulty, Heading, Remark, Row, Table, clean, make_rows
from yiyu_decks.sheets.vocabulary import header_field, is_category_name, method_named

Line = tuple[int, str]
SAMPLE_LINES = 1000
CSV_SEPARATORS = "\t,;，；"
_SEPARATORS = (*CSV_SEPARATORS, "|", "｜", "、", " - ", " ", "：", ":", "/")
_LINE = re.compile(r"[^\r\n\x0b\x0c\x85\u2028\u2029]+")
_BULLET = re.compile(r"(?:[-*+]\s+(?:\[[ xX]\]\s+)?|[•·●○◆◇■□▪➢√✓]\s*)(?=\S)")
_NUMBER = re.compile(r"[（(\[]?(\d{1,6})(?:[)）\]]\s*|[、．：:]\s*|\.(?!\d+\b)\s*|[ \u3000]+)(?=\S)|([①-⑳])\s*")
_NUMBER_WITHIN = re.compile(r"(?:^|[\s,，;；]+)\d{1,6}[.、．)）]\s*(?=\D)")
_LABEL = re.compile(r"[【\[]([^】\]]{1,15})[】\]][：:]?\s*(\S.*)|([^：:,，;；\t]{1,20})[：:]\s*(\S.*)")
_SPACE_BETWEEN_HAN = re.compile(rf"(?<=[{HAN_RANGES}])\s+(?=[{HAN_RANGES}])")
_BRACKETED = re.compile(r"\s*[（(][^（()）]{0,80}[)）]")
_LONG_HALF = 4


def numbered_lines(text: str) -> Iterator[Line]:
    """The lines that hold something, whatever ends them."""
    number, position = 1, 0
    for match in _LINE.finditer(text):
        start = match.start()
        number += start - position - text.count("\r\n", position, start)
        position = match.end()
        yield number, match[0]


def text_table(text: str, file: str, shape: str | None, findings: list[Finding]) -> Table:
    if sum(1 for _ in islice(_LINE.finditer(text), 2 * limits.ROWS + 1)) > 2 * limits.ROWS:
        raise limits.too_many_words(file)
    declared = re.match(r'"?sep=(.)"?\r?\n', text)
    if declared:
        return Table(file, _csv_rows(text[declared.end() :], declared[1], file), separator=declared[1], is_split=True)
    table = Table(file, (), is_split=True)
    sample = [(n, line) for n, raw in islice(numbered_lines(text), SAMPLE_LINES) if (line := _sampled(raw))]
    cutter = LineCutter(sample, table, shape, findings)
    if cutter.is_csv:
        table.rows = _csv_rows(text, table.separator or ",", file)
    else:
        table.rows = cutter.rows((n, line) for n, raw in numbered_lines(text) if (line := _unquoted(clean(raw))))
    return table


def _sampled(raw: str) -> str:
    """Enough of a line to judge it by. Its outer tabs stay, since they are empty cells."""
    line = clean(raw[:2000])
    return line and "\t" * raw.startswith("\t") + line + "\t" * raw.endswith("\t")


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")+)"', line) if line.startswith('"') else None
    return quoted[1].replace('""', '"').strip() if quoted else line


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
                record = [_unquoted(cell.strip()) for cell in record]
        position = end
        yield record


class LineCutter:
    """Learns from a sample how a list's lines are numbered, labelled and separated, then cuts each one."""

    def __init__(self, sample: list[Line], table: Table, shape: str | None, findings: list[Finding]) -> None:
        self.table, self.findings, self.shape = table, findings, shape
        lines = [_BULLET.sub("", line, 1) if _BULLET.match(line) else line for _, line in sample]
        has_bullets = lines != [line for _, line in sample]
        header = self._header_separator(lines[:30])
        lines = [line for line in lines if not marked(line) and not is_note(line)]
        self.is_numbered = header in (None, "") and _are_numbered(lines)
        if self.is_numbered:
            lines = [line[number.end() :] for line in lines if (number := _NUMBER.match(line))]
        self.is_labelled = header is None and shape != "lines" and _are_labelled(lines)
        if shape == "lines" or self.is_labelled:
            table.separator = None
        else:
            table.separator = (header or None) if header is not None else self._commonest_separator(lines)
        table.is_list = self.is_labelled or (table.separator is None and header is None)
        self.is_csv = (table.separator or "x") in CSV_SEPARATORS and not self.is_numbered and not has_bullets

    @staticmethod
    def _header_separator(lines: list[str]) -> str | None:
        """The separator of a header line; "" for a header of one cell."""
        for index, line in enumerate(lines):
            if not index and header_field(line.strip('"')) == "word" and line[-1] != "\t":
                return ""
            for separator in _SEPARATORS[:-3]:
                cells = [cell.strip(' "') for cell in line.split(separator)]
                if len(cells) < 2 or is_comment(line):
                    continue
                named = [header_field(cell) for cell in cells if cell]
                is_grid = len({method_named(cell) for cell in cells} - {None}) >= 3
                is_opening = not index and "word" in named and (separator != " " or all(named))
                if is_grid or is_opening or ("word" in named and len(named) - named.count(None) > 1):
                    return separator
        return None

    def _commonest_separator(self, lines: list[str]) -> str | None:
        lines = [_BRACKETED.sub("", re.sub(r'"[^"]*"', "x", line)) for line in lines if not is_title(line)]
        lines = [line for line in lines if not is_category_name(line)] or lines
        has_han = any(map(HAN.search, lines))

        def share(separator: str) -> float:
            if separator == " ":
                # In a list with no Chinese, a space is more likely inside a word (ice cream).
                pattern = re.compile(r"\S[ \u3000\xa0]+\S" if has_han else r"\S +\d+$")
                return sum(bool(pattern.search(line)) for line in lines) / len(lines)
            least = 2 if separator == "/" else 1
            return sum(line.count(separator) >= least for line in lines) / len(lines)

        shares = {separator: share(separator) for separator in _SEPARATORS} if lines else {"": 0.0}
        best = next(s for s in shares if shares[s] >= 0.8 * max(shares.values()))
        if shares[best] <= 0.5:
            return next((s for s in CSV_SEPARATORS if lines and _ends_in_categories(lines, s)), None)
        if best == "，" and self.shape is None and _are_sayings(lines):
            self.findings.append(finding("shape-sayings", self.table.place()))
            return None
        return best

    def rows(self, lines: Iterator[Line]) -> Iterator[Row]:
        previous: Line | None = None
        before = -1
        for following in lines:
            if previous:
                yield from self._row(*previous, previous[0] > before + 1, following[1])
                before = previous[0]
            previous = following
        if previous:
            yield from self._row(*previous, False, "")

    def _row(self, number: int, line: str, after_gap: bool, following: str) -> Iterator[Row]:
        pieces = [line] if isinstance(line, Faulty) else self._cut(number, line, after_gap, following)
        cells = {column: piece for column, piece in enumerate(pieces) if piece}
        if cells:
            yield Row(number, cells)

    def _cut(self, number: int, line: str, after_gap: bool, following: str) -> list[str]:
        if line.isalpha() and not self.is_numbered:
            return [line]
        if len(line) > limits.ROWS and sum(map(line.count, _SEPARATORS)) > limits.ROWS:
            raise limits.too_many_words(self.table.file)
        if (kind := marked(line)) is not None:
            return [kind]
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if self.is_numbered:
            if len(parts := _NUMBER_WITHIN.split(line)) > 2 and not parts[0]:
                return parts[1:]
            if serial := _NUMBER.match(line):
                line = line[serial.end() :]
            elif (next_serial := _NUMBER.match(following)) and not header_field(line):
                restarts = next_serial[0].strip(" .、．()（）") in "1①"
                if restarts or is_category_name(line) or after_gap:
                    return [marked(line + "：") or Remark(line)]
        if is_note(line):
            return [Remark(line)]
        if self.is_labelled and (label := _LABEL.fullmatch(line)):
            name, rest = filter(None, label.groups())
            return [Heading(heading_name(name.strip())), *_split_loosely(rest)]
        if self.table.separator:
            return _split(line, self.table.separator)
        return [line] if self.shape == "lines" or not self.table.is_list else self._split_odd_line(number, line)

    def _split_odd_line(self, number: int, line: str) -> list[str]:
        """Where most lines hold one word, one with a single comma is a saying."""
        if is_title(line):
            return [line]
        bare = _BRACKETED.sub("", line)
        commas = len(re.findall("[,，]", bare.strip(",，")))
        short_parts = commas and max(map(len, re.split("[,，]", bare))) < _LONG_HALF
        is_padded = re.fullmatch(rf"[{HAN_RANGES}](\s+[{HAN_RANGES}])", bare)
        is_several = re.search("[、\t;；]", bare) or (_SPACE_BETWEEN_HAN.search(bare) and not is_padded)
        if is_several or commas > 2 or (commas and self.is_labelled) or (commas == 2 and short_parts):
            pieces = _split_loosely(line)
            if len(pieces) > 1 and not self.is_labelled:
                self.findings.append(finding("cell-split", self.table.place(number, 0), text=line, count=len(pieces)))
            return pieces
        if short_parts:
            place: Place = self.table.place(number, 0)
            self.findings.append(finding("cell-comma", place, word=line))
        return [line.rstrip(",，")]


def _are_numbered(lines: list[str]) -> bool:
    found = [match for line in lines if (match := _NUMBER.match(line))]
    if len(found) * 2 < len(lines) or not found:
        return False
    if all(re.search(r"[.、．)）①-⑳]", match[0]) for match in found) and not any(
        "、" in m.string[m.end() :] for m in found
    ):
        return True
    numbers = [int(match[1]) if match[1] else ord(match[2]) - ord("①") + 1 for match in found]
    return sum(later > earlier or later == 1 for earlier, later in pairwise(numbers)) >= 0.9 * (len(numbers) - 1)


def _are_labelled(lines: list[str]) -> bool:
    """`动物：猫、狗`, as against `猫：一种动物`."""
    labels = [label for line in lines if (label := _LABEL.fullmatch(line))]
    lists = [m for m in labels if m[1] or is_category_name(heading_name(m[3])) or _is_list_of_words(m[4])]
    return bool(lists) and len(lists) * 2 > len(labels) and bool(_LABEL.fullmatch(lines[0]) or len(lists) > 1)


def _is_list_of_words(text: str) -> bool:
    pieces = _split_loosely(text)
    return (len(pieces) > 1 and median(map(len, pieces)) <= 5 and not text.endswith("。")) or text.count("、") > 1


def _are_sayings(lines: list[str]) -> bool:
    halves = [line.split("，") for line in lines if "，" in line]
    endings = {parts[-1] for parts in halves}
    return (
        all(len(parts) <= 3 and all(map(HAN.search, parts)) for parts in halves)
        and median(len(parts[0]) for parts in halves) >= _LONG_HALF
        and _LONG_HALF <= median(len(parts[1]) for parts in halves) <= 7
        and len(endings) > 0.7 * len(halves)
    )


def _ends_in_categories(lines: list[str], separator: str) -> bool:
    """A table in which most words have no category."""
    tails = Counter(line.rpartition(separator)[2].strip() for line in lines if separator in line)
    known = sum(count for tail, count in tails.items() if count > 2 or is_category_name(tail))
    return known * 2 > tails.total()


def _split(line: str, separator: str) -> list[str]:
    if separator == " ":
        return _split_at_spaces(line)
    return [_unquoted(piece.strip()) for piece in _split_outside_brackets(line, re.escape(separator))]


def _split_at_spaces(line: str) -> list[str]:
    """A bracketed note stays with its word, and Latin words stay together (píng guǒ, ice cream)."""
    pieces: list[str] = []
    for piece in _split_outside_brackets(line, r"\s+"):
        is_latin = piece[:1].isalpha() and not HAN.search(piece)
        continues = pieces and is_latin and pieces[-1][0].isalpha() and not HAN.search(pieces[-1])
        if pieces and ((continues and not header_field(piece)) or piece.startswith(("(", "（"))):
            pieces[-1] += " " + piece
        elif piece:
            pieces.append(piece)
    return pieces


def _split_loosely(text: str) -> list[str]:
    """Several words, by the strongest separator present: with 、 or a space between words, a comma is inside one."""
    text = text.rstrip("。.；;，,、")
    bare = _BRACKETED.sub("", text)
    if re.search("[、\t;；]", bare):
        pieces = _split_outside_brackets(text, r"[、\t;；]")
    elif _SPACE_BETWEEN_HAN.search(bare) or not re.search("[,，]", bare):
        pieces = _split_at_spaces(text)
    else:
        pieces = _split_outside_brackets(text, "[,，]")
    return [piece.strip() for piece in pieces if piece.strip()]


def _split_outside_brackets(text: str, separator: str) -> list[str]:
    guard = r"(?![^（()）]{0,80}[)）])" if re.search("[(（].*[)）]", text[:2000]) else ""
    return re.split(f"(?:{separator}){guard}", text)

"""Cut the lines of a typed list into cells."""

import re
from collections.abc import Iterator
from copy import copy
from statistics import median

from yiyu_decks.core.characters import HAN_RANGES
from yiyu_decks.core.findings import Finding, finding
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.shapes import separators
from yiyu_decks.sheets.shapes.headings import heading_name, is_note, is_title, marked
from yiyu_decks.sheets.shapes.numbering import BULLET, NUMBER_WITHIN, numbering_of, without_emphasis
from yiyu_decks.sheets.shapes.separators import BRACKETED, LONG_HALF, TIED, split_loosely
from yiyu_decks.sheets.sheet import Faulty, Heading, Remark, Row, Sheet
from yiyu_decks.sheets.vocabulary import header_field, is_category_name

Line = tuple[int, str]
SAMPLE_LINES = 1000
_LABEL = re.compile(r"[【\[]([^】\]]{1,15})[】\]][：:]?\s*(\S.*)|([^：:,，;；\t]{1,20})[：:]\s*(\S.*)")


class LineCutter:
    """Learns from a sample how a list's lines are numbered, labelled and separated, then cuts each one."""

    def __init__(self, sample: list[Line], table: Sheet, shape: str | None, findings: list[Finding]) -> None:
        self.table, self.findings, self.shape = table, findings, shape
        items = [without_emphasis(line[bullet.end() :]) for _, line in sample if (bullet := BULLET.match(line))]
        lines = [line for _, line in sample if not BULLET.match(line)]
        self._has_bullets = bool(items)
        header = separators.header_separator([line for _, line in sample[:30] if not BULLET.match(line)])
        lines = [line for line in lines if not marked(line) and not is_note(line) and not self._is_prose(line)]
        self._numbering = None if header else numbering_of(lines)
        if counter := copy(self._numbering):  # it counts as it goes, and the real lines start from the top
            lines = [without_emphasis(rest) for line in lines if (rest := counter.stripped(line))]
        lines += items
        self._is_labelled = header is None and shape != "lines" and _are_labelled(lines)
        self._tie: str | None = None
        self._separator = (header or None) if shape != "lines" else None
        if header is None and shape != "lines":
            self._learn_separators(separators.word_lines(lines))
        table.separator = self._separator or self._tie
        table.is_list = self._is_labelled or (table.separator is None and header is None)
        is_plain = not (self._numbering or items or self._tie)
        self.is_csv = is_plain and (self._separator or "x") in separators.CSV_SEPARATORS

    def _learn_separators(self, lines: list[str]) -> None:
        if tie := separators.commonest_tie(lines):
            tied = [separators.mark_ties(line, tie) for line in lines]
            if tie != "-" or not self._are_sayings(tied, TIED):
                self._tie, lines = tie, tied
        if not self._is_labelled:
            best = separators.commonest_separator(lines)
            self._separator = None if best == "，" and self._are_sayings(lines, best) else best

    def _are_sayings(self, lines: list[str], mark: str) -> bool:
        if self.shape is not None or not separators.are_sayings(lines, mark):
            return False
        self.findings.append(finding("shape-sayings", self.table.place()))
        return True

    def _is_prose(self, line: str) -> bool:
        """A sentence or a quotation between the items of a bulleted list."""
        is_sentence = line.endswith(("。", "！", ".")) and not line[0].isdecimal() and not re.search("[、：]", line)
        return self._has_bullets and (is_sentence or line.startswith("> "))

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
        if self._tie:
            pieces = [half for piece in pieces for half in (piece.split(TIED) if TIED in piece else [piece])]
        cells = {column: piece for column, piece in enumerate(pieces) if piece}
        if cells:
            yield Row(number, cells)

    def _cut(self, number: int, line: str, after_gap: bool, following: str) -> list[str]:
        if line.isalpha() and not self._numbering and not self._tie:
            return [line]
        if len(line) > limits.ROWS and sum(map(line.count, separators.SEPARATORS)) > limits.ROWS:
            raise limits.too_many_words(self.table.file)
        if (kind := marked(line)) is not None:
            return [kind]
        if bullet := BULLET.match(line):
            line = without_emphasis(line[bullet.end() :])
        elif self._is_prose(line):
            return [Remark(line)]
        elif self._numbering:
            if len(parts := NUMBER_WITHIN.split(line)) > 2 and not parts[0]:
                return list(map(self._tied, parts[1:]))
            if rest := self._numbering.stripped(line):
                line = without_emphasis(rest)
            elif (next_number := self._numbering.number_of(following)) is not None:
                opens_a_section = next_number == 1 or is_category_name(line) or after_gap
                if opens_a_section and not header_field(line):
                    return [marked(line + "：") or Remark(line)]
        return [Remark(line)] if is_note(line) else self._split(number, line)

    def _tied(self, text: str) -> str:
        return separators.mark_ties(text, self._tie) if self._tie else text

    def _split(self, number: int, line: str) -> list[str]:
        if self._is_labelled and (label := _LABEL.fullmatch(line)):
            name, rest = filter(None, label.groups())
            return [Heading(heading_name(name.strip())), *split_loosely(self._tied(rest))]
        line = self._tied(line)
        if self._separator:
            return separators.split(line, self._separator)
        if TIED in line:
            return split_loosely(line)
        return [line] if self.shape == "lines" or not self.table.is_list else self._split_odd_line(number, line)

    def _split_odd_line(self, number: int, line: str) -> list[str]:
        """Where most lines hold one word, one with a single comma is a saying."""
        if is_title(line):
            return [line]
        bare = BRACKETED.sub("", line)
        commas = len(re.findall("[,，]", bare.strip(",，")))
        short_parts = commas and max(map(len, re.split("[,，]", bare))) < LONG_HALF
        is_padded = re.fullmatch(rf"[{HAN_RANGES}](\s+[{HAN_RANGES}])", bare)
        is_spaced = separators.SPACE_BETWEEN_HAN.search(bare) and not is_padded
        is_several = is_spaced or re.search("[、\t;；]|》《", bare) or (bare.count("。") > 2 and not commas)
        if is_several or commas > 2 or (commas and self._is_labelled) or (commas == 2 and short_parts):
            pieces = split_loosely(line)
            if len(pieces) > 1 and not self._is_labelled:
                self.findings.append(finding("cell-split", self.table.place(number, 0), text=line, count=len(pieces)))
            return pieces
        if short_parts:
            self.findings.append(finding("cell-comma", self.table.place(number, 0), word=line))
        return [line.rstrip(",，")]


def _are_labelled(lines: list[str]) -> bool:
    """`动物：猫、狗`, as against `猫：一种动物`."""
    labels = [label for line in lines if (label := _LABEL.fullmatch(line))]
    lists = [m for m in labels if m[1] or is_category_name(heading_name(m[3])) or _is_list_of_words(m[4])]
    return bool(lists) and len(lists) * 2 > len(labels) and bool(_LABEL.fullmatch(lines[0]) or len(lists) > 1)


def _is_list_of_words(text: str) -> bool:
    pieces = split_loosely(text)
    return (len(pieces) > 1 and median(map(len, pieces)) <= 5 and not text.endswith("。")) or text.count("、") > 1

"""Cut the lines of a typed list into cells."""

import re
from collections.abc import Iterator
from copy import copy
from itertools import chain, pairwise
from statistics import median

from yiyu_decks.core.characters import HAN_RANGES
from yiyu_decks.core.choices import Shape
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

    def __init__(self, sample: list[Line], sheet: Sheet, shape: Shape | None, findings: list[Finding]) -> None:
        self.sheet, self.findings, self.shape = sheet, findings, shape
        items = [item for _, line in sample if (item := _bulleted(line)) is not None]
        self._has_bullets = bool(items)
        lines = [line for _, line in sample if not BULLET.match(line) and self._could_hold_words(line)]
        header = separators.header_separator([line for _, line in sample[:30] if not BULLET.match(line)])
        self._numbering = None if header else numbering_of(lines)
        self._is_labelled = False
        self._tie: str | None = None
        self._separator: str | None = None
        if shape != "lines":
            self._separator = header or None
            if header is None:
                self._learn(self._without_numbers(lines) + items)
        sheet.separator = self._separator or self._tie
        sheet.is_list = self._is_labelled or (sheet.separator is None and header is None)

    @property
    def is_csv(self) -> bool:
        """Whether the rules of CSV cut these lines, quotes and all."""
        is_plain = not (self._numbering or self._has_bullets or self._tie)
        return is_plain and self._separator is not None and self._separator in separators.CSV_SEPARATORS

    def _could_hold_words(self, line: str) -> bool:
        return not (marked(line) or is_note(line) or self._is_prose(line))

    def _without_numbers(self, lines: list[str]) -> list[str]:
        counter = copy(self._numbering)  # it counts as it goes, and the real lines start from the top
        return [without_emphasis(rest) for line in lines if (rest := counter.stripped(line))] if counter else lines

    def _learn(self, lines: list[str]) -> None:
        self._is_labelled = _are_labelled(lines)
        lines = separators.word_lines(lines)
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
        self.findings.append(finding("shape-sayings", self.sheet.place()))
        return True

    def _is_prose(self, line: str) -> bool:
        """A sentence or a quotation between the items of a bulleted list."""
        is_sentence = line.endswith(("。", "！", ".")) and not line[0].isdecimal() and not re.search("[、：]", line)
        return self._has_bullets and (is_sentence or line.startswith("> "))

    def rows(self, lines: Iterator[Line]) -> Iterator[Row]:
        before = -1
        for (number, line), (_, following) in pairwise(chain(lines, [(0, "")])):
            after_gap, before = number > before + 1, number
            if isinstance(line, Faulty) or (line.isalpha() and not self._numbering and not self._tie):
                yield Row(number, {0: line})
                continue
            pieces = self._untied(self._cut(number, line, after_gap, following))
            if cells := {column: piece for column, piece in enumerate(pieces) if piece}:
                yield Row(number, cells)

    def _cut(self, number: int, line: str, after_gap: bool, following: str) -> list[str]:
        if len(line) > limits.ROWS and sum(map(line.count, separators.SEPARATORS)) > limits.ROWS:
            raise limits.too_many_words(self.sheet.file)
        if (kind := marked(line)) is not None:
            return [kind]
        if (item := _bulleted(line)) is not None:
            return self._split(number, item)
        if self._is_prose(line):
            return [Remark(line)]
        if not self._numbering:
            return self._split(number, line)
        if len(parts := NUMBER_WITHIN.split(line)) > 2 and not parts[0]:  # 1. 猫 2. 狗
            return list(map(self._tied, parts[1:]))
        if rest := self._numbering.stripped(line):
            return self._split(number, without_emphasis(rest))
        if _heads_numbered_lines(line, self._numbering.number_of(following), after_gap):
            return [marked(line + "：") or Remark(line)]
        return self._split(number, line)

    def _untied(self, pieces: list[str]) -> list[str]:
        if not self._tie:
            return pieces
        # Splitting would make plain text of a heading, so a piece with no tie is left as it is.
        return [half for piece in pieces for half in (piece.split(TIED) if TIED in piece else [piece])]

    def _tied(self, text: str) -> str:
        return separators.mark_ties(text, self._tie) if self._tie else text

    def _split(self, number: int, line: str) -> list[str]:
        if is_note(line):
            return [Remark(line)]
        if self._is_labelled and (label := _LABEL.fullmatch(line)):
            name, rest = filter(None, label.groups())
            return [Heading(heading_name(name.strip())), *split_loosely(self._tied(rest))]
        line = self._tied(line)
        if self._separator:
            return separators.split(line, self._separator)
        if TIED in line:
            return split_loosely(line)
        return [line] if self.shape == "lines" or not self.sheet.is_list else self._split_odd_line(number, line)

    def _split_odd_line(self, number: int, line: str) -> list[str]:
        """Where most lines hold one word, one with a single comma is a saying."""
        if is_title(line):
            return [line]
        bare = BRACKETED.sub("", line)
        commas = len(re.findall("[,，]", bare.strip(",，")))
        short_parts = commas and max(map(len, re.split("[,，]", bare))) < LONG_HALF
        is_comma_list = commas > 2 or (commas and self._is_labelled) or (commas == 2 and short_parts)
        if is_comma_list or _has_separators(bare, commas):
            pieces = split_loosely(line)
            if len(pieces) > 1 and not self._is_labelled:
                self.findings.append(finding("cell-split", self.sheet.place(number, 0), text=line, count=len(pieces)))
            return pieces
        if short_parts:
            self.findings.append(finding("cell-comma", self.sheet.place(number, 0), word=line))
        return [line.rstrip(",，")]


def _bulleted(line: str) -> str | None:
    """What follows the line's bullet, if it has one."""
    bullet = BULLET.match(line)
    return without_emphasis(line[bullet.end() :]) if bullet else None


def _heads_numbered_lines(line: str, next_number: int | None, after_gap: bool) -> bool:
    if next_number is None or header_field(line):
        return False
    return next_number == 1 or after_gap or is_category_name(line)


def _has_separators(text: str, commas: int) -> bool:
    """Other than commas, which a saying has too."""
    is_padded = re.fullmatch(rf"[{HAN_RANGES}]\s+[{HAN_RANGES}]", text)  # 熊　猫, to line up with longer words
    is_spaced = separators.SPACE_BETWEEN_HAN.search(text) and not is_padded
    return bool(is_spaced or re.search("[、\t;；]|》《", text)) or (text.count("。") > 2 and not commas)


def _are_labelled(lines: list[str]) -> bool:
    """`动物：猫、狗`, as against `猫：一种动物`."""
    labels = [label for line in lines if (label := _LABEL.fullmatch(line))]
    lists = sum(map(_labels_a_list, labels))
    return lists * 2 > len(labels) and (lists > 1 or bool(_LABEL.fullmatch(lines[0])))


def _labels_a_list(label: re.Match[str]) -> bool:
    bracketed, _, name, rest = label.groups()
    return bool(bracketed) or is_category_name(heading_name(name)) or _is_list_of_words(rest)


def _is_list_of_words(text: str) -> bool:
    pieces = split_loosely(text)
    return (len(pieces) > 1 and median(map(len, pieces)) <= 5 and not text.endswith("。")) or text.count("、") > 1

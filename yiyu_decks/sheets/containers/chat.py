"""A chat assistant's answer: tables with the columns that `suggest --prompt` asks for, and chatter around them."""

import csv
import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from yiyu_decks.core.columns import COLUMNS
from yiyu_decks.core.findings import Finding, Place
from yiyu_decks.sheets.containers.delimited import numbered_lines
from yiyu_decks.sheets.shapes.headings import heading_name, is_comment, is_note
from yiyu_decks.sheets.sheet import Sheet, clean, make_rows, skipped
from yiyu_decks.sheets.vocabulary import difficulty_named, header_field, is_category_name, is_label, key, method_named

_LABELS = ("category", "method", "difficulty", "forbidden")
HEADER = (*(COLUMNS[name].header for name in ("word", *_LABELS)), "释义")
_GLOSS = re.compile("释义|英文|英语|gloss|english")
_THOUGHTS = re.compile(r"(?is)\A.*</think(?:ing)?>|<think(?:ing)?>.*")
_NAMES_WORDS = re.compile(r"(?i)[词詞]|word|term")
_FENCE = re.compile(r"(?:```|~~~)\w*")
_RULE = re.compile(r"[-+|｜:=_*\s]+")
_BULLET = re.compile(r"^(?:[-*•·>]\s+|\d{1,3}(?:[.)]\s|[.、．）](?=[^\x00-\x7f]))\s*)")
_SENTENCE = re.compile(r"[。！？!?：:～~\U0001f300-\U0001faff][*）)]*$|[a-z] [a-z]+\.$|[^\x00-\x7f]{2}[：。！].")
_RECORD = re.compile(r"\{[^{}]*\}")
_JSON_KEY = re.compile(r'"([^"]+)"\s*:\s*[\[{]')


class Line(NamedTuple):
    number: int
    text: str
    reason: Literal["chatter", "cut"] = "chatter"
    """Why it is left out, if it is."""


@dataclass
class AnswerTable:
    number: int
    header: list[str]
    heading: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
    """By line number."""

    def __post_init__(self) -> None:
        self.names = ["gloss" if _GLOSS.search(key(text)) else header_field(text) or "" for text in self.header]

    @property
    def is_as_asked(self) -> bool:
        """A heading may stand in for one of the columns. Only a designer pins words to cards."""
        return "word" in self.names and len(set(_LABELS) - set(self.names)) <= 1 and "card" not in self.names

    def record(self, cells: list[str]) -> dict[str, str]:
        """A row's cells by their columns' names, the first of each name."""
        return dict(reversed(list(zip(self.names, cells, strict=False))))

    def verdicts(self, cells: list[str]) -> list[bool]:
        """Whether its method, and its difficulty, can be read. No sentence has both in the right places."""
        record = self.record(cells)
        return [_is_readable(name, record.get(name, "")) for name in ("method", "difficulty") if name in self.names]

    def with_its_heading(self) -> "AnswerTable":
        """Tables under 绘画 and 动作 need no column of methods."""
        name = heading_name(re.sub(r"^\W+(?=\w)|[*：:]+$", "", self.heading)).strip()
        fits = {"method": method_named(name) is not None, "difficulty": difficulty_named(name)}
        fits["category"] = is_category_name(name)
        if lacking := next((column for column in fits if fits[column] and column not in self.names), None):
            width = len(self.header)
            rows = {number: [*(cells + [""] * width)[:width], name] for number, cells in self.rows.items()}
            return AnswerTable(self.number, [*self.header, COLUMNS[lacking].header], "", rows)
        return self


@dataclass
class Answer:
    tables: list[AnswerTable] = field(default_factory=list)
    left_out: list[Line] = field(default_factory=list)
    is_chatty: bool = False
    """Whether anything shows that it is not a designer's own table, which the other containers read."""

    @property
    def is_only_introduced(self) -> bool:
        """Its chatter all stands above the table, as a designer's title would."""
        return bool(self.left_out) and self.left_out[-1].number < self.tables[0].number

    def records(self) -> list[dict[str, str]]:
        return [table.record(cells) for table in self.tables for cells in table.rows.values()]


def read_answer(text: str) -> Answer:
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    thoughts = [Line(text.count("\n", 0, match.start()) + 1, match[0]) for match in _THOUGHTS.finditer(text)]
    text = _THOUGHTS.sub(_blanked, text)
    answer = _json_answer(text) or _TableFinder(text).answer()
    answer.tables = [table.with_its_heading() for table in answer.tables if table.rows]
    answer.left_out = sorted(thoughts + answer.left_out)
    answer.is_chatty = bool(answer.tables) and (answer.is_chatty or bool(thoughts))
    return answer


def chat_sheets(answer: Answer, file: str, findings: list[Finding]) -> list[Sheet]:
    for number, text, reason in answer.left_out:
        findings.append(skipped(Place(file, row=number), clean(" ".join(text.split())), reason))
    sheets = []
    for table in answer.tables:
        lines = [(table.number, table.header), *table.rows.items()]
        sheets.append(Sheet(file, [row for at, cells in lines for row in make_rows([cells], at)], is_split=True))
    return sheets


def _blanked(match: re.Match[str]) -> str:
    """Keeps the lines' numbers."""
    return "\n" * match[0].count("\n")


@lru_cache(maxsize=256)
def _is_readable(name: str, text: str) -> bool:
    """A number can name a method in a sheet, but here it would be the difficulty, out of its place."""
    return bool(COLUMNS[name].parse(text, key)) and not (name == "method" and text.isdecimal())


def _is_sentence(text: str) -> bool:
    return bool(_SENTENCE.search(text)) and not is_comment(text) and not is_note(text)


def _json_answer(text: str) -> Answer | None:
    """Each record is read by itself, so that those before a cut are whole."""
    answer, position, number = Answer(), 0, 1
    for match in _RECORD.finditer(text):
        if not (record := _decoded(match[0])) or not AnswerTable(0, list(record)).is_as_asked:
            continue
        between = text[position : match.start()]
        answer.left_out += _beside_json(between, number)
        number += between.count("\n")
        groups, last = _JSON_KEY.findall(between), answer.tables[-1] if answer.tables else AnswerTable(0, [])
        if groups or last.header != list(record):
            last = AnswerTable(number - 1, list(record), groups[-1] if groups else last.heading)
            answer.tables.append(last)
        last.rows[max(number, next(reversed(last.rows), 0) + 1)] = list(record.values())  # several may share a line
        position, number = match.end(), number + match[0].count("\n")
    if not answer.tables:
        return None
    rest, brace, cut = text[position:].rpartition("{")
    if not brace or "}" in cut:
        rest, cut = text[position:], ""
    answer.left_out += _beside_json(rest, number)
    answer.left_out += [Line(number + rest.count("\n"), brace + cut, "cut")] if cut else []
    answer.is_chatty = bool(cut) or any(line.text[0] not in "\"'[]{}/#" for line in answer.left_out)
    return answer


def _decoded(text: str) -> dict[str, str]:
    with suppress(ValueError, RecursionError):
        record = json.loads(re.sub(r",\s*\}$", "}", text), strict=False)
        lists = {name: value if isinstance(value, list) else [value] for name, value in record.items()}
        return {name: "、".join(str(item) for item in items if item is not None) for name, items in lists.items()}
    return {}


def _beside_json(text: str, first_number: int) -> Iterator[Line]:
    for number, line in numbered_lines(text):
        if any(map(str.isalnum, _FENCE.sub("", _JSON_KEY.sub("", line)))):
            yield Line(first_number + number - 1, line.strip())


class _TableFinder:
    """Tables in Markdown, or with tabs or commas."""

    def __init__(self, text: str) -> None:
        self._answer = Answer()
        self._lines = [Line(number, line.strip(" ")) for number, line in numbered_lines(text) if line.strip()]
        self._table: AnswerTable | None = None
        self._separator = ","
        self._last_line = -1
        """Of the table."""

    def answer(self) -> Answer:
        answer = self._answer
        for line in self._lines:
            if _FENCE.fullmatch(line.text):
                answer.is_chatty = True
            elif _RULE.fullmatch(line.text):
                self._last_line += line.number == self._last_line + 1
            elif self._opens_a_table(line) or self._takes(line):
                self._last_line = line.number
                answer.is_chatty |= "**" in line.text
            else:
                answer.left_out.append(line)
        # A designer leaves cells out, and an assistant fills them all.
        are_full = [len(list(filter(None, cells))) > 3 for table in answer.tables for cells in table.rows.values()]
        is_odd = self._leave_out_a_cut_row()
        is_chatty = answer.is_chatty or is_odd or any(_is_sentence(line.text) for line in answer.left_out)
        answer.is_chatty = is_chatty and are_full.count(False) <= max(1, len(are_full) // 5) and any(are_full)
        return answer

    def _opens_a_table(self, line: Line) -> bool:
        separator = next((mark for mark in "|｜\t,，" if mark in line.text), None)
        could_be_a_row = not self._table and line.text.rstrip("|｜ ")[-1:].isascii()
        if not separator or not (could_be_a_row or _NAMES_WORDS.search(line.text)):
            return False
        cells = _cells(line.text, separator, either_comma=True)
        above = self._answer.left_out[-1] if self._answer.left_out else Line(-1, "")
        heading = above.text if above.number > self._last_line else ""
        table = AnswerTable(line.number, cells, heading)
        if not table.is_as_asked:
            table = AnswerTable(line.number - 1, list(HEADER), heading, {line.number: cells})
            is_a_row = len(cells) == len(HEADER) and all(table.verdicts(cells)) and cells[-1].isascii()
            follows_a_header = above.number == table.number and separator in above.text and not _is_sentence(above.text)
            if self._table or not is_a_row or follows_a_header or "：" in cells[0] or ":" in cells[0]:
                return False
        self._table, self._separator = table, separator
        self._answer.tables.append(table)
        return True

    def _takes(self, line: Line) -> bool:
        if not (table := self._table):
            return False
        cells = _cells(line.text, self._separator)
        if self._separator in ",，" and (len(cells) != len(table.names) or not all(table.verdicts(cells))):
            mended = _mended(_cells(line.text, self._separator, either_comma=True), table.names)
            if all(table.verdicts(mended)):
                self._answer.is_chatty |= len(cells) == 1 or (self._separator == "，" and mended != cells)
                cells = mended
        if is_a_row := self._is_a_row(line, cells, table):
            table.rows[line.number] = cells
        return is_a_row

    def _is_a_row(self, line: Line, cells: list[str], table: AnswerTable) -> bool:
        record, verdicts = table.record(cells), table.verdicts(cells)
        word = record.get("word", "")
        if not any(map(str.isalnum, word)) or re.search("[：:]", word):
            return False
        if all(verdicts) or (len(cells) == len(table.names) and "" in cells[1:] and any(cells[1:])):
            return True
        if line.number != self._last_line + 1 or _SENTENCE.search(line.text) or is_comment(line.text):
            return False
        if len(cells) == 1:  # only the rows around it can show that it is a word
            return not is_label(heading_name(word)) and self._is_followed_by_a_row(line, table)
        if not any(cells[1:]):
            return not is_label(heading_name(word))
        is_like_one = any(verdicts) or is_category_name(record.get("category", "")) or len(cells) == len(table.names)
        return is_like_one or self._separator not in ",，"

    def _is_followed_by_a_row(self, line: Line, table: AnswerTable) -> bool:
        following = self._lines[(index := bisect_right(self._lines, line)) : index + 1]
        return line.text.isalnum() and any(all(table.verdicts(_cells(f.text, self._separator))) for f in following)

    def _leave_out_a_cut_row(self) -> bool:
        """Returns whether it is one that no designer would have typed."""
        table, (number, text, _) = self._table, next((x for x in reversed(self._lines) if x.text != "```"), Line(0, ""))
        if not table or number not in table.rows or len(table.rows) < 2:
            return False
        *others, cells = table.rows.values()
        is_unclosed = text.startswith("|") and not text.endswith("|")
        is_short = len(cells) < min(map(len, others)) or (is_unclosed and table.names[-1] != "gloss")
        if not is_short:
            return False
        del table.rows[number]
        self._answer.left_out.append(Line(number, text, "cut"))
        method = table.record(cells).get("method")
        return is_unclosed or bool(method and not _is_readable("method", method))


def _cells(text: str, separator: str, either_comma: bool = False) -> list[str]:
    text = _BULLET.sub("", text)
    if separator in "|｜":
        cells = re.split("[|｜]", re.sub("^[|｜]|[|｜]$", "", text))
    elif either_comma and separator != "\t":
        cells = _csv_cells(text.replace("，", ","), ",")
    else:
        cells = _csv_cells(text, separator)
    return [re.sub(r"<br\s*/?>", "、", cell).replace("**", "").strip(" \t\u3000\xa0`“”") for cell in cells]


def _csv_cells(text: str, separator: str) -> list[str]:
    with suppress(csv.Error):
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [""])
    return text.split(separator)


def _mended(cells: list[str], names: list[str]) -> list[str]:
    """Commas within a saying or a gloss, or between methods or bans, make too many cells."""

    def join(name: str, joint: str) -> None:
        index = names.index(name)
        cells[index : index + 2] = [joint.join(cells[index : index + 2])]

    def is_method(offset: int) -> bool:
        return "method" in names and _is_readable("method", cells[names.index("method") + offset])

    while len(cells) > len(names) and "forbidden" in names:
        if is_method(1):
            join(*(("method", "、") if is_method(0) else ("word", "，")))
        elif names[-1] == "gloss" and cells[-2].isascii():
            cells[-2:] = [", ".join(filter(None, cells[-2:]))]
        else:
            join("forbidden", "、")
    return cells

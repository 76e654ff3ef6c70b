"""The bullets and numbers that open the lines of a typed list."""

import re
from itertools import pairwise

from yiyu_decks.core.characters import HAN_RANGES

BULLET = re.compile(r"(?:[-*+]\s+(?:\[[ xX]\]\s+)?|[•·●○◆◇■□▪➢√✓]\s*)(?=\S)")
NUMBER_WITHIN = re.compile(r"(?:^|[\s,，;；]+)\d{1,6}[.、．)）]\s*(?=\D)")
_MARKED = r"[（(\[第]?(\d{1,6})(?:[)）\]]\s*|[题題]?[、．：:]\s*|\.(?!\d+\b)\s*|[题題]?[ \u3000]+)(?=\S)|([①-⑳])\s*"
_PLAIN = re.compile(_MARKED)
# 1熊猫 and 2-火锅 are numbered only in a list that counts on, since 12生肖 is a word.
_TIGHT = re.compile(rf"{_MARKED}|(\d{{1,6}})[-—–－_]?(?=[{HAN_RANGES}])")
_DECIMAL = re.compile(r"(\d{1,6})\.(?=\d)")
_EMPHASIS = re.compile(r"(\*\*|__|\*|`)(\S(?:.*?\S)?)\1|\[([^\]]+)\]\([^)]*\)")


class Numbering:
    """Takes the number off each line in turn."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._pattern, self._last = pattern, 0

    def number_of(self, line: str) -> int | None:
        match = self._match(line)
        return _value(match) if match else None

    def stripped(self, line: str) -> str | None:
        """None if the line has no number."""
        if not (match := self._match(line)):
            return None
        self._last = _value(match)
        return line[match.end() :]

    def _match(self, line: str) -> re.Match[str] | None:
        """After line 5, `6.007` is the word 007."""
        decimal = _DECIMAL.match(line)
        return decimal if decimal and int(decimal[1]) == self._last + 1 else self._pattern.match(line)


def numbering_of(lines: list[str]) -> Numbering | None:
    found = [match for line in lines if (match := _PLAIN.match(line))]
    if found and len(found) * 2 >= len(lines):
        is_plainly_marked = all(re.search(r"[.、．)）①-⑳]", m[0]) and "、" not in m.string[m.end() :] for m in found)
        if is_plainly_marked or _mostly(found, step=None):
            return Numbering(_PLAIN)
    found = [match for line in lines if (match := _TIGHT.match(line))]
    endings = {match.string[match.end() :] for match in found}  # 1月, 2月 count on, and are words
    is_numbered = len(endings) > 2 and len(found) * 2 >= len(lines) and _mostly(found, step=1)
    return Numbering(_TIGHT) if is_numbered else None


def without_emphasis(item: str) -> str:
    """A Markdown list item as it shows: without its bold, code or link marks."""
    return _EMPHASIS.sub(lambda match: match[2] or match[3], item) if len(item) < 500 else item


def _mostly(found: list[re.Match[str]], step: int | None) -> bool:
    """Whether the numbers rise, by `step` if one is given, or start again."""
    steps = [(later - earlier, later) for earlier, later in pairwise(map(_value, found))]
    return sum(later == 1 or (rise == step if step else rise > 0) for rise, later in steps) >= 0.9 * len(steps)


def _value(match: re.Match[str]) -> int:
    text = next(filter(None, match.groups()))
    return int(text) if text.isdecimal() else ord(text) - ord("①") + 1

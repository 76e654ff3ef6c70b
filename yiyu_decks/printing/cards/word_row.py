"""Fit one word, its reading and its category into a row. Long words shrink, then wrap."""

import math
from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from yiyu_decks.core.model import Word
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.shapes import ASCENT, DESCENT, INK, SMALLEST_TYPE, Text
from yiyu_decks.support.memo import Memo

_TRACKING = 0.06
_RUBY_LINE = 1.22
_RUBY_GAP = 0.28
_HINT_LINE = 1.12
_LEADING = 1.0
# A reading may be condensed this far before the word is wrapped to give it room.
_MOST_SQUEEZE = 0.85


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Hint(NamedTuple):
    lines: list[str]
    size: float
    width: float


class Line(NamedTuple):
    part: slice
    baseline: float
    ruby_baseline: float
    centres: list[float]
    ruby_span: tuple[float, float]
    widest_syllable: float
    """In ems: up to this, each syllable can stand centred over its character."""


class Plan(NamedTuple):
    """Where everything goes. Words of the same outline share one."""

    size: float
    tracking: float
    ruby_size: float
    lines: list[Line]
    hint_size: float
    hint_lines: list[tuple[float, float, str]]


Outline = tuple[tuple[float, ...], bool, bool, str, Area]
"""Each character's width; whether any has a reading, and whether all do; the category; the room."""


class RowSetter:
    def __init__(self, design: Design) -> None:
        self.design, self.typeface = design, design.typeface
        theme = design.theme
        self.largest = theme.word_size * design.scale
        self.wraps_below = max(11.5 * design.scale, 8.5)
        self.ruby_size = design.size(theme.ruby_size)
        self.ruby_colour = theme.ruby_colour
        self._hint_size = design.size(theme.category_size)
        self._hints: Memo[str, Hint] = Memo(self._hint)
        self._plans: Memo[tuple[Outline, int], Plan] = Memo(lambda key: self._plan(*key))

    def _hint(self, category: str) -> Hint:
        ems, room = self.typeface.width(category), 31 * self.design.scale
        if ems * self._hint_size <= room:
            return Hint([category], self._hint_size, ems * self._hint_size)
        if ems * SMALLEST_TYPE <= room:
            return Hint([category], room / ems, room)
        size = self.design.size(SMALLEST_TYPE)
        longest_word = max(map(self.typeface.width, category.split())) * size
        width = min(max(room, longest_word), 1.6 * room) if category.isascii() else min(room, math.ceil(ems / 2) * size)
        while len(lines := self.design.wrapped(category, size, width + 0.01)) > 3:
            width += size / 2
        return Hint(lines, size, max(map(self.typeface.width, lines)) * size)

    def set(self, word: Word, area: Area, hint_colour: str) -> list[Text]:
        text = word.word
        ruby = tuple(map(self.design.ruby, word.pinyin)) if self.design.ruby else word.pinyin
        outline = tuple(map(self.typeface.advances.__getitem__, text)), any(ruby), all(ruby), word.category, area
        plan = self._plans[outline, 0]
        if len(text) > 4 and (
            plan.size < self.wraps_below
            or self._ruby_ems(ruby) * SMALLEST_TYPE * _MOST_SQUEEZE > area.right - area.left
        ):
            wrapped = self._plans[outline, self._best_cut(text)]
            plan = wrapped if wrapped.size > 0.85 * plan.size else plan
        size, tracking, ruby_size, lines, hint_size, hint_lines = plan
        texts = []
        for part, baseline, y, centres, span, widest_syllable in lines:
            ems = list(map(self.typeface.widths.__getitem__, syllables := ruby[part]))
            if max(ems) <= widest_syllable:
                stops = [centre - em * ruby_size / 2 for centre, em in zip(centres, ems, strict=True)]
                spelled, colour = " ".join(syllables), self.ruby_colour
                texts.append(Text(stops[0], y, spelled, ruby_size, colour, False, 0.0, 1.0, stops, word, "pinyin"))
            elif any(syllables):
                texts.append(self._crowded_ruby(word, syllables, centres, span, y, ruby_size))
            texts.append(Text(area.left, baseline, text[part].rstrip(), size, INK, True, tracking, 1.0, (), word))
        for x, baseline, line in hint_lines:
            texts.append(Text(x, baseline, line, hint_size, hint_colour, True, 0.0, 1.0, (), word, "category"))
        return texts

    def _plan(self, outline: Outline, cut: int) -> Plan:
        """On one line, or on two with the second starting at `cut`."""
        advances, has_ruby, is_all_ruby, category, (left, top, right, bottom) = outline
        hint, height = self._hints[category], bottom - top
        if (crowding := len(hint.lines) * _HINT_LINE * hint.size / height) > 1:
            hint = Hint(hint.lines, hint.size / crowding, hint.width / crowding)
        room = right - left - hint.width - 0.6 * hint.size
        tracking = _TRACKING * is_all_ruby
        parts = [slice(0, cut), slice(cut, None)] if cut else [slice(None)]
        ruby_size = min(self.design.size(SMALLEST_TYPE), height * 0.19) if cut else min(self.ruby_size, height * 0.3)
        ruby_height = has_ruby * ruby_size * _RUBY_LINE
        leading = _LEADING * (len(parts) - 1)
        widest = max(sum(advances[part]) + tracking * (len(advances[part]) - 1) for part in parts)
        size = math.floor(10 * min(self.largest, (height - leading) / len(parts) - ruby_height, room / widest)) / 10

        block = len(parts) * (size + ruby_height) + leading
        y = top + (height - block) / 2
        hint_height = hint.size * _HINT_LINE * len(hint.lines)
        hint_top = max(top, min(y + block - size / 2 - hint_height / 2, bottom - hint_height))
        lines = []
        for part in parts:
            ends = accumulate(advance + tracking for advance in advances[part])
            centres = [left + (end - tracking - em / 2) * size for end, em in zip(ends, advances[part], strict=True)]
            is_clear_of_the_hint = y + ruby_height <= hint_top + 0.5
            span = (left - 0.3 * ruby_size, right if is_clear_of_the_hint else left + room)
            pitch = min(2 * (centres[0] - span[0]), 2 * (span[1] - centres[-1]), *map(sub, centres[1:], centres))
            widest_syllable = pitch / ruby_size - _RUBY_GAP if is_all_ruby else -1.0
            baseline = y + ruby_height + (1 - DESCENT) * size
            lines.append(Line(part, baseline, y + 0.9 * ruby_size, centres, span, widest_syllable))
            y += ruby_height + size + _LEADING
        first_baseline = hint_top + (ASCENT + 0.06) * hint.size
        hint_lines = [
            (right - self.typeface.width(line) * hint.size, first_baseline + index * _HINT_LINE * hint.size, line)
            for index, line in enumerate(hint.lines)
        ]
        return Plan(size, tracking * size, ruby_size, lines, hint.size, hint_lines)

    def _ruby_ems(self, ruby: Sequence[str]) -> float:
        return sum(map(self.typeface.widths.__getitem__, ruby)) + _RUBY_GAP * (len(ruby) - 1)

    def _best_cut(self, text: str) -> int:
        """Near the middle: after punctuation or a space if there is one, or else between two words."""
        ends, position = set(), 0
        for piece in lexicon().segment(lexicon().fold(text)):
            ends.add(position := position + len(piece))
        total = self.typeface.width(text)

        def awkwardness(cut: int) -> float:
            before, after = text[cut - 1], text[cut]
            lopsidedness = abs(2 * self.typeface.width(text[:cut]) - total)
            if not after.isalnum():
                return lopsidedness + 9
            if not before.isalnum():
                return lopsidedness - 2.5
            return lopsidedness + (9 if (before + after).isascii() else 0 if cut in ends else 2.5)

        return min(range(1, len(text)), key=awkwardness)

    def _crowded_ruby(
        self, word: Word, ruby: Sequence[str], centres: list[float], span: tuple[float, float], y: float, size: float
    ) -> Text:
        """Crowded syllables push each other aside, then shrink, and condense as a last resort."""
        if not all(ruby):
            centres = [centre for centre, syllable in zip(centres, ruby, strict=True) if syllable]
            ruby = list(filter(None, ruby))
        ems = [self.typeface.widths[syllable] + _RUBY_GAP for syllable in ruby]
        total, (low, high) = sum(ems) - _RUBY_GAP, span
        beneath = min(centres[-1] + centres[0] - 2 * low + size, high - low)
        if total * size > beneath:
            size = max(min(size, SMALLEST_TYPE), math.floor(10 * beneath / total) / 10)
        squeeze = min(1.0, (high - low) / total / size)
        squeeze = math.floor(squeeze * 100) / 100
        unit = size * squeeze
        wished = [centre - (em - _RUBY_GAP) * unit / 2 for centre, em in zip(centres, ems, strict=True)]
        stops = _pushed_apart(wished, [em * unit for em in ems], low, high + _RUBY_GAP * unit)
        return Text(stops[0], y, " ".join(ruby), size, self.ruby_colour, False, 0.0, squeeze, stops, word, "pinyin")


def _pushed_apart(wished: list[float], widths: list[float], low: float, high: float) -> list[float]:
    """Where each syllable starts. Runs of touching ones move together, to where their characters are on average."""
    runs: list[list[float]] = []  # the sum of the starts that its members wish for, their count, its width
    for start, own_width in zip(wished, widths, strict=True):
        run = [start, 1, own_width]
        while runs and runs[-1][0] / runs[-1][1] + runs[-1][2] > run[0] / run[1]:
            wishes, count, width = runs.pop()
            run = [wishes + run[0] - run[1] * width, count + run[1], width + run[2]]
        runs.append(run)
    stops: list[float] = []
    remaining = sum(widths)
    for wishes, count, _ in runs:
        x = min(max(wishes / count, low), high - remaining)
        for width in widths[len(stops) : len(stops) + int(count)]:
            stops.append(x)
            x += width
            remaining -= width
        low = x
    return stops

"""Fit one word, its reading and its category into a row. Long words shrink, then wrap."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from yiyu_decks.deck.model import Word
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.memo import Memo
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.shapes import ASCENT, DESCENT, GREY, INK, SMALLEST_TYPE, Text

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


class RowSetter:
    def __init__(self, design: Design) -> None:
        self.design, self.typeface = design, design.typeface
        large = design.is_large_print
        self.largest = (25 if large else 19.5) * design.scale
        self.wraps_below = max(11.5 * design.scale, 8.5)
        self.ruby_size = design.size(7.5 if large else 6.6)
        self.ruby_colour = INK if large else GREY
        self._hint_size = design.size(8.5 if large else 7.2)
        self._hints: Memo[str, Hint] = Memo(self._hint)

    def _hint(self, category: str) -> Hint:
        ems, room = self.typeface.width(category), 31 * self.design.scale
        if ems * self._hint_size <= room:
            return Hint([category], self._hint_size, ems * self._hint_size)
        if ems * SMALLEST_TYPE <= room:
            return Hint([category], room / ems, room)
        size = self.design.size(SMALLEST_TYPE)
        width = room if category.isascii() else min(room, math.ceil(ems / 2) * size)
        while len(lines := self.design.wrapped(category, size, width + 0.01)) > 3:
            width += size / 2
        return Hint(lines, size, max(map(self.typeface.width, lines)) * size)

    def set(self, word: Word, area: Area, hint_colour: str) -> list[Text]:
        left, top, right, bottom = area
        text, hint = word.word, self._hints[word.category]
        ruby = tuple(map(self.design.ruby, word.pinyin)) if self.design.ruby else word.pinyin
        height, has_ruby = bottom - top, any(ruby)
        if (crowding := len(hint.lines) * _HINT_LINE * hint.size / height) > 1:
            hint = Hint(hint.lines, hint.size / crowding, hint.width / crowding)
        room = right - left - hint.width - 0.6 * hint.size
        tracking = _TRACKING if all(ruby) else 0.0

        ruby_size = min(self.ruby_size, height * 0.3) if has_ruby else 0.0
        breaks = [0, len(text)]
        size = min(
            self.largest,
            height - ruby_size * _RUBY_LINE,
            room / (self.typeface.width(text) + tracking * (len(text) - 1)),
        )
        if len(text) > 4 and (
            size < self.wraps_below or self._ruby_ems(ruby) * SMALLEST_TYPE * _MOST_SQUEEZE > right - left
        ):
            cut = self._best_cut(text)
            small_ruby = min(self.design.size(SMALLEST_TYPE), height * 0.19) if has_ruby else 0.0
            widest = max(self.typeface.width(part) + tracking * (len(part) - 1) for part in (text[:cut], text[cut:]))
            wrapped = min(self.largest, (height - _LEADING) / 2 - small_ruby * _RUBY_LINE, room / widest)
            if wrapped > 0.85 * size:
                breaks, size, ruby_size = [0, cut, len(text)], wrapped, small_ruby
        size = math.floor(size * 10) / 10

        pitch = size + ruby_size * _RUBY_LINE
        block = pitch if len(breaks) == 2 else 2 * pitch + _LEADING
        y = top + (height - block) / 2
        last_middle = y + block - size / 2
        hint_height = hint.size * _HINT_LINE * len(hint.lines)
        hint_top = max(top, min(last_middle - hint_height / 2, bottom - hint_height))
        texts = []
        for index in range(len(breaks) - 1):
            start, end = breaks[index], breaks[index + 1]
            line = text[start:end]
            if has_ruby and any(ruby[start:end]):
                is_clear = y + ruby_size * _RUBY_LINE <= hint_top + 0.5
                span = (left - 0.3 * ruby_size, right if is_clear else left + room)
                centres = self._centres(line, left, size, tracking)
                texts.append(self._ruby(word, ruby[start:end], centres, span, y + ruby_size * 0.9, ruby_size))
            y += pitch
            texts.append(Text(left, y - DESCENT * size, line.rstrip(), size, INK, True, tracking * size, 1.0, (), word))
            y += _LEADING
        for index, line in enumerate(hint.lines):
            x = right - self.typeface.widths[line] * hint.size
            baseline = hint_top + (index * _HINT_LINE + ASCENT + 0.06) * hint.size
            texts.append(Text(x, baseline, line, hint.size, hint_colour, True, 0.0, 1.0, (), word, "category"))
        return texts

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

    def _centres(self, line: str, x: float, size: float, tracking: float) -> list[float]:
        centres = []
        for advance in map(self.typeface.advances.__getitem__, line):
            centres.append(x + advance * size / 2)
            x += (advance + tracking) * size
        return centres

    def _ruby(
        self, word: Word, ruby: Sequence[str], centres: list[float], span: tuple[float, float], y: float, size: float
    ) -> Text:
        """Each syllable over its character; crowded ones push each other aside, and condense as a last resort."""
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
        # Runs of touching syllables move together, to where their characters are on average.
        runs: list[list[float]] = []  # the sum of the starts that its members wish for, their count, its width
        for centre, em in zip(centres, ems, strict=True):
            run = [centre - (em - _RUBY_GAP) * unit / 2, 1, em * unit]
            while runs and runs[-1][0] / runs[-1][1] + runs[-1][2] > run[0] / run[1]:
                wishes, count, width = runs.pop()
                run = [wishes + run[0] - run[1] * width, count + run[1], width + run[2]]
            runs.append(run)
        stops: list[float] = []
        remaining = total * unit
        for wishes, count, _ in runs:
            x = min(max(wishes / count, low), high - remaining)
            for em in ems[len(stops) : len(stops) + int(count)]:
                stops.append(x)
                x += em * unit
                remaining -= em * unit
            low = x
        return Text(stops[0], y, " ".join(ruby), size, self.ruby_colour, False, 0.0, squeeze, stops, word, "pinyin")

"""The lines under a word: its forbidden characters, its homophones and the limit on a clue's length."""

from yiyu_decks.core.characters import own_units
from yiyu_decks.core.model import Word
from yiyu_decks.printing.cards.word_row import Area
from yiyu_decks.printing.design import BRAND, Design
from yiyu_decks.printing.shapes import INK, Slot, Text, text_at
from yiyu_decks.support.memo import Memo


class NoteSetter:
    def __init__(self, design: Design, word_area: Area, baselines: list[float], size: float) -> None:
        self.design, self.size = design, size
        left, self._right = word_area.left, word_area.right
        self._start, self._last_baseline = left + 2.5 * size, baselines[-1]
        self._forbidden_title = text_at(left, baselines[0], "禁字", size, BRAND, True)
        self._forbidden = [Slot(self._start, y, size, INK, field="forbidden") for y in baselines]
        self._homophones_title = text_at(left, baselines[-1], design.label("谐音"), size, BRAND, True)
        self._homophones = Slot(self._start, baselines[-1], size, design.theme.ruby_colour)
        self._limits = Memo(self._limit)

    def set(self, word: Word) -> list[Text]:
        limit, rooms = self._limits[word.max_clue_length]
        lines, _ = self._forbidden_lines(word, rooms)
        texts = [self._forbidden_title]
        for slot, line in zip(self._forbidden, lines, strict=False):
            texts.append(Text(slot, line, word))
        if len(lines) < len(rooms) and (shown := word.homophones[: int((rooms[-1] / self.size - 1) / 1.23)]):
            texts += self._homophones_title, Text(self._homophones, " ".join(shown) + " …")
        texts.append(limit)
        return texts

    def has_room_for(self, word: Word) -> bool:
        """For everything that is forbidden."""
        _, rooms = self._limits[word.max_clue_length]
        return self._forbidden_lines(word, rooms)[1]

    def _limit(self, length: int) -> tuple[Text, list[float]]:
        """The limit, which ends the last line; and the room that each line has left."""
        text = f"限{length}字"
        x = self._right - self.design.typeface.width(text) * self.size
        rooms = [self._right - self._start] * (len(self._forbidden) - 1) + [x - self._start - self.size / 2]
        return text_at(x, self._last_baseline, text, self.size, INK, True), rooms

    def _forbidden_lines(self, word: Word, rooms: list[float]) -> tuple[list[str], bool]:
        width, size = self.design.typeface.width, self.size
        if width(spaced := " ".join(word.forbidden)) * size <= rooms[0]:
            return [spaced], True
        own = own_units(word.word)
        extra = [item for item in word.forbidden if item not in own]
        packed = ["".join(unit + " " * unit.isascii() for unit in own).strip(), *extra]
        # The word's own characters stand just above, so they are the first to be abbreviated.
        for items in (packed, [self.design.label("本词各字"), *extra]):
            lines = [""]
            for item in items:
                if (
                    lines[-1]
                    and width(f"{lines[-1]} {item}") * size > rooms[len(lines) - 1]
                    and len(lines) < len(rooms)
                ):
                    lines.append("")
                lines[-1] = f"{lines[-1]} {item}".strip()
            if all(width(line) * size <= room for line, room in zip(lines, rooms, strict=False)):
                return lines, True
        return [self.design.clipped(line, size, room) for line, room in zip(lines, rooms, strict=False)], not extra

"""Draw shapes into a PDF. The operators are written here rather than by reportlab's canvas, for speed."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import cast

from yiyu_decks.printing.fonts import Typeface
from yiyu_decks.printing.pdf.document import Content, Document, Name, PressBoxes
from yiyu_decks.printing.pdf.embedding import EmbeddedFont
from yiyu_decks.printing.shapes import (
    INK,
    WHITE,
    Art,
    Group,
    Item,
    Picture,
    Shape,
    Slot,
    Text,
    channels,
    to_cmyk,
    within_ink_limit,
)
from yiyu_decks.support.memo import Memo

# The font has one weight; an outline of this share of the size makes a good bold.
BOLD_STROKE = 0.022
# On a press, type below this size prints in black alone, since plates never register exactly.
SMALL_TEXT = 12.0
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


@lru_cache(maxsize=2048)
def _path(data: str) -> str:
    return " ".join(f"{numbers} {_OPERATORS[verb]}" for verb, numbers in re.findall("([MLCZ])([^MLCZ]*)", data))


@lru_cache(maxsize=256)
def _group_opening(x: float, y: float, scale: float, turn: float) -> str:
    cosine, sine = (scale * part(math.radians(turn)) for part in (math.cos, math.sin))
    matrix = " ".join(f"{round(part, 5) + 0:g}" for part in (cosine, sine, -sine, cosine))
    return f"q {matrix} {x:.3f} {y:.3f} cm"


class Pdf:
    def __init__(self, typeface: Typeface, title: str, *, cmyk: bool = False, outlines: bool = False) -> None:
        self.typeface, self.cmyk, self.outlines = typeface, cmyk, outlines
        self.document = Document(title, is_dated=cmyk)
        self._fonts = {font: EmbeddedFont(font, f"Y{index}") for index, font in enumerate(typeface.fonts)}
        self._only = self._fonts[typeface.fonts[0]] if len(self._fonts) == 1 else None
        self._colours = Memo(self._colour_operators)
        self._openings = Memo(self._text_opening)
        self._fixed_texts: dict[Slot, str] = {}
        self._moves: Memo[float, str] = Memo("{:.2f} 0 Td".format)
        self._syllables: Memo[float, Memo[str, str]] = Memo(lambda size: Memo(lambda text: self._show(text, size)))
        self._glyphs = Memo(self._glyph_art)
        self._forms: dict[Art, str] = {}

    def page(self, width: float, height: float, items: Sequence[Item], boxes: PressBoxes | None = None) -> None:
        content = Content()
        content.operators.append(f"1 0 0 -1 0 {height:.4f} cm 1 J 1 j")
        self._draw(content, items)
        self.document.add_page(width, height, content, boxes)

    def ask_for_actual_size(self, duplex: str = "Simplex") -> None:
        self.document.set_viewer_preferences({"PrintScaling": Name("None"), "Duplex": Name(duplex)})

    def finish(self) -> bytes:
        defined = 0
        while defined < len(self._forms):  # a form may use further forms
            for art, name in list(self._forms.items())[defined:]:
                content = Content()
                self._draw(content, art.items)
                self.document.add_form(name, content)
                defined += 1
        for font in self._fonts.values():
            font.add_to(self.document)
        return self.document.finish()

    def _draw(self, content: Content, items: Sequence[Item]) -> None:
        for kind, run in groupby(items, type):
            if kind is Text and not self.outlines:
                self._texts(content.operators, cast("Iterable[Text]", run))
            else:
                for item in run:
                    self._item(content, item)

    def _item(self, content: Content, item: Item) -> None:
        if isinstance(item, Art):
            content.use(self._forms.setdefault(item, f"A{len(self._forms)}"))
        elif isinstance(item, Group):
            self._group(content, item)
        elif isinstance(item, Shape):
            content.operators.append(self._shape(item))
        elif isinstance(item, Text):
            self._outlined(content, item)
        else:
            self._picture(content, item)

    def _group(self, content: Content, group: Group) -> None:
        content.operators.append(_group_opening(group.x, group.y, group.scale, group.turn))
        if group.clip:
            content.operators.append(f"{_path(group.clip)} W n")
        self._draw(content, group.items)
        content.operators.append("Q")

    def _colour_operators(self, colour: str) -> str:
        numbers = " ".join(
            f"{round(part, 3):g}" for part in (within_ink_limit(to_cmyk(colour)) if self.cmyk else channels(colour))
        )
        return f"{numbers} {'k' if self.cmyk else 'rg'}"

    def _shape(self, shape: Shape) -> str:
        if shape.fill == "":  # a glyph, which takes the colour of its text
            return f"{_path(shape.path)} {'B' if shape.width else 'f'}"
        fill = self._colours[shape.fill] if shape.fill else ""
        if not shape.stroke:
            return f"{fill} {_path(shape.path)} f"
        stroke = f"{self._colours[shape.stroke].upper()} {shape.width:.2f} w"
        painted = f"{fill} {stroke} {_path(shape.path)} {'B' if fill else 'S'}"
        return f"[3 3] 0 d {painted} [] 0 d" if shape.dashed else painted

    def _text_colour(self, slot: Slot) -> str:
        # Bans shrink to fit, and must not be black on one card and red on the next.
        is_small = slot.size < SMALL_TEXT or slot.field == "forbidden"
        fill = self._colours[INK if self.cmyk and is_small and slot.colour != WHITE else slot.colour]
        return f"{fill} {fill.upper()}" if slot.bold else fill

    def _text_opening(self, slot: Slot) -> str:
        weight = f"{slot.size * BOLD_STROKE:.3f} w 2 Tr" if slot.bold else "0 Tr"
        font = f"/{self._only.resource} {slot.size:.2f} Tf " if self._only else ""
        spacing = f"{slot.tracking:.2f} Tc {100 * slot.squeeze:.1f} Tz"
        return f"{font}{self._text_colour(slot)} {weight} {spacing} 1 0 0 -1 {slot.x:.2f} {slot.y:.2f} Tm "

    def _texts(self, operators: list[str], texts: Iterable[Text]) -> None:
        """Most of a large build is spent in this loop."""
        openings, only, moves, fixed = self._openings, self._only, self._moves, self._fixed_texts
        operators.append("BT")
        for text in texts:
            slot = text.slot
            if slot.is_fixed:
                if slot not in fixed:
                    fixed[slot] = self._text_opening(slot) + self._show(text.text, slot.size)
                operators.append(fixed[slot])
            elif text.syllables:
                shown, at, syllables = openings[slot], slot.x, self._syllables[slot.size]
                for syllable, x in text.syllables:
                    shown += f"{moves[x - at]}{syllables[syllable]} "
                    at = x
                operators.append(shown)
            elif only:
                operators.append(f"{openings[slot]}<{text.text.translate(only.hex)}>Tj")
            else:
                operators.append(openings[slot] + self._show(text.text, slot.size))
        operators.append("ET")

    def _show(self, text: str, size: float) -> str:
        if self._only:
            return f"<{text.translate(self._only.hex)}>Tj"
        runs = ((self._fonts[font], run) for font, run in self.typeface.runs(text))
        return " ".join(f"/{font.resource} {size:.2f} Tf <{run.translate(font.hex)}>Tj" for font, run in runs)

    def _glyph_art(self, glyph: tuple[str, bool]) -> Art:
        character, bold = glyph
        return Art([Shape(self.typeface.font_for[character].outline(character), "", width=bold)])

    def _outlined(self, content: Content, text: Text) -> None:
        slot, emit = text.slot, content.operators.append
        scale = slot.size / 1000
        emit(f"{self._text_colour(slot)} {1000 * BOLD_STROKE:g} w")
        for piece, x in text.pieces():
            for character in piece:
                if not character.isspace():
                    emit(f"q {scale * slot.squeeze:.5f} 0 0 {scale:.5f} {x:.2f} {slot.y:.2f} cm")
                    self._item(content, self._glyphs[character, slot.bold])
                    emit("Q")
                x += (self.typeface.advances[character] * slot.size + slot.tracking) * slot.squeeze

    def _picture(self, content: Content, picture: Picture) -> None:
        from yiyu_decks.printing.pdf.pictures import drawable

        content.operators.append(f"q 1 0 0 -1 {picture.x:.3f} {picture.y + picture.height:.3f} cm")
        self.document.draw_picture(content, drawable(picture.file, self.cmyk), picture.width, picture.height)
        content.operators.append("Q")

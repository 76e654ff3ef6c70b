"""Draw shapes into a PDF. reportlab keeps the document; the operators are written here, for speed."""

import io
import math
import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from types import SimpleNamespace

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from yiyu_decks import __version__
from yiyu_decks.printing.fonts import Typeface
from yiyu_decks.printing.pdf.embedding import EmbeddedFont
from yiyu_decks.printing.shapes import (
    INK,
    WHITE,
    Art,
    Group,
    Item,
    Picture,
    Shape,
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
_FAR = 20_000
Style = tuple[float, str, bool, float, float]
"""A text's size, colour, weight, tracking and squeeze."""

rl_config.useA85 = 0
# Without a first font of its own, a canvas refers to an unembedded Helvetica.
_NO_FONT = SimpleNamespace(fontName="none", face=SimpleNamespace(name="none"), _dynamicFont=1, _multiByte=1)
pdfmetrics._fonts[_NO_FONT.fontName] = _NO_FONT


@lru_cache(maxsize=2048)
def _path(data: str) -> str:
    return " ".join(f"{numbers} {_OPERATORS[verb]}" for verb, numbers in re.findall("([MLCZ])([^MLCZ]*)", data))


class Pdf:
    def __init__(self, typeface: Typeface, title: str, *, cmyk: bool = False, outlines: bool = False) -> None:
        self.typeface, self.cmyk, self.outlines = typeface, cmyk, outlines
        self._stream = io.BytesIO()
        # A press file carries real dates; any other is the same bytes every time.
        self.canvas = Canvas(
            self._stream, invariant=not cmyk, initialFontName=_NO_FONT.fontName, pageCompression=1, pdfVersion=(1, 3)
        )
        self.canvas.setTitle(title)
        self.canvas.setCreator(f"yiyu-decks {__version__}")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self._fonts = {font: EmbeddedFont(font, f"Y{index}") for index, font in enumerate(typeface.fonts)}
        self._only = self._fonts[typeface.fonts[0]] if len(self._fonts) == 1 else None
        self._colours: Memo[str, str] = Memo(self._colour_operators)
        self._openings: Memo[tuple[float, float, Style], str] = Memo(lambda spot: self._text_opening(*spot))
        self._syllables: Memo[tuple[str, float], str] = Memo(lambda syllable: self._show(*syllable))
        self._glyphs: Memo[tuple[str, bool], Art] = Memo(self._glyph_art)
        self._forms: dict[Art, str] = {}
        self._operators: list[str] = []

    def page(self, width: float, height: float, items: Sequence[Item]) -> None:
        self.canvas.setPageSize((width, height))
        self._operators.append(f"1 0 0 -1 0 {height:.4f} cm 1 J 1 j")
        self._draw(items)
        self._flush()
        self.canvas.showPage()
        # Packed at once, and lightly: reportlab would keep every page as text until the end, then pack it slowly.
        page = self.canvas._doc.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode(), 3)
        self.canvas._doc.updateSignature(packed)  # the file's ID comes from what it shows
        page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed), None

    def ask_for_actual_size(self, duplex: str = "Simplex") -> None:
        self.canvas.setViewerPreference("PrintScaling", "None")
        preferences = self.canvas._doc.Catalog.ViewerPreferences
        preferences.dict["Duplex"] = f"/{duplex}"

    def finish(self) -> bytes:
        defined = 0
        while defined < len(self._forms):  # a form may use further forms
            for art, name in list(self._forms.items())[defined:]:
                self.canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
                self._draw(art.items)
                self._flush()
                self.canvas.endForm()
                defined += 1
        for font in self._fonts.values():
            font.add_to(self.canvas._doc)
        self.canvas._doc.SaveToFile(self._stream, self.canvas)
        return self._stream.getvalue()

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    def _draw(self, items: Sequence[Item]) -> None:
        emit, in_text = self._operators.append, False
        for item in items:
            if type(item) is Text and not self.outlines:
                if not in_text:
                    emit("BT")
                    in_text = True
                emit(self._text(item))
                continue
            if in_text:
                emit("ET")
                in_text = False
            if isinstance(item, Text):
                self._outlined(item)
            elif isinstance(item, Shape):
                emit(self._shape(item))
            elif isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Art):
                self._flush()
                self.canvas.doForm(self._forms.setdefault(item, f"A{len(self._forms)}"))
            else:
                self._picture(item)
        if in_text:
            emit("ET")

    def _group(self, group: Group) -> None:
        cosine, sine = (group.scale * part(math.radians(group.turn)) for part in (math.cos, math.sin))
        matrix = " ".join(f"{round(part, 5) + 0:g}" for part in (cosine, sine, -sine, cosine))
        self._operators.append(f"q {matrix} {group.x:.3f} {group.y:.3f} cm")
        if group.clip:
            self._operators.append(f"{_path(group.clip)} W n")
        self._draw(group.items)
        self._operators.append("Q")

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

    def _text_colour(self, colour: str, size: float, bold: bool) -> str:
        fill = self._colours[INK if self.cmyk and size < SMALL_TEXT and colour != WHITE else colour]
        return f"{fill} {fill.upper()}" if bold else fill

    def _text_opening(self, x: float, y: float, style: Style) -> str:
        size, colour, bold, tracking, squeeze = style
        weight = f"{size * BOLD_STROKE:.3f} w 2 Tr" if bold else "0 Tr"
        font = f"/{self._only.resource} {size:.2f} Tf " if self._only else ""
        spacing = f"{tracking:.2f} Tc {100 * squeeze:.1f} Tz"
        return f"{font}{self._text_colour(colour, size, bold)} {weight} {spacing} 1 0 0 -1 {x:.2f} {y:.2f} Tm "

    def _text(self, text: Text) -> str:
        x, y, shown, size = text[:4]
        if not text.stops:
            return self._openings[x, y, text[3:8]] + self._show(shown, size)
        operators, at = self._openings[0.0, y, text[3:8]], 0.0
        for piece, stop in zip(shown.split(" "), text.stops, strict=True):
            operators += f"{stop - at:.2f} 0 Td{self._syllables[piece, size]} "
            at = stop
        return operators

    def _show(self, text: str, size: float) -> str:
        if self._only:
            return f"<{text.translate(self._only.hex)}>Tj"
        runs = ((self._fonts[font], run) for font, run in self.typeface.runs(text))
        return " ".join(f"/{font.resource} {size:.2f} Tf <{run.translate(font.hex)}>Tj" for font, run in runs)

    def _glyph_art(self, glyph: tuple[str, bool]) -> Art:
        character, bold = glyph
        return Art([Shape(self.typeface.font_for[character].outline(character), "", width=bold)])

    def _outlined(self, text: Text) -> None:
        pieces = zip(text.text.split(" "), text.stops, strict=True) if text.stops else [(text.text, text.x)]
        scale = text.size / 1000
        self._operators.append(f"{self._text_colour(text.colour, text.size, text.bold)} {1000 * BOLD_STROKE:g} w")
        for piece, x in pieces:
            for character in piece:
                if not character.isspace():
                    self._operators.append(f"q {scale * text.squeeze:.5f} 0 0 {scale:.5f} {x:.2f} {text.y:.2f} cm")
                    self._draw([self._glyphs[character, text.bold]])
                    self._operators.append("Q")
                x += (self.typeface.advances[character] * text.size + text.tracking) * text.squeeze

    def _picture(self, picture: Picture) -> None:
        from yiyu_decks.printing.pdf.pictures import drawable

        self._operators.append(f"q 1 0 0 -1 {picture.x:.3f} {picture.y + picture.height:.3f} cm")
        self._flush()
        self.canvas.drawImage(drawable(picture.file, self.cmyk), 0, 0, picture.width, picture.height, mask="auto")
        self._operators.append("Q")

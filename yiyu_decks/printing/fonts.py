"""Fonts: which one has a character, how wide it is, and its outline."""

import io
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

import uharfbuzz as hb

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.core.resources import installed_folder
from yiyu_decks.support.files import read_bytes
from yiyu_decks.support.memo import Memo

_NOTO_SIMPLIFIED, _NOTO_TRADITIONAL = 2, 3
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx", "kern", "COLR", "CPAL", "SVG ", "STAT")


class Font:
    def __init__(self, blob: hb.Blob, index: int) -> None:
        self.face = hb.Face(blob, index)
        self._font = hb.Font(self.face)
        self.units: int = self.face.upem
        self.is_cff = "CFF " in self.face.table_tags
        self._codes: list[int] | None = None
        self._keeps_codes = False
        self.glyph: Memo[str, int] = Memo(lambda character: self._font.get_nominal_glyph(ord(character)) or 0)

    @property
    def name(self) -> str:
        return "".join(c for c in self.face.get_name(6) or "" if c.isascii() and (c.isalnum() or c == "-")) or "Font"

    def advance(self, character: str) -> float:
        return float(self._font.get_glyph_h_advance(self.glyph[character]) / self.units)

    def reach(self, character: str) -> tuple[float, float]:
        """How far the glyph's ink goes above and below the baseline, at size 1."""
        ink = self._font.get_glyph_extents(self.glyph[character])
        return (ink.y_bearing / self.units, -(ink.y_bearing + ink.height) / self.units) if ink else (0.0, 0.0)

    def code(self, character: str) -> int:
        """What a PDF calls the glyph: its CID in a CID-keyed font, and otherwise its number."""
        return self._codes[self.glyph[character]] if self._codes else self.glyph[character]

    def outline(self, character: str) -> str:
        """SVG path data at size 1000, with y running down."""
        from fontTools.pens.recordingPen import RecordingPen

        pen, scale = RecordingPen(), 1000 / self.units
        self._font.draw_glyph_with_pen(self.glyph[character], pen)
        path, last = [], (0.0, 0.0)
        for verb, points in pen.value:
            if verb == "qCurveTo":
                (cx, cy), end = points
                points = [*((x + (cx - x) * 2 / 3, y + (cy - y) * 2 / 3) for x, y in (last, end)), end]
            letter = {"moveTo": "M", "lineTo": "L", "closePath": "Z"}.get(verb, "C")
            path.append(letter + " ".join(f"{round(x * scale)} {round(-y * scale)}" for x, y in points))
            last = points[-1] if points else last
        return "".join(path)

    def subset(self, characters: Iterable[str]) -> bytes:
        """A font program with only these glyphs, in which `code` still finds each."""
        wanted = hb.SubsetInput()
        for character in characters:
            wanted.glyph_set.add(self.glyph[character])
        flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.flags = flags if self._keeps_codes else flags | hb.SubsetFlags.RETAIN_GIDS
        for tag in _UNUSED_TABLES:
            wanted.drop_table_tag_set.add(int.from_bytes(tag.encode(), "big"))
        smaller = hb.subset(self.face, wanted)
        return bytes(smaller.reference_table("CFF ").data if self.is_cff else smaller.blob.data)

    @classmethod
    def noto(cls, traditional: bool) -> "Font":
        path = installed_folder("noto_cjk_sans_otc") / "NotoSansCJK-Regular.ttc"
        # HarfBuzz maps the file, which is quicker, but on Windows only by an ASCII path.
        blob = hb.Blob.from_file_path(str(path)) if str(path).isascii() else hb.Blob(path.read_bytes())
        font = cls(blob, _NOTO_TRADITIONAL if traditional else _NOTO_SIMPLIFIED)
        font._keeps_codes = True  # it is CID-keyed, and each CID is the glyph's number
        return font

    @classmethod
    def from_file(cls, path: Path, index: int) -> "Font":
        from fontTools.ttLib import TTFont

        data = read_bytes(path)
        try:
            font, parsed = cls(hb.Blob(data), index), TTFont(io.BytesIO(data), fontNumber=index, lazy=True)
            if font.is_cff and hasattr(top := parsed["CFF "].cff.topDictIndex[0], "ROS"):
                font._codes = [0, *(int(name.removeprefix("cid")) for name in top.charset[1:])]
                font._keeps_codes = True
            is_usable = (font.is_cff or "glyf" in font.face.table_tags) and font.subset("A")
        except Exception:  # fontTools meets damage with whatever exception comes
            is_usable = False
        if not is_usable:
            raise refuse("font-unusable", Place(str(path)), index=index)
        return font


class Typeface:
    """The designer's font, if any, falling back to ours character by character."""

    def __init__(self, fonts: list[Font]) -> None:
        self.fonts = fonts
        self.font_for: Memo[str, Font] = Memo(self._first_font_with)
        self.advances: Memo[str, float] = Memo(lambda character: self.font_for[character].advance(character))
        self.widths: Memo[str, float] = Memo(self.width)
        """For short texts that recur, such as syllables and categories."""

    def _first_font_with(self, character: str) -> Font:
        for font in self.fonts:
            if font.glyph[character]:
                return font
        return self.fonts[-1]

    def width(self, text: str) -> float:
        """At size 1."""
        return sum(map(self.advances.__getitem__, text))

    def lacks(self, character: str) -> bool:
        return not self.font_for[character].glyph[character]

    def runs(self, text: str) -> list[tuple[Font, str]]:
        return [(font, "".join(run)) for font, run in groupby(text, self.font_for.__getitem__)]


@cache
def _noto(traditional: bool) -> Font:
    return Font.noto(traditional)


def load_typeface(traditional: bool, own_font: Path | None = None, index: int = 0) -> Typeface:
    return Typeface([*([Font.from_file(own_font, index)] if own_font else []), _noto(traditional)])

"""Embed a font's used glyphs in a PDF as one CID font.

reportlab's own embedding refuses CFF outlines and mislabels characters beyond U+FFFF, such as 𠮷.
"""

import zlib

from yiyu_decks.printing.fonts import Font
from yiyu_decks.printing.pdf.document import Document, Indirect, Name, Stream, Value
from yiyu_decks.support.memo import Memo

_CMAP_BLOCK = 100


class EmbeddedFont:
    def __init__(self, font: Font, resource: str) -> None:
        self.font, self.resource = font, resource
        self.hex: Memo[int, str] = Memo(lambda point: f"{font.glyph[chr(point)]:04x}")
        """A table for `str.translate`, which also records the characters used."""

    def add_to(self, document: Document) -> None:
        font = self.font
        characters = {font.glyph[chr(point)]: chr(point) for point in reversed(self.hex)}
        if not characters:
            return
        codes = sorted(characters)
        checksum = zlib.crc32(repr(codes).encode())
        name = Name("".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6)) + "+" + font.name)
        program = font.subset(characters.values())
        kind: dict[str, Value] = {"Subtype": Name("CIDFontType0C")} if font.is_cff else {"Length1": len(program)}
        descriptor: dict[str, Value] = {
            "Type": Name("FontDescriptor"),
            "FontName": name,
            "Flags": 4,
            "FontBBox": [-200, -300, 1200, 1100],
            "ItalicAngle": 0,
            "Ascent": 880,
            "Descent": -120,
            "CapHeight": 730,
            "StemV": 80,
            "FontFile3" if font.is_cff else "FontFile2": Stream(program, kind),
        }
        unusual_widths: list[Value] = []
        for code in codes:
            if (width := round(1000 * font.advance(characters[code]))) != 1000:
                unusual_widths += [code, [width]]
        descendant: dict[str, Value] = {
            "Type": Name("Font"),
            "Subtype": Name("CIDFontType0" if font.is_cff else "CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "Adobe", "Ordering": "Identity", "Supplement": 0},
            "FontDescriptor": Indirect(descriptor),
            "DW": 1000,
            "W": unusual_widths,
            **({} if font.is_cff else {"CIDToGIDMap": Name("Identity")}),
        }
        composite: dict[str, Value] = {
            "Type": Name("Font"),
            "Subtype": Name("Type0"),
            "BaseFont": name,
            "Encoding": Name("Identity-H"),
            "DescendantFonts": [Indirect(descendant)],
            "ToUnicode": Stream(_to_unicode(characters), {}),
        }
        document.add_font(self.resource, Indirect(composite))


def _to_unicode(characters: dict[int, str]) -> bytes:
    pairs = [f"<{code:04x}> <{characters[code].encode('utf-16-be').hex()}>" for code in sorted(characters)]
    blocks = (pairs[start : start + _CMAP_BLOCK] for start in range(0, len(pairs), _CMAP_BLOCK))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()

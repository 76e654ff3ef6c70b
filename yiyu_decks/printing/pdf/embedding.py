"""Embed a font's used glyphs in a PDF as one CID font.

reportlab's own embedding refuses CFF outlines and mislabels characters beyond U+FFFF, such as 𠮷.
"""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

from yiyu_decks.printing.fonts import Font
from yiyu_decks.support.memo import Memo

_CMAP_BLOCK = 100


class EmbeddedFont:
    def __init__(self, font: Font, resource: str) -> None:
        self.font, self.resource = font, resource
        self.hex: Memo[int, str] = Memo(lambda point: f"{font.code(chr(point)):04x}")
        """A table for `str.translate`, which also records the characters used."""

    def add_to(self, document: Any) -> None:
        font = self.font
        characters = {font.code(chr(point)): chr(point) for point in reversed(self.hex)}
        if not characters:
            return
        codes = sorted(characters)
        checksum = zlib.crc32(repr(codes).encode())
        name = PDFName("".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6)) + "+" + font.name)
        program = font.subset(characters.values())
        kind = {"Subtype": PDFName("CIDFontType0C")} if font.is_cff else {"Length1": len(program)}
        descriptor = {
            "Type": PDFName("FontDescriptor"),
            "FontName": name,
            "Flags": 4,
            "FontBBox": PDFArray([-200, -300, 1200, 1100]),
            "ItalicAngle": 0,
            "Ascent": 880,
            "Descent": -120,
            "CapHeight": 730,
            "StemV": 80,
            "FontFile3" if font.is_cff else "FontFile2": document.Reference(_stream(program, kind)),
        }
        widths = ((code, round(1000 * font.advance(characters[code]))) for code in codes)
        descendant = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("CIDFontType0" if font.is_cff else "CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary(
                {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
            ),
            "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
            "DW": 1000,
            "W": PDFArray([part for code, width in widths if width != 1000 for part in (code, PDFArray([width]))]),
            **({} if font.is_cff else {"CIDToGIDMap": PDFName("Identity")}),
        }
        composite = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(descendant))]),
            "ToUnicode": document.Reference(_stream(_to_unicode(characters), {})),
        }
        document.idToObject["BasicFonts"].dict[self.resource] = document.Reference(PDFDictionary(composite))


def _stream(data: bytes, entries: dict[str, Any]) -> Any:
    return PDFStream(PDFDictionary(entries), data, filters=[PDFZCompress])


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

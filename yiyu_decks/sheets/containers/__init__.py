"""Choose a file's container by its content, since extensions lie, and open it as tables."""

import re
import sys
from pathlib import Path

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.containers.delimited import text_sheet
from yiyu_decks.sheets.containers.encoding import decode
from yiyu_decks.sheets.entries import STDIN, Frame, ReadOptions, WordFile
from yiyu_decks.sheets.sheet import Sheet
from yiyu_decks.support.files import read_bytes

# Lists that a chat assistant wrote come fenced, commented or in single quotes.
_JSON = re.compile(r"""(?:(?:```|//|#)[^\r\n]*\s+){0,20}+(?:\[\s*["'\[{\]]|\{\s*["']|\[\s*\d+\s*,)""")
_OTHER_FORMATS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")


def open_sheets(source: Path | Frame, options: ReadOptions, result: WordFile) -> list[Sheet]:
    """Also records the container and the encoding in `result`."""
    if isinstance(source, Frame):
        from yiyu_decks.sheets.containers.frame import frame_sheet

        result.container = "dataframe"
        return [frame_sheet(source)]
    return _open_bytes(_load(source), options, result)


def _load(path: Path) -> bytes:
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if str(path) == STDIN else read_bytes(path, limits.FILE_BYTES)
    if len(data) > limits.FILE_BYTES:
        raise refuse("limit-file-size", Place(str(path)), limit=limits.FILE_BYTES // limits.MEGABYTE)
    if not data:
        raise refuse("file-empty", Place(str(path)))
    return data


def _open_bytes(data: bytes, options: ReadOptions, result: WordFile) -> list[Sheet]:
    file = result.file
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _open_archive(data, result)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        from yiyu_decks.sheets.containers.xls import xls_sheets

        result.container = "xls"
        return xls_sheets(data, file)
    if data.startswith(_OTHER_FORMATS):
        raise refuse("file-not-words", Place(file))
    text, result.encoding = decode(data, file, options.encoding, result.findings)
    opening = text[:4000].lstrip("\ufeff \t\r\n")
    if _JSON.match(opening):
        from yiyu_decks.sheets.containers.json_list import json_sheets

        result.container = "json"
        return json_sheets(text, file)
    if opening.startswith("<") and re.search(r"<(table|html|workbook)\b", opening, re.IGNORECASE):
        from yiyu_decks.sheets.containers.html import html_sheets

        result.container = "html"
        return html_sheets(text, file)
    if re.search(r"(?m)^[ |:]*-{2,}[ :]*\|[ |:-]*\r?$|^\|[ :]*-+[ |:-]*\r?$", text[:100_000]):
        from yiyu_decks.sheets.containers.markdown import markdown_sheets

        result.container = "markdown"
        return markdown_sheets(text, file)
    result.container = "text"
    return [text_sheet(text, file, options.shape, result.findings)]


def _open_archive(data: bytes, result: WordFile) -> list[Sheet]:
    from yiyu_decks.sheets.containers.archive import Archive

    archive = Archive(data, result.file)
    if "xl/workbook.xml" in archive:
        from yiyu_decks.sheets.containers.xlsx import xlsx_sheets

        result.container = "xlsx"
        return xlsx_sheets(archive)
    if "word/document.xml" in archive:
        from yiyu_decks.sheets.containers.docx import docx_sheets

        result.container = "docx"
        return docx_sheets(archive)
    if "content.xml" in archive:
        from yiyu_decks.sheets.containers.ods import ods_sheets

        result.container = "ods"
        return ods_sheets(archive)
    raise refuse("file-encrypted" if "encrypted-package" in archive else "file-not-words", Place(result.file))

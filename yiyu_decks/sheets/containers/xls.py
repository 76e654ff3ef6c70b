"""The old binary workbook of Excel 97-2003 and WPS."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.sheets.containers.numbers import BUILT_IN, shown
from yiyu_decks.sheets.sheet import Faulty, Row, Sheet, Span, clean


def xls_sheets(data: bytes, file: str) -> list[Sheet]:
    # A password-protected xlsx is wrapped in this same container, and so is an old Word file.
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise refuse("file-encrypted", Place(file))
    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    except Exception as error:  # xlrd meets damage with whatever exception comes
        if "encrypted" in str(error):
            raise refuse("file-encrypted", Place(file)) from None
        is_word = "WordDocument".encode("utf-16-le") in data
        raise refuse("file-not-words" if is_word else "file-damaged", Place(file)) from None
    return [
        Sheet(
            file,
            _rows(book, sheet),
            sheet.name,
            hidden=bool(sheet.visibility),
            merges=[Span(top + 1, bottom, left) for top, bottom, left, _ in sheet.merged_cells],
        )
        for sheet in book.sheets()
    ]


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    for index in range(sheet.nrows):
        filled = ((column, value) for column, value in enumerate(sheet.row_values(index)) if value != "")
        cells = {column: text for column, _ in filled if (text := _text(book, sheet.cell(index, column)))}
        if cells:
            yield Row(index + 1, cells)


def _text(book: Any, cell: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return clean(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Faulty(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    key = book.xf_list[cell.xf_index].format_key if cell.xf_index < len(book.xf_list) else 0
    own = book.format_map.get(key)
    return shown(float(cell.value), BUILT_IN.get(key) or (own and own.format_str) or "")

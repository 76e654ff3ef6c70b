"""A pandas DataFrame or Series, read as the same table would be in a spreadsheet."""

from collections.abc import Hashable, Iterable, Iterator
from datetime import date, time, timedelta
from itertools import chain
from numbers import Integral

import pandas as pd
from pandas.api.types import is_bool, is_float, is_list_like, is_scalar

from yiyu_decks.core.columns import COLUMNS
from yiyu_decks.core.findings import finding
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.sheets.containers.numbers import shown
from yiyu_decks.sheets.entries import Frame, WordFile
from yiyu_decks.sheets.sheet import DateCell, Faulty, Row, Sheet, clean
from yiyu_decks.sheets.vocabulary import header_field


def frame_sheet(frame: Frame) -> Sheet:
    headers, columns = _parts(frame)
    return Sheet(frame.name, _rows(chain([headers] if any(headers) else [], zip(*columns, strict=True))))


def drop_labels(frame: Frame, read: WordFile) -> None:
    """Labels are seldom words, though pandas does take the first line of a file with no header for them."""
    labels = [entry for entry in read.entries if entry.place.row == 1] if any(_parts(frame)[0]) else []
    for entry in labels:
        if not lexicon().weight(lexicon().fold(entry.word)):
            read.entries.remove(entry)
            read.sheets[0].words -= 1
            read.findings.append(finding("frame-label", entry.place, text=entry.word))


def _parts(frame: Frame) -> tuple[list[str], list[Iterable[object]]]:
    """Its headers and its columns."""
    data = frame.data.to_frame() if isinstance(frame.data, pd.Series) else frame.data
    levels = [data.index.get_level_values(number) for number in range(data.index.nlevels)]
    levels = [level for level in levels if _holds_content(level, data)]
    return _headers(levels, data), [*levels, *(column for _, column in data.items())]


def _holds_content(level: pd.Index, data: pd.DataFrame) -> bool:
    """As against an index that only counts the rows, or repeats a column."""
    if level.name is None:
        return any(isinstance(value, str) for value in level)
    return not any(label == level.name and level.equals(pd.Index(column)) for label, column in data.items())


def _headers(levels: list[pd.Index], data: pd.DataFrame) -> list[str]:
    headers = [_header(label) for label in (*(level.name for level in levels), *data.columns)]
    if levels and not headers[0]:
        fields = {header_field(header) for header in headers[1:]}
        if fields and fields.isdisjoint({None, "word"}):  # every column describes a word, so the index holds them
            headers[0] = COLUMNS["word"].header
    return headers


def _header(label: Hashable) -> str:
    """pandas numbers the columns that have no name. Of a label's several levels, the innermost known one counts."""
    parts = reversed(label) if isinstance(label, tuple) else [label]
    names = [name for part in parts if not isinstance(part, Integral) and (name := _text(part))]
    return next(chain(filter(header_field, names), names), "")


def _rows(records: Iterable[Iterable[object]]) -> Iterator[Row]:
    for number, values in enumerate(records, 1):
        if cells := {column: text for column, value in enumerate(values) if (text := _text(value))}:
            yield Row(number, cells)


def _text(value: object) -> str:
    if isinstance(value, str):
        return clean(str(value))
    if isinstance(value, bytes):
        return clean(value.decode(errors="replace"))
    if is_list_like(value) and isinstance(value, Iterable):
        items = list(filter(None, map(_text, sorted(value, key=str) if isinstance(value, set | frozenset) else value)))
        return next((item for item in items if isinstance(item, Faulty)), "、".join(items))
    if is_scalar(value) and pd.isna(value):
        return ""
    if isinstance(value, date | time | timedelta | pd.Period):
        return DateCell(str(value).removesuffix(" 00:00:00"))
    if is_bool(value):
        return "TRUE" if value else "FALSE"
    return shown(float(str(value)), "") if is_float(value) else clean(str(value))

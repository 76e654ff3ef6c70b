"""JSON: a list of words, records or rows; or an object of such lists, named by category."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.sheet import Heading, Remark, Row, Sheet, clean, make_rows
from yiyu_decks.sheets.vocabulary import header_field, key

# A proper string; or else one in single quotes, a fence, a comment or a comma before a closing bracket.
_LOOSE = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?)|'([^'\n]{0,200})'|(?:```|//|#).*|,(?=\s{0,200}[\]}])""")
_WRAPPERS = ("data", "list", "items", "rows", "result", "categories", "词库", "题库")


def json_sheets(text: str, file: str) -> list[Sheet]:
    text = text.lstrip("\ufeff")
    if text.count(",") > 12 * limits.ROWS or text.count("{") > limits.ROWS:
        raise limits.too_many_words(file)
    # Numbers stay text, so that 1.10 and 007 keep their digits.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    try:
        return list(_sheets(_decode(text, decoder), None, file))
    except (json.JSONDecodeError, RecursionError) as error:
        raise refuse("json-syntax", Place(file, row=getattr(error, "lineno", 1))) from None


def _decode(text: str, decoder: json.JSONDecoder) -> Any:
    with suppress(json.JSONDecodeError):
        return decoder.decode(text)
    text = _LOOSE.sub(_tightened, re.sub(r"\r\n?", "\n", text))
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    return decoder.decode("[" + re.sub(r"(?<=\S)(?=[ \t]*\n\s*\S)", ",", text) + "]")  # JSON Lines


def _tightened(match: re.Match[str]) -> str:
    return match[1] or (json.dumps(match[2]) if match[2] is not None else "")


def _sheets(value: Any, label: str | None, file: str) -> Iterator[Sheet]:
    if isinstance(value, dict):
        yield from _object_sheets(value, label, file)
    elif value and all(isinstance(item, dict) and _holds_words(item) for item in value):
        for item in value:
            yield from _object_sheets(item, label, file)
    else:
        yield _list_sheet(value, label, file)


def _object_sheets(value: dict[str, Any], label: str | None, file: str) -> Iterator[Sheet]:
    lists = {name for name, item in value.items() if isinstance(item, list | dict)}
    if not lists:
        yield Sheet(file, make_rows([name, _text(item)] for name, item in value.items()), is_split=True)
        return
    named = [_text(item) for name, item in value.items() if name not in lists and _names_a_group(name)]
    for number, (name, item) in enumerate(value.items(), 1):
        if name in lists:
            yield from _sheets(item, next(iter(named), label) if _is_wrapper(name) else name, file)
        elif _text(item) not in named:
            yield Sheet(file, [Row(number, {0: Remark(f"{name}: {item}")})], is_split=True)


def _list_sheet(items: list[Any], label: str | None, file: str) -> Sheet:
    if len(items) > limits.ROWS:
        raise limits.too_many_words(file)
    rows = list(make_rows(_records(items)))
    has_header = any(isinstance(item, dict) for item in items)
    is_flat = not any(isinstance(item, list | dict) for item in items)
    if heading := clean(label or ""):
        rows.insert(1 if has_header else 0, Row(0, {0: Heading(heading)}))
    return Sheet(file, rows, is_split=is_flat or has_header, is_list=is_flat)


def _is_wrapper(name: str) -> bool:
    """A key that says only that the words are inside."""
    return header_field(name) == "word" or key(name) in _WRAPPERS


def _names_a_group(name: str) -> bool:
    return header_field(name) == "category" or key(name) in ("name", "名称")


def _holds_words(record: dict[str, Any]) -> bool:
    """A group such as {"category": "动物", "words": […]}, as against one word's record."""
    return any(isinstance(item, list) and _is_wrapper(name) for name, item in record.items())


def _records(items: list[Any]) -> Iterator[list[str]]:
    names = list(dict.fromkeys(name for item in items if isinstance(item, dict) for name in item))
    if names:
        yield names
    word = next((index for index, name in enumerate(names) if header_field(name) == "word"), 0)
    for item in items:
        if isinstance(item, dict):
            yield [_text(item.get(name)) for name in names]
        else:
            yield list(map(_text, item)) if isinstance(item, list) else [*[""] * word, _text(item)]


def _text(value: Any) -> str:
    if isinstance(value, list):
        parts = list(map(_text, value))
        return ("、" if any(part >= "\u3400" for part in parts) else " ").join(parts)
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

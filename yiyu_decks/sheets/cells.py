"""One cell → its value: a word without its notes, or a method, difficulty or pin."""

import re
from functools import lru_cache

from yiyu_decks.core.characters import ALL_HAN, HAN, HAN_RANGES, columns
from yiyu_decks.core.findings import Finding, Place, finding
from yiyu_decks.core.methods import ROWS
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.table import Faulty
from yiyu_decks.sheets.vocabulary import ANY_METHOD, DIFFICULTIES, FACE_NAMES, key, method_named

_ERROR_VALUE = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)")
_NOTE = re.compile(r"\s*(?:[（(][^（()）]*[)）]|[¹²³⁴]|(?<= )(?:#|//) .*|(?<=[^。])。$)")
_VARIANT = re.compile(r"\s*[|｜/／]\s*")
_INNER_SPACE = re.compile(rf"(?<=[{HAN_RANGES}，。、！？]) (?=[{HAN_RANGES}，。、！？])")
_LIST = re.compile(r"\s*[、,，;；/／|｜\n]\s*")
NOTHING = frozenset(("无", "-", "—", "/", "－"))


def cell_fault(text: str, place: Place) -> Finding | None:
    if isinstance(text, Faulty):
        return finding(text.code, place, text=str(text))
    if text[0] == "#" and _ERROR_VALUE.fullmatch(text):
        return finding("cell-error", place, text=text)
    if "\ufffd" in text or "锟斤拷" in text or re.fullmatch(r"\?{2,}", text):
        return finding("cell-garbled", place, text=text)
    return None


def read_word(
    text: str, place: Place, keep_as_typed: bool, findings: list[Finding]
) -> tuple[str, tuple[str, ...]] | None:
    """The word and its variants; None, with a finding, if the cell holds no usable word."""
    if type(text) is str and len(text) * 2 <= limits.WORD_COLUMNS and ALL_HAN.fullmatch(text) and "锟" not in text:
        return text, ()
    if fault := cell_fault(text, place):
        findings.append(fault)
        return None
    typed = _INNER_SPACE.sub("", " ".join(text[:1000].split()))
    word, variants = typed, list[str]()
    if not keep_as_typed:
        bare = _NOTE.sub("", typed) if HAN.search(typed) else typed
        if "…" not in bare.strip("…"):
            bare = bare.strip("…")
        if bare != typed and any(map(str.isalnum, bare)):
            word = bare.strip()
        forms = _VARIANT.split(word)
        if len(forms) > 1 and all(map(HAN.search, forms)):
            word, *variants = forms
            findings.append(finding("word-variant", place, text=typed, word=word, variants="、".join(variants)))
        elif word != typed:
            findings.append(finding("word-note", place, text=typed, word=word))
    if not any(map(str.isalnum, word)):
        findings.append(finding("word-symbols", place, text=typed))
    elif columns(word) > limits.WORD_COLUMNS:
        findings.append(finding("word-too-long", place, text=word[:30], limit=limits.WORD_COLUMNS // 2))
    else:
        return word, tuple(variants)
    return None


def read_list(text: str) -> tuple[str, ...]:
    """Synonyms or forbidden words. A space parts Chinese items, but not an English phrase."""
    if text in NOTHING:
        return ()
    items = (item.split() if HAN.search(item) else [" ".join(item.split())] for item in _LIST.split(text))
    return tuple(dict.fromkeys(piece for pieces in items for piece in pieces if any(map(str.isalnum, piece))))


@lru_cache(maxsize=1024)
def read_methods(text: str) -> frozenset[int] | None:
    if key(text) in ANY_METHOD or text in NOTHING:
        return frozenset()
    if (method := method_named(text)) is not None:
        return frozenset([method])
    names = re.findall(
        r"绘画|动作|语言|唇语|抢答|lip[- ]?read\w*|open round|[^\s、,，;；/／|｜+&和或]+", key(text.replace(" ", ","))
    )
    methods = [read_row(name) for name in names if name != "round"]
    return None if not methods or None in methods else frozenset(m for m in methods if m is not None)


def read_row(text: str) -> int | None:
    number = _whole_number(text)
    return number - 1 if number and number <= ROWS else method_named(text)


def read_difficulty(text: str, counts_from_zero: bool) -> int | None:
    number = _whole_number(text)
    if number is None:
        return DIFFICULTIES.get(key(text).rstrip("☆"))
    return level if 1 <= (level := number + counts_from_zero) <= 3 else None


def read_card(text: str) -> int | None:
    """17, 017 or starter-017."""
    number = _whole_number(text.rpartition("-")[2] if text[0] != "-" else text)
    return number if number and number <= limits.CARD_NUMBER else None


def read_face(text: str) -> int | None:
    return FACE_NAMES.get(key(text))


def _whole_number(text: str) -> int | None:
    digits = re.fullmatch(r"(\d{1,9})(?:[.,]0+)?", text)
    return int(digits[1]) if digits else None

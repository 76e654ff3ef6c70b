"""One cell → a word without its notes."""

import re

from yiyu_decks.core.characters import HAN, HAN_RANGES, columns
from yiyu_decks.core.findings import Finding, Place, finding
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.sheet import Faulty

_PLAIN_WORD = re.compile(f"[{HAN_RANGES}]{{1,{limits.WORD_COLUMNS // 2}}}").fullmatch
_ERROR_VALUE = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)")
_NOTE = re.compile(r"\s*(?:[（(][^（()）]*[)）]|[¹²³⁴]|(?<= )(?:#|//) .*|(?<=[^。])。$)")
_VARIANT = re.compile(r"\s*[|｜/／]\s*")
_INNER_SPACE = re.compile(rf"(?<=[{HAN_RANGES}，。、！？]) (?=[{HAN_RANGES}，。、！？])")


def cell_fault(text: str, place: Place) -> Finding | None:
    if isinstance(text, Faulty):
        return finding(text.code, place, text=str(text))
    if text[0] == "#" and _ERROR_VALUE.fullmatch(text):
        return finding("cell-error", place, text=text)
    if "\ufffd" in text or "锟斤拷" in text or re.fullmatch(r"\?{2,}", text):
        return finding("cell-garbled", place, text=text)
    return None


def is_plain_word(text: str) -> bool:
    """As nearly every cell is: Chinese alone, with nothing to take off or to report."""
    return type(text) is str and _PLAIN_WORD(text) is not None and "锟" not in text


def read_word(
    text: str, place: Place, keep_as_typed: bool, findings: list[Finding]
) -> tuple[str, tuple[str, ...]] | None:
    """The word and its variants; None, with a finding, if the cell holds no usable word."""
    if fault := cell_fault(text, place):
        findings.append(fault)
        return None
    typed = _INNER_SPACE.sub("", " ".join(text[:1000].split()))
    word, *variants = [typed] if keep_as_typed else _forms(_without_notes(typed))
    if variants:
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


def _without_notes(typed: str) -> str:
    bare = _NOTE.sub("", typed) if HAN.search(typed) else typed
    if "…" not in bare.strip("…"):  # 因为…所以… keeps its dots
        bare = bare.strip("…")
    return bare.strip() if bare != typed and any(map(str.isalnum, bare)) else typed


def _forms(word: str) -> list[str]:
    forms = _VARIANT.split(word)
    return forms if all(map(HAN.search, forms)) else [word]

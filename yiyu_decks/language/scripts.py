"""Traditional characters and 注音, for decks printed that way."""

from collections.abc import Callable, Iterable
from functools import cache

from yiyu_decks.language.lexicon import lexicon


@cache
def _converter(direction: str) -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(direction).convert
    return convert


def _convert(text: str, direction: str) -> str:
    """Character for character, so that the pinyin still lines up."""
    converted = _converter(direction)(text)
    return converted if len(converted) == len(text) else "".join(map(_converter(direction), text))


@cache
def to_traditional(text: str) -> str:
    """Taiwan forms, chosen by phrase (理髮, 發財). Text that is traditional already stays as typed."""
    words = lexicon()
    if text.isascii() or (not words.traditional_only.isdisjoint(text) and words.simplified_only.isdisjoint(text)):
        return text
    return _convert(text, "s2tw")


def is_mostly_traditional(words: Iterable[str]) -> bool:
    used = set("".join(words))
    return len(used & lexicon().traditional_only) > len(used & lexicon().simplified_only)


def to_simplified(text: str) -> str:
    return text if lexicon().fold(text) == text else _convert(text, "tw2s")


@cache
def to_zhuyin(syllable: str) -> str:
    from pypinyin.style.bopomofo import converter

    zhuyin: str = converter.to_bopomofo(syllable) if syllable else ""
    # In horizontal text the neutral-tone dot comes first.
    return "˙" + zhuyin[:-1] if zhuyin.endswith("˙") else zhuyin

"""Traditional characters and 注音, for decks printed that way."""

from collections.abc import Callable
from functools import cache

from yiyu_decks.language.lexicon import lexicon


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("s2tw").convert
    return convert


@cache
def to_traditional(text: str) -> str:
    """Taiwan forms, chosen by phrase (理髮, 發財). Text that is traditional already stays as typed."""
    words = lexicon()
    if text.isascii() or (not words.traditional_only.isdisjoint(text) and words.simplified_only.isdisjoint(text)):
        return text
    converted = _converter()(text)
    return converted if len(converted) == len(text) else "".join(map(_converter(), text))


@cache
def to_zhuyin(syllable: str) -> str:
    from pypinyin.style.bopomofo import converter

    zhuyin: str = converter.to_bopomofo(syllable) if syllable else ""
    # In horizontal text the neutral-tone dot comes first.
    return "˙" + zhuyin[:-1] if zhuyin.endswith("˙") else zhuyin

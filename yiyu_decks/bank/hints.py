"""Hints that are true and do not give their word away."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import PurePath

from yiyu_decks.bank.categories import GROUP_OF, GROUPS
from yiyu_decks.core.characters import HAN, shortened
from yiyu_decks.language.lexicon import word_key
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.entries import STDIN, UNNAMED_FRAME
from yiyu_decks.sheets.vocabulary import is_category_name, is_default_sheet_name

_NAMELESS = ("words", STDIN, UNNAMED_FRAME)
_NOT_FOR_A_HINT = re.compile(r"[^\w ·-]+")
_LONGEST_WORD = 4
_FOR_A_WORD, _FOR_A_PHRASE = ("词语", "词汇", "用语", "答案", "综合"), ("短语", "词组", "答案", "综合")
PLAIN_HINTS = frozenset(_FOR_A_WORD + _FOR_A_PHRASE)
# 武功 gives away 轻功, and 物品 gives away 礼物. A category's synonyms come before its group's names.
_SYNONYMS = {"武功": ("招式", "武学"), "游戏": ("娱乐",), "健康": ("医疗",), "兵器": ("装备",)}
_OTHER_NAMES = {
    "动物": "生灵",
    "食物": "吃的",
    "物品": "东西",
    "人物": "身份",
    "动作": "行为",
    "运动": "体育",
    "心情": "感受",
}


def first_safe(hints: Iterable[str], key: str, forbidden: tuple[str, ...] = ()) -> str | None:
    """The first that shares no character with the word and holds none of its banned words."""
    for hint in hints:
        if _characters(hint).isdisjoint(key) and not (forbidden and any(word_key(ban) in hint for ban in forbidden)):
            return hint
    return None


@cache
def _characters(hint: str) -> frozenset[str]:
    return frozenset(HAN.findall(word_key(hint)))


@cache
def hints_for(category: str) -> tuple[str, ...]:
    """One of the bank's categories, and then the broader names that are as true."""
    group = GROUP_OF[category]
    return tuple(filter(None, (category, *_SYNONYMS.get(category, ()), GROUPS[group].general, _OTHER_NAMES.get(group))))


def plain_hint(key: str, forbidden: tuple[str, ...] = ()) -> str:
    hints = _FOR_A_WORD if len(key) <= _LONGEST_WORD or key.isascii() else _FOR_A_PHRASE
    return first_safe(hints, key, forbidden) or hints[-1]


@cache
def named_category(file: str | None, sheet: str | None, deck_name: str) -> str | None:
    """A sheet's or a file's name, if it reads as a category: 水果 does, and 词库 does not."""
    stem = PurePath(file or "").stem
    name = sheet if sheet and not is_default_sheet_name(sheet) else deck_name if stem in _NAMELESS else stem
    name = shortened(_NOT_FOR_A_HINT.sub(" ", name).strip(), limits.CATEGORY_COLUMNS)
    return name if word_key(name) in GROUP_OF or is_category_name(name) else None

"""Tell headings, titles and comments from words."""

import re

from yiyu_decks.core.characters import columns
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.sheet import Heading, Remark, Row
from yiyu_decks.sheets.vocabulary import is_label

_ORDINAL = (
    r"[一二三四五六七八九十]{1,3}[、.．]|[（(][一二三四五六七八九十]{1,3}[)）]"
    r"|第[一二三四五六七八九十\d]{1,3}[章节類类组組部课課单單][分元]?[ ：:、]"
)
_MARKED = re.compile(
    rf"[【\[〖]\s*(.+?)\s*[】\]〗][：:]?|(?:{_ORDINAL})\s*(.+?)[：:]?|(?:[=＝—─-]{{2,}}|\*\*)\s*(.*?[^\W_].*?)\s*(?:[=＝—─-]{{2,}}|\*\*)[：:]?"
    r"|[★☆◆◇■□●▲※<＜]+\s*([^\W_][^<>]*?)\s*[★☆◆◇■□●▲※>＞]+"
    r"|([^#/].*?)\s*[：:]"
)
_COUNT = re.compile(r"\s*[（(]\s*共?\s*\d+\s*[个個词詞题題条條]?\s*[)）]$")
_RULE = re.compile(r"[-=_*~—─·.。#＝ ]{3,}|```\w*")
_OTHER_COMMENT = re.compile(r"; [^;]+|-- .*[^-]|/\*.*\*/|<!--.*-->")
_GAME = re.compile("你画我猜|你比我猜|你比划我猜|你说我猜|你演我猜|谁是卧底|一愚惊人")
_TITLE = re.compile(
    r"词库|题库|词表|词汇表|词语表|单词表|生词表|词单|大全|汇总|合集|清单|列表|一览|猜词|(你画我猜|你比我猜|你比划我猜|谁是卧底|一愚惊人)."
    r"|.(你画我猜|你比我猜|谁是卧底)|word ?(list|bank)|vocabulary list|\b(report|export(ed)?|generated)\b",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"^(注|注意|说明|备注|规则|提示|作者|来源|日期|整理|制表人?|版本|更新\w{0,2}|notes?|source|author|date|todo)\s*[：:]"
    r"|^(合计|总计|小计|total)\W*\d+\W*\w{0,5}$|^(总?共|共计)\s*\d+\s*\w{0,4}$|https?://",
    re.IGNORECASE,
)
_PROSE = re.compile(r"[，。；！？,;!?：:]|以下|下面|每行|注意|注释|待定|更新|todo|comment", re.IGNORECASE)
_NAMES_A_KIND = re.compile(".{0,2}(成语|俗语|谚语|歇后语)|.{2,4}类")
# Where a note may stand.
_OPENING_ROWS, _FOOTER_ROWS = 10, 3
_MARKS = frozenset("#/;★☆◆◇■□●▲※<＜【[〖=＝—─-*_~`·.。（(第一二三四五六七八九十")


def heading_name(text: str) -> str:
    """A heading without its numbering, brackets or word count."""
    while (marked := _MARKED.fullmatch(text)) and (inner := next(filter(None, marked.groups()))) != text:
        text = inner
    return _COUNT.sub("", re.sub(r"^\d+[.、．]\s*", "", text)) or text


def is_title(text: str) -> bool:
    return len(text) > 3 and bool(_TITLE.search(lexicon().fold(text)))


def is_note(text: str) -> bool:
    return len(text) > 1 and bool(_NOTE.search(lexicon().fold(text)))


def is_comment(text: str) -> bool:
    return text.startswith(("# ", "##", "//")) or text == "#"


def marked(text: str) -> Heading | Remark | None:
    """What a line or a lone cell says that it is, by its marks alone."""
    if isinstance(text, (Heading, Remark)):
        return text
    if len(text) > 200 or (text[0] not in _MARKS and text[-1] not in "：:"):
        return None
    if text.startswith("//") or _OTHER_COMMENT.fullmatch(text) or _RULE.fullmatch(text):
        return Remark(text)
    if text.startswith("#"):
        if re.fullmatch(r"#\d+|#[^# ]+#|#[A-Z/0!?]+", text):
            return None
        name = heading_name(text.strip("#= -"))
    elif _MARKED.fullmatch(text) and not re.search("[：:].*[^：:]", text):
        name = heading_name(text)
    else:
        return None
    is_prose = not name or columns(name) > limits.CATEGORY_COLUMNS or _PROSE.search(name) or is_note(text)
    return Remark(text) if is_prose else Heading(name)


def mark_rows(rows: list[Row]) -> None:
    """Turn the lone cells that are headings, titles or comments into `Heading` and `Remark`."""
    footer = len(rows) - _FOOTER_ROWS
    for index, row in enumerate(rows):
        kind: str | None = None
        if len(row.cells) == 1:
            kind = marked(row.first)
            if kind is None and (index < _OPENING_ROWS or index >= footer) and is_note(row.first):
                kind = Remark(row.first)
        elif is_comment(row.first) or (index >= footer and is_note(" ".join(row.cells.values()))):
            kind = Remark(" ".join(row.cells.values()))
        if kind is not None:
            rows[index] = Row(row.number, {row.first_column: kind})
    _demote_idle_headings(rows)


def _demote_idle_headings(rows: list[Row]) -> None:
    """A heading with no words under it, or a lone one that names the whole list, is a title."""
    headings = [index for index, row in enumerate(rows) if type(row.first) is Heading]
    if len(headings) > 1 and all(isinstance(row.first, (Heading, Remark)) and len(row.cells) == 1 for row in rows):
        for index in headings:  # a list numbered 一、二、三 has no headings at all
            _retype(rows, index, str)
        return
    for index in headings:
        row = rows[index]
        after = (rows[later].first for later in range(index + 1, len(rows)))
        following = next((cell for cell in after if not isinstance(cell, Remark)), None)
        is_idle = len(row.cells) == 1 and (following is None or isinstance(following, Heading))
        if is_idle or (len(headings) == 1 and len(row.cells) == 1 and is_title(row.first)):
            _retype(rows, index, Remark)


def mark_unmarked(rows: list[Row]) -> None:
    """In a list without a header, find the title and the headings that only their position gives away."""
    body = [index for index, row in enumerate(rows) if not isinstance(row.first, (Heading, Remark))]
    if len(body) < 3:
        return
    is_wide = sum(len(rows[index].cells) > 1 for index in body) * 2 >= len(body)
    for index in body[:3]:
        if not _is_unmarked_title(rows, index, is_wide):
            break
        _retype(rows, index, Remark)
        body.remove(index)
    for index in _unmarked_headings(rows, body, is_wide):
        _retype(rows, index, Heading)


def _is_unmarked_title(rows: list[Row], index: int, is_wide: bool) -> bool:
    row, following = rows[index], rows[index + 1] if index + 1 < len(rows) else None
    if len(row.cells) > 1:
        return False
    text = row.first
    stands_apart = following is not None and following.number > row.number + 1
    if is_title(text) or (stands_apart and text.endswith("。")):
        return True
    if columns(text) > 12:
        is_over_headings = index == 0 and isinstance(rows[1].first, Heading)
        return is_wide or is_over_headings or (stands_apart and len(_PROSE.findall(text)) > 1)
    # A game's name alone is a word in a list of words, and a title over a table.
    return is_wide and index == 0 and (bool(_GAME.fullmatch(text)) or _is_row_of_labels(rows[1]))


def _unmarked_headings(rows: list[Row], body: list[int], is_wide: bool) -> list[int]:
    """Lone cells that each open a run of words, if they start at the top and half of them are names that we know."""
    lone = [index for index in body[:-1] if len(rows[index].cells) == 1]
    if is_wide:
        candidates = [index for index in lone if len(rows[index + 1].cells) > 1]
    else:
        candidates = [index for index in lone if _opens_a_block(rows, index)]
    named = sum(is_label(heading_name(rows[index].first)) for index in candidates)
    if len(candidates) >= 2 and candidates[0] == body[0] and named * 2 >= len(candidates):
        return candidates
    return [0] if lone[:1] == [0] and _NAMES_A_KIND.fullmatch(lexicon().fold(rows[0].first)) else []


def _opens_a_block(rows: list[Row], index: int) -> bool:
    number = rows[index].number
    follows_a_break = index == 0 or number > rows[index - 1].number + 1 or type(rows[index - 1].first) is Remark
    return follows_a_break and rows[index + 1].number == number + 1


def _is_row_of_labels(row: Row) -> bool:
    return len(row.cells) > 1 and sum(map(is_label, row.cells.values())) * 2 > len(row.cells)


def _retype(rows: list[Row], index: int, kind: type[str]) -> None:
    ((column, text),) = rows[index].cells.items()
    rows[index] = Row(rows[index].number, {column: kind(heading_name(text) if kind is Heading else text)})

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
    if isinstance(text, Heading | Remark):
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
    for index, row in enumerate(rows):
        first = row.first
        if len(row.cells) == 1:
            kind = marked(first)
            if kind is None and (index < 10 or index >= len(rows) - 3) and is_note(first):
                kind = Remark(first)
        else:
            is_footer = index >= len(rows) - 3 and is_note(" ".join(row.cells.values()))
            kind = Remark(" ".join(row.cells.values())) if is_comment(first) or is_footer else None
        if kind is not None:
            rows[index] = Row(row.number, {next(iter(row.cells)): kind})
    _demote_idle_headings(rows)


def _demote_idle_headings(rows: list[Row]) -> None:
    """A heading with no words under it, or a lone one that names the whole list, is a title."""
    headings = [index for index, row in enumerate(rows) if isinstance(row.first, Heading)]
    if len(headings) > 1 and all(isinstance(row.first, Heading | Remark) and len(row.cells) == 1 for row in rows):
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
    body = [index for index, row in enumerate(rows) if not isinstance(row.first, Heading | Remark)]
    if len(body) < 3:
        return
    is_wide = sum(len(rows[index].cells) > 1 for index in body) * 2 >= len(body)

    def opens_a_block(index: int) -> bool:
        return index == 0 or rows[index].number > rows[index - 1].number + 1 or type(rows[index - 1].first) is Remark

    for index in body[:3]:
        text = rows[index].first
        stands_apart = rows[index + 1].number > rows[index].number + 1 if index + 1 < len(rows) else False
        before_headings = index + 1 < len(rows) and isinstance(rows[index + 1].first, Heading) and index == 0
        is_long = columns(text) > 12 and (
            is_wide or before_headings or (stands_apart and len(_PROSE.findall(text)) > 1)
        )
        # A game's name alone is a word in a list of words, and a title over a table.
        is_name = is_wide and index == 0 and (_GAME.fullmatch(text) or _is_row_of_labels(rows[1]))
        is_sentence = text.endswith("。") and stands_apart
        if len(rows[index].cells) > 1 or not (is_title(text) or is_long or is_name or is_sentence):
            break
        _retype(rows, index, Remark)
        body.remove(index)

    lone = [index for index in body[:-1] if len(rows[index].cells) == 1]
    if is_wide:
        candidates = [index for index in lone if len(rows[index + 1].cells) > 1]
    else:
        candidates = [i for i in lone if opens_a_block(i) and rows[i + 1].number == rows[i].number + 1]
    named = [index for index in candidates if is_label(heading_name(rows[index].first))]
    if len(candidates) >= 2 and candidates[0] == body[0] and len(named) * 2 >= len(candidates):
        for index in candidates:
            _retype(rows, index, Heading)
    elif lone[:1] == body[:1] == [0] and _NAMES_A_KIND.fullmatch(lexicon().fold(rows[0].first)):
        _retype(rows, 0, Heading)


def _is_row_of_labels(row: Row) -> bool:
    return len(row.cells) > 1 and sum(map(is_label, row.cells.values())) * 2 > len(row.cells)


def _retype(rows: list[Row], index: int, kind: type[str]) -> None:
    ((column, text),) = rows[index].cells.items()
    rows[index] = Row(rows[index].number, {column: kind(heading_name(text) if kind is Heading else text)})

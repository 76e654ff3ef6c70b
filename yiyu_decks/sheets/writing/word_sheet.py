"""Word sheets in our own format: the template, imported words, and the dealt deck."""

from collections.abc import Iterable, Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment
from openpyxl.worksheet.datavalidation import DataValidation

from yiyu_decks.core.columns import Entry
from yiyu_decks.core.findings import Place, column_letters
from yiyu_decks.core.methods import ACT, DESCRIBE, DRAW, FACES, LIPS, METHODS, OPEN, ROWS
from yiyu_decks.messages import say
from yiyu_decks.sheets.vocabulary import FIELDS, HELP_SHEET
from yiyu_decks.sheets.writing.workbook import DISPOSABLE, LAST_ROW, SOURCE, add_sheet, saved, styled_cell, text_cell

_WIDTHS = (22, 14, 14, 8, 18, 28, 18, 8, 6, 6)
_EXAMPLES = (
    ("河马", "动物", DRAW, 1),
    ("烛台", "物品", DRAW, 2),
    ("抖空竹", "游戏", ACT, 2),
    ("挤牙膏", "日常", ACT, 1),
    ("邻居", "人物", DESCRIBE, 1),
    ("保释", "法律", DESCRIBE, 3),
    ("芒种", "节气", LIPS, 3),
    ("奶昔", "饮料", LIPS, 2),
    ("望梅止渴", "成语", OPEN, 2),
    ("调酒师", "职业", OPEN, 2),
)


def word_sheet(
    entries: Iterable[Entry],
    is_output: bool = False,
    extra_headers: Sequence[str] = (),
    extras: Iterable[Sequence[object]] = (),
) -> bytes:
    """Our own sheet format, with dropdowns and a help sheet. `extras` adds cells to the right of each entry."""
    book = Workbook(write_only=True)
    sheet = add_sheet(book, "词语", [*FIELDS.values(), *extra_headers], [*_WIDTHS, *[14] * len(extra_headers)])
    choices = {"method": METHODS, "difficulty": ("1", "2", "3"), "face": FACES, "row": tuple("12345"[:ROWS])}
    for name, options in choices.items():
        letter = column_letters(list(FIELDS).index(name))
        # No error box: several methods may be typed into one cell.
        dropdown = DataValidation(type="list", formula1=f'"{",".join(options)}"', allow_blank=True)
        dropdown.add(f"{letter}2:{letter}{LAST_ROW}")
        sheet.data_validations.append(dropdown)
    more = iter(extras)
    for entry in entries:
        values = [*_values(entry), *next(more, ())]
        while values[-1] is None:
            values.pop()
        sheet.append([text_cell(sheet, value) for value in values])
    help_sheet = add_sheet(book, HELP_SHEET, say("sheet.help_headers").split("|"), (12, 70, 24))
    wrapped = Alignment(wrap_text=True, vertical="top")
    for name, header in FIELDS.items():
        help_sheet.append(
            [styled_cell(help_sheet, t, alignment=wrapped) for t in (header, *say(f"sheet.{name}").split("|"))]
        )
    help_sheet.append([])
    help_sheet.append([None, styled_cell(help_sheet, say("sheet.next"), alignment=wrapped)])
    return saved(book, DISPOSABLE if is_output else SOURCE)


def _values(entry: Entry) -> list[object]:
    return [
        entry.word,
        entry.category,
        "、".join(METHODS[method] for method in sorted(entry.methods)) or None,
        entry.difficulty,
        "、".join(entry.forbidden) or None,
        entry.pinyin,
        "、".join(entry.synonyms) or None,
        entry.card,
        None if entry.face is None else FACES[entry.face],
        None if entry.row is None else entry.row + 1,
    ]


def template() -> bytes:
    entries = [Entry(word, Place(), {}, category, frozenset([m]), level) for word, category, m, level in _EXAMPLES]
    entries[5].forbidden, entries[5].synonyms = ("监狱",), ("取保候审",)
    entries[6].pinyin = "máng zhòng"
    return word_sheet(entries)

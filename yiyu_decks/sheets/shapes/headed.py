"""The shapes of a sheet that has a header."""

from dataclasses import dataclass
from functools import cached_property

from yiyu_decks.core.characters import HAN
from yiyu_decks.core.findings import Finding, finding, refuse, some
from yiyu_decks.core.methods import ROWS
from yiyu_decks.sheets.entries import ReadOptions
from yiyu_decks.sheets.shapes.column_kinds import SAMPLE_ROWS, sample_columns
from yiyu_decks.sheets.shapes.column_roles import guess_roles
from yiyu_decks.sheets.shapes.layout import Layout, Roles, all_as, column_called, having
from yiyu_decks.sheets.shapes.recognisers import Match, Recognisers
from yiyu_decks.sheets.sheet import Row, Sheet
from yiyu_decks.sheets.vocabulary import WORD_RANK, header_field, header_name, is_weak_category_header, method_named

_LONGEST_HINT = 12


@dataclass
class Headed:
    sheet: Sheet
    header: Row
    body: list[Row]
    options: ReadOptions
    findings: list[Finding]

    @cached_property
    def roles(self) -> Roles:
        """By the header alone."""
        return {column: header_field(text) or "other" for column, text in self.header.cells.items()}


shape = Recognisers[Headed, Layout]()


def headed_layout(page: Headed) -> Match[Layout]:
    if match := next(shape.matches(page), None):
        return match
    raise refuse("column-no-words", page.sheet.place(page.header.number, 0), headers=some(page.header.cells.values()))


@shape
def card_grid(page: Headed) -> Layout | None:
    methods = {column: text for column, text in page.header.cells.items() if method_named(text) is not None}
    names_them_all = len(set(map(method_named, methods.values()))) == ROWS
    if names_them_all and page.options.shape != "table" and not page.options.column:
        return Layout("grid", page.roles | all_as("word", methods), page.header, methods)
    if page.options.shape == "grid":
        raise refuse("shape-not-grid", page.sheet.place(page.header.number, 0))
    return None


@shape
def chosen_under_header(page: Headed) -> Layout | None:
    if not page.options.column:
        return None
    return _table(page, [column_called(page.options.column, page.sheet, page.header, page.body)])


@shape
def named_word_column(page: Headed) -> Layout | None:
    headers, named = page.header.cells, having(page.roles, "word")
    if not named:
        return None
    filled = [column for column in named if any(column in row.cells for row in page.body)] or named
    # A teacher's 单词 column may be English and the 中文 beside it the word; ranks put Chinese first.
    ranks = {column: WORD_RANK[header_name(headers[column]) or ""] for column in filled}
    best = [column for column in filled if ranks[column] == min(ranks.values())]
    if rivals := [column for column in named if column not in best and _holds_chinese(page.body, column)]:
        place = page.sheet.place(page.header.number, best[0])
        page.findings.append(finding("column-ambiguous", place, taken=headers[best[0]], other=headers[rivals[0]]))
    return _table(page, best)


@shape
def unnamed_word_column(page: Headed) -> Layout | None:
    known = {column for column, text in page.header.cells.items() if header_field(text)}
    unknown = {column: cells for column, cells in sample_columns(page.body).items() if column not in known}
    words = [column for column, match in guess_roles(unknown, page.body).items() if match.answer == "word"]
    return _table(page, words[:1]) if words else None


def _holds_chinese(body: list[Row], column: int) -> bool:
    return any(HAN.search(row.cells.get(column, "")) for row in body[:20])


def _table(page: Headed, words: list[int]) -> Layout:
    roles = page.roles | all_as("other", having(page.roles, "word")) | all_as("word", words)
    roles |= all_as("other", _false_categories(page, having(roles, "category")))
    return Layout("table", dict(sorted(roles.items())), page.header)


def _false_categories(page: Headed, columns: list[int]) -> list[int]:
    """提示 or 类型 is the category only where no better column is, and it holds names rather than sentences."""
    weak = [column for column in columns if is_weak_category_header(page.header.cells[column])]
    if len(weak) < len(columns):
        return weak
    sample = page.body[:SAMPLE_ROWS]
    return [column for column in weak if any(len(row.cells.get(column, "")) > _LONGEST_HINT for row in sample)]

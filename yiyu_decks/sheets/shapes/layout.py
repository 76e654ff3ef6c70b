"""What a sheet's columns mean: the answer that a recogniser of shapes gives."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from yiyu_decks.core.choices import Shape
from yiyu_decks.core.findings import column_letters, column_number, refuse, some
from yiyu_decks.sheets.sheet import Row, Sheet
from yiyu_decks.sheets.vocabulary import Role, key

Roles = dict[int, Role]


@dataclass
class Layout:
    shape: Shape
    roles: Roles = field(default_factory=dict)
    """In a list, a column that has no role holds words."""
    header: Row | None = None
    labels: dict[int, str] = field(default_factory=dict)
    """For `columns` and `grid`: the category or method that heads each column."""
    guessed: dict[int, str] = field(default_factory=dict)
    """The recogniser of each column whose cells gave it its role."""

    def columns_of(self, role: str) -> list[int]:
        return having(self.roles, role)


def having(roles: Roles, *wanted: str) -> list[int]:
    return [column for column, role in roles.items() if role in wanted]


def all_as(role: Role, columns: Iterable[int]) -> Roles:
    return dict.fromkeys(columns, role)


def column_called(wanted: str, sheet: Sheet, header: Row | None, body: list[Row]) -> int:
    """The column that `--column` means: by its header, its letter or its number."""
    headers = header.cells if header else {}
    for column, text in headers.items():
        if key(text) == key(wanted):
            return column
    used = {column for row in body for column in row.cells}
    if re.fullmatch("[A-Za-z]{1,3}|[0-9]{1,5}", wanted):
        column = int(wanted) - 1 if wanted.isdigit() else column_number(wanted)
        if column == sheet.column:
            return 0
        if column in used:
            return column
    choices = [*headers.values(), *map(column_letters, sorted(used))]
    raise refuse("column-unknown", sheet.place(), column=wanted, choices=some(choices, 20))

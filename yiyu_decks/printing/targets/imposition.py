"""Where cards go on a sheet of paper, and where their backs go. Millimetres, from the top left."""

import math
from typing import NamedTuple

from yiyu_decks.core.findings import refuse
from yiyu_decks.printing.settings import Flip

UNPRINTABLE = 5.0
# Sizes that fit exactly must not lose a column to rounding.
_TOLERANCE = 1e-6
Size = tuple[float, float]


class Grid(NamedTuple):
    page: Size
    cell: Size
    columns: int
    rows: int
    left: float
    top: float
    mirrors_columns: bool
    """Otherwise the back mirrors the rows, and each card on it is upside down."""
    offset: Size

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def front(self, index: int) -> Size:
        row, column = divmod(index, self.columns)
        return self.left + column * self.cell[0], self.top + row * self.cell[1]

    def back(self, index: int) -> Size:
        x, y = self.front(index)
        if self.mirrors_columns:
            x = self.page[0] - x - self.cell[0]
        else:
            y = self.page[1] - y - self.cell[1]
        return x + self.offset[0], y - self.offset[1]


def plan_grid(paper: Size, cell: Size, flip: Flip = "long", offset: Size = (0.0, 0.0)) -> Grid:
    """The most cells that fit, portrait or landscape, with both sides inside the printable area."""
    grids = []
    for page in (paper, (paper[1], paper[0])):
        mirrors_columns = (page == paper) == (flip == "long")
        # The offset as seen from the front, where it runs the other way along the mirrored side.
        shifts = offset if mirrors_columns else (-offset[0], -offset[1])
        (columns, left), (rows, top) = map(_fit, page, cell, shifts)
        grids.append(Grid(page, cell, columns, rows, left, top, mirrors_columns, offset))
    best = max(grids, key=lambda grid: grid.capacity)
    if not best.capacity:
        raise refuse("card-too-large", width=cell[0], height=cell[1])
    return best


def _fit(page: float, cell: float, shift: float) -> tuple[int, float]:
    """How many cells fit along one side, and where they start: centred, unless the backs' shift needs the room."""
    low, high = UNPRINTABLE + max(shift, 0), page - UNPRINTABLE + min(shift, 0)
    count = max(0, math.floor((high - low) / cell + _TOLERANCE))
    return count, min(max((page - count * cell) / 2, low), high - count * cell)

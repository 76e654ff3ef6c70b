"""The drawing in progress. Strokes are appended to a file as they come, so that a restart brings them back."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from yiyu_decks.runner.web.refusals import Reason, TableError

SIDE = 1000
PENS = ("#1c1c1c", "#d3362f", "#1f6fc5", "#1d8649", "#f2b632", "#ffffff")
"""The last is the eraser."""
MOST_POINTS_A_STROKE, MOST_STROKES = 100, 3000


class Stroke(TypedDict):
    pen: int
    points: list[int]
    """x, y, x, y… A stroke with none wipes the pad."""


class Sketch:
    def __init__(self, round_id: str = "", game: Path | None = None) -> None:
        self._round, self._path = round_id, game and game.with_suffix(".sketch")
        self.strokes: list[Stroke] = []
        if self._path:
            with suppress(OSError, ValueError, TableError, TypeError):
                heading, *lines = self._path.read_bytes().split(b"\n")
                for line in lines if heading == round_id.encode() else ():
                    self.strokes.append(_checked(**json.loads(line)))

    def add(self, number: int, stroke: Stroke) -> None:
        """`number` counts the strokes before it, so that one which is sent twice is drawn once."""
        if number != len(self.strokes):
            raise TableError(Reason.STALE)
        if number >= MOST_STROKES:
            raise TableError(Reason.TOO_LARGE)
        self.strokes.append(_checked(**stroke))
        if self._path:
            with suppress(OSError), self._path.open("ab" if number else "wb") as stream:
                stream.write(f"{'' if number else self._round}\n{json.dumps(self.strokes[-1])}".encode())


def _checked(pen: int, points: list[int]) -> Stroke:
    if len(points) > 2 * MOST_POINTS_A_STROKE:
        raise TableError(Reason.TOO_LARGE)
    if pen not in range(len(PENS)) or len(points) % 2 or not all(type(n) is int and 0 <= n <= SIDE for n in points):
        raise TableError(Reason.MALFORMED)
    return {"pen": pen, "points": points}

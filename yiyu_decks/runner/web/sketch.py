"""The drawing in progress. Strokes are appended to a file as they come, so that a restart brings them back."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from yiyu_decks.serving.site import Refusal

SIDE = 1000
PENS = 6
MOST_POINTS_A_STROKE, MOST_STROKES = 100, 3000


class Sketch:
    def __init__(self, round_id: str = "", game: Path | None = None) -> None:
        self._round, self._path = round_id, game and game.with_suffix(".sketch")
        self.strokes: list[dict[str, Any]] = []
        """Each has a `pen` and `points` (x, y, x, y…). One with no points wipes the pad."""
        if self._path:
            with suppress(OSError, ValueError, Refusal, TypeError):
                heading, *lines = self._path.read_bytes().split(b"\n")
                for line in lines if heading == round_id.encode() else ():
                    self.strokes.append(_checked(**json.loads(line)))

    def add(self, number: int, pen: int, points: list[Any]) -> None:
        if number != len(self.strokes):
            raise Refusal(409, "web.refuse_stale")
        if number >= MOST_STROKES:
            raise Refusal(413, "web.refuse_large")
        self.strokes.append(_checked(pen, points))
        if self._path:
            with suppress(OSError), self._path.open("ab" if number else "wb") as stream:
                stream.write(f"{'' if number else self._round}\n{json.dumps(self.strokes[-1])}".encode())


def _checked(pen: int, points: list[Any]) -> dict[str, Any]:
    if len(points) > 2 * MOST_POINTS_A_STROKE:
        raise Refusal(413, "web.refuse_large")
    if pen not in range(PENS) or len(points) % 2 or not all(type(n) is int and 0 <= n <= SIDE for n in points):
        raise Refusal(400, "web.refuse_malformed")
    return {"pen": pen, "points": points}

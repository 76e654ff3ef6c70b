"""The game's timer, and a stopwatch for the word in hand. Both stop together for a pause."""

import time


class Clock:
    def __init__(self) -> None:
        self._left = self._spent = 0.0
        self._since: float | None = None

    def _elapsed(self) -> float:
        return 0.0 if self._since is None else time.monotonic() - self._since

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def left(self) -> float:
        return max(0.0, self._left - self._elapsed())

    @property
    def spent(self) -> float:
        return self._spent + self._elapsed()

    def set(self, left: float, spent: float, running: bool) -> None:
        self._left, self._spent, self._since = left, spent, time.monotonic() if running else None

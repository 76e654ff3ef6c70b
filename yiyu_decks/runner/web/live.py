"""A table shared between a server's threads: one has it at a time, others wait for news, and one watches its clock."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from yiyu_decks.core.findings import InputError
from yiyu_decks.runner.web.table import Table
from yiyu_decks.serving.site import WAIT_SECONDS, Refusal

MOST_WAITING = 56
# A reloaded page leaves its old request waiting, so one caller may have a few.
_WAITING_EACH = 4
_TICK_SECONDS = 0.05


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        """Only for whoever is inside `held`."""
        self._changed = threading.Condition()
        self._announced = table.version
        self._waiting: Counter[str] = Counter()
        self._is_closed = False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Have the table to oneself. Whatever changed meanwhile wakes those who wait."""
        with self._changed:
            try:
                yield
            finally:
                if self._announced != self.table.version:
                    self._announced = self.table.version
                    self._changed.notify_all()

    def wait_for_news(self, caller: str, version: int) -> None:
        """Inside `held`: let the table go until it has moved on from `version`, or for a while."""
        if version != self.table.version:
            return
        if self._waiting.total() >= MOST_WAITING or self._waiting[caller] >= _WAITING_EACH:
            raise Refusal(503, "web.refuse_rate")
        self._waiting[caller] += 1
        self._changed.wait_for(lambda: version != self.table.version or self._is_closed, WAIT_SECONDS)
        self._waiting[caller] -= 1

    @contextmanager
    def ticking(self) -> Iterator[None]:
        threading.Thread(target=self._tick, daemon=True).start()
        try:
            yield
        finally:
            self.close()

    def _tick(self) -> None:
        while not self._is_closed:
            time.sleep(_TICK_SECONDS)
            with self.held(), suppress(InputError):
                self.table.check_clock()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            self.table.close()

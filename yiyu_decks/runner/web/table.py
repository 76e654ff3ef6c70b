"""The party table: one game, its clock and its seats. Everything here runs under `changed`'s lock."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from yiyu_decks.core.findings import InputError
from yiyu_decks.core.model import Deck
from yiyu_decks.game import engine
from yiyu_decks.game.state import PERFORM, Action, Settings, Wishes
from yiyu_decks.language.referee import is_answer
from yiyu_decks.runner.options import with_deck_defaults
from yiyu_decks.runner.session import Session
from yiyu_decks.runner.web.seating import Seat, Seating
from yiyu_decks.runner.web.sketch import Sketch
from yiyu_decks.serving.site import Refusal

_TICK = 0.05
_ASLEEP_AFTER = 30.0


class Table:
    def __init__(
        self,
        decks: list[Deck],
        wishes: Wishes,
        seed: int | None,
        homes: list[Path],
        seating: Seating,
        session: Session | None,
    ) -> None:
        self.decks, self.seed, self.homes, self.seating, self.session = decks, seed, homes, seating, session
        self.changed = threading.Condition()
        self.version = int(time.time()) % 10**6 * 1000
        """Rises with every change. It starts from the clock, so that a restarted server is never taken for the old."""
        self.is_closed = False
        self.is_setting_up = session is None
        self.wishes = session.state.settings.as_wishes() if session else with_deck_defaults(wishes, decks)
        self.heard_from: dict[str, float] = {}
        self.chatter: deque[dict[str, str]] = deque(maxlen=6)
        self.sketch = Sketch(self.round_id, self._save_path)
        if session is None and "mode" in wishes and "players" in wishes:
            self.start(decks, Settings(**self.wishes))
        with self.changed:
            self.publish()

    @property
    def game(self) -> Session:
        if self.session is None or self.is_setting_up:
            raise Refusal(409, "web.refuse_stale")
        return self.session

    @property
    def _save_path(self) -> Path | None:
        return self.session.journal.path if self.session and self.session.journal else None

    @property
    def stamp(self) -> str:
        """Names the present state. A request made from another is stale."""
        return f"{self._save_path and self._save_path.stem}:{self.session.moves if self.session else 0}"

    @property
    def round_id(self) -> str:
        """Names the word in hand; empty between words."""
        if not (self.session and self.session.state.round and self._save_path):
            return ""
        history = self.session.history
        rolled_at = next(index for index in range(len(history) - 1, -1, -1) if history[index].before.round is None)
        return f"{self._save_path.stem}:{rolled_at}"

    @property
    def online(self) -> set[str]:
        return {name for name, moment in self.heard_from.items() if time.monotonic() - moment < _ASLEEP_AFTER}

    @property
    def performer(self) -> str:
        """The phone that has the word or will get it; empty when the shared screen is passed round."""
        game = self.game
        if game.state.round or game.state.is_timing:
            return self.seating.performer_at(len(game.history))
        return self.seating.next_performer(game.state, self.online)

    def publish(self, save: bool = True) -> None:
        """Save the seating, and wake everyone who is waiting for news."""
        try:
            if self.seating.round != self.round_id:
                self.seating.round, self.seating.buzzes = self.round_id, []
                self.sketch = Sketch(self.round_id, self._save_path)
                self.chatter.clear()
            if save and self._save_path:
                self.seating.save(self._save_path)
        finally:
            self.version += 1
            self.changed.notify_all()

    def start(self, decks: list[Deck], settings: Settings) -> None:
        """Cards seen earlier this evening go to the bottom of the pile."""
        settings = settings._replace(seen=self.session.seen_cards() if self.session else ())
        self.session = Session.start(decks, settings, self.seed, self.homes)
        self.seed = None if self.seed is None else self.seed + 1
        self.wishes, self.is_setting_up, self.seating.performers = settings.as_wishes(), False, []

    def may(self, seat: Seat | None, action: Action) -> bool:
        """The shared screen (no seat) may do anything. A phone plays its own part, and never judges."""
        if seat is None:
            return True
        state = self.game.state
        if action.type == "skill":
            return action.player == seat.player(state)
        if action.type == "choose" and engine.chooser(state) != state.turn:
            return seat.player(state) == engine.chooser(state)
        return action.type in ("roll", "pick", "choose", "start", "give_up") and seat.name == self.performer

    def may_answer(self, seat: Seat) -> bool:
        state = self.game.state
        is_guesser = state.phase == PERFORM and seat.player(state) in engine.guessers(state)
        return is_guesser and seat.name != self.performer and not self.game.is_paused

    def act(self, action: Action) -> None:
        game, performer = self.game, self.performer
        if action.type == "roll" and not game.state.is_timing:
            engine.apply(game.state, action)  # so that a refused roll changes nothing
            # Saved first: after a crash between the two writes, the word must not go to the wrong phone.
            self.seating.hand_over(len(game.history) + 1, performer)
            self.publish()
        game.act(action)

    def guess(self, seat: Seat, text: str) -> bool:
        game = self.game
        for face, word in game.state.words().items():
            if is_answer(text, (word.word, *word.synonyms)):
                self.act(Action("right", seat.player(game.state), face))
                return True
        # A near miss that holds the whole word is not shown to the room.
        answers = [word.word for word in game.state.words().values()]
        is_telling = any(is_answer(text[a:b], answers) for a in range(len(text)) for b in range(a + 1, len(text) + 1))
        self.chatter.append({"kind": "guess", "name": seat.name, "text": "…" if is_telling else text})
        return False

    def check_clock(self) -> None:
        if self.session and self.session.is_out_of_time:
            self.session.act("time_up")
            self.publish()

    @contextmanager
    def ticking(self) -> Iterator[None]:
        def tick() -> None:
            while not self.is_closed:
                time.sleep(_TICK)
                with self.changed, suppress(InputError):
                    self.check_clock()

        threading.Thread(target=tick, daemon=True).start()
        try:
            yield
        finally:
            self.close()

    def close(self) -> None:
        with self.changed:
            self.is_closed = True
            self.changed.notify_all()
            if self.session:
                self.session.pause()

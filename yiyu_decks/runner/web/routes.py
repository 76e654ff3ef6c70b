"""The table's HTTP routes: who is asking, whether they may, and whether their request is still current."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any, cast

from yiyu_decks.core.choices import STRICTNESSES
from yiyu_decks.core.methods import DESCRIBE, DRAW
from yiyu_decks.game import engine
from yiyu_decks.game.state import (
    LONGEST_NAME,
    MODES,
    OPTIONS,
    PERFORM,
    PLAYER_COUNTS,
    TEAM,
    Action,
    ActionType,
    Mode,
    RuleError,
    Settings,
)
from yiyu_decks.game.view import PERFORMER
from yiyu_decks.runner import narration
from yiyu_decks.runner.web import views
from yiyu_decks.runner.web.seating import Seat
from yiyu_decks.runner.web.table import Table
from yiyu_decks.serving.site import RateLimit, Refusal, Request, Route, Site, same_secret

FILES = [f"{name}.js" for name in "main link join setup game stage controls words entry pieces sketch sound".split()]
MOST_WAITING = 56
# A reloaded page leaves its old request waiting, so one caller may have a few.
_WAITING_EACH = 4
_WAIT_SECONDS = 20
Handler = Callable[[Request, Seat | None], object]


class TableRoutes:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._strangers, self._commands, self._polls = RateLimit(100, 2), RateLimit(100, 40), RateLimit(200, 100)
        self._guesses = RateLimit(6, 1.5)
        self._waiting: Counter[str] = Counter()

    def site(self) -> Site:
        hosts = (
            self.draft,
            self.start,
            self.rematch,
            self.setup,
            self.undo,
            self.pause,
            self.wrong,
            self.hand_over,
            self.unseat,
        )
        anyones = (self.act, self.peek, self.clue, self.stroke, self.buzz, self.guess, self.team)
        routes = {
            f"POST /api/{handler.__name__}": self._command(handler, handler in hosts) for handler in hosts + anyones
        }
        routes |= {
            "GET /api/state": self.state,
            "GET /api/choices": self.choices,
            "POST /api/door": self.door,
            "POST /api/join": self.join,
        }
        return Site("runner/web/static", FILES, ("web", "game"), routes, lan=bool(self.table.seating.address))

    def _caller(self, request: Request) -> Seat | None:
        """None is the host's screen."""
        seating = self.table.seating
        if same_secret(request.key, seating.host_key):
            return None
        if seat := seating.with_key(request.key):
            self.table.heard_from[seat.name] = time.monotonic()
            return seat
        self._strangers.spend(request.peer)
        raise Refusal(401, "web.refuse_key")

    def _command(self, handler: Handler, is_hosts: bool) -> Route:
        def route(request: Request) -> object:
            with self.table.changed:
                seat = self._caller(request)
                self._commands.spend(request.key)
                if is_hosts and seat:
                    raise Refusal(403, "web.refuse_host")
                self.table.check_clock()
                try:
                    return handler(request, seat)
                except RuleError as error:
                    raise Refusal(409, f"game.refuse_{error.reason}", **error.details) from None

        return route

    def _is_current(self, request: Request, name: str = "stamp") -> None:
        present = self.table.stamp if name == "stamp" else self.table.round_id
        if not present or request.field(name, str) != present:
            raise Refusal(409, "web.refuse_stale")

    def _as_performer(self, request: Request, seat: Seat | None, method: int | None = None) -> None:
        """The shared screen stands in only while no phone has the word."""
        self._is_current(request, "round_id")
        state = self.table.game.state
        if (seat.name if seat else "") != self.table.performer:
            raise Refusal(403, "web.refuse_performer")
        if method is not None and (state.round is None or state.round.method != method):
            raise RuleError("now")

    def _as_guesser(self, request: Request, seat: Seat | None) -> Seat:
        self._is_current(request, "round_id")
        if seat is None or not self.table.may_answer(seat):
            raise Refusal(403, "game.refuse_guesser")
        return seat

    def state(self, request: Request) -> object:
        """Waits until there is news."""
        table = self.table
        with table.changed:
            self._caller(request)
            self._polls.spend(request.key)
            if request.number("version") == table.version:
                if self._waiting.total() >= MOST_WAITING or self._waiting[request.key] >= _WAITING_EACH:
                    raise Refusal(503, "web.refuse_rate")
                self._waiting[request.key] += 1
                table.changed.wait_for(
                    lambda: request.number("version") != table.version or table.is_closed, _WAIT_SECONDS
                )
                self._waiting[request.key] -= 1
            strokes_from = request.number("strokes") if request.query.get("round_id") == table.round_id else 0
            return views.screen(table, self._caller(request), request.lang, strokes_from)

    def choices(self, request: Request) -> object:
        with self.table.changed:
            if self._caller(request):
                raise Refusal(403, "web.refuse_host")
            return views.set_up_choices(self.table, request.lang)

    def door(self, request: Request) -> object:
        self._strangers.spend(request.peer)
        with self.table.changed:
            if not self.table.seating.address or not same_secret(
                request.field("code", str), self.table.seating.join_code
            ):
                raise Refusal(403, "web.refuse_code")
            return views.sides(self.table, request.lang)

    def join(self, request: Request) -> object:
        self.door(request)
        with self.table.changed:
            seat = self.table.seating.join(request.text("name", LONGEST_NAME), _team(request))
            self.table.heard_from[seat.name] = time.monotonic()
            self.table.publish()
            return {"key": seat.key}

    def team(self, request: Request, seat: Seat | None) -> None:
        if seat is None or not self.table.is_setting_up:
            raise RuleError("now")
        seat.team = _team(request)
        self.table.publish()

    def unseat(self, request: Request, _: Seat | None) -> None:
        seating, name = self.table.seating, request.field("name", str)
        seating.seats = [seat for seat in seating.seats if seat.name != name]
        # Whoever takes that name next must not inherit the word.
        seating.performers = [entry | {"name": ""} if entry["name"] == name else entry for entry in seating.performers]
        self.table.publish()

    def draft(self, request: Request, _: Seat | None) -> None:
        """The mode and names as the host types them, so that phones can pick a team."""
        if not self.table.is_setting_up or request.field("mode", str) not in MODES:
            raise RuleError("now")
        self.table.wishes |= {"mode": cast(Mode, request.field("mode", str)), "players": _names(request)}
        self.table.publish()

    def start(self, request: Request, _: Seat | None) -> None:
        self._is_current(request)
        rules = {name: request.optional(name, option.kind) for name, option in OPTIONS.items()}
        chosen: dict[str, Any] = {name: value for name, value in rules.items() if value is not None}
        settings = Settings(cast(Mode, request.field("mode", str)), _names(request), **chosen)
        if settings.strictness not in STRICTNESSES:
            raise RuleError("settings")
        self.table.start([deck for deck in self.table.decks if deck.id in request.field("decks", list)], settings)
        self.table.publish()

    def rematch(self, request: Request, _: Seat | None) -> None:
        self._is_current(request)
        self.table.start(self.table.game.decks, self.table.game.state.settings)
        self.table.publish()

    def setup(self, request: Request, _: Seat | None) -> None:
        """Open the set-up form, or go back from it to the game."""
        if session := self.table.session:
            session.pause()
            self.table.is_setting_up, self.table.wishes = (
                request.field("open", bool),
                session.state.settings.as_wishes(),
            )
            self.table.publish()

    def act(self, request: Request, seat: Seat | None) -> None:
        self._is_current(request)
        player, face, row, method, skill = (request.optional(name, int) for name in Action._fields[1:-1])
        action = Action(
            cast(ActionType, request.field("type", str)),
            player,
            face,
            row,
            method,
            skill,
            request.optional("word", str) or None,
        )
        if not self.table.may(seat, action):
            raise Refusal(403, "web.refuse_host")
        self.table.act(action)
        self.table.publish(save=self.table.seating.round != self.table.round_id)

    def undo(self, request: Request, _: Seat | None) -> None:
        self._is_current(request)
        self.table.game.undo()
        self.table.publish()

    def pause(self, request: Request, _: Seat | None) -> None:
        self._is_current(request)
        self.table.game.pause() if request.field("paused", bool) else self.table.game.unpause()
        self.table.publish(save=False)

    def hand_over(self, request: Request, _: Seat | None) -> None:
        """Give the word to another phone of the same team, or to the shared screen."""
        self._is_current(request, "round_id")
        game, name = self.table.game, request.field("name", str)
        if name and not ((seat := self.table.seating.named(name)) and seat.player(game.state) == game.state.turn):
            raise RuleError("choice")
        self.table.seating.hand_over(len(game.history), name)
        self.table.publish()

    def peek(self, request: Request, seat: Seat | None) -> object:
        self._as_performer(request, seat)
        return {"secret": self.table.game.view(PERFORMER)["secret"]}

    def clue(self, request: Request, seat: Seat | None) -> object:
        """The verdict as one types. A legal clue can be put on the shared screen; a foul would give the word away."""
        self._as_performer(request, seat, DESCRIBE)
        verdict = self.table.game.check_clue(request.text("text", 100))
        if request.optional("send", bool) and verdict.legal and self.table.game.state.phase == PERFORM:
            entry = {"kind": "clue", "name": seat.name if seat else "", "text": verdict.clue}
            if entry not in self.table.chatter:
                self.table.chatter.append(entry)
                self.table.publish(save=False)
        lines = narration.verdict_lines(verdict, request.lang, keep_secret=seat is None)
        return {"legal": verdict.legal, "pieces": verdict.pieces(), "lines": lines}

    def stroke(self, request: Request, seat: Seat | None) -> None:
        self._as_performer(request, seat, DRAW)
        if self.table.game.state.phase != PERFORM:
            raise RuleError("now")
        self.table.sketch.add(request.field("number", int), request.field("pen", int), request.field("points", list))
        self.table.publish(save=False)

    def buzz(self, request: Request, seat: Seat | None) -> None:
        name = self._as_guesser(request, seat).name
        if name in self.table.seating.buzzes or len(engine.guessers(self.table.game.state)) < 2:
            raise Refusal(409, "web.refuse_stale")
        self.table.seating.buzzes.append(name)
        self.table.publish()

    def wrong(self, request: Request, _: Seat | None) -> None:
        """The first in the buzzer's queue answered wrongly."""
        self._is_current(request, "round_id")
        if self.table.seating.buzzes[:1] != [request.field("name", str)]:
            raise Refusal(409, "web.refuse_stale")
        del self.table.seating.buzzes[0]
        self.table.publish()

    def guess(self, request: Request, seat: Seat | None) -> object:
        guesser = self._as_guesser(request, seat)
        self._guesses.spend(request.key)
        is_right = self.table.guess(guesser, request.text("text", 40))
        self.table.publish(save=is_right)
        return {"right": is_right}


def _team(request: Request) -> int:
    team = request.optional("team", int) or 0
    if team not in range(PLAYER_COUNTS[TEAM][1]):
        raise Refusal(400, "web.refuse_malformed")
    return team


def _names(request: Request) -> tuple[str, ...]:
    names = request.field("players", list)
    if len(names) > max(most for _, most in PLAYER_COUNTS.values()) or not all(type(name) is str for name in names):
        raise Refusal(400, "web.refuse_malformed")
    return tuple(" ".join(name.split())[: LONGEST_NAME + 1] for name in names)

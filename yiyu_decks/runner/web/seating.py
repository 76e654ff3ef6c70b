"""Who sits where, and the secrets that prove it. Kept beside the saved game, so that a restart loses no seat."""

import json
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, TypedDict

from yiyu_decks.core.findings import Finding, InputError, Place, finding
from yiyu_decks.core.schemas import FORMAT, parse_json, quick_violations
from yiyu_decks.game.state import PLAYER_COUNTS, TEAM, State
from yiyu_decks.runner.session import Session
from yiyu_decks.runner.web.refusals import Reason, TableError
from yiyu_decks.support.files import read_bytes, write_atomically

MOST_SEATS = 40


def _secret() -> str:
    return secrets.token_urlsafe(12)


@dataclass
class Seat:
    name: str
    team: int
    key: str = field(default_factory=_secret)

    def player(self, state: State) -> int | None:
        """Its team; or, where everyone plays alone, the player of its name. None for an onlooker."""
        if state.settings.mode == TEAM:
            return self.team if self.team < len(state.players) else None
        return state.settings.players.index(self.name) if self.name in state.settings.players else None


class HandOver(TypedDict):
    """Who took the word from which action on. No name means the shared screen."""

    step: int
    name: str


@dataclass
class Seating:
    port: int = 0
    address: str = ""
    host_key: str = field(default_factory=_secret)
    join_code: str = field(default_factory=_secret)
    seats: list[Seat] = field(default_factory=list)
    performers: list[HandOver] = field(default_factory=list)
    round: str = ""
    buzzes: list[str] = field(default_factory=list)

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def join(self, name: str, team: int) -> Seat:
        _check_team(team)
        if self.named(name):
            raise TableError(Reason.NAME_TAKEN)
        if len(self.seats) >= MOST_SEATS:
            raise TableError(Reason.FULL)
        self.seats.append(Seat(name, team))
        return self.seats[-1]

    def change_team(self, seat: Seat, team: int) -> None:
        _check_team(team)
        seat.team = team

    def remove(self, name: str) -> None:
        self.seats = [seat for seat in self.seats if seat.name != name]
        # Whoever takes that name next must not inherit the word.
        for entry in self.performers:
            if entry["name"] == name:
                entry["name"] = ""

    def on_turn(self, state: State) -> list[str]:
        """The phones whose turn it is."""
        return [seat.name for seat in self.seats if seat.player(state) == state.turn]

    def next_performer(self, state: State, online: set[str]) -> str:
        """Of the phones whose turn it is, one that is awake and has waited longest."""
        last_time = {entry["name"]: entry["step"] for entry in self.performers}
        return min(self.on_turn(state), key=lambda name: (name not in online, last_time.get(name, -1)), default="")

    def performer_at(self, step: int) -> str:
        name = next((entry["name"] for entry in reversed(self.performers) if entry["step"] <= step), "")
        return name if self.named(name) else ""

    def hand_over(self, step: int, name: str) -> None:
        self.performers = [*(entry for entry in self.performers if entry["step"] < step), {"step": step, "name": name}]

    def save(self, game: Path) -> None:
        document = {"format": FORMAT, "game": game.stem, **asdict(self)}
        write_atomically(_path(game), json.dumps(document, ensure_ascii=False).encode(), private=True)

    @classmethod
    def resumed(cls, session: Session) -> tuple["Seating", list[Finding]]:
        assert session.journal
        path = _path(session.journal.path)
        if not path.exists():  # the game was begun in the terminal
            return cls(), []
        try:
            document = parse_json(read_bytes(path), str(path))
        except InputError as error:
            if error.findings[0].code == "format-newer":
                raise
            document = None
        if quick_violations("table", document):
            return cls(), [finding("play-seats-lost", Place(str(path)))]
        fields: dict[str, Any] = {name: document[name] for name in cls.__dataclass_fields__}
        fields["seats"] = [Seat(**seat) for seat in document["seats"]]
        return cls(**fields), []


def _check_team(team: int) -> None:
    if team not in range(PLAYER_COUNTS[TEAM][1]):
        raise TableError(Reason.MALFORMED)


def _path(game: Path) -> Path:
    return game.with_suffix(".table.json")

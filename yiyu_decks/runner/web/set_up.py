"""What the set-up form offers. It all follows from the game's modes and its table of options."""

from typing import TypedDict

from yiyu_decks.core.choices import STRICTNESSES, Strictness
from yiyu_decks.game.state import (
    EDITIONS,
    LONGEST_NAME,
    MODES,
    OPTIONS,
    PLAYER_COUNTS,
    TEAM,
    Edition,
    Mode,
    Settings,
    options_for,
)
from yiyu_decks.messages import say_in
from yiyu_decks.runner.options import split_names
from yiyu_decks.runner.web.table import Table


class Kind(TypedDict):
    """A mode, or one edition of it."""

    mode: Mode
    edition: Edition
    counts: tuple[int, int]
    switches: list[str]
    names: tuple[str, ...]


class DeckChoice(TypedDict):
    id: str
    name: str
    cards: int


class Invitation(TypedDict):
    """Both are None where phones cannot join."""

    join_url: str | None
    join_code: list[list[int]] | None
    """The QR code's rows."""


class SetUpChoices(Invitation):
    kinds: list[Kind]
    settings: dict[str, object]
    """Each setting's present value."""
    ranges: dict[str, tuple[int, int]]
    strictnesses: tuple[Strictness, ...]
    longest_name: int
    decks: list[DeckChoice]


def set_up_choices(table: Table, lang: str, invitation: Invitation) -> SetUpChoices:
    kinds = [(mode, edition) for mode in MODES for edition in (EDITIONS if mode == TEAM else EDITIONS[:1])]
    return {
        "kinds": [_kind(mode, edition, lang) for mode, edition in kinds],
        "settings": {**Settings._field_defaults, "mode": TEAM, **table.wishes, "seen": None},
        "ranges": {name: option.limits for name, option in OPTIONS.items() if option.limits},
        "strictnesses": STRICTNESSES,
        "longest_name": LONGEST_NAME,
        "decks": [{"id": deck.id, "name": deck.name, "cards": len(deck.cards)} for deck in table.decks],
        **invitation,
    }


def _kind(mode: Mode, edition: Edition, lang: str) -> Kind:
    return {
        "mode": mode,
        "edition": edition,
        "counts": PLAYER_COUNTS[mode],
        "switches": [option.name for option in options_for(mode, edition) if option.kind is bool],
        "names": split_names(say_in(lang, f"game.players_{mode}")),
    }

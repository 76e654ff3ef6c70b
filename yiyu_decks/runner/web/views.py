"""What each screen is told. Only the performer's phone is given the engine's secret view."""

from typing import Any

import segno

from yiyu_decks.core.choices import STRICTNESSES
from yiyu_decks.game.state import (
    DUEL_GOAL,
    EDITIONS,
    LONGEST_NAME,
    MODES,
    OPTIONS,
    PLAYER_COUNTS,
    TEAM,
    Action,
    Settings,
    options_for,
)
from yiyu_decks.game.view import PERFORMER, TABLE
from yiyu_decks.messages import say_in
from yiyu_decks.runner import narration
from yiyu_decks.runner.options import split_names
from yiyu_decks.runner.web.seating import Seat
from yiyu_decks.runner.web.table import Table


def sides(table: Table, lang: str) -> dict[str, Any]:
    """What a phone can join as."""
    mode = table.wishes.get("mode", TEAM)
    names = table.wishes.get("players") or (split_names(say_in(lang, "game.players_team")) if mode == TEAM else ())
    is_free = [name for name in names if not table.seating.named(name)] if not table.is_setting_up else []
    return {
        "teams": names if mode == TEAM else [],
        "free_names": [] if mode == TEAM else is_free,
        "longest_name": LONGEST_NAME,
    }


def set_up_choices(table: Table, lang: str) -> dict[str, Any]:
    """The set-up form's choices and limits come from the rules, so the page repeats none."""
    kinds = [(mode, edition) for mode in MODES for edition in (EDITIONS if mode == TEAM else EDITIONS[:1])]
    url = table.seating.join_url
    return {
        "kinds": [
            {
                "mode": mode,
                "edition": edition,
                "counts": PLAYER_COUNTS[mode],
                "switches": [option.name for option in options_for(mode, edition) if option.kind is bool],
                "names": split_names(say_in(lang, f"game.players_{mode}")),
            }
            for mode, edition in kinds
        ],
        "settings": {**Settings._field_defaults, "mode": TEAM, **table.wishes, "seen": None},
        "ranges": {name: option.limits for name, option in OPTIONS.items() if option.limits},
        "strictnesses": STRICTNESSES,
        "longest_name": LONGEST_NAME,
        "decks": [{"id": deck.id, "name": deck.name, "cards": len(deck.cards)} for deck in table.decks],
        "join_url": url,
        "join_code": url and [list(row) for row in segno.make(url, error="l", micro=False).matrix],
    }


def screen(table: Table, seat: Seat | None, lang: str, strokes_from: int) -> dict[str, Any]:
    online = table.online
    shown: dict[str, Any] = {
        "version": table.version,
        "stamp": table.stamp,
        "me": seat and {"name": seat.name, "team": seat.team},
        "seats": [{"name": s.name, "team": s.team, "is_online": s.name in online} for s in table.seating.seats],
        "sides": sides(table, lang),
        "can_go_back": table.session is not None,
        "game": None,
    }
    if table.is_setting_up:
        return shown
    game, performer = table.game, table.performer
    state = game.state
    is_performer = seat is not None and seat.name == performer
    view = game.view(PERFORMER if is_performer else TABLE)
    player = seat.player(state) if seat else None
    view["actions"] = [kind for kind in view["actions"] if table.may(seat, Action(kind, player))]
    buzzers = [found for name in table.seating.buzzes if (found := table.seating.named(name))]
    return shown | {
        "game": view,
        "colours": game.decks[0].colours,
        "duel_goal": DUEL_GOAL,
        "round_id": table.round_id,
        "performer": performer,
        "performers": [s.name for s in table.seating.seats if s.player(state) == state.turn],
        "player": player,
        "may_answer": seat is not None and table.may_answer(seat),
        # Where each word in hand stands on the card, which says nothing of the words.
        "choices": [(word["face"], word["row"]) for word in game.view(PERFORMER).get("secret", ())],
        "notes": narration.round_notes(view, lang) if state.round else [],
        "news": narration.recent(game, 5, lang),
        "outcome": _outcome(table, lang),
        "buzzes": [{"name": s.name, "player": s.player(state)} for s in buzzers],
        "chatter": list(table.chatter),
        "strokes_from": (start := min(strokes_from, len(table.sketch.strokes))),
        "strokes": table.sketch.strokes[start:],
    }


def _outcome(table: Table, lang: str) -> dict[str, str] | None:
    """How the last word ended, until the next is drawn."""
    history = table.game.history
    if table.game.state.round or not history:
        return None
    for event in history[-1].events:
        if event.type == "ended":
            return {"kind": event.details["outcome"], "text": narration.narrate(event, history[-1].before, lang)}
    return None

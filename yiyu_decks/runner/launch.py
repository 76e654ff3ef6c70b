"""Start `play`: find the decks or the saved game, and hand over to a front."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from yiyu_decks.game import engine
from yiyu_decks.game.state import RuleError
from yiyu_decks.runner.decks import find_decks
from yiyu_decks.runner.options import UsageError, rules_given, split_names
from yiyu_decks.runner.session import Session


def play(names: Sequence[str], build: Path, flags: dict[str, Any]) -> None:
    """Games are saved in `build`, or in the user's home if that cannot be written."""
    homes = [build, Path(os.path.expanduser("~")) / ".yiyu-decks"]
    wishes = _wishes(flags)
    session = Session.resume(homes) if flags["resume"] else None
    decks = session.decks if session else find_decks(names, build)
    wishes.setdefault("strictness", decks[0].strictness)
    wishes.setdefault("steps", decks[0].steps)
    seed = int.from_bytes(os.urandom(4), "big") if flags["seed"] is None else flags["seed"]

    from yiyu_decks.runner.terminal import play_in_terminal

    play_in_terminal(session, decks, wishes, seed, homes)


def _wishes(flags: dict[str, Any]) -> dict[str, Any]:
    """The settings that the flags give. The front asks for the rest."""
    wishes = rules_given(flags)
    if flags["mode"]:
        wishes["mode"] = flags["mode"]
    if flags["players"] is not None:
        wishes["players"] = split_names(flags["players"])
    try:
        engine.check_ranges(wishes)
        if "mode" in wishes and "players" in wishes:
            engine.check_players(wishes["mode"], wishes["players"])
    except RuleError as error:
        raise UsageError(str(error)) from None
    return wishes

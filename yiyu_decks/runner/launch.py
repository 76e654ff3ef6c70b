"""Start `play`: find the decks or the saved game, and hand over to a front."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from yiyu_decks.game import engine
from yiyu_decks.game.state import RuleError
from yiyu_decks.messages import say
from yiyu_decks.runner.decks import find_decks
from yiyu_decks.runner.journal import spare_home
from yiyu_decks.runner.options import UsageError, rules_given, split_names
from yiyu_decks.runner.session import Session
from yiyu_decks.serving import has_desktop


def play(names: Sequence[str], build: Path, flags: dict[str, Any]) -> None:
    """Games are saved in `build`, or in the user's home if that cannot be written."""
    homes = [build, spare_home()]
    wishes = _wishes(flags)
    if _uses_the_web(flags):
        from yiyu_decks.runner.web import play_on_the_web

        play_on_the_web(names, wishes, homes, flags)
        return
    from yiyu_decks.runner.terminal import play_in_terminal

    session = Session.resume(homes) if flags["resume"] else None
    decks = session.decks if session else find_decks(names, build)
    play_in_terminal(session, decks, wishes, flags["seed"], homes)


def _uses_the_web(flags: dict[str, Any]) -> bool:
    is_asked_for = flags["web"] or flags["lan"] or flags["port"] is not None or flags["address"]
    if is_asked_for and flags["terminal"]:
        raise UsageError(say("help.both_fronts"))
    if not 0 <= (flags["port"] or 0) <= 65535:
        raise UsageError(say("help.bad_port"))
    # Someone who pipes moves in wants the terminal, desktop or no.
    return bool(is_asked_for) or (not flags["terminal"] and has_desktop() and (sys.stdin is None or sys.stdin.isatty()))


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

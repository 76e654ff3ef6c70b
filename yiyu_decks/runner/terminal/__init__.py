"""The terminal front."""

from pathlib import Path
from typing import Any

from yiyu_decks.core.model import Deck
from yiyu_decks.game.state import OVER
from yiyu_decks.messages import say
from yiyu_decks.runner.session import Session
from yiyu_decks.runner.terminal.devices import open_device
from yiyu_decks.runner.terminal.loop import TerminalGame
from yiyu_decks.runner.terminal.screens import standings, winners_line
from yiyu_decks.runner.terminal.setup import ask_settings
from yiyu_decks.support.console import tell


def play_in_terminal(
    session: Session | None, decks: list[Deck], wishes: dict[str, Any], seed: int | None, homes: list[Path]
) -> None:
    if session is None:
        try:
            session = Session.start(decks, ask_settings(decks, wishes), seed, homes)
        except (EOFError, KeyboardInterrupt):
            tell("\n" + say("terminal.not_started"))
            return
    try:
        with open_device() as device:
            TerminalGame(session, device).run()
    except (EOFError, KeyboardInterrupt):
        pass
    session.pause()
    for line in standings(session.view()):
        tell(line.text)
    tell(winners_line(session.view()) if session.state.phase == OVER else say("terminal.saved"))

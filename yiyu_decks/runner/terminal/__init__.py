"""The terminal front."""

from yiyu_decks.game.state import OVER
from yiyu_decks.messages import say
from yiyu_decks.runner.decks import find_decks
from yiyu_decks.runner.options import Plan
from yiyu_decks.runner.session import Session
from yiyu_decks.runner.terminal.devices import open_device
from yiyu_decks.runner.terminal.loop import TerminalGame
from yiyu_decks.runner.terminal.screens import standings, winners_line
from yiyu_decks.runner.terminal.setup import ask_settings
from yiyu_decks.support.console import tell


def play_in_terminal(plan: Plan) -> None:
    if plan.resume:
        session = Session.resume(plan.homes)
    else:
        decks = find_decks(plan.decks, plan.homes[0])
        try:
            session = Session.start(decks, ask_settings(decks, plan.wishes), plan.seed, plan.homes)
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

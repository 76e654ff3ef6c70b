"""The web front: one shared screen, and phones if they are wanted."""

import io
import sys
from contextlib import suppress

import segno

from yiyu_decks.core.findings import InputError, refuse
from yiyu_decks.messages import say
from yiyu_decks.runner.decks import find_decks
from yiyu_decks.runner.options import Plan
from yiyu_decks.runner.session import Session
from yiyu_decks.runner.web.routes import MOST_WAITING, TableRoutes
from yiyu_decks.runner.web.seating import Seating
from yiyu_decks.runner.web.table import Table
from yiyu_decks.serving.server import EVERYWHERE, LOOPBACK, lan_addresses, listen, serve
from yiyu_decks.support.console import show_findings, tell

USUAL_PORT = 8470


def play_on_the_web(plan: Plan) -> None:
    names, wishes, homes = plan.decks, plan.wishes, plan.homes
    session = Session.resume(homes) if plan.resume else None
    decks = list(session.decks) if session else find_decks(names, homes[0])
    seating = Seating()
    if session:
        seating, findings = Seating.resumed(session)
        show_findings(findings)
        with suppress(InputError):  # the saved game brings its own decks; others are only for the next one
            decks += [deck for deck in find_decks(names, homes[0]) if deck.id not in {kept.id for kept in decks}]

    addresses = [plan.address] if plan.address else lan_addresses() if plan.lan else []
    if plan.lan and not addresses:
        raise refuse("play-no-network")
    listening = list(dict.fromkeys([LOOPBACK, *addresses])) if plan.address or not addresses else [EVERYWHERE]
    # A resumed table keeps its port, so that the phones find it again.
    sockets = listen(listening, plan.port, seating.port or USUAL_PORT)
    seating.port, seating.address = sockets[0].getsockname()[1], next(iter(addresses), "")

    table = Table(decks, wishes, plan.seed, homes, seating, session)
    url = f"http://{LOOPBACK}:{seating.port}/#host={seating.host_key}"
    if seating.join_url:
        _show_code(seating.join_url)
        tell(say("web.phones_at", url=seating.join_url))
        if addresses[1:]:
            tell(say("web.other_addresses", addresses=", ".join(addresses[1:])))
    tell(say("web.table_at", url=url))
    with table.ticking():
        serve(TableRoutes(table).site(), sockets, url, MOST_WAITING + 8, 32_768, table.close)
    tell(say("web.stopped", lan=" --lan" * bool(addresses)) if table.session else say("terminal.not_started"))


def _show_code(url: str) -> None:
    code = segno.make(url, error="l", micro=False)
    if not sys.stdout.isatty() or (sys.stdout.encoding or "").lower().startswith("utf"):
        drawing = io.StringIO()
        code.terminal(drawing, compact=True, border=2)
        print(drawing.getvalue(), end="")
    else:
        code.terminal(border=2)

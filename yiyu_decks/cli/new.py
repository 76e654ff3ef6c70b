from typing import Any

import click

from yiyu_decks.cli import common
from yiyu_decks.cli.output import working
from yiyu_decks.messages import say
from yiyu_decks.support.console import show_findings, tell


@common.subcommand("new")
@click.argument("deck_id", metavar="ID")
@common.topic_options
@common.model_option
def command(deck_id: str, **flags: Any) -> None:
    from yiyu_decks.api import new_deck

    with working(as_json=False):
        result = new_deck(deck_id, **flags)
    show_findings(result.findings)
    outcome = "created_by_model" if flags["model"] else "created_filled" if result.words else "created"
    tell(say(f"report.{outcome}", path=result.written[0], count=len(result.words)))

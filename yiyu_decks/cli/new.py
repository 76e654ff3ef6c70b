import click

from yiyu_decks.cli import common
from yiyu_decks.messages import say
from yiyu_decks.support.console import tell


@common.subcommand("new")
@click.argument("deck_id", metavar="ID")
def command(deck_id: str) -> None:
    from yiyu_decks.api import new_deck

    tell(say("report.created", path=new_deck(deck_id)))

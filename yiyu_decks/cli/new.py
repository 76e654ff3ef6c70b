import click

from yiyu_decks.cli import common
from yiyu_decks.console import tell
from yiyu_decks.messages import say


@common.subcommand("new")
@click.argument("deck_id", metavar="ID")
def command(deck_id: str) -> None:
    from yiyu_decks.deck.importing import new_deck

    tell(say("report.created", path=new_deck(deck_id)))

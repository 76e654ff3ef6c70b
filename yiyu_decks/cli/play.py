from pathlib import Path
from typing import Any

import click

from yiyu_decks.cli import common
from yiyu_decks.runner.options import FLAGS, Flag, UsageError


def _option(flag: Flag) -> Any:
    if flag.kind is bool:
        return common.option(flag.spelling, is_flag=True)
    return common.option(
        flag.spelling, type=click.Choice(flag.choices) if flag.choices else flag.kind, metavar=flag.metavar
    )


@common.subcommand("play")
@click.argument("decks", nargs=-1, type=click.Path(readable=False), metavar="[DECK]...")
@common.options(*map(_option, FLAGS))
def command(decks: tuple[str, ...], **flags: Any) -> None:
    from yiyu_decks.runner.launch import play

    try:
        play(decks, Path("build"), flags)
    except UsageError as error:
        raise click.UsageError(str(error), click.get_current_context()) from None

from typing import Any

import click

from yiyu_decks.cli import common


@common.subcommand("preview")
@click.argument("path", required=False, type=click.Path(readable=False))
@common.option("--port", type=click.IntRange(0, 65535), metavar="N")
@common.read_options
def command(path: str | None, port: int | None, **flags: Any) -> None:
    from yiyu_decks.api import preview

    preview(path, port, common.take_read_options(flags))

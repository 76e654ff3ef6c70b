from typing import Any

import click

from yiyu_decks.cli import common
from yiyu_decks.cli.output import show_result, working
from yiyu_decks.messages import say
from yiyu_decks.support.console import tell


@common.subcommand("validate")
@common.paths_argument
@common.strict_option
@common.json_option
@common.option("--report", type=click.Path(readable=False), metavar="FILE.xlsx")
@common.against_option
@common.read_options
def command(paths: tuple[str, ...], as_json: bool, **flags: Any) -> int:
    from yiyu_decks.api import validate

    with working(as_json):
        result = validate(*paths, read=common.take_read_options(flags), **flags)
    show_result(result, as_json)
    if not as_json:
        tell(say("report.valid" if result.ok else "report.invalid"))
    return 0 if result.ok else 1

from typing import Any

from yiyu_decks.cli import common
from yiyu_decks.cli.output import show_result, working
from yiyu_decks.console import tell
from yiyu_decks.messages import say


@common.subcommand("build")
@common.paths_argument
@common.out_option
@common.strict_option
@common.option("--redeal", is_flag=True)
@common.against_option
@common.json_option
@common.print_options
@common.read_options
def command(paths: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    from yiyu_decks.api import build

    with working(as_json):
        result = build(*paths, read=common.take_read_options(flags), **flags)
    show_result(result, as_json, with_changes=True)
    if not as_json:
        tell(say("report.next_play", decks="" if flags["out"] == "build" else f' "{flags["out"]}"'))

from typing import Any

import click

from yiyu_decks.cli import common
from yiyu_decks.cli.output import show_proposals, working
from yiyu_decks.core.findings import some
from yiyu_decks.messages import say
from yiyu_decks.support.console import remark, tell, tell_json


def _method(text: str) -> str:
    from yiyu_decks.sheets.vocabulary import method_named

    if method_named(text) is None:
        raise ValueError(text)
    return text


def _difficulty(text: str) -> int:
    from yiyu_decks.core.cell_values import read_difficulty
    from yiyu_decks.sheets.vocabulary import key

    if (level := read_difficulty(text, key)) is None:
        raise ValueError(text)
    return level


@common.subcommand("suggest")
@click.argument("path", required=False, type=click.Path(readable=False), metavar="[PATH]")
@common.topic_options
@common.option("--count", type=click.IntRange(1, 200_000), metavar="N")
@common.option("--method", type=common.Parsed("method", _method), metavar="M")
@common.option("--difficulty", type=common.Parsed("difficulty", _difficulty), metavar="D")
@common.write_options
@common.option("--prompt", is_flag=True)
@common.model_option
@common.json_option
@common.read_options
def command(path: str | None, as_json: bool, **flags: Any) -> None:
    from yiyu_decks.api import suggest

    if flags["count"] and flags["cards"]:
        raise click.UsageError(say("help.count_or_cards"), click.get_current_context())
    if flags["prompt"] and (flags["model"] or flags["write"] or flags["convert"]):
        raise click.UsageError(say("prompts.alone"), click.get_current_context())
    with working(as_json, words=[]):
        result = suggest(path, read=common.take_read_options(flags), **flags)
    if as_json:
        tell_json(result.to_json())
        return
    if result.prompt:
        tell(result.prompt)
        remark("\n" + say("prompts.bring_back", deck=result.deck))
    show_proposals(result, result.words)
    if result.words:
        outcome = "written" if result.written else "by_model" if flags["model"] else "proposed"
        tell(say(f"report.suggest_{outcome}", count=len(result.words), path=some(result.written)))

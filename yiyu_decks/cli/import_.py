from pathlib import Path
from typing import Any

import click

from yiyu_decks.cli import common
from yiyu_decks.cli.output import working
from yiyu_decks.messages import say
from yiyu_decks.support.console import show_findings, tell, tell_json


@common.subcommand("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path), metavar="FILE...")
@common.option("--deck", metavar="ID")
@common.option("--dry-run", is_flag=True)
@common.json_option
@common.read_options
def command(files: tuple[Path, ...], deck: str | None, dry_run: bool, as_json: bool, **flags: Any) -> int:
    from yiyu_decks.api import import_words
    from yiyu_decks.sheets.account import account_lines

    with working(as_json, words=[]):
        result = import_words(*files, deck=deck, dry_run=dry_run, read=common.take_read_options(flags))
    failed = not result.ok
    if as_json:
        tell_json(result.to_json())
    else:
        for file in result.files:
            tell("\n".join(account_lines(file)))
        show_findings(result.findings)
        outcome = "failed" if failed else "dry" if dry_run else "done" if result.written else "nothing"
        tell(
            say(
                f"report.import_{outcome}",
                found=len(result.words),
                added=len(result.added),
                path=result.written or result.folder,
            )
        )
    return int(failed)

import click
from click.shell_completion import get_completion_class

from yiyu_decks.cli import common

SHELLS = [name for name in ("bash", "zsh", "fish", "powershell") if get_completion_class(name)]


@common.subcommand("completion")
@click.argument("shell", type=click.Choice(SHELLS))
def command(shell: str) -> None:
    completer = get_completion_class(shell)
    assert completer
    root = click.get_current_context().find_root().command
    click.echo(completer(root, {}, "yiyu-decks", "_YIYU_DECKS_COMPLETE").source())

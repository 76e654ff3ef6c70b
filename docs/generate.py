"""Rewrite the generated part of the manual's pages from the program itself: python docs/generate.py."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from yiyu_decks.cli import COMMANDS, cli
from yiyu_decks.messages import say_in, texts

HERE = Path(__file__).parent
MARK = "<!-- The rest of this page is written by docs/generate.py. -->\n"
HEADERS = {"en": "| Code | Message | Fix |", "zh": "| 代码 | 说明 | 改法 |"}
TITLES = {
    "en": ("Warnings", "Notes", "Errors"),
    "zh": ("警告", "提示", "错误"),
}
SEVERITIES = ("warning", "info", "error")


def _cell(text: str) -> str:
    return re.sub(r"{(\w+)[^}]*}", r"‹\1›", re.sub(r"([\\|*<>\[\]$~])", r"\\\1", text))


def checks(lang: str) -> Iterator[str]:
    entries = sorted(texts("findings").items(), key=lambda entry: (SEVERITIES.index(entry[1][0]), entry[0]))
    for severity, group in groupby(entries, lambda entry: entry[1][0]):
        yield from ("", f"## {TITLES[lang][SEVERITIES.index(severity)]}", "", HEADERS[lang], "|---|---|---|")
        for code, (_, *phrases) in group:
            message, fix = phrases[:2] if lang == "en" else phrases[2:]
            yield f"| `{code}` | {_cell(message)} | {_cell(fix)} |"


def commands() -> Iterator[str]:
    for name in COMMANDS:
        command = cli.get_command(click.Context(cli), name)
        arguments = [p.metavar or p.name.upper() for p in command.params if isinstance(p, click.Argument)]
        yield from ("", f"## {name}", "", f"`yiyu-decks {name} {' '.join(arguments)}`", "")
        yield re.sub("(?m)^  ", "    ", say_in("en", f"help.{name}")).replace("<id>", "ID")
        options = [p for p in command.params if isinstance(p, click.Option) and p.opts != ["--lang"]]
        yield from ("", "| Option | Meaning |", "|---|---|") if options else ()
        for option in options:
            value = option.metavar or ", ".join(getattr(option.type, "choices", ()))
            meaning = say_in("en", "help.option_" + option.opts[0][2:].replace("-", "_"))
            yield f"| `{option.opts[0]}` {value}".rstrip() + f" | {_cell(meaning)} |"


def pages() -> dict[Path, str]:
    parts = {"checks.md": checks("en"), "checks.zh.md": checks("zh"), "commands.md": commands()}
    return {
        HERE / name: (HERE / name).read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"
        for name, lines in parts.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")

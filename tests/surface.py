"""What the program offers, as lists of facts that a later release may add to and never take from.

To record a release, run this file in an empty folder: python surface.py > tests/releases/VERSION.json
"""

import dataclasses
import inspect
import json
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
from helpers import ROOT, run_in_process, write
from servers import Server, patiently

import yiyu_decks
from yiyu_decks.cli import cli
from yiyu_decks.messages import texts

IMPORT_PATHS = (
    "yiyu_decks.api.Result",
    "yiyu_decks.cli.main",
    "yiyu_decks.sheets.entries.ReadOptions",
    "yiyu_decks.game.state.Settings",
    "yiyu_decks.game.state.RuleError",
)
SAMPLES = ROOT / "tests" / "formats" / "1"
TABLE_ROUTES = (
    "draft start rematch setup undo pause wrong hand_over unseat act peek clue stroke buzz guess team door join"
)
# Under these keys stand users' own names, not ours.
KEYED_BY_DATA = {"changes", "categories", "columns", "texts"}


def commands():
    context = click.Context(cli)
    for name, command in [("", cli), *((name, cli.get_command(context, name)) for name in cli.list_commands(context))]:
        yield name
        for index, argument in enumerate(p for p in command.params if isinstance(p, click.Argument)):
            yield f"{name} argument {index} takes {argument.nargs}"
            yield from [f"{name} argument {index} is optional"] * (not argument.required)
        for option in (p for p in command.params if isinstance(p, click.Option)):
            for flag in option.opts:
                yield f"{name} {flag} is {'a switch' if option.is_flag else 'repeatable' if option.multiple else 'a value'}"
                yield from [f"{name} {flag} is optional"] * (not option.required)
                yield from (f"{name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))


def fields(value, path):
    if isinstance(value, dict):
        for key, part in value.items():
            yield from fields(part, f"{path}.{'*' if path.rpartition('.')[2] in KEYED_BY_DATA else key}")
    elif isinstance(value, list | tuple):
        for part in value:
            yield from fields(part, f"{path}[]")
    yield path


def lay_out_samples():
    shutil.copytree(SAMPLES / "sources", "sources", dirs_exist_ok=True)
    shutil.copytree(SAMPLES / "output", "build", dirs_exist_ok=True)


def json_fields():
    lay_out_samples()
    write("faults.csv", "词语,方式,难度,禁字,拼音,同义词\n猫,绘画,1,鱼,māo,猫咪\n猫\n狗,飞\n")
    write("typo/deck.toml", "them = 1")
    write("bad/deck.json", '{"format": 1, "id": "bad", "name": "bad", "cards": []}')
    plays = [{"deck": "pack", "word": "河马", "method": "绘画", "outcome": "right", "seconds": 3}] * 5
    write("log.json", json.dumps({"format": 1, "game": "friday", "mode": "duel", "plays": plays}))
    for line in (
        "validate",
        "validate faults.csv typo bad/deck.json",
        "build",
        "build",
        "build nowhere",
        "export --target home",
        "import faults.csv --dry-run",
        "import nowhere.csv",
        "stats --logs log.json --against starter",
        "clue 保释 担保出狱",
        "clue 保释 用钱放出狱",
    ):
        result = run_in_process(*line.split(), "--json")
        yield f"{line} exits {result.code}"
        yield from fields(result.json, line.split()[0])
    yield f"build --no-such-flag exits {run_in_process('build', '--no-such-flag').code}"
    yield from fields(json.loads(Path("build/pack/deck.json").read_bytes()), "deck.json")
    usage = subprocess.check_output([sys.executable, "build/play.pyz", "--help"], encoding="utf-8")
    yield from (f"play.pyz {flag}" for flag in re.findall(r"\[(--[\w-]+)", usage))


def findings():
    return (f"{code} is {entry[0]}" for code, entry in texts("findings").items())


def _signature(name, function):
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is parameter.VAR_KEYWORD or parameter.kind is parameter.VAR_POSITIONAL:
            yield f"{name} takes {parameter.kind.description}"
            continue
        yield f"{name} takes {parameter.name}"
        yield from [f"{name} takes {parameter.name} at {index}"] * (parameter.kind is not parameter.KEYWORD_ONLY)
        if parameter.default is not parameter.empty:
            is_plain = isinstance(parameter.default, str | int | Path | None) or parameter.default == ()
            yield f"{name} has {parameter.name}={parameter.default if is_plain else '…'}"


def _members(name, thing):
    inherited = {*dir(tuple), *dir(Exception)}
    for member in dir(thing):
        if not member.startswith("_") and member not in inherited:
            yield f"{name}.{member}"
            if inspect.ismethod(method := getattr(thing, member)):
                yield from _signature(f"{name}.{member}", method)
    ordered = (
        [f.name for f in dataclasses.fields(thing)]
        if dataclasses.is_dataclass(thing)
        else getattr(thing, "_fields", ())
    )
    yield from (f"{name}.{field} is field {index}" for index, field in enumerate(ordered))


def python():
    for path in [
        *(f"{module}.{name}" for module in ("yiyu_decks", "yiyu_decks.api") for name in yiyu_decks.__all__),
        *IMPORT_PATHS,
    ]:
        module, _, name = path.rpartition(".")
        yield path
        yield from _signature(path, getattr(import_module(module), name))
    result = yiyu_decks.validate("starter", "nowhere")
    deck = yiyu_decks.load_deck("starter")
    game = yiyu_decks.new_game(deck, "duel", ["甲", "乙", "丙"], seed=1)
    events, verdict = game.act("roll"), yiyu_decks.check_clue("保释", "担保")
    things = {
        "Result": result,
        "Finding": result.findings[0],
        "Place": result.findings[0].place,
        "InputError": yiyu_decks.InputError([]),
        "Deck": deck,
        "Card": deck.cards[0],
        "Word": deck.cards[0].faces[0][0],
        "Skill": deck.skills[0],
        "Verdict": verdict,
        "Foul": verdict.fouls[0],
        "Session": game,
        "Event": events[0],
    }
    for name, thing in things.items():
        yield from _members(name, thing)
    yield from fields(game.view("performer"), "view")
    yield from fields(yiyu_decks.deck_stats("starter"), "deck_stats")


def routes():
    lay_out_samples()
    table = Server("play", "--resume", "--lan", "--address", "127.0.0.1", "--port", 0)
    preview = Server("preview", "--port", 0)
    reads = {
        ("play", table): ["/", "/main.js", "/page.css", "/api/look", "/api/state", "/api/choices"],
        ("preview", preview): [
            *("/", "/main.js", "/page.css", "/api/look", "/api/state", "/api/stats"),
            "/api/face?theme=classic&label=001-A",
            *(f"/api/download?theme=classic&kind={kind}" for kind in ("pdf", "report", "bundle")),
        ],
    }
    writes = {("play", table): TABLE_ROUTES.split(), ("preview", preview): ["choose", "drop"]}
    try:
        yield from fields(table.state("sample-seat-0"), "play /api/state of a phone")
        for (name, server), paths in reads.items():
            for path in paths:
                response = server.request("GET", path)
                yield f"{name} GET {path} gives {response.status} {response.getheader('Content-Type')}"
                yield from fields(response.json, f"{name} {path}")
        for (name, server), paths in writes.items():
            for path in paths:
                status = patiently(lambda s=server, p=path: s.request("POST", f"/api/{p}", {}, key="stranger")).status
                yield f"{name} POST /api/{path} gives a stranger {status}"
    finally:
        table.stop()
        preview.stop()


PARTS = {part.__name__: part for part in (commands, json_fields, findings, python, routes)}

if __name__ == "__main__":
    recorded = {}
    for name, part in PARTS.items():
        for folder in ("sources", "build"):
            shutil.rmtree(folder, ignore_errors=True)
        recorded[name] = sorted(set(part()))
    print(json.dumps(recorded, ensure_ascii=False, indent=0))

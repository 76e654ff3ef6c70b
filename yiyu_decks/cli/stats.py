from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from yiyu_decks.cli import common
from yiyu_decks.cli.output import table, working
from yiyu_decks.core.findings import some
from yiyu_decks.messages import say
from yiyu_decks.support.console import show_findings, tell, tell_json

if TYPE_CHECKING:
    from yiyu_decks.stats.records import DeckStats, Playtests

_BARS, _BAR_WIDTH, _WORDS = 15, 30, 20


@common.subcommand("stats")
@common.paths_argument
@common.option("--logs", multiple=True, type=click.Path(readable=False), metavar="PATH")
@common.option("--suggest", type=click.Path(readable=False), metavar="FILE.xlsx")
@common.against_option
@common.json_option
@common.read_options
def command(paths: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    from yiyu_decks.api import deck_stats

    with working(as_json):
        report = deck_stats(*paths, read=common.take_read_options(flags), **flags)
    if as_json:
        tell_json({**report, "findings": [item.to_json() for item in report["findings"]]})
        return
    show_findings(report["findings"])
    for deck in report["decks"]:
        tell("\n".join([*_balance(deck), *_playtests(deck["playtests"]), ""]))
    for path in report["written"]:
        tell(say("report.wrote", path=path))


def _balance(deck: "DeckStats") -> Iterator[str]:
    yield say("stats.deck", **deck)
    spreads = {"categories": deck["categories"], "difficulties": deck["difficulties"], "lengths": deck["lengths"]}
    for topic, counts in spreads.items():
        most = max(counts.values())
        yield say(f"stats.{topic}")
        named = [(say("stats.unrated") if name == "unrated" else name, n) for name, n in counts.items()]
        yield from table([[name, n, "#" * -(-_BAR_WIDTH * n // most)] for name, n in named[:_BARS]])
        if len(counts) > _BARS:
            yield "  " + say("stats.more", count=len(counts) - _BARS)
    yield say("stats.methods")
    yield from table(
        [[*say("stats.method_headers").split("|")], *([name, *row.values()] for name, row in deck["methods"].items())]
    )
    for other in deck["overlap"]:
        yield say("stats.overlap", deck=other["deck"], count=len(other["words"]), words=some(other["words"])).rstrip()


def _playtests(tests: "Playtests") -> Iterator[str]:
    if not tests["plays"]:
        yield say("stats.no_plays")
        return
    yield say("stats.plays", plays=tests["plays"])
    rows = [[r["word"], r["method"], r["plays"], f"{r['guess_rate']:.0%}", r["seconds"]] for r in tests["words"]]
    yield from table([[*say("stats.play_headers").split("|")], *rows[:_WORDS]])
    if len(rows) > _WORDS:
        yield "  " + say("stats.more", count=len(rows) - _WORDS)
    for verdict in ("too-hard", "too-easy"):
        if named := [f"{r['word']} ({r['method']})" for r in tests["words"] if r["verdict"] == verdict]:
            yield say(f"stats.{verdict}", words=some(named, 50))
    if unjudged := sum(record["verdict"] is None for record in tests["words"]):
        yield say("stats.too_little", count=unjudged, enough=tests["enough_plays"])

"""The flags of `play`, described once for the command and for play.pyz."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from yiyu_decks.core.choices import STRICTNESSES
from yiyu_decks.game.state import EDITIONS, HOST, MODES, ONE_DIE, TEAM, TWO_DICE

if TYPE_CHECKING:
    from yiyu_decks.core.model import Deck


class Flag(NamedTuple):
    name: str
    kind: type = bool
    choices: tuple[str, ...] = ()
    metavar: str | None = None

    @property
    def spelling(self) -> str:
        return "--" + self.name.replace("_", "-")


SWITCHES = ("synonyms", "category_hint", "both_words", "lenient", "timer_per_word", "gem_set")
RULE_FLAGS = (
    Flag("edition", str, EDITIONS),
    Flag("steps", int, metavar="N"),
    Flag("seconds", int, metavar="N"),
    Flag("goal", int, metavar="N"),
    Flag("strictness", str, STRICTNESSES),
    *map(Flag, SWITCHES),
)
FLAGS = (
    Flag("mode", str, MODES),
    Flag("players", str, metavar="A,B,C"),
    Flag("seed", int, metavar="N"),
    Flag("resume"),
    Flag("terminal"),
    Flag("web"),
    Flag("lan"),
    Flag("port", int, metavar="N"),
    Flag("address", str, metavar="IP"),
    *RULE_FLAGS,
)


class UsageError(Exception):
    """The flags contradict each other or the rules."""


def split_names(text: str) -> tuple[str, ...]:
    """At commas of either width, or else at spaces."""
    text = text.replace("，", ",").replace("、", ",")
    return tuple(name.strip() for name in text.split("," if "," in text else None) if name.strip())


def rules_given(flags: dict[str, Any]) -> dict[str, Any]:
    return {f.name: flags[f.name] for f in RULE_FLAGS if flags.get(f.name) is not None and flags[f.name] is not False}


def with_deck_defaults(wishes: dict[str, Any], decks: Sequence["Deck"]) -> dict[str, Any]:
    """The first deck's own rules stand wherever the flags are silent."""
    return {"strictness": decks[0].strictness, "steps": decks[0].steps, **wishes}


def switches_for(mode: str, edition: str | None) -> list[str]:
    """The options that mean something in this kind of game."""
    suits = {
        "both_words": mode != HOST,
        "timer_per_word": (mode, edition) == (TEAM, TWO_DICE),
        "gem_set": (mode, edition) == (TEAM, ONE_DIE),
    }
    return [name for name in SWITCHES if suits.get(name, True)]

"""Ask for the settings that the flags did not give."""

import re
from typing import Any

from yiyu_decks.core.findings import some
from yiyu_decks.core.model import Deck
from yiyu_decks.game import engine
from yiyu_decks.game.state import EDITIONS, HOST, MODES, TEAM, RuleError, Settings
from yiyu_decks.messages import say
from yiyu_decks.runner.options import split_names, switches_for, with_deck_defaults
from yiyu_decks.runner.terminal.devices import read_line
from yiyu_decks.support.console import plain, tell


def ask_settings(decks: list[Deck], wishes: dict[str, Any]) -> Settings:
    """With the mode and the players given, nothing is asked and the other rules keep their defaults."""
    chosen = with_deck_defaults(wishes, decks)
    tell(say("terminal.welcome", decks=some(deck.name for deck in decks), cards=sum(len(deck.cards) for deck in decks)))
    if "mode" in chosen and "players" in chosen:
        return Settings(**chosen)
    chosen["mode"] = mode = chosen.get("mode") or _menu("mode", MODES)
    chosen["players"] = _players(mode, chosen.get("players"))
    if mode == TEAM and "edition" not in chosen:
        chosen["edition"] = _menu("edition", EDITIONS)
    if mode == HOST and "goal" not in chosen:
        chosen["goal"] = int(_menu("goal", ("5", "8", "0")))
    chosen |= _switches(mode, chosen.get("edition"))
    return Settings(**chosen)


def _ask(prompt: str) -> str:
    print(plain(prompt), end="", flush=True)
    return read_line()


def _menu(topic: str, choices: tuple[str, ...]) -> str:
    tell("\n" + say(f"terminal.ask_{topic}"))
    for number, choice in enumerate(choices, 1):
        tell(f"  {number}  {say(f'game.{topic}_{choice}')}")
    while True:
        answer = _ask(say("terminal.choose", most=len(choices))) or "1"
        if answer.isdecimal() and 1 <= int(answer[:9]) <= len(choices):
            return choices[int(answer[:9]) - 1]
        if answer in choices:
            return answer


def _players(mode: str, names: tuple[str, ...] | None) -> tuple[str, ...]:
    usual = say(f"game.players_{mode}")
    while True:
        if names is None:
            names = split_names(_ask("\n" + say(f"terminal.ask_players_{mode}", usual=usual)) or usual)
        try:
            engine.check_players(mode, names)
        except RuleError as error:
            tell(str(error))
            names = None
        else:
            return names


def _switches(mode: str, edition: str | None) -> dict[str, bool]:
    offered = switches_for(mode, edition)
    tell("\n" + say("terminal.ask_options"))
    for number, name in enumerate(offered, 1):
        tell(f"  {number}  {say(f'game.option_{name}')}")
    while True:
        answer = re.sub(r"[\s,，、]", "", _ask(say("terminal.choose_several")))
        if all(digit.isdecimal() and 1 <= int(digit) <= len(offered) for digit in answer):
            return {offered[int(digit) - 1]: True for digit in answer}

"""Print settings: the defaults, then deck.toml, then the command's flags."""

from collections.abc import Mapping
from typing import Any

from yiyu_decks.core.findings import NOWHERE, refuse
from yiyu_decks.core.model import Deck
from yiyu_decks.printing.settings import CARD_SIDES, CARDS, PrintSettings, card_size
from yiyu_decks.project.config import Config, nearest


def settings_for(deck: Deck, config: Config, flags: Mapping[str, Any]) -> PrintSettings:
    values = {"colours": deck.colours, "theme": config.get("theme", "classic"), **config.get("print", {})}
    for name in ("font", "logo"):
        if name in values and config.path:
            values[name] = config.path.parent / values[name]
            if not values[name].is_file():
                raise refuse("config-file", config.place("print", name), key=name, path=values[name])
    given = {name: value for name, value in flags.items() if value is not None}
    values |= given
    if isinstance(card := values.get("card"), str):
        values["card"] = card_size(card)
        if values["card"] is None:
            place = NOWHERE if "card" in given else config.place("print", "card")
            raise refuse(
                "card-size", place, text=card, nearest=nearest(card, CARDS), least=CARD_SIDES[0], most=CARD_SIDES[1]
            )
    values["paper"] = values.get("paper", "a4").lower()
    values["offset"] = tuple(values.get("offset", (0.0, 0.0)))
    return PrintSettings(**values)

"""Print settings: the defaults, then deck.toml, then the command's flags."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yiyu_decks.core.findings import NOWHERE, refuse
from yiyu_decks.core.methods import COLOURS
from yiyu_decks.core.model import Deck
from yiyu_decks.project.config import Config, nearest

# Millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
CARDS = {"poker": (63.0, 88.0), "bridge": (57.0, 87.0), "mini": (44.0, 67.0), "tarot": (70.0, 120.0)}
CARD_SIDES = (30.0, 200.0)


@dataclass(frozen=True)
class Settings:
    paper: str = "a4"
    card: tuple[float, float] = CARDS["poker"]
    flip: str = "long"
    offset: tuple[float, float] = (0.0, 0.0)
    marks: str = "crop"
    split: bool = False
    forbidden: str = "describe"
    theme: str = "classic"
    colours: tuple[str, ...] = COLOURS
    font: Path | None = None
    font_index: int = 0
    logo: Path | None = None
    mark: str = ""
    outlines: bool = False
    dpi: int = 300
    thickness: float = 0.32
    url: str = ""

    @property
    def alters_the_card(self) -> bool:
        usual = Settings()
        return any(
            getattr(self, name) != getattr(usual, name) for name in ("card", "forbidden", "colours", "font", "logo")
        )


def card_size(text: str) -> tuple[float, float] | None:
    """A named size, or W×H in millimetres."""
    if sides := re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*[x×*]\s*(\d+(?:\.\d+)?)\s*(?:mm)?", text.lower()):
        size = float(sides[1]), float(sides[2])
        return size if CARD_SIDES[0] <= min(size) and max(size) <= CARD_SIDES[1] else None
    return CARDS.get(text.lower())


def settings_for(deck: Deck, config: Config, flags: Mapping[str, Any]) -> Settings:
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
    return Settings(**values)

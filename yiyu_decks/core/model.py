"""A dealt deck, as deck.json holds it."""

from collections.abc import Iterator
from typing import NamedTuple

from yiyu_decks.core.choices import DEFAULT_STEPS, DEFAULT_STRICTNESS, Script, Strictness, Timing
from yiyu_decks.core.columns import Word
from yiyu_decks.core.methods import COLOURS

__all__ = ["Card", "Deck", "Skill", "Word"]


class Card(NamedTuple):
    id: str
    number: int
    faces: tuple[tuple[Word, ...], ...]
    """Two faces of five rows; a row's index is its method."""


class Skill(NamedTuple):
    name: str
    effect: str
    copies: int = 1
    timing: Timing = "any"
    method: int | None = None


class Deck(NamedTuple):
    id: str
    name: str
    cards: tuple[Card, ...]
    spares: tuple[Word, ...] = ()
    skills: tuple[Skill, ...] = ()
    strictness: Strictness = DEFAULT_STRICTNESS
    script: Script = "simplified"
    author: str = ""
    version: str = ""
    licence: str = ""
    steps: int = DEFAULT_STEPS
    colours: tuple[str, ...] = COLOURS

    def words(self) -> list[Word]:
        """Those on the cards, then the spares."""
        return [word for card in self.cards for rows in card.faces for word in rows] + list(self.spares)

    def dealt(self) -> Iterator[tuple[Card, int, int, Word]]:
        """Every word on a card, with its face and row."""
        for card in self.cards:
            for face, rows in enumerate(card.faces):
                for row, word in enumerate(rows):
                    yield card, face, row, word

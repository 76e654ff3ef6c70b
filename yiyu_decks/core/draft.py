"""A deck before it is dealt, held in memory; and, after it is, where each of its texts was typed."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from yiyu_decks.core.choices import DEFAULT_STEPS, DEFAULT_STRICTNESS, Script, Strictness, Timing
from yiyu_decks.core.columns import Entry, Word, as_entry
from yiyu_decks.core.findings import NOWHERE, Place
from yiyu_decks.core.methods import COLOURS


class SkillRow(NamedTuple):
    name: str
    effect: str
    copies: int
    timing: Timing
    method: int | None
    places: dict[str, Place]


class DeckSettings(NamedTuple):
    """What a designer sets for the deck itself, as against how it is read or printed."""

    name: str = ""
    """Empty takes the deck's id."""
    strictness: Strictness = DEFAULT_STRICTNESS
    script: Script | Literal["auto"] = "auto"
    seed: int = 0
    author: str = ""
    version: str = ""
    licence: str = ""
    steps: int = DEFAULT_STEPS
    colours: tuple[str, ...] = COLOURS


class Draft(NamedTuple):
    id: str
    entries: Sequence[Entry]
    skills: Sequence[SkillRow] = ()
    settings: DeckSettings = DeckSettings()
    place: Place = NOWHERE
    """For findings about the deck as a whole."""


class Origins(NamedTuple):
    """Lets a later stage name the cell or the line behind a fault, without knowing how decks are kept."""

    deck: Place
    entries: Mapping[str, Entry]
    """By the word as it is printed. Empty for a deck that came ready dealt."""
    skills: Sequence[Mapping[str, Place]]
    """For each skill, the places of its fields."""
    name: Place | None
    """None where the designer gave the deck no name."""
    setting: Callable[..., Place]
    """Takes the keys that lead to a setting, such as "print", "logo"."""

    def place_of(self, word: Word, field: str = "word") -> Place:
        entry = self.entries.get(word.word)
        return entry.place_of(field) if entry else self.deck

    def entry_of(self, word: Word) -> Entry:
        """The word as it is printed, with the methods and pins that the designer gave it."""
        return as_entry(word, self.entries.get(word.word))

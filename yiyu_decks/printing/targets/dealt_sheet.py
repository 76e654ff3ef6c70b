"""The dealt deck as a word sheet that imports back to the same cards."""

from collections.abc import Collection
from dataclasses import replace

from yiyu_decks.core.draft import Origins
from yiyu_decks.core.model import Deck
from yiyu_decks.sheets.writing.word_sheet import word_sheet


def dealt_sheet(deck: Deck, origins: Origins, numbers: Collection[int] | None) -> bytes:
    entries = [
        replace(origins.entry_of(word), card=card.number, face=face, row=row)
        for card, face, row, word in deck.dealt()
        if numbers is None or card.number in numbers
    ]
    return word_sheet(entries + [origins.entry_of(word) for word in deck.spares if numbers is None], is_output=True)

"""The dealt deck as a word sheet that imports back to the same cards."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from yiyu_decks.core.characters import own_units
from yiyu_decks.core.findings import NOWHERE
from yiyu_decks.core.model import Word
from yiyu_decks.deck.assembly import Assembly
from yiyu_decks.sheets.entries import Entry
from yiyu_decks.sheets.workbook import refuse_to_overwrite
from yiyu_decks.sheets.writing import word_sheet


def dealt_sheet(assembly: Assembly, numbers: Collection[int] | None, path: Path) -> bytes:
    refuse_to_overwrite(path, [Path(file.file) for file in assembly.files])
    deck = assembly.deck
    assert deck
    entries = [
        replace(as_entry(assembly, word), card=card.number, face=face, row=row)
        for card, face, row, word in deck.dealt()
        if numbers is None or card.number in numbers
    ]
    return word_sheet(entries + [as_entry(assembly, word) for word in deck.spares if numbers is None], is_output=True)


def as_entry(assembly: Assembly, word: Word) -> Entry:
    """The word as it is printed, with the methods and pins that the designer gave it."""
    return replace(
        assembly.entries.get(word.word) or Entry(word.word, NOWHERE, {}),
        word=word.word,
        category=word.category,
        difficulty=word.difficulty,
        forbidden=tuple(item for item in word.forbidden if item not in own_units(word.word)),
        pinyin=" ".join(filter(None, word.pinyin)) or None,
        synonyms=word.synonyms,
    )

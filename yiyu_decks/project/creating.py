"""`new`: a deck folder with a template workbook, or with words from the bank."""

import json
from collections.abc import Sequence
from pathlib import Path

from yiyu_decks.core.draft import Draft
from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.deck.lock import NO_LOCK
from yiyu_decks.deck.making import make_deck
from yiyu_decks.project import config as deck_toml
from yiyu_decks.project.declined import remembering
from yiyu_decks.project.importing import deck_folder, new_settings
from yiyu_decks.project.proposals import Proposals
from yiyu_decks.project.sources import SOURCES, Source, decks_in
from yiyu_decks.project.suggesting import Request, propose, words_of_all
from yiyu_decks.sheets.writing.word_sheet import template, word_sheet
from yiyu_decks.support.files import write_together

USUAL_CARDS = 10


def new_deck(deck_id: str, request: Request | None, against: Sequence[Source]) -> Proposals:
    folder = deck_folder(deck_id)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refuse("deck-exists", Place(str(folder)))
    if request is None:
        return _written(Proposals(), folder, template(), new_settings(deck_id))
    others = words_of_all([*(decks_in(SOURCES) if SOURCES.is_dir() else []), *against], against)
    result = propose(Draft(deck_id, []), NO_LOCK, request._replace(cards=request.cards or USUAL_CARDS), others)
    entries = [word.entry for word in result.words]
    settings = new_settings(deck_id)
    settings += "\n[bank]\nchildren = true\n" * request.for_children
    # A deck of 成语 is all one category on purpose, and a children's deck is mostly easy.
    found = make_deck(Draft(deck_id, entries)).findings
    if lopsided := sorted({item.code for item in found if item.code.startswith("balance-")}):
        settings += f"\n[checks]\nignore = {json.dumps(lopsided)}\n"
    return _written(result, folder, word_sheet(entries), settings)


def _written(result: Proposals, folder: Path, workbook: bytes, settings: str) -> Proposals:
    words = [word.entry.word for word in result.words]
    record = remembering(Source(folder.name, folder), words) if words else {}
    write_together({folder / "words.xlsx": workbook, folder / deck_toml.FILE_NAME: settings.encode()} | record)
    result.written.append(folder / "words.xlsx")
    return result

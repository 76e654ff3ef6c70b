"""deck.lock: which word is on which card, so that an edit changes as few printed cards as it can."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

from yiyu_decks.core.findings import InputError, Place, refuse
from yiyu_decks.core.model import Card
from yiyu_decks.core.schemas import FORMAT, parse_json, path_text, quick_violations
from yiyu_decks.messages import say
from yiyu_decks.support.files import read_bytes


class Lock(NamedTuple):
    cards: dict[int, list[str]]
    prints: dict[int, str]
    spares: frozenset[str] = frozenset()
    changed: tuple[int, ...] = ()
    """The cards that the last change touched."""

    def to_bytes(self) -> bytes:
        dump = json.JSONEncoder(ensure_ascii=False).encode
        cards = ",\n  ".join(
            dump({"number": n, "words": words, "print": self.prints[n]}) for n, words in self.cards.items()
        )
        return (
            f'{{\n "format": {FORMAT},\n "changed": {dump(self.changed)},\n "cards": [\n  {cards}\n ],\n'
            f' "spares": {dump(sorted(self.spares))}\n}}\n'
        ).encode()


NO_LOCK = Lock({}, {})


def print_checksum(card: Card) -> str:
    """Covers what the designer controls on the card. Difficulty and synonyms are not printed."""
    shown = "\n".join(
        "\t".join((word.word, word.category, *word.pinyin, *word.forbidden)) for rows in card.faces for word in rows
    )
    return f"{zlib.crc32(shown.encode()):08x}"


def load_lock(path: Path) -> Lock:
    if not path.exists():
        return NO_LOCK
    try:
        document = parse_json(read_bytes(path), str(path))
    except InputError as error:
        if error.findings[0].code != "json-syntax":
            raise
        raise refuse("lock-damaged", error.findings[0].place, reason=say("report.not_json")) from None
    for violation in quick_violations("deck-lock", document):
        raise refuse("lock-damaged", Place(str(path), path=path_text(violation.path)), reason=violation.reason)
    cards = {int(card["number"]): card["words"] for card in document["cards"]}
    words = [word for card in document["cards"] for word in card["words"]]
    if len(cards) < len(document["cards"]) or len(set(words)) < len(words):
        raise refuse("lock-damaged", Place(str(path)), reason=say("report.repeats"))
    prints = {int(card["number"]): card["print"] for card in document["cards"]}
    return Lock(cards, prints, frozenset(document["spares"]), tuple(map(int, document["changed"])))

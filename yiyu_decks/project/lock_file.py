"""deck.lock on disk."""

import json
from pathlib import Path

from yiyu_decks.core.findings import InputError, Place, refuse
from yiyu_decks.core.schemas import FORMAT, parse_json, path_text, quick_violations
from yiyu_decks.deck.lock import NO_LOCK, Lock
from yiyu_decks.messages import say
from yiyu_decks.support.files import read_bytes


def lock_bytes(lock: Lock) -> bytes:
    """One card a line, so that git shows which changed."""
    dump = json.JSONEncoder(ensure_ascii=False).encode
    cards = ",\n  ".join(
        dump({"number": n, "words": words, "print": lock.prints[n]}) for n, words in lock.cards.items()
    )
    fields = {"format": dump(FORMAT), "changed": dump(lock.changed), "cards": f"[\n  {cards}\n ]"}
    fields["spares"] = dump(sorted(lock.spares))
    fields |= {} if lock.predates_labels else {"labels": dump(True)}
    fields |= {"filled": dump(lock.filled)} if lock.filled else {}
    return ("{\n" + ",\n".join(f" {dump(name)}: {text}" for name, text in fields.items()) + "\n}\n").encode()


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
    changed, filled = tuple(map(int, document["changed"])), tuple(document.get("filled", ()))
    return Lock(cards, prints, frozenset(document["spares"]), changed, not document.get("labels"), filled)

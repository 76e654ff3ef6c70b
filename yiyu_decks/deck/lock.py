"""Which word is on which card, so that an edit changes as few printed cards as it can."""

import zlib
from typing import NamedTuple

from yiyu_decks.core.columns import printed_texts
from yiyu_decks.core.model import Card


class Lock(NamedTuple):
    cards: dict[int, list[str]]
    prints: dict[int, str]
    spares: frozenset[str] = frozenset()
    changed: tuple[int, ...] = ()
    """The cards that the last change touched."""
    predates_labels: bool = False
    """Its cards were dealt, and perhaps printed, before there was a word bank."""
    filled: tuple[str, ...] = ()
    """The bank's words that top up its cards."""

    def changed_since(self, old: "Lock") -> list[int]:
        """The cards that differ, new ones included."""
        return [number for number, mark in self.prints.items() if old.prints.get(number) != mark]

    def removed_since(self, old: "Lock") -> list[int]:
        return [number for number in old.cards if number not in self.cards]

    def following(self, old: "Lock") -> "Lock":
        """With `changed` filled in. Where nothing differs, the last change is still the old one."""
        changed = self.changed_since(old)
        return self._replace(changed=tuple(changed) if changed or self.removed_since(old) else old.changed)


NO_LOCK = Lock({}, {})


def print_checksum(card: Card) -> str:
    """Covers the columns that print. An empty one adds nothing, so a new column marks no old card as changed."""
    shown = "\n".join(["\t".join(printed_texts(word)) for rows in card.faces for word in rows])
    return f"{zlib.crc32(shown.encode()):08x}"

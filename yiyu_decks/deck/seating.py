"""The first half of dealing: seat the words whose places are already decided, by a pin or by the lock."""

from collections import defaultdict

from yiyu_decks.core.findings import Finding, finding, some
from yiyu_decks.core.methods import ROWS, WORDS_PER_CARD
from yiyu_decks.deck.lock import Lock
from yiyu_decks.deck.words import Candidate

Slots = list[Candidate | None]
"""One card: face A's rows, then face B's."""
_MOST_COMPARISONS = 200_000


def fits(candidate: Candidate, slot: int) -> bool:
    return bool(candidate.rows >> slot % ROWS & 1) and candidate.entry.face in (None, slot // ROWS)


def seat(candidates: list[Candidate], lock: Lock, findings: list[Finding]) -> dict[int, Slots]:
    """Only pinned words need be among `candidates` when the lock is empty."""
    cards: dict[int, Slots] = defaultdict(lambda: [None] * WORDS_PER_CARD)
    locked = {word: (number, slot) for number, words in lock.cards.items() for slot, word in enumerate(words)}
    for candidate in candidates:
        entry = candidate.entry
        if entry.row is not None and entry.methods and entry.row not in entry.methods:
            findings.append(finding("pin-method", entry.place_of("row"), word=entry.word))
        if entry.card is not None:
            number, slot = locked.get(entry.word, (0, 0))
            findings += _seat_pinned(candidate, cards[entry.card], slot if number == entry.card else 0)
    unpinned = [candidate for candidate in candidates if candidate.entry.card is None]
    for candidate in unpinned:
        if candidate.entry.word in locked:
            number, slot = locked[candidate.entry.word]
            if fits(candidate, slot) and cards[number][slot] is None:
                cards[number][slot] = candidate
    known = locked.keys() | lock.spares
    _seat_corrections([candidate for candidate in unpinned if candidate.entry.word not in known], cards, lock)
    return dict(cards)


def _seat_pinned(candidate: Candidate, slots: Slots, preferred: int) -> list[Finding]:
    entry, rivals = candidate.entry, set[int]()
    if _squeeze_in(candidate, slots, preferred, rivals):
        return []
    others = (other.entry for index in sorted(rivals) if (other := slots[index]))
    named = some(f"{other.word} {other.place.seen_from(entry.place)}" for other in others)
    return [finding("pin-conflict", entry.place_of("card"), word=entry.word, card=entry.card, others=named)]


def _squeeze_in(candidate: Candidate, slots: Slots, preferred: int, tried: set[int]) -> bool:
    """Take a free slot, or else move another pinned word aside."""
    suitable = [slot for slot in (preferred, *range(WORDS_PER_CARD)) if fits(candidate, slot)]
    for slot in sorted(suitable, key=lambda slot: slots[slot] is not None):
        if slot not in tried:
            tried.add(slot)
            if (occupant := slots[slot]) is None or _squeeze_in(occupant, slots, 0, tried):
                slots[slot] = candidate
                return True
    return False


def _seat_corrections(new: list[Candidate], cards: dict[int, Slots], lock: Lock) -> None:
    """A new word that resembles a vanished one is its correction, and takes its slot."""
    holes = [
        (n, slot) for n in sorted(cards.keys() & lock.cards.keys()) for slot, c in enumerate(cards[n]) if c is None
    ]
    if len(holes) * len(new) > _MOST_COMPARISONS:
        return
    pairs = []
    for number, slot in holes:
        old = set(lock.cards[number][slot])
        for index, candidate in enumerate(new):
            shared = len(old.intersection(candidate.entry.word)) / max(len(old), len(candidate.entry.word))
            if shared >= 0.5 and fits(candidate, slot):
                pairs.append((-shared, number, slot, index))
    seated = set()
    for _, number, slot, index in sorted(pairs):
        if cards[number][slot] is None and index not in seated:
            cards[number][slot] = new[index]
            seated.add(index)

"""Deal words onto cards: as many cards as the words allow, each word where it plays best."""

from collections import defaultdict
from collections.abc import Callable
from hashlib import blake2b
from itertools import count, islice

from yiyu_decks.core.findings import Finding, Place, finding, some
from yiyu_decks.core.methods import ACT, DESCRIBE, DRAW, FACES, LIPS, METHODS, OPEN, ROWS, WORDS_PER_CARD
from yiyu_decks.deck import suitability
from yiyu_decks.deck.lock import Lock
from yiyu_decks.deck.mixing import Mixer
from yiyu_decks.deck.seating import Slots, allowed, fits, seat
from yiyu_decks.deck.supply import ANY, Supply, allocate
from yiyu_decks.deck.words import Candidate
from yiyu_decks.messages import say

_NOT_DESCRIBED = ANY & ~(1 << DESCRIBE)


def deal(
    candidates: list[Candidate], lock: Lock, seed: int, strictness: str, place: Place, findings: list[Finding]
) -> tuple[dict[int, list[Candidate]], list[Candidate]]:
    """The cards by number, and the spares. The order of `candidates` makes no difference."""
    shuffled = sorted(candidates, key=lambda c: blake2b(f"{seed}:{c.entry.word}".encode(), digest_size=8).digest())
    cards = seat(shuffled, lock, findings)
    seated = {candidate for slots in cards.values() for candidate in slots}
    supply = Supply(allowed(c) for c in shuffled if c not in seated and c.entry.card is None)
    _give_up_unfinishable(cards, supply)
    seated = {candidate for slots in cards.values() for candidate in slots}
    pool = [c for c in shuffled if c not in seated and c.entry.card is None]

    free_numbers = (number for number in count(1) if number not in cards)
    cards |= {number: [None] * WORDS_PER_CARD for number in list(islice(free_numbers, supply.whole_cards()))}
    demand = [sum(slots[row::ROWS].count(None) for slots in cards.values()) for row in range(ROWS)]
    if any(demand):
        taken_shapes = {suitability.lips_key(c.word) for slots in cards.values() for c in slots[LIPS::ROWS] if c}
        # A spare of the last deal waits behind a new word, so that a correction takes the place of its typo.
        by_method = _choose(pool, demand, lock.spares, strictness, taken_shapes)
        Mixer(cards, shuffled).fill(by_method, lock.spares)

    dealt = {number: [c for c in cards[number] if c] for number in sorted(cards)}
    used = {candidate for slots in dealt.values() for candidate in slots}
    spares = [candidate for candidate in shuffled if candidate not in used]
    unmet = [
        c for slots in dealt.values() for slot, c in enumerate(slots) if c.entry.face is not None and not fits(c, slot)
    ]
    for candidate in unmet + [c for c in spares if c.entry.card is not None]:
        findings.append(finding("pin-unmet", candidate.entry.place, word=candidate.entry.word))
    findings += _leftovers(spares, bool(dealt), place)
    return dealt, spares


def _give_up_unfinishable(cards: dict[int, Slots], supply: Supply) -> None:
    """Where the free words cannot fill every gap, the emptiest cards hand their words back. Pinned cards go last."""

    def gaps(number: int) -> list[int]:
        return [1 << slot % ROWS for slot, candidate in enumerate(cards[number]) if candidate is None]

    def is_pinned(number: int) -> bool:
        return any(candidate and candidate.entry.card is not None for candidate in cards[number])

    unfinished = [number for number, slots in cards.items() if None in slots]
    for number in unfinished:
        for mask in gaps(number):
            supply.add(mask, -1)
    for number in sorted(unfinished, key=lambda number: (is_pinned(number), -len(gaps(number)), -number)):
        short = supply.short()
        if any(mask & short for mask in gaps(number)):
            returned = [allowed(c) for c in cards[number] if c and c.entry.card is None]
            for mask in gaps(number) + returned:
                supply.add(mask)
            del cards[number]


def _choose(
    pool: list[Candidate], demand: list[int], old_spares: frozenset[str], strictness: str, taken_shapes: set[str]
) -> list[list[Candidate]]:
    """Which words go to which method."""
    groups: dict[tuple[bool, bool, int, int, int], list[Candidate]] = defaultdict(list)
    for candidate in pool:
        mask = wish = allowed(candidate)
        if mask >> DESCRIBE & 1 and mask != 1 << DESCRIBE and suitability.hint_is_foul(candidate, strictness):
            wish &= _NOT_DESCRIBED
        groups[candidate.entry.word in old_spares, mask == ANY, mask.bit_count(), mask, wish].append(candidate)
    names = sorted(groups)
    shares, lacking = allocate([(name, name[4], len(groups[name])) for name in names], demand)
    if any(lacking):  # a foul hint is better than a lost card
        shares, _ = allocate([(name, name[3], len(groups[name])) for name in names], demand)

    by_method: list[list[Candidate]] = [[] for _ in METHODS]
    unlabelled, foul, room = [], set(), list(demand)
    for name in names:
        words = iter(groups[name])
        if name[3] == ANY:
            unlabelled += list(islice(words, sum(shares[name])))
            foul |= set(groups[name]) if name[4] != ANY else set()
        else:
            for method, share in enumerate(shares[name]):
                by_method[method] += islice(words, share)
                room[method] -= share
    rank = {candidate: index for index, candidate in enumerate(pool)}
    taken_shapes |= {suitability.lips_key(candidate.word) for candidate in by_method[LIPS]}
    _place_unlabelled(sorted(unlabelled, key=rank.__getitem__), foul, room, by_method, taken_shapes)
    return by_method


def _place_unlabelled(
    words: list[Candidate], foul: set[Candidate], room: list[int], by_method: list[list[Candidate]], shapes: set[str]
) -> None:
    left = dict.fromkeys(words)
    clean_to_spare = sum(word not in foul for word in words) - room[DESCRIBE]

    def take(method: int, ranked: list[Candidate], accept: Callable[[Candidate], bool] = bool) -> None:
        nonlocal clean_to_spare
        for word in ranked:
            if not room[method]:
                return
            uses_a_clean_word = method != DESCRIBE and word not in foul
            if word in left and (clean_to_spare > 0 or not uses_a_clean_word) and accept(word):
                clean_to_spare -= uses_a_clean_word
                by_method[method].append(word)
                room[method] -= 1
                del left[word]

    def looks_new(word: Candidate) -> bool:
        shape = suitability.lips_key(word.word)
        is_new = shape not in shapes and len(word.key) <= suitability.LONGEST[LIPS]
        shapes.add(shape)
        return is_new

    act = {word: suitability.actability(word) for word in words}
    draw = {word: suitability.drawability(word) for word in words}
    by_action = sorted(words, key=act.__getitem__, reverse=True)
    take(ACT, by_action, lambda word: act[word] > 0)
    by_lips = sorted(left, key=lambda word: suitability.lip_effort(word) + 0.1 * draw[word])
    take(LIPS, by_lips, looks_new)
    take(LIPS, by_lips)
    take(DRAW, sorted(left, key=draw.__getitem__, reverse=True))
    take(ACT, by_action)
    take(DESCRIBE, sorted(left, key=lambda word: (word in foul, len(word.key) > suitability.LONGEST[DESCRIBE])))
    take(OPEN, list(left))


def _leftovers(spares: list[Candidate], has_cards: bool, place: Place) -> list[Finding]:
    if has_cards and not spares:
        return []
    masks = [allowed(candidate) for candidate in spares if candidate.entry.card is None]
    _, lacking = allocate([(mask, mask, masks.count(mask)) for mask in sorted(set(masks))], [len(FACES)] * ROWS)
    if set(masks) <= {ANY}:
        needed = say("report.needed_any", count=sum(lacking))
    else:
        needed = some(say("report.needed", count=n, method=METHODS[method]) for method, n in enumerate(lacking) if n)
    code = "deck-too-small" if not has_cards else "deal-short" if len(spares) >= WORDS_PER_CARD else "deal-spares"
    return [finding(code, place, count=len(spares), needed=needed, words=some((c.entry.word for c in spares), 9))]

"""The middle step of dealing: which of the free words go to which method."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice, takewhile
from typing import NamedTuple

from yiyu_decks.core.choices import Strictness
from yiyu_decks.core.methods import ACT, DESCRIBE, DRAW, LIPS, METHODS, OPEN
from yiyu_decks.deck import suitability
from yiyu_decks.deck.supply import ANY, allocate
from yiyu_decks.deck.words import Candidate

_DESCRIBED = 1 << DESCRIBE


class _Group(NamedTuple):
    """Words that are alike to the dealer. Groups are used up in this order."""

    was_spare: bool
    """A spare of the last deal waits behind a new word, so that a correction takes the place of its typo."""
    is_unlabelled: bool
    choices: int
    rows: int
    wished_rows: int


def choose(
    pool: list[Candidate],
    shuffled: list[Candidate],
    demand: list[int],
    old_spares: frozenset[str],
    strictness: Strictness,
    lip_shapes: set[str],
) -> list[list[Candidate]]:
    """`shuffled` is `pool` in the order that settles ties. Words are scored in `pool`'s order, in which they lie in
    memory: on a large deck that is twice as quick."""
    foul = {c for c in pool if c.rows & _DESCRIBED and c.rows != _DESCRIBED and suitability.hint_is_foul(c, strictness)}
    groups = _grouped(shuffled, foul, {c for c in pool if c.entry.word in old_spares})
    shares, lacking = allocate([(name, name.wished_rows, len(words)) for name, words in groups.items()], demand)
    if any(lacking):  # a foul hint is better than a lost card
        shares, _ = allocate([(name, name.rows, len(words)) for name, words in groups.items()], demand)

    by_method: list[list[Candidate]] = [[] for _ in METHODS]
    unlabelled: set[Candidate] = set()
    for name, group in groups.items():
        words = iter(group)
        if name.is_unlabelled:
            unlabelled.update(islice(words, sum(shares[name])))
        else:
            for chosen, share in zip(by_method, shares[name], strict=True):
                chosen += islice(words, share)
    lip_shapes |= {suitability.lips_key(candidate.word) for candidate in by_method[LIPS]}
    placer = _Placer(list(filter(unlabelled.__contains__, shuffled)), foul, demand, by_method)
    _place_unlabelled(list(filter(unlabelled.__contains__, pool)), placer, lip_shapes)
    return by_method


def _grouped(words: list[Candidate], foul: set[Candidate], were_spare: set[Candidate]) -> dict[_Group, list[Candidate]]:
    alike: dict[tuple[bool, int, bool], list[Candidate]] = defaultdict(list)
    for word in words:
        alike[word in were_spare, word.rows, word in foul].append(word)
    groups = {
        _Group(was_spare, rows == ANY, rows.bit_count(), rows, rows & ~_DESCRIBED if is_foul else rows): group
        for (was_spare, rows, is_foul), group in alike.items()
    }
    return {name: groups[name] for name in sorted(groups)}


class _Placer:
    """Hands words to methods, keeping back for 语言 enough whose hints are no foul."""

    def __init__(
        self, words: list[Candidate], foul: set[Candidate], demand: list[int], by_method: list[list[Candidate]]
    ) -> None:
        self.left, self.foul = dict.fromkeys(words), foul
        self._demand, self._by_method = demand, by_method
        self._clean_to_spare = len(words) - len(foul.intersection(words)) - self._room(DESCRIBE)

    def _room(self, method: int) -> int:
        return self._demand[method] - len(self._by_method[method])

    def take(self, method: int, ranked: Iterable[Candidate], accept: Callable[[Candidate], bool] = bool) -> None:
        room, chosen = self._room(method), self._by_method[method]
        for word in filter(self.left.__contains__, ranked):
            if not room:
                return
            uses_a_clean_word = method != DESCRIBE and word not in self.foul
            if (self._clean_to_spare > 0 or not uses_a_clean_word) and accept(word):
                self._clean_to_spare -= uses_a_clean_word
                chosen.append(word)
                room -= 1
                del self.left[word]


def _place_unlabelled(words: list[Candidate], placer: _Placer, lip_shapes: set[str]) -> None:
    def looks_new(word: Candidate) -> bool:
        shape = suitability.lips_key(word.word)
        is_new = shape not in lip_shapes and len(word.key) <= suitability.LONGEST[LIPS]
        lip_shapes.add(shape)
        return is_new

    act = {word: suitability.actability(word) for word in words}
    draw = {word: suitability.drawability(word) for word in words}
    lips = {word: suitability.lip_effort(word) + 0.1 * score for word, score in draw.items()}
    by_action = sorted(placer.left, key=act.__getitem__, reverse=True)
    placer.take(ACT, takewhile(lambda word: act[word] > 0, by_action))
    by_lips = sorted(placer.left, key=lips.__getitem__)
    placer.take(LIPS, by_lips, looks_new)
    placer.take(LIPS, by_lips)
    placer.take(DRAW, sorted(placer.left, key=draw.__getitem__, reverse=True))
    placer.take(ACT, by_action)
    longest = suitability.LONGEST[DESCRIBE]
    placer.take(DESCRIBE, sorted(placer.left, key=lambda word: 2 * (word in placer.foul) + (len(word.key) > longest)))
    placer.take(OPEN, list(placer.left))

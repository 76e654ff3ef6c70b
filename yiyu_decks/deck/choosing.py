"""The middle step of dealing: which of the free words go to which method, and which are spare."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import islice
from math import inf

from yiyu_decks.bank.fitness import SUITS_NO_ROW, Fits
from yiyu_decks.core.characters import counted_length
from yiyu_decks.core.choices import Strictness
from yiyu_decks.core.draft import Fit
from yiyu_decks.core.methods import ACT, DESCRIBE, DRAW, LIPS, ROWS
from yiyu_decks.deck import suitability
from yiyu_decks.deck.assigning import Costs, assign
from yiyu_decks.deck.supply import ANY
from yiyu_decks.deck.words import Candidate

# What each fault costs. Those that the checks warn of cost more than any poor fit.
# Any thing can be sketched after a fashion, so it comes before a drawable idiom. A deed that cannot be mimed is no use.
_DRAWN = {Fit.BEST: 0, Fit.LIKELY: 5, Fit.PASSABLE: 10, Fit.GOOD: 20, Fit.UNKNOWN: 30, Fit.UNFIT: 45}
_ACTED = _DRAWN | {Fit.GOOD: 18, Fit.PASSABLE: 28}
_SPOKEN = {Fit.BEST: 0, Fit.LIKELY: 0, Fit.GOOD: 0, Fit.PASSABLE: 6, Fit.UNKNOWN: 6, Fit.UNFIT: 45}
_NO_BANS = 4
_WRITTEN_BANS_UNSEEN = 60
_TOO_LONG, _ALIKE_ON_THE_LIPS, _FOUL_HINT = 100, 120, 200
# Two characters are ideal on the lips; one is too little to go on, and letters are hard to mouth.
_LIPS_BY_LENGTH = {1: 20, 2: 0, 3: 14, 4: 16}
_LETTERS_ON_THE_LIPS = 30
# A spare of the last deal waits behind a new word, so that a correction takes the place of its typo.
_NEW_WORD_SPARE = 2000
_NO_WORD_AT_ALL = 4000


def choose(
    pool: list[Candidate], demand: list[int], old_spares: Collection[str], strictness: Strictness, lip_shapes: set[str]
) -> list[list[Candidate]]:
    """The words for each method. `pool` is in the order that settles ties; `lip_shapes` are on the cards already."""
    alike = by_costs(pool, old_spares, strictness, lip_shapes)
    shares = assign({costs: len(words) for costs, words in alike.items()}, [*demand, len(pool) - sum(demand)])
    by_method: list[list[Candidate]] = [[] for _ in demand]
    for costs in sorted(alike):
        words = iter(alike[costs])
        for chosen, share in zip(by_method, shares[costs], strict=False):
            chosen += islice(words, share)
    return by_method


def by_costs(
    pool: list[Candidate], old_spares: Collection[str], strictness: Strictness, lip_shapes: set[str]
) -> dict[Costs, list[Candidate]]:
    """The costs are for each row, and then for being spare."""
    lip_shapes = lip_shapes | {suitability.lips_key(c.word) for c in pool if c.rows == 1 << LIPS}
    alike: dict[Costs, list[Candidate]] = defaultdict(list)
    for candidate in pool:
        entry, rows, looks_alike = candidate.entry, candidate.rows, False
        if rows >> LIPS & 1:
            looks_alike = (shape := suitability.lips_key(candidate.word)) in lip_shapes
            lip_shapes.add(shape)
        costs = _costs(
            candidate.label.fit,
            rows,
            counted_length(candidate.key),
            any(candidate.word.pinyin),
            bool(entry.forbidden) and not candidate.label.forbidden,
            bool(candidate.label.forbidden),
            bool(rows >> DESCRIBE & 1) and suitability.hint_is_foul(candidate, strictness),
            looks_alike,
            entry.word in old_spares,
        )
        alike[costs].append(candidate)
    return alike


@cache
def _costs(
    fit: Fits,
    rows: int,
    length: int,
    is_chinese: bool,
    has_written_bans: bool,
    has_our_bans: bool,
    hint_is_foul: bool,
    looks_alike: bool,
    was_spare: bool,
) -> Costs:
    costs = []
    for row in range(ROWS):
        # A method that the designer named suits the word, whatever we think.
        own_fit = fit[row] if rows == ANY else min(fit[row], Fit.GOOD)
        cost = {DRAW: _DRAWN, ACT: _ACTED}.get(row, _SPOKEN)[own_fit]
        cost += _TOO_LONG * (is_chinese and length > suitability.LONGEST[row])
        cost += _WRITTEN_BANS_UNSEEN * (has_written_bans and row != DESCRIBE)
        costs.append(cost + _NO_WORD_AT_ALL * (fit == SUITS_NO_ROW and rows == ANY))
    costs[DESCRIBE] += _FOUL_HINT * hint_is_foul + _NO_BANS * (not has_written_bans and not has_our_bans)
    costs[LIPS] += _ALIKE_ON_THE_LIPS * looks_alike
    costs[LIPS] += _LIPS_BY_LENGTH.get(length, 0) if is_chinese else _LETTERS_ON_THE_LIPS
    # Words that can go anywhere make the most useful spares.
    spare = _NEW_WORD_SPARE * (not was_spare) + _WRITTEN_BANS_UNSEEN * has_written_bans + 8 * (rows != ANY)
    return (*(cost if rows >> row & 1 else inf for row, cost in enumerate(costs)), spare)

"""A deck's balance, and how its words fared in play."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from yiyu_decks.core.characters import counted_length
from yiyu_decks.core.methods import METHODS
from yiyu_decks.deck.words import WordIndex
from yiyu_decks.project.assembly import Assembly, words_of
from yiyu_decks.project.checking import neighbours
from yiyu_decks.project.sources import Source
from yiyu_decks.runner.play_log import Play
from yiyu_decks.stats.playtests import playtests


def stats_of(assembly: Assembly, against: Sequence[Source], plays: Sequence[Play]) -> dict[str, Any]:
    deck = assembly.deck
    assert deck
    words = deck.words()
    by_method = [[word for _, _, row, word in deck.dealt() if row == method] for method in range(len(METHODS))]
    levels = Counter(word.difficulty for word in words)
    overlap = []
    for other in neighbours(assembly.source, against):
        theirs = WordIndex(words_of(other)[0])
        overlap.append({"deck": other.id, "words": [word.word for word in words if theirs.find(word.word)]})
    return {
        "id": deck.id,
        "name": deck.name,
        "cards": len(deck.cards),
        "words": len(words),
        "spares": len(deck.spares),
        "categories": dict(Counter(word.category for word in words).most_common()),
        "difficulties": {str(level or "unrated"): levels[level] for level in (1, 2, 3, None) if level or levels[level]},
        "lengths": {str(n): count for n, count in sorted(Counter(counted_length(word.word) for word in words).items())},
        "methods": {
            name: {
                "words": len(row),
                "mean_length": _mean([counted_length(word.word) for word in row]),
                "mean_difficulty": _mean([word.difficulty for word in row if word.difficulty]),
            }
            for name, row in zip(METHODS, by_method, strict=True)
        },
        "overlap": overlap,
        "playtests": playtests(words, plays),
    }


def _mean(numbers: list[int]) -> float | None:
    return round(sum(numbers) / len(numbers), 2) if numbers else None

"""What play logs say about each word."""

from collections.abc import Sequence
from typing import Any

from yiyu_decks.core.model import Word
from yiyu_decks.deck.words import word_key
from yiyu_decks.runner.play_log import Play

# With fewer plays than this, one lucky or unlucky table would decide a word's fate.
ENOUGH_PLAYS = 5
HARD_RATE, EASY_RATE, EASY_SECONDS = 0.25, 0.9, 10.0


def playtests(words: Sequence[Word], plays: Sequence[Play]) -> dict[str, Any]:
    """Plays are matched by the word, in either script, so logs outlive a deck's renaming."""
    by_key = {word_key(word.word): word for word in words} if plays else {}
    fair = [
        (by_key[key].word, play.method, play.outcome == "right", play.seconds if play.outcome == "right" else None)
        for play in plays
        if (key := word_key(play.word)) in by_key and play.outcome != "cut-short"
    ]
    methods, results, suggestions = (
        _summarise(fair, {word.word: word for word in by_key.values()}) if fair else ({}, [], [])
    )
    return {
        "plays": len(fair),
        "enough_plays": ENOUGH_PLAYS,
        "methods": methods,
        "words": results,
        "too_little_data": not any(result["verdict"] for result in results),
        "suggestions": suggestions,
    }


def _summarise(
    rows: list[tuple[str, str, bool, float | None]], words: dict[str, Word]
) -> tuple[dict[str, Any], list[dict[str, Any]], list[dict[str, Any]]]:
    import pandas

    frame = pandas.DataFrame(rows, columns=["word", "method", "right", "seconds"]).astype({"seconds": float})

    def grouped(*keys: str) -> list[dict[str, Any]]:
        table = frame.groupby(list(keys)).agg(
            plays=("right", "size"), guess_rate=("right", "mean"), seconds=("seconds", "median")
        )
        records: list[dict[str, Any]] = table.round({"guess_rate": 3, "seconds": 1}).reset_index().to_dict("records")
        return [record | {"seconds": None} if pandas.isna(record["seconds"]) else record for record in records]

    methods = {record.pop("method"): record for record in grouped("method")}
    results = [
        record | {"verdict": _verdict(record, methods[record["method"]])} for record in grouped("word", "method")
    ]
    suggestions = [
        record | {"difficulty": words[record["word"]].difficulty, "suggested": _difficulty(record)}
        for record in grouped("word")
        if record["plays"] >= ENOUGH_PLAYS
    ]
    return methods, sorted(results, key=lambda record: (-record["plays"], record["guess_rate"])), suggestions


def _verdict(word: dict[str, Any], method: dict[str, Any]) -> str | None:
    """Judged against the other words of its method, since lip-reading is harder than describing."""
    if word["plays"] < ENOUGH_PLAYS:
        return None
    if word["guess_rate"] <= max(HARD_RATE, method["guess_rate"] / 2):
        return "too-hard"
    if word["guess_rate"] >= EASY_RATE and word["seconds"] <= max(EASY_SECONDS, method["seconds"] / 2):
        return "too-easy"
    return "fine"


def _difficulty(word: dict[str, Any]) -> int:
    if word["guess_rate"] < 0.5:
        return 3
    return 1 if word["guess_rate"] >= 0.8 and word["seconds"] <= 2 * EASY_SECONDS else 2

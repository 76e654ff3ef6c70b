"""What play logs say about each word."""

from collections.abc import Sequence
from typing import Any

import pandas

from yiyu_decks.language.lexicon import word_key
from yiyu_decks.runner.play_log import Play
from yiyu_decks.stats.records import Playtests

# With fewer plays than this, one lucky or unlucky table would decide a word's fate.
ENOUGH_PLAYS = 5
HARD_RATE, EASY_RATE, EASY_SECONDS = 0.25, 0.9, 10.0


def playtests(words: pandas.DataFrame, plays: Sequence[Play]) -> Playtests:
    fair = _fair_plays(words, plays)
    methods = _summary(fair, "method").set_index("method")
    results = _judged(_summary(fair, "word", "method"), methods)
    return {
        "plays": len(fair),
        "enough_plays": ENOUGH_PLAYS,
        "methods": dict(zip(methods.index, _records(methods), strict=True)),
        "words": _records(results.sort_values(["plays", "guess_rate"], ascending=[False, True], kind="stable")),
        "too_little_data": bool(results["verdict"].isna().all()),
        "suggestions": _records(_suggested(_summary(fair, "word"), words)),
    }


def _fair_plays(words: pandas.DataFrame, plays: Sequence[Play]) -> pandas.DataFrame:
    """Plays are matched by the word, in either script, so logs outlive a deck's renaming."""
    ours = dict(zip(words["word"].map(word_key), words["word"], strict=True)) if plays else {}
    logged = pandas.DataFrame(plays, columns=Play._fields).astype({"seconds": float})
    logged = logged.assign(word=logged["word"].map(word_key).map(ours), right=logged["outcome"] == "right")
    fair = logged[logged["word"].notna() & (logged["outcome"] != "cut-short")]
    return fair.assign(seconds=fair["seconds"].where(fair["right"]))


def _summary(plays: pandas.DataFrame, *keys: str) -> pandas.DataFrame:
    table = plays.groupby(list(keys)).agg(
        plays=("right", "size"), guess_rate=("right", "mean"), seconds=("seconds", "median")
    )
    return table.round({"guess_rate": 3, "seconds": 1}).reset_index()


def _judged(results: pandas.DataFrame, methods: pandas.DataFrame) -> pandas.DataFrame:
    """Against the other words of its method, since lip-reading is harder than describing."""
    usual = methods.loc[results["method"]].set_index(results.index)
    is_hard = results["guess_rate"] <= (usual["guess_rate"] / 2).clip(lower=HARD_RATE)
    is_quick = results["seconds"] <= (usual["seconds"] / 2).clip(lower=EASY_SECONDS)
    verdict = pandas.Series("fine", results.index).mask(is_quick & (results["guess_rate"] >= EASY_RATE), "too-easy")
    return results.assign(verdict=verdict.mask(is_hard, "too-hard").where(results["plays"] >= ENOUGH_PLAYS))


def _suggested(results: pandas.DataFrame, words: pandas.DataFrame) -> pandas.DataFrame:
    results = results[results["plays"] >= ENOUGH_PLAYS]
    is_easy = (results["guess_rate"] >= 0.8) & (results["seconds"] <= 2 * EASY_SECONDS)
    return results.assign(
        difficulty=results["word"].map(words.drop_duplicates("word").set_index("word")["difficulty"]),
        suggested=pandas.Series(2, results.index).mask(is_easy, 1).mask(results["guess_rate"] < 0.5, 3),
    )


def _records(table: pandas.DataFrame) -> list[Any]:
    """With Python's own numbers, and None for what is missing."""
    return list(table.astype(object).where(table.notna(), None).to_dict("records"))

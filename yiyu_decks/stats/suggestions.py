"""A deck's word sheet again, with the difficulties that play suggests."""

from dataclasses import replace
from pathlib import Path

from yiyu_decks.core.columns import as_entry
from yiyu_decks.core.findings import finding
from yiyu_decks.messages import say
from yiyu_decks.project.assembly import Assembly
from yiyu_decks.project.result import Result
from yiyu_decks.sheets.writing.word_sheet import word_sheet
from yiyu_decks.sheets.writing.workbook import refuse_to_overwrite
from yiyu_decks.stats.playtests import ENOUGH_PLAYS
from yiyu_decks.stats.records import DeckStats, Suggestion


def suggestion_sheets(result: Result, decks: list[DeckStats], path: Path) -> dict[Path, bytes]:
    """With several decks, each workbook's name ends in its deck's id."""
    sheets = {}
    for assembly, deck in zip(result.assemblies, decks, strict=True):
        own = path.with_name(f"{path.stem}-{deck['id']}{path.suffix}") if len(decks) > 1 else path
        refuse_to_overwrite(own, result.inputs)
        if suggestions := deck["playtests"]["suggestions"]:
            sheets[own] = _sheet(assembly, suggestions)
        else:
            result.findings.append(finding("stats-too-little", deck=deck["id"], enough=ENOUGH_PLAYS))
    return sheets


def _sheet(assembly: Assembly, suggestions: list[Suggestion]) -> bytes:
    """Every word is there, in the designer's order, so that the workbook can take the old one's place."""
    assert assembly.deck
    evidence = {record["word"]: record for record in suggestions}
    order = {word: index for index, word in enumerate(assembly.entries)}
    entries, extras = [], []
    for word in sorted(assembly.deck.words(), key=lambda word: order.get(word.word, 0)):
        record = evidence.get(word.word)
        entry = assembly.entries.get(word.word) or as_entry(word)
        category = entry.category or word.category
        entries.append(replace(entry, category=category, difficulty=record["suggested"] if record else word.difficulty))
        extras.append(_evidence(record) if record else [])
    return word_sheet(entries, is_output=True, extra_headers=say("stats.headers").split("|"), extras=extras)


def _evidence(record: Suggestion) -> list[float | None]:
    return [record["difficulty"], record["plays"], record["guess_rate"], record["seconds"]]

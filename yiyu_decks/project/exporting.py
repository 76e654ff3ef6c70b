"""Write checked decks for one target."""

from collections.abc import Collection, Iterator
from pathlib import Path

from yiyu_decks.core.findings import Finding, finding, number_ranges, refuse
from yiyu_decks.printing.targets.preparing import prepare
from yiyu_decks.project.assembly import Assembly
from yiyu_decks.project.result import Result
from yiyu_decks.support.files import write_together


def export_decks(result: Result, target: str, out: Path, cards: Collection[int] | None, changed: bool) -> Result:
    exports = []
    for assembly in result.assemblies:
        deck_id, numbers = assembly.source.id, _chosen_cards(assembly, cards, changed)
        if numbers is not None and not numbers:
            result.findings.append(finding("cards-unchanged", deck=deck_id))
        else:
            faults: list[Finding] = []
            exports.append(prepare(target, assembly.origins, result.designs[deck_id], numbers, out / deck_id, faults))
            result.findings += assembly.config.unsilenced(faults)
    result.or_raise()

    def outputs() -> Iterator[tuple[Path, bytes]]:
        for each in exports:
            for path, data in each.files:
                _spare_workbooks(path, result)
                result.written.append(path)
                yield path, data
        yield from result.changed_locks(out).items()

    write_together(outputs(), remove=[path for each in exports for path in each.outdated])
    return result


def _spare_workbooks(path: Path, result: Result) -> None:
    """A workbook that we exported may since have been edited, or be the very one that the words come from."""
    if path.suffix == ".xlsx":
        from yiyu_decks.sheets.writing.workbook import refuse_to_overwrite

        refuse_to_overwrite(path, result.inputs)


def _chosen_cards(assembly: Assembly, cards: Collection[int] | None, changed: bool) -> set[int] | None:
    if cards is None and not changed:
        return None
    assert assembly.deck
    present = {card.number for card in assembly.deck.cards}
    if missing := set(cards or ()) - present:
        raise refuse(
            "cards-unknown", deck=assembly.deck.id, missing=number_ranges(missing), present=number_ranges(present)
        )
    return set(cards or ()) | (present.intersection(assembly.lock.changed) if changed and assembly.lock else set())

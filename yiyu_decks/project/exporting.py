"""Write checked decks for one target."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from yiyu_decks.core.findings import finding, number_ranges, refuse
from yiyu_decks.printing.targets import TARGETS
from yiyu_decks.printing.targets.order import Order, reprint_ending
from yiyu_decks.project.assembly import Assembly
from yiyu_decks.project.result import Result
from yiyu_decks.support.files import write_together


def export_decks(result: Result, name: str, out: Path, cards: Collection[int] | None, changed: bool) -> Result:
    target = TARGETS[name]
    orders: dict[Path, Order] = {}
    for assembly in result.assemblies:
        deck_id, numbers = assembly.source.id, _chosen_cards(assembly, cards, changed)
        if numbers is not None and not numbers:
            result.findings.append(finding("cards-unchanged", deck=deck_id))
        else:
            folder = out / deck_id / target.folder.format(reprint=reprint_ending(numbers))
            order = Order(name, target.vendor, result.designs[deck_id], assembly.origins, numbers, _local_url(folder))
            orders[folder] = order
            result.findings += assembly.config.unsilenced(order.faults(target.preflight(order)))
    result.or_raise()

    def outputs() -> Iterator[tuple[Path, bytes]]:
        for folder, order in orders.items():
            for file, data in target.make(order):
                _spare_workbooks(folder / file, result)
                result.written.append(folder / file)
                yield folder / file, data
        yield from result.changed_locks(out).items()

    outdated = [path for folder in orders for path in _matching(folder, target.outdates)]
    write_together(outputs(), remove=outdated)
    return result


def _local_url(folder: Path) -> str:
    """For targets whose files point at each other."""
    return "file:///" + folder.resolve().as_posix().lstrip("/")


def _matching(folder: Path, pattern: str | None) -> list[Path]:
    return [path for path in folder.glob("*") if re.fullmatch(pattern, path.name)] if pattern else []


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

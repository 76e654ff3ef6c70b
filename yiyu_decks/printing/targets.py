"""The targets of `export`."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from yiyu_decks.deck.assembly import Assembly
from yiyu_decks.findings import Finding
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.home import gutterfold_pdf, home_pdfs
from yiyu_decks.printing.job import Job

TARGETS = ("home", "gutterfold", "xlsx")


class Export(NamedTuple):
    files: Iterable[tuple[Path, bytes]]
    outdated: list[Path]


def prepare(
    target: str, assembly: Assembly, design: Design, numbers: set[int] | None, folder: Path, findings: list[Finding]
) -> Export:
    job, ending = Job(design, numbers), "" if numbers is None else "-reprint"
    if target == "xlsx":
        from yiyu_decks.deck.dealt_sheet import dealt_sheet

        path = folder / f"{design.deck.id}{ending}.xlsx"
        return Export([(path, dealt_sheet(assembly, numbers, path))], [])
    if target == "gutterfold":
        return Export([(folder / f"gutterfold{ending}.pdf", gutterfold_pdf(design, job.stacks()))], [])
    return Export(
        [(folder / name, data) for name, data in home_pdfs(design, job.stacks(), "cards" + ending).items()], []
    )

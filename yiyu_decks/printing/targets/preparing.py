"""Each target of `export`: its preflight, and the files that it makes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from yiyu_decks.core.draft import Origins
from yiyu_decks.core.findings import Finding, finding
from yiyu_decks.messages import LANGUAGES, say_in
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.preflight import preflight
from yiyu_decks.printing.settings import CARDS
from yiyu_decks.printing.targets.home import gutterfold_pdf, home_pdfs
from yiyu_decks.printing.targets.vendors import VENDORS, Vendor
from yiyu_decks.support import progress

_OUR_PICTURES = re.compile(r"(\d{3,}-[AB]|skill-(\d+|back)|words-\d+-[AB]|skills-(\d+|back))\.png")
Files = Iterator[tuple[str, bytes]]


class Export(NamedTuple):
    files: Iterable[tuple[Path, bytes]]
    """Made as they are asked for."""
    outdated: list[Path]
    """Pictures of an earlier export, which must not go to a factory with this one."""


def prepare(
    target: str, origins: Origins, design: Design, numbers: set[int] | None, folder: Path, findings: list[Finding]
) -> Export:
    ending = "" if numbers is None else "-reprint"
    if target == "xlsx":
        from yiyu_decks.printing.targets.dealt_sheet import dealt_sheet

        path = folder / f"{design.deck.id}{ending}.xlsx"
        return Export([(path, dealt_sheet(design.deck, origins, numbers))], [])
    vendor = VENDORS.get(target)
    if vendor and vendor.card:
        if design.settings.card not in (CARDS["poker"], vendor.card):
            findings.append(finding("print-size-fixed", target=target))
        design = Design(design.deck, replace(design.settings, card=vendor.card))
    job = Job(design, numbers)
    if target == "kit":
        from yiyu_decks.printing.kit import kit_files
        from yiyu_decks.printing.kit.cards import kit_cards

        findings += preflight(origins, design, (face for pair in kit_cards(design) for face in pair))
        return Export(((folder / "kit" / name, data) for name, data in kit_files(design)), [])
    if target != "calibration":
        findings += preflight(origins, design, job.faces(), vendor.safe if vendor else 3.0)
    if target != "tts" and (vendor is None or vendor.is_pdf):
        return Export(((folder / name, data) for name, data in _pdfs(target, job, ending)), [])
    folder /= target + ending
    outdated = [path for path in folder.glob("*.png") if _OUR_PICTURES.fullmatch(path.name)]
    files = _pictures(job, vendor) if vendor else _tabletop(job, folder)
    return Export(((folder / name, data) for name, data in files), outdated)


def _pdfs(target: str, job: Job, ending: str) -> Files:
    if target == "home":
        yield from home_pdfs(job.design, job.stacks(), "cards" + ending).items()
    elif target == "gutterfold":
        yield f"gutterfold{ending}.pdf", gutterfold_pdf(job.design, job.stacks())
    elif target == "calibration":
        from yiyu_decks.printing.targets.calibration import calibration_pdf

        yield "calibration.pdf", calibration_pdf(job.design)
    else:
        from yiyu_decks.printing.targets.order_sheet import order_sheet
        from yiyu_decks.printing.targets.press import press_pdf

        yield f"{target}{ending}.pdf", press_pdf(job, VENDORS[target])
        yield f"{target}{ending}-order.txt", order_sheet(job, VENDORS[target])


def _pictures(job: Job, vendor: Vendor) -> Files:
    from yiyu_decks.printing.pdf.raster import face_batches, render_all
    from yiyu_decks.printing.targets.order_sheet import order_sheet

    design, total = job.design, 2 * len(job.cards) + len(job.skill_pairs) + bool(job.skill_pairs)
    job.shows_progress = False
    batches = face_batches(design, job.faces(), vendor.bleed, vendor.dpi or design.settings.dpi)
    for done, picture in enumerate(render_all(batches), 1):
        progress.stage("rendering", design.deck.id, done, total)
        yield picture
    yield "order.txt", order_sheet(job, vendor)


def _tabletop(job: Job, folder: Path) -> Files:
    from yiyu_decks.printing.targets.tabletop import Tabletop

    yield from Tabletop(job, folder).files()
    notes = (say_in(lang, "order.tts", name=job.design.deck.id) for lang in reversed(LANGUAGES))
    yield "README.txt", "\r\n\r\n".join(notes).encode("utf-8-sig")

"""PDF/X-1a for a card factory: one face a page, with bleed, in CMYK."""

from datetime import UTC, datetime
from itertools import chain
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFString

from yiyu_decks.printing.job import Job
from yiyu_decks.printing.pdf.drawing import Pdf
from yiyu_decks.printing.pdf.single_faces import draw_one_to_a_page
from yiyu_decks.printing.shapes import MM
from yiyu_decks.printing.targets import Files
from yiyu_decks.printing.targets.order import Order
from yiyu_decks.printing.targets.order_sheet import order_sheet
from yiyu_decks.printing.targets.vendors import OUTPUT_CONDITION, Vendor


def press_files(order: Order) -> Files:
    stem, vendor = order.named(order.name), order.target.vendor
    assert vendor
    yield f"{stem}.pdf", press_pdf(order.job, vendor)
    yield f"{stem}-order.txt", order_sheet(order.job, vendor)


def press_pdf(job: Job, vendor: Vendor) -> bytes:
    design, bleed = job.design, vendor.bleed * MM
    width, height = design.width + 2 * bleed, design.height + 2 * bleed
    pdf = Pdf(design.typeface, design.deck.name, cmyk=True, outlines=design.settings.outlines)
    pdf.canvas.setBleedBox((0, 0, width, height))
    pdf.canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
    faces = (face for pair in chain(*job.stacks()) for face in (pair[::-1] if vendor.back_first else pair))
    draw_one_to_a_page(pdf, design, faces, width, height)
    _declare_pdf_x(pdf.canvas._doc)
    return pdf.finish()


class _PressInfo(PDFInfo):
    def format(self, document: Any) -> Any:
        now = f"D:{datetime.now(UTC):%Y%m%d%H%M%S}+00'00'"
        texts = {
            "Title": self.title,
            "Creator": self.creator,
            "Producer": "ReportLab",
            "CreationDate": now,
            "ModDate": now,
            "GTS_PDFXVersion": "PDF/X-1:2001",
            "GTS_PDFXConformance": "PDF/X-1a:2001",
        }
        entries = {key: PDFString(text) for key, text in texts.items()}
        return PDFDictionary({**entries, "Trapped": PDFName("False")}).format(document)


def _declare_pdf_x(document: Any) -> None:
    document.info.__class__ = _PressInfo
    intent = {
        "Type": PDFName("OutputIntent"),
        "S": PDFName("GTS_PDFX"),
        "OutputConditionIdentifier": PDFString(OUTPUT_CONDITION),
        "Info": PDFString(OUTPUT_CONDITION),
        "RegistryName": PDFString("http://www.color.org"),
    }
    # reportlab writes only the catalog keys that it has been told of.
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = PDFArray([PDFDictionary(intent)])

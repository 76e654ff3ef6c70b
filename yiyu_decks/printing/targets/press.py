"""PDF/X-1a for a card factory: one face a page, with bleed, in CMYK."""

from itertools import chain

from yiyu_decks.printing.job import Job
from yiyu_decks.printing.pdf.document import PressBoxes
from yiyu_decks.printing.pdf.drawing import Pdf
from yiyu_decks.printing.pdf.single_faces import draw_one_to_a_page
from yiyu_decks.printing.shapes import MM
from yiyu_decks.printing.targets.order import Files, Order
from yiyu_decks.printing.targets.order_sheet import order_sheet
from yiyu_decks.printing.targets.vendors import OUTPUT_CONDITION, Vendor


def press_files(order: Order) -> Files:
    stem, vendor = order.named(order.target), order.vendor
    assert vendor
    yield f"{stem}.pdf", press_pdf(order.job, vendor)
    yield f"{stem}-order.txt", order_sheet(order.job, vendor)


def press_pdf(job: Job, vendor: Vendor) -> bytes:
    design, bleed = job.design, vendor.bleed * MM
    width, height = design.width + 2 * bleed, design.height + 2 * bleed
    pdf = Pdf(design.typeface, design.deck.name, cmyk=True, outlines=design.settings.outlines)
    boxes = PressBoxes(bleed=(0, 0, width, height), trim=(bleed, bleed, width - bleed, height - bleed))
    faces = (face for pair in chain(*job.stacks()) for face in (pair[::-1] if vendor.back_first else pair))
    draw_one_to_a_page(pdf, design, faces, width, height, boxes)
    pdf.document.declare_pdf_x(OUTPUT_CONDITION)
    return pdf.finish()

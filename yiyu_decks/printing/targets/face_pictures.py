"""One PNG a face, for factories that take pictures."""

from yiyu_decks.printing.pdf.raster import face_batches, render_all
from yiyu_decks.printing.targets.order import Files, Order
from yiyu_decks.printing.targets.order_sheet import order_sheet
from yiyu_decks.support import progress


def picture_files(order: Order) -> Files:
    job, design, vendor = order.job, order.design, order.vendor
    assert vendor
    total = 2 * len(job.cards) + len(job.skill_pairs) + bool(job.skill_pairs)
    job.shows_progress = False
    batches = face_batches(design, job.faces(), vendor.bleed, vendor.dpi or design.settings.dpi)
    for done, picture in enumerate(render_all(batches), 1):
        progress.stage("rendering", design.deck.id, done, total)
        yield picture
    yield "order.txt", order_sheet(job, vendor)

"""The note that goes to a factory with the files, in Chinese and English."""

from yiyu_decks.messages import LANGUAGES, say_in
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.pdf.raster import pixel_size
from yiyu_decks.printing.targets.vendors import OUTPUT_CONDITION, Vendor


def order_sheet(job: Job, vendor: Vendor) -> bytes:
    design, words, skills = job.design, len(job.cards), len(job.skill_pairs)
    dpi = vendor.dpi or design.settings.dpi
    facts = {
        "name": design.deck.name,
        "vendor": vendor.name,
        "size": "{:g} × {:g}".format(*design.settings.card),
        "bleed": round(vendor.bleed, 2),
        "words": words,
        "skills": skills,
        "total": words + skills,
        "pages": 2 * (words + skills),
        "word_pages": 2 * words,
        "pixels": "{} × {}".format(*pixel_size(design, vendor.bleed, dpi)),
        "dpi": dpi,
        "condition": OUTPUT_CONDITION,
    }
    if vendor.is_pdf:
        order = ["back_first" if vendor.back_first else "front_first", *["skill_pages"] * bool(skills)]
        keys = [*order, "cmyk", "outlines" if design.settings.outlines else "fonts"]
    else:
        keys = ["pictures", *["skill_pictures"] * bool(skills), "rgb"]
    parts = (
        "\n".join(say_in(lang, f"order.{key}", **facts) for key in ("heading", *keys)) for lang in reversed(LANGUAGES)
    )
    # A BOM and CRLF, for Notepad.
    return ("\n\n".join(parts) + "\n").replace("\n", "\r\n").encode("utf-8-sig")

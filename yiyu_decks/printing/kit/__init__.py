"""Everything in the box but the word cards."""

from collections.abc import Iterator

from yiyu_decks.messages import LANGUAGES
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.kit.board import board_pdf
from yiyu_decks.printing.kit.booklet import booklet_pdf
from yiyu_decks.printing.kit.cards import kit_cards
from yiyu_decks.printing.kit.pieces import pieces_pdf
from yiyu_decks.printing.kit.tuck_box import tuck_box_pdf
from yiyu_decks.printing.targets.home import home_pdfs


def kit_files(design: Design) -> Iterator[tuple[str, bytes]]:
    cards = kit_cards(design)
    yield from home_pdfs(design, [cards]).items()
    yield "board.pdf", board_pdf(design)
    yield "pieces.pdf", pieces_pdf(design)
    yield "box.pdf", tuck_box_pdf(design, len(design.deck.cards) + len(cards))
    for lang in LANGUAGES:
        yield f"rules-{lang}.pdf", booklet_pdf(design, lang)

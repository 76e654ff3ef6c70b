"""A deck and print settings → things to print. Layouts make plain shapes; a separate step draws them."""

from yiyu_decks.printing.targets import TARGETS

__all__ = ["TARGETS"]

"""What each factory wants. Vendors change their templates, so all of their numbers are here."""

from typing import NamedTuple

INCH = 25.4
POKER_IN_INCHES = (2.5 * INCH, 3.5 * INCH)


class Vendor(NamedTuple):
    name: str
    bleed: float
    """Millimetres beyond the cut."""
    safe: float = 3.0
    """Millimetres inside the cut that text must keep clear of."""
    card: tuple[float, float] | None = None
    """Its own card size; None takes the deck's."""
    is_pdf: bool = False
    back_first: bool = False
    dpi: int | None = None
    """Its own resolution; None takes `--dpi`."""


VENDORS = {
    "press": Vendor("印厂 print shop", 3.0, is_pdf=True),
    "drivethru": Vendor("DriveThruCards", INCH / 8, INCH / 8, POKER_IN_INCHES, is_pdf=True, back_first=True),
    "mpc": Vendor("MakePlayingCards", 36 / 300 * INCH, 36 / 300 * INCH, POKER_IN_INCHES, dpi=300),
    "tgc": Vendor("The Game Crafter", INCH / 8, INCH / 8, POKER_IN_INCHES, dpi=300),
    "png": Vendor("PNG", 0.0),
}
OUTPUT_CONDITION = "FOGRA39"
TTS_COLUMNS, TTS_ROWS, TTS_PIXELS = 10, 7, 4096

"""The designer's logo."""

import io
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from yiyu_decks.core.findings import Place, refuse
from yiyu_decks.support.files import read_bytes

# A logo prints a few centimetres wide, so more than this only makes files larger.
_MOST_PIXELS = 1200


def load_picture(path: Path) -> Image.Image:
    data = read_bytes(path)
    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise refuse("picture-unusable", Place(str(path))) from None
    picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
    return picture


def as_cmyk(picture: Image.Image) -> Image.Image:
    """Flattened onto white, as PDF/X-1a forbids transparency, with black in place of grey to save ink."""
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    inks = ImageChops.invert(flat).split()
    black = ImageChops.darker(inks[0], ImageChops.darker(inks[1], inks[2]))
    return Image.merge("CMYK", [*(ImageChops.subtract(ink, black) for ink in inks), black])


def drawable(path: Path, cmyk: bool) -> Image.Image:
    return _drawable(path, path.stat().st_mtime_ns, cmyk)


@lru_cache(maxsize=4)
def _drawable(path: Path, _changed_at: int, cmyk: bool) -> Image.Image:
    picture = load_picture(path)
    return as_cmyk(picture) if cmyk else picture

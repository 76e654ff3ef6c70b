"""PDF pages → PNG, on every core. The pictures are renderings of the very PDF that would be printed."""

import multiprocessing
import os
import signal
import struct
import sys
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from typing import NamedTuple

import pypdfium2

from yiyu_decks.printing.design import Design
from yiyu_decks.printing.pdf.drawing import Pdf
from yiyu_decks.printing.pdf.single_faces import draw_one_to_a_page
from yiyu_decks.printing.shapes import MM, Face

_FACES_IN_A_BATCH = 12
_COMPRESSION = 3


class Batch(NamedTuple):
    pdf: bytes
    names: list[str]
    """One for each page."""
    dpi: float


def pixel_size(design: Design, bleed: float, dpi: float) -> tuple[int, int]:
    width, height = (round((side + 2 * bleed * MM) / 72 * dpi) for side in (design.width, design.height))
    return width, height


def face_batches(design: Design, faces: Iterable[Face], bleed: float, dpi: float) -> Iterator[Batch]:
    pixels, remaining = pixel_size(design, bleed, dpi), iter(faces)
    while some := list(islice(remaining, _FACES_IN_A_BATCH)):
        pdf = Pdf(design.typeface, design.deck.name)
        draw_one_to_a_page(pdf, design, some, pixels[0] / dpi * 72, pixels[1] / dpi * 72)
        yield Batch(pdf.finish(), [f"{face.label}.png" for face in some], dpi)


def render(batch: Batch) -> list[tuple[str, bytes]]:
    pictures = []
    document = pypdfium2.PdfDocument(batch.pdf)
    for name, page in zip(batch.names, document, strict=True):
        # pdfium rounds the size up, so the scale is shaded down to land on the exact pixel.
        bitmap = page.render(scale=batch.dpi / 72 * (1 - 1e-5), rev_byteorder=True)
        pictures.append((name, _png(bitmap, batch.dpi)))
    document.close()
    return pictures


def _png(bitmap: pypdfium2.PdfBitmap, dpi: float) -> bytes:
    """Pillow tries every filter on every row. For flat colour, none at all is three times as quick, and smaller."""
    pixels, stride = memoryview(bitmap.buffer), bitmap.stride
    rows = [pixels[y * stride : y * stride + 3 * bitmap.width] for y in range(bitmap.height)]
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(b"\0".join([b"", *rows]), _COMPRESSION),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def render_all(batches: Iterable[Batch]) -> Iterator[tuple[str, bytes]]:
    """In order, with only a few batches in hand at once. pdfium is not thread-safe, hence processes."""
    cores = min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 16)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ProcessPoolExecutor(cores, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        waiting: deque[Future[list[tuple[str, bytes]]]] = deque()
        for batch in batches:
            waiting.append(pool.submit(render, batch))
            if len(waiting) > 2 * cores:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()

"""Reading PDFs back, with libraries that had no part in writing them."""

import re
import shutil
import subprocess

import pdfplumber
import pypdfium2

MM = 72 / 25.4


def page_texts(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def squeezed(text):
    return re.sub(r"\s", "", text)


def assert_sound(path):
    if shutil.which("qpdf"):
        checked = subprocess.run(["qpdf", "--check", path], capture_output=True, text=True)
        assert checked.returncode == 0, checked.stdout + checked.stderr
    assert len(pypdfium2.PdfDocument(path))


def captions(page):
    """{(card number, face): (x, y, is upside down)}: where each face's caption ends, in mm from the top left."""
    text = "".join(character["text"] for character in page.chars)
    found = {}
    for match in re.finditer(r"(\d{3}) · ([AB])", text):
        letter = page.chars[match.end() - 1]
        a, y = letter["matrix"][0], letter["matrix"][5]
        x = letter["x1" if a > 0 else "x0"]
        found[int(match[1]), match[2]] = (x / MM, (float(page.height) - y) / MM, a < 0)
    return found


def characters(path):
    with pdfplumber.open(path) as pdf:
        return [list(page.chars) for page in pdf.pages]


def ink_box(page, scale=4):
    """The box around everything drawn, in mm: left, top, right, bottom."""
    picture = page.render(scale=scale, grayscale=True).to_pil().convert("L").point(lambda value: 255 * (value < 250))
    return [side / scale / MM for side in picture.getbbox()]

"""The floor: the least that turning WORDS.csv into a PDF can cost with the usual libraries.

It imports them, looks up each word's reading and sets the words on a sheet of fixed art. It checks nothing,
deals nothing and embeds no font.
"""

import sys

import click  # noqa: F401
import jsonschema  # noqa: F401
import pandas
import pypinyin
from reportlab import rl_config
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

FONT = "STSong-Light"
SPOTS = [(30 + 179 * column, 50 + 50 * row) for column in range(3) for row in range(15)]


def main(source: str) -> None:
    rl_config.useA85 = 0
    registerFont(UnicodeCIDFont(FONT))
    table = pandas.read_csv(source, dtype=str)
    words, categories = table.iloc[:, 0].tolist(), table.iloc[:, 1].tolist()
    readings = [" ".join(choices[0] for choices in pypinyin.pinyin(word)) for word in words]

    pdf = Canvas("floor.pdf")
    pdf.beginForm("art")
    pdf.setFont(FONT, 7)
    for spot in SPOTS:
        pdf.roundRect(*spot, 156, 36, 4)
        pdf.drawString(*spot, "绘画")
    pdf.endForm()
    for first in range(0, len(words), len(SPOTS)):
        pdf.doForm("art")
        run = pdf.beginText()
        for size, texts in ((17, words), (7, categories), (6, readings)):
            run.setFont(FONT, size)
            for (x, y), text in zip(SPOTS, texts[first : first + len(SPOTS)], strict=False):
                run.setTextOrigin(x, y + size)
                run.textLine(text)
        pdf.drawText(run)
        pdf.showPage()
    pdf.save()


main(sys.argv[1])

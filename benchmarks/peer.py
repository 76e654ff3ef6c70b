"""The same cards laid out by protograf. Run by its own Python, with a card table and an installed font's name."""

import sys

TABLE, FONT = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line as it is imported

import protograf as pg  # noqa: E402

# Each field's place within its row, in centimetres, and its type size.
FIELDS = {"word": (3.2, 1.1, 17), "pinyin": (3.2, 0.4, 6), "category": (5.3, 0.8, 7), "method": (1.0, 0.8, 7)}

pg.Create(filename="peer.pdf", paper="A4", margin=1.0)
pg.Data(filename=TABLE)
pg.Deck(width=6.3, height=8.8)
for slot in range(10):
    top = 0.5 + 1.6 * (slot % 5)
    shapes = [pg.rectangle(x=0.4, y=top, width=5.5, height=1.4, rounding=0.15)]
    for name, (x, y, size) in FIELDS.items():
        shapes.append(pg.text(text=pg.T(f"{{{{ {name}{slot} }}}}"), x=x, y=top + y, font_name=FONT, font_size=size))
    (pg.CardBack if slot >= 5 else pg.Card)("all", *shapes)
pg.Save()

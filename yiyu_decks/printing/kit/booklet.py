"""The rule booklet: eight pages on two sheets, ordered to be folded and stapled."""

from yiyu_decks.core import icons
from yiyu_decks.core.methods import METHOD_KEYS, METHODS
from yiyu_decks.game.skills import standard_name, standard_skills
from yiyu_decks.messages import say_in
from yiyu_decks.printing.cards.skill_card import title_panel
from yiyu_decks.printing.design import BRAND, GOLD, Design
from yiyu_decks.printing.kit.common import method_row, page_size, simple_pdf, skills_of
from yiyu_decks.printing.shapes import GREY, INK, MM, Group, Item, Shape, box, icon, line, text_at
from yiyu_decks.printing.targets.home import DUPLEX

CHAPTERS = ("basics", "clues", "one_die", "two_dice", "skills", "duel", "host")
_MARGIN = 14 * MM
# Each side of each sheet, as its left and right page.
_SADDLE_STITCH = ((8, 1), (2, 7), (6, 3), (4, 5))


def booklet_pdf(design: Design, lang: str) -> bytes:
    sheet = page_size(design, landscape=True)
    width, height = sheet[0] / 2, sheet[1]
    inner = width - 16 * MM, height - 16 * MM
    ground: list[Item] = [Shape(box(0, 0, *inner, 5 * MM), BRAND)] if design.theme.fills_grounds else []
    cover = [*ground, *title_panel(design, *inner, design.label(say_in(lang, "rules.title")))]
    pages: list[list[Item]] = [[Group(8 * MM, 8 * MM, cover)]]
    for number, chapter in enumerate(CHAPTERS, 2):
        size = 12.5 * height / (210 * MM)
        while (page := _chapter(design, lang, chapter, width, size))[1] > height - _MARGIN - 4 * MM:
            size *= 0.97
        pages.append([*page[0], design.centred(width / 2, height - 8 * MM, str(number), 8, GREY)])
    sides = [[Group(0, 0, pages[left - 1]), Group(width, 0, pages[right - 1])] for left, right in _SADDLE_STITCH]
    return simple_pdf(design, sheet, sides, DUPLEX["short"])


def _chapter(design: Design, lang: str, chapter: str, width: float, size: float) -> tuple[list[Item], float]:
    """A page's items and where they end. In the text, # starts a heading, - a point, and @ names a figure."""
    title, *paragraphs = design.label(say_in(lang, f"rules.{chapter}", steps=design.deck.steps)).split("\n")
    left, room, y = _MARGIN, width - 2 * _MARGIN, _MARGIN + 20
    items: list[Item] = [
        design.emblem(left + 12, y - 7, 24),
        text_at(left + 32, y, title, min(20, (room - 32) / design.typeface.width(title)), BRAND, True),
        Shape(line(left, y + 11, left + room, y + 11), None, GOLD, 1.5),
    ]
    y += 14

    def paragraph(text: str, indent: float = 0, colour: str = INK, scale: float = 1) -> None:
        nonlocal y
        for row in design.wrapped(text, size * scale, room - indent):
            y += 1.5 * size * scale
            items.append(text_at(left + indent, y, row, size * scale, colour, colour != INK))

    for text in paragraphs:
        y += 0.55 * size
        if text == "@methods":
            for method, key in enumerate(METHOD_KEYS):
                fouls = design.label(say_in(lang, f"game.fouls_{key}"))
                if lang != "zh":
                    fouls = f"{say_in(lang, f'game.method_{key}').partition(' ')[2].capitalize()}. {fouls}"
                items += method_row(design, method, fouls, left, y + 0.5 * size, room, 3.7 * size, 0.9 * size)
                y += 4 * size
        elif text == "@skills":
            translated = {skill.name: skill.effect for skill in standard_skills(lang)} if lang != "zh" else {}
            for skill in skills_of(design, lang)[:14]:
                y += 0.45 * size
                drawing = icons.SKILL_ICONS.get(standard_name(skill), icons.ANY_SKILL)
                items.append(icon(drawing, left + 1.2 * size, y + 1.7 * size, 2.3 * size, BRAND, 1.4))
                named = "" if skill.method is None else METHODS[skill.method]
                timing = design.label(" ".join(say_in(lang, f"game.timing_{skill.timing}", method=named).split()))
                paragraph(f"{skill.name} · {timing}", 3.2 * size, BRAND)
                paragraph(translated.get(standard_name(skill), skill.effect), 3.2 * size, scale=0.95)
        elif text.startswith("#"):
            y += 0.5 * size
            paragraph(text[1:], colour=BRAND, scale=1.12)
        elif text.startswith("-"):
            items.append(Shape(icons.oval(left + 0.35 * size, y + 1.14 * size, 0.2 * size), GOLD))
            paragraph(text[1:], 1.2 * size)
        else:
            paragraph(text)
    return items, y

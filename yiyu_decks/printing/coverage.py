"""Can the deck be printed at all? Checked by `validate` and before every build."""

from collections.abc import Iterator

from yiyu_decks.core.draft import Origins
from yiyu_decks.core.findings import Finding, Place, finding, some
from yiyu_decks.core.model import Word
from yiyu_decks.messages import say
from yiyu_decks.printing.cards.word_card import WordCards
from yiyu_decks.printing.design import Design


def unprintable(origins: Origins, design: Design) -> Iterator[Finding]:
    deck, cards = design.deck, WordCards(design)
    words = deck.words()
    others = [(origins.deck, skill.name + skill.effect) for skill in deck.skills]
    if origins.skills:
        pairs = zip(origins.skills, deck.skills, strict=True)
        others = [(row[field], getattr(skill, field)) for row, skill in pairs for field in ("name", "effect")]
    others.append((origins.setting("print", "mark"), design.settings.mark))
    if origins.name:
        others.append((origins.name, deck.name))

    recurring = {word.category for word in words}.union(*(w.pinyin + w.forbidden + w.homophones for w in words))
    used = set("".join([*(word.word for word in words), *recurring, *(text for _, text in others)]))
    if lacking := set(filter(design.typeface.lacks, used)):
        numbers = {word.word: card.number for card, _, _, word in deck.dealt()}
        card_of: dict[Place, int | None] = {}
        for word in words:
            for field, text in _printed(word).items():
                if field != "forbidden" or not lacking.isdisjoint(set(text) - set(word.word)):
                    others.append((origins.place_of(word, field), text))
                    card_of[others[-1][0]] = numbers.get(word.word)
        for place, text in others:
            if missing := [f"{c} (U+{ord(c):04X})" for c in dict.fromkeys(text) if c in lacking]:
                where = say("report.on_card", card=f"{card_of[place]:03}") if card_of.get(place) else ""
                yield finding("glyph-missing", place, text=text[:30], characters=some(missing), where=where)

    for card in deck.cards:
        for rows in card.faces:
            for word, frame in zip(rows, cards.rows, strict=True):
                if frame.note_baselines and word.forbidden[-1] not in word.word and not cards.notes(word, frame)[1]:
                    yield finding(
                        "print-forbidden-cut", origins.place_of(word, "forbidden"), word=word.word, card=card.number
                    )


def _printed(word: Word) -> dict[str, str]:
    return {
        "word": word.word,
        "category": word.category,
        "pinyin": "".join(word.pinyin),
        "forbidden": "".join(word.forbidden + word.homophones),
    }

"""What the preview page is told."""

import os
import zlib
from collections.abc import Iterable
from typing import Any

from yiyu_decks.core.choices import SHAPES
from yiyu_decks.core.findings import ERROR, Finding
from yiyu_decks.deck.lock import print_checksum
from yiyu_decks.printing.cards.skill_card import SkillCards
from yiyu_decks.printing.cards.word_card import WordCards
from yiyu_decks.printing.shapes import MM
from yiyu_decks.printing.targets.vendors import VENDORS
from yiyu_decks.printing.themes import THEMES
from yiyu_decks.sheets.account import account_lines
from yiyu_decks.sheets.limits import FILE_BYTES
from yiyu_decks.studio.studio import Studio

PRESS = VENDORS["press"]
_MOST_GENERAL = 50
_DOWNLOADS = (
    {"kind": "pdf", "ending": ".pdf", "needs_deck": True},
    {"kind": "report", "ending": "-report.xlsx", "needs_deck": False},
    {"kind": "bundle", "ending": ".pyz", "needs_deck": True},
)


def page_state(studio: Studio) -> dict[str, Any]:
    latest, shown, source = studio.latest, studio.shown, studio.source
    # The folder of a dropped file means nothing to the designer.
    hidden = f"{source.path.parent}{os.sep}" if source == studio.dropped else "\0"

    def told(items: Iterable[Finding]) -> list[dict[str, str]]:
        return [
            {"severity": item.severity, "code": item.code, "message": item.message.replace(hidden, ""), "fix": item.fix}
            | {"place": str(item.place).replace(hidden, ""), "cell": item.place.cell or ""}
            for item in items
        ]

    errors = [item for item in latest.findings if item.severity == ERROR]
    state: dict[str, Any] = {
        "version": studio.version,
        "decks": [each.id for each in studio.sources],
        "chosen": studio.sources.index(source),
        "is_dropped": source == studio.dropped,
        "read": {"shape": studio.read.shape, "column": studio.read.column, "shapes": SHAPES},
        "account": [
            line.replace(hidden, "") for a in latest.assemblies for file in a.files for line in account_lines(file)
        ],
        "errors": told(errors[:_MOST_GENERAL]),
        "more_errors": max(0, len(errors) - _MOST_GENERAL),
        "is_stale": shown is not latest,
        "themes": [(key, theme.name()) for key, theme in THEMES.items()],
        "downloads": _DOWNLOADS,
        "most_bytes": FILE_BYTES,
        "deck": None,
    }
    for design in shown.designs.values():
        assembly, deck = shown.assemblies[0], design.deck
        # A finding belongs to the word in its cell, or of its row, or else to the one that it repeats.
        spots: dict[object, tuple[int, int]] = {}
        for index, card in enumerate(deck.cards):
            for slot, word in enumerate(card.faces[0] + card.faces[1]):
                if entry := assembly.entries.get(word.word):
                    spots[entry.place] = spots[entry.place[:3]] = spots[entry.word] = (index, slot)
        beside: dict[int, list[dict[str, Any]]] = {}
        general = []
        for item in shown.findings:
            spot = spots.get(item.place) or spots.get(item.place[:3]) or spots.get(item.details.get("word"))
            if spot and not item.code.startswith(("balance-", "category-")):
                beside.setdefault(spot[0], []).append(told([item])[0] | {"slot": spot[1]})
            elif item.severity != ERROR:
                general.append(item)
        art = [path.stat().st_mtime_ns for path in shown.art if path.exists()]
        look = zlib.crc32(ascii((design.settings, art, deck._replace(cards=(), spares=()))).encode())
        state["deck"] = {
            "id": deck.id,
            "name": deck.name,
            "theme": design.settings.theme,
            "look": look,
            "size": design.settings.card,
            "bleed": PRESS.bleed,
            "safe": PRESS.safe,
            "rows": [(row.top / MM, row.height / MM) for row in WordCards(design).rows],
            "general": told(general[:_MOST_GENERAL]),
            "more_general": max(0, len(general) - _MOST_GENERAL),
            "cards": [
                {
                    "faces": [f"{card.number:03}-A", f"{card.number:03}-B"],
                    "print": print_checksum(card),
                    "words": [(word.word, word.category) for rows in card.faces for word in rows],
                    "findings": beside.get(index, []),
                }
                for index, card in enumerate(deck.cards)
            ]
            + [
                {"faces": [front.label, back.label], "print": "", "words": [(skill.name, "")], "findings": []}
                for (front, back), skill in zip(
                    SkillCards(design).pairs(deck.skills),
                    [s for s in deck.skills for _ in range(s.copies)],
                    strict=True,
                )
            ],
        }
    return state

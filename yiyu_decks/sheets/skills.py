"""skills.csv: one kind of skill card a row."""

import re
from pathlib import Path

from yiyu_decks.core.characters import columns as width
from yiyu_decks.core.choices import Timing
from yiyu_decks.core.draft import SkillRow
from yiyu_decks.core.findings import Finding, Place, finding, refuse
from yiyu_decks.core.methods import METHOD_KEYS, METHODS, OPEN
from yiyu_decks.sheets.containers import open_sheets
from yiyu_decks.sheets.entries import ReadOptions, WordFile
from yiyu_decks.sheets.shapes.cells import cell_fault
from yiyu_decks.sheets.vocabulary import key

_HEADERS = {
    "name": ("name", "名称", "名字", "技能", "技能名"),
    "effect": ("effect", "效果", "说明"),
    "timing": ("timing", "时机", "使用时机"),
    "copies": ("copies", "张数", "数量", "份数"),
}
_TIMINGS: dict[Timing, str] = {
    "behind": "落后|behind",
    "rival": "对手|对方|rival|opponent",
    "own": "自己|己方|本队|own",
    "any": "随时|任何|any|^$",
}
_MOST_COLUMNS = {"name": 24, "effect": 200}


def read_skills(path: Path, findings: list[Finding]) -> list[SkillRow]:
    tables = open_sheets(path, ReadOptions(shape="table"), WordFile(str(path)))
    rows = iter(tables[0].rows if tables else ())
    for header in rows:
        columns = {f: column for column, text in header.cells.items() for f in _HEADERS if key(text) in _HEADERS[f]}
        if {"name", "effect"} <= columns.keys():
            break
    else:
        raise refuse("skills-header", Place(str(path), row=1, column=0))
    skills = []
    for row in rows:
        texts = {field: " ".join(row.cells.get(columns.get(field, -1), "").split()) for field in _HEADERS}
        places = {field: tables[0].place(row.number, column) for field, column in columns.items()}
        problems = [fault for f in columns if texts[f] and (fault := cell_fault(row.cells[columns[f]], places[f]))]
        problems += [
            finding("skills-text", places[field], limit=most // 2)
            for field, most in _MOST_COLUMNS.items()
            if not 0 < width(texts[field]) <= most
        ]
        when = key(texts["timing"])
        timing = next((name for name, pattern in _TIMINGS.items() if re.search(pattern, when)), None)
        method = next((m for m in range(OPEN) if METHODS[m] in when or METHOD_KEYS[m][:4].rstrip("s") in when), None)
        if timing is None and method is None:
            problems.append(finding("skills-timing", places["timing"], text=texts["timing"]))
        if not re.fullmatch("[1-9][0-9]?|", texts["copies"]):
            problems.append(finding("skills-copies", places["copies"], text=texts["copies"]))
        findings += problems
        if not problems:
            skills.append(
                SkillRow(texts["name"], texts["effect"], int(texts["copies"] or 1), timing or "any", method, places)
            )
    return skills

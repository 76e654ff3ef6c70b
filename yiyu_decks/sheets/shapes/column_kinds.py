"""What a column holds, judged by its cells alone."""

import re
from collections import defaultdict
from itertools import groupby, pairwise
from statistics import mean

from yiyu_decks.core.cell_values import DIFFICULTIES
from yiyu_decks.core.characters import HAN
from yiyu_decks.core.columns import COLUMNS
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.language.typed_pinyin import align, is_known_reading, looks_like_pinyin
from yiyu_decks.sheets.sheet import Row
from yiyu_decks.sheets.vocabulary import is_category_name, key, method_named

SAMPLE_ROWS = 1500
STRAY_GAP = 10
_NUMBER = re.compile(r"[-+]?[\d,]*\.?\d+[%.、]?")


def sample_columns(rows: list[Row]) -> dict[int, list[str]]:
    columns = defaultdict(list)
    budget = 20 * SAMPLE_ROWS
    for row in rows[:: len(rows) // SAMPLE_ROWS + 1]:
        for column, text in list(row.cells.items())[:200]:
            columns[column].append(text)
        if (budget := budget - len(row.cells)) < 0:
            break
    return dict(sorted(columns.items()))


def stray_columns(columns: dict[int, list[str]]) -> list[int]:
    gaps = (later for earlier, later in pairwise(columns) if later - earlier > STRAY_GAP)
    start = next(gaps, None)
    return [column for column, cells in columns.items() if start is not None and column >= start and len(cells) < 3]


def kind_of(cells: list[str]) -> str:
    def mostly(count: int) -> bool:
        return count >= 0.8 * len(cells)

    if all(key(cell) in DIFFICULTIES or cell == "0" for cell in cells[1:] or cells):
        return "serial" if cells == ["1", "2", "3"][: len(cells)] else "difficulty"
    numbers = [cell for cell in cells if _NUMBER.fullmatch(cell)]
    if mostly(len(numbers)) or (len(cells) > 2 and numbers == cells[1:]):
        whole = [int(number.rstrip(".、")) for number in numbers if re.fullmatch(r"\d{1,9}[.、]?", number)]
        rising = sum(later > earlier for earlier, later in pairwise(whole))
        return "serial" if whole and whole[0] < 1000 and rising >= 0.8 * (len(numbers) - 1) else "number"
    if len(set(cells)) > 1 and mostly(sum(method_named(re.split("[、,，/ ]", cell)[0]) is not None for cell in cells)):
        return "method"
    if sum(bool(HAN.search(cell)) for cell in cells) * 2 < len(cells):
        return "pinyin" if sum(map(looks_like_pinyin, cells[:50])) * 2 > len(cells[:50]) else "latin"
    return "text"


def infer_fields(columns: dict[int, list[str]], body: list[Row]) -> dict[int, str]:
    kinds = {column: kind_of(cells) for column, cells in columns.items()}
    texts = [column for column in kinds if kinds[column] == "text"]
    candidates = texts or [column for column in kinds if kinds[column] in ("latin", "pinyin")] or list(kinds)[-1:]
    fields = {column: "other" if kind == "latin" else kind for column, kind in kinds.items()}
    if not candidates:
        return fields
    categories = [column for column in kinds if kinds[column] in ("text", "latin") and are_categories(columns[column])]
    if not categories and len(texts) == 2:
        # A short list may never repeat a category; then the names that we know are all on one side.
        known = {column: sum(map(is_category_name, columns[column])) for column in texts}
        categories = [c for c in texts if known[c] == sum(known.values()) >= max(2, len(columns[c]) / 4)]
    words = [column for column in candidates if column not in categories]
    words = words or [max(candidates, key=lambda column: len(set(columns[column])))]
    categories = [column for column in categories if column not in words]
    categories.sort(key=lambda column: (kinds[column] != "text", not any(map(is_category_name, columns[column][:50]))))
    fields |= dict.fromkeys(categories, "other") | dict.fromkeys(categories[:1], "category")

    length = {column: mean(map(len, columns[column])) for column in words}
    main = next(c for c in words if length[c] < max(6, 2 * min(length.values())) or len(words) > 3)
    for column in words:
        is_meaning = len(words) <= 3 and length[column] >= max(6, 2 * length[main])
        fields[column] = "other" if column != main and (is_meaning or _repeats(body, main, column)) else "word"
    for column in [column for column, name in fields.items() if name == "other" and kinds[column] == "latin"]:
        pairs = [(row.cells[main], row.cells[column]) for row in body[:20] if main in row.cells and column in row.cells]
        if texts and sum(_spells(word, typed) for word, typed in pairs) * 2 > len(pairs):
            fields[column] = "pinyin"
    return {column: name if name in (*COLUMNS, "serial", "number") else "other" for column, name in fields.items()}


def _spells(word: str, typed: str) -> bool:
    syllables = align(word, typed)
    return syllables is not None and all(map(is_known_reading, word, syllables))


def are_categories(cells: list[str]) -> bool:
    distinct = len(set(cells))
    if sum(map(is_category_name, cells)) * 2 > len(cells):
        return True
    in_runs = len(list(groupby(cells))) == distinct
    return distinct < len(cells) and distinct <= len(cells) * (0.7 if in_runs else 0.5)


def _repeats(body: list[Row], main: int, column: int) -> bool:
    """The same words again, in the other script."""
    fold = lexicon().fold
    rows = body[:50]
    return sum(fold(row.cells.get(main, "")) == fold(row.cells.get(column, "?")) for row in rows) * 2 > len(rows)

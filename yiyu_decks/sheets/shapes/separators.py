"""Which mark parts the words of a typed list, and cutting at it."""

import re
from collections import Counter
from functools import cache
from statistics import median

from yiyu_decks.core.characters import HAN, HAN_RANGES
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.sheets.shapes.headings import is_comment, is_title
from yiyu_decks.sheets.vocabulary import header_field, is_category_name, method_named

CSV_SEPARATORS = "\t,;，；"
SEPARATORS = (*CSV_SEPARATORS, "|", "｜", "、", " - ", " ", "：", ":", "/")
BRACKETED = re.compile(r"\s*[（(][^（()）]{0,80}[)）]")
SPACE_BETWEEN_HAN = re.compile(rf"(?<=[{HAN_RANGES}])\s+(?=[{HAN_RANGES}])")
LONG_HALF = 4
# What ties two cells together (王菲——那英, 熊猫-动物), whatever parts one such couple from the next.
_TIE_MARKS = {
    "-": "[-—–－─~～]{1,4}",
    "vs": r"(?<![A-Za-z])(?i:vs|pk)\.?(?![A-Za-z])",
    "=": "[=＝]",
    "&": "[&＆]",
    "/": "[/／]",
}
TIED = "\x01"
"""Stands for a tie while a line is cut. Cleaned text never holds it."""


def header_separator(lines: list[str]) -> str | None:
    """The separator of a header line; "" for a header of one cell."""
    for index, line in enumerate(lines):
        if not index and header_field(line.strip('"')) == "word" and line[-1] != "\t":
            return ""
        for separator in SEPARATORS[:-3]:
            cells = [cell.strip(' "') for cell in line.split(separator)]
            if len(cells) < 2 or is_comment(line):
                continue
            named = [header_field(cell) for cell in cells if cell]
            is_grid = len({method_named(cell) for cell in cells} - {None}) >= 3
            is_opening = not index and "word" in named and (separator != " " or all(named))
            if is_grid or is_opening or ("word" in named and len(named) - named.count(None) > 1):
                return separator
    return None


def word_lines(lines: list[str]) -> list[str]:
    """The lines to judge a separator by, without what is quoted or bracketed."""
    lines = [BRACKETED.sub("", re.sub(r'"[^"]*"', "x", line)) for line in lines if not is_title(line)]
    return [line for line in lines if not is_category_name(line)] or lines


def commonest_separator(lines: list[str]) -> str | None:
    has_han = any(map(HAN.search, lines))

    def share(separator: str) -> float:
        if separator == " ":
            # In a list with no Chinese, a space is more likely inside a word (ice cream).
            pattern = re.compile(r"\S[ \u3000\xa0]+\S" if has_han else r"\S +\d+$")
            return sum(bool(pattern.search(re.sub(" (#|//) .*", "", line))) for line in lines) / len(lines)
        least = 2 if separator == "/" else 1
        return sum(line.count(separator) >= least for line in lines) / len(lines)

    shares = {separator: share(separator) for separator in SEPARATORS} if lines else {"": 0.0}
    best = next(s for s in shares if shares[s] >= 0.8 * max(shares.values()))
    if shares[best] <= 0.5:
        return next((s for s in CSV_SEPARATORS if lines and _ends_in_categories(lines, s)), None)
    return None if best in "|｜" and _are_variants(lines, best) else best


def commonest_tie(lines: list[str]) -> str | None:
    """The name of the tie that most words have."""
    for name, mark in _TIE_MARKS.items():
        if not any(re.search(mark, line) and _tie(name).search(line) for line in lines[:50]):
            continue
        marked = [mark_ties(line.rpartition("：")[2], name) for line in lines]
        pieces = [piece for line in marked for piece in re.split("[ \u3000\t,，;；、]", line) if HAN.search(piece)]
        tied = [piece for piece in pieces if TIED in piece]
        if len(tied) > max(1, 0.6 * len(pieces)) and not (name == "/" and _are_variants(tied, TIED)):
            return name
    return None


def mark_ties(line: str, name: str) -> str:
    return _tie(name).sub(TIED, line)


@cache
def _tie(name: str) -> re.Pattern[str]:
    """Compiled only for a list that has the mark, since each pattern takes a hundredth of a small build."""
    mark = _TIE_MARKS[name]
    return re.compile(rf"(?<=[{HAN_RANGES}]) ?(?:{mark}) ?(?=[^\W_])|(?<=[^\W_]) ?(?:{mark}) ?(?=[{HAN_RANGES}])")


def are_sayings(lines: list[str], mark: str) -> bool:
    """三个臭皮匠，顶个诸葛亮 and 竹篮打水——一场空, as against two words."""
    halves = [line.split(mark) for line in lines if mark in line]
    endings = {parts[-1] for parts in halves}
    shortest_ending = LONG_HALF if mark == "，" else 2
    return (
        all(len(parts) <= 3 and all(map(HAN.search, parts)) for parts in halves)
        and median(len(parts[0]) for parts in halves) >= LONG_HALF
        and shortest_ending <= median(len(parts[1]) for parts in halves) <= 7
        and len(endings) > 0.7 * len(halves)
        and not any(map(is_category_name, endings))
    )


def _are_variants(lines: list[str], mark: str) -> bool:
    """爸爸｜爸 and 念/唸, as against two words."""
    halves = [lexicon().fold(line).split(mark) for line in lines if mark in line]
    alike = sum(len(parts) == 2 and (parts[0] in parts[1] or parts[1] in parts[0]) and all(parts) for parts in halves)
    return alike * 2 > len(halves)


def _ends_in_categories(lines: list[str], separator: str) -> bool:
    """A table in which most words have no category."""
    tails = Counter(line.rpartition(separator)[2].strip() for line in lines if separator in line)
    known = sum(count for tail, count in tails.items() if count > 2 or is_category_name(tail))
    return known * 2 > tails.total()


def unquoted(text: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")+)"', text) if text.startswith('"') else None
    return quoted[1].replace('""', '"').strip() if quoted else text


def split(line: str, separator: str) -> list[str]:
    if separator == " ":
        return _split_at_spaces(line)
    return [unquoted(piece.strip()) for piece in _split_outside_brackets(line, re.escape(separator))]


def split_loosely(text: str) -> list[str]:
    """Several words, by the strongest separator present: with 、 or a space between words, a comma is inside one."""
    text = text.rstrip("。.；;，,、")
    bare = BRACKETED.sub("", text)
    if re.search("[、\t;；。]|》《", bare):
        pieces = _split_outside_brackets(text, r"[、\t;；。]|(?<=》)(?=《)")
    elif SPACE_BETWEEN_HAN.search(bare) or not re.search("[,，]", bare):
        pieces = _split_at_spaces(text)
    else:
        pieces = _split_outside_brackets(text, "[,，]")
    return [piece.strip() for piece in pieces if piece.strip()]


def _split_at_spaces(line: str) -> list[str]:
    """A bracketed note stays with its word, and Latin words stay together (píng guǒ, ice cream)."""
    pieces: list[str] = []
    for piece in _split_outside_brackets(line, r"\s+"):
        is_latin = piece[:1].isalpha() and not HAN.search(piece)
        continues = pieces and is_latin and pieces[-1][0].isalpha() and not HAN.search(pieces[-1])
        if pieces and ((continues and not header_field(piece)) or piece.startswith(("(", "（"))):
            pieces[-1] += " " + piece
        elif piece:
            pieces.append(piece)
    return pieces


def _split_outside_brackets(text: str, separator: str) -> list[str]:
    guard = r"(?![^（()）]{0,80}[)）])" if re.search("[(（].*[)）]", text[:2000]) else ""
    return re.split(f"(?:{separator}){guard}", text)

"""deck.json: writing it, and reading it back only if it is sound."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from yiyu_decks.core.characters import ALL_HAN, HAN, clue_limit, own_units
from yiyu_decks.core.choices import DEFAULT_STEPS
from yiyu_decks.core.findings import Finding, InputError, Place, finding, some
from yiyu_decks.core.ids import is_safe_id
from yiyu_decks.core.methods import COLOURS, METHODS
from yiyu_decks.core.model import Card, Deck, Skill, Word
from yiyu_decks.core.schemas import FORMAT, JsonPath, Violation, parse_json, path_text, quick_violations

FILE_NAME = "deck.json"
Validator = Callable[[str, object], list[Violation]]
_dump = json.JSONEncoder(ensure_ascii=False).encode
_quote = json.encoder.encode_basestring
_METHOD_FIELDS = [f', "method": "{method}"' for method in METHODS]
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]|\xed[\xa0-\xbf]")


def to_bytes(deck: Deck) -> bytes:
    """One word a line, so that a change to one word is a change to one line."""
    names = ("id", "name", "author", "version", "licence", "strictness", "script", "steps")
    fields = {"format": str(FORMAT)} | {name: _dump(value) for name in names if (value := getattr(deck, name))}
    if deck.colours != COLOURS:
        fields["colours"] = _lines(map(_dump, deck.colours))
    opening = "{\n" + "".join(f' "{name}": {text},\n' for name, text in fields.items()) + ' "cards": ['
    cards = b",".join(_card_text(card).encode() for card in deck.cards)
    spares, skills = _lines(map(_word_text, deck.spares)), _lines(map(_dump, map(_skill_record, deck.skills)))
    return b"".join((opening.encode(), cards, f'],\n "spares": {spares},\n "skills": {skills}\n}}\n'.encode()))


def _lines(items: Iterable[str]) -> str:
    return f"[\n  {text}]" if (text := ",\n  ".join(items)) else "[]"


def _card_text(card: Card) -> str:
    faces = ('{"rows": [\n   ' + ",\n   ".join(map(_word_text, rows, _METHOD_FIELDS)) + "]}" for rows in card.faces)
    return f'\n  {{"id": {_quote(card.id)}, "faces": [{", ".join(faces)}]}}'


def _word_text(word: Word, method_field: str = "") -> str:
    """Written directly, since a dictionary for each word would take three times as long."""
    text = (
        f'{{"word": {_quote(word.word)}, "category": {_quote(word.category)}{method_field}, '
        f'"pinyin": [{", ".join(map(_quote, word.pinyin))}], "forbidden": [{", ".join(map(_quote, word.forbidden))}], '
        f'"max_clue_length": {word.max_clue_length}'
    )
    if word.difficulty:
        text += f', "difficulty": {word.difficulty}'
    if word.synonyms:
        text += f', "synonyms": [{", ".join(map(_quote, word.synonyms))}]'
    if word.homophones:
        text += f', "homophones": [{", ".join(map(_quote, word.homophones))}]'
    return text + "}"


def _skill_record(skill: Skill) -> dict[str, Any]:
    record = {"name": skill.name, "effect": skill.effect, "copies": skill.copies, "timing": skill.timing}
    return record if skill.method is None else record | {"method": METHODS[skill.method]}


def from_bytes(data: bytes, file: str, violations: Validator = quick_violations) -> Deck:
    document = parse_json(data, file)
    if _SURROGATE.search(data):
        try:
            _dump(document).encode()
        except UnicodeEncodeError:  # half of an escaped pair is no character
            raise InputError([finding("encoding-damaged", Place(file), encoding="utf-8")]) from None
    return from_document(document, file, violations)


def from_document(document: Any, file: str, violations: Validator = quick_violations) -> Deck:
    broken = violations("deck", document)
    problems = [finding("deck-schema", Place(file, path=path_text(item.path)), reason=item.reason) for item in broken]
    if problems := problems or list(_untruths(document, file)):
        raise InputError(problems)
    endings = [re.search(r"(?<!\d)\d{1,9}$", card["id"]) for card in document["cards"]]
    numbers = [int(ending[0]) for ending in endings if ending]
    if len(set(numbers)) < len(endings):
        numbers = list(range(1, len(endings) + 1))
    return Deck(
        cards=tuple(
            Card(card["id"], number, tuple(tuple(map(_word, face["rows"])) for face in card["faces"]))
            for number, card in zip(numbers, document["cards"], strict=True)
        ),
        spares=tuple(map(_word, document.get("spares", ()))),
        skills=tuple(map(_skill, document.get("skills", ()))),
        colours=tuple(colour.lower()[:7] for colour in document.get("colours", COLOURS)),
        steps=int(document.get("steps", DEFAULT_STEPS)),
        **{name: document[name] for name in Deck._fields if isinstance(document.get(name), str)},
    )


def _word(record: dict[str, Any]) -> Word:
    text = record["word"]
    return Word(
        text,
        record["category"],
        tuple(record.get("pinyin") or [""] * len(text)),
        tuple(record.get("forbidden") or own_units(text)),
        clue_limit(text),
        int(record.get("difficulty", 0)) or None,
        tuple(record.get("synonyms", ())),
        tuple(record.get("homophones", ())),
    )


def _skill(record: dict[str, Any]) -> Skill:
    method = METHODS.index(record["method"]) if "method" in record else None
    return Skill(record["name"], record["effect"], int(record["copies"]), record.get("timing", "any"), method)


def _untruths(document: dict[str, Any], file: str) -> Iterator[Finding]:
    """What the schema cannot see: whether a row's other fields fit its word."""

    def at(*path: str | int) -> Place:
        return Place(file, path=path_text(path))

    if not is_safe_id(document["id"]):
        yield finding("deck-id", at("id"), id=document["id"])
    first_seen: dict[tuple[str, str], JsonPath] = {}
    for card_index, card in enumerate(document["cards"]):
        if (other := first_seen.setdefault(("id", card["id"]), ("cards", card_index))) != ("cards", card_index):
            yield finding("deck-repeat", at("cards", card_index, "id"), text=card["id"], other=path_text(other))
        for face_index, face in enumerate(card["faces"]):
            for row_index, row in enumerate(face["rows"]):
                path, word = ("cards", card_index, "faces", face_index, "rows", row_index), row["word"]
                if (other := first_seen.setdefault(("word", word), path)) != path:
                    yield finding("deck-repeat", at(*path), text=word, other=path_text(other))
                banned, pinyin = set(row["forbidden"]), row["pinyin"]
                if not banned.issuperset(word) and (
                    missing := [unit for unit in own_units(word) if unit not in banned and not banned.issuperset(unit)]
                ):
                    yield finding("deck-forbidden", at(*path), word=word, missing=some(missing))
                if row["max_clue_length"] != clue_limit(word):
                    yield finding(
                        "deck-limit", at(*path), word=word, found=row["max_clue_length"], limit=clue_limit(word)
                    )
                if len(pinyin) != len(word) or not (ALL_HAN.fullmatch(word) or _fits(word, pinyin)):
                    yield finding("deck-pinyin", at(*path), word=word, count=len(word))


def _fits(word: str, pinyin: list[str]) -> bool:
    return all(
        HAN.match(character) or character.isdigit() or not syllable
        for character, syllable in zip(word, pinyin, strict=True)
    )

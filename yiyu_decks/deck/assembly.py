"""A source → a checked and dealt deck. Nothing is written here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from yiyu_decks.core import deck_json
from yiyu_decks.core.characters import own_units
from yiyu_decks.core.choices import DEFAULT_STEPS, DEFAULT_STRICTNESS, Script
from yiyu_decks.core.findings import Finding, InputError, Place, fails, finding
from yiyu_decks.core.methods import COLOURS, DESCRIBE, METHOD_KEYS, ROWS
from yiyu_decks.core.model import Card, Deck, Skill, Word
from yiyu_decks.deck.checks import CHECKS, Review
from yiyu_decks.deck.dealing import deal
from yiyu_decks.deck.lock import NO_LOCK, Lock, load_lock, print_checksum
from yiyu_decks.deck.words import Candidate, WordIndex, make_candidates, without_repeats, word_key
from yiyu_decks.language.homophones import commonest_homophones
from yiyu_decks.language.lexicon import lexicon
from yiyu_decks.language.scripts import to_simplified, to_traditional
from yiyu_decks.project.config import Config, load_config
from yiyu_decks.project.sources import Source
from yiyu_decks.project.validating import violations
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.entries import Entry, ReadOptions, WordFile
from yiyu_decks.sheets.reader import read_word_file
from yiyu_decks.sheets.skills import SkillRow, read_skills
from yiyu_decks.support import progress
from yiyu_decks.support.files import read_bytes


@dataclass
class Assembly:
    source: Source
    config: Config = field(default_factory=Config)
    files: list[WordFile] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    deck: Deck | None = None
    """None if no card could be dealt."""
    entries: dict[str, Entry] = field(default_factory=dict)
    """Where each printed word came from."""
    skill_rows: list[SkillRow] = field(default_factory=list)
    old_lock: Lock = NO_LOCK
    lock: Lock | None = None

    @property
    def changed(self) -> list[int]:
        """The cards that differ from the lock's, new ones included."""
        return [n for n, mark in self.lock.prints.items() if self.old_lock.prints.get(n) != mark] if self.lock else []

    @property
    def removed(self) -> list[int]:
        return [number for number in self.old_lock.cards if self.lock and number not in self.lock.cards]

    def place_of(self, word: Word, field: str = "word") -> Place:
        entry = self.entries.get(word.word)
        return entry.place_of(field) if entry else Place(str(self.source.path))


def is_built_deck(path: Path) -> bool:
    if path.name == deck_json.FILE_NAME:
        return True
    if path.suffix.lower() != ".json" or not path.is_file():
        return False
    opening = read_bytes(path, 4000)
    return b'"cards"' in opening and (b'"faces"' in opening or b'"format"' in opening)


def read_source(source: Source, flags: ReadOptions) -> Assembly:
    """Settings and word files only."""
    assembly = Assembly(source)
    try:
        assembly.config = load_config(source.folder) if source.folder else Config()
    except InputError as error:
        assembly.findings += error.findings
    paths = source.word_files()
    if not paths:
        assembly.findings.append(finding("deck-no-files", Place(str(source.path))))
    for path in paths:
        file = read_word_file(path, assembly.config.read_options(path.name, flags))
        assembly.files.append(file)
        # An empty template may stand beside the files that hold the words.
        assembly.findings += [item for item in file.findings if item.code != "file-empty" or len(paths) == 1]
    if sum(len(file.entries) for file in assembly.files) > limits.WORDS:
        assembly.findings += limits.too_many_words(str(source.path)).findings
        assembly.files = []
    return assembly


def number_grids(files: Sequence[WordFile], taken: int = 0) -> None:
    """Give the cards of each card grid numbers of their own, after every pinned one."""
    entries = [entry for file in files for entry in file.entries]
    last = max([taken, *(entry.card for entry in entries if entry.card)])
    numbers: dict[tuple[object, ...], int] = {}
    for entry in entries:
        if entry.grid_card is not None:
            entry.card = numbers.setdefault((*entry.place[:2], entry.grid_card), last + len(numbers) + 1)


def assemble(source: Source, lock_path: Path | None, flags: ReadOptions, other_decks: WordIndex) -> Assembly:
    """`lock_path` is None to deal afresh."""
    if is_built_deck(source.path):
        return _from_deck_json(source)
    assembly = read_source(source, flags)
    findings, config = assembly.findings, assembly.config
    try:
        assembly.old_lock = load_lock(lock_path) if lock_path else NO_LOCK
    except InputError as error:
        findings += error.findings
    for path in source.skill_files():
        try:
            assembly.skill_rows += read_skills(path, findings)
        except InputError as error:
            findings += error.findings
    number_grids(assembly.files)
    entries = without_repeats([entry for file in assembly.files for entry in file.entries], findings)
    if entries or not fails(findings):
        _deal_and_review(assembly, entries, other_decks)
    assembly.findings = config.unsilenced(findings)
    return assembly


def _deal_and_review(assembly: Assembly, entries: list[Entry], other_decks: WordIndex) -> None:
    source, config, findings = assembly.source, assembly.config, assembly.findings
    name, strictness = (
        " ".join(config.get("name", source.id).split()) or source.id,
        config.get("strictness", DEFAULT_STRICTNESS),
    )
    progress.stage("dealing", source.id)
    candidates = make_candidates(entries, name, findings)
    script, convert = _script(config.get("script", "auto"), candidates)
    if convert is not str:
        _convert_words(candidates, convert)
    place = Place(str(source.path))
    dealt, spares = deal(candidates, assembly.old_lock, int(config.get("seed", 0)), strictness, place, findings)
    methods = {c: next(iter(c.entry.methods)) for c in spares if len(c.entry.methods) == 1}
    methods |= {candidate: slot % ROWS for slots in dealt.values() for slot, candidate in enumerate(slots)}
    review = Review(candidates, methods, strictness, other_decks)
    for check in CHECKS:
        findings += check(review)

    in_script = to_traditional if script != "simplified" else str
    cards = []
    for number, slots in dealt.items():
        words = [candidate.word for candidate in slots]
        for slot in (DESCRIBE, DESCRIBE + ROWS):
            homophones = commonest_homophones(words[slot].word, words[slot].pinyin, strictness)
            words[slot] = words[slot]._replace(homophones=tuple(map(in_script, homophones)))
        cards.append(Card(f"{source.id}-{number:03}", number, (tuple(words[:ROWS]), tuple(words[ROWS:]))))
    assembly.entries = {candidate.word.word: candidate.entry for candidate in candidates}
    if not cards:
        return
    assembly.deck = Deck(
        source.id,
        convert(name),
        tuple(cards),
        tuple(candidate.word for candidate in spares),
        tuple(
            Skill(convert(row.name), convert(row.effect), row.copies, row.timing, row.method)
            for row in assembly.skill_rows
        ),
        strictness,
        script,
        config.get("author", ""),
        str(config.get("version", "")),
        config.get("licence", config.get("license", "")),
        int(config.get("steps", DEFAULT_STEPS)),
        tuple(
            config.get("colours", {}).get(key, usual).lower()[:7]
            for key, usual in zip(METHOD_KEYS, COLOURS, strict=True)
        ),
    )
    words_by_card = {number: [candidate.entry.word for candidate in slots] for number, slots in dealt.items()}
    prints = {card.number: print_checksum(card) for card in cards}
    assembly.lock = Lock(words_by_card, prints, frozenset(candidate.entry.word for candidate in spares))
    is_different = assembly.changed or assembly.removed
    assembly.lock = assembly.lock._replace(
        changed=tuple(assembly.changed) if is_different else assembly.old_lock.changed
    )


def _script(setting: Script | Literal["auto"], candidates: list[Candidate]) -> tuple[Script, Callable[[str], str]]:
    """The deck's script, and how to bring text into it. By default words stay as typed and the labels follow them."""
    if setting != "auto":
        return setting, to_simplified if setting == "simplified" else to_traditional
    used = set("".join(candidate.entry.word for candidate in candidates))
    is_traditional = len(used & lexicon().traditional_only) > len(used & lexicon().simplified_only)
    return "traditional" if is_traditional else "simplified", str


def _convert_words(candidates: list[Candidate], convert: Callable[[str], str]) -> None:
    taken = {candidate.word.word for candidate in candidates}
    for candidate in candidates:
        word = candidate.word
        text = convert(word.word)
        if text in taken:  # 只 and 隻 must stay two words
            text = word.word
        taken.add(text)
        candidate.key = word_key(text)
        candidate.word = word._replace(
            word=text,
            category=convert(word.category),
            forbidden=tuple(dict.fromkeys([*own_units(text), *map(convert, candidate.entry.forbidden)])),
            synonyms=tuple(map(convert, word.synonyms)),
        )


def _from_deck_json(source: Source) -> Assembly:
    try:
        deck = deck_json.from_bytes(read_bytes(source.path), str(source.path), violations)
    except InputError as error:
        return Assembly(source, findings=error.findings)
    return Assembly(source._replace(id=deck.id), deck=deck)


def words_of(source: Source) -> tuple[list[Entry], list[Finding]]:
    """Another deck's words, to compare against, and the errors met in reading them."""
    if not is_built_deck(source.path):
        assembly = read_source(source, ReadOptions())
        return [entry for file in assembly.files for entry in file.entries], assembly.findings
    assembly = _from_deck_json(source)
    if assembly.deck is None:
        return [], assembly.findings
    labelled = [(card.id, word) for card, _, _, word in assembly.deck.dealt()] + [
        ("spares", w) for w in assembly.deck.spares
    ]
    return [Entry(word.word, Place(str(source.path), path=label), {}) for label, word in labelled], []

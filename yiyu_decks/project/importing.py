"""Bring word lists into a deck's source folder. The designer's own files are never rewritten."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from yiyu_decks.core.columns import Entry
from yiyu_decks.core.findings import ERROR, Finding, Place, fails, finding, refuse
from yiyu_decks.core.ids import id_from_name, is_safe_id
from yiyu_decks.core.methods import METHODS
from yiyu_decks.core.schemas import FORMAT
from yiyu_decks.deck.words import WordIndex, fallback_categories, without_repeats
from yiyu_decks.messages import say
from yiyu_decks.project import config as deck_toml
from yiyu_decks.project.assembly import Assembly, number_grids, read_source
from yiyu_decks.project.sources import SOURCES, Source, is_office_lock, word_files_in
from yiyu_decks.sheets import limits
from yiyu_decks.sheets.entries import STDIN, ReadOptions, WordFile
from yiyu_decks.sheets.reader import read_word_file
from yiyu_decks.support.files import write_together


@dataclass
class Import:
    folder: Path
    files: list[WordFile] = field(default_factory=list)
    words: list[Entry] = field(default_factory=list)
    added: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    written: Path | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": not fails(self.findings),
            "deck": self.folder.name,
            "words": [_word_record(entry) for entry in self.words],
            "findings": [item.to_json() for item in self.findings],
            "files": [file.to_json() for file in self.files],
            "added": len(self.added),
            "written": self.written and str(self.written),
        }


def _word_record(entry: Entry) -> dict[str, Any]:
    record = {"word": entry.word, "category": entry.category, "place": entry.place.to_json()}
    extras = {
        "methods": [METHODS[method] for method in sorted(entry.methods)],
        "difficulty": entry.difficulty,
        "pinyin": entry.pinyin,
        "forbidden": entry.forbidden,
        "synonyms": entry.synonyms,
    }
    return record | {name: value for name, value in extras.items() if value}


def deck_folder(deck_id: str) -> Path:
    if not is_safe_id(deck_id):
        raise refuse("deck-id", id=deck_id)
    return SOURCES / deck_id


def new_deck(deck_id: str) -> Path:
    """Make a deck folder with a template workbook, and return the workbook's path."""
    from yiyu_decks.sheets.writing.word_sheet import template

    folder = deck_folder(deck_id)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refuse("deck-exists", Place(str(folder)))
    write_together({folder / "words.xlsx": template(), folder / deck_toml.FILE_NAME: _new_settings(deck_id).encode()})
    return folder / "words.xlsx"


def import_words(paths: Sequence[Path], deck_id: str | None, flags: ReadOptions, dry_run: bool) -> Import:
    """New words go into a new workbook beside the deck's others; where a word is there already, the deck's stands."""
    files = [file for path in paths for file in (word_files_in(path) if path.is_dir() else [path])]
    files = [path for path in files if not is_office_lock(path)]
    if not files:
        raise refuse("file-office-lock" if is_office_lock(paths[0]) else "deck-no-files", Place(str(paths[0])))
    if deck_id is None:
        deck_id = (
            "words"
            if str(paths[0]) == STDIN
            else id_from_name(paths[0].resolve().name if paths[0].is_dir() else files[0].stem)
        )
    result = Import(deck_folder(deck_id))
    source = Source(deck_id, result.folder)
    present = read_source(source, ReadOptions()) if source.folder else Assembly(source)
    # A file that cannot be read would make its words look new, so its errors stop the merge.
    blocking = [item for item in present.findings if item.severity == ERROR and item.place.cell is None]
    result.findings += [item for item in blocking if item.code not in ("deck-no-files", "file-empty")]

    result.files = [read_word_file(path, present.config.read_options(path.name, flags)) for path in files]
    result.findings += chain.from_iterable(file.findings for file in result.files)
    entries = [entry for file in result.files for entry in file.entries]
    result.words = without_repeats(entries, result.findings)
    fallbacks = fallback_categories(result.words, deck_id, result.findings)
    number_grids(present.files)
    existing = [entry for file in present.files for entry in file.entries]
    number_grids(result.files, max((entry.card or 0 for entry in existing), default=0))
    index = WordIndex(existing)
    for entry in result.words:
        if not existing or (kept := index.find(entry.word)) is None:
            result.added.append(entry)
        else:
            result.findings.append(finding("import-kept", entry.place, word=entry.word, other=str(kept.place)))
    if len(existing) + len(result.added) > limits.WORDS:
        result.findings += limits.too_many_words(str(result.folder)).findings
    result.findings = present.config.unsilenced(result.findings)
    if dry_run or fails(result.findings):
        return result

    outputs = {}
    if result.added:
        from yiyu_decks.sheets.writing.word_sheet import word_sheet

        names = chain(["words.xlsx"], (f"words-{number}.xlsx" for number in count(2)))
        taken = {Path(file.file).stem.lower() for file in present.files}
        result.written = next(
            result.folder / n for n in names if n[:-5] not in taken and not (result.folder / n).exists()
        )
        named = [e if e.category else replace(e, category=fallbacks[e.place[:2]]) for e in result.added]
        outputs[result.written] = word_sheet(named)
    if (settings := _remembering(present.config.text or _new_settings(deck_id), files, flags)) != present.config.text:
        outputs[result.folder / deck_toml.FILE_NAME] = settings.encode()
    write_together(outputs)
    return result


def _new_settings(deck_id: str) -> str:
    return say("sheet.deck_toml", format=FORMAT, name=deck_id)


def _remembering(settings: str, files: list[Path], flags: ReadOptions) -> str:
    """deck.toml with the flags recorded for these files; its comments and layout stay."""
    chosen = {"column": flags.column, "sheets": list(flags.sheets), "encoding": flags.encoding, "shape": flags.shape}
    chosen = {name: value for name, value in chosen.items() if value}
    named = [path.name for path in files if str(path) != STDIN]
    if not (chosen and named) and not flags.keep_as_typed:
        return settings
    import tomlkit

    document = tomlkit.parse(settings)
    if flags.keep_as_typed:
        document["keep_as_typed"] = True
    for name in named if chosen else ():
        read = document.setdefault("read", tomlkit.table(is_super_table=True))
        read[name] = {**read.get(name, {}), **chosen}
    return tomlkit.dumps(document)

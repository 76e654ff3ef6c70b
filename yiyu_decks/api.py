"""The Python API. The commands call these same functions."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from yiyu_decks import progress
from yiyu_decks.deck import stored
from yiyu_decks.deck.assembly import Assembly, assemble, words_of
from yiyu_decks.deck.model import Deck
from yiyu_decks.deck.sources import BUILD, Source, find_sources
from yiyu_decks.deck.words import WordIndex
from yiyu_decks.files import write_atomically, write_together
from yiyu_decks.findings import ERROR, Finding, InputError, fails, finding, number_ranges, refuse
from yiyu_decks.game import engine
from yiyu_decks.game.state import Settings
from yiyu_decks.language.referee import check_clue
from yiyu_decks.printing import TARGETS
from yiyu_decks.printing.coverage import unprintable
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.preflight import preflight
from yiyu_decks.printing.settings import settings_for
from yiyu_decks.sheets.entries import ReadOptions

if TYPE_CHECKING:
    from yiyu_decks.runner.session import Session

__all__ = ["Finding", "InputError", "Result", "build", "check_clue", "export", "load_deck", "new_game", "validate"]

PathLike = str | os.PathLike[str]
_GUESS = ReadOptions()


@dataclass
class Result:
    assemblies: list[Assembly] = field(default_factory=list)
    designs: dict[str, Design] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    written: list[Path] = field(default_factory=list)
    strict: bool = False

    @property
    def ok(self) -> bool:
        return not fails(self.findings, self.strict)

    @property
    def decks(self) -> list[Deck]:
        return [assembly.deck for assembly in self.assemblies if assembly.deck]

    def to_json(self) -> dict[str, Any]:
        decks = [{"id": deck.id, "cards": len(deck.cards), "spares": len(deck.spares)} for deck in self.decks]
        findings = [item.to_json() for item in self.findings]
        return {"ok": self.ok, "findings": findings, "decks": decks, "written": list(map(str, self.written))}

    def or_raise(self) -> "Result":
        if not self.ok:
            raise InputError(self.findings if fails(self.findings) else [*self.findings, finding("strict-failed")])
        return self


def load_deck(path: PathLike, read: ReadOptions = _GUESS) -> Deck:
    """The deck in a deck.json, or dealt from a deck folder or a word file. Writes nothing."""
    return validate(path, read=read).or_raise().decks[0]


def validate(
    *paths: PathLike,
    strict: bool = False,
    against: Sequence[PathLike] = (),
    read: ReadOptions = _GUESS,
    report: PathLike | None = None,
) -> Result:
    """Check decks. Bad input does not raise: it is in the result's findings."""
    result = _check(paths, [BUILD], strict, against, read, {})
    if report is not None:
        from yiyu_decks.sheets import writing

        files = [
            (file.file, assembly.config.read_options(Path(file.file).name, read))
            for assembly in result.assemblies
            for file in assembly.files
        ]
        try:
            if Path(report).suffix.lower() != ".xlsx":
                raise refuse("report-name", name=report)
            writing.refuse_to_overwrite(Path(report), inputs=[Path(name) for name, _ in files])
            write_atomically(Path(report), writing.report(files, result.findings))
            result.written.append(Path(report))
        except InputError as error:
            result.findings += error.findings
    return result


def build(
    *paths: PathLike,
    out: PathLike = BUILD,
    strict: bool = False,
    redeal: bool = False,
    against: Sequence[PathLike] = (),
    read: ReadOptions = _GUESS,
    **settings: Any,
) -> Result:
    """Write each deck's deck.json and cards.pdf, and one play.pyz: all of them or, raising InputError, none."""
    from yiyu_decks.printing.home import home_pdfs
    from yiyu_decks.runner.bundle import BUNDLE_NAME, bundle

    folder = Path(out)
    result = _check(paths, [] if redeal else [folder], strict, against, read, settings).or_raise()
    for assembly in result.assemblies:
        # The standard card always passes, and a second layout would slow every large build.
        if (design := result.designs[assembly.source.id]).settings.alters_the_card:
            result.findings += preflight(assembly, design, Job(design).faces())
    result.or_raise()
    outputs, bundled = {}, {}
    for deck in result.decks:
        job = Job(result.designs[deck.id])
        outputs[folder / deck.id / stored.FILE_NAME] = bundled[deck.id] = stored.to_bytes(deck)
        outputs |= {folder / deck.id / name: data for name, data in home_pdfs(job.design, job.stacks()).items()}
    progress.stage("writing")
    outputs[folder / BUNDLE_NAME] = bundle(bundled)
    write_together(outputs | _locks(result, folder))
    result.written = list(outputs)
    return result


def export(
    *paths: PathLike,
    target: str,
    out: PathLike = BUILD,
    cards: Collection[int] | None = None,
    changed: bool = False,
    strict: bool = False,
    read: ReadOptions = _GUESS,
    **settings: Any,
) -> Result:
    """Write each deck for one target, into `out/<id>/`. `cards` and `changed` choose which cards."""
    from yiyu_decks.printing.targets import prepare

    if target not in TARGETS:
        raise ValueError(f"target must be one of {', '.join(TARGETS)}")
    folder = Path(out)
    # The lock of a lone spreadsheet lies with its build, wherever this export goes.
    result = _check(paths, [BUILD, folder] if folder != BUILD else [folder], strict, (), read, settings).or_raise()
    exports = []
    for assembly in result.assemblies:
        numbers = _chosen_cards(assembly, cards, changed)
        if numbers is not None and not numbers:
            result.findings.append(finding("cards-unchanged", deck=assembly.source.id))
        else:
            design = result.designs[assembly.source.id]
            exports.append(prepare(target, assembly, design, numbers, folder / assembly.source.id, result.findings))
    result.or_raise()

    def outputs() -> Iterator[tuple[Path, bytes]]:
        for each in exports:
            for path, data in each.files:
                result.written.append(path)
                yield path, data
        yield from _locks(result, folder).items()

    write_together(outputs(), remove=[path for each in exports for path in each.outdated])
    return result


def new_game(
    decks: Deck | Sequence[Deck], mode: str, players: Sequence[str], seed: int = 0, **options: Any
) -> "Session":
    """A game in memory. `options` are the other fields of `yiyu_decks.game.state.Settings`."""
    from yiyu_decks.runner.session import Session

    mixed = [decks] if isinstance(decks, Deck) else list(decks)
    return Session(mixed, engine.new_game(mixed, Settings(mode, tuple(players), **options), seed))


def _check(
    paths: Sequence[PathLike],
    lock_folders: Sequence[Path],
    strict: bool,
    against: Sequence[PathLike],
    read: ReadOptions,
    settings: dict[str, Any],
) -> Result:
    result = Result(strict=strict)
    try:
        sources = find_sources(paths)
        named = find_sources(against, distinct_ids=False) if against else []
    except InputError as error:
        result.findings += error.findings
        return result
    read_other = cache(words_of)
    for other in named:
        result.findings += [item for item in read_other(other)[1] if item.severity == ERROR]
    for source in sources:
        progress.stage("reading", source.id)
        others = dict.fromkeys(o for o in [*source.siblings(), *named] if o.path.resolve() != source.path.resolve())
        index = WordIndex(entry for other in others for entry in read_other(other)[0])
        assembly = assemble(source, _lock_to_read(source, lock_folders), read, index)
        result.assemblies.append(assembly)
        if assembly.deck:
            try:
                design = result.designs[assembly.deck.id] = Design(
                    assembly.deck, settings_for(assembly.deck, assembly.config, settings)
                )
                assembly.findings += assembly.config.unsilenced(unprintable(assembly, design))
            except InputError as error:
                assembly.findings += error.findings
        result.findings += assembly.findings
    return result


def _lock_to_read(source: Source, folders: Sequence[Path]) -> Path | None:
    """The newest of the locks in these output folders, for a source that keeps none of its own."""
    if not folders:
        return None
    if existing := [path for folder in folders if (path := source.lock_path(folder)).exists()]:
        return max(existing, key=os.path.getmtime)
    return source.path / "deck.lock" if source.is_embedded else None


def _locks(result: Result, folder: Path) -> dict[Path, bytes]:
    locks = {a.source.lock_path(folder): a.lock.to_bytes() for a in result.assemblies if a.lock}
    return {path: data for path, data in locks.items() if not (path.is_file() and path.read_bytes() == data)}


def _chosen_cards(assembly: Assembly, cards: Collection[int] | None, changed: bool) -> set[int] | None:
    if cards is None and not changed:
        return None
    assert assembly.deck
    present = {card.number for card in assembly.deck.cards}
    if missing := set(cards or ()) - present:
        raise refuse(
            "cards-unknown", deck=assembly.deck.id, missing=number_ranges(missing), present=number_ranges(present)
        )
    return set(cards or ()) | (present.intersection(assembly.lock.changed) if changed and assembly.lock else set())

"""Take decks from their sources to the brink of printing. Every command but `play` starts here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from os.path import getmtime
from pathlib import Path
from typing import Any

from yiyu_decks.core.findings import ERROR, Finding, InputError, fails, finding
from yiyu_decks.core.model import Deck
from yiyu_decks.deck.words import WordIndex
from yiyu_decks.printing.coverage import unprintable
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.preflight import preflight
from yiyu_decks.project.assembly import Assembly, assemble, words_of
from yiyu_decks.project.lock_file import lock_bytes
from yiyu_decks.project.print_settings import settings_for
from yiyu_decks.project.sources import Source
from yiyu_decks.sheets.entries import ReadOptions
from yiyu_decks.support import progress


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

    @property
    def inputs(self) -> list[Path]:
        return [Path(file.file) for assembly in self.assemblies for file in assembly.files]

    @property
    def art(self) -> list[Path]:
        """The designers' fonts and logos."""
        return [path for d in self.designs.values() for path in (d.settings.font, d.settings.logo) if path]

    def to_json(self) -> dict[str, Any]:
        decks = [{"id": deck.id, "cards": len(deck.cards), "spares": len(deck.spares)} for deck in self.decks]
        changes = {a.source.id: {"changed": a.changed, "removed": a.removed} for a in self.assemblies if a.lock}
        findings = [item.to_json() for item in self.findings]
        written = list(map(str, self.written))
        return {"ok": self.ok, "findings": findings, "decks": decks, "changes": changes, "written": written}

    def or_raise(self) -> "Result":
        if not self.ok:
            raise InputError(self.findings if fails(self.findings) else [*self.findings, finding("strict-failed")])
        return self

    def changed_locks(self, out: Path) -> dict[Path, bytes]:
        locks = {a.source.lock_path(out): lock_bytes(a.lock) for a in self.assemblies if a.lock}
        return {path: data for path, data in locks.items() if not (path.is_file() and path.read_bytes() == data)}

    def annotated(self, read: ReadOptions) -> bytes:
        """A copy of the words with the findings on their cells."""
        from yiyu_decks.sheets.writing.report import report

        files = [
            (Path(f.file), a.config.read_options(Path(f.file).name, read)) for a in self.assemblies for f in a.files
        ]
        return report(files, self.findings)


def neighbours(source: Source, named: Sequence[Source]) -> list[Source]:
    """The decks whose words this one should not repeat."""
    others = {other.path.resolve(): other for other in [*source.siblings(), *named]}
    return [other for path, other in others.items() if path != source.path.resolve()]


def check(
    sources: Sequence[Source],
    lock_folders: Sequence[Path],
    read: ReadOptions,
    against: Sequence[Source] = (),
    settings: Mapping[str, Any] | None = None,
    with_preflight: bool = True,
) -> Result:
    """`lock_folders` are the output folders in which a lone file's lock may lie; with none, decks are dealt afresh."""
    result, read_other = Result(), cache(words_of)
    for other in against:
        result.findings += [item for item in read_other(other)[1] if item.severity == ERROR]
    for source in sources:
        progress.stage("reading", source.id)
        index = WordIndex(entry for other in neighbours(source, against) for entry in read_other(other)[0])
        assembly = assemble(source, _lock_to_read(source, lock_folders), read, index)
        result.assemblies.append(assembly)
        if assembly.deck:
            try:
                design = Design(assembly.deck, settings_for(assembly.deck, assembly.config, settings or {}))
                assembly.findings += assembly.config.unsilenced(_print_faults(assembly, design, with_preflight))
                result.designs[assembly.deck.id] = design
            except InputError as error:
                assembly.findings += error.findings
        result.findings += assembly.findings
    return result


def _print_faults(assembly: Assembly, design: Design, with_preflight: bool) -> Iterator[Finding]:
    yield from unprintable(assembly.origins, design)
    # Words within our limits always pass on the standard card, and a second layout would slow every large build.
    if with_preflight and design.settings.alters_the_card:
        yield from preflight(assembly.origins, design, Job(design).faces())


def _lock_to_read(source: Source, folders: Sequence[Path]) -> Path | None:
    if not folders:
        return None
    if existing := [path for folder in folders if (path := source.lock_path(folder)).exists()]:
        return max(existing, key=getmtime)
    return source.path / "deck.lock" if source.is_embedded else None

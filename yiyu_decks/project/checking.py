"""Take decks from their sources to the brink of printing. Every command but `play` starts here."""

from collections.abc import Iterator, Sequence
from os.path import getmtime
from pathlib import Path

from yiyu_decks.core.findings import ERROR, Finding, InputError
from yiyu_decks.deck.words import WordIndex
from yiyu_decks.printing.coverage import unprintable
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.preflight import preflight
from yiyu_decks.project.arguments import PrintOptions, check_read_options, checked_options
from yiyu_decks.project.assembly import Assembly, assemble, words_of
from yiyu_decks.project.print_settings import settings_for
from yiyu_decks.project.result import Result
from yiyu_decks.project.sources import Source, neighbours
from yiyu_decks.sheets.entries import ReadOptions
from yiyu_decks.support import progress


def check(
    sources: Sequence[Source],
    lock_folders: Sequence[Path],
    read: ReadOptions,
    against: Sequence[Source] = (),
    settings: PrintOptions | None = None,
    with_preflight: bool = True,
    fill: bool = False,
) -> Result:
    """`lock_folders` are the output folders in which a lone file's lock may lie; with none, decks are dealt afresh."""
    check_read_options(read)
    given, result = checked_options(settings or {}), Result()
    others = [*against, *(other for source in sources for other in source.siblings())]
    others_words = {identity: words_of(other) for identity, other in {o.identity: o for o in others}.items()}
    for other in against:
        result.findings += [item for item in others_words[other.identity][1] if item.severity == ERROR]
    for source in sources:
        progress.stage("reading", source.id)
        index = WordIndex(entry for other in neighbours(source, against) for entry in others_words[other.identity][0])
        assembly = assemble(source, lock_to_read(source, lock_folders), read, index, fill)
        result.assemblies.append(assembly)
        if assembly.deck:
            try:
                design = Design(assembly.deck, settings_for(assembly.deck, assembly.config, given, source.folder))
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


def lock_to_read(source: Source, folders: Sequence[Path]) -> Path | None:
    if not folders:
        return None
    if existing := [path for folder in folders if (path := source.lock_path(folder)).exists()]:
        return max(existing, key=getmtime)
    return source.path / "deck.lock" if source.is_embedded else None

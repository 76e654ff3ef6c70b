"""The Python API. The commands call these same functions."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from yiyu_decks.core import deck_json
from yiyu_decks.core.findings import Finding, InputError
from yiyu_decks.core.model import Deck
from yiyu_decks.game.state import Mode, OptionsAndSeen
from yiyu_decks.language.referee import check_clue
from yiyu_decks.printing import TARGETS
from yiyu_decks.printing.job import Job
from yiyu_decks.project.checking import Result, check
from yiyu_decks.project.sources import BUILD, Source, find_sources
from yiyu_decks.runner.launch import game_in_memory, play
from yiyu_decks.sheets.entries import ReadOptions
from yiyu_decks.support import progress
from yiyu_decks.support.files import write_atomically, write_together

if TYPE_CHECKING:
    from yiyu_decks.runner.session import Session

__all__ = [
    "Finding",
    "InputError",
    "Result",
    "build",
    "check_clue",
    "deck_stats",
    "export",
    "load_deck",
    "new_game",
    "play",
    "validate",
]

PathLike = str | os.PathLike[str]
_GUESS = ReadOptions()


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
    try:
        result = _check(paths, [BUILD], strict, against, read)
    except InputError as error:
        return Result(findings=error.findings)
    if report is not None:
        from yiyu_decks.sheets.writing.workbook import refuse_to_overwrite

        try:
            refuse_to_overwrite(Path(report), result.inputs)
            write_atomically(Path(report), result.annotated(read))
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
    from yiyu_decks.printing.targets.home import home_pdfs
    from yiyu_decks.runner.bundle import BUNDLE_NAME, bundle

    folder = Path(out)
    result = _check(paths, [] if redeal else [folder], strict, against, read, settings=settings).or_raise()
    outputs, bundled = {}, {}
    for deck in result.decks:
        job = Job(result.designs[deck.id])
        outputs[folder / deck.id / deck_json.FILE_NAME] = bundled[deck.id] = deck_json.to_bytes(deck)
        outputs |= {folder / deck.id / name: data for name, data in home_pdfs(job.design, job.stacks()).items()}
    progress.stage("writing")
    outputs[folder / BUNDLE_NAME] = bundle(bundled)
    write_together(outputs | result.changed_locks(folder))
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
    from yiyu_decks.project.exporting import export_decks

    if target not in TARGETS:
        raise ValueError(f"target must be one of {', '.join(TARGETS)}")
    folder = Path(out)
    # The lock of a lone spreadsheet lies with its build, wherever this export goes.
    result = _check(paths, [BUILD, folder], strict, (), read, settings=settings, with_preflight=False).or_raise()
    return export_decks(result, target, folder, cards, changed)


def new_game(
    decks: Deck | Sequence[Deck], mode: Mode, players: Sequence[str], seed: int = 0, **options: Unpack[OptionsAndSeen]
) -> "Session":
    """A game in memory. `options` are the other fields of `yiyu_decks.game.state.Settings`."""
    return game_in_memory(decks, mode, players, seed, options)


def deck_stats(
    *paths: PathLike,
    logs: Sequence[PathLike] = (),
    against: Sequence[PathLike] = (),
    suggest: PathLike | None = None,
    read: ReadOptions = _GUESS,
) -> dict[str, Any]:
    """Each deck's balance and play-test results. Play logs may also stand among `paths`."""
    from yiyu_decks.stats import logs as play_logs
    from yiyu_decks.stats import stats_of

    named_logs = [Path(path) for path in paths if play_logs.is_log(Path(path))]
    deck_paths = [path for path in paths if Path(path) not in named_logs]
    result = _check(deck_paths, [BUILD], False, (), read, with_preflight=False).or_raise()
    # The editor's warnings are `validate`'s to give.
    result.findings = []
    plays = play_logs.gather_plays([*named_logs, *map(Path, logs)], result.findings)
    others = [*(assembly.source for assembly in result.assemblies), *_against(against)]
    decks = [stats_of(assembly, others, plays) for assembly in result.or_raise().assemblies]
    if suggest is not None:
        from yiyu_decks.stats.suggestions import suggestion_sheets

        sheets = suggestion_sheets(result, decks, Path(suggest))
        write_together(sheets)
        result.written += sheets
    return {"ok": True, "decks": decks, "findings": result.findings, "written": list(map(str, result.written))}


def _against(paths: Sequence[PathLike]) -> list[Source]:
    return find_sources(paths, distinct_ids=False) if paths else []


def _check(
    paths: Sequence[PathLike],
    lock_folders: Sequence[Path],
    strict: bool,
    against: Sequence[PathLike],
    read: ReadOptions,
    **options: Any,
) -> Result:
    result = check(find_sources(paths), lock_folders, read, _against(against), **options)
    result.strict = strict
    return result

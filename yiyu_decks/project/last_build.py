"""What the last build was made from and what it said, so that an unchanged one can be skipped.

This is a cache: if it is missing or odd, the build simply runs.
"""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from yiyu_decks import __version__
from yiyu_decks.core.findings import Finding, InputError, Place
from yiyu_decks.core.resources import PACKAGE
from yiyu_decks.messages import language
from yiyu_decks.project.sources import find_sources, watched_files
from yiyu_decks.support.files import write_atomically

if TYPE_CHECKING:
    from yiyu_decks.project.result import Result, ResultJson

_NAME = ".last-build.json"
_READ_WHOLE_BELOW = 4_000_000


class Said(NamedTuple):
    """What a build that changed nothing says."""

    findings: list[Finding]
    json: "ResultJson"
    """Without the findings, which are put into words afresh."""
    lines: list[str]


def _marks(paths: Iterable[Path]) -> list[object]:
    """Small files go by their content, since some drives keep times only to two seconds."""
    marks: list[object] = []
    for path in paths:
        status = path.stat()
        is_small = status.st_size < _READ_WHOLE_BELOW
        marks.append(
            [str(path), status.st_size, blake2b(path.read_bytes()).hexdigest() if is_small else status.st_mtime_ns]
        )
    return marks


class LastBuild:
    def __init__(self, paths: Sequence[str], out: Path, against: Sequence[str], flags: Mapping[str, object]) -> None:
        """Made before the build, so that a sheet saved while it runs counts as a change. `flags` are all of them."""
        self._path, self._inputs = out / _NAME, ""
        with suppress(OSError, InputError):
            sources = find_sources(paths)
            sources += [other for source in sources for other in source.siblings()]
            sources += find_sources(against, distinct_ids=False) if against else []
            files = {file for source in sources for file in watched_files(source) if file.name != "deck.lock"}
            program = __version__, max(path.stat().st_mtime_ns for path in PACKAGE.rglob("*.py"))
            facts = program, language(), os.getcwd(), paths, sorted(flags.items()), _marks(sorted(files))
            self._inputs = "" if flags["redeal"] or "-" in paths else blake2b(ascii(facts).encode()).hexdigest()

    def if_unchanged(self) -> Said | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = json.loads(self._path.read_bytes())
            outputs = (Path(mark[0]) for mark in record["files"])
            if self._inputs and self._inputs == record["inputs"] and record["files"] == _marks(outputs):
                findings = [Finding(code, Place(*place), details) for code, place, details in record["findings"]]
                return Said(findings, record["json"], record["lines"])
        return None

    def remember(self, files: Iterable[Path], result: "Result", lines: list[str]) -> None:
        """`files` are the outputs, the locks, and any fonts and logos."""
        document = replace(result, findings=[], written=[]).to_json()
        document["changes"] = {deck: {"changed": [], "removed": []} for deck in document["changes"]}
        with suppress(OSError, InputError):
            record = {
                "inputs": self._inputs,
                "files": _marks(files),
                "findings": result.findings,
                "json": document,
                "lines": lines,
            }
            write_atomically(self._path, json.dumps(record, default=str).encode())

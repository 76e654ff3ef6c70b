"""Reading and writing files so that a failure is explained and leaves nothing half done."""

import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from yiyu_decks.core.findings import InputError, Place, refuse


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    """The file's bytes; with a limit, at most one byte more than that."""
    place = Place(str(path))
    try:
        with path.open("rb") as stream:
            return stream.read() if limit is None else stream.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise refuse("file-missing", place) from None
    except OSError as error:
        if isinstance(error, PermissionError) and not path.is_dir():
            raise refuse("file-locked", place) from None
        raise refuse("file-unreadable", place, reason=error.strerror or error) from None


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    write_together({path: data}, private=private)


def write_together(
    outputs: Mapping[Path, bytes] | Iterable[tuple[Path, bytes]],
    remove: Iterable[Path] = (),
    private: bool = False,
    modes: Mapping[Path, int] = {},
) -> None:
    """Write every file or none. Windows refuses to replace a PDF that is open, so a late failure is rolled back."""
    staged: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    placed: list[Path] = []
    path = Path()
    try:
        for path, data in outputs.items() if isinstance(outputs, Mapping) else outputs:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = _beside(path, "new")
            _stage(staged[path], data, 0o600 if private else modes.get(path))
        for path, temporary in staged.items():
            if len(staged) > 1 and path.exists():
                backups[path] = _back_up(path)
            os.replace(temporary, path)
            placed.append(path)
    except BaseException as error:
        for done in placed:
            with suppress(OSError):
                os.replace(backups[done], done) if done in backups else done.unlink()
        if isinstance(error, OSError):
            raise write_failure(path, error) from None
        raise
    finally:
        _discard([*staged.values(), *backups.values()])
    _discard(stale for stale in remove if stale not in staged)


def _stage(path: Path, data: bytes, mode: int | None) -> None:
    path.touch(0o666 if mode is None else 0o600)
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if mode is not None:
        with suppress(OSError):  # FAT drives have no permissions
            path.chmod(mode)


def numbered_names(stem: str) -> Iterator[str]:
    """words, words-2, words-3… for finding a file name that is free."""
    return chain([stem], (f"{stem}-{number}" for number in count(2)))


def write_failure(path: Path, error: OSError) -> InputError:
    if isinstance(error, PermissionError) and path.is_file():
        return refuse("file-locked", Place(str(path)))
    return refuse("file-unwritable", Place(str(path)), reason=error.strerror or error)


def _beside(path: Path, purpose: str) -> Path:
    return path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.{purpose}")


def _back_up(path: Path) -> Path:
    backup = _beside(path, "old")
    try:
        os.link(path, backup)
    except OSError:  # FAT drives have no hard links
        backup.write_bytes(path.read_bytes())
    return backup


def _discard(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()

"""Files that ship with the program, found alike in the wheel, the bundle and a checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def data_path(name: str) -> Path:
    packaged = PACKAGE / "data" / name
    return packaged if packaged.exists() else PACKAGE.parent / name


def read_packaged(name: str) -> bytes:
    """Read a file below the package. Unlike `open`, this works inside play.pyz."""
    data: bytes = __spec__.loader.get_data(os.path.join(PACKAGE, *name.split("/")))  # type: ignore[union-attr]
    return data


def read_data(name: str) -> bytes:
    try:
        return read_packaged(f"data/{name}")
    except OSError:
        return data_path(name).read_bytes()


def installed_folder(package: str) -> Path:
    """Where a dependency lives, without importing it."""
    from importlib.util import find_spec

    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


def licence_of(package: str) -> bytes:
    """The licence files that an installed package ships."""
    from importlib.metadata import files

    found = [path for path in files(package) or () if path.name.upper().startswith(("LICENSE", "COPYRIGHT"))]
    return b"\n".join(path.read_binary() for path in found)

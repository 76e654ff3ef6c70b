"""The build hook: a wheel carries the compiled files, and an editable install finds them in the checkout."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileData(BuildHookInterface):  # type: ignore[type-arg]  # its parameters differ between hatchling's releases
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from yiyu_decks.compiling import compiled_files

        self._scratch = TemporaryDirectory()
        is_editable = version == "editable"
        folder = Path(self.root, "yiyu_decks", "data") if is_editable else Path(self._scratch.name)
        for name, data in compiled_files():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        if not is_editable:
            build_data["force_include"][str(folder)] = "yiyu_decks/data"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

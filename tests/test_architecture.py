"""Imports point one way, and light commands stay light."""

import ast
import subprocess
import sys

import pytest
from helpers import ROOT

PACKAGE = ROOT / "yiyu_decks"
SHARED = {"messages", "core", "support"}
# What each part may import, besides itself and the shared ones.
STAGES = {
    "serving": set(),
    "language": set(),
    "compiling": {"language"},
    "sheets": {"language"},
    "deck": {"sheets", "language"},
    "game": {"language"},
    "runner": {"game", "language", "serving"},
    "printing": {"game", "sheets", "language"},
    "project": {"printing", "runner", "deck", "sheets", "language"},
    "stats": {"project", "runner", "deck", "sheets"},
    "studio": {"stats", "project", "printing", "runner", "serving", "deck", "sheets"},
    "api": {"studio", "stats", "project", "printing", "runner", "game", "deck", "sheets", "language"},
    "cli": {"api", "stats", "project", "printing", "runner", "game", "sheets", "language"},
    "__init__": {"api"},
    "__main__": {"cli"},
}


def imports_of(path):
    """Every module named by an import, those inside functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_point_one_way():
    order = list(STAGES)
    assert all(order.index(used) < order.index(stage) for stage in STAGES for used in STAGES[stage])
    strays = []
    for path in PACKAGE.rglob("*.py"):
        stage = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        allowed = SHARED | {stage, "__version__"} | (set() if stage in SHARED else STAGES[stage])
        ours = (name for name in imports_of(path) if name.startswith("yiyu_decks."))
        strays += [(path.name, name) for name in ours if name.split(".")[1] not in allowed]
    assert strays == []


def test_the_rules_touch_no_file_clock_or_terminal():
    used = {name.split(".")[0] for path in (PACKAGE / "game").glob("*.py") for name in imports_of(path)}
    assert used <= {"yiyu_decks", "collections", "typing", "dataclasses", "functools", "hashlib", "random"}


@pytest.mark.parametrize("arguments", [["--help"], ["build", "--help"], ["clue", "猫", "会叫"], ["play", "--terminal"]])
def test_light_commands_import_nothing_heavy(built, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "yiyu_decks", *arguments]
    log = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=60).stderr
    loaded = {line.rpartition("|")[2].strip().split(".")[0] for line in log.splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint({"pandas", "reportlab", "openpyxl", "jsonschema", "pypinyin", "PIL", "waitress"})

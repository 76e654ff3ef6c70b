import os
import shutil

import pytest
from helpers import run_in_process, run_process
from hypothesis import HealthCheck, settings

from yiyu_decks.messages import set_language

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    """English, a cache of the test run's own, and no desktop to open a browser on."""
    os.environ.update(YIYU_LANG="en", YIYU_CACHE=str(tmp_path_factory.mktemp("cache")), PYTHONUTF8="1")
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_language(None)


@pytest.fixture
def cli():
    return run_in_process


@pytest.fixture(scope="session")
def starter_build(environment, tmp_path_factory):
    """The output of a bare `yiyu-decks build` in an empty folder."""
    folder = tmp_path_factory.mktemp("starter")
    assert run_process("build", cwd=folder).returncode == 0
    return folder / "build"


@pytest.fixture
def built(starter_build, tmp_path):
    return shutil.copytree(starter_build, tmp_path / "build")

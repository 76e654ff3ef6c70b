"""An unchanged build is skipped; anything that could change its output is not."""

import os
from pathlib import Path

import pytest
from helpers import WORDS, make_deck, snapshot, write, write_csv
from PIL import Image

SKIPPED = "Nothing has changed since the last build"


@pytest.fixture
def first(cli):
    make_deck([*WORDS[:19], ("苹果", "水果")], '[print]\nlogo = "../../logo.png"')
    Image.new("RGB", (900, 900), "red").save("logo.png")
    return cli("build")


def test_it_says_the_same_and_writes_nothing(first, cli):
    stamp, again = Path("build/pack/cards.pdf").stat().st_mtime_ns, cli("build")
    assert SKIPPED in again.out and SKIPPED not in first.out
    assert again.err == first.err != ""
    assert cli("build", "--json").json["findings"] == cli("validate", "--json").json["findings"]
    assert Path("build/pack/cards.pdf").stat().st_mtime_ns == stamp
    assert cli("build", "--strict").code == 1


def same_size_and_time():
    path = Path("sources/pack/words.csv")
    before = path.stat()
    write(path, path.read_bytes().replace("苹果".encode(), "芒果".encode()))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


CHANGES = {
    "a word": same_size_and_time,
    "a setting": lambda: write("sources/pack/deck.toml", 'theme = "ink-saver"'),
    "the logo": lambda: Image.new("RGB", (900, 900), "blue").save("logo.png"),
    "another file": lambda: write_csv("sources/pack/more.csv", WORDS[30:40]),
    "another deck": lambda: make_deck(WORDS[30:40], name="other"),
    "no lock": lambda: os.remove("sources/pack/deck.lock"),
    "no pdf": lambda: os.remove("build/pack/cards.pdf"),
    "an edited output": lambda: write("build/pack/deck.json", "{}"),
    "a damaged record": lambda: write("build/.last-build.json", '{"inputs": 3'),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_builds_again(first, cli, change):
    CHANGES[change]()
    assert SKIPPED not in cli("build").out
    cli("build", "--out", "afresh")
    assert sorted(snapshot("build/pack").values()) == sorted(snapshot("afresh/pack").values())
    assert SKIPPED in cli("build").out


def test_other_flags_build_again(first, cli):
    before = Path("build/pack/cards.pdf").read_bytes()
    cli("build", "--paper", "letter")
    assert Path("build/pack/cards.pdf").read_bytes() != before
    cli("export", "--target", "home", "--paper", "a3")
    cli("build")
    assert Path("build/pack/cards.pdf").read_bytes() == before

"""A deck's balance, and what play logs say of its words."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from helpers import STARTER, WORDS, make_deck, read, read_deck, rows_of, snapshot, write

HARD, EASY, FINE, SELDOM = (word for word, _ in WORDS[:4])


def log(path, game, plays):
    rows = [{"deck": "pack", "word": w, "method": "绘画", "outcome": how, "seconds": time} for w, how, time in plays]
    return write(path, json.dumps({"format": 1, "game": game, "mode": "duel", "plays": rows}))


@pytest.fixture
def played():
    make_deck([(*row, 2) for row in WORDS[:20]], header=("词语", "类别", "难度"))
    for game in range(6):
        plays = [(HARD, "time-up", 60), (EASY, "right", 3 + game), (FINE, "right" if game else "foul", 30)]
        log(f"build/play-logs/{game}.json", str(game), [*plays, (SELDOM, "cut-short" if game else "right", 9)])


def results(run):
    tests = run.json["decks"][0]["playtests"]
    return {row["word"]: (row["plays"], row["guess_rate"], row["seconds"], row["verdict"]) for row in tests["words"]}


def test_the_starter_decks_balance_is_that_of_its_sheet(cli):
    (deck,) = cli("stats", "--json").json["decks"]
    assert deck["categories"] == Counter(row["类别"] for row in STARTER)
    assert deck["difficulties"] == Counter(row["难度"] for row in STARTER)
    assert deck["lengths"] == Counter(str(sum(map(str.isalnum, row["词语"]))) for row in STARTER)
    assert [method["words"] for method in deck["methods"].values()] == [224] * 5
    assert "Too little data" in cli("stats").out


def test_overlap_with_the_decks_beside_it_and_those_named(cli):
    make_deck([*WORDS[:10], ("太空电梯", "科技")])
    make_deck([*WORDS[8:20]], name="other")
    overlap = cli("stats", "sources/pack", "--against", "starter", "--json").json["decks"][0]["overlap"]
    assert {row["deck"]: len(row["words"]) for row in overlap} == {"other": 2, "starter": 10}
    assert "Shared with other: 2" in cli("stats", "pack").out


def test_rates_times_and_verdicts(played, cli):
    assert results(cli("stats", "--json")) == {
        HARD: (6, 0, None, "too-hard"),
        EASY: (6, 1, 5.5, "too-easy"),
        FINE: (6, 0.833, 30, "fine"),
        SELDOM: (1, 1, 9, None),
    }
    shown = cli("stats").out
    assert f"Too hard for their method: {HARD} (绘画)" in shown and "Too little data to judge 1" in shown


def test_friends_logs_count_once_and_a_bad_one_is_named(played, cli):
    shutil.copytree("build/play-logs", "friends/play-logs")
    log("friends/new.json", "another", [(HARD, "right", 50)])
    write("friends/play-logs/cut.json", '{"format": 1, "plays": [')
    run = cli("stats", "--logs", "friends", "--json")
    assert results(run)[HARD][:3] == (7, 0.143, 50)
    assert [Path(item["file"]).name for item in run.found("log-skipped")] == ["cut.json"]
    assert results(cli("stats", "friends/new.json", "--json"))[HARD][0] == 7
    assert cli("stats", "--logs", write("odd.json", '{"plays": 3}'), "--json").found("log-damaged")
    assert cli("stats", "--logs", "nowhere", "--json").found("file-missing")


def test_suggestions_go_to_a_new_workbook_that_reads_as_the_deck(played, cli):
    before = snapshot("sources")
    assert cli("stats", "--suggest", "rated.xlsx").code == 0
    levels = {word["word"]: word["difficulty"] for word in read("rated.xlsx").json["words"]}
    assert levels == dict.fromkeys((word for word, _ in WORDS[:20]), 2) | {HARD: 3, EASY: 1}
    assert [cell.value for cell in openpyxl.load_workbook("rated.xlsx").active[2]][-4:] == [2, 6, 0, None]
    assert snapshot("sources") == before

    edited = openpyxl.load_workbook("rated.xlsx")
    edited.active["A2"] = "我改过的"
    edited.save("rated.xlsx")
    assert cli("stats", "--suggest", "rated.xlsx", "--json").found("file-exists")


def test_too_little_data_writes_no_workbook(cli):
    make_deck(WORDS[:10])
    log("one.json", "one", [(HARD, "right", 5)])
    assert cli("stats", "--logs", "one.json", "--suggest", "rated.xlsx", "--json").found("stats-too-little")
    assert not Path("rated.xlsx").exists()


def test_a_game_played_from_the_bundle_elsewhere_comes_back(cli):
    make_deck(WORDS[:10])
    cli("build")
    Path("friend").mkdir()
    game = [sys.executable, "-IS", shutil.copy("build/play.pyz", "friend"), "--mode", "host", "--players", "H,A"]
    subprocess.run(game, input=b"\n\n1\n1\ny\n", capture_output=True, timeout=60, check=True)
    first_word = rows_of(read_deck())[0]["word"]
    assert results(cli("stats", "--logs", "friend/play-logs", "--json"))[first_word][:2] == (1, 1)

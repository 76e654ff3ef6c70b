"""The starter and the example expansion. tests/printed/ holds the locks of their first version, which people own."""

import json
import shutil
import zlib
from pathlib import Path

import pytest
from helpers import ROOT, card_words, read_deck, rows_of, run_in_process

from yiyu_decks.bank.categories import GROUP_OF
from yiyu_decks.bank.hints import PLAIN_HINTS, hints_for

FIRST_READINGS = {"starter": 0x903E0A50, "new-year": 0xDAD30751}


@pytest.fixture(params=FIRST_READINGS)
def name(request):
    shutil.copytree(ROOT / "sources" / request.param, Path("sources", request.param))
    assert run_in_process("build", "--json").json["findings"] == []
    return request.param


def test_words_keep_their_cards_and_readings(name):
    first, deck = json.loads((ROOT / f"tests/printed/{name}.lock").read_bytes()), read_deck(name)
    assert card_words(deck) == {card["number"]: card["words"] for card in first["cards"]}
    readings = " ".join(syllable for row in rows_of(deck) for syllable in row["pinyin"])
    assert zlib.crc32(readings.encode()) == FIRST_READINGS[name]
    lock = Path("sources", name, "deck.lock")
    assert lock.read_text(encoding="utf-8") == (ROOT / lock).read_text(encoding="utf-8")


def test_hints_are_the_banks_and_described_words_have_three_bans(name):
    rows = rows_of(read_deck(name))
    assert {row["category"] for row in rows} <= PLAIN_HINTS.union(*map(hints_for, GROUP_OF))
    assert sum(row["category"] in GROUP_OF for row in rows) > 0.99 * len(rows)
    for row in rows[2::5]:
        assert len([ban for ban in row["forbidden"] if set(ban).isdisjoint(row["word"])]) == 3, row["word"]

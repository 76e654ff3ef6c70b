"""The word bank is sound, and passes the checks that a designer's sheet must."""

import csv
from collections import Counter

import pytest
from helpers import ROOT, write_csv

import yiyu_decks
from yiyu_decks.bank.categories import GROUP_OF, GROUPS, group_named
from yiyu_decks.bank.topics import TOPICS
from yiyu_decks.bank.words import HEADER, all_words, look_up, words_in
from yiyu_decks.core.characters import ALL_HAN, HAN
from yiyu_decks.core.columns import COLUMNS
from yiyu_decks.deck.checks import strange_characters
from yiyu_decks.deck.suggesting import as_candidate
from yiyu_decks.language.lexicon import lexicon, word_key

FOLDER = ROOT / "yiyu_decks" / "bank" / "words"
BANK = all_words()


def test_it_is_large_and_tidy():
    assert len({word_key(word.word) for word in BANK}) == len(BANK) >= 6000
    assert (
        " ".join(GROUPS)
        == "动物 植物 食物 物品 交通 身体 人物 职业 地名 场所 自然 时间 颜色 运动 动作 心情 成语 作品 口语 概念"
    )
    assert all(look_up(word_key(word.word)) == word for word in BANK)
    assert {word.category for word in BANK} == set(GROUP_OF)
    assert all(group_named(category) == group for category, group in GROUP_OF.items())


@pytest.mark.parametrize("group", GROUPS)
def test_each_file_is_plain_csv_of_one_group(group):
    with (FOLDER / f"{GROUPS[group].file}.csv").open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream)
    assert header == HEADER.split(",")
    assert [(row[0], row[6]) for row in rows] == [(word.word, word.gloss) for word in words_in(group)]
    assert {word.group for word in words_in(group)} == {group}
    assert {(row[4], row[5]) for row in rows} <= {(level, child) for level in "123" for child in "01"}


def test_each_row_is_complete():
    def faults(word):
        yield from ["word"] * (not word.word.isalnum() or not lexicon().traditional_only.isdisjoint(word.word))
        yield from ["gloss"] * (not word.gloss or bool(HAN.search(word.gloss)))
        yield from ["three bans"] * (len(word.forbidden) != 3 or len(set(word.forbidden)) != 3)
        yield from (ban for ban in word.forbidden if set(ban) & set(word.word) or not ALL_HAN.fullmatch(ban))
        yield from (topic for topic in word.topics if topic not in TOPICS)

    assert [(word.word, found) for word in BANK if (found := list(faults(word)))] == []


def test_no_set_of_bans_is_a_template():
    assert Counter(frozenset(word.forbidden) for word in BANK).most_common(1)[0][1] <= 4


def test_every_topic_has_a_hundred_words_and_real_neighbours():
    sizes = Counter(topic for word in BANK for topic in word.topics)
    assert [topic for topic in TOPICS if sizes[topic] < 100] == [] and len(TOPICS) >= 30
    assert all(name in TOPICS for topic in TOPICS.values() for name in topic.neighbours.split())


def test_the_editor_finds_no_fault_with_any_word():
    """Only what comes of putting all of them in one deck, and a few rare characters, which are never suggested."""
    entries = [as_candidate(word, []).entry for word in BANK]
    rows = [[column.cell(entry) for column in COLUMNS.values()] for entry in entries]
    result = yiyu_decks.validate(write_csv("bank.csv", rows, list(COLUMNS)))
    of_the_whole = {"word-similar", "lips-alike", "hint-foul", "deal-spares", "character-rare"}
    assert [(item.code, item.details.get("word")) for item in result.findings if item.code not in of_the_whole] == []
    assert sum(bool(strange_characters(word.word)) for word in BANK) < 0.01 * len(BANK)

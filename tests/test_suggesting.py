"""A topic makes a deck, and a deck grows by words that it lacks."""

from collections import Counter
from itertools import product
from math import inf

import openpyxl
import pytest
from helpers import STARTER, make_deck, read_deck, rows_of, snapshot, write
from hypothesis import given
from hypothesis import strategies as st

import yiyu_decks
from yiyu_decks.bank.topics import TOPICS
from yiyu_decks.bank.words import all_words
from yiyu_decks.deck.assigning import assign

WUXIA = (
    "轻功 点穴 飞镖 客栈 镖局 丐帮 少林寺 武当山 峨眉派 屠龙刀 倚天剑 打狗棒 令狐冲 郭靖 黄蓉 杨过 小龙女 张无忌 乔峰 段誉 "
    "降龙十八掌 华山论剑 武林盟主 蒙汗药 夜行衣 飞檐走壁 走火入魔 比武招亲 金盆洗手 女儿红"
).split()
look_up = {word.word: word for word in all_words()}.get


def bare(words, name="pack"):
    return make_deck([(word,) for word in words], header=("词语",), name=name)


def suggested(cli, *arguments):
    result = cli("suggest", *arguments, "--json")
    assert result.code == 0, result
    return result.json["words"]


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_makes_a_deck_that_passes_strict(topic):
    made = yiyu_decks.new_deck("pack", topic=topic, cards=8)
    result = yiyu_decks.validate(strict=True)
    assert (result.findings, len(result.decks[0].cards), result.decks[0].spares) == ([], 8, ())
    assert sum(not word.is_distant for word in made.words) >= 60


def test_new_fills_a_deck_beside_another(cli):
    bare(WUXIA, "other")
    assert "200 words" in cli("new", "pack", "--topic", "武侠", "--cards", 20).out
    assert cli("build", "pack", "--strict").code == 0
    assert all("武侠" in look_up(row["word"]).topics for row in rows_of(read_deck()))


@pytest.mark.parametrize("is_built", [False, True])
def test_thirty_words_become_a_full_expansion(cli, is_built):
    bare(WUXIA, "wuxia")
    before = cli("build").code == 0 and rows_of(read_deck("wuxia")) if is_built else []
    words = suggested(cli, "wuxia", "--topic", "武侠", "--cards", 54, "--against", "starter", "--write")
    assert len(words) == 510 and sum(not word["distant"] for word in words) > 400
    result = cli("build", "--against", "starter", "--json")
    assert result.json["decks"] == [{"id": "wuxia", "cards": 54, "spares": 0}]
    assert {item["word"] for item in result.json["findings"] if "word" in item} <= set(WUXIA)
    assert rows_of(read_deck("wuxia"))[: len(before)] == before
    assert not {word["word"] for word in words} & {row["词语"] for row in STARTER}
    assert cli("suggest", "--cards", 54, "--write", "--json").found("suggest-enough")


def test_nothing_is_repeated_or_nearly(cli):
    make_deck(
        [("熊貓", ""), ("小狗", ""), ("西红柿", ""), ("鹦鹉螺", ""), ("百兽之王", "狮子")], header=("词语", "同义词")
    )
    write("more.txt", "企鹅\n长颈鹿")
    words = {word["word"] for word in suggested(cli, "--topic", "动物 蔬菜", "--count", 900, "--against", "more.txt")}
    assert "老虎" in words or "虎" in words
    assert not words & {"熊猫", "大熊猫", "狗", "番茄", "鹦鹉", "狮子", "企鹅", "长颈鹿"}


def test_without_a_topic_the_words_resemble_the_deck(cli):
    bare(WUXIA)
    assert "武侠" in cli("suggest", "--json").found("suggest-subject")[0]["message"]
    assert all("武侠" in look_up(word["word"]).topics for word in suggested(cli))
    bare("苹果 香蕉 西瓜 葡萄 草莓 菠萝".split())
    assert {word["group"] for word in suggested(cli, "--method", "draw")} == {"食物"}


def test_it_supplies_the_methods_and_difficulties_that_are_short(cli):
    things = "苹果 香蕉 西瓜 葡萄 草莓 菠萝 熊猫 企鹅 雨伞 钢琴 电脑 飞机 帽子 眼镜 椅子 蛋糕".split()
    make_deck([(word, 1) for word in things], header=("词语", "难度"))
    words = suggested(cli, "--topic", "校园", "--count", 4)
    assert all("动作" in word["methods"] and word["difficulty"] > 1 for word in words) and len(words) == 4


def test_the_filters(cli):
    words = suggested(cli, "--topic", "春节", "--method", "动作", "--difficulty", "易", "--children", "--count", 7)
    assert [("动作" in w["methods"], w["difficulty"], look_up(w["word"]).for_children) for w in words] == [
        (True, 1, True)
    ] * 7


def test_it_says_when_a_topic_or_the_bank_runs_out(cli):
    result = cli("suggest", "--topic", "太空", "--count", 300, "--json")
    assert result.found("topic-ran-out") and len(result.json["words"]) == 300
    assert all(word["distant"] == ("太空" not in look_up(word["word"]).topics) for word in result.json["words"])
    assert "off the topic" in cli("suggest", "--topic", "太空", "--count", 300).out
    assert cli("suggest", "--count", 3000, "--method", "act", "--difficulty", 3, "--json").found("bank-ran-out")


@pytest.mark.parametrize(
    ("text", "topics"), [("武俠小說", {"武侠"}), ("Wuxia", {"武侠"}), ("西游记和三国", {"西游", "三国"})]
)
def test_a_topic_has_many_names(cli, text, topics):
    assert all(topics & set(look_up(word["word"]).topics) for word in suggested(cli, "--topic", text))


@pytest.mark.parametrize("text", ["量子力学", "哈利波特魔法学校", "武侠 克苏鲁", "", "、"])
def test_an_unknown_topic_is_refused_and_writes_nothing(cli, text):
    assert "--prompt" in cli("suggest", "--topic", text, "--json").found("topic-unknown")[0]["fix"]
    assert cli("new", "pack", "--topic", text).code == 1 and snapshot(".") == {}


@pytest.mark.parametrize(
    ("topic", "on", "off"),
    [("圣诞节", "圣诞树", "月饼"), ("红楼梦", "林黛玉", "张飞"), ("海洋动物", "章鱼", "斑马")],
)
def test_a_narrow_topic_is_not_passed_off_as_its_broad_one(cli, topic, on, off):
    result = cli("suggest", "--topic", topic, "--count", 400, "--json")
    near = [word["word"] for word in result.json["words"] if not word["distant"]]
    assert on in near and off not in near and len(near) < 150
    assert result.json["words"][len(near)]["word"] in result.found("topic-ran-out")[0]["message"]


@pytest.mark.parametrize("is_built", [False, True])
def test_a_deleted_word_does_not_come_back(cli, is_built):
    cli("new", "pack", "--topic", "太空", "--cards", 3)
    assert not is_built or cli("build").code == 0
    book = openpyxl.load_workbook("sources/pack/words.xlsx")
    deleted = {row[0].value for row in book.worksheets[0][2:6]}
    book.worksheets[0].delete_rows(2, 5)
    book.save("sources/pack/words.xlsx")
    assert not deleted & {word["word"] for word in suggested(cli, "--topic", "太空", "--count", 100)}
    cli("build", "--fill")
    assert not deleted & {row["word"] for row in rows_of(read_deck())}


def test_a_childrens_deck_stays_one(cli):
    cli("new", "pack", "--topic", "校园", "--children", "--cards", 3)
    assert all(look_up(word["word"]).for_children for word in suggested(cli, "--count", 60))


def test_the_templates_words_are_pointed_out(cli):
    cli("new", "pack")
    assert cli("validate", "--json").found("template-words") == []
    suggested(cli, "--write")
    assert "河马" in cli("validate", "--json").found("template-words")[0]["message"]


def test_a_traditional_deck_gets_traditional_words(cli):
    bare(["輕功", "點穴", "飛鏢", "客棧"])
    suggested(cli, "--cards", 3, "--write")
    assert cli("validate", "--strict").code == 0


def test_it_is_repeatable_and_writes_only_when_asked(cli):
    bare(WUXIA)
    before, shown = snapshot("."), suggested(cli)
    assert snapshot(".") == before and suggested(cli, "--write") == shown
    assert not {word["word"] for word in shown} & {word["word"] for word in suggested(cli)}
    assert Counter(word["source"] for word in shown) == {"bank": 20}


def test_it_must_know_which_deck(cli):
    assert cli("suggest", "--write", "--json").found("suggest-which-deck")
    assert cli("suggest", "--count", 5, "--cards", 5).code == cli("suggest", "--method", "飞").code == 2


@given(st.lists(st.tuples(st.integers(0, 9), *[st.sampled_from([0, 1, 3, 8, inf])] * 2), max_size=6), st.data())
def test_words_are_placed_at_the_least_cost(words, data):
    ways = [
        way for way in product(range(3), repeat=len(words)) if all(w[p] < inf for w, p in zip(words, way, strict=True))
    ]
    room = Counter(data.draw(st.sampled_from(ways)))
    least = min(sum(w[p] for w, p in zip(words, way, strict=True)) for way in ways if Counter(way) == room)
    shares = assign(Counter(words), [room[place] for place in range(3)])
    assert [sum(share[place] for share in shares.values()) for place in range(3)] == [room[place] for place in range(3)]
    assert sum(n * cost for costs, share in shares.items() for n, cost in zip(share, costs, strict=True) if n) == least

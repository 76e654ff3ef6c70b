import pytest
from helpers import ROOT, WORDS, make_deck, write, write_csv

HEADER = ("词语", "类别", "方式", "难度")
CLEAN = WORDS[600:610]


@pytest.mark.parametrize(
    ("rows", "code", "cell"),
    [
        ([("熊猫", "动物"), ("熊猫", "国宝")], "word-duplicate", "A3"),
        ([("熊猫", "动物"), ("熊貓", "动物")], "word-duplicate", "A3"),
        ([("苹果", "水果")], "hint-gives-away", "A2"),
        ([("冬瓜", "动物", "语言")], "hint-foul", "A2"),
        ([("熊猫", "动物"), ("大熊猫", "动物")], "word-similar", "A3"),
        ([("干贝", "海味"), ("乾贝", "海味")], "word-similar", "A3"),
        ([("爸爸", "称呼", "唇语"), ("妈妈", "称呼", "唇语")], "lips-alike", "A3"),
        ([("三个臭皮匠", "俗语", "唇语")], "word-long-for-method", "A2"),
        ([("饸饹", "面食")], "character-rare", "A2"),
        ([("長頸鹿", "动物")], "script-mixed", "A2"),
        ([("猫", "宠物"), ("狗", "宠物"), ("鹦鹉", "宠物类")], "category-similar", "B4"),
        ([(word, "综合") for word, _ in WORDS[:40]], "balance-category", "B2"),
        ([(*pair, "", 3) for pair in WORDS[:40]], "balance-difficulty", "D2"),
        ([("咕哒子", ""), ("阿巴阿", "")], "category-missing", "B2"),
        ([("的", "虚词")], "word-unplayable", "A2"),
    ],
)
def test_each_check_names_its_cell_fails_strict_and_can_be_silenced(cli, rows, code, cell):
    make_deck(CLEAN, header=HEADER)
    assert cli("validate", "--json").found(code) == []
    make_deck([*rows, *CLEAN], header=HEADER)
    result = cli("validate", "--json")
    assert [(item["cell"], item["severity"]) for item in result.found(code)] == [(cell, "warning")]
    assert (result.code, cli("validate", "--strict").code, cli("build", "--strict").code) == (0, 1, 1)
    write("sources/pack/deck.toml", f'[checks]\nignore = ["{code}"]')
    assert cli("validate", "--json").found(code) == []


def test_one_word_can_be_silenced(cli):
    make_deck([("苹果", "水果"), ("芒果", "水果"), *CLEAN], '[checks]\nignore = ["hint-gives-away:苹果"]')
    assert [item["word"] for item in cli("validate", "--json").found("hint-gives-away")] == ["芒果"]


def test_two_traditional_words_that_simplify_alike_both_stay(cli):
    make_deck([("只", "副詞"), ("隻", "量詞"), *CLEAN])
    assert cli("validate", "--json").json["decks"][0]["spares"] == 2


def test_repeats_across_decks(cli):
    make_deck([("望梅止渴", "成语"), *CLEAN], name="base")
    make_deck([("望梅止渴", "成语"), *WORDS[:9]])
    (repeat,) = cli("validate", "sources/pack", "--json").found("word-duplicate-deck")
    assert (repeat["cell"], "base" in repeat["message"]) == ("A2", True)
    write_csv("lone.csv", [("長頸鹿", "動物"), *((f"词{n}", "其他") for n in range(9))])
    assert cli("validate", "lone.csv", "--json").found("word-duplicate-deck") == []
    assert len(cli("validate", "lone.csv", "--against", "starter", "--json").found("word-duplicate-deck")) == 1


def test_our_own_decks_pass_strict(cli):
    result = cli("validate", ROOT / "sources", "--strict", "--json")
    assert (result.code, result.json["findings"]) == (0, [])
    assert result.json["decks"] == [
        {"id": "new-year", "cards": 3, "spares": 0},
        {"id": "starter", "cards": 112, "spares": 0},
    ]


@pytest.mark.parametrize(
    ("settings", "code", "line", "advice"),
    [
        ('name = "x"\nthem = "classic"', "config-key", 2, "theme"),
        ('name = "x"\n\n[print]\npaper = "a4"\nflip = "shrot"', "config-choice", 5, "short"),
        ("[print]\nseed = 3", "config-misplaced", 2, "seed"),
        ('[colours]\ndraw = "blue"', "config-value", 2, "Correct"),
        ('\n[print]\ncard = "pocker"', "card-size", 3, "poker"),
        ('[print]\nfont = "none.ttf"', "config-file", 2, "folder"),
        ('[checks]\nignore = ["word-similiar"]', "config-code", 2, "word-similar"),
        ("seed = 1\nname = “我的”", "config-syntax", 2, "straight quotes"),
        ("format = 2", "format-newer", None, "Upgrade"),
    ],
)
def test_a_bad_setting_names_its_line_and_the_nearest_good_one(cli, settings, code, line, advice):
    make_deck(CLEAN, settings)
    result = cli("validate", "--json")
    (found,) = result.found(code)
    assert (result.code, found.get("line"), advice in found["fix"]) == (1, line, True)


def test_settings_saved_by_notepad_open(cli):
    make_deck(CLEAN)
    for encoding in ("utf-8-sig", "gbk", "utf-16"):
        write("sources/pack/deck.toml", 'name = "周末聚会"\r\n'.encode(encoding))
        assert "周末聚会 (pack)" in cli("validate").out


def test_bad_skill_cells_are_named(cli):
    make_deck(CLEAN)
    write("sources/pack/skills.csv", "名称,效果,时机,张数\n甲,,随时,1\n乙,有效,下辈子,零\n")
    found = [
        (item["code"], item["cell"])
        for item in cli("validate", "--json").json["findings"]
        if item["severity"] == "error"
    ]
    assert found == [("skills-text", "B2"), ("skills-timing", "C3"), ("skills-copies", "D3")]


def test_a_rare_character_in_an_everyday_word_is_let_be(cli):
    make_deck([(word, "其他") for word in ("咖喱", "鹌鹑蛋", "蜥蜴人", "鹌鹑饸饹")] + WORDS[:6])
    assert [item["message"] for item in cli("validate", "--json").found("character-rare")] == [
        "“鹌鹑饸饹” has a rare character: 饸, 饹."
    ]

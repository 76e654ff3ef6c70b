"""Known files with known answers."""

import json
from collections import Counter

import pytest
from helpers import CASES, REAL, needs_public_lists, read, read_deck, write, write_xlsx

EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_case(name):
    result, expected = read(CASES / name), EXPECTED[name]
    assert sorted(map(list, result.words), key=str) == sorted(expected["words"], key=str)
    errors = [item["cell"] for item in result.json["findings"] if item["severity"] == "error"]
    assert errors == ([expected["finding_at"]] if "finding_at" in expected else [])
    assert result.code == len(errors)


@needs_public_lists
@pytest.mark.parametrize(
    ("name", "as_typed", "cleaned", "first", "last", "categories"),
    [
        ("thuocl-food.txt", 8974, 8974, "土豆", "香片辫子包", 0),
        ("draw-sections.txt", 80, 80, "猫", "滑雪", 8),
        ("draw-difficulty.txt", 566, 566, "90002", "秦福特", 0),
        ("spy-pairs.txt", 217, 217, "镜子", "榴莲", 0),
        ("hsk30-numbered.txt", 11034, 10944, "爱", "做证", 7),
        ("hsk1-utf16.csv", 150, 150, "的", "汉语", 0),
        ("tocfl-semicolon.csv", 488, 487, "出生", "要是", 12),
        ("hsk-sheets.xlsx", 4999, 4991, "我", "作息", 6),
    ],
)
def test_public_list(name, as_typed, cleaned, first, last, categories):
    result = read(REAL / name)
    assert (result.code, len(result.words), result.words[0][0], result.words[-1][0]) == (0, cleaned, first, last)
    assert len({category for _, category in result.words} - {None}) == categories
    assert len(read(REAL / name, "--keep-as-typed").words) == as_typed


@needs_public_lists
def test_a_scale_from_zero_is_shifted():
    words = read(REAL / "draw-difficulty.txt").json["words"]
    assert Counter(word["difficulty"] for word in words) == {1: 70, 2: 430, 3: 66}


@needs_public_lists
def test_a_large_public_list_builds_and_plays(cli):
    assert cli("build", REAL / "thuocl-food.txt").code == 0
    deck = read_deck("thuocl-food")
    assert (len(deck["cards"]), len(deck["spares"])) == (897, 4)
    played = cli("play", "--mode", "host", "--players", "H,A", "--goal", "1", stdin="\n\n1\n1\ny\n")
    assert "Winner: A!" in played.out


A, F = "动物", "食物"
SORTED = [("猫", A), ("狗", A), ("火锅", F), ("饺子", F)]
BARE = [(word, None) for word, _ in SORTED]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("一、动物\n猫\n狗\n二、食物\n火锅\n饺子", SORTED),
        ("动物：\n猫\n狗\n\n食物：\n火锅\n饺子", SORTED),
        ("动物\n猫\n狗\n\n食物\n火锅\n饺子", SORTED),
        ("动物\n猫 狗\n食物\n火锅 饺子", SORTED),
        ("【动物】猫，狗\n【食物】火锅，饺子", SORTED),
        ("1. 动物：猫、狗。\n2. 食物：火锅、饺子。", SORTED),
        ("一、动物（2个）：猫 狗\n二、食物（2个）：火锅 饺子", SORTED),
        ("动物,猫,狗\n食物,火锅,饺子", SORTED),
        ("动物,食物\n猫,火锅\n狗,饺子", SORTED),
        ("动物\t猫\n动物\t狗\n食物\t火锅\n食物\t饺子", SORTED),
        ("猫：动物\n狗：动物\n火锅：食物\n饺子：食物", SORTED),
        ("猫 - 动物\n狗 - 动物\n火锅 - 食物\n饺子 - 食物", SORTED),
        ("1,猫,动物\n2,狗,动物\n3,火锅,食物\n4,饺子,食物", SORTED),
        ("1. 猫，动物\n2. 狗，动物\n3. 火锅，食物\n4. 饺子，食物", SORTED),
        ("猫,动物\n狗，动物\n火锅,食物\n饺子,食物", SORTED),
        ("猫 māo 动物\n狗 gǒu 动物\n火锅 huǒ guō 食物\n饺子 jiǎo zi 食物", SORTED),
        ("词语 类别\n猫 动物\n狗 动物\n火锅 食物\n饺子 食物", SORTED),
        ("词语、类别\n猫、动物\n狗、动物\n火锅、食物\n饺子、食物", SORTED),
        ("sep=;\n詞語;分類\n猫;动物\n狗;动物\n火锅;食物\n饺子;食物", SORTED),
        ("名字,类别\n猫,动物\n狗,动物\n火锅,食物\n饺子,食物", SORTED),
        ("类别,词语\n动物,猫\n,狗\n食物,火锅\n,饺子", SORTED),
        ("词语,类别,,词语,类别\n猫,动物,,火锅,食物\n狗,动物,,饺子,食物", SORTED),
        (
            "年会用,,\n作者,小王,\n,,\n,词汇（必填）,分类\n,猫,动物\n,狗,动物\n\n,词汇（必填）,分类\n,火锅,食物\n,饺子,食物\n合计,4,",
            SORTED,
        ),
        ("# 我的词库\n\n## 动物\n- 猫\n- 狗\n\n## 食物\n1. 火锅\n2. 饺子", SORTED),
        (
            "# 词表\n\n说明见下。\n\n| 词语 | 类别 |\n|---|:-:|\n| 猫 | 动物 |\n| **狗** | 动物 |\n|火锅|食物|\n|饺子|食物|",
            SORTED,
        ),
        ("## 动物\n| 词语 |\n|---|\n| 猫 |\n| 狗 |\n\n## 食物\n| 词语 |\n|---|\n|火锅|\n|饺子|", SORTED),
        ('{"动物": ["猫", "狗"], "食物": ["火锅", "饺子"]}', SORTED),
        ('[{"category": "动物", "words": ["猫", "狗"]}, {"category": "食物", "words": ["火锅", "饺子"]}]', SORTED),
        ("\n".join(json.dumps({"word": w, "category": c}) for w, c in SORTED), SORTED),
        (
            "<html><table><tr><th>类别<th>词语<tr><td rowspan=2>动物<td>猫<tr><td>狗<tr><td rowspan=2>食物<td>火锅<tr><td>饺子</table>",
            SORTED,
        ),
        ("猫-动物\n狗-动物\n火锅——食物\n饺子 — 食物", SORTED),
        ("★动物★\n猫\n狗\n<食物>\n火锅\n饺子", SORTED),
        ("动物：猫-狗\n食物：火锅-饺子", SORTED),
        ("你比我猜,\n动物,食物\n猫,火锅\n狗,饺子", SORTED),
        (
            "# 词库\n\n周五用。\n\n## 动物\n- **猫**\n- [狗](dog.html)\n\n## 食物\n1. 火锅\n2. `饺子`\n\n> 欢迎补充",
            SORTED,
        ),
        (
            "菜名,菜系\n回锅肉,川菜\n火锅,川菜\n烧鹅,粤菜\n虾饺,粤菜",
            [("回锅肉", "川菜"), ("火锅", "川菜"), ("烧鹅", "粤菜"), ("虾饺", "粤菜")],
        ),
        ("电影,娱乐\n猫,动物\n狗,动物", [("电影", "娱乐"), ("猫", A), ("狗", A)]),
        (
            "熊猫,哺乳动物\n火锅,川菜\n医生,工作\n李白,历史人物",
            [("熊猫", "哺乳动物"), ("火锅", "川菜"), ("医生", "工作"), ("李白", "历史人物")],
        ),
        ("成语\n守株待兔\n画蛇添足\n对牛弹琴", [(word, "成语") for word in ("守株待兔", "画蛇添足", "对牛弹琴")]),
        *((f"猫{tie}狗\n火锅{tie}饺子", BARE) for tie in ("——", "-", "--", "/", " VS ", "vs", "&", "～")),
        ('// 周五\n```json\n["猫", "狗", // 宠物\n"火锅", "饺子",\n]\n```', BARE),
        ("['猫', '狗', '火锅', '饺子']", BARE),
        ('{"word": "猫"}\r{"word": "狗"}\r\r{"word": "火锅"} \r{"word": "饺子"}\r', BARE),
        ('["C#", "a//b", "it\'s",]', [(word, None) for word in ("C#", "a//b", "it's")]),
        ("动物,食物,备注\n猫,火锅,已核对\n狗,饺子,", SORTED),
        ("1、猫--狗 2、火锅--饺子", BARE),
        ("猫-狗，火锅-饺子", BARE),
        ("猫=cat\n狗=dog\n火锅=hot pot\n饺子=dumpling", BARE),
        *(
            ("\n".join(form.format(n, w) for n, (w, _) in enumerate(BARE, 1)), BARE)
            for form in ("{}{}", "{}-{}", "第{}题：{}")
        ),
        ("; 周五用\n猫 # 要改\n狗。\n-- 吃的\n火锅 // 辣\n饺子", BARE),
        ("猫。狗。火锅。饺子。", BARE),
        ("单元,课文,词语\n一,宠物,猫\n,,狗\n二,过年,火锅\n,,饺子", BARE),
        ("爸爸/爸\n妈妈/妈\n哥哥/哥", [("爸爸", None), ("妈妈", None), ("哥哥", None)]),
        ("1.猫\n2.007\n3.520\n4.狗", [(word, None) for word in ("猫", "007", "520", "狗")]),
        ("1月\n2月\n3月\n4月", [(f"{month}月", None) for month in range(1, 5)]),
        ("12生肖\n36计\n72变\nX-射线", [(word, None) for word in ("12生肖", "36计", "72变", "X-射线")]),
        ("竹篮打水——一场空\n外甥打灯笼——照旧", [("竹篮打水——一场空", None), ("外甥打灯笼——照旧", None)]),
        ('{"words": ["猫", "狗", "火锅", "饺子"]}', BARE),
        ("猫、狗、火锅、饺子", BARE),
        ("一、猫\n二、\x1b[32m狗\x1b[0m\n三、火锅\n四、饺子", BARE),
        ("猫，狗，火锅，饺子", BARE),
        ("猫 狗\u3000火锅  饺子", BARE),
        ("1.猫 2.狗 3.火锅 4.饺子", BARE),
        ("（1）猫\n（2）狗\n（3）火锅\n（4）饺子", BARE),
        ("你画我猜词库大全\n猫\n狗\n// 待补充\n火 锅\n-----\n饺子\n共4个", BARE),
        ("猫\t一种会捉老鼠的宠物\n狗\t人类最忠实的朋友\n火锅\t边煮边吃的一锅菜\n饺子\t面皮包馅的传统面食", BARE),
        ("cat,猫\ndog,狗\nhot pot,火锅\ndumpling,饺子", BARE),
        ("问题,答案\n喵喵叫,猫\n汪汪叫,狗\n涮着吃,火锅\n过年包,饺子", BARE),
        ("猫\n题目\n答案\n合计", [(word, None) for word in ("猫", "题目", "答案", "合计")]),
        ("ice cream\nhot dog\npolar bear", [(word, None) for word in ("ice cream", "hot dog", "polar bear")]),
        (
            "AC/DC\n1/2\n3.14\n24 小时\n猫\n狗\n鸡",
            [(w, None) for w in ("AC/DC", "1/2", "3.14", "24 小时", "猫", "狗", "鸡")],
        ),
        ('词语,类别\n"猫,动物\n狗,动物', [('"猫', A), ("狗", A)]),
        (
            "词语，类别\n猫，动物\n三天打鱼，两天晒网，俗语\n狗，动物",
            [("猫", A), ("三天打鱼，两天晒网", "俗语"), ("狗", A)],
        ),
        ("词语,类别\n猫,\n狗,动物", [("猫", None), ("狗", A)]),
        ("\u2f24象\ne\u0301clair\n\uf900", [("大象", None), ("éclair", None), ("豈", None)]),
    ],
)
def test_typed_shapes(text, expected):
    result = read(write("list.txt", text))
    assert (sorted(result.words, key=str), result.code) == (sorted(expected, key=str), 0)


@pytest.mark.parametrize(
    ("text", "code", "flag", "other_reading"),
    [
        ("牛奶，豆浆\n饺子，包子", "shape-ambiguous", ["--shape", "table"], [("牛奶", "豆浆"), ("饺子", "包子")]),
        ("十面埋伏，四面楚歌", "shape-sayings", ["--shape", "pairs"], [("十面埋伏", None), ("四面楚歌", None)]),
        ("题目,答案\n喵喵,猫", "column-ambiguous", ["--column", "题目"], [("喵喵", None)]),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(text, code, flag, other_reading):
    path = write("list.txt", text)
    assert " ".join(flag) in read(path).found(code)[0]["fix"]
    settled = read(path, *flag)
    assert (settled.words, settled.found(code)) == (other_reading, [])


def test_sheets_named_for_methods_and_sheets_to_skip():
    write_xlsx("w.xlsx", 绘画=[["猫"]], 唇语=[["你好"]], 使用说明=[["请在各页填写词语"]])
    result = read("w.xlsx")
    assert [(word["word"], word["methods"]) for word in result.json["words"]] == [("猫", ["绘画"]), ("你好", ["唇语"])]
    assert result.found("sheet-skipped")[0]["sheet"] == "使用说明"
    assert [word for word, _ in read("w.xlsx", "--sheet", "唇语").words] == ["你好"]
    assert "绘画" in read("w.xlsx", "--sheet", "没有").found("sheet-unknown")[0]["fix"]


@pytest.mark.parametrize("shape", ["sheets", "columns", "sections"])
def test_groups_named_for_difficulties(shape):
    sheets = {
        "sheets": {"简单": [["猫"], ["狗"]], "困难": [["哲学"], ["量子"]]},
        "columns": {"Sheet1": [["简单", "困难级"], ["猫", "哲学"], ["狗", "量子"]]},
        "sections": {"Sheet1": [["简单"], ["猫"], ["狗"], [], ["困难"], ["哲学"], ["量子"]]},
    }
    words = read(write_xlsx("w.xlsx", **sheets[shape])).json["words"]
    assert {word["word"]: (word["difficulty"], word["category"]) for word in words} == {
        "猫": (1, None),
        "狗": (1, None),
        "哲学": (3, None),
        "量子": (3, None),
    }


def test_standard_input():
    assert read("-", stdin="猫\r\n狗".encode("gbk")).words == [("猫", None), ("狗", None)]


def test_import_says_how_it_read(cli):
    result = cli("import", CASES / "title-above-header.xlsx", CASES / "big5.csv", "--dry-run")
    assert "A=serial number (skipped), B=word, C=category; words: 12" in result.out
    assert "text, big5" in result.out
    assert "Skipped “年会猜词题库”: it stands above the header" in result.err


def test_notes_and_variants():
    words = read(write("w.txt", "白（形）\n爸爸｜爸\n念/唸\n猫\n狗\n鸡\n鸭")).json["words"][:3]
    assert [(word["word"], word.get("synonyms")) for word in words] == [("白", None), ("爸爸", ["爸"]), ("念", ["唸"])]
    assert [word for word, _ in read("w.txt", "--keep-as-typed").words[:3]] == ["白（形）", "爸爸｜爸", "念/唸"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_long_csv_keeps_its_row_numbers_and_is_cleaned_throughout(ending):
    lines = ["词语,类别", *(f"猫{row},动物" if row % 7 else "" for row in range(2, 3000)), " 熊\u200b猫 ,"]
    words = read(write("w.csv", ending.join(lines))).json["words"]
    expected = [(f"猫{row}", f"A{row}") for row in range(2, 3000) if row % 7] + [("熊猫", "A3000")]
    assert [(word["word"], word["place"]["cell"]) for word in words] == expected

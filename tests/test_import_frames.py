"""A DataFrame reads as the same table would in a spreadsheet."""

import io

import openpyxl
import pandas as pd
import pytest
from helpers import WORDS, write_xlsx

from yiyu_decks.sheets.entries import Frame, ReadOptions
from yiyu_decks.sheets.reader import read_word_file
from yiyu_decks.sheets.writing.report import report

PAIRS = [("熊猫", "动物"), ("老虎", "动物"), ("饺子", "食物")]
TABLE = pd.DataFrame(PAIRS, columns=["词语", "类别"])


def read(data, **options):
    return read_word_file(Frame("mine", data), ReadOptions(**options))


def words(file):
    return [(entry.word, entry.category) for entry in file.entries]


def found(file):
    return [(item.code, item.place.cell) for item in file.findings]


@pytest.mark.parametrize("header", [("词语", "类别"), None])
def test_a_frame_reads_like_a_workbook(header):
    book = read_word_file(write_xlsx("w.xlsx", Sheet1=[header, *WORDS] if header else WORDS), ReadOptions())
    frame = read(pd.DataFrame(WORDS, columns=header))
    assert words(frame) == words(book) == WORDS
    assert [entry.place.cell for entry in frame.entries] == [entry.place.cell for entry in book.entries]
    assert {entry.place.file for entry in frame.entries} == {"mine"}


@pytest.mark.parametrize(
    "data",
    [
        TABLE.set_index("词语"),
        TABLE.set_index("类别"),
        TABLE.set_index(["类别", "词语"]),
        TABLE.set_index("词语", drop=False),
        TABLE.set_index("词语").rename_axis(None),
        TABLE.set_axis([7, 3, 3]),
        TABLE.astype("category"),
        TABLE.set_axis(pd.MultiIndex.from_tuples([("词语", "first"), ("其他", "类别")]), axis=1),
        TABLE.set_index("词语")["类别"],
        pd.DataFrame(PAIRS).set_index(0),
        pd.Series(dict(PAIRS)),
    ],
)
def test_any_arrangement_of_a_table_gives_its_words_and_stays_as_it_is(data):
    before = data.copy()
    file = read(data)
    assert (words(file), found(file)) == (PAIRS, [])
    assert data.equals(before)


@pytest.mark.parametrize("name", [None, "词语"])
def test_a_series_is_a_list(name):
    assert words(read(pd.Series(["熊猫", "老虎"], name=name))) == [("熊猫", None), ("老虎", None)]


def test_an_unnamed_index_beside_the_words_is_reported():
    assert found(read(TABLE.set_axis(["大象", "狮子", "包子"]))) == [("column-unread", "A2")]


def test_two_columns_of_one_name_are_both_read():
    assert words(read(pd.DataFrame([["牛奶", "豆浆"]], columns=["词语", "词语"]))) == [("牛奶", None), ("豆浆", None)]


def test_values_read_as_a_spreadsheet_shows_them():
    file = read(
        pd.DataFrame(
            {
                "词语": ["熊猫", 7.0, True, "None"],
                "类别": [None, float("nan"), pd.NA, pd.NaT],
                "难度": [1.0, None, 3.0, 2.0],
                "禁字": [["竹子", None, "黑"], ("六",), [], {"乙", "甲"}],
            }
        )
    )
    assert found(file) == []
    assert [(entry.word, entry.category, entry.difficulty, entry.forbidden) for entry in file.entries] == [
        ("熊猫", None, 1, ("竹子", "黑")),
        ("7", None, None, ("六",)),
        ("TRUE", None, 3, ()),
        ("None", None, 2, ("乙", "甲")),
    ]


@pytest.mark.parametrize("data", [pd.DataFrame(), TABLE[:0], pd.Series([None])])
def test_an_empty_frame_is_an_error(data):
    assert found(read(data)) == [("file-empty", None)]


def test_a_timestamp_is_an_error_and_the_report_marks_its_cell():
    data = pd.DataFrame({"词语": ["熊猫", pd.Timestamp("2024-03-08")]})
    file = read(data)
    assert found(file) == [("cell-date", "A3")]
    book = openpyxl.load_workbook(io.BytesIO(report([(Frame("mine", data), ReadOptions())], file.findings)))
    assert book["mine"]["A3"].value == "2024-03-08"
    assert file.findings[0].message in book["mine"]["A3"].comment.text

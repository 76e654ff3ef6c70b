"""Random word lists, written by other libraries in every container and shape, read back equal."""

import csv
import io
import json
from itertools import groupby, zip_longest

import docx
import pytest
import xlwt
from helpers import WORDS, read, write, write_xlsx
from hypothesis import example, given, settings
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from yiyu_decks.language.scripts import to_traditional

CATEGORIES = ["动物", "食物", "职业", "成语"]


@st.composite
def word_lists(draw):
    names = draw(st.lists(st.sampled_from(CATEGORIES), min_size=2, max_size=4, unique=True))
    words = iter(draw(st.lists(st.sampled_from([word for word, _ in WORDS]), min_size=24, max_size=24, unique=True)))
    return [(next(words), name) for name in names for _ in range(draw(st.integers(3, 6)))]


def grouped(pairs):
    return {name: [word for word, _ in group] for name, group in groupby(pairs, lambda pair: pair[1])}


SHAPES = {
    "table": lambda pairs: [("词语", "类别"), *pairs],
    "titled": lambda pairs: [
        ("周末聚会用",),
        (),
        ("序号", "", "分類", "題目"),
        *((str(n), "", c, w) for n, (w, c) in enumerate(pairs, 1)),
    ],
    "headless": lambda pairs: pairs,
    "columns": lambda pairs: [list(grouped(pairs)), *zip_longest(*grouped(pairs).values(), fillvalue="")],
    "rows": lambda pairs: [[name, *words] for name, words in grouped(pairs).items()],
    "sections": lambda pairs: [[cell] for name, words in grouped(pairs).items() for cell in (f"【{name}】", *words)],
    "inline": lambda pairs: [[f"{name}：{'、'.join(words)}"] for name, words in grouped(pairs).items()],
}


def as_text(separator, encoding, ending):
    def save(rows):
        stream = io.StringIO()
        csv.writer(stream, delimiter=separator, lineterminator=ending).writerows(rows)
        write("list", stream.getvalue().encode(encoding))

    return save


def as_xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for number, row in enumerate(rows):
        for column, text in enumerate(row):
            sheet.write(number, column, text)
    book.save("list")


def as_ods(rows):
    book, table = OpenDocumentSpreadsheet(), Table(name="Sheet1")
    for row in rows:
        table.addElement(element := TableRow())
        for text in row:
            element.addElement(cell := TableCell(valuetype="string"))
            cell.addElement(P(text=text))
    book.spreadsheet.addElement(table)
    book.save("list")


def as_docx(rows):
    document, width = docx.Document(), max(map(len, rows))
    table = document.add_table(0, width) if width > 1 else None
    for row in rows:
        if table is None:
            document.add_paragraph(row[0])
        else:
            for cell, text in zip(table.add_row().cells, row, strict=False):
                cell.text = text
    document.save("list")


def as_markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    write("list", "\n".join([lines[0], "|---|---|", *lines[1:]]))


CONTAINERS = {
    "csv": as_text(",", "utf-8-sig", "\r\n"),
    "gbk": as_text(";", "gbk", "\r"),
    "utf16": as_text("\t", "utf-16", "\n"),
    "bare-utf16": as_text("，", "utf-16-le", "\n"),
    "xlsx": lambda rows: write_xlsx("list", Sheet1=rows),
    "xls": as_xls,
    "ods": as_ods,
    "docx": as_docx,
    "markdown": as_markdown,
    "json": lambda rows: write("list", json.dumps(rows)),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("container", CONTAINERS)
@settings(max_examples=6)
@given(pairs=word_lists())
def test_round_trip(container, shape, pairs):
    CONTAINERS[container](SHAPES[shape](pairs))
    assert sorted(read("list").words, key=str) == sorted(pairs, key=str)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "big5", "utf-16-le", "utf-16-be"])
@settings(max_examples=150)
@given(words=st.lists(st.sampled_from([word for word, _ in WORDS]), min_size=2, max_size=2, unique=True))
@example(words=["鲁迅", "联通"])
def test_two_words_show_their_encoding(encoding, words):
    words = list(map(to_traditional, words)) if encoding == "big5" else words
    data = "\r\n".join(words).encode(encoding, "ignore")
    assert [word for word, _ in read(write("list", data)).words] == data.decode(encoding).split()


PIECES = [
    *"猫狗一１1２0.、,，;；:：|｜/\\\"'#【】[]{}()（）<>-—*=&★`。… \t\r\n\n\n\x00\x1b\ufeff\u2028²①𠮷a",
    *"词语 类别 绘画 动作 语言 唇语 抢答 动物 卡号 难度 方式 拼音 māo sep= |---| <table> <tr> <td> // 一、 合计".split(),
]


@settings(max_examples=1500)
@given(
    text=st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    flags=st.sampled_from(
        [(), (), (), ("--column", "B"), *(("--shape", s) for s in ("table", "lines", "columns", "rows", "grid"))]
    ),
)
def test_any_text_gives_words_or_an_error(text, flags):
    result = read("-", *flags, stdin=text)
    assert result.code == any(item["severity"] == "error" for item in result.json["findings"])
    assert result.code or result.words


@pytest.mark.parametrize("container", ["xlsx", "xls", "ods", "docx", "gbk"])
@settings(max_examples=40)
@given(spot=st.floats(0, 1), noise=st.binary(min_size=1, max_size=8), cut=st.booleans())
def test_damaged_bytes_give_words_or_an_error(container, spot, noise, cut, tmp_path):
    CONTAINERS[container](SHAPES["table"](WORDS[:5]))
    data = (tmp_path / "list").read_bytes()
    at = int(spot * len(data))
    result = read(write("list", data[:at] + (b"" if cut else noise + data[at + len(noise) :])))
    assert result.words or (result.code == 1 and result.json["findings"])

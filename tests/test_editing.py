"""Writing into a designer's own sheet: what is read back by openpyxl and csv, and what is left alone."""

import openpyxl
from helpers import write, write_xlsx

from yiyu_decks.core.columns import Entry
from yiyu_decks.core.findings import NOWHERE
from yiyu_decks.project.assembly import read_source
from yiyu_decks.project.editing import Edits, save_edits
from yiyu_decks.project.sources import find_sources
from yiyu_decks.sheets.entries import ReadOptions


def opened(path, **flags):
    return read_source(find_sources([path])[0], ReadOptions(**flags))


def entries_of(assembly):
    return [entry for file in assembly.files for entry in file.entries]


def new(word, category=None, **fields):
    return Entry(word, NOWHERE, {}, category, **fields)


def edit(path, fills=(), additions=(), assembly=None, **options):
    """`fills` go by word."""
    assembly = assembly or opened(path)
    by_entry = {entry: fills[entry.word] for entry in entries_of(assembly) if entry.word in fills}
    return save_edits(assembly, Edits(by_entry, additions), **options)


def cells(path, sheet=0):
    return list(openpyxl.load_workbook(path).worksheets[sheet].values)


def test_a_bare_csv_gains_a_header():
    path = write("list.csv", "熊猫\n苹果\n")
    edit(path, {"熊猫": {"category": "动物", "difficulty": 1}}, [new("香蕉", "水果")])
    assert path.read_text("utf-8") == "词语,类别,难度\n熊猫,动物,1\n苹果\n香蕉,水果,\n"


def test_a_bare_workbook_gains_a_header():
    path = write_xlsx("list.xlsx", Sheet1=[["熊猫"], ["苹果"]])
    edit(path, {"熊猫": {"category": "动物", "difficulty": 1}}, [new("香蕉", "水果")])
    assert cells(path) == [("词语", "类别", "难度"), ("熊猫", "动物", 1), ("苹果", None, None), ("香蕉", "水果", None)]

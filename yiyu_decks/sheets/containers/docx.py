"""Word documents: paragraphs, lists and tables."""

import re

from yiyu_decks.sheets.containers.archive import Archive, local
from yiyu_decks.sheets.containers.blocks import Document
from yiyu_decks.sheets.sheet import Sheet

_BREAKS = {"w:tab": "\t", "w:br": "\n", "w:cr": "\n"}
# Ruby text is the pinyin over a word; a fallback repeats a text box.
_UNREAD = ("w:rt", "mc:Fallback", "w:tabs")


def docx_sheets(archive: Archive) -> list[Sheet]:
    reader = _Reader(Document(archive.file), _heading_styles(archive))
    archive.scan("word/document.xml", reader.start, reader.end, reader.text)
    return reader.document.finish()


def _heading_styles(archive: Archive) -> set[str]:
    """Chinese Word numbers its style ids, so headings are known by their names."""
    styles = set()
    for style in archive.tree("word/styles.xml") if "word/styles.xml" in archive else ():
        names = (value for child in style if local(child.tag) == "name" for value in child.attrib.values())
        if any(re.match("heading|title|标题", name, re.IGNORECASE) for name in names):
            styles |= {value for key, value in style.items() if local(key) == "styleId"}
    return styles


class _Reader:
    def __init__(self, document: Document, heading_styles: set[str]) -> None:
        self.document, self.heading_styles = document, heading_styles
        self.parts: list[str] = []
        self.values: list[str] = []
        self.depth = self.unread = 0
        self.span = 1
        self.merge_tops: dict[int, int] = {}
        self.in_text = self.is_heading = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        value = attributes.get("w:val", "")
        self.in_text = name == "w:t"
        self.unread += name in _UNREAD
        if name in _BREAKS and not self.unread:
            self.parts.append(_BREAKS[name])
        elif name == "w:pStyle":
            self.is_heading = value in self.heading_styles
        elif name == "w:tbl":
            self.depth += 1
            if self.depth == 1:
                self.document.begin_table()
        elif name == "w:gridSpan" and self.depth == 1:
            self.span = min(int(value), 64)
        elif name == "w:vMerge" and self.depth == 1:
            column, number = len(self.values), self.document.number + 1
            if value == "restart":
                self.merge_tops[column] = number
            elif column in self.merge_tops:
                self.document.merge(number - 1, number, column)

    def text(self, text: str) -> None:
        if self.in_text and not self.unread:
            self.parts.append(text)

    def end(self, name: str) -> None:
        self.in_text = False
        self.unread -= name in _UNREAD
        if name == "w:p":
            if self.depth:
                self.parts.append("\n")
            else:
                for line in self._take().split("\n"):
                    self.document.paragraph(line, self.is_heading)
            self.is_heading = False
        elif name == "w:tc" and self.depth == 1:
            self.values += [self._take(), *[""] * (self.span - 1)]
            self.span = 1
        elif name == "w:tr" and self.depth == 1:
            self.document.row(self.values)
            self.values = []
        elif name == "w:tbl":
            self.depth -= 1

    def _take(self) -> str:
        text, self.parts = "".join(self.parts), []
        return text

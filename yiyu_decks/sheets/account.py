"""How a file was read, in words."""

from collections.abc import Iterator

from yiyu_decks.core.findings import column_letters, some
from yiyu_decks.messages import say
from yiyu_decks.sheets.entries import WordFile


def account_lines(file: WordFile) -> Iterator[str]:
    yield f"{file.file}: {', '.join(filter(None, (file.container, file.encoding)))}"
    for sheet in file.sheets:
        parts = [say(f"report.shape_{sheet.shape}")]
        if sheet.separator:
            parts.append(say("report.separator", separator=repr(sheet.separator)))
        if sheet.columns:
            named = (f"{column_letters(column)}={say('columns.' + name)}" for column, name in sheet.columns.items())
            parts.append(some(named, 12))
        parts.append(say("report.words", count=sheet.words))
        yield f"  {f'[{sheet.name}] ' if sheet.name else ''}{'; '.join(parts)}"
    if file.entries:
        yield "  " + some(entry.word for entry in file.entries[:9])
    if categories := dict.fromkeys(entry.category for entry in file.entries if entry.category):
        yield "  " + say("report.categories", count=len(categories), names=some(categories, 12))

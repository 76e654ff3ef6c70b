"""Bytes → text. Where several encodings fit, the one that spells likely Chinese wins."""

import codecs
import math
import re

from yiyu_decks.core.characters import HAN
from yiyu_decks.core.findings import Finding, Place, finding, refuse
from yiyu_decks.language.lexicon import lexicon

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CANDIDATES = ("utf-8", "gb18030", "cp950", "big5hkscs", "utf-16-le", "utf-16-be")
_NAMES = {"utf-8-sig": "utf-8", "cp950": "big5", "big5hkscs": "big5"}
# What people call GBK or Big5 is, in practice, the superset that Windows writes.
_SUPERSETS = {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950", "utf-8": "utf-8-sig"}
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE_BYTES = 4000
_CLOSE_CALL = 3.0
_NONSENSE_PER_BYTE = 6.8


def codec_of(data: bytes, file: str, chosen: str | None, findings: list[Finding]) -> str:
    if chosen:
        try:
            encoding = codecs.lookup(chosen).name
            b"a".decode(encoding, "ignore")  # refuses codecs, such as base64, that do not give text
        except (LookupError, ValueError):
            raise refuse("encoding-unknown", Place(file), encoding=chosen) from None
        return _SUPERSETS.get(encoding, encoding)
    marked = (name for mark, name in _MARKS if data.startswith(mark))
    return next(marked, None) or _guess(data, file, findings)


def decode(data: bytes, file: str, chosen: str | None, findings: list[Finding]) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = codec_of(data, file, chosen, findings)
    name = _NAMES.get(encoding, encoding)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        raise refuse("encoding-damaged", Place(file, row=line), encoding=name) from None
    if len(_BINARY.findall(text[:_SAMPLE_BYTES])) > 2 + len(text[:_SAMPLE_BYTES]) // 50:
        raise refuse("file-not-words", Place(file))
    return text, name


def _guess(data: bytes, file: str, findings: list[Finding]) -> str:
    first_wide = re.search(rb"[\x80-\xff\x00]", data)
    if first_wide is None:
        return "utf-8"
    start = first_wide.start() // 2 * 2
    sample = data[start : start + _SAMPLE_BYTES]
    as_utf8 = sample.decode("utf-8", "replace")
    # Other encodings very rarely make several valid three-byte sequences by chance.
    if len(HAN.findall(as_utf8)) >= 3 + 8 * max(as_utf8.count("\ufffd") - 1, 0) and "\x00" not in as_utf8:
        return "utf-8"
    costs: dict[str, tuple[float, str]] = {}
    for encoding in _CANDIDATES:
        text = codecs.getincrementaldecoder(encoding)("replace").decode(sample, final=len(sample) < _SAMPLE_BYTES)
        if encoding == "cp950" and not _decodes(data, encoding):
            continue
        costs.setdefault(text, (_cost(text), encoding))
    (cost, best), *others = sorted(costs.values(), key=lambda entry: entry[0])
    if best != "utf-8" and cost > _NONSENSE_PER_BYTE * len(sample) + 10:
        raise refuse("file-not-words" if b"\x00" in sample else "encoding-unclear", Place(file))
    if others and others[0][0] - cost < _CLOSE_CALL and _decodes(data, others[0][1]):
        rival = others[0][1]
        findings.append(
            finding("encoding-ambiguous", Place(file), encoding=_NAMES.get(best, best), other=_NAMES.get(rival, rival))
        )
    return best


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True


def _cost(text: str) -> float:
    """Roughly, how surprising the text would be in a word list (a negative log probability)."""
    words = lexicon()
    simplified = words.fold(text)
    cost = 0.0
    for index, character in enumerate(simplified):
        if character in words.rank:
            in_a_word = index and words.weight(simplified[index - 1 : index + 1])
            cost += 2 if in_a_word else 2.5 + math.log(words.rank[character] + 20) * (1 + words.is_rare(character) / 3)
        elif character in "\r\n\t ,":
            cost += 1.5
        elif " " <= character <= "~":
            cost += 4
        elif character in "，。、：；！？（）【】《》“”‘’…—·｜\u3000āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜüñçêâôöäï":
            cost += 7
        else:
            cost += 16 if HAN.match(character) else 30 if character in "\ufffd\x00" else 22
    return cost

"""A deck's id is a folder name, so it must be one on every system and lead nowhere else."""

import re

_UNSAFE = re.compile('[<>:"/\\\\|?*\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|play\.pyz|readme\.md", re.IGNORECASE)
_LONGEST = 60


def is_safe_id(text: str) -> bool:
    return id_from_name(text) == text


def id_from_name(name: str) -> str:
    cleaned = _UNSAFE.sub("-", name)[:_LONGEST].strip(". -") or "deck"
    return "deck-" + cleaned[: _LONGEST - 5].rstrip(". -") if _RESERVED.fullmatch(cleaned) else cleaned

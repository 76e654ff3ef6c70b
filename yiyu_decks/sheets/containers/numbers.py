"""A stored number → the text that the spreadsheet shows."""

import math
import re
from datetime import datetime, timedelta
from functools import cache

from yiyu_decks.sheets.sheet import DateCell

# Formats that xlsx and xls refer to by number alone. 27-36 and 50-58 are the Chinese dates.
BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%"} | dict.fromkeys(
    [*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)], "y-m-d"
)


@cache
def _is_date(number_format: str) -> bool:
    bare = re.sub(r'"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]|general|[_*].', "", number_format, flags=re.IGNORECASE)
    return bool(re.search("[ymdhs]", bare, re.IGNORECASE))


def shown(value: float, number_format: str) -> str:
    if not math.isfinite(value):
        return str(value)
    if _is_date(number_format):
        moment = datetime(1899, 12, 30) + timedelta(days=min(max(value, 0), 2_900_000))
        return DateCell(f"{moment:%H:%M}" if value < 1 else f"{moment:%Y-%m-%d}")
    if fixed := re.fullmatch(r'(#,##)?(0+)(?:\.(0+))?(%?)(?:"([^"]*)")?(?:_.)?', number_format.partition(";")[0]):
        grouping, digits, decimals, percent, unit = (part or "" for part in fixed.groups())
        width = len(digits) + (len(decimals) + 1 if decimals else 0)
        return f"{value * (100 if percent else 1):0{width}{grouping[1:2]}.{len(decimals)}f}{percent}{unit}"
    return str(int(value)) if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"

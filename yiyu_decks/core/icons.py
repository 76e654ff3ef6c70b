"""The game's drawings, as SVG paths on a 24 × 24 grid. The cards and the web table both use them.

Paths use only absolute M, L, C and Z.
"""

import math
from typing import NamedTuple

GRID = 24
LINE = 1.8
_ROUND = 0.5523  # how far a Bézier handle reaches along a quarter circle


class Icon(NamedTuple):
    lines: str
    solids: str = ""


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    down = across if down is None else down
    a, b = across * _ROUND, down * _ROUND
    left, right, top, bottom = x - across, x + across, y - down, y + down
    corners = (
        (right, y + b, x + a, bottom, x, bottom),
        (x - a, bottom, left, y + b, left, y),
        (left, y - b, x - a, top, x, top),
        (x + a, top, right, y - b, right, y),
    )
    return f"M{right:.2f} {y:.2f}" + "".join("C" + " ".join(f"{n:.2f}" for n in curve) for curve in corners) + "Z"


def polygon(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    turns = [(math.pi * step / points, inner if step % 2 else outer) for step in range(2 * points)]
    return polygon(*((x + radius * math.sin(turn), y - radius * math.cos(turn)) for turn, radius in turns))


METHOD_ICONS = (
    Icon("M3 21L4.5 15L16.5 3L21 7.5L9 19.5ZM13.8 5.7L18.3 10.2M14 21.5L21.5 21.5", "M3 21L3.9 17.2L6.8 20.1Z"),
    Icon("M3.5 4.5L8 9.5L15.5 10L20.5 13.5M11.8 9.8L11.3 15L6 21.5M11.3 15L16 17L16.5 22", oval(13, 4.4, 2.8)),
    Icon(
        "M6 3.5L18 3.5C20.4 3.5 22 5.1 22 7.5L22 13C22 15.4 20.4 17 18 17L12 17L6.5 21.5L6.5 17L6 17"
        "C3.6 17 2 15.4 2 13L2 7.5C2 5.1 3.6 3.5 6 3.5Z",
        oval(7.3, 10.3, 1.5) + oval(12, 10.3, 1.5) + oval(16.7, 10.3, 1.5),
    ),
    Icon(
        "",
        "M0.5 11.6C4 9.5 6 5.5 9 5.5C10.4 5.5 11.2 6.3 12 6.9C12.8 6.3 13.6 5.5 15 5.5C18 5.5 20 9.5 23.5 11.6"
        "C19 11.8 16.5 10.4 14.6 10.4C13.6 10.4 12.9 11 12 11C11.1 11 10.4 10.4 9.4 10.4C7.5 10.4 5 11.8 0.5 11.6Z"
        "M1 13C5 13.2 8 14.2 12 14.2C16 14.2 19 13.2 23 13C20.5 16.5 17.5 20 12 20C6.5 20 3.5 16.5 1 13Z",
    ),
    Icon("", "M14.8 1L4 13.8L10.6 13.8L8.8 23L20 9.8L13.2 9.8Z"),
)
GEM = Icon("M7 4L17 4L22 10L12 21L2 10ZM2 10L22 10M9.5 4L8 10L12 21L16 10L14.5 4")
FLAG = Icon("M5 22L5 2.5", "M5 3C10 0.5 14 6.5 21 3.5L21 13.5C14 16.5 10 10.5 5 13Z")
ANY_SKILL = Icon(star(12, 12.6, 10, 4.6))
SKILL_ICONS = {
    "挖耳罗汉": Icon(
        "M4 9.5C4 5 7 2.5 10.5 2.5C14 2.5 16.5 5.2 16.5 8.8C16.5 13.5 12.6 14 12.2 17.8C12 20.2 10.4 21.5 8.4 21.5"
        "C6.6 21.5 5.3 20.4 5 18.8M7.6 9.5C7.6 5.4 12.9 5.4 12.9 9M7.6 9.5C10.6 10 10.6 13.6 7.8 14.2"
        "M19 13C20 14.4 20 16 19 17.4M21.6 11C23.4 13.6 23.4 16.8 21.6 19.4"
    ),
    "降龙罗汉": Icon(
        "M2 20.5C6 22.5 9.5 21 8 17C6.5 13 10.5 11 13 14.5C15.5 18 20.5 17 19.5 12.5C19.2 11 18 10 17.2 9"
        "M17.5 4.5L20.5 1.8M15.2 4L15.8 1.3M4.6 15.4L2.6 14.6M6.4 11.8L5 10M10.4 10L10.2 8.6M13 18.6L12 21"
        "M18.6 19.4L20 21.4",
        "M19.4 6.4C19.4 3.8 15.6 2.6 13.6 4.4L9.4 4.6L9.4 6.4L13.4 7L10.6 8.2L15 9.6C17.4 10.4 19.4 8.8 19.4 6.4Z",
    ),
    "看门罗汉": Icon(
        "M1.5 6C4.5 6 6.5 4.5 7.5 2.5L16.5 2.5C17.5 4.5 19.5 6 22.5 6L20.5 8.5L3.5 8.5ZM5 8.5L5 21.5M19 8.5L19 21.5"
        "M12 8.5L12 21.5M2.5 21.5L21.5 21.5",
        oval(9.3, 15, 1.1) + oval(14.7, 15, 1.1),
    ),
    "欢喜罗汉": Icon(
        oval(12, 12, 10) + "M6.6 10C7.2 7.8 9.4 7.8 10 10M14 10C14.6 7.8 16.8 7.8 17.4 10",
        "M6.8 13L17.2 13C16.8 20.4 7.2 20.4 6.8 13Z",
    ),
    "笑狮罗汉": Icon(
        star(12, 12, 11, 8.9, 12) + "M12 13L12 14.4C11.4 16.4 9 16.2 8.4 14.6M12 14.4C12.6 16.4 15 16.2 15.6 14.6",
        oval(9, 9.4, 1.1) + oval(15, 9.4, 1.1) + "M10 11.4L14 11.4L12 13.8Z",
    ),
    "四大癫王之舞王": Icon(
        "M1.5 4.5L4 9.5L9.5 10L12 12L14.5 10L20 9.5L22.5 4.5M7 9.8L7 15L3 21.5M7 15L9.5 21.5"
        "M17 9.8L17 15L21 21.5M17 15L14.5 21.5",
        oval(7.4, 5.2, 2.3) + oval(16.6, 5.2, 2.3),
    ),
    "四大癫王之破坏王": Icon(
        "M2 10L6 10L15.5 4.5L15.5 19.5L6 14.5L2 14.5ZM6 10L6 14.5L7.5 21L10.5 21L9.6 16.6M19 7.5L22 5"
        "M19.5 12L23 12M19 16.5L22 19"
    ),
    "四大癫王之整蛊王": Icon(
        "M5.5 18C6.5 13 5.5 10 2.8 10C6 6.5 8.8 9 9.6 11.6C9.4 8.5 10.4 6 12 4.6C13.6 6 14.6 8.5 14.4 11.6"
        "C15.2 9 18 6.5 21.2 10C18.5 10 17.5 13 18.5 18M5 18L19 18L19 21.5L5 21.5Z",
        oval(2.2, 12, 1.7) + oval(12, 2.6, 1.7) + oval(21.8, 12, 1.7),
    ),
    "伏虎罗汉": Icon(
        "M4 9.5C0.5 5 5.5 0.8 8.4 4.6C10.6 3.8 13.4 3.8 15.6 4.6C18.5 0.8 23.5 5 20 9.5C23.5 17 18.5 21.8 12 21.8"
        "C5.5 21.8 0.5 17 4 9.5ZM10 7.2L14 7.2M10 10.2L14 10.2M12 7.2L12 10.2M3.2 14.6L5.6 15M20.8 14.6L18.4 15"
        "M9.2 18C10.4 19 11.6 18.4 12 17C12.4 18.4 13.6 19 14.8 18",
        oval(7.8, 12.4, 1.1) + oval(16.2, 12.4, 1.1) + "M10.2 14.4L13.8 14.4L12 16.8Z",
    ),
    "长眉罗汉": Icon(
        "M5.2 7C6.5 0 17.5 0 18.8 7M6 15.5C8 22.5 16 22.5 18 15.5M10.4 8.6C4.5 6 2 12 2 21.5M13.6 8.6"
        "C19.5 6 22 12 22 21.5"
        "M7.6 12.2C8.4 13 9.4 13 10.2 12.2M13.8 12.2C14.6 13 15.6 13 16.4 12.2M10 16.4C11.2 17.6 12.8 17.6 14 16.4"
    ),
}

PIG_PINK, PIG_DEEP, PIG_INK = "#fbc4cd", "#f08fa3", "#4a2530"
# Back to front: a path, its fill, and whether it is outlined.
PIG = (
    (
        "M3.6 10C1.4 7.4 1.2 4.2 2.4 2.4C5 1.8 8 3 9.6 5.2ZM20.4 10C22.6 7.4 22.8 4.2 21.6 2.4C19 1.8 16 3 14.4 5.2Z",
        PIG_DEEP,
        True,
    ),
    (oval(12, 13.2, 10.2, 9), PIG_PINK, True),
    (oval(5, 15, 1.6, 1.1) + oval(19, 15, 1.6, 1.1), PIG_DEEP, False),
    (oval(12, 15, 4.1, 3), PIG_DEEP, True),
    (
        oval(10.5, 15, 0.7, 1.1) + oval(13.5, 15, 0.7, 1.1) + oval(7.6, 10.8, 1.15) + oval(16.4, 10.8, 1.15),
        PIG_INK,
        False,
    ),
    (oval(8, 10.4, 0.4) + oval(16.8, 10.4, 0.4), "#ffffff", False),
)
PIG_LINE = 0.8
TEAM_COLOURS = ("#d3362f", "#1f6fc5", "#1d8649", "#a86a00")

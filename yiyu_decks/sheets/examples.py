"""The words of the template that `new` writes."""

from yiyu_decks.core.methods import ACT, DESCRIBE, DRAW, LIPS, OPEN

# Each with its category, method and difficulty.
EXAMPLES = {
    "河马": ("动物", DRAW, 1),
    "烛台": ("物品", DRAW, 2),
    "抖空竹": ("游戏", ACT, 2),
    "挤牙膏": ("日常", ACT, 1),
    "邻居": ("人物", DESCRIBE, 1),
    "保释": ("法律", DESCRIBE, 3),
    "芒种": ("节气", LIPS, 3),
    "奶昔": ("饮料", LIPS, 2),
    "望梅止渴": ("成语", OPEN, 2),
    "调酒师": ("职业", OPEN, 2),
}

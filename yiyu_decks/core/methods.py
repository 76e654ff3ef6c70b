"""The five methods, in the order of a card's rows."""

METHODS = ("绘画", "动作", "语言", "唇语", "抢答")
METHOD_KEYS = ("draw", "act", "describe", "lips", "open")
DRAW, ACT, DESCRIBE, LIPS, OPEN = range(5)
ROWS = len(METHODS)
FACES = "AB"
WORDS_PER_CARD = ROWS * len(FACES)

COLOURS = ("#1f6fc5", "#d3362f", "#1d8649", "#b95700", "#7a3db8")

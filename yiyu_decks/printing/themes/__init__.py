"""The looks that a deck can wear."""

THEMES = ("classic", "ink-saver", "large-print")

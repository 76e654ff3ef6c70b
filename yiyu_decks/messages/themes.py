"""The name of each theme."""

TEXTS = {
    "classic": ("Classic", "经典"),
    "ink-saver": ("Ink-saver", "省墨"),
    "large-print": ("Large print", "大字"),
}

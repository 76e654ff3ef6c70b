"""The values of settings that several stages share. Kept apart, so that `--help` need not import a stage."""

STRICTNESSES = ("chars", "tone", "sound", "fuzzy")
DEFAULT_STRICTNESS = "sound"
DEFAULT_STEPS = 20
SHAPES = ("table", "list", "pairs", "lines", "columns", "rows", "grid")
THEMES = ("classic", "ink-saver", "large-print")

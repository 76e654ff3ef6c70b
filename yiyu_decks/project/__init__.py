"""Decks on disk: sources, deck.toml, the lock, importing, building and the unchanged-build shortcut."""

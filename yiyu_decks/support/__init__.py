"""Plumbing that knows nothing of decks: files, the cache, the console and progress."""

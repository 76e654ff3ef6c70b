"""The deck: its model and deck.json, its sources, checks, dealing and lock."""

"""The word bank: labels for a bare list, and suggestions for a deck."""

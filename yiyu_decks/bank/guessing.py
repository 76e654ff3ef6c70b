"""The group of a word that the bank lacks."""

from yiyu_decks.bank.words import look_up


def guess_group(key: str) -> str | None:
    """None unless it is fairly sure. `key` is the word's `word_key`."""
    for start in range(1, len(key) - 1):
        if head := look_up(key[start:]):
            return head.group
    return None

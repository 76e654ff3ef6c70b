"""Challenge the host: the host performs, and the first right guess takes the card."""

from yiyu_decks.game.events import Happened
from yiyu_decks.game.moves import Move
from yiyu_decks.game.state import CHOOSE, Round, State


def set_up(move: Move) -> None:
    """The host, who is the first player, always has the turn."""


def roll(move: Move) -> None:
    card = move.draw_card()
    move.set(round=Round(card, None, None), phase=CHOOSE)
    move.note(Happened("drawn", {"player": 0}))


def guessers(state: State) -> list[int]:
    return list(range(1, len(state.players)))


def settle(move: Move, played: Round, guesser: int | None) -> None:
    if guesser is None:
        move.discard_card(played.card)
    else:
        move.set_player(guesser, cards=(*move.state.players[guesser].cards, played.card))
        move.note(Happened("card_taken", {"player": guesser}))
    held = {index: len(move.state.players[index].cards) for index in guessers(move.state)}
    most = max(held.values())
    if not move.state.word_piles.draw or 0 < move.state.settings.goal <= most:
        move.finish([index for index, count in held.items() if count == most])

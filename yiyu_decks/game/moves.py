"""The small moves that all three modes are made of."""

from typing import Any

from yiyu_decks.game import chance
from yiyu_decks.game.state import OVER, PLAIN, ROLL, Event, Piles, State


class Move:
    """Collects one action's changes and events. The state that it started from is never touched."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def set_round(self, **changes: Any) -> None:
        assert self.state.round
        self.set(round=self.state.round._replace(**changes))

    def set_player(self, index: int, **changes: Any) -> None:
        players = self.state.players
        self.set(players=(*players[:index], players[index]._replace(**changes), *players[index + 1 :]))

    def note(self, kind: str, **details: Any) -> None:
        self.events.append(Event(kind, details))

    def throw(self, sides: int = 6) -> int:
        self.set(draws=self.state.draws + 1)
        return chance.below(sides, self.state.seed, self.state.draws)

    def shuffle(self, pile: tuple[int, ...]) -> tuple[int, ...]:
        self.set(draws=self.state.draws + 1)
        return chance.shuffled(pile, self.state.seed, self.state.draws)

    def draw(self, name: str) -> int | None:
        """The top of `word_piles` or `skill_piles`; the discards are shuffled back when a pile runs out."""
        pile, discard = getattr(self.state, name)
        if not pile and discard:
            pile, discard = self.shuffle(discard), ()
            self.note("reshuffled")
        self.set(**{name: Piles(pile[:-1], discard)})
        return int(pile[-1]) if pile else None

    def discard(self, name: str, *cards: int) -> None:
        piles = getattr(self.state, name)
        self.set(**{name: piles._replace(discard=piles.discard + cards)})

    def draw_skill(self, player: int) -> None:
        if (skill := self.draw("skill_piles")) is not None:
            self.set_player(player, skills=(*self.state.players[player].skills, skill))
            self.note("skill_drawn", player=player, skill=skill)

    def gem(self, player: int, change: int = 1, colour: int = PLAIN) -> None:
        gems = list(self.state.players[player].gems)
        if gems[colour] + change >= 0:
            gems[colour] += change
            self.set_player(player, gems=tuple(gems))
            self.note("gem_taken" if change > 0 else "gem_returned", player=player, colour=colour)

    def start_timer(self) -> None:
        self.set(timer=self.state.timer + 1, is_timing=True)

    def pass_turn(self, player: int) -> None:
        self.discard("skill_piles", *self.state.in_play)
        self.set(turn=player, phase=ROLL, in_play=(), is_timing=False)

    def finish(self, winners: list[int]) -> None:
        self.pass_turn(self.state.turn)
        self.set(phase=OVER, winners=tuple(winners))
        self.note("won", players=winners)

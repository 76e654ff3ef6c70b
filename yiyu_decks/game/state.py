"""A game's settings, its state, and the actions and events that move it on. All are immutable."""

from typing import Any, NamedTuple

from yiyu_decks.core.choices import DEFAULT_STEPS, DEFAULT_STRICTNESS
from yiyu_decks.core.methods import ROWS
from yiyu_decks.core.model import Card, Skill, Word
from yiyu_decks.messages import say

TEAM, DUEL, HOST = MODES = ("team", "duel", "host")
ONE_DIE, TWO_DICE = EDITIONS = ("one-die", "two-dice")
PLAYER_COUNTS = {TEAM: (2, 4), DUEL: (3, 8), HOST: (2, 30)}
LONGEST_NAME = 20
DUEL_GOAL = 12

# The method die's sixth face: 抽奖, or the pig in the two-dice edition. The number die's sixth is 抢答.
LUCKY = NUMBER_OPEN = ROWS
# Gems are counted by colour: one for each method, and then those of no colour that a player starts with.
PLAIN = ROWS

ROLL, CHOOSE, READY, PERFORM, OVER = "roll", "choose", "ready", "perform", "over"


class RuleError(Exception):
    """The rules do not allow this now."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(say(f"game.refuse_{reason}", **details))
        self.reason, self.details = reason, details


class Settings(NamedTuple):
    mode: str
    players: tuple[str, ...]
    """Teams in team mode. When challenging the host, the host comes first."""
    edition: str = ONE_DIE
    steps: int = DEFAULT_STEPS
    seconds: int = 60
    goal: int = 5
    """Cards to win against the host; 0 plays the deck out."""
    strictness: str = DEFAULT_STRICTNESS
    timer_per_word: bool = False
    synonyms: bool = False
    category_hint: bool = False
    both_words: bool = False
    lenient: bool = False
    """The first foul on a word is only a warning."""
    gem_set: bool = False
    seen: tuple[str, ...] = ()
    """Cards from earlier games, which go to the bottom of the pile."""

    @property
    def two_dice(self) -> bool:
        return self.mode == TEAM and self.edition == TWO_DICE


class Action(NamedTuple):
    type: str
    """roll, choose, pick, start, right, foul, time_up, give_up or skill."""
    player: int | None = None
    face: int | None = None
    row: int | None = None
    method: int | None = None
    skill: int | None = None
    word: str | None = None


class Event(NamedTuple):
    type: str
    details: dict[str, Any]


class Player(NamedTuple):
    name: str
    step: int = 0
    gems: tuple[int, ...] = (0,) * (PLAIN + 1)
    skills: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()


class Piles(NamedTuple):
    draw: tuple[int, ...] = ()
    """The top card is the last."""
    discard: tuple[int, ...] = ()


class Round(NamedTuple):
    """One card being performed."""

    card: int
    row: int | None
    method: int | None
    is_open: bool = False
    face: int | None = None
    guessed: tuple[int, ...] = ()
    """The faces guessed so far, when both are needed."""
    is_warned: bool = False
    invented: str | None = None


class State(NamedTuple):
    settings: Settings
    seed: int
    cards: tuple[Card, ...]
    skills: tuple[Skill, ...]
    """One entry for each copy. Piles and hands hold indexes into `cards` and `skills`."""
    players: tuple[Player, ...]
    word_piles: Piles = Piles()
    skill_piles: Piles = Piles()
    draws: int = 0
    """How often chance has been consulted."""
    turn: int = 0
    phase: str = ROLL
    dice: tuple[int, ...] = ()
    round: Round | None = None
    in_play: tuple[int, ...] = ()
    """Skills played on this turn."""
    timer: int = 0
    """Counts the timers started. The engine has no clock; a front resets its own when this changes."""
    is_timing: bool = False
    winners: tuple[int, ...] = ()

    def next_player(self) -> int:
        return (self.turn + 1) % len(self.players)

    def words(self) -> dict[int, Word]:
        """The words that may still be guessed, by face."""
        current = self.round
        if current is None or current.row is None:
            return {}
        if current.invented:
            return {0: Word(current.invented, "", (), (), 0)}
        faces = range(2) if current.face is None or self.settings.both_words else (current.face,)
        return {
            face: self.cards[current.card].faces[face][current.row] for face in faces if face not in current.guessed
        }

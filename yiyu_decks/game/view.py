"""What one viewer may see of a game. This is the only place that decides who gets the word."""

from typing import Any

from yiyu_decks.core.characters import clue_limit, own_units
from yiyu_decks.core.methods import ACT, DRAW
from yiyu_decks.core.model import Word
from yiyu_decks.game import engine, team
from yiyu_decks.game.skills import INITIALS, INVENT, standard_name
from yiyu_decks.game.state import HOST, State
from yiyu_decks.language.syllables import toneless

PERFORMER, TABLE = "performer", "table"


def view(state: State, viewer: str = TABLE) -> dict[str, Any]:
    """Plain data, ready for JSON. Only the performer's view has `secret`."""
    current = state.round
    words = state.words()
    shown: dict[str, Any] = {
        "settings": {name: value for name, value in state.settings._asdict().items() if name != "seen"},
        "phase": state.phase,
        "turn": state.turn,
        "dice": state.dice,
        "players": [
            {
                "name": player.name,
                "step": player.step,
                "gems": player.gems,
                "cards": len(player.cards),
                "skills": [_skill(state, s) | {"playable": team.playable(state, index, s)} for s in player.skills],
            }
            for index, player in enumerate(state.players)
        ],
        "in_play": [
            _skill(state, s) for s in state.in_play if state.skills[s].method in (None, current and current.method)
        ],
        "cards_left": len(state.word_piles.draw),
        "actions": engine.allowed_actions(state),
        "winners": state.winners,
        "round": None,
    }
    if current is None:
        return shown
    is_decided = len(words) == 1 or state.settings.both_words
    says_initials = is_decided and any(standard_name(state.skills[skill]) == INITIALS for skill in state.in_play)
    shown["round"] = {
        "row": current.row,
        "method": current.method,
        "is_open": current.is_open,
        "chooser": engine.chooser(state),
        "guessers": engine.guessers(state),
        "takes_synonyms": state.settings.synonyms and current.method in (DRAW, ACT),
        "is_warned": current.is_warned,
        "words_left": len(words) if state.settings.both_words else 1,
        "hints": list(dict.fromkeys(w.category for w in words.values() if w.category))
        if state.settings.category_hint
        else [],
        "initials": [_initials(word) for word in words.values() if word.pinyin] if says_initials else [],
    }
    if viewer == PERFORMER:
        faces = state.cards[current.card].faces
        if state.settings.mode == HOST and current.row is None:
            shown["secret"] = [
                _word(word, face, row) for face, rows in enumerate(faces) for row, word in enumerate(rows)
            ]
        else:
            shown["secret"] = [_word(word, face, current.row) for face, word in words.items()]
    return shown


def _skill(state: State, index: int) -> dict[str, Any]:
    skill = state.skills[index]
    about = {"name": skill.name, "effect": skill.effect, "timing": skill.timing, "method": skill.method}
    return {"id": index, "standard": standard_name(skill), "takes_word": standard_name(skill) == INVENT, **about}


def _word(word: Word, face: int, row: int | None) -> dict[str, Any]:
    rule = {"forbidden": word.forbidden or own_units(word.word), "max_clue_length": clue_limit(word.word)}
    return word._asdict() | rule | {"face": face, "row": row}


def _initials(word: Word) -> str:
    """A letter or digit has no initial but itself, which would give it away."""
    pairs = zip(word.word, word.pinyin, strict=True)
    return " ".join(toneless(syllable)[:1] or "?" for character, syllable in pairs if character.isalnum())

"""The game in words, for both fronts."""

from typing import TYPE_CHECKING, Any

from yiyu_decks.core.methods import METHOD_KEYS
from yiyu_decks.game.state import LUCKY, NUMBER_OPEN, PLAIN, Event, State
from yiyu_decks.messages import language, say_in

if TYPE_CHECKING:
    from yiyu_decks.language.referee import Verdict
    from yiyu_decks.runner.session import Session


def method_name(method: int, lang: str | None = None) -> str:
    return say_in(lang or language(), f"game.method_{METHOD_KEYS[method]}")


def recent(session: "Session", count: int, lang: str | None = None) -> list[str]:
    """What happened last, oldest first."""
    lines = [
        narrate(event, step.before, lang or language()) for step in session.history[-count:] for event in step.events
    ]
    return lines[-count:]


def narrate(event: Event, state: State, lang: str) -> str:
    details, key = dict(event.details), event.type
    comma = say_in(lang, "report.comma")
    if details.get("player") is not None:
        details["player"] = state.players[details["player"]].name
    if "skill" in details:
        details["skill"] = state.skills[details["skill"]].name
    if details.get("method") is not None:
        details["method"] = method_name(details["method"], lang)
    if key == "rolled":
        face, *number = details["dice"]
        lucky = say_in(lang, "game.pig" if number else "game.lucky")
        faces = [lucky if face == LUCKY else method_name(face, lang)]
        faces += [method_name(-1, lang) if n == NUMBER_OPEN else str(n + 1) for n in number]
        details["dice"] = " + ".join(faces)
    elif key == "ended":
        key = details["outcome"].replace("-", "_")
        details["answer"] = say_in(lang, "game.answer", words=" / ".join(details["words"])) if details["words"] else ""
    elif key == "gem_taken":
        details["colour"] = "" if details["colour"] == PLAIN else say_in(lang, f"game.colour_{details['colour']}")
    elif key == "won":
        details["players"] = comma.join(state.players[index].name for index in details["players"])
    return say_in(lang, f"game.event_{key}", **details)


def round_notes(view: dict[str, Any], lang: str | None = None) -> list[str]:
    """What everyone is told about the word in hand."""
    lang, current = lang or language(), view["round"]
    notes = [
        say_in(lang, f"game.{key}", texts=" / ".join(current[key])) for key in ("hints", "initials") if current[key]
    ]
    notes += [say_in(lang, "game.option_both_words")] * (current["words_left"] > 1)
    return notes + [say_in(lang, "game.option_synonyms")] * current["takes_synonyms"]


def verdict_lines(verdict: "Verdict", lang: str | None = None, keep_secret: bool = False) -> list[str]:
    """`keep_secret` leaves out the answer's own characters, for a screen that the guessers can see."""
    lang = lang or language()
    sizes = {"length": verdict.length, "limit": verdict.limit}
    fouls = []
    for foul in verdict.fouls:
        kind = "homophone_secret" if keep_secret and foul.kind == "homophone" else foul.kind
        fouls.append(say_in(lang, f"game.foul_{kind}", character=foul.character, source=foul.source, **sizes))
    return [say_in(lang, "game.clue_legal" if verdict.legal else "game.clue_foul", **sizes), *dict.fromkeys(fouls)]


def marked_clue(verdict: "Verdict") -> str:
    return "".join(f"[{text}]" if offends else text for text, offends in verdict.pieces())

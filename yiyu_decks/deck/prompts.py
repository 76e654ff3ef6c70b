"""The requests that we put to a language model, in the language in force."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from yiyu_decks.bank.categories import GROUP_OF
from yiyu_decks.core.findings import some
from yiyu_decks.deck.shortage import DIFFICULTY_MIX
from yiyu_decks.deck.suitability import LONGEST
from yiyu_decks.deck.supply import needed_text
from yiyu_decks.deck.words import Candidate
from yiyu_decks.language.scripts import is_mostly_traditional
from yiyu_decks.messages import say
from yiyu_decks.sheets.containers.chat import HEADER

# In characters, so that a request fits any assistant's input box.
_MOST_AVOIDED, _MOST_TOPIC = 1500, 300
_EXAMPLES = 30


class Brief(NamedTuple):
    """What new words should be like."""

    topic: str | None
    difficulty: int | None
    for_children: bool


def words_prompt(brief: Brief, needed: Sequence[int], deck: Sequence[Candidate], avoided: Iterable[str]) -> str:
    """`needed` is for each method. Of `avoided`, as many of the first as there is room for are named."""
    words = [candidate.entry.word for candidate in deck]
    script = say("prompts.traditional" if is_mostly_traditional(words) else "prompts.simplified")
    levels = _levels(sum(needed), deck) if brief.difficulty is None else {brief.difficulty: sum(needed)}
    by_level = some(say("prompts.difficulty", count=count, level=level) for level, count in sorted(levels.items()))
    wishes = [
        say("prompts.game"),
        say("prompts.write", count=sum(needed), script=script),
        _subject(brief.topic, words),
        say("prompts.children") if brief.for_children else "",
        say("prompts.methods", needed=needed_text(needed)),
        say("prompts.difficulties", needed=by_level),
        say("prompts.choice"),
    ]
    named = _listed(avoided)
    parts = ["\n".join(filter(None, wishes)), _columns(), named and say("prompts.avoid", words=named), _format()]
    return "\n\n".join(filter(None, parts))


def labels_prompt(words: Sequence[str]) -> str:
    request = say("prompts.label", count=len(words), words="\n".join(words))
    return "\n\n".join([f"{say('prompts.game')}\n{request}", _columns(), _format()])


def share_of(needed: Sequence[int], most: int) -> list[int]:
    """As much of what is needed as one answer can hold."""
    share = [0] * len(needed)
    for _ in range(min(most, sum(needed))):
        share[max(range(len(needed)), key=lambda row: needed[row] / (share[row] + 1))] += 1
    return share


def _subject(topic: str | None, words: Sequence[str]) -> str:
    if topic and topic.strip():
        return say("prompts.topic", topic=" ".join(topic.split())[:_MOST_TOPIC])
    if words:
        return say("prompts.alike", words=_listed(words[:: -(-len(words) // _EXAMPLES)]))
    return say("prompts.everyday")


def _levels(count: int, deck: Sequence[Candidate]) -> Counter[int]:
    """Each new word takes the difficulty that the deck has least of."""
    present, new = Counter(candidate.word.difficulty for candidate in deck), Counter[int]()
    for _ in range(count):
        new[min(DIFFICULTY_MIX, key=lambda level: (present[level] + new[level]) / DIFFICULTY_MIX[level])] += 1
    return new


def _listed(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    ends = accumulate(len(word) + 1 for word in distinct)
    return "、".join(word for word, end in zip(distinct, ends, strict=True) if end <= _MOST_AVOIDED)


def _columns() -> str:
    return say("prompts.columns", categories="、".join(GROUP_OF), longest=LONGEST)


def _format() -> str:
    return say("prompts.format", header=",".join(HEADER))

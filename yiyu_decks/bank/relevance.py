"""Which of the bank's words lie near a topic, or near a deck's own words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from yiyu_decks.bank.categories import GROUP_OF, GROUPS
from yiyu_decks.bank.topics import TOPICS
from yiyu_decks.bank.words import BankWord, all_words
from yiyu_decks.core.findings import refuse, some
from yiyu_decks.language.lexicon import word_key

FAR = 9
# A topic is the deck's own if this share of its known words has it, and that is this many times its share of the bank.
_TOPIC_SHARE, _TOPIC_LIFT = 0.2, 3
_NARROW_CATEGORIES = 3


class Subject(NamedTuple):
    topics: tuple[str, ...] = ()
    categories: frozenset[str] = frozenset()
    """With neither, every word is as near as any other."""

    def distance(self) -> Callable[[BankWord], int]:
        """0 on the subject; then one step for each neighbour of its topics; then FAR."""
        steps = dict.fromkeys(self.topics, 0)
        for topic in self.topics:
            for step, neighbour in enumerate(TOPICS[topic].neighbours.split(), 1):
                steps[neighbour] = min(step, steps.get(neighbour, FAR))
        groups = {GROUP_OF[category] for category in self.categories}

        def of(word: BankWord) -> int:
            if word.category in self.categories or not (steps or groups):
                return 0
            return min([1 if word.group in groups else FAR, *(steps.get(topic, FAR) for topic in word.topics)])

        return of


def subject_named(text: str) -> Subject:
    """武侠, 金庸武侠, 水果 or 西游 + 三国. A part that names nothing here is an error."""
    topics, categories = list[str](), set[str]()
    for part in re.findall(r"[^\s,，、/+&;；]+", word_key(text)) or [text]:
        named = _names().get(part) or _within(part)
        if not named:
            raise refuse("topic-unknown", topic=part, topics=some(TOPICS, len(TOPICS)))
        topics += named.topics
        categories |= named.categories
    return Subject(tuple(dict.fromkeys(topics)), frozenset(categories))


def _within(text: str) -> Subject | None:
    """武侠小说 is 武侠, and 三国和西游 both; but 量子力学 is not anything that it happens to contain."""
    names = sorted((name for name in _names() if len(name) > 1 and not name.isascii()), key=len, reverse=True)
    found = [_names()[name] for name in re.findall("|".join(names), text)]
    rest = re.sub(
        "|".join([*names, "主题|题材|相关|小说|故事|世界|词语|词汇|生活|用品|专场|中国|经典|[的和与及类篇版]"]),
        "",
        text,
    )
    if not found or len(rest) > 1:
        return _names().get(text.removesuffix("s"))
    return Subject(tuple(t for each in found for t in each.topics), frozenset().union(*(f.categories for f in found)))


@cache
def _names() -> dict[str, Subject]:
    """A topic's own name wins over a category's, and a category's over a topic's other names."""
    names = {name: Subject((key,)) for key, topic in TOPICS.items() for name in topic.names.split()}
    names |= {category: Subject((), frozenset([category])) for category in GROUP_OF}
    names |= {name: Subject((), frozenset(group.categories.split())) for name, group in GROUPS.items()}
    names |= {key: Subject((key,)) for key in TOPICS}
    return {word_key(name): subject for name, subject in names.items()}


def subject_of(known: Iterable[BankWord], groups: Iterable[str]) -> Subject:
    """What a deck is about, from those of its words that the bank has, and the groups of all of them."""
    words, bank = list(known), all_words()
    ours, usual = (Counter(topic for word in each for topic in word.topics) for each in (words, bank))
    topics = [
        topic
        for topic, count in ours.most_common()
        if count >= max(2, _TOPIC_SHARE * len(words), _TOPIC_LIFT * len(words) * usual[topic] / len(bank))
    ]
    sizes = Counter(groups)
    narrow = [group for group, count in sizes.most_common(_NARROW_CATEGORIES) if count >= 0.3 * sizes.total()]
    is_narrow = sum(sizes[group] for group in narrow) >= 0.8 * sizes.total()
    if is_narrow and narrow:
        own = {word.category for word in words if word.group in narrow}
        return Subject((), frozenset(own or (name for group in narrow for name in GROUPS[group].categories.split())))
    # 武侠 words are 古代 too, but 古代 words are not 武侠.
    return Subject(tuple(topic for topic in topics[:2] if ours[topic] >= 0.6 * ours[topics[0]]))

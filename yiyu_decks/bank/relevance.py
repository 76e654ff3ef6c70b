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
_PADDING = "主题|题材|相关|小说|故事|世界|词语|词汇|生活|用品|专场|中国|经典|[的类篇版节]"
# A topic is the deck's own if this share of its known words has it, and that is this many times its share of the bank.
_TOPIC_SHARE, _TOPIC_LIFT = 0.2, 3
_NARROW_CATEGORIES = 3


class Subject(NamedTuple):
    topics: tuple[str, ...] = ()
    categories: frozenset[str] = frozenset()
    """With neither, every word is as near as any other."""
    own_words: frozenset[str] | None = None
    """Where the subject is narrower than those, the words that are really on it."""

    def distance(self) -> Callable[[BankWord], int]:
        """0 on the subject; then the rest of its topics; then one step for each of their neighbours; then FAR."""
        steps = dict.fromkeys(self.topics, 0)
        for topic in self.topics:
            for step, neighbour in enumerate(TOPICS[topic].neighbours.split(), 1):
                steps[neighbour] = min(step, steps.get(neighbour, FAR))
        groups = {GROUP_OF[category] for category in self.categories}

        def broadly(word: BankWord) -> int:
            if word.category in self.categories or not (steps or groups):
                return 0
            return min([1 if word.group in groups else FAR, *(steps.get(topic, FAR) for topic in word.topics)])

        own = self.own_words
        return broadly if own is None else lambda word: 0 if word.word in own else 1 + broadly(word)

    def words(self) -> frozenset[str]:
        distance = self.distance()
        return frozenset(word.word for word in all_words() if not distance(word))


def subject_named(text: str) -> Subject:
    """武侠, 圣诞节, 水果, 海洋动物 or 西游 + 三国. A part that names nothing here is an error."""
    subjects = []
    for part in re.findall(r"[^\s,，、/+&;；和与及]+", word_key(text)) or [text]:
        names = _names_in(part)
        if not names:
            raise refuse("topic-unknown", topic=part, topics=some(TOPICS, len(TOPICS)))
        subjects.append(_joined(list(map(_subject_called, names)), frozenset.intersection))
    return _joined(subjects, frozenset.union)


def _joined(subjects: list[Subject], join: Callable[..., frozenset[str]]) -> Subject:
    if len(subjects) == 1:
        return subjects[0]
    topics = tuple(dict.fromkeys(topic for each in subjects for topic in each.topics))
    categories = frozenset().union(*(each.categories for each in subjects))
    return Subject(topics, categories, join(*(each.words() for each in subjects)))


def _names_in(text: str) -> list[str]:
    """武侠小说 is 武侠, and 海洋动物 both; but 量子力学 is not anything that it happens to contain."""
    for whole in (text, text.removesuffix("s")):
        if whole in _names():
            return [whole]
    names = "|".join(sorted((name for name in _names() if not name.isascii()), key=len, reverse=True))
    rest = re.sub(f"{names}|{_PADDING}", "", text)
    found = [name for name in re.findall(f"{names}|{_PADDING}", text) if name in _names()]
    return [] if rest else [name for name in found if not re.fullmatch(_PADDING, name)] or found


def _subject_called(name: str) -> Subject:
    subject, is_narrower = _names()[name]
    if not is_narrower:
        return subject
    # The words that name it or ban it, and then the topic's words that those ban in turn: 圣诞树, 驯鹿, 雪橇.
    stem = name if len(name) < 3 else re.sub("[节传梦]$", "", name)
    seeds = [word for word in all_words() if any(stem in text for text in (word.word, *word.forbidden))]
    near = {word.word for word in seeds} | {ban for word in seeds for ban in word.forbidden} & subject.words()
    return subject._replace(own_words=frozenset(near))


@cache
def _names() -> dict[str, tuple[Subject, bool]]:
    """Each with whether it is narrower than its subject. A topic's own name wins over a category's, and a category's
    over a topic's other names."""
    names = {name: (Subject((key,)), True) for key, topic in TOPICS.items() for name in topic.parts.split()}
    names |= {name: (Subject((key,)), False) for key, topic in TOPICS.items() for name in topic.names.split()}
    names |= {category: (Subject((), frozenset([category])), False) for category in GROUP_OF}
    names |= {name: (Subject((), frozenset(group.categories.split())), False) for name, group in GROUPS.items()}
    names |= {key: (Subject((key,)), False) for key in TOPICS}
    return {word_key(name): named for name, named in names.items()}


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

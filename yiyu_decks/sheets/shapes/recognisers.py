"""Every guess is made by the first of a list of small, named functions to recognise what it is shown."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

Evidence = TypeVar("Evidence")
Answer = TypeVar("Answer")


class Match(NamedTuple, Generic[Answer]):
    recogniser: str
    """Its function's name, which is also the key of its reason in messages/recognisers.py."""
    answer: Answer


class Recognisers(Generic[Evidence, Answer]):
    """A decorator that lists functions in the order of their source. Each gives its answer, or None to pass."""

    def __init__(self) -> None:
        self.functions: list[Callable[[Evidence], Answer | None]] = []

    def __call__(self, function: Callable[[Evidence], Answer | None]) -> Callable[[Evidence], Answer | None]:
        self.functions.append(function)
        return function

    def matches(self, evidence: Evidence) -> Iterator[Match[Answer]]:
        """Lazily, since a recogniser may take it that those before it have passed."""
        for function in self.functions:
            if answer := function(evidence):
                yield Match(function.__name__, answer)

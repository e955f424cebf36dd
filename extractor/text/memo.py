"""A cache for the functions that are called on every word."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST_WORDS = 1 << 16


def by_word(function: Callable[[str], T]) -> Callable[[str], T]:
    """The function as a lookup in a dict, which takes half the time of a bounded `lru_cache`."""

    class Answers(dict[str, T]):
        def __missing__(self, word: str) -> T:
            if len(self) == _MOST_WORDS:
                self.clear()
            answer = self[word] = function(word)
            return answer

    return Answers().__getitem__

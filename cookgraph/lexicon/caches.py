"""Caches of answers that depend on the lexicon. They are emptied when the user's words change."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

_MOST_WORDS = 1 << 15

_resets: list[Callable[[], object]] = []


def on_change(reset: Callable[[], object]) -> None:
    """Have `reset` called whenever other words of the user's come into force."""
    _resets.append(reset)


def cached(maxsize: int | None) -> Callable[[F], F]:
    """`functools.lru_cache`, for a function that reads the lexicon, however indirectly."""

    def decorate(function: F) -> F:
        wrapper = lru_cache(maxsize)(function)
        on_change(wrapper.cache_clear)
        return cast(F, wrapper)

    return decorate


def by_word(function: Callable[[K], T]) -> Callable[[K], T]:
    """A function of one word, phrase or line as a lookup in a dict, which is emptied when full.

    That takes half the time of a bounded `lru_cache`.
    """

    class Answers(dict[K, T]):
        def __missing__(self, word: K) -> T:
            if len(self) >= _MOST_WORDS:  # threads can pass it together
                self.clear()
            answer = self[word] = function(word)
            return answer

    answers = Answers()
    on_change(answers.clear)
    return answers.__getitem__


def reset_caches() -> None:
    """Forget all that was worked out from the words that were in force."""
    for reset in _resets:
        reset()

"""Events, and the ways in which a recipe is cut into items to learn from.

People cut events in their own ways, so a model learns from several: the segmenter's events, the
same with bare head nouns, and clauses cut at punctuation with their first word for a verb.
"""

import re
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from cookgraph.extractor.ordering.tokens import FUNCTION_WORDS, PREPOSITIONS, words
from cookgraph.records.recipe import Recipe


class Event(NamedTuple):
    """A verb with its arguments, such as `Event("mix", ("the flour", "in a bowl"))`."""

    verb: str
    arguments: tuple[str, ...] = ()


class EventLike(Protocol):
    """Anything with an event's fields."""

    @property
    def verb(self) -> str: ...
    @property
    def arguments(self) -> Sequence[str]: ...


EventsOf = Callable[[Recipe], Sequence[EventLike]]

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")
_CLAUSE_BREAKS = (
    _SENTENCE_BREAK,
    re.compile(r"(?<=[.!?;])\s+"),
    re.compile(r"(?<=[.!?;])\s+|\b(?:and )?then\b|, and\b"),
)
_ARGUMENT_LIMITS = (2, 3, 4, 6, None)  # words kept after a clause's first
_PHRASE_BREAK = re.compile(rf"[,;:(]|\b(?:and|or)\b|\b(?=(?:{'|'.join(sorted(PREPOSITIONS))})\b)")


def sentences(recipe: Recipe) -> list[str]:
    """A recipe's steps, split at white space after `.`, `!` or `?`."""
    return [part for step in recipe.steps for part in _SENTENCE_BREAK.split(step.strip()) if part]


def as_event(text: str) -> Event:
    """A sentence taken for one event: its first word is the verb, and the rest its argument."""
    verb, *rest = text.split(maxsplit=1) or [""]
    return Event(verb, tuple(rest))


def heads(event: Event) -> list[tuple[str, str]]:
    """The preposition, or "", and the last word of each phrase in an event's arguments."""
    return [head for argument in event.arguments for head in _heads_in(argument)]


@lru_cache(1 << 15)
def _heads_in(argument: str) -> tuple[tuple[str, str], ...]:
    return tuple(
        (phrase[0] if phrase[0] in PREPOSITIONS else "", phrase[-1])
        for phrase in map(words, _PHRASE_BREAK.split(argument.lower()))
        if phrase and phrase[-1] not in FUNCTION_WORDS
    )


def recut(recipe: Recipe, events: Sequence[Event]) -> tuple[list[Event], list[Event]]:
    """A recipe's events with bare heads, and its clauses. The recipe's text picks the details."""
    choice = zlib.crc32("".join(recipe.steps).encode(errors="replace"))
    with_prepositions, with_function_words = choice & 1, choice & 2
    bare = [
        Event(event.verb, tuple(f"{on * with_prepositions} {head}" for on, head in heads(event)))
        for event in events
    ]
    clause_break = _CLAUSE_BREAKS[(choice >> 2) % len(_CLAUSE_BREAKS)]
    limit = _ARGUMENT_LIMITS[(choice >> 8) % len(_ARGUMENT_LIMITS)]
    clauses = []
    for step in recipe.steps:
        for verb, *rest in filter(None, map(words, clause_break.split(step))):
            kept = [word for word in rest if with_function_words or word not in FUNCTION_WORDS]
            clauses.append(Event(verb, tuple(kept[:limit])))
    return bare, clauses

"""The ways in which the steps and the list may be speaking of one food by two names."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from cookgraph.checks.evidence import words_of
from cookgraph.lexicon import cached
from cookgraph.lexicon.foods import is_catalogued, is_known_food, kinds
from cookgraph.lexicon.foods.origins import loose_names, made_from, nicknames
from cookgraph.records.graph import Food

_SLIPS = (0.75, 0.85)  # how alike "slat" is to "salt", and "cilanto" to "cilantro"
_SHORTEST_PART = 4  # letters; shorter words are inside others by chance


def names_of(food: Food) -> tuple[str, ...]:
    """All the foods that a line has or offers."""
    return (food.name, *food.also, *food.alternatives)


def broader_names(food: Food) -> set[str]:
    """What else a cook could call a line: "cheese" for cheddar, "toast" for bread."""
    return {other for name in names_of(food) for other in (*kinds(name), *nicknames(name))}


def looser_names(food: Food) -> set[str]:
    """What a hurried one could call it: "yam" for a sweet potato."""
    return {other for name in names_of(food) for other in loose_names(name)}


def slips(words: Iterable[str], others: Iterable[str]) -> set[str]:
    """The signs that one of some words is one of the others, badly typed."""
    others = tuple(others)
    return {slip for word in words for other in others for slip in _slips(word, other)}


@lru_cache(1 << 16)
def _slips(word: str, other: str) -> tuple[str, ...]:
    short, long = sorted((word, other), key=len)
    if word == other:
        return ()
    if len(short) >= _SHORTEST_PART and (long.startswith(short) or long.endswith(short)):
        return ("part of a word", f"part of a word: food={is_known_food(long)}")
    alike = SequenceMatcher(None, short, long).ratio() if short[:1] == long[:1] else 0
    are_foods = is_known_food(word) and is_known_food(other)
    return tuple(f"spelled alike>{mark}: foods={are_foods}" for mark in _SLIPS if alike >= mark)


@cached(1 << 14)
def likenesses(name: str, listed: Food, line: str) -> tuple[str, ...]:
    """What a name in the steps has in common with a line."""
    if not words_of(name) or not listed.name:
        return ()
    return (*_in_words(name, listed, line), *_in_kind(name, listed))


def _in_words(name: str, listed: Food, line: str) -> Iterator[str]:
    words, written, own = words_of(name), words_of(line), words_of(listed.name)
    if set(words) <= set(written):
        is_another = set(words) < set(own) and is_catalogued(listed.name)  # as peanut butter is
        yield "within a longer name" if is_another else "in the line"
    if words[-1] in written:
        yield "same noun" if own[-1:] == words[-1:] else "noun in the line"
    else:
        yield from slips((words[-1], "".join(words)), (*own, "".join(own), *written[-1:]))
    if not set(words[:-1]).isdisjoint(written):
        yield "named after it" if own[-1:] == words[-2:-1] else "shares a word"


def _in_kind(name: str, listed: Food) -> Iterator[str]:
    noun, above = words_of(name)[-1], kinds(name)
    for relation, others in (("class", broader_names(listed)), ("loose", looser_names(listed))):
        if name in others or noun in others:
            yield f"{relation} name" if name in others else f"{relation} noun"
    if listed.name in above:
        yield "a kind of it" if listed.name == above[0] else "a far kind of it"
    if above[:1] and above[:1] == listed.kind_of[:1]:
        yield from ("sibling", f"sibling in {above[0]}")
    elif above[-1:] and above[-1:] == listed.kind_of[-1:]:
        yield f"cousin in {above[-1]}"
    if not made_from(name).isdisjoint((listed.name, *listed.kind_of)):
        yield "made from it"
    if not is_catalogued(listed.name):
        yield "rare line" if is_known_food(listed.name) else "unknown line"

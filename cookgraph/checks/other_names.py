"""Whether the steps and the list may be speaking of one food by two names."""

from difflib import get_close_matches
from itertools import pairwise

from cookgraph.checks.words import stems
from cookgraph.extractor.ingredients import is_known_food, kinds, nicknames
from cookgraph.records.graph import Food

_AT_HAND = frozenset({"water", "cooking spray", "salt", "pepper", "black pepper"})
# Classes whose members go by more names than any catalogue has: John Dory, queso blanco.
_MANY_NAMED = frozenset({"alcohol", "cheese", "meat", "seafood"})
_ALIKE = 0.85  # "cilanto" is more like "cilantro" than this, and "batter" is less like "butter"
_SHORTEST_ALIKE = 5  # letters; shorter words are alike by chance


def is_at_hand(food: Food) -> bool:
    """Whether lists often leave a food out, so that its absence tells nothing."""
    return not _AT_HAND.isdisjoint((food.name, *food.kind_of))


def broader_names(food: Food) -> set[str]:
    """What else a cook could call a line: "cheese" for cheddar, "toast" for bread."""
    names = (food.name, *food.alternatives)
    return {other for name in names for other in (*kinds(name), *nicknames(name))}


def is_spelled_nearly(name: str, text: str) -> bool:
    """Whether a text has a name with a slip in it, or with a space too many or too few."""
    word, words = "".join(stems(name)), stems(text)
    spellings = {*words, *map("".join, pairwise(words))}
    return len(word) >= _SHORTEST_ALIKE and bool(get_close_matches(word, spellings, 1, _ALIKE))


def could_be_called(listed: Food, unlisted: Food) -> bool:
    """Whether a name in the steps is a line's class, one of its kinds, or its own respelled."""
    first, _, noun = unlisted.name.rpartition(" ")
    return (
        (noun in broader_names(listed) and first in ("", *listed.name.split()))
        or unlisted.name in broader_names(listed)
        or listed.name in unlisted.kind_of[:1]
        or is_spelled_nearly(unlisted.name, listed.name.replace(" ", ""))
    )


def may_be_the_same(unused: Food, line: str, unlisted: Food) -> bool:
    """Whether a line that no step uses may be a food that the list seems to lack."""
    is_unknown = bool(unused.name and unused.quantity) and not is_known_food(unused.name)
    return (
        could_be_called(unused, unlisted)
        or unused.name.rpartition(" ")[2] in unlisted.kind_of[:1]
        or unused.name == unlisted.name.partition(" ")[0]
        or is_spelled_nearly(unlisted.name, line)
        or (is_unknown and not _MANY_NAMED.isdisjoint((unlisted.name, *unlisted.kind_of)))
    )

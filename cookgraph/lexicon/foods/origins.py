"""What cooks make of foods, and what else they call them."""

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.reading import sets
from cookgraph.lexicon.foods.taxonomy import kinds, nearest

ANYTHING = frozenset({"anything"})

_NICKNAMES = sets("nicknames")
_MADE_FROM = sets("made_from")
_LOOSE_NAMES = sets("loose_names")

NICKNAMES: frozenset[str] = frozenset().union(*_NICKNAMES.values())


@by_word
def nicknames(name: str) -> frozenset[str]:
    """The other words for a food: "toast" for bread, "juice" for a lemon."""
    return frozenset(word for kind in (name, *kinds(name)) for word in _NICKNAMES.get(kind, ()))


@by_word
def loose_names(name: str) -> frozenset[str]:
    """The words that may mean a food, but need not: "yam" for a sweet potato."""
    return frozenset(word for kind in (name, *kinds(name)) for word in _LOOSE_NAMES.get(kind, ()))


@by_word
def made_from(name: str) -> frozenset[str]:
    """The kinds of food that a recipe could make this one from: none, some, or `ANYTHING`."""
    return nearest(name, _MADE_FROM) or frozenset()

"""What a listed food brings to a result: its words, and whether it is more than a medium."""

from cookgraph.lexicon import cached, nouns_with
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Food

# What food is cooked in or seasoned with. It never names a result that holds anything else.
_MEDIA = nouns_with("medium")

_STOCKS = nouns_with("stock")


def food_words(food: Food) -> frozenset[str]:
    """The words by which a mixture can be named after a food in it."""
    return _words((food.name, *food.also, *food.alternatives, *food.kind_of))


def is_medium(food: Food) -> bool:
    """Whether a food is a fat, water or a seasoning."""
    if "vegetable" in food.kind_of:
        return False
    return food.name.rpartition(" ")[2] in _MEDIA or not _MEDIA.isdisjoint(food.kind_of)


@cached(maxsize=1 << 14)
def _words(names: tuple[str, ...]) -> frozenset[str]:
    words = (name.split() for name in names)  # "the chicken mixture" is not the one with the stock
    return frozenset(
        singular(word) for name in words for word in (name[-1:] if _STOCKS & {*name} else name)
    )

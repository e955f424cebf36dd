"""What a recipe's foods bring to a result: their words, and whether they are more than media."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Food

# What food is cooked in or seasoned with. It never names a result that holds anything else.
_MEDIA = nouns_with("medium")
# A stock lends no flavour's name to a mixture: "the chicken mixture" is not the one with the stock.
_STOCKS = nouns_with("stock")

_Names = tuple[str, tuple[str, ...], tuple[str, ...], tuple[str, ...]]
_NAMES = attrgetter("name", "also", "alternatives", "kind_of")


class Foods:
    """Each food's entry and the words by which a mixture can be named after it, by its index."""

    def __init__(self, entries: Sequence[Food]) -> None:
        self.entries = entries
        self.words: list[frozenset[str]] = []
        self.media: set[int] = set()
        for index, names in enumerate(map(_NAMES, entries)):
            words, medium = _read(names)
            self.words.append(words)
            if medium:
                self.media.add(index)

    def words_of(self, indexes: Iterable[int]) -> frozenset[str]:
        """The words of several foods."""
        return frozenset().union(*map(self.words.__getitem__, indexes))


def is_medium(name: str, kinds: tuple[str, ...]) -> bool:
    """Whether a food is a fat, water or a seasoning."""
    if "vegetable" in kinds:
        return False
    return name.rpartition(" ")[2] in _MEDIA or not _MEDIA.isdisjoint(kinds)


@by_word
def _read(names: _Names) -> tuple[frozenset[str], bool]:
    name, also, alternatives, kinds = names
    found: list[str] = []
    for words in map(str.split, (name, *also, *alternatives, *kinds)):
        found += words if _STOCKS.isdisjoint(words) else words[-1:]
    return frozenset(map(singular, found)), is_medium(name, kinds)

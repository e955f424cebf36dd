"""The part-composite model (section 3.2.2): a food span that names an earlier result.

    P(span | foods) = ∏ over its words  ∑ over f in foods and NULL  t(word | f) / (|foods| + 1)

This is IBM Model 1, where the foods are the last words of all the food spans with a path to this
one: "dressing" is likelier after oil and vinegar than after chicken and noodles.

What differs from the paper: the high probability of a word translating to itself, which the paper
only starts with, stays as a fixed share of `t`. It covers the foods that the corpus never had.
"""

from collections.abc import Iterator, Mapping

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.stages.connections.ibm_model1 import NULL, ModelOne
from cookgraph.extractor.stages.connections.paper.multinomial import pack_pairs, unpack_pairs

_OWN_NAME = 0.1
_ANY_WORD = 1e-4  # t(word | food) for a pair that was never seen
_LEAST_KEPT = 3e-4  # the stored table keeps only what matters beside that


def baseline(model: ModelOne, word: str) -> tuple[float, float]:
    """t(word | NULL), and the least that any food adds to it."""
    return model.table.get(word, {}).get(NULL, 0.0) + _ANY_WORD, _ANY_WORD


def translations(
    model: ModelOne, word: str, foods: Mapping[str, int]
) -> Iterator[tuple[int, float]]:
    """The numbers of the foods that add more than that, each with how much more."""
    known = model.table.get(word, {})
    for food in sorted(known.keys() & foods.keys() - {NULL}):
        yield foods[food], (1 - _OWN_NAME) * known[food]
    if word in foods:
        yield foods[word], _OWN_NAME


def pack_translations(model: ModelOne) -> Arrays:
    """The stored form."""
    rows = model.table.items()
    kept = {(word, food): t for word, row in rows for food, t in row.items() if t >= _LEAST_KEPT}
    return pack_pairs("composites", kept)


def unpack_translations(arrays: Arrays) -> ModelOne:
    """The inverse of `pack_translations`."""
    table: dict[str, dict[str, float]] = {}
    for (word, food), t in unpack_pairs("composites", arrays).items():
        table.setdefault(word, {})[food] = t
    return ModelOne(table)

"""IBM Model 1 (Brown et al., 1993): which words name something made of which foods.

A span "translates" the foods that flow into it. Each of its words picks one of those foods, or
none, with equal chance, and is then drawn from that food's own distribution:

    P(words | foods) = ∏ over words  ∑ over f in foods and NULL  t(word | f) / (|foods| + 1)

Nobody says which food a word picked, so `t` is found by EM. Here "dough" is left to the flour,
because the salt also turns up without it:

>>> pairs = [(("flour", "salt"), ("dough",)), (("beef", "salt"), ("meat",))]
>>> model = ModelOne()
>>> for _ in range(5):
...     model = ModelOne.from_counts(expected_counts(pairs, model))
>>> model.table["dough"]["flour"] > model.table["dough"]["salt"]
True
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

NULL = ""  # the source of words that no particular food explains, such as "mixture"
Pair = tuple[Sequence[str], Sequence[str]]  # foods, words
PairCounts = Counter[tuple[str, str]]  # by food and word

# Before EM, a food is this much likelier to be called by its own name than by any other word.
_OWN_NAME = 100.0
# Added to each food's total, or a food seen once would claim every word beside it (Moore, 2004).
_SMOOTHING = 5.0
_LEAST_COUNT = 0.02  # an expected count below this is dropped, which keeps the table small
_UNSEEN = 1e-7


@dataclass(frozen=True)
class ModelOne:
    """`table[word][food]` is t(word | food). With no table, foods are called by their names."""

    table: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    def weights(self, word: str, foods: Sequence[str]) -> list[float]:
        """How strongly each food gives rise to a word."""
        if not self.table:
            return [_OWN_NAME if word in food.split() else 1.0 for food in foods]
        known = self.table.get(word, {})
        return [known.get(food, _UNSEEN) for food in foods]

    @classmethod
    def from_counts(cls, counts: PairCounts) -> Self:
        """The M-step."""
        totals: defaultdict[str, float] = defaultdict(lambda: _SMOOTHING)
        for (food, _), count in counts.items():
            totals[food] += count
        table: dict[str, dict[str, float]] = {}
        for (food, word), count in counts.items():
            if count >= _LEAST_COUNT:
                table.setdefault(word, {})[food] = count / totals[food]
        return cls(table)


def expected_counts(pairs: Iterable[Pair], model: ModelOne) -> PairCounts:
    """The E-step: how often each food is expected to have given rise to each word."""
    counts: defaultdict[tuple[str, str], float] = defaultdict(float)
    for foods, words in pairs:
        sources = (NULL, *foods)
        for word in words:
            weights = model.weights(word, sources)
            total = sum(weights)
            for food, weight in zip(sources, weights, strict=True):
                counts[food, word] += weight / total
    return Counter(counts)

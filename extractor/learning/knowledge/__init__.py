"""What a corpus of finished graphs says about cooking, whichever method drew them.

Signatures, places and composites are Tables 4, 2 and 3 of *Mise en Place*; the order of verbs is
the fourth kind of knowledge.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from cookgraph.extractor.arrays import Arrays, pack, unpack
from cookgraph.extractor.learning.corpus import Shards
from cookgraph.extractor.learning.knowledge.composites import composite_facts
from cookgraph.extractor.learning.knowledge.sightings import Sightings, sightings_of
from cookgraph.extractor.learning.knowledge.verbs import count_verbs, shares
from cookgraph.extractor.ordering.precedence import precedence_facts
from cookgraph.records.graph import ActionGraph
from cookgraph.records.knowledge import Fact, Knowledge

# In a large corpus, what was seen only a few times is more often a misreading than a fact.
_RECIPES_PER_SIGHTING = 2_000
_MOST_SIGHTINGS_NEEDED = 5
# Pairs are counted among the commonest names only, which bounds the tables for any corpus.
_MOST_VERBS, _MOST_FOODS, _MOST_WORDS = 1_000, 5_000, 1_500
_DIGITS = 6  # all that a stored probability holds


@dataclass(frozen=True)
class LearnedKnowledge:
    """Four tables of facts, which stay packed until they are asked for."""

    arrays: Arrays

    @cached_property
    def precedence(self) -> dict[tuple[str, str], float]:
        """For a verb and a later verb, the probability that they come in that order."""
        verbs, later = (unpack(self.arrays[f"precedes_{key}"]) for key in ("subject", "object"))
        pairs = zip(verbs, later, strict=True)
        return dict(zip(pairs, self.arrays["precedes_probability"].tolist(), strict=True))

    def as_record(self, model_hash: str) -> Knowledge:
        """The form that a database takes."""
        return Knowledge(
            model=model_hash,
            signatures=self._facts("signatures"),
            locations=self._facts("locations"),
            composites=self._facts("composites"),
            precedes=self._facts("precedes"),
        )

    def _facts(self, table: str) -> tuple[Fact, ...]:
        return tuple(
            map(
                Fact,
                unpack(self.arrays[f"{table}_subject"]),
                unpack(self.arrays[f"{table}_object"]),
                self.arrays[f"{table}_probability"].astype(float).round(_DIGITS).tolist(),
                self.arrays[f"{table}_support"].tolist(),
            )
        )

    def to_arrays(self) -> Arrays:
        """The stored form."""
        return self.arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        return cls(arrays)


def learn_knowledge(graphs: Shards[list[ActionGraph]]) -> LearnedKnowledge:
    """Count the four tables."""
    sightings = graphs.store(sightings_of, None)
    seen = sightings.sum(_count_names, None)
    least = min(1 + seen.recipes // _RECIPES_PER_SIGHTING, _MOST_SIGHTINGS_NEEDED)
    counts = sightings.sum(count_verbs, _commonest(seen.verbs, _MOST_VERBS, least))
    foods = _commonest(seen.foods, _MOST_FOODS, least)
    words = _commonest(seen.words, _MOST_WORDS, least)
    tables = {
        "signatures": shares(counts.signatures, least),
        "locations": shares(counts.locations, least),
        "composites": composite_facts(sightings, foods, words, least),
        "precedes": precedence_facts(counts.precedence),
    }
    return LearnedKnowledge(
        {
            key: array
            for name, facts in tables.items()
            for key, array in _columns(name, facts).items()
        }
    )


class _Names(NamedTuple):
    recipes: int
    verbs: Counter[str]
    foods: Counter[str]
    words: Counter[str]


def _count_names(seen: Sightings, _: None) -> _Names:
    held = Counter(food for foods, _ in seen.results for food in foods)
    foods = held.copy()
    for food, count in held.items():
        foods.update(dict.fromkeys(seen.broader[food], count))
    verbs = Counter(verb for recipe in seen.recipes for verb in dict.fromkeys(recipe))
    return _Names(len(seen.recipes), verbs, foods, Counter(word for _, word in seen.results))


def _commonest(counts: Counter[str], most: int, least: int) -> frozenset[str]:
    return frozenset(name for name, count in counts.most_common(most) if count >= least)


def _columns(table: str, facts: tuple[Fact, ...]) -> Arrays:
    return {
        f"{table}_subject": pack(fact.subject for fact in facts),
        f"{table}_object": pack(fact.object for fact in facts),
        f"{table}_probability": np.array([fact.probability for fact in facts], np.float32),
        f"{table}_support": np.array([fact.support for fact in facts], np.int64),
    }

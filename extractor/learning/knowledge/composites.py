"""What each food becomes: Model 1 over the words that name the result of an earlier action."""

from collections import defaultdict
from collections.abc import Set
from typing import NamedTuple

from cookgraph.extractor.learning.corpus import Shards
from cookgraph.extractor.learning.knowledge.sightings import Sightings
from cookgraph.extractor.stages.connections.ibm_model1 import (
    NULL,
    ModelOne,
    Pair,
    PairCounts,
    expected_counts,
)
from cookgraph.records.knowledge import Fact

_ROUNDS = 4  # later ones barely move the best words, and hand the rest to rare foods
_WORDS_PER_FOOD = 20
_LEAST_SHARE = 0.005
_SHARED = 0.9  # what an expected count may lack, since the other foods of a result take their part


class _Shard(NamedTuple):
    pairs: list[Pair]
    broader: dict[str, tuple[str, ...]]


def composite_facts(
    sightings: Shards[Sightings], foods: Set[str], words: Set[str], least: int
) -> tuple[Fact, ...]:
    """Each food's likeliest words. `support` is the expected count."""
    shards = sightings.store(_pairs, (foods, words))
    model = ModelOne()
    for _ in range(_ROUNDS - 1):
        model = ModelOne.from_counts(shards.sum(_expect, model))
    counts: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for (food, word), count in shards.sum(_expect_of_kinds, model).items():
        counts[food][word] = count
    return tuple(
        fact for food in sorted(counts) if food != NULL for fact in _best(food, counts[food], least)
    )


def _pairs(seen: Sightings, known: tuple[Set[str], Set[str]]) -> _Shard:
    """A rare food counts as its nearest known kind."""
    foods, words = known
    nearest = {
        food: next((kind for kind in (food, *kinds) if kind in foods), NULL)
        for food, kinds in seen.broader.items()
    }
    pairs: list[Pair] = [
        (sorted({nearest[food] for food in held} - {NULL}), (word,))
        for held, word in seen.results
        if word in words
    ]
    broader = {food: seen.broader.get(food, ()) for food in nearest.values()}
    return _Shard(pairs, broader)


def _expect(shard: _Shard, model: ModelOne) -> PairCounts:
    return expected_counts(shard.pairs, model)


def _expect_of_kinds(shard: _Shard, model: ModelOne) -> PairCounts:
    """The same, but what bread flour becomes also counts for flour."""
    counts = _expect(shard, model)
    for (food, word), count in list(counts.items()):
        for kind in shard.broader.get(food, ()):
            counts[kind, word] += count
    return counts


def _best(food: str, counts: dict[str, float], least: int) -> list[Fact]:
    total = sum(counts.values())
    ranked = sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))
    return [
        Fact(food, word, count / total, max(round(count), 1))
        for word, count in ranked
        if count > max(least - _SHARED, _LEAST_SHARE * total) and word not in food.split()
    ][:_WORDS_PER_FOOD]

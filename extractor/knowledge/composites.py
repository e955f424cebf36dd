"""What each food becomes: Model 1 over the spans that name the result of an earlier action."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cookgraph.extractor.connections.ibm_model1 import NULL, ModelOne, Pair, expected_counts
from cookgraph.extractor.corpus import Shards
from cookgraph.extractor.ingredients import UNIT_WORDS
from cookgraph.extractor.text.kitchen import CIRCUMSTANCES, PARTS, PLACES
from cookgraph.extractor.text.stems import singular
from cookgraph.extractor.text.tokens import tokenize
from cookgraph.extractor.text.words import OPEN, Kind, kind_of
from cookgraph.records.graph import ActionGraph
from cookgraph.records.knowledge import Fact

_ROUNDS = 4  # later ones barely move the best words, and hand the rest to rare foods
_WORDS_PER_FOOD = 20
_NO_COMPOSITE = CIRCUMSTANCES | PARTS | PLACES  # "the top of the cake" is the cake


class _Shard(NamedTuple):
    pairs: list[Pair]
    broader: dict[str, tuple[str, ...]]


def composite_facts(graphs: Shards[list[ActionGraph]], least: int) -> tuple[Fact, ...]:
    """Each food's likeliest words, apart from its own name. `support` is the expected count."""
    shards = graphs.store(_read, None)
    model = ModelOne()
    for _ in range(_ROUNDS - 1):
        model = ModelOne.from_counts(shards.sum(_expect, model))
    words: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for (food, word), count in shards.sum(_expect_of_kinds, model).items():
        words[food][word] = count
    return tuple(
        fact for food in sorted(words) if food != NULL for fact in _best(food, words[food], least)
    )


def _best(food: str, counts: dict[str, float], least: int) -> list[Fact]:
    total = sum(counts.values())
    ranked = sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))
    return [
        Fact(food, word, count / total, max(round(count), 1))
        for word, count in ranked
        if count > least - 0.9 and word not in food.split()
    ][:_WORDS_PER_FOOD]


def _expect(shard: _Shard, model: ModelOne) -> Counter[tuple[str, str]]:
    return expected_counts(shard.pairs, model)


def _expect_of_kinds(shard: _Shard, model: ModelOne) -> Counter[tuple[str, str]]:
    """The same, but what bread flour becomes also counts for flour."""
    counts = _expect(shard, model)
    for (food, word), count in list(counts.items()):
        if word not in food.split():
            counts.update({(kind, word): count for kind in shard.broader.get(food, ())})
    return counts


def _read(graphs: list[ActionGraph], _: None) -> _Shard:
    return _Shard(
        [pair for graph in graphs for pair in _pairs(graph)],
        {food.name: food.kind_of for graph in graphs for food in graph.foods},
    )


def _pairs(graph: ActionGraph) -> Iterator[Pair]:
    """The foods in, and the words of, each written span that comes from an earlier action."""
    contents: list[set[str]] = [set() for _ in graph.actions]
    for action, held in zip(graph.actions, contents, strict=True):
        for argument in action.arguments:
            for span in argument.spans:
                held.update(graph.foods[food].name for food in span.foods)
                if span.origin is None:
                    continue
                held |= contents[span.origin]
                if span.start is not None and argument.type == "food":
                    foods = sorted(contents[span.origin] - {""})
                    words = _content_words(graph.steps[action.step][span.start : span.end])
                    if foods and words:
                        yield foods, words


def _content_words(text: str) -> list[str]:
    words = tokenize(text).words[:-1]
    return [
        singular(word)
        for word in words
        if kind_of(word) in OPEN
        and kind_of(word) is not Kind.PARTICIPLE
        and singular(word) not in _NO_COMPOSITE
        and (word not in UNIT_WORDS or word == words[-1])
    ]

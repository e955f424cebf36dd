"""Learning every ordering model from the order in which recipes are written.

Cutting recipes up and counting are a map and a sum over shards. Gradient descent and the perceptron
are sequential, so each is one job on one worker, and the three jobs run side by side.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

from cookgraph.extractor.learning.corpus import Corpus, Shards
from cookgraph.extractor.ordering.decoding import tokens_of
from cookgraph.extractor.ordering.edges.features import Triples
from cookgraph.extractor.ordering.edges.model import EdgeModel
from cookgraph.extractor.ordering.edges.statistics import Statistics, Tally, triples
from cookgraph.extractor.ordering.edges.training import learn_edges
from cookgraph.extractor.ordering.events import Event, EventsOf, recut, sentences
from cookgraph.extractor.ordering.model import OrderingModel
from cookgraph.extractor.ordering.network.model import Network
from cookgraph.extractor.ordering.network.training import learn_network
from cookgraph.extractor.ordering.tokens import Bag, stem, without_middle, words
from cookgraph.records.recipe import Recipe

R = TypeVar("R")
Segmented = list[tuple[Recipe, list[Event]]]

# A job holds its recipes in memory, and the stored model has no room for more.
MAX_RECIPES = 100_000
_MAX_ITEMS = 50  # of one bag; the work on it grows with their square


def learn_ordering(corpus: Corpus, events_of: EventsOf) -> OrderingModel:
    """Learn from the first `MAX_RECIPES` recipes. `events_of` must be picklable."""
    shards = segmented(corpus.head(MAX_RECIPES), events_of)
    statistics = learn_statistics(shards)
    jobs: list[Callable[[], Network | EdgeModel]] = [
        partial(learn_network, _gathered(shards, _text_bags)),
        partial(learn_network, event_lessons(shards)),
        partial(learn_edges, edge_lessons(shards), statistics),
    ]
    texts, events, edges = corpus.workers.map(run_job, jobs, None)
    assert isinstance(events, Network) and isinstance(texts, Network)
    assert isinstance(edges, EdgeModel)
    return OrderingModel(texts, events, edges)


def segmented(corpus: Corpus, events_of: EventsOf) -> Shards[Segmented]:
    """Each recipe with its events."""
    return corpus.store(_segment, events_of)


def learn_statistics(shards: Shards[Segmented]) -> Statistics:
    """The counts and clusters behind the slides' features."""
    return Statistics.from_tally(shards.sum(_tally, None))


def edge_lessons(shards: Shards[Segmented]) -> list[Triples]:
    """What `learn_edges` learns from."""
    return _gathered(shards, _triples)


def event_lessons(shards: Shards[Segmented]) -> list[list[Bag]]:
    """What `learn_network` learns the order of events from."""
    return _gathered(shards, _event_bags)


def run_job(job: Callable[[], R], _: None) -> R:
    """The work that lets `Workers.map` run different jobs side by side."""
    return job()


def _gathered(shards: Shards[Segmented], work: Callable[[Segmented, None], list[R]]) -> list[R]:
    return list(chain.from_iterable(shards.map(work, None)))


def _segment(recipes: list[Recipe], events_of: EventsOf) -> Segmented:
    return [
        (recipe, [Event(event.verb, tuple(event.arguments)) for event in events_of(recipe)])
        for recipe in recipes
    ]


def _tally(shard: Segmented, _: None) -> Tally:
    return Tally.of(
        (
            triples(without_middle(events, _MAX_ITEMS)),
            [[*map(stem, words(s))] for s in recipe.steps],
        )
        for recipe, events in shard
    )


def _triples(shard: Segmented, _: None) -> list[Triples]:
    return [triples(without_middle(events, _MAX_ITEMS)) for _, events in shard if len(events) > 1]


def _text_bags(shard: Segmented, _: None) -> list[list[Bag]]:
    """Mostly sentences, and now and then whole steps."""
    lessons = (_bags(sentences(recipe)) * 5 + _bags(recipe.steps) for recipe, _ in shard)
    return list(filter(None, lessons))


def _event_bags(shard: Segmented, _: None) -> list[list[Bag]]:
    """The segmenter's events and rough clauses by turns, and now and then bare heads."""
    lessons = []
    for recipe, events in shard:
        bare, clauses = recut(recipe, events)
        lessons.append((_bags(events) + _bags(clauses)) * 2 + _bags(bare))
    return list(filter(None, lessons))


def _bags(items: Sequence[str] | Sequence[Event]) -> list[Bag]:
    """The bag of these items, or none if there is nothing to order."""
    tokens = list(map(tokens_of, items))
    return [Bag.of(without_middle(tokens, _MAX_ITEMS))] if len(items) > 1 else []

"""The experiments: the two tables of Abend, Cohen and Steedman's slides, and the default method."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from cookgraph.errors import InputError
from cookgraph.evaluation.ordering_scores import Outcome, accuracy, attempt
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.ordering import learning
from cookgraph.extractor.ordering.decoding import best_path, by_network, order_bag
from cookgraph.extractor.ordering.edges.features import FeatureSet
from cookgraph.extractor.ordering.edges.model import EdgeModel, Learner
from cookgraph.extractor.ordering.edges.training import learn_edges
from cookgraph.extractor.ordering.events import Event, EventsOf, recut, sentences
from cookgraph.extractor.ordering.methods import Method
from cookgraph.extractor.ordering.model import OrderingModel
from cookgraph.extractor.ordering.network.model import Network
from cookgraph.extractor.ordering.network.training import learn_network
from cookgraph.extractor.ordering.solvers.integer_programs import solve_by_ilp
from cookgraph.extractor.ordering.solvers.local_search import greedy_order
from cookgraph.extractor.ordering.solvers.problem import Matrix, Solution

Solve = Callable[[list[Any]], Solution]

_SCORES = ("pairs", "mean pairs", "triples", "exact", "proven", "ms a bag")
_FEATURE_SETS = {
    FeatureSet.FREQUENCY: "frequency",
    FeatureSet.LEXICAL: "frequency + lexical",
    FeatureSet.BROWN: "frequency + lexical + Brown",
}
_SHARDS = 16  # of the bags of one row, for the workers to share


class Topic(StrEnum):
    """The tables. The first two measure a given model; the slides' two learn their own."""

    DEFAULT = "default"
    SPEED = "speed"
    FEATURES = "features"
    METHODS = "methods"


class Table(NamedTuple):
    """Results, ready to print."""

    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class Experiments:
    """Models are learned from `train`, except the given `model`, and measured on `dev`."""

    train: Corpus
    dev: Corpus
    events_of: EventsOf
    model: OrderingModel
    small: int  # recipes in the smaller training set
    sample: int  # bags for the table of methods
    ilp_sample: int  # bags for each row that uses the ILP
    budgets: Sequence[float]

    def table(self, topic: Topic) -> Table:
        """Run one experiment. Those of the slides share what they learn."""
        return {
            Topic.DEFAULT: self._default_method,
            Topic.SPEED: self._inference,
            Topic.FEATURES: self._feature_sets,
            Topic.METHODS: self._methods,
        }[topic]()

    def _default_method(self) -> Table:
        cuts = [recut(recipe, events) for recipe, events in self._dev]
        items: dict[str, Sequence[Sequence[str] | Sequence[Event]]] = {
            "events": self._bags,
            "events, head nouns only": [bare for bare, _ in cuts],
            "clauses taken for events": [clauses for _, clauses in cuts],
            "sentences": [sentences(recipe) for recipe, _ in self._dev],
            "whole steps": [recipe.steps for recipe, _ in self._dev],
        }
        solve = partial(order_bag, model=self.model)
        rows = []
        for name, bags in items.items():
            if outcomes := self._run(solve, [bag for bag in bags if len(bag) > 1]):
                rows.append((name, f"{len(outcomes):,}", *_scores(outcomes)))
        return Table("The model's default method, on all of dev", ("items", "bags", *_SCORES), rows)

    def _inference(self) -> Table:
        bags = self._bags[: self.ilp_sample]
        rows = [
            (method, *_scores(self._run(partial(order_bag, model=self.model, method=method), bags)))
            for method in (Method.NETWORK, Method.PERCEPTRON, Method.ILP)
        ]
        title = f"The model's methods with no budget, on the first {len(bags):,} bags of events"
        return Table(title, ("method", *_SCORES), rows)

    def _feature_sets(self) -> Table:
        bags = self._bags[: self.ilp_sample]
        rows = []
        for feature_set, name in _FEATURE_SETS.items():
            model = self._learned[self.small, feature_set]
            done: dict[int, Outcome] = {}
            for budget in sorted(self.budgets):
                # A longer budget changes nothing for a bag that is proven already.
                again = [n for n in range(len(bags)) if n not in done or not done[n].proven]
                decode = partial(solve_by_ilp, budget=budget)
                solve = partial(_by_edges, model, Learner.PERCEPTRON, decode)
                done.update(zip(again, self._run(solve, [bags[n] for n in again]), strict=True))
                rows.append((f"{budget:g} s", name, *_scores(list(done.values()))))
        title = (
            f"Feature sets: the perceptron, learned from {min(self.small, self.train.size):,} "
            f"recipes, with the ILP on the first {len(bags):,} bags of events"
        )
        return Table(title, ("budget", "features", *_SCORES), rows)

    def _methods(self) -> Table:
        bags = self._bags[: self.sample]
        rows = [("", "random", "", *_scores(self._run(_as_given, bags)))]
        for size in self._sizes:
            model, recipes = self._learned[size, FeatureSet.BROWN], min(size, self.train.size)
            for learner in Learner:
                for name, decode in (("global", best_path), ("greedy", _greedy)):
                    outcomes = self._run(partial(_by_edges, model, learner, decode), bags)
                    rows.append((f"{recipes:,}", learner, name, *_scores(outcomes)))
            if size == self.small:
                outcomes = self._run(partial(by_network, network=self._small_network), bags)
                rows.append((f"{recipes:,}", Method.NETWORK, "global", *_scores(outcomes)))
        outcomes = self._run(partial(order_bag, model=self.model), bags)
        rows.append(("the model's", Method.NETWORK, "global", *_scores(outcomes)))
        title = f"Methods, on the first {len(bags):,} bags of events"
        return Table(title, ("training recipes", "learner", "decoding", *_SCORES), rows)

    @cached_property
    def _dev(self) -> learning.Segmented:
        return list(chain.from_iterable(learning.segmented(self.dev, self.events_of)))

    @cached_property
    def _bags(self) -> list[list[Event]]:
        bags = [events for _, events in self._dev if len(events) > 1]
        if not bags:
            raise InputError("no recipe of DEV has two events, so there is nothing to order")
        return bags

    @property
    def _sizes(self) -> list[int]:
        return sorted({self.small, max(self.small, self.train.size)})

    @cached_property
    def _learned(self) -> dict[tuple[int, FeatureSet], EdgeModel]:
        """As in the slides, the counts come from all of the training recipes at either size."""
        shards = learning.segmented(self.train, self.events_of)
        statistics, lessons = learning.learn_statistics(shards), learning.edge_lessons(shards)
        keys = [(size, FeatureSet.BROWN) for size in reversed(self._sizes)]
        keys += [(self.small, FeatureSet.LEXICAL), (self.small, FeatureSet.FREQUENCY)]
        jobs = (partial(learn_edges, lessons[:size], statistics, chosen) for size, chosen in keys)
        return dict(zip(keys, self.train.workers.map(learning.run_job, jobs, None), strict=True))

    @cached_property
    def _small_network(self) -> Network:
        shards = learning.segmented(self.train.head(self.small), self.events_of)
        return learn_network(learning.event_lessons(shards))

    def _run(self, solve: Solve, bags: Sequence[Sequence[Any]]) -> list[Outcome]:
        length = len(bags) // _SHARDS + 1
        shards = (bags[start : start + length] for start in range(0, len(bags), length))
        return list(chain.from_iterable(self.dev.workers.map(_attempt_all, shards, solve)))


def _attempt_all(bags: Sequence[Sequence[Any]], solve: Solve) -> list[Outcome]:
    solve(list(bags[0][:2]))  # so that loading the solver is not timed
    return [attempt(solve, bag) for bag in bags]


def _by_edges(
    model: EdgeModel, learner: Learner, decode: Callable[[Matrix], Solution], bag: list[Event]
) -> Solution:
    return decode(model.edge_weights(bag, learner))


def _greedy(follows: Matrix) -> Solution:
    return Solution(greedy_order(follows), proven=False)


def _as_given(bag: list[Event]) -> Solution:
    return Solution(np.arange(len(bag)), proven=False)


def _scores(outcomes: Sequence[Outcome]) -> list[str]:
    proven = 100 * fmean(outcome.proven for outcome in outcomes)
    milliseconds = 1000 * fmean(outcome.seconds for outcome in outcomes)
    figures = (*accuracy(outcome.order for outcome in outcomes), proven, milliseconds)
    return [f"{figure:5.1f}" for figure in figures]

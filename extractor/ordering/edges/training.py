"""The slides' three learners. They run side by side, so that each recipe is featurised once.

Each recipe is one example, and its text order the right path. The global perceptron's inference is
the local search, which stands in for the slides' ILP on a time budget.
"""

from collections.abc import Sequence

import numpy as np

from cookgraph.extractor.compiling import kernel
from cookgraph.extractor.ordering.edges.features import (
    WEIGHT_BITS,
    Features,
    FeatureSet,
    Triples,
)
from cookgraph.extractor.ordering.edges.model import EdgeModel, Learner, Theta, edge_sums
from cookgraph.extractor.ordering.edges.statistics import Statistics
from cookgraph.extractor.ordering.solvers.local_search import local_optimum
from cookgraph.extractor.ordering.solvers.problem import Matrix, Order, Problem

# Tuned on held-out recipes. A large corpus is passed over once, a small one several times.
_EXAMPLES = 20_000
_MAX_EPOCHS = 3
_LOG_LINEAR_RATE = 0.02


def learn_edges(
    recipes: Sequence[Triples], statistics: Statistics, feature_set: FeatureSet = FeatureSet.BROWN
) -> EdgeModel:
    """Learn each theta from recipes of two or more events, in text order."""
    epochs = min(-(-_EXAMPLES // max(len(recipes), 1)), _MAX_EPOCHS)
    random = np.random.default_rng(0)
    turns = [n for _ in range(epochs) for n in random.permutation(len(recipes))]
    whole, greedy = _Perceptron(), _Perceptron()
    log_linear = np.zeros(1 << WEIGHT_BITS, np.float32)
    for done, n in enumerate(turns):
        # Shuffled, or ties would be broken towards the right answer.
        shuffled = random.permutation(len(recipes[n]))
        features = statistics.features(recipes[n][shuffled], feature_set)
        path, left = np.argsort(shuffled), 1 - done / len(turns)
        nodes, successors = _edges(path)

        found = local_optimum(Problem.of_path(whole.weights(features)))
        whole.update(features[nodes, successors], features[_edges(found)], left)

        # The local learners choose each successor among the nodes that are still to come,
        # looking from the last for the same reason.
        choices = features[nodes[:, None], successors]
        barred = np.where(np.tri(len(nodes), k=-1, dtype=bool), -np.inf, 0)
        places = np.arange(len(nodes))
        chosen = places[-1] - (greedy.weights(choices) + barred)[:, ::-1].argmax(axis=1)
        greedy.update(choices[places, places], choices[places, chosen], left)

        odds = np.exp(edge_sums(log_linear, choices) + barred)
        gradient = np.eye(len(nodes)) - odds / odds.sum(axis=1, keepdims=True)
        _add_to_edges(log_linear, choices, _LOG_LINEAR_RATE * left * gradient)

    thetas = (whole.average, greedy.average, log_linear)
    return EdgeModel(statistics, feature_set, dict(zip(Learner, thetas, strict=True)))


def _edges(path: Order) -> tuple[Order, Order]:
    """Where each edge of a path starts and ends, from the border to the border."""
    circuit = np.concatenate(([len(path)], path, [len(path)]))
    return circuit[:-1], circuit[1:]


class _Perceptron:
    """Weights, and their average over the whole of the learning."""

    def __init__(self) -> None:
        self._theta = np.zeros(1 << WEIGHT_BITS, np.float32)
        self.average = np.zeros(1 << WEIGHT_BITS, np.float32)

    def weights(self, features: Features) -> Matrix:
        return edge_sums(self._theta, features)

    def update(self, right: Features, found: Features, share_left: float) -> None:
        """A change counts towards the average for the share of the learning that it is in force."""
        both, signs = np.array((right, found)), np.ones((2, len(right)))
        signs[1] = -1
        _add_to_edges(self._theta, both, signs)
        _add_to_edges(self.average, both, signs * share_left)


@kernel
def _add_to_edges(theta: Theta, features: Features, amounts: Matrix) -> None:
    """Add each edge's amount to the weight of each of its features."""
    for i in range(features.shape[0]):
        for j in range(features.shape[1]):
            if amounts[i, j]:
                for feature in features[i, j]:
                    theta[feature] += amounts[i, j]

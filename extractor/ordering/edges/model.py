"""The edge-factored model: w(e1, e2) = theta . f(e1, e2), with a theta from each learner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.compiling import kernel
from cookgraph.extractor.ordering.edges.features import Features, FeatureSet
from cookgraph.extractor.ordering.edges.statistics import Statistics, triples
from cookgraph.extractor.ordering.events import Event
from cookgraph.extractor.ordering.solvers.problem import Matrix

Theta = NDArray[np.float32]

_LEVELS = 127  # either side of zero, in a stored weight


class Learner(StrEnum):
    """The ways to estimate theta."""

    PERCEPTRON = "perceptron"
    GREEDY_PERCEPTRON = "greedy-perceptron"
    LOG_LINEAR = "log-linear"


@dataclass(frozen=True)
class EdgeModel:
    """The statistics behind the features, and each learner's weights for them."""

    statistics: Statistics
    feature_set: FeatureSet
    thetas: Mapping[Learner, Theta]

    def edge_weights(self, events: Sequence[Event], learner: Learner) -> Matrix:
        """w for each edge. The border is the last node."""
        features = self.statistics.features(triples(events), self.feature_set)
        return edge_sums(self.thetas[learner], features)

    def to_arrays(self) -> Arrays:
        """Weights as bytes, on a square-root scale so that small ones keep their detail."""
        arrays = {**self.statistics.to_arrays(), "feature_set": np.array(self.feature_set.value)}
        for learner, theta in self.thetas.items():
            scale = np.abs(theta).max().clip(1e-6)
            rounded = np.rint(np.sign(theta) * np.sqrt(np.abs(theta) / scale) * _LEVELS)
            arrays |= {learner.value: rounded.astype(np.int8), f"{learner}-scale": np.array(scale)}
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "EdgeModel":
        """The model given to `to_arrays`, rounded."""
        thetas: dict[Learner, Theta] = {}
        for learner in Learner:
            root = (arrays[learner] / _LEVELS).astype(np.float32)
            thetas[learner] = root * np.abs(root) * arrays[f"{learner}-scale"]
        return cls(Statistics.from_arrays(arrays), FeatureSet(int(arrays["feature_set"])), thetas)


@kernel
def edge_sums(theta: Theta, features: Features) -> Matrix:
    """The sum of the weights of each edge's features."""
    sums = np.empty(features.shape[:2])
    for i in range(features.shape[0]):
        for j in range(features.shape[1]):
            total = 0.0
            for kind in range(features.shape[2]):
                total += theta[features[i, j, kind]]
            sums[i, j] = total
    return sums

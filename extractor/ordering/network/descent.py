"""How gradients move a network: Muon for its matrices, and Adagrad for its embeddings.

Muon gives every direction of a matrix's momentum about the same length, so rare cues are learned
as fast as common ones. The two output layers have too few directions for that, and take Adam.
"""

import numpy as np

from cookgraph.extractor.ordering.network import kernels
from cookgraph.extractor.ordering.network.kernels import Floats, Indexes
from cookgraph.extractor.ordering.network.layers import TOKEN_WIDTH, Gradients
from cookgraph.extractor.ordering.network.model import Network

# Tuned on held-out recipes.
_MUON_RATE = 8e-4  # about what one weight moves in a step
_MUON_DECAY = 0.3
_ADAM_RATE = 2e-3
_ADAM_DECAY = 0.05
_MOMENTUM = 0.9
_MOMENTUM_OF_SQUARES = 0.99
_EMBEDDING_RATE = 0.6
_FIRST_SQUARES = 0.01

_OUTPUTS = ("pairs", "ends")
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # Muon's polynomial, which is steep at 0 and level near 1
_ITERATIONS = 4


class Descent:
    """What past gradients leave behind. `pace` is the share of the full rates to move at."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._moments = {
            name: np.zeros((1 + (name in _OUTPUTS), matrix.size), np.float32)
            for name, matrix in network.weights.items()
        }
        self._squares = np.full(len(network.embeddings), _FIRST_SQUARES, np.float32)
        self._place = np.zeros(len(network.embeddings), np.int64)

    def move_weights(self, gradients: Gradients, pace: float) -> None:
        """One step for every matrix."""
        adam = (_ADAM_RATE * pace, _MOMENTUM, _MOMENTUM_OF_SQUARES, _ADAM_DECAY)
        for name, matrix in self._network.weights.items():
            gradient, moments = gradients[name], self._moments[name]
            if name in _OUTPUTS:
                kernels.adam(matrix.ravel(), gradient.ravel(), moments, np.array(adam, np.float32))
                continue
            momentum = moments.reshape(matrix.shape)
            momentum *= _MOMENTUM
            momentum += gradient
            direction = orthogonalised(gradient + _MOMENTUM * momentum)
            matrix *= 1 - _MUON_RATE * pace * _MUON_DECAY
            matrix -= _MUON_RATE * pace * max(matrix.shape) ** 0.5 * direction

    def move_embeddings(
        self, d_embedded: Floats, tokens: Indexes, rows: Indexes, pace: float
    ) -> None:
        """One step, with a rate for each row, for the rows that these tokens were summed from."""
        used = np.zeros(len(self._place), bool)
        used[rows] = True
        distinct = np.flatnonzero(used)
        self._place[distinct] = np.arange(len(distinct))
        gradient = np.zeros((len(distinct), TOKEN_WIDTH), np.float32)
        kernels.add_rows(gradient, self._place[rows], d_embedded, tokens)
        self._squares[distinct] += np.vecdot(gradient, gradient) / TOKEN_WIDTH
        steps = (_EMBEDDING_RATE * pace / np.sqrt(self._squares[distinct])).astype(np.float32)
        kernels.descend_rows(self._network.embeddings, distinct, gradient, steps)


def orthogonalised(matrix: Floats) -> Floats:
    """The matrix with its singular values brought near 1, for less than an SVD would cost."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / (float(np.linalg.norm(matrix)) + 1e-12)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * (gram @ gram)) @ matrix
    return matrix

"""Two ways to run the layers: compiled, where the install could compile `native/`, or on NumPy.

They agree to about five digits, and the compiled one is several times faster.
"""

import numpy as np

from cookgraph.errors import ModelError
from cookgraph.extractor.stages.connections.network import layers
from cookgraph.extractor.stages.connections.network.nodes import CONTENT_SLOTS, Facts
from cookgraph.extractor.stages.connections.network.pairs import Floats, inputs_of
from cookgraph.extractor.stages.connections.network.tokens import TokenRow
from cookgraph.extractor.workers.threads import one_thread

try:
    from cookgraph.extractor.stages.connections.network import _native
except ImportError:
    COMPILED = False
else:
    COMPILED = True

IMPOSSIBLE = -30.0  # the log-odds of a pair that cannot be a link


class NumpyRunner:
    """The layers as they are written."""

    def __init__(self, weights: layers.Weights) -> None:
        self._weights, self._engine = weights, layers.Engine()

    def encode(self, row: TokenRow) -> tuple[Floats, Floats]:
        """The tokens' vectors, and the scores of their tags."""
        with one_thread():
            vectors = layers.encode(self._weights, row.numbers, row.flags, self._engine)
            return vectors, layers.tag(self._weights, vectors, self._engine)

    def link(
        self, vectors: Floats, facts: Facts, known: Floats, settled: float
    ) -> tuple[Floats, Floats]:
        """The log-odds of each link, and that a flow is a place's.

        The passes end early once no link's log-odds are within `settled` of 0.
        """
        with one_thread():
            inputs = inputs_of(facts)
            for last in layers.link(self._weights, vectors, inputs, self._engine, known):
                odds = np.where(inputs.allowed > 0, last[0], IMPOSSIBLE)
                if not (np.abs(last[0][inputs.allowed > 0]) < settled).any():
                    break
        return odds, np.tril(last[1], -1)


class CompiledRunner:
    """The same, in C++."""

    def __init__(self, weights: layers.Weights) -> None:
        self._prepared = _native.prepare(weights, layers.DILATIONS)

    def encode(self, row: TokenRow) -> tuple[Floats, Floats]:
        """See `NumpyRunner.encode`."""
        vectors = np.zeros((len(row.numbers) + 1, layers.WIDTH), np.float32)
        tags = np.empty((len(row.numbers), len(layers.TAGS)), np.float32)
        _native.encode(self._prepared, row.numbers, row.flags, vectors, tags)
        return vectors, tags

    def link(
        self, vectors: Floats, facts: Facts, known: Floats, settled: float
    ) -> tuple[Floats, Floats]:
        """See `NumpyRunner.link`."""
        odds = np.full(known.shape, IMPOSSIBLE, np.float32)
        places = np.zeros((len(odds), len(odds)), np.float32)
        _native.link(
            self._prepared,
            vectors,
            facts,
            known,
            CONTENT_SLOTS,
            layers.PASSES,
            settled,
            odds,
            places,
        )
        return odds, places


def runner_for(weights: layers.Weights) -> NumpyRunner | CompiledRunner:
    """The fastest that this install has."""
    found = {name: array.shape for name, array in weights.items()}
    if found != layers.shapes(len(weights.get("words", ())), len(weights.get("flags", ()))):
        raise ModelError("the model's network has other layers than this cookgraph; learn it again")
    return CompiledRunner(weights) if COMPILED else NumpyRunner(weights)

"""Two ways to run the layers: compiled, where the install could compile `native/`, or on NumPy.

They agree to about five digits, and the compiled one is several times faster.
"""

import numpy as np

from cookgraph.errors import ModelError
from cookgraph.extractor.stages.connections.network import layers
from cookgraph.extractor.stages.connections.network.decoding import chances, choose
from cookgraph.extractor.stages.connections.network.nodes import CONTENT_SLOTS, Facts
from cookgraph.extractor.stages.connections.network.pairs import Floats, inputs_of, known_links
from cookgraph.extractor.stages.connections.network.tokens import TokenRow
from cookgraph.extractor.workers.threads import one_thread

try:
    from cookgraph.extractor.stages.connections.network import _native
except ImportError:
    COMPILED = False
else:
    COMPILED = True

Link = tuple[int, int, float, bool]  # taker, source, probability, and whether it is a place's


class NumpyRunner:
    """The layers as they are written."""

    def __init__(self, weights: layers.Weights, calibration: Floats) -> None:
        self._weights, self._calibration, self._engine = weights, calibration, layers.Engine()

    def encode(self, row: TokenRow) -> tuple[Floats, Floats, Floats]:
        """Each token's vector, and the log-odds that it is an action, and an optional one."""
        with one_thread():
            vectors = layers.encode(self._weights, *row.arrays(), self._engine)
            none, action, optional = layers.tag(self._weights, vectors, self._engine).T
        return vectors, np.logaddexp(action, optional) - none, optional - action

    def weigh(self, vectors: Floats, facts: Facts, settled: float) -> tuple[Floats, Floats]:
        """The log-odds of each link, and that a flow is a place's.

        The passes end early once no link's log-odds are within `settled` of 0.
        """
        with one_thread():
            inputs, known = inputs_of(facts), known_links(facts)
            for last in layers.link(self._weights, vectors, inputs, self._engine, known):
                odds = np.where(inputs.allowed > 0, last[0], -np.inf)
                if not (np.abs(odds) < settled).any():
                    break
        return odds, last[1]

    def link(self, vectors: Floats, verb_odds: Floats, facts: Facts, settled: float) -> list[Link]:
        """The chosen links, with probabilities in thousandths."""
        odds, places = self.weigh(vectors, facts, settled)
        chosen, size = choose(odds, facts, verb_odds), len(facts.groups)
        found = chosen.takers, chosen.sources, chances(chosen, size, self._calibration)
        return [
            (
                taker,
                source,
                round(chance, 3),
                source >= size and bool(places[taker, source - size] > 0),
            )
            for taker, source, chance in zip(*(column.tolist() for column in found), strict=True)
        ]


class CompiledRunner:
    """The same, in C++."""

    def __init__(self, weights: layers.Weights, calibration: Floats) -> None:
        self._weights = _native.prepare(weights, layers.DILATIONS)
        self._calibration = np.ascontiguousarray(calibration, np.float32)

    def encode(self, row: TokenRow) -> tuple[Floats, Floats, Floats]:
        """See `NumpyRunner.encode`."""
        vectors = np.zeros((len(row.numbers) + 1, layers.WIDTH), np.float32)
        odds = np.empty((2, len(row.numbers)), np.float32)
        _native.encode(self._weights, row.numbers, row.traits, row.context, vectors, odds)
        return vectors, odds[0], odds[1]

    def link(self, vectors: Floats, verb_odds: Floats, facts: Facts, settled: float) -> list[Link]:
        """See `NumpyRunner.link`."""
        settings = self._calibration, CONTENT_SLOTS, layers.PASSES, settled
        return _native.link(self._weights, vectors, verb_odds, facts, *settings)


def runner_for(weights: layers.Weights, calibration: Floats) -> NumpyRunner | CompiledRunner:
    """The fastest that this install has."""
    found = {name: array.shape for name, array in weights.items()}
    if found != layers.shapes(len(weights.get("words", ())), len(weights.get("flags", ()))):
        raise ModelError("the model's network has other layers than this cookgraph; learn it again")
    return (CompiledRunner if COMPILED else NumpyRunner)(weights, calibration)

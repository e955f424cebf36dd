"""Making confidence true: a logistic regression from a link's signs to whether it was right.

It is fitted on labelled recipes that the network never trained on, read as a user's would be.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import numpy as np
from scipy.optimize import minimize

from cookgraph.errors import RecipeError
from cookgraph.extractor.stages.connections.network.decoding import choose, doubts
from cookgraph.extractor.stages.connections.network.layers import sigmoid
from cookgraph.extractor.stages.connections.network.model import SETTLED, Network, uncalibrated
from cookgraph.extractor.stages.connections.network.pairs import Floats
from cookgraph.extractor.stages.connections.network.runners import NumpyRunner
from cookgraph.extractor.stages.fixing import time_order
from cookgraph.extractor.stages.segmentation import Segmenter, analyse, cut
from cookgraph.records.labels import Labelled, Passage
from cookgraph.records.verdicts import verdicts

_PRIOR = 5.0  # pulls towards taking the odds at their word, which few links cannot overrule

_Judged = tuple[bool, Floats, bool]  # whether it is a flow, its signs, and whether it is right


def calibration_for(network: Network, segmenter: Segmenter, recipes: Iterable[Labelled]) -> Floats:
    """The weights for `Network.calibration`."""
    judged: list[_Judged] = []
    for recipe in recipes:
        with suppress(RecipeError):
            judged += _judged(recipe, network, segmenter)
    weights = uncalibrated()
    for of_flows in (False, True):
        if own := [(signs, right) for is_flow, signs, right in judged if is_flow == of_flows]:
            signs, right = map(np.array, zip(*own, strict=True))
            weights[int(of_flows)] = _fitted(doubts(signs), right, weights[int(of_flows)])
    return weights


def _judged(recipe: Labelled, network: Network, segmenter: Segmenter) -> Iterator[_Judged]:
    text = analyse(recipe, segmenter.tagger)
    encoded = network.encode(text, network.look_up(text))
    segmented, pantry = cut(text, segmenter, encoded.marks())
    if not (order := time_order(segmented.clauses)):
        return
    facts = network.describe(encoded, segmented, pantry, order)
    odds, _ = NumpyRunner(network.weights, network.calibration).weigh(
        encoded.vectors, facts, SETTLED
    )
    chosen = choose(odds, facts, encoded.verb_odds)
    size, clauses = len(recipe.ingredients), segmented.clauses
    actions = [Passage(clauses[a].step, clauses[a].start, clauses[a].end) for a in order]
    links = list(zip(chosen.sources.tolist(), chosen.takers.tolist(), strict=True))
    flows = [(source - size, taker) for source, taker in links if source >= size]
    uses = [(source, taker) for source, taker in links if source < size]
    of_flows, of_uses = map(iter, verdicts(recipe.gold, actions, flows, uses))
    for (source, _), signs in zip(links, chosen.signs, strict=True):
        right = next(of_flows if source >= size else of_uses)
        if right is not None:
            yield source >= size, signs, right


def _fitted(terms: Floats, right: Floats, start: Floats) -> Floats:
    def loss(weights: Floats) -> tuple[float, Floats]:
        odds, moved = terms @ weights, weights - start
        value = (np.logaddexp(0, odds) - right * odds).sum() + _PRIOR * moved @ moved / 2
        return value, (sigmoid(odds) - right) @ terms + _PRIOR * moved

    found: Floats = minimize(loss, start.astype(float), jac=True, method="L-BFGS-B").x
    return found

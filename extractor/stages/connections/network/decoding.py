"""From the odds of every possible link to the links of a graph, and the confidence in each.

`native/decoding.hpp` is the compiled twin of this module.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.network.layers import sigmoid
from cookgraph.extractor.stages.connections.network.nodes import Facts
from cookgraph.extractor.stages.connections.network.pairs import Floats, content_slots, known_links

SIGNS = 5
_SUREST = 12.0  # log-odds past which nothing more is told
# Nearly every result is taken and nearly every line is used. So a source that no action takes
# goes to its likeliest taker even against these log-odds.
_LAST_CHANCE_OF_LINE, _LAST_CHANCE_OF_RESULT = -0.5, -2.5


class Chosen(NamedTuple):
    """Links, as rows and columns of the odds, with the signs that each is right."""

    takers: NDArray[np.intp]
    sources: NDArray[np.intp]
    signs: Floats


def choose(odds: Floats, facts: Facts, verb_odds: Floats) -> Chosen:
    """The links that are likelier than not, and those that are known to be there.

    A link's signs are its log-odds, those of the best link refused to either of its ends, and the
    least favourable of the verbs' signs at its ends.
    """
    known, verbs = known_links(facts), _verb_signs(facts, verb_odds)
    odds = np.where(known < 0, odds.clip(-_SUREST, _SUREST), (2 * known - 1) * _SUREST)
    size = odds.shape[1] - len(odds)
    least = odds.max(0).clip(_LAST_CHANCE_OF_RESULT, 0)
    least[:size] = least[:size].clip(_LAST_CHANCE_OF_LINE)
    taken = odds >= least
    takers, sources = np.nonzero(taken)
    refused = np.where(taken, -_SUREST, odds)
    is_flow = sources >= size
    other_end = np.where(is_flow, sources - size, takers)
    to_taker = refused[:, size:].max(1)[takers]
    signs = [
        odds[takers, sources],
        np.where(is_flow, to_taker, refused[:, :size].max(1, initial=-_SUREST)[takers]),
        refused.max(0)[sources],
        np.minimum(verbs[0, takers], verbs[0, other_end]),
        np.maximum(verbs[1, takers], verbs[1, other_end]),
    ]
    return Chosen(takers, sources, np.stack(signs, 1).clip(-_SUREST, _SUREST))


def _verb_signs(facts: Facts, verb_odds: Floats) -> Floats:
    """The log-odds of each action's verb, and of the likeliest other token of its clause."""
    tokens = np.append(verb_odds, np.float32(-np.inf))
    own = [slots[0] for slots in facts.slots]
    verbs = np.abs(tokens[own])  # a verb that it did not choose is an -ing form, or was given
    tokens[own] = -np.inf
    signs: Floats = np.stack([verbs, tokens[content_slots(facts)].max(1)])
    return signs


def chances(chosen: Chosen, size: int, calibration: Floats) -> Floats:
    """The probability of each link. The sources below `size` are lines."""
    of_use, of_flow = sigmoid(calibration @ doubts(chosen.signs).T)
    found: Floats = np.where(chosen.sources < size, of_use, of_flow)
    return found


def doubts(signs: Floats) -> Floats:
    """The terms of the calibration: each sign, the risk that it stands for, and a constant."""
    risks = np.log1p(np.exp(signs * _AGAINST))
    terms: Floats = np.concatenate([signs, risks, np.ones((len(signs), 1), np.float32)], 1)
    return terms


_AGAINST = np.array([-1, 1, 1, -1, 1], np.float32)

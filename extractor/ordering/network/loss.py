"""What the network is asked to learn from a bag in text order.

Two losses are added: a logistic one on which item of each pair comes first, and a softmax one on
each item's successor and predecessor. The first wins pairs; the second wins exact matches.
"""

import numpy as np

from cookgraph.extractor.ordering.network.batch import Batch
from cookgraph.extractor.ordering.network.layers import Scores

_NEIGHBOUR_WEIGHT = 0.25
_MAX_LOGIT = 30  # keeps exp within float32


def loss_and_gradient(scores: Scores, batch: Batch) -> tuple[float, Scores]:
    """The loss of the scores, when each bag's right order is the one it has."""
    # Long recipes have far more pairs, and would drown the rest.
    weight = batch.sizes[batch.bag_of[batch.left]] ** -0.5
    sign = np.where(batch.left < batch.right, 1, -1)
    margin = sign * (scores.pairs[:, 0] - scores.pairs[batch.mirror, 0])
    odds = np.exp(-margin.clip(-_MAX_LOGIT, _MAX_LOGIT))
    loss = float(weight @ np.log1p(odds)) / 2
    d_before = -sign * weight * odds / (1 + odds)

    # Each bag has one more node, its border, which comes before its first item and after its last.
    items = np.arange(len(batch.bag_of))
    border = len(items) + batch.bag_of
    first, last = np.diff(border, prepend=-1) != 0, np.diff(border, append=-1) != 0
    right = np.concatenate((batch.right == batch.left + 1, first, last))
    logits = np.concatenate((scores.pairs[:, 1], *scores.ends.T), dtype=np.float64)
    powers = np.exp(logits)
    d_logits = np.zeros_like(logits)
    for ends in ((batch.left, border, items), (batch.right, items, border)):
        node = np.concatenate(ends)
        probability = powers / np.bincount(node, powers)[node]
        loss -= _NEIGHBOUR_WEIGHT * float(np.log(probability[right]).sum())
        d_logits += _NEIGHBOUR_WEIGHT * (probability - right)

    d_next, d_ends = np.split(d_logits, [len(batch.left)])
    d_pairs = np.stack((d_before, d_next), axis=1, dtype=scores.pairs.dtype)
    return loss, Scores(d_pairs, d_ends.reshape(2, -1).T.astype(scores.ends.dtype))

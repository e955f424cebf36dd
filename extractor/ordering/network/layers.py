"""The network itself.

    token  t    = relu(sum of the embeddings of its features)
    item   x_i  = W [sum t, max t]
    link   m_ij = sum of t over the words of i that j has too
    pair   h_ij = relu(A x_i + B x_j + C x_i * D x_j + L [m_ij, m_ji])
    round  x_i += V relu(U [x_i, mean_j h_ij, max_j h_ij])

The rounds let an item learn from the rest of its bag: that its "dough" is made elsewhere, or that
its "oil" is the first of two. A last layer of pairs gives the scores. Each layer returns its output
and a function that takes the output's gradient, notes that of its weights, and returns its input's.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.ordering.network import kernels
from cookgraph.extractor.ordering.network.batch import Batch
from cookgraph.extractor.ordering.network.kernels import Floats

Weights = Mapping[str, Floats]
Gradients = dict[str, Floats]
Backward = Callable[[Floats], Floats]

# Sized so that a pass over 60,000 recipes takes about a minute.
TOKEN_WIDTH = 64
_LINK_WIDTH = 24
_ITEM_WIDTH = 96
_PAIR_WIDTH = 64
_HIDDEN_WIDTH = 192
_ROUNDS = 2


class Scores(NamedTuple):
    """What the network says of a batch, or the gradient of that."""

    pairs: Floats  # per pair: that its left item is somewhere before its right, and just before it
    ends: Floats  # per item: that it is the first, and that it is the last


def shapes() -> dict[str, tuple[int, int]]:
    """The size of each matrix. Its last row is the bias."""
    sizes = {"item": (2 * TOKEN_WIDTH, _ITEM_WIDTH), "link": (TOKEN_WIDTH, _LINK_WIDTH)}
    for number in range(_ROUNDS + 1):
        sizes[f"sides{number}"] = (_ITEM_WIDTH, 4 * _PAIR_WIDTH)
        sizes[f"links{number}"] = (2 * _LINK_WIDTH, _PAIR_WIDTH)
    for number in range(_ROUNDS):
        sizes[f"hidden{number}"] = (_ITEM_WIDTH + 2 * _PAIR_WIDTH, _HIDDEN_WIDTH)
        sizes[f"update{number}"] = (_HIDDEN_WIDTH, _ITEM_WIDTH)
    sizes |= {"pairs": (_PAIR_WIDTH, 2), "ends": (_ITEM_WIDTH, 2)}
    return {name: (inputs + 1, outputs) for name, (inputs, outputs) in sizes.items()}


class Pass:
    """One batch on its way through the network and, for learning, back."""

    def __init__(self, weights: Weights, batch: Batch) -> None:
        self.gradients: Gradients = {}
        self._weights = weights
        self._batch = batch
        self._float = weights["item"].dtype

    def scores(self, embedded: Floats) -> tuple[Scores, Callable[[Scores], Floats]]:
        """The scores, given the sum of each token's embeddings."""
        tokens = np.maximum(embedded, 0)
        items, back_items = self._items(tokens)
        links, back_links = self._links(tokens)
        d_links = np.zeros_like(links)  # every layer of pairs adds its part
        back_rounds = []
        for number in range(_ROUNDS):
            items, back_round = self._round(number, items, links, d_links)
            back_rounds.append(back_round)
        normal, back_normal = _normalised(items)
        states, back_states = self._pairs(_ROUNDS, normal, links, d_links)
        pairs, back_pairs = self._linear("pairs", states)
        ends, back_ends = self._linear("ends", normal)

        def backward(d_scores: Scores) -> Floats:
            d_normal = back_states(back_pairs(d_scores.pairs) * (states > 0))
            d_items = back_normal(d_normal + back_ends(d_scores.ends))
            for back_round in reversed(back_rounds):
                d_items = back_round(d_items)
            return back_items(d_items) + back_links(d_links) * (tokens > 0)

        return Scores(pairs, ends), backward

    def _items(self, tokens: Floats) -> tuple[Floats, Backward]:
        pooled, back_pool = self._pool(tokens, self._batch.item_of, self._batch.lengths**-0.5)
        items, back_items = self._linear("item", pooled)
        return items, lambda d_items: back_pool(back_items(d_items))

    def _links(self, tokens: Floats) -> tuple[Floats, Backward]:
        """Each link's view from its left item, then from its right. Row 0 is for no link."""
        batch = self._batch
        narrow, back_narrow = self._linear("link", tokens)
        own = 2 * batch.link_of[batch.shared_pair]
        other = 2 * batch.link_of[batch.mirror[batch.shared_pair]] + 1
        halves, words = np.concatenate((own, other)), np.tile(batch.shared_token, 2)
        links = np.zeros((2 * batch.link_of.max() + 2, _LINK_WIDTH), self._float)
        kernels.add_rows(links, halves, narrow, words)

        def backward(d_links: Floats) -> Floats:
            d_narrow = np.zeros_like(narrow)
            kernels.add_rows(d_narrow, words, d_links.reshape(links.shape), halves)
            return back_narrow(d_narrow)

        return links.reshape(-1, 2 * _LINK_WIDTH), backward

    def _round(
        self, number: int, items: Floats, links: Floats, d_links: Floats
    ) -> tuple[Floats, Backward]:
        batch = self._batch
        normal, back_normal = _normalised(items)
        states, back_states = self._pairs(number, normal, links, d_links)
        context, back_pool = self._pool(states, batch.left, 1 / (batch.sizes[batch.bag_of] - 1))
        hidden, back_hidden = self._linear(f"hidden{number}", np.hstack((normal, context)))
        update, back_update = self._linear(f"update{number}", np.maximum(hidden, 0))

        def backward(d_items: Floats) -> Floats:
            d_both = back_hidden(back_update(d_items) * (hidden > 0))
            d_normal, d_context = d_both[:, :_ITEM_WIDTH], d_both[:, _ITEM_WIDTH:]
            return d_items + back_normal(d_normal + back_states(back_pool(d_context)))

        return items + update, backward

    def _pairs(
        self, number: int, items: Floats, links: Floats, d_links: Floats
    ) -> tuple[Floats, Backward]:
        batch = self._batch
        flat, back_sides = self._linear(f"sides{number}", items)
        sides = flat.reshape(len(items), 4, -1)
        ties, back_ties = self._linear(f"links{number}", links)
        states = kernels.pair_states(sides, ties, batch.left, batch.right, batch.link_of)

        def backward(d_states: Floats) -> Floats:
            d_ties = np.zeros_like(ties)
            kernels.add_rows(d_ties, batch.link_of, d_states, np.arange(len(states)))
            np.add(d_links, back_ties(d_ties), out=d_links)
            d_sides = kernels.pair_states_gradient(d_states, sides, batch.left, batch.right)
            return back_sides(d_sides.reshape(flat.shape))

        return states, backward

    def _pool(
        self, rows: Floats, owner: kernels.Indexes, factors: NDArray[np.floating]
    ) -> tuple[Floats, Backward]:
        scale = factors.astype(self._float)
        pooled = kernels.pool(rows, owner, scale)

        def backward(d_flat: Floats) -> Floats:
            d_pooled = np.ascontiguousarray(d_flat).reshape(pooled.shape)
            return kernels.pool_gradient(d_pooled, pooled, rows, owner, scale)

        return pooled.reshape(len(pooled), -1), backward

    def _linear(self, name: str, inputs: Floats) -> tuple[Floats, Backward]:
        weights = self._weights[name]
        outputs = inputs @ weights[:-1]
        outputs += weights[-1]

        def backward(d_outputs: Floats) -> Floats:
            self.gradients[name] = np.vstack((inputs.T @ d_outputs, d_outputs.sum(axis=0)))
            return d_outputs @ weights[:-1].T

        return outputs, backward


def _normalised(items: Floats) -> tuple[Floats, Backward]:
    """Each row divided by its root mean square."""
    scale = (np.vecdot(items, items)[:, None] / items.shape[1] + 1e-6) ** -0.5
    normal: Floats = items * scale

    def backward(d_normal: Floats) -> Floats:
        along = np.vecdot(d_normal, normal)[:, None] / items.shape[1]
        d_items: Floats = scale * (d_normal - normal * along)
        return d_items

    return normal, backward

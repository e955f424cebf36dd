"""The network's layout, kernels and gradients, each against a plain twin."""

from itertools import permutations

import numpy as np
import pytest

from cookgraph.extractor.ordering.network import kernels
from cookgraph.extractor.ordering.network.batch import batch_of
from cookgraph.extractor.ordering.network.descent import orthogonalised
from cookgraph.extractor.ordering.network.layers import TOKEN_WIDTH, Pass, shapes
from cookgraph.extractor.ordering.network.loss import loss_and_gradient
from cookgraph.extractor.ordering.tokens import Bag, stem, text_tokens
from tests.ordering.procedures import repair


def bag(*sentences):
    return Bag.of([text_tokens(sentence) for sentence in sentences])


def floats(random, *shape):
    return random.standard_normal(shape, np.float32)


TWO_BAGS = [
    bag("Melt the butter.", "Sift the flour.", "Stir melted butter into the flour and butter."),
    bag("Butter a tin.", "Fill the tins."),
]


def test_pairs_are_all_those_within_a_bag():
    batch = batch_of(TWO_BAGS)
    pairs = list(zip(batch.left, batch.right, strict=True))
    assert pairs == [*permutations((0, 1, 2), 2), *permutations((3, 4), 2)]
    assert [pairs[mirror] for mirror in batch.mirror] == [pair[::-1] for pair in pairs]


def test_items_are_tied_by_their_content_words_however_inflected():
    batch = batch_of(TWO_BAGS)
    tokens = np.concatenate([each.tokens for each in TWO_BAGS]).astype(int)
    found = [
        (batch.left[pair], batch.right[pair], tokens[token] & ~3)
        for token, pair in zip(batch.shared_token, batch.shared_pair, strict=True)
    ]
    ties = [(0, 2, "melt"), (0, 2, "butter"), (1, 2, "flour"), (3, 4, "tin")]
    expected = [(*pair, stem(word)) for a, b, word in ties for pair in ((a, b), (b, a))]
    assert sorted(found) == sorted(expected)


def test_scores_do_not_depend_on_where_items_stand(repairs_model):
    steps, shuffle = repair("valve", "hammer"), [3, 0, 5, 1, 4, 2]
    before, follows = repairs_model.sentences.logits(bag(*steps))
    moved_before, moved_follows = repairs_model.sentences.logits(bag(*(steps[n] for n in shuffle)))
    assert moved_before == pytest.approx(before[np.ix_(shuffle, shuffle)], abs=1e-3)
    assert moved_follows == pytest.approx(follows[np.ix_([*shuffle, 6], [*shuffle, 6])], abs=1e-3)


@pytest.mark.parametrize("name", ["embedded", *shapes()])
def test_each_gradient_is_the_slope_of_the_loss(name, monkeypatch):
    for loop in ("add_rows", "pair_states", "pair_states_gradient", "pool", "pool_gradient"):
        monkeypatch.setattr(kernels, loop, getattr(kernels, loop).py_func)  # for double precision
    random, batch = np.random.default_rng(0), batch_of(TWO_BAGS)
    point = {key: random.normal(size=shape) * shape[0] ** -0.5 for key, shape in shapes().items()}
    point["embedded"] = random.normal(size=(len(batch.features), TOKEN_WIDTH))
    nudge = random.normal(size=point[name].shape) * 1e-8

    def loss_and_gradients(point):
        forward = Pass(point, batch)
        scores, backward = forward.scores(point["embedded"])
        loss, d_scores = loss_and_gradient(scores, batch)
        return loss, {"embedded": backward(d_scores), **forward.gradients}

    loss, gradients = loss_and_gradients(point)
    nudged, _ = loss_and_gradients(point | {name: point[name] + nudge})
    assert nudged - loss == pytest.approx((gradients[name] * nudge).sum(), rel=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_compiled_loops_agree_with_numpy(seed):
    random = np.random.default_rng(seed)
    left, right, link_of = np.arange(30) // 6, *random.integers(5, size=(2, 30))
    sides, links, scale = floats(random, 5, 4, 19), floats(random, 5, 19), floats(random, 5)

    states = kernels.pair_states(sides, links, left, right, link_of)
    sums = sides[left, 0] + sides[right, 1] + sides[left, 2] * sides[right, 3] + links[link_of]
    assert states == pytest.approx(np.maximum(sums, 0), abs=1e-5)

    pooled, rows = kernels.pool(states, left, scale), states.reshape(5, 6, 19)
    assert pooled[:, 0] == pytest.approx(scale[:, None] * rows.sum(axis=1), abs=1e-4)
    assert pooled[:, 1] == pytest.approx(rows.max(axis=1))

    for loop, arguments in (
        (kernels.pool_gradient, (floats(random, 5, 2, 19), pooled, states, left, scale)),
        (kernels.pair_states_gradient, (states, sides, left, right)),
    ):
        assert loop(*arguments) == pytest.approx(loop.py_func(*arguments), abs=1e-4)

    expected = links.copy()
    np.add.at(expected, right, states[link_of])
    expected[[4, 1]] -= scale[:2, None] * states[:2]
    kernels.add_rows(links, right, states, link_of)
    kernels.descend_rows(links, np.array([4, 1]), states, scale)
    assert links == pytest.approx(expected, abs=1e-4)


def test_adam_agrees_with_numpy():
    random = np.random.default_rng(0)
    weights, gradient, moments = floats(random, 40), floats(random, 40), floats(random, 2, 40) ** 2
    mean, square = 0.9 * moments[0] + 0.1 * gradient, 0.99 * moments[1] + 0.01 * gradient**2
    expected = weights - 0.1 * (mean / np.sqrt(square) + 0.5 * weights)
    kernels.adam(weights, gradient, moments, np.array([0.1, 0.9, 0.99, 0.5], np.float32))
    assert weights == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("shape", [(8, 30), (30, 8)])
def test_orthogonalising_keeps_the_singular_vectors_and_evens_their_lengths(shape):
    left, _, right = np.linalg.svd(floats(np.random.default_rng(0), *shape), full_matrices=False)
    lengths = np.geomspace(1, 20, 8, dtype=np.float32)
    evened = left.T @ orthogonalised(left * lengths @ right) @ right.T
    assert evened == pytest.approx(np.diag(evened.diagonal()), abs=1e-3)
    assert evened.diagonal() == pytest.approx(1, abs=0.35)

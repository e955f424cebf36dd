"""Gradient descent on the network, with JAX. Matrices move by Muon, and the rest by Adam."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from cookgraph.extractor.learning.training.batches import Batch
from cookgraph.extractor.stages.connections.network import layers
from cookgraph.extractor.stages.connections.network.pairs import Floats, Inputs

_TYPICAL_ACTIONS = 200  # in a batch; dividing by a constant lets every action count the same
_EARLY_PASS = 0.4  # the weight in the loss of each pass but the last
_PLACE = 0.3  # and of the flows' kinds
_NOISE = 1.5  # on the odds that a pass hands on, so that the next learns to mend mistakes
_WARMING = 0.03  # the share of the course over which the rate rises; it then falls to nothing
_BY_ADAM = ("words", "flags", " out", "+")


class Pace(NamedTuple):
    """How hard training pushes."""

    rate: float
    dropout: float
    decay: float


class Descent:
    """Weights under way."""

    def __init__(self, weights: dict[str, Floats], pace: Pace, seed: int = 0) -> None:
        self._weights = {name: jnp.array(array) for name, array in weights.items()}
        self._state = _optimiser().init(self._weights)
        self._pace, self._key = pace, jax.random.key(seed)

    @property
    def weights(self) -> dict[str, Floats]:
        """The weights as they stand."""
        return {name: np.array(array) for name, array in self._weights.items()}

    def step(self, batch: Batch, progress: float) -> float:
        """Learn from a batch and return its loss. `progress`, from 0 to 1, sets the rate."""
        rate, dropout, decay = self._pace
        rate *= min(progress / _WARMING, (1 - progress) / (1 - _WARMING))
        self._key, key = jax.random.split(self._key)
        loss, gradients = _gradients(self._weights, batch, key, dropout)
        self._weights, self._state = _step(self._weights, self._state, gradients, rate, decay)
        return float(loss)


def _optimiser() -> Any:
    def kinds(weights: dict[str, Any]) -> dict[str, str]:
        return {name: "adam" if name.endswith(_BY_ADAM) else "muon" for name in weights}

    def as_adam_would(updates: dict[str, Any], _: object) -> Any:
        return jax.tree.map(lambda u: u * 0.2 * max(u.shape) ** 0.5, updates)

    def axes(matrices: dict[str, Any]) -> Any:
        return jax.tree.map(lambda _: optax.contrib.MuonDimensionNumbers(), matrices)

    orthogonal = optax.contrib.scale_by_muon(ns_steps=4, beta=0.9, weight_dimension_numbers=axes)
    muon = optax.chain(orthogonal, optax.stateless(as_adam_would))
    by_kind = optax.multi_transform({"adam": optax.scale_by_adam(b2=0.99), "muon": muon}, kinds)
    return optax.chain(optax.clip_by_global_norm(2.0), by_kind)


@partial(jax.jit, donate_argnums=(0, 1))
def _step(weights: Any, state: Any, gradients: Any, rate: float, decay: float) -> tuple[Any, Any]:
    updates, state = _optimiser().update(gradients, state, weights)
    return jax.tree.map(lambda w, u: w - rate * (u + decay * w), weights, updates), state


def _engine(key: Any, dropout: Any) -> layers.Engine:
    keys = iter(jax.random.split(key, 4 * layers.PASSES + len(layers.DILATIONS)))

    def drop(x: Any) -> Any:
        rows, width = x.shape  # a random word gives four bytes, at a quarter of the cost
        words = jax.random.bits(next(keys), (rows, width // 4), jnp.uint32)
        draws = jax.lax.bitcast_convert_type(words, jnp.uint8).reshape(rows, width)
        return x * ((draws >= 256 * dropout) / (1 - dropout))

    def settle(odds: Any) -> Any:
        return jax.lax.stop_gradient(odds) + _NOISE * jax.random.logistic(next(keys), odds.shape)

    return layers.Engine(jnp, jax.nn.relu, drop, settle)


def _loss(weights: Any, batch: Batch, key: Any, dropout: Any) -> Any:
    key, *keys = jax.random.split(key, 1 + len(batch.links))
    engine = _engine(key, dropout)
    vectors = layers.encode(weights, batch.numbers, batch.flags, engine, batch.real)
    tags = layers.tag(weights, vectors, engine)
    tag_loss = optax.softmax_cross_entropy_with_integer_labels(tags, batch.tags)

    def link_loss(inputs: Inputs, links: Any, places: Any, counts: Any, key: Any) -> Any:
        flows = (links * counts)[:, -len(places) :]
        losses = [
            (optax.sigmoid_binary_cross_entropy(odds, links) * counts).sum()
            + _PLACE * (optax.sigmoid_binary_cross_entropy(place_odds, places) * flows).sum()
            for odds, place_odds in layers.link(weights, vectors, inputs, _engine(key, dropout))
        ]
        return _EARLY_PASS * sum(losses[:-1]) + losses[-1]

    by_recipe = (batch.inputs, batch.links, batch.places, batch.weights, jnp.stack(keys))
    total = (tag_loss * batch.tag_weights).sum() + jax.vmap(link_loss)(*by_recipe).sum()
    return total / _TYPICAL_ACTIONS


_gradients = jax.jit(jax.value_and_grad(_loss))

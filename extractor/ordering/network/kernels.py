"""The network's loops over tokens and pairs, which NumPy could only do with large temporaries."""

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.compiling import kernel

Floats = NDArray[np.float32]
Indexes = NDArray[np.int64]

_ZERO = np.float32(0)
_TINY = np.float32(1e-8)


@kernel
def add_rows(target: Floats, into: Indexes, source: Floats, taken: Indexes) -> None:
    """`target[into[n]] += source[taken[n]]` for each n."""
    for n in range(len(into)):
        to, row = into[n], taken[n]
        for k in range(target.shape[1]):
            target[to, k] += source[row, k]


@kernel
def pair_states(
    sides: Floats, links: Floats, left: Indexes, right: Indexes, link_of: Indexes
) -> Floats:
    """`relu(a[i] + b[j] + c[i] * d[j] + link)` for each pair (i, j); `sides[i]` is a, b, c, d."""
    states = np.empty((len(left), links.shape[1]), links.dtype)
    for pair in range(len(left)):
        i, j, link = left[pair], right[pair], link_of[pair]
        for k in range(states.shape[1]):
            total = sides[i, 0, k] + sides[j, 1, k] + sides[i, 2, k] * sides[j, 3, k]
            states[pair, k] = max(total + links[link, k], _ZERO)
    return states


@kernel
def pair_states_gradient(d_states: Floats, sides: Floats, left: Indexes, right: Indexes) -> Floats:
    """The gradient of `sides`, given that of the states before their relu."""
    d_sides = np.zeros_like(sides)
    width = d_states.shape[1]
    for pair in range(len(left)):
        i, j = left[pair], right[pair]
        for k in range(width):
            d_sides[i, 0, k] += d_states[pair, k]
            d_sides[i, 2, k] += d_states[pair, k] * sides[j, 3, k]
        for k in range(width):
            d_sides[j, 1, k] += d_states[pair, k]
            d_sides[j, 3, k] += d_states[pair, k] * sides[i, 2, k]
    return d_sides


@kernel
def pool(rows: Floats, owner: Indexes, scale: Floats) -> Floats:
    """For each owner, the scaled sum and the maximum of its rows, none of which is negative."""
    pooled = np.zeros((len(scale), 2, rows.shape[1]), rows.dtype)
    for row in range(len(owner)):
        i = owner[row]
        share = scale[i]
        for k in range(rows.shape[1]):
            pooled[i, 0, k] += share * rows[row, k]
            pooled[i, 1, k] = max(pooled[i, 1, k], rows[row, k])
    return pooled


@kernel
def pool_gradient(
    d_pooled: Floats, pooled: Floats, rows: Floats, owner: Indexes, scale: Floats
) -> Floats:
    """The gradient of the rows given to `pool`, before the relu that made them."""
    d_rows = np.empty_like(rows)
    for row in range(len(owner)):
        i = owner[row]
        share = scale[i]
        for k in range(rows.shape[1]):
            value, d_sum, d_maximum = rows[row, k], d_pooled[i, 0, k], d_pooled[i, 1, k]
            total = share * d_sum + (d_maximum if value == pooled[i, 1, k] else _ZERO)
            d_rows[row, k] = total if value > _ZERO else _ZERO
    return d_rows


@kernel
def descend_rows(table: Floats, rows: Indexes, gradient: Floats, steps: Floats) -> None:
    """`table[rows[n]] -= steps[n] * gradient[n]` for each n."""
    for n in range(len(rows)):
        row, step = rows[n], steps[n]
        for k in range(table.shape[1]):
            table[row, k] -= step * gradient[n, k]


@kernel
def adam(weights: Floats, gradient: Floats, moments: Floats, settings: Floats) -> None:
    """One step of AdamW on flat weights. `settings` is the rate, both betas and the decay."""
    rate, beta, beta_squares, decay = settings[0], settings[1], settings[2], settings[3]
    for k in range(len(weights)):
        value = gradient[k]
        mean = value + beta * (moments[0, k] - value)
        square = value * value + beta_squares * (moments[1, k] - value * value)
        moments[0, k], moments[1, k] = mean, square
        weights[k] -= rate * (np.divide(mean, np.sqrt(square) + _TINY) + decay * weights[k])

"""Fit a scorer to tell planted faults from the suspects of untouched recipes.

A planted fault is one of a few marked suspects, and which is not known. So the odds of a lesson are
the sum of its suspects' odds. Several networks are fitted apart and stored as one, whose log odds
are their mean.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cookgraph.checks.scorers import Scorer

Floats = NDArray[np.float32]

_RAREST = 12  # suspects with a clue; rarer clues get no weights
_NETWORKS, _UNITS = 4, 20
_ROUNDS, _BATCH, _RATE, _DECAY = 10, 256, 0.004, 0.4
_DROPPED = 0.2  # of the clues, at each step


class Example(NamedTuple):
    """The clues of a sound suspect, or of those among which a fault was planted."""

    suspects: Sequence[Collection[str]]
    is_fault: bool
    weight: float = 1


def fit(examples: Sequence[Example]) -> Scorer:
    """The same examples give the same scorer."""
    suspects = [clues for example in examples for clues in example.suspects]
    counts = Counter(clue for clues in suspects for clue in clues)
    kept = sorted(clue for clue, count in counts.items() if count >= _RAREST)
    rows = {clue: row for row, clue in enumerate(kept)}
    columns = [[*sorted(rows[c] for c in clues if c in rows), len(rows)] for clues in suspects]
    ends = np.cumsum([0, *map(len, columns)])
    table = csr_array((np.ones(ends[-1], np.float32), np.concatenate(columns), ends))
    networks = [_descend(table, examples, np.random.default_rng(n)) for n in range(_NETWORKS)]
    hidden, output = zip(*networks, strict=True)
    weights = np.concatenate([*(part[:-1] for part in output), [sum(part[-1] for part in output)]])
    return Scorer(rows, np.hstack(hidden), (weights / _NETWORKS).astype(np.float32))


def _descend(
    table: csr_array, examples: Sequence[Example], random: np.random.Generator
) -> list[Floats]:
    """One network's weights, by AdamW at a falling rate."""
    sizes = np.array([len(example.suspects) for example in examples])
    starts, faults = np.cumsum(sizes) - sizes, np.array([e.is_fault for e in examples], np.float32)
    shares = np.array([example.weight for example in examples], np.float32)
    # Half of the units speak for a fault from the start. Left to chance they all learn to speak
    # against one, and the surest suspects tie.
    output = np.append(np.resize([0.4, -0.4], _UNITS), np.log(faults.mean()) - 1)
    hidden = random.normal(0, 0.03, (table.shape[1], _UNITS))
    weights = [hidden.astype(np.float32), output.astype(np.float32)]
    means, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
    batches = [
        batch
        for _ in range(_ROUNDS)
        for batch in np.array_split(random.permutation(len(sizes)), len(sizes) // _BATCH + 1)
    ]
    for step, batch in enumerate(batches, 1):
        owners = np.repeat(np.arange(len(batch)), sizes[batch])
        firsts = np.cumsum(sizes[batch]) - sizes[batch]
        clues = table[starts[batch][owners] + np.arange(len(owners)) - firsts[owners]]
        clues.data *= (random.random(clues.nnz) >= _DROPPED) / np.float32(1 - _DROPPED)
        rate = _RATE * (1 - step / (len(batches) + 1))
        slopes = _slopes(weights, clues, owners, faults[batch], shares[batch])
        for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            weight -= rate * (mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-4))
        weights[0] *= 1 - rate * _DECAY
    return weights


def _slopes(
    weights: Sequence[Floats],
    clues: csr_array,
    owners: NDArray[np.int64],
    faults: Floats,
    shares: Floats,
) -> list[Floats]:
    """The gradient of the log loss. `owners` gives each suspect's example."""
    hidden, output = weights
    units = np.maximum(clues @ hidden, 0)
    odds = np.exp(np.clip(units @ output[:-1] + output[-1], -30, 30))
    totals = np.bincount(owners, odds)
    errors = shares * (totals / (1 + totals) - faults) / len(faults)
    slopes = (errors[owners] * odds / totals[owners]).astype(np.float32)
    inner = np.outer(slopes, output[:-1]) * (units > 0)
    return [clues.T @ inner, np.append(slopes @ units, slopes.sum())]

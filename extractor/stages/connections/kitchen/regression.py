"""A conditional log-linear model over named features, fitted to counted choices."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from scipy import optimize, sparse

_LEAST_SIGHTINGS = 4
_PENALTY = 10.0  # of the squared weights
_ITERATIONS = 80

Choice = tuple[tuple[str, ...], ...]  # each option's features, the right option first


def fit(choices: Counter[Choice], prior: dict[str, float]) -> dict[str, float]:
    """The weights of a conditional log-linear model, with a Gaussian prior."""
    sightings: Counter[str] = Counter()
    for choice, count in choices.items():
        sightings.update(dict.fromkeys((f for option in choice for f in option), count))
    names = sorted(prior.keys() | {f for f, n in sightings.items() if n >= _LEAST_SIGHTINGS})
    if not choices or not names:
        return prior
    matrix = _matrix((option for choice in choices for option in choice), names)
    sizes = np.array([len(choice) for choice in choices])
    firsts = np.cumsum(sizes) - sizes
    counts = np.array(list(choices.values()), float)
    mean = np.array([prior.get(name, 0.0) for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = matrix @ weights
        totals = np.logaddexp.reduceat(scores, firsts)
        slopes = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(counts, sizes)
        slopes[firsts] -= counts
        offset = weights - mean
        value = np.sum(counts * (totals - scores[firsts])) + _PENALTY * np.sum(offset**2) / 2
        return float(value), matrix.T @ slopes + _PENALTY * offset

    options = {"maxiter": _ITERATIONS}
    fitted = optimize.minimize(loss, mean, jac=True, method="L-BFGS-B", options=options).x
    return dict(zip(names, np.round(fitted, 3).tolist(), strict=True))


def _matrix(options: Iterable[tuple[str, ...]], names: list[str]) -> sparse.csr_array:
    index = {name: column for column, name in enumerate(names)}
    columns: list[int] = []
    ends = [0]
    for option in options:
        columns += (index[feature] for feature in option if feature in index)
        ends.append(len(columns))
    return sparse.csr_array((np.ones(len(columns)), columns, ends), (len(ends) - 1, len(names)))

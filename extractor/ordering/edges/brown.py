"""Brown clusters (Brown et al., 1992): words that occur between like words share a class.

Words join a window of clusters in order of frequency. After each, the two clusters are merged whose
union keeps the most mutual information between the classes of neighbouring words.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import xlogy

Counts = NDArray[np.float64]


def brown_clusters(bigrams: Counts, count: int) -> NDArray[np.int64]:
    """A class for each word. `bigrams[i, j]` counts j after i, with the commonest words first."""
    classes = np.arange(len(bigrams))
    # A cluster's counts gather in its first word's row and column.
    joint = bigrams.astype(np.float64)
    leaving, entering = joint.sum(axis=1), joint.sum(axis=0)
    window = list(range(min(count, len(bigrams))))
    for word in range(count, len(bigrams)):
        window.append(word)
        gains = merge_gains(joint[np.ix_(window, window)], leaving[window], entering[window])
        kept, merged = (window[place] for place in divmod(int(gains.argmax()), len(window)))
        for counts in (joint, joint.T, leaving, entering):
            counts[kept] += counts[merged]
        classes[classes == merged] = kept
        window.remove(merged)
    return np.searchsorted(window, classes)


def merge_gains(joint: Counts, leaving: Counts, entering: Counts) -> Counts:
    """`[a, b]`, for a < b: the change in the sum of `n(x, y) log(n(x, y) / n(x, .) n(., y))`."""
    a, b = np.triu_indices(len(joint), 1)
    pair = np.arange(len(a))
    within = np.stack((joint[a, a], joint[a, b], joint[b, a], joint[b, b]))
    total = _n_log_n(within.sum(axis=0)) - _n_log_n(within).sum(axis=0)
    for counts, margin in ((joint, leaving), (joint.T, entering)):
        apart, inside = _n_log_n(counts), counts.sum(axis=1)
        change = _n_log_n(counts[a] + counts[b]) - apart[a] - apart[b]
        total += change.sum(axis=1) - change[pair, a] - change[pair, b]
        own = xlogy(inside, margin)
        total -= xlogy(inside[a] + inside[b], margin[a] + margin[b]) - own[a] - own[b]
    gains = np.full(joint.shape, -np.inf)
    gains[a, b] = total
    return gains


def _n_log_n(counts: Counts) -> Counts:
    return counts * np.log(np.maximum(counts, 1))

"""How close predicted orders are to the order of the text."""

import time
import zlib
from collections.abc import Callable, Iterable, Sequence
from math import comb
from typing import NamedTuple, TypeVar

import numpy as np

from cookgraph.extractor.ordering.solvers.problem import Order, Solution

T = TypeVar("T")


class Outcome(NamedTuple):
    """One bag's result. `order` lists the items by their place in the text."""

    order: Order
    proven: bool
    seconds: float


class Accuracy(NamedTuple):
    """Percentages. Pairs and triples are pooled over all bags, so long recipes count for more."""

    pairs: float
    mean_pairs: float
    triples: float
    exact: float


def accuracy(orders: Iterable[Order]) -> Accuracy:
    """Score orders of two or more items, each of which should be 0, 1, 2 and so on."""
    rows = []
    for order in orders:
        concordant = np.triu(order[:, None] < order)
        triples = concordant.sum(axis=0) @ concordant.sum(axis=1)  # by their middle item
        rows.append((concordant.sum(), comb(len(order), 2), triples, comb(len(order), 3)))
    right_pairs, pairs, right_triples, all_triples = np.array(rows).T
    return Accuracy(
        100 * right_pairs.sum() / pairs.sum(),
        100 * np.mean(right_pairs / pairs),
        100 * right_triples.sum() / max(all_triples.sum(), 1),
        100 * np.mean(right_pairs == pairs),
    )


def attempt(solve: Callable[[list[T]], Solution], bag: Sequence[T]) -> Outcome:
    """Shuffle a bag, always in the same way, and time `solve` on it."""
    shuffle = np.random.default_rng(zlib.crc32(ascii(bag).encode())).permutation(len(bag))
    started = time.process_time()
    order, proven = solve([bag[index] for index in shuffle])
    return Outcome(shuffle[order], proven, time.process_time() - started)

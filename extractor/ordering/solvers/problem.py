"""What a solver is given, and what it returns."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Order = NDArray[np.int64]


class Problem(NamedTuple):
    """Find the order of n items with the highest score.

    An order earns `follows[i, j]` where j comes just after i, and `before[i, j]` where i comes
    anywhere before j. Row and column n of `follows` are the border, which stands before the first
    item and after the last: it makes the best path a best circuit.
    """

    follows: Matrix  # (n + 1, n + 1)
    before: Matrix  # (n, n)

    @classmethod
    def of_path(cls, follows: Matrix) -> "Problem":
        """A problem that scores neighbours only: the best Hamiltonian path."""
        return cls(follows, np.zeros((len(follows) - 1,) * 2))

    @property
    def size(self) -> int:
        """The number of items."""
        return len(self.before)

    def score(self, order: Sequence[int] | Order) -> float:
        """What an order earns."""
        circuit = np.array([self.size, *order, self.size])
        pairs = np.triu(self.before[np.ix_(circuit[1:-1], circuit[1:-1])], 1)
        return float(self.follows[circuit[:-1], circuit[1:]].sum() + pairs.sum())


class Solution(NamedTuple):
    """An order, and whether it is proven that none scores higher."""

    order: Order
    proven: bool


class Deadline:
    """The end of a time budget that starts now."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    @property
    def left(self) -> float:
        """The seconds that remain, or 0."""
        return max(self._end - time.monotonic(), 0)

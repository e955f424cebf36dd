"""Good orders fast, with no proof: greedy decoding, and moving blocks of items while that pays."""

import numpy as np

from cookgraph.extractor.compiling import kernel
from cookgraph.extractor.ordering.solvers.problem import Matrix, Order, Problem

_LONGEST_BLOCK = 12
_MAX_SWEEPS = 50  # a few usually do; this bounds the work on the largest bags
_LEAST_GAIN = 1e-9  # anything less is rounding


@kernel
def greedy_order(follows: Matrix) -> Order:
    """From the border, always the best next item that is left."""
    size = len(follows) - 1
    order = np.empty(size, np.int64)
    taken = np.zeros(size, np.bool_)
    last = size
    for place in range(size):
        best = -1
        for item in range(size):
            if not taken[item] and (best < 0 or follows[last, item] > follows[last, best]):
                best = item
        order[place] = last = best
        taken[best] = True
    return order


def local_optimum(problem: Problem) -> Order:
    """An order that no move of a block improves."""
    lead = problem.before - problem.before.T
    if lead.any():
        start = np.argsort(-lead.sum(axis=1), kind="stable")
    else:
        start = greedy_order(problem.follows)
    circuit = np.concatenate(([problem.size], start, [problem.size]))
    _move_blocks(circuit, problem.follows, lead)
    return circuit[1:-1]


@kernel
def _move_blocks(circuit: Order, follows: Matrix, lead: Matrix) -> None:
    """Improve a circuit in place. `lead[i, j]` is what i before j earns over j before i."""
    for _ in range(_MAX_SWEEPS):
        moved = False
        for start in range(1, len(circuit) - 1):
            low, middle, high = _best_swap(circuit, follows, lead, start)
            if low < high:
                earlier = circuit[:high].copy()
                for place in range(low, high):
                    source = middle + place - low
                    circuit[place] = earlier[source if source < high else source - (high - low)]
                moved = True
        if not moved:
            return


@kernel
def _best_swap(circuit: Order, follows: Matrix, lead: Matrix, start: int) -> tuple[int, int, int]:
    """The best move of a block that begins at `start`, as a swap of low:middle and middle:high."""
    end = len(circuit) - 1
    best_gain, best = _LEAST_GAIN, (0, 0, 0)
    block_lead = np.zeros(end)  # of the whole block, over the item in each place
    for stop in range(start + 1, min(start + _LONGEST_BLOCK, end) + 1):
        for place in range(1, end):
            block_lead[place] += lead[circuit[stop - 1], circuit[place]]
        head, tail = circuit[start], circuit[stop - 1]
        previous, following = circuit[start - 1], circuit[stop]
        lifted = follows[previous, following] - follows[previous, head] - follows[tail, following]
        gain = lifted
        for place in range(stop, end):
            gain -= block_lead[place]
            left, right = circuit[place], circuit[place + 1]
            total = gain + follows[left, head] + follows[tail, right] - follows[left, right]
            if total > best_gain:
                best_gain, best = total, (start, stop, place + 1)
        gain = lifted
        for place in range(start - 1, 0, -1):
            gain += block_lead[place]
            left, right = circuit[place - 1], circuit[place]
            total = gain + follows[left, head] + follows[tail, right] - follows[left, right]
            if total > best_gain:
                best_gain, best = total, (place, start, stop)
    return best

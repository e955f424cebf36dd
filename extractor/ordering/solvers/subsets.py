"""The best order by dynamic programming over subsets, as Held and Karp solve the salesman's tour.

A state is the set of items placed so far and the last of them. Scores become costs that are never
negative, so a state that already costs more than a known order is dropped, and sharp scores leave
few. Past `width` states in a layer only the cheapest go on, and the result is no longer proven.
"""

import numpy as np

from cookgraph.extractor.compiling import kernel
from cookgraph.extractor.ordering.solvers.local_search import local_optimum
from cookgraph.extractor.ordering.solvers.problem import Deadline, Matrix, Order, Problem, Solution

_MAX_ITEMS = 56  # a state's set and its last item share one 64-bit integer
_ALWAYS_PROVEN = 12  # items, at the default width: no layer of theirs has more states
_FULL_WIDTH = 5544
_STATES = 8000  # in all layers together, for a larger bag: a few milliseconds
_MAX_WIDTH = 100_000  # keeps a search within some hundreds of megabytes
_GROWTH = 4
_BINS = 256
_ROUNDING = 1e-9
_SCATTER = 0x2545F4914F6CDD1D


def solve_by_subsets(problem: Problem, budget: float | None = None) -> Solution:
    """The best order found in a fixed amount of work or, with a budget, in ever wider searches."""
    deadline = Deadline(budget or 0)
    order = local_optimum(problem)
    if problem.size > _MAX_ITEMS:
        return Solution(order, proven=False)
    step, regret = _costs(problem)
    width = _FULL_WIDTH if problem.size <= _ALWAYS_PROVEN else _STATES // problem.size
    while True:
        had = deadline.left
        bound = -Problem(-step, -regret).score(order) - _ROUNDING
        order, proven = _search(step, regret, order, bound, width)
        width *= _GROWTH
        next_takes = 1.5 * _GROWTH * (had - deadline.left)
        if proven or width > _MAX_WIDTH or next_takes >= deadline.left:
            return Solution(order, proven)


def _costs(problem: Problem) -> tuple[Matrix, Matrix]:
    """Every order leaves and enters each item once, so each row and column can lose its least."""
    step = -problem.follows
    np.fill_diagonal(step, np.inf)
    step -= step.min(axis=0)
    step -= step.min(axis=1, keepdims=True)
    return step, np.maximum(problem.before.T - problem.before, 0)


@kernel
def _search(
    step: Matrix, regret: Matrix, known: Order, bound: float, width: int
) -> tuple[Order, bool]:
    """The cheapest order under `bound`, or else `known`, and whether no state was left out."""
    size = len(known)
    states, costs = np.full(1, size, np.int64), np.zeros(1)  # a state is set << 6 | last item
    layers = []
    proven = True
    for _ in range(size):
        states, costs, parents = _extend(states, costs, step, regret, bound)
        if not len(states):
            return known, proven
        if len(states) > width:
            kept = _cheapest(costs, width)
            states, costs, parents = states[kept], costs[kept], parents[kept]
            proven = False
        layers.append((states, parents))
    best = -1
    for state in range(len(states)):
        total = costs[state] + step[states[state] & 63, size]
        if total < bound:
            best, bound = state, total
    if best < 0:
        return known, proven
    order = np.empty(size, np.int64)
    for place in range(size - 1, -1, -1):
        states, parents = layers[place]
        order[place], best = states[best] & 63, parents[best]
    return order, proven


@kernel
def _extend(
    states: Order, costs: Matrix, step: Matrix, regret: Matrix, bound: float
) -> tuple[Order, Matrix, Order]:
    """The next layer: each state once, with its least cost and the state that it came from."""
    size = len(regret)
    room = len(states) * size
    reached, totals, parents = np.empty(room, np.int64), np.empty(room), np.empty(room, np.int64)
    mask = (1 << int(np.log2(room)) + 2) - 1
    index = np.zeros(mask + 1, np.int32)  # a hash table of each state's place in `reached`, from 1
    waiting = np.empty(size, np.int64)
    count = 0
    for parent in range(len(states)):
        placed, last, left = states[parent] >> 6, states[parent] & 63, 0
        for item in range(size):
            waiting[left] = item
            left += 1 - (placed >> item & 1)
        for item in waiting[:left]:
            total = costs[parent] + step[last, item]
            for other in range(left):
                total += regret[item, waiting[other]]
            if total >= bound:
                continue
            state = (placed | 1 << item) << 6 | item
            slot = state * _SCATTER >> 32 & mask
            while index[slot] and reached[index[slot] - 1] != state:
                slot = (slot + 1) & mask
            if not index[slot]:
                reached[count], totals[count] = state, np.inf
                count += 1
                index[slot] = count
            if total < totals[index[slot] - 1]:
                totals[index[slot] - 1], parents[index[slot] - 1] = total, parent
    return reached[:count], totals[:count], parents[:count]


@kernel
def _cheapest(costs: Matrix, count: int) -> Order:
    """The places of about the `count` lowest costs, by a histogram: sorting would take longer."""
    least = costs.min()
    scale = (_BINS - 1) / (costs.max() - least + _ROUNDING)
    starts = np.zeros(_BINS + 1, np.int64)
    for cost in costs:
        starts[int((cost - least) * scale) + 1] += 1
    for number in range(_BINS):
        starts[number + 1] += starts[number]
    ranked = np.empty(len(costs), np.int64)
    for place in range(len(costs)):
        number = int((costs[place] - least) * scale)
        ranked[starts[number]] = place
        starts[number] += 1
    return ranked[:count]

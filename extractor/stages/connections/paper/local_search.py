"""Local search for the likeliest connections (section 4), compiled over integer arrays.

From the sequential start, the move that raises log P(C, R) most is made, until none does:

    ADD     a span without an origin gets one
    2SWAP   two spans exchange their origins
    3SWAP   three spans within four actions rotate theirs

Each action keeps the foods that reach it as a bitset, with its place and its score. A move is
judged by rescoring the actions that it touches, and those downstream as far as anything changes.

What differs from the paper: as in its authors' program, an origin can also be moved or removed. A
move is not tried if its own spans lose more than a margin by it. A recipe of more than `WINDOW`
actions is searched in overlapping windows.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numba.extending import register_jitable

from cookgraph.extractor.compiling import kernel
from cookgraph.extractor.stages.connections.paper.problem import (
    ACTION,
    BITS,
    CLOCK,
    FIRST_SLOT,
    FIRST_WORD,
    FOOD,
    IMPOSSIBLE,
    LAST_WORD,
    NONE,
    OWN_PLACE,
    PLACE,
    ROLE,
    ROLES,
    SORT,
    UNWRITTEN_PP,
    Integers,
    Numbers,
    Problem,
)
from cookgraph.extractor.stages.connections.paper.verb_signature import LEAF

WINDOW, STRIDE = 48, 32
NEAR = 4  # actions, for a 3SWAP
MARGIN = 6.0  # a wider one costs time, and gains nothing on the labelled recipes
LEAST_GAIN = 1e-6  # less than this is rounding
_SIZE, _PLACE = -2, -1  # the columns of `contents` after its bitset

F = TypeVar("F", bound=Callable[..., Any])


def _inner(function: F) -> F:
    """Compile into the kernels below without counting references, which halves their time."""
    return register_jitable(_nrt=False)(function)


class State(NamedTuple):
    """Connections and what follows from them. Row n + a holds action a under the move on trial."""

    origins: Integers  # by slot
    takers: Integers  # by action: how many actions take its result
    contents: Integers  # by row: the bitset of its foods, their number, and its place
    scores: Numbers  # by action
    rows: Integers  # by action: which of its two rows holds


@kernel
def search(problem: Problem, start: Integers, margin: float) -> tuple[Integers, float]:
    """The origins that the search ends with, and their score."""
    n = len(problem.foods)
    contents = np.zeros((2 * n, problem.foods.shape[1] + 2), np.int64)
    origins = np.full(len(start), NONE)
    state = State(origins, np.zeros(n, np.int64), contents, np.zeros(n), np.arange(n))
    usage = (n - 1) * problem.uses[0]
    for slot in range(len(start)):
        usage += _reconnect(problem, state, slot, start[slot])
    for first in range(0, max(n - WINDOW + STRIDE, 1), STRIDE):
        stop = min(first + WINDOW, n)
        most = np.inf
        while most:
            for action in range(first, stop):
                state.scores[action] = _score(problem, state, action, action)
            moves = _moves(problem, state, first, stop, margin)
            best, most = moves[0], 0.0
            for move in moves[1:]:
                gain = _gain(problem, state, move, stop)
                if gain > most + LEAST_GAIN:
                    best, most = move, gain
            for k in range(3):
                usage += _reconnect(problem, state, best[k, 0], best[k, 1])
    return origins, usage + state.scores.sum()


@kernel
def _moves(problem: Problem, state: State, first: int, stop: int, margin: float) -> Integers:
    """The moves worth trying, each three pairs of a slot and its new origin. The first is empty."""
    action, origins = problem.slots[:, ACTION], state.origins
    begin, end = problem.actions[first, FIRST_SLOT], problem.actions[stop, FIRST_SLOT]
    # What a span gains by each origin. Column NONE is the last; no connection points backwards.
    worth = np.full((end, stop + 1), -np.inf)
    moves = [(NONE, NONE, NONE, NONE, NONE, NONE)]
    for r in range(begin, end):
        a = origins[r]
        now = _span(problem, state, r, a)
        worth[r, NONE] = _span(problem, state, r, NONE) - now
        for origin in range(max(first - STRIDE, 0), action[r]):
            worth[r, origin] = _span(problem, state, r, origin) - now
        for origin in range(NONE, action[r]):
            if origin != a and worth[r, origin] > -np.inf:
                hope = worth[r, origin] + _reconnect(problem, state, r, origin)
                _reconnect(problem, state, r, a)
                if hope > -margin:
                    moves.append((r, origin, NONE, NONE, NONE, NONE))
    for r in range(begin, end):
        for s in range(r + 1, end):
            a, b = origins[r], origins[s]
            if a != b and worth[r, b] + worth[s, a] > -margin:
                moves.append((r, b, s, a, NONE, NONE))
            for t in range(s + 1, end):
                if a == b or action[t] - action[r] >= NEAR:
                    break
                c = origins[t]
                if a != c != b and worth[r, b] + worth[s, c] + worth[t, a] > -margin:
                    moves.append((r, b, s, c, t, a))
                if a != c != b and worth[r, c] + worth[s, a] + worth[t, b] > -margin:
                    moves.append((r, c, s, a, t, b))
    return np.array(moves).reshape((len(moves), 3, 2))


@_inner
def _gain(problem: Problem, state: State, move: Integers, stop: int) -> float:
    """What a move would add to the score. The state is left as it was."""
    origins, contents, rows = state.origins, state.contents, state.rows
    n, r, s, t = len(rows), move[0, 0], move[1, 0], move[2, 0]
    before, gain = (origins[r], origins[s], origins[t]), 0.0
    for k in range(3):
        gain += _reconnect(problem, state, move[k, 0], move[k, 1])
    for action in range(problem.slots[r, ACTION], stop):
        stale = False
        for slot in range(*_extent(problem, action)):
            stale |= slot in (r, s, t) or (origins[slot] != NONE and rows[origins[slot]] >= n)
        if stale:
            gain += _score(problem, state, action, n + action) - state.scores[action]
            for column in range(contents.shape[1]):
                if contents[n + action, column] != contents[action, column]:
                    rows[action] = n + action
    for action in range(problem.slots[r, ACTION], stop):
        rows[action] = action
    for k in range(3):
        _reconnect(problem, state, move[k, 0], before[k])
    return gain


@_inner
def _extent(problem: Problem, action: int) -> tuple[int, int]:
    return problem.actions[action, FIRST_SLOT], problem.actions[action + 1, FIRST_SLOT]


@_inner
def _reconnect(problem: Problem, state: State, slot: int, origin: int) -> float:
    """Give a slot another origin, and return the change in the origin model's score."""
    if slot == NONE:
        return 0.0
    origins, takers, uses = state.origins, state.takers, problem.uses
    old, origins[slot] = origins[slot], NONE
    keeps_old, has_new = old == NONE, origin == NONE
    for other in range(*_extent(problem, problem.slots[slot, ACTION])):
        keeps_old |= origins[other] == old
        has_new |= origins[other] == origin
    origins[slot] = origin
    change = 0.0
    if not keeps_old:
        takers[old] -= 1
        change -= uses[2] if takers[old] else uses[1] - uses[0]
    if not has_new:
        change += uses[2] if takers[origin] else uses[1] - uses[0]
        takers[origin] += 1
    return change


@_inner
def _score(problem: Problem, state: State, action: int, row: int) -> float:
    """An action's signature and spans. What it leaves is written to a row of `contents`."""
    contents, origins, width = state.contents, state.origins, problem.foods.shape[1]
    for column in range(width):
        contents[row, column] = problem.foods[action, column]
    signature, score, carried, given = problem.actions[action, ROLES] | LEAF, 0.0, 0, 0
    begin, end = _extent(problem, action)
    for slot in range(begin, end):
        origin, sort = origins[slot], problem.slots[slot, SORT]
        score += _span(problem, state, slot, origin)
        if origin == NONE:
            continue
        source = state.rows[origin]
        signature &= ~LEAF
        for column in range(width):
            contents[row, column] |= contents[source, column]
        if sort != PLACE and contents[source, _SIZE]:
            signature |= problem.slots[slot, ROLE]
            carried = contents[source, _PLACE] or carried
        elif sort != PLACE:
            given = contents[source, _PLACE] or given
        for other in range(begin, slot if sort == UNWRITTEN_PP else begin):
            score += IMPOSSIBLE * (origins[other] == origin)
    contents[row, _PLACE] = problem.actions[action, OWN_PLACE] or given or carried
    contents[row, _SIZE] = 0
    for column in range(width):
        bits = contents[row, column]
        while bits:
            bits &= bits - 1
            contents[row, _SIZE] += 1
    return float(score + problem.signatures[action, signature])


@_inner
def _span(problem: Problem, state: State, slot: int, origin: int) -> float:
    """log P(span | types, origin): the string span models of section 3.2.2."""
    slots, contents = problem.slots, state.contents
    if origin == NONE:
        return float(problem.unconnected[slot])
    source, sort = state.rows[origin], slots[slot, SORT]
    size = contents[source, _SIZE]
    if sort == PLACE or not size:
        return float(problem.places[slot, contents[source, _PLACE]])
    if sort != FOOD:
        passed = problem.actions[slots[slot, ACTION], CLOCK] - problem.actions[origin + 1, CLOCK]
        return float(problem.lengths[slot, min(passed, problem.lengths.shape[1] - 1)])
    score = 0.0
    for word in range(slots[slot, FIRST_WORD], slots[slot, LAST_WORD]):
        total = problem.nulls[word, 0] + size * problem.nulls[word, 1]
        for k in range(problem.words[word, 0], problem.words[word, 1]):
            food = problem.sources[k]
            total += problem.weights[k] * (contents[source, food // BITS] >> food % BITS & 1)
        score += np.log(total / (size + 1))
    return score

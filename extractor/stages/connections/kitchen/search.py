"""The walk, corrected in hindsight.

A recipe makes nothing that it does not use, and joins nothing to itself. Where a walk ends with a
result left over, it broke a chain that it should have continued; where an action wants two results
and finds one, it continued a chain that it should have broken. The least certain decision that
could be at fault is reversed, and the new walk is kept if it has fewer such faults.
"""

from collections.abc import Iterator

from cookgraph.extractor.stages.connections.kitchen.state import Decision, Move, Result
from cookgraph.extractor.stages.connections.kitchen.walk import Walker, kitchen_after

_MOST_RETRIES = 2
_SUREST_BREAK = -2.0  # log-odds past which a break stands, although its result goes unused
_SUREST_CONTINUATION = 2.0


def best_walk(walker: Walker) -> list[Move]:
    """The walk with the fewest faults that a few reversals reach."""
    moves = walker.walk()
    tried: set[int] = set()
    for _ in range(_MOST_RETRIES):
        suspects = [(abs(d.odds), i, d.continued) for i, d in _suspects(moves) if i not in tried]
        if not suspects:
            break
        _, position, continued = min(suspects)
        tried.add(position)
        retry = walker.walk(moves[:position], not continued)
        if faults(retry) < faults(moves):
            moves = retry
    return moves


def leftovers(moves: list[Move]) -> list[Result]:
    """The results that nothing took, apart from the dish itself."""
    needed = [result for result in kitchen_after(moves) if not result.spare]
    dish = next((result for result in reversed(needed) if not result.is_place), None)
    return [result for result in needed if result is not dish]


def faults(moves: list[Move]) -> int:
    """How many results are left over, and how many joins lack a side."""
    return len(leftovers(moves)) + sum(len(move.clashes) for move in moves)


def _suspects(moves: list[Move]) -> Iterator[tuple[int, Decision]]:
    unused = {result.action for result in leftovers(moves)}
    clashes = [clash for move in moves for clash in move.clashes]
    if not unused and not clashes:
        return
    for position, move in enumerate(moves):
        decision = move.decision
        if decision is None:
            continue
        if decision.continued:
            within = any(after < move.action <= until for after, until in clashes)
            if within and decision.odds < _SUREST_CONTINUATION:
                yield position, decision
        elif decision.source in unused and decision.odds > _SUREST_BREAK:
            yield position, decision

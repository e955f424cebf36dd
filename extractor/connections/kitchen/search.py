"""The walk, corrected in hindsight.

A recipe makes nothing that it does not use, and joins nothing to itself. Where a walk ends with a
result left over, it broke a chain that it should have continued; where an action wants two results
and finds one, it continued a chain that it should have broken. The least certain decision that
could be at fault is reversed, and the new walk is kept if it has fewer such faults.
"""

from cookgraph.extractor.connections.kitchen.state import Result
from cookgraph.extractor.connections.kitchen.walk import Decision, Walk
from cookgraph.extractor.connections.kitchen.weights import Weights
from cookgraph.extractor.segmentation.clause import Segmented

_MOST_RETRIES = 3
_SUREST_BREAK = -3.0  # log-odds past which a break stands, although its result goes unused
_SUREST_CONTINUATION = 3.0


def best_walk(segmented: Segmented, model: Weights) -> Walk:
    """The walk with the fewest faults that a few reversals reach."""
    walk = _walk(segmented, model, {})
    tried: set[int] = set()
    for _ in range(_MOST_RETRIES):
        suspects = [decision for decision in _suspects(walk) if decision.action not in tried]
        if not suspects:
            break
        suspect = min(suspects, key=lambda decision: abs(decision.odds))
        tried.add(suspect.action)
        retry = _walk(segmented, model, {**walk.forced, suspect.action: not suspect.continued})
        if faults(retry) < faults(walk):
            walk = retry
    return walk


def leftovers(walk: Walk) -> list[Result]:
    """The results that nothing took, apart from the dish itself."""
    needed = [result for result in walk.kitchen.open if not result.spare]
    dish = next((result for result in reversed(needed) if not result.is_place), None)
    return [result for result in needed if result is not dish]


def faults(walk: Walk) -> int:
    """How many results are left over, and how many joins lack a side."""
    return len(leftovers(walk)) + len(walk.clashes)


def _walk(segmented: Segmented, model: Weights, forced: dict[int, bool]) -> Walk:
    walk = Walk(segmented, model, forced)
    walk.run(0, len(segmented.clauses))
    return walk


def _suspects(walk: Walk) -> list[Decision]:
    unused = {result.action for result in leftovers(walk)}
    return [
        decision
        for decision in walk.decisions
        if (
            decision.odds < _SUREST_CONTINUATION
            and any(after < decision.action <= until for after, until in walk.clashes)
            if decision.continued
            else decision.odds > _SUREST_BREAK and decision.source in unused
        )
    ]

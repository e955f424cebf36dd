"""Additions that commute: "Add the salt to the bowl. Add the milk to the bowl."

The flows pass the bowl from one to the next, but either may come first.
"""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.timing.connectives import Cue
from cookgraph.extractor.stages.timing.kitchen import named_vessel
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph, Pair

_ADDING = verbs_with("commutes")
_FETCHING = verbs_with("cuts", "fetches")
_FRYING = verbs_with("fries")
_IN_STAGES = re.compile(r"\b(?:gradually|slowly|at a time|alternat|top|over|layer|next|last)")
# In a hot pan the fat goes first, and a liquid ends the frying.
_FAT_OR_LIQUID = re.compile(
    r"\b(?:butter|fat|ghee|lard|margarine|oil|shortening"
    r"|beer|brandy|broth|cream|juice|liquid|milk|sherry|stock|vinegar|water|wine)\b"
)


def commuting_flows(graph: ActionGraph, cues: Sequence[Cue]) -> Sequence[Pair]:
    """The flows, but with successive additions to one vessel side by side.

    Each of them follows what the vessel held before the first, and precedes what the last precedes.
    """
    runs = _runs(graph, cues)
    if not runs:
        return graph.flows
    pairs: list[Pair] = []
    for first, second in graph.flows:
        if first not in runs or runs[first] is not runs.get(second):
            pairs += [(source, second) for source in runs.get(first, (first,))]
            if second in runs and runs[second][0] == second and not _puts_in(graph, second, first):
                pairs += [(first, other) for other in runs[second]]
    return pairs


def _runs(graph: ActionGraph, cues: Sequence[Cue]) -> dict[int, list[int]]:
    """For each addition that commutes, all those of its run."""
    actions = graph.actions
    runs: dict[int, list[int]] = {}
    for first, second in sorted(graph.flows):
        if actions[first].verb not in _ADDING or actions[second].verb not in _ADDING:
            continue
        if cues[second].relation != "none" or cues[second].sentence <= cues[first].sentence:
            continue
        frying = _follows_frying(graph, (first, second))
        if (
            _same_vessel(actions[first], actions[second], frying)
            and _hands_on_vessel(graph, first, second)
            and _only_adds(graph, first, frying)
            and _only_adds(graph, second, frying)
        ):
            runs[second] = runs.setdefault(first, [first])
            runs[second].append(second)
    return runs


def _follows_frying(graph: ActionGraph, flow: Pair) -> bool:
    """Whether the food that a flow joins has been in a hot pan."""
    fried: set[int] = set()
    for first, second in sorted(graph.flows):
        if (first, second) > flow:
            break
        action = graph.actions[first]
        if first in fried or action.verb in _FRYING or action.verb == "cook" or action.heat:
            fried.add(second)
    return flow[1] in fried


def _same_vessel(one: Action, other: Action, frying: bool) -> bool:
    if named_vessel(other):
        return _vessel(one) == _vessel(other)
    return not frying and other.verb in ("add", "season")  # "pour" and "put" may build layers


def _vessel(action: Action) -> str | None:
    place = named_vessel(action) or next(iter(action.locations), None)
    return place and place.rpartition(" ")[2]


def _hands_on_vessel(graph: ActionGraph, first: int, second: int) -> bool:
    """Whether the vessel goes from the first to the second, and from or to no other action."""
    return not _puts_in(graph, second, first) and all(
        b == second if a == first else _puts_in(graph, second, a)
        for a, b in graph.flows
        if a == first or b == second
    )


def _only_adds(graph: ActionGraph, index: int, frying: bool) -> bool:
    words = graph.clause(index).lower()
    return (
        not graph.actions[index].until
        and not _IN_STAGES.search(words)
        and not (frying and _FAT_OR_LIQUID.search(words))
        and all(duration.action != index for duration in graph.durations)
    )


def _puts_in(graph: ActionGraph, index: int, origin: int) -> bool:
    """Whether the result of `origin` is what the action adds, and not what it adds to."""
    action = graph.actions[index]
    if graph.actions[origin].verb in _FETCHING and not named_vessel(graph.actions[origin]):
        return True
    return (
        action.verb != "season"
        and _vessel(graph.actions[origin]) != _vessel(action)
        and any(
            span.origin == origin and span.start is not None
            for argument in action.arguments
            if argument.role == "dobj"
            for span in argument.spans
        )
    )

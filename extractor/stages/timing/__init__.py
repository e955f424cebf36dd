"""When each action happens: `before`, `during`, `order` and the estimated times of a graph."""

from collections.abc import Sequence

from msgspec.structs import replace

from cookgraph.extractor.stages.timing.connectives import Link, read_cues
from cookgraph.extractor.stages.timing.constraints import relate
from cookgraph.extractor.stages.timing.lengths import is_done, stated_seconds
from cookgraph.extractor.stages.timing.loose_ends import Precedence
from cookgraph.extractor.stages.timing.partial_order import sequence
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.records.graph import ActionGraph, Pair

__all__ = ["Precedence", "add_timing"]


def add_timing(
    graph: ActionGraph, precedence: Precedence, typical: TypicalDurations
) -> ActionGraph:
    """The graph with its ordering keys, and an estimate for each action that has no stated time."""
    stated = stated_seconds(graph)
    seconds = [stated.get(i) or typical.estimate(graph, i) for i in range(len(graph.actions))]
    cues = read_cues(graph)
    before, during = relate(graph, cues, seconds, precedence)
    for part, whole in during:
        if cues[part].link is not Link.MANNER:
            continue
        if part not in stated:
            seconds[part] = min(seconds[part], seconds[whole])
        elif whole not in stated:  # "cook and stir for 5 minutes"
            seconds[whole] = seconds[part]
    actions = tuple(
        replace(action, estimated_seconds=None if i in stated else seconds[i])
        for i, action in enumerate(graph.actions)
    )
    order = sequence(len(actions), before)
    spent = [length * is_done(action) for length, action in zip(seconds, actions, strict=True)]
    return replace(
        graph,
        actions=actions,
        before=tuple(before),
        during=tuple(during),
        order=tuple(order),
        estimated_minutes=-(-_longest_chain(spent, before, order) // 60),
    )


def _longest_chain(seconds: Sequence[int], before: Sequence[Pair], order: Sequence[int]) -> int:
    rank = {action: position for position, action in enumerate(order)}
    ends = list(seconds)
    for first, second in sorted(before, key=lambda pair: rank[pair[0]]):
        ends[second] = max(ends[second], ends[first] + seconds[second])
    return max(ends, default=0)

"""When each action happens: `before`, `during`, `order` and the estimated times of a graph."""

from msgspec.structs import replace

from cookgraph.extractor.stages.timing.connectives import read_cues
from cookgraph.extractor.stages.timing.constraints import relate
from cookgraph.extractor.stages.timing.lengths import SKIPPED, stated_seconds
from cookgraph.extractor.stages.timing.loose_ends import Precedence
from cookgraph.extractor.stages.timing.partial_order import sequence
from cookgraph.extractor.stages.timing.signs import implied_waits
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.records.graph import ActionGraph, Pair

__all__ = ["Precedence", "add_timing"]


def add_timing(
    graph: ActionGraph, precedence: Precedence, typical: TypicalDurations
) -> ActionGraph:
    """The graph with its ordering keys, and an estimate for each action that has no stated time."""
    stated = stated_seconds(graph)
    seconds = [stated.get(i) or typical.estimate(graph, i) for i in range(len(graph.actions))]
    for index, wait in implied_waits(graph, stated).items():
        seconds[index] = max(seconds[index], typical.of_wait(graph, index, wait))
    cues = read_cues(graph)
    before, during = relate(graph, cues, seconds, precedence)
    for part, whole in during:
        if cues[part].relation != "manner":
            continue
        if part not in stated:
            seconds[part] = min(seconds[part], seconds[whole])
        elif whole not in stated:  # "cook and stir for 5 minutes"
            seconds[whole] = seconds[part]
    actions = []
    for index, action in enumerate(graph.actions):
        estimate = None if index in stated else seconds[index]
        actions.append(replace(action, estimated_seconds=estimate))
        if action.mode in SKIPPED:
            seconds[index] = 0
    order = sequence(len(actions), before)
    return replace(
        graph,
        actions=tuple(actions),
        before=tuple(before),
        during=tuple(during),
        order=tuple(order),
        estimated_minutes=-(-_longest_chain(seconds, before, order) // 60),
    )


def _longest_chain(seconds: list[int], before: list[Pair], order: list[int]) -> int:
    """The seconds to the end of the last action. `before` is sorted, and `order` respects it."""
    if order != sorted(order):
        before = sorted(before, key=lambda pair: order.index(pair[0]))
    ends = seconds.copy()
    for first, second in before:
        if (end := ends[first] + seconds[second]) > ends[second]:
            ends[second] = end
    return max(ends, default=0)

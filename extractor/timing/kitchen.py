"""What vessels, ovens and heat say about the order of actions."""

import re
from collections.abc import Iterator, Sequence

from cookgraph.extractor.details.verbs import ADJUSTING, IN_OVEN
from cookgraph.extractor.text.stems import word_set
from cookgraph.extractor.timing.connectives import Cue, Link
from cookgraph.extractor.timing.partial_order import PartialOrder, members
from cookgraph.extractor.timing.verbs import ADDING, COOLING, FRYING, HEATING, PREHEATING
from cookgraph.records.graph import Action, ActionGraph, Pair

# Several dishes can be in these at once.
_ROOMY = word_set("counter freezer fridge oven rack refrigerator surface")
_KNOWN = re.compile(r"\b(?:the|same)\b(?! (?:other|second))")
_DETERMINER_REACH = 10  # "the same " may lie just outside a span
_IN_STAGES = re.compile(r"\b(?:gradually|slowly|at a time|alternate|top|over|layer|next|last)")


def in_oven(action: Action) -> bool:
    """Whether an action heats the oven or cooks in it, and does not merely reach into it."""
    return (
        action.verb in IN_OVEN
        or action.temperature_of == "oven"
        or ("oven" in action.locations and not action.attended)
    )


def sets_oven(action: Action) -> bool:
    """Whether an action does no more than bring the oven to a temperature."""
    return (
        (action.verb in PREHEATING or action.verb in ADJUSTING)
        and in_oven(action)
        and (action.verb == "preheat" or action.temperature_of == "oven")
    )


def commuting_flows(graph: ActionGraph, cues: Sequence[Cue]) -> Iterator[Pair]:
    """The flows, but with successive additions to a cold vessel side by side.

    Each of them follows what the first one follows, and precedes what the last one precedes.
    """
    flows = set(graph.flows)
    hot: set[int] = set()
    runs: dict[int, list[int]] = {}
    for first, second in sorted(flows, key=lambda flow: flow[1]):
        if first in hot or graph.actions[first].verb in HEATING:
            hot.add(second)
        elif (
            second == first + 1
            and _only_adds(graph, first)
            and _only_adds(graph, second)
            and cues[second].link is Link.NONE
            and cues[second].sentence != cues[first].sentence
            and names_vessel(graph.actions[second])
        ):
            runs[second] = runs.setdefault(first, [first])
            runs[second].append(second)
    for first, second in graph.flows:
        if first not in runs or runs[first] is not runs.get(second):
            yield from ((source, second) for source in runs.get(first, (first,)))
            if second in runs and runs[second][0] == second:
                yield from ((first, other) for other in runs[second])


def _only_adds(graph: ActionGraph, index: int) -> bool:
    action = graph.actions[index]
    return (
        action.verb in ADDING
        and not action.until
        and not _IN_STAGES.search(graph.clause(index).lower())
        and all(duration.action != index for duration in graph.durations)
    )


def names_vessel(action: Action) -> bool:
    """Whether the action's own words say where it happens."""
    return any(
        argument.type == "location" and span.start is not None
        for argument in action.arguments
        for span in argument.spans
    )


def shared_equipment(graph: ActionGraph) -> Iterator[Pair]:
    """ "The pan" and "the same bowl" are free only when the last action in them is over."""
    last: dict[str, int] = {}
    for index, action in enumerate(graph.actions):
        text = graph.steps[action.step]
        for argument in action.arguments:
            for span in argument.spans if argument.type == "location" else ():
                if span.start is None or span.origin is not None:
                    continue
                words = text[max(0, span.start - _DETERMINER_REACH) : span.end].lower()
                name = span.name.rpartition(" ")[2]
                if name in last and name not in _ROOMY and _KNOWN.search(words):
                    yield last[name], index
        for place in action.locations:
            last[place.rpartition(" ")[2]] = index


def oven_turns(graph: ActionGraph) -> Iterator[Pair]:
    """The oven is set before it is used, and set anew only when those uses are over."""
    setting = None
    uses: list[int] = []
    for index, action in enumerate(graph.actions):
        if not in_oven(action):
            continue
        if setting is not None:
            yield setting, index
        if sets_oven(action):
            yield from ((use, index) for use in uses)
            setting, uses = index, []
        else:
            uses.append(index)


def ready_before_frying(
    graph: ActionGraph, cues: Sequence[Cue], order: PartialOrder
) -> Iterator[Pair]:
    """A hot pan cannot wait, so it follows the earlier cold work that its dish needs."""
    cold = 0
    hot = 0
    for index, action in enumerate(graph.actions):
        if action.verb in FRYING and cues[index].link is not Link.MEANWHILE and not in_oven(action):
            for earlier in members(cold & ~order.earlier[index]):
                if order.later[earlier] & order.later[index]:
                    yield earlier, index
        if action.verb in HEATING or action.verb in COOLING or action.attended is False:
            hot |= 1 << index
        elif not order.earlier[index] & hot:
            cold |= 1 << index

"""Where the links are in doubt, the text's order holds.

A link that was missed has no confidence of its own. It shows in what is left: a result that goes
far ahead on a weak link, an action that takes nothing, a line that is doubtfully taken anew.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cookgraph.extractor.stages.timing.connectives import Cue, Link
from cookgraph.extractor.stages.timing.kitchen import sets_oven
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import verb_traits, verbs_with
from cookgraph.records.graph import Action, ActionGraph, Pair

_SURE = 0.75
_FETCHING = verbs_with("cuts", "fetches")


def without_false_starts(graph: ActionGraph) -> ActionGraph:
    """The graph without its flows into the cutting or measuring of a fresh food, which takes none.

    Such a flow goes instead to where the fresh food is put into something that is there already.
    """
    starts = {index for index, action in enumerate(graph.actions) if _starts_afresh(action)}
    if graph.corrected or starts.isdisjoint(second for _, second in graph.flows):
        return graph
    reach = PartialOrder(len(graph.actions), graph.flows)
    chances = dict(zip(graph.flows, graph.flow_confidence, strict=False))
    flows = {}
    for first, second in graph.flows:
        onward = members(reach.later[second]) if second in starts else ()
        joins = (index for index in onward if _has_a_receiver(graph.actions[index]))
        if (taker := next(joins, None) if second in starts else second) is not None:
            flows[first, taker] = chances.get((first, second), 1.0)
    confidence = tuple(flows.values()) if graph.flow_confidence else ()
    return replace(graph, flows=tuple(flows), flow_confidence=confidence)


def _has_a_receiver(action: Action) -> bool:
    spans = (
        span for argument in action.arguments if argument.role == "pp" for span in argument.spans
    )
    return any(span.start is not None and span.origin is not None for span in spans)


def _starts_afresh(action: Action) -> bool:
    if action.verb not in _FETCHING or "+in" in verb_traits(action.verb):
        return False
    named = [
        (argument.role, span)
        for argument in action.arguments
        for span in argument.spans
        if argument.type != "other" and span.start is not None
    ]
    return bool(named) and all(role == "dobj" and span.foods for role, span in named)


def in_text_order(graph: ActionGraph, cues: Sequence[Cue]) -> Iterator[Pair]:
    """The pairs that some other reading of a doubtful link would need."""
    if not (graph.flow_confidence or graph.use_confidence):
        return
    flows = dict(zip(graph.flows, graph.flow_confidence, strict=False))
    uses = dict(zip(graph.uses, graph.use_confidence, strict=False))
    fed = {second for _, second in graph.flows}
    fresh = {action for (_, action), chance in uses.items() if chance >= _SURE}
    aside: set[int] = set()
    free = [
        cue.link is Link.MEANWHILE or sets_oven(action)
        for cue, action in zip(cues, graph.actions, strict=True)
    ]
    for first, second in sorted(graph.flows):  # what is begun meanwhile goes on meanwhile
        if cues[first].link is Link.MEANWHILE or first in aside:
            aside.add(second)
    takes_a_result = [
        any(
            span.start is not None and not any(uses.get((f, index), 0) >= _SURE for f in span.foods)
            for argument in action.arguments
            for span in (argument.spans if argument.type == "food" else ())
        )
        and action.verb not in _FETCHING
        and index not in aside
        for index, action in enumerate(graph.actions)
    ]

    # A result on a weak link may be meant for any action on the way that names some result.
    for (first, second), chance in flows.items():
        if chance < _SURE and not sets_oven(graph.actions[first]):
            skipped = range(first + 1, second)
            yield from ((first, b) for b in skipped if not free[b] and takes_a_result[b])

    # A line that is doubtfully taken again may be what its earlier taker has made of it.
    takers: dict[int, int] = {}
    for (food, taker), chance in sorted(uses.items()):
        if chance < _SURE and food in takers:
            yield takers[food], taker
        takers[food] = taker

    # An action on food that comes from nowhere works on something made before.
    for index, action in enumerate(graph.actions):
        has_food = any(argument.type == "food" for argument in action.arguments)
        if index and has_food and not (index in fed or index in fresh or free[index]):
            is_new = any(span.foods for argument in action.arguments for span in argument.spans)
            if not is_new:
                yield index - 1, index

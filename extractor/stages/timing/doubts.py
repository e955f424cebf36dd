"""Where the links are in doubt, the text's order holds.

A link that was missed has no confidence of its own. It shows in what is left: a result that goes
far ahead on a weak link, an action that takes nothing, a line that is doubtfully taken anew.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter

from msgspec.structs import replace

from cookgraph.extractor.stages.timing.connectives import Cue
from cookgraph.extractor.stages.timing.kitchen import sets_oven
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import verb_traits, verbs_with
from cookgraph.records.graph import Action, ActionGraph, Pair
from cookgraph.records.links import flow_chances, use_chances

_SURE, _LIKELY = 0.75, 0.5
_FETCHING = verbs_with("cuts", "fetches")


def without_false_starts(graph: ActionGraph) -> ActionGraph:
    """The graph without its flows into the cutting or measuring of a fresh food, which takes none.

    Such a flow goes instead to where the fresh food is put into something that is there already.
    """
    actions = graph.actions
    starts = {b for _, b in graph.flows if actions[b].verb in _FETCHING and _is_fresh(actions[b])}
    if not starts:
        return graph
    chances = flow_chances(graph)
    if graph.corrected:  # a person's flow stands
        starts -= {flow[1] for flow in graph.flows if chances.get(flow, 1) == 1}
    reach = PartialOrder(len(graph.actions), graph.flows)
    flows = {}
    for first, second in graph.flows:
        onward = members(reach.later[second]) if second in starts else ()
        joins = (index for index in onward if _has_a_receiver(graph.actions[index]))
        if (taker := next(joins, None) if second in starts else second) is not None:
            flows[first, taker] = chances.get((first, second), 1.0)
    confidence = tuple(flows.values()) if graph.flow_confidence else ()
    return replace(graph, flows=tuple(flows), flow_confidence=confidence)


def without_false_returns(graph: ActionGraph) -> ActionGraph:
    """The graph without its flows back to an earlier action, unless that surely names the thing."""
    if graph.corrected or not graph.flow_confidence or all(a < b for a, b in graph.flows):
        return graph
    kept = [
        (flow, chance)
        for flow, chance in flow_chances(graph).items()
        if flow[0] < flow[1] or (chance >= _LIKELY and _names(graph.actions[flow[1]], flow[0]))
    ]
    flows, chances = zip(*kept, strict=True) if kept else ((), ())
    return replace(graph, flows=flows, flow_confidence=chances)


def _names(action: Action, origin: int) -> bool:
    spans = (span for argument in action.arguments for span in argument.spans)
    return any(span.origin == origin and span.start is not None for span in spans)


def _has_a_receiver(action: Action) -> bool:
    spans = (
        span for argument in action.arguments if argument.role == "pp" for span in argument.spans
    )
    return any(span.start is not None and span.origin is not None for span in spans)


def _is_fresh(action: Action) -> bool:
    """Whether an action names only foods of the list, as its objects."""
    if "+in" in verb_traits(action.verb):
        return False
    names_any = False
    for argument in action.arguments:
        for span in argument.spans if argument.type != "other" else ():
            if span.start is not None:
                if argument.role != "dobj" or not span.foods:
                    return False
                names_any = True
    return names_any


def in_text_order(graph: ActionGraph, cues: Sequence[Cue]) -> Iterator[Pair]:
    """The pairs that some other reading of a doubtful link would need."""
    if not (graph.flow_confidence or graph.use_confidence):
        return
    actions = graph.actions
    uses = use_chances(graph)

    # A result on a weak link may be meant for any action on the way that names some result.
    farthest = {
        first: second
        for (first, second), chance in sorted(flow_chances(graph).items())
        if chance < _SURE and second > first + 1 and not sets_oven(actions[first])
    }
    if farthest:
        on_the_way = set(range(min(farthest), max(farthest.values()))) - _done_meanwhile(
            graph, cues
        )
        takers = [i for i in sorted(on_the_way) if _names_a_result(actions[i], i, uses)]
        for first, second in farthest.items():
            yield from ((first, skipped) for skipped in takers if first < skipped < second)

    # A line that is doubtfully taken again may be what its earlier taker has made of it.
    for (food, first), (same, second) in pairwise(sorted(uses)):
        if food == same and uses[food, second] < _SURE:
            yield first, second

    # An action on food that comes from nowhere works on something made before.
    unfed = set(range(1, len(actions))).difference(map(itemgetter(1), graph.flows))
    for index in sorted(unfed):
        if _has_food_from_nowhere(actions[index]) and cues[index].relation != "meanwhile":
            yield index - 1, index


def _done_meanwhile(graph: ActionGraph, cues: Sequence[Cue]) -> set[int]:
    """The actions after "meanwhile", and all that goes on from them."""
    aside = {index for index, cue in enumerate(cues) if cue.relation == "meanwhile"}
    for first, second in sorted(graph.flows) if aside else ():
        if first in aside:
            aside.add(second)
    return aside


def _names_a_result(action: Action, index: int, uses: Mapping[Pair, float]) -> bool:
    """Whether an action names a food that is not surely a line of the list."""
    if action.verb in _FETCHING or sets_oven(action):
        return False
    for argument in action.arguments:
        for span in argument.spans if argument.type == "food" else ():
            if span.start is not None and all(uses.get((f, index), 0) < _SURE for f in span.foods):
                return True
    return False


def _has_food_from_nowhere(action: Action) -> bool:
    has_food = False
    for argument in action.arguments:
        has_food = has_food or argument.type == "food"
        for span in argument.spans:
            if span.foods:
                return False
    return has_food and not sets_oven(action)

"""Which vessel food is in, and when a dish needs one that a kitchen has only one of."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from cookgraph.extractor.stages.timing.kitchen import in_oven, named_vessel
from cookgraph.extractor.stages.timing.partial_order import PartialOrder
from cookgraph.lexicon import noun_traits, nouns_with, usual_noun, verbs_with
from cookgraph.planning.jobs import Hold, Job
from cookgraph.records.graph import Action, ActionGraph, Argument, Pair, Span
from cookgraph.records.links import flow_chances

_SINGLE = nouns_with("single")
_ADDING = verbs_with("adds")
_EMPTYING = verbs_with("empties")
_SIZE = re.compile(r"\b(?:large|big|medium|small|deep|shallow|wide|second|prepared)\b")
_TINS = nouns_with("bakeware") - nouns_with("stove-pan")
_WORKING = verbs_with("mixes", "heats")


def with_tins_refilled(graph: ActionGraph) -> ActionGraph:
    """The graph with "add the potatoes to the tin" joining what has last been baked in that tin."""
    baking: dict[str, int] = {}
    actions = list(graph.actions)
    order, flows = PartialOrder(len(graph.actions), graph.before), set(graph.flows)
    for index, action in enumerate(graph.actions):
        tin = named_vessel(action) or ""
        is_known = tin in baking and action.verb in _ADDING and f"the {tin}" in graph.clause(index)
        if is_known and order.unrelated(baking[tin], index):
            order.add(baking[tin], index)
            flows.add((baking[tin], index))
            inside = Span(start=None, end=None, name="", origin=baking[tin])
            unsaid = Argument(role="pp", type="food", spans=(inside,))
            actions[index] = replace(action, arguments=(*action.arguments, unsaid))
        if in_oven(action) and action.locations and action.locations[0] in _TINS:
            baking[action.locations[0]] = index
    if len(flows) == len(graph.flows):
        return graph
    known = flow_chances(graph)
    chances = tuple(known.get(flow, 1.0) for flow in sorted(flows))
    return replace(
        graph,
        actions=tuple(actions),
        flows=tuple(sorted(flows)),
        flow_confidence=chances,
        before=tuple(order.pairs()),
    )


def find_holds(graph: ActionGraph, jobs: Sequence[Job], flows: Sequence[Pair]) -> list[Hold]:
    """Each filling of such a vessel, from the job that names it to the last that works in it."""
    holds: list[tuple[str, list[int]]] = []
    filling: dict[int, list[int]] = {}  # for each job whose food is inside, that hold's jobs
    for index, job in enumerate(jobs):
        place = next((place for place in (job.vessel, job.appliance) if place in _SINGLE), None)
        if job.action is None or place is None:
            continue
        vessel = usual_noun(place)
        latest = next((own for name, own in reversed(holds) if name == vessel), None)
        goes_on = any(filling.get(a) is latest for a, b in flows if b == index and a in filling)
        if not (goes_on or job.verb in _WORKING or named_vessel(graph.actions[job.action])):
            continue
        if latest is None or not goes_on:
            holds.append((vessel, latest := []))
        filling[index] = latest
        if not latest or job.verb in _WORKING or job.heat:
            latest.append(index)
    return [Hold(vessel, tuple(own)) for vessel, own in holds]


def vessel_of(
    graph: ActionGraph, action: Action, origins: Sequence[int], earlier: Sequence[str | None]
) -> str | None:
    """The innermost place, as fully as the text has described it: "large pan".

    Where foods from different vessels meet and none is named, it is not known.
    """
    if not action.locations:
        return None
    place = action.locations[0]
    objects = (s for a in action.arguments if a.role == "dobj" for s in a.spans)
    moved = {span.origin for span in objects if span.start is not None}
    stay = [o for o in origins if o not in moved or action.verb not in _ADDING]
    places = {earlier[o] for o in stay if graph.actions[o].locations}
    known = [known for known in places if known and known.endswith(place)]
    spoken = [
        _described(graph.steps[action.step][span.start : span.end], place)
        for argument in action.arguments
        for span in argument.spans
        if argument.type == "location" and span.name == place and span.start is not None
    ]
    if not named_vessel(action) and places and (len(places) > 1 or None in places):
        return None
    return max(sorted((*known, *spoken)), key=len, default=place)


def lifts_out(graph: ActionGraph, index: int) -> bool:
    """Whether an action moves food out of its pan, and not into another."""
    action, words = graph.actions[index], graph.clause(index)
    to_the_stove = any(
        argument.preposition in ("to", "into") and "stove-pan" in noun_traits(span.name)
        for argument in action.arguments
        for span in argument.spans
    )
    is_food = any(a.role == "dobj" and a.type == "food" for a in action.arguments)
    return action.verb in _EMPTYING and is_food and not to_the_stove and " heat" not in words


def _described(phrase: str, place: str) -> str:
    """A vessel's name, with its size if the phrase tells it."""
    return " ".join([*_SIZE.findall(phrase.lower())[:1], place])

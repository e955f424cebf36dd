"""What vessels, ovens and heat say about the order of actions."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cookgraph.extractor.stages.details.temperatures import OVEN_OFF
from cookgraph.extractor.stages.timing.connectives import Cue
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import nouns_with, same_class, verbs_with
from cookgraph.lexicon.caches import by_word
from cookgraph.records.graph import Action, ActionGraph, Pair, Span

_ADJUSTING = verbs_with("adjusts")
_IN_OVEN = verbs_with("oven")
_COOLING = verbs_with("cools")
_FRYING = verbs_with("fries")
_HEATING = verbs_with("heats")
_SERVING = verbs_with("serves")
_PREHEATING = verbs_with("preheats")
_LEAVING = verbs_with("lifts", "empties", "cools", "sets-aside")
_OFF_OR_OUT = re.compile(r"\b(?:off|out|from (?:the )?(?:heat|oven|stove))\b")
# Several dishes can be in these at once.
_ROOMY = nouns_with("roomy")
_OTHER_COOKERS = nouns_with("cooker")
_KNOWN = re.compile(r"\b(?:the|same|your)\b(?! (?:other|second))")
_SAME = re.compile(r"\bsame ((?:[\w-]+ ?){1,2})")
_DETERMINER_REACH = 10  # "the same " may lie just outside a span


def named_vessel(action: Action) -> str | None:
    """Where the action's own words say that it happens."""
    for argument in action.arguments:
        for span in argument.spans if argument.type == "location" else ():
            if span.start is not None:
                return span.name
    return None


def in_oven(action: Action) -> bool:
    """Whether an action heats the oven or cooks in it, and does not merely reach into it."""
    return (
        action.verb in _IN_OVEN
        or action.temperature_of == "oven"
        or ("oven" in action.locations and not action.attended)
        or under_broiler(action)
    ) and not _is_in_another_cooker(action)


def _is_in_another_cooker(action: Action) -> bool:
    vessel = named_vessel(action)
    return vessel in _OTHER_COOKERS or (vessel != "oven" and "air fryer" in action.locations)


def under_broiler(action: Action) -> bool:
    """Whether an action needs the oven's top element."""
    return action.verb == "broil" or _lights_broiler(action)


def _lights_broiler(action: Action) -> bool:
    if action.verb not in _PREHEATING:
        return False
    spans = [(a.type, s.name) for a in action.arguments for s in a.spans if s.start is not None]
    is_named = any(name.endswith(("broil", "broiler")) for _, name in spans)
    is_meant = is_named or (action.verb == "preheat" and "broiler" in action.locations)
    return is_meant and all(kind != "food" or "broil" in name for kind, name in spans)


def sets_oven(action: Action) -> bool:
    """Whether an action does no more than bring the oven to a temperature."""
    return (
        (action.verb == "preheat" or action.temperature_of == "oven" or _lights_broiler(action))
        and (action.verb in _PREHEATING or action.verb in _ADJUSTING)
        and in_oven(action)
    )


def switches_oven_off(graph: ActionGraph, index: int) -> bool:
    """Whether an action is "turn off the oven"."""
    return graph.actions[index].verb in _PREHEATING and bool(OVEN_OFF.search(graph.clause(index)))


def leaves_heat(graph: ActionGraph, index: int) -> bool:
    """Whether an action ends its food's cooking. Taking off a lid does not."""
    action = graph.actions[index]
    if action.verb in _PREHEATING:
        return bool(_OFF_OR_OUT.search(graph.clause(index)))
    if action.verb not in _LEAVING:
        return False
    objects = (
        a.type for a in action.arguments if a.role == "dobj" and a.spans[0].start is not None
    )
    return "other" not in objects or bool(_OFF_OR_OUT.search(graph.clause(index)))


def shared_equipment(graph: ActionGraph, order: PartialOrder) -> Iterator[Pair]:
    """What is called "the pan" or "the same bowl" is free only when its last use is over."""
    last: dict[str, int] = {}  # the action that last used each, by the last word of its name
    says_same = "same " in "".join(graph.steps)
    for index, action in enumerate(graph.actions):
        for argument in action.arguments:
            if argument.type == "location":
                for span in argument.spans:
                    user = last.get(_noun(span.name))
                    if user is not None and _is_the_same(graph, action, span, user, order):
                        yield user, index
        if says_same and (same := _SAME.search(graph.clause(index))):
            nouns = same[1].lower().split()
            users = [user for name, user in last.items() if any(same_class(name, w) for w in nouns)]
            if users:
                yield max(users), index
        for place in action.locations:
            last[_noun(place)] = index
        for tool in action.tools:
            if _noun(tool) in last and f"the {tool}" in graph.clause(index):
                yield last[_noun(tool)], index
            last[_noun(tool)] = index


def _is_the_same(
    graph: ActionGraph, action: Action, place: Span, user: int, order: PartialOrder
) -> bool:
    """Whether a phrase means the very vessel that the action `user` had."""
    if place.start is None or _noun(place.name) in _ROOMY:
        return False
    if place.origin is not None and not order.precedes(place.origin, user):
        return False  # the flow has it right, or the last use was of another one
    words = graph.steps[action.step][max(0, place.start - _DETERMINER_REACH) : place.end]
    return bool(_KNOWN.search(words.lower()))


@by_word
def _noun(name: str) -> str:
    return name.rpartition(" ")[2]


def shared_foods(graph: ActionGraph) -> Iterator[Pair]:
    """An ingredient that is taken whole twice is, the second time, what the first made of it."""
    for (food, first), (same, second) in pairwise(graph.uses):
        if food == same and _takes_all(graph, first, food) and _takes_all(graph, second, food):
            yield first, second


def _takes_all(graph: ActionGraph, index: int, food: int) -> bool:
    return graph.foods[food].quantity is not None and not any(
        food in span.foods and (span.start is None or span.quantity or span.portion)
        for argument in graph.actions[index].arguments
        for span in argument.spans
    )


def ready_before_frying(
    graph: ActionGraph, cues: Sequence[Cue], order: PartialOrder
) -> Iterator[Pair]:
    """A hot pan cannot wait, so it follows the earlier cold work that its cooking needs."""
    actions = graph.actions
    frying = [index for index, action in enumerate(actions) if action.verb in _FRYING]
    cold = hot = 0
    for index, action in enumerate(actions[: frying[-1] + 1] if frying else ()):
        unready = cold & ~order.earlier[index] if index in frying else 0
        if unready and cues[index].relation != "meanwhile" and not in_oven(action):
            for earlier in members(unready):
                shared = members(order.later[earlier] & order.later[index])
                if any(actions[later].verb not in _SERVING for later in shared):
                    yield earlier, index
        if action.verb in _HEATING or action.verb in _COOLING or action.attended is False:
            hot |= 1 << index
        elif not order.earlier[index] & hot:
            cold |= 1 << index

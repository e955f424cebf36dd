"""Verbs that only speak of another action, and are not done where they stand.

They look ahead ("chill it before baking. Bake for an hour"), look back ("after steaming, slice
it"), head a step ("Bake: put them on a tray, and bake for 9 minutes"), or tell when the last
action is done ("until a knife can pierce it"). Nor is what is forbidden done.
"""

import re
from collections.abc import Iterator

from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.lexicon import usual_verb, verbs_with
from cookgraph.records.graph import Action, ActionGraph
from cookgraph.records.links import first_uses

_COOKING = verbs_with("cooks")
_LAST_TOUCHES = verbs_with("serves", "dresses") | {"assemble", "build"}
_AHEAD = re.compile(r"\b(?:before|prior to) (?:\w+ly |\w+ing(?:,| and| or) )*$", re.I)
_BACK = re.compile(r"\bafter (?:\w+ly |\w+ing(?:,| and| or) )*$", re.I)
_UNTIL_IT_CAN = re.compile(r"\buntil [^,.;]*\b(?:can|will|to|not|\w+n['’]t) (?:\w+ly )?$")
_A_LABEL = re.compile(r"$|[\w ]{0,20}:")
_NOT = ("Don't ", "Don’t ", "Do not ", "Never ")
_REACH = 40  # characters before a verb


def echoes(graph: ActionGraph) -> Iterator[int]:
    """Their indexes."""
    for index, action in enumerate(graph.actions):
        if graph.steps[action.step].endswith("ing", 0, action.end):
            is_an_echo = _looks_away(graph, index)
        elif action.start:
            is_an_echo = action.mode != "required" and _is_a_sign(graph, index)
            is_an_echo |= graph.steps[action.step].endswith(_NOT, 0, action.start)
        else:
            is_an_echo = action.verb in _COOKING and _is_a_label(graph, index)
        if is_an_echo:
            yield index


def _looks_away(graph: ActionGraph, index: int) -> bool:
    action = graph.actions[index]
    lead = graph.steps[action.step], max(action.start - _REACH, 0), action.start
    if _AHEAD.search(*lead):
        return _comes_later(graph, index)
    return bool(_BACK.search(*lead)) and _has_been_done(graph, index)


def _is_a_label(graph: ActionGraph, index: int) -> bool:
    action = graph.actions[index]
    timed = {time.action for time in graph.durations if time.action is not None}
    is_told = index not in timed and any(graph.actions[i].verb == action.verb for i in timed)
    return is_told and bool(_A_LABEL.match(graph.steps[action.step], action.end))


def _is_a_sign(graph: ActionGraph, index: int) -> bool:
    previous, action = graph.actions[index - 1], graph.actions[index]
    step = graph.steps[action.step]
    return previous.step == action.step and bool(
        _UNTIL_IT_CAN.search(step, previous.end, action.start)
    )


def _comes_later(graph: ActionGraph, index: int) -> bool:
    """Whether a later sentence does the same, or has yet to make what a last touch needs."""
    action = graph.actions[index]
    stop = graph.steps[action.step].find(".", action.end) % (len(graph.steps[action.step]) + 1)
    later = {
        i
        for i, other in enumerate(graph.actions)
        if (other.step, other.start) > (action.step, stop) and is_done(other)
    }
    if any(_is_the_same(action, graph.actions[i]) for i in later):
        return True
    first_users = first_uses(graph).values()
    return action.verb in _LAST_TOUCHES and sum(user in later for user in first_users) > 1


def _has_been_done(graph: ActionGraph, index: int) -> bool:
    action = graph.actions[index]
    if any(time.action == index and time.kind == "total" for time in graph.durations):
        return False
    recent = graph.actions[max(index - 4, 0) : index]
    return action.verb == "wait" or any(_is_the_same(action, other) for other in recent)


def _is_the_same(echo: Action, other: Action) -> bool:
    cooks_alike = "cook" in (echo.verb, other.verb) and {echo.verb, other.verb} <= _COOKING
    return cooks_alike or usual_verb(echo.verb) == usual_verb(other.verb)

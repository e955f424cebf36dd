"""Waits that no verb stands for, and that show only in the sign which ends them.

"Add the onions. Once they are golden, add the rice" takes minutes between the two additions, and
"cover the bowl until the dough has doubled" takes an hour.
"""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.heat_sources import Source, heat_sources, on_the_stove
from cookgraph.extractor.stages.timing.kitchen import leaves_heat, sets_oven
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.phrases import says
from cookgraph.records.graph import ActionGraph

_SLOW = verbs_with("heats", "cools", "unattended") - {"set aside", "rinse", "dry"}
_BY_HAND = verbs_with("mixes", "combines", "shapes", "cuts")
_LEAVING = verbs_with("places", "fills", "lifts", "sets-aside")
_BRINGING = verbs_with("adds", "fills", "places") | {"flip", "turn"}
_COLD = nouns_with("cold")
SIGN_LEADS = ("once ", "when ", "after ", "as soon as ")
_SIGN = re.compile(
    r"(?:once|when|after|as soon as) (?!you|ready|all |\d+\b(?!%))(.{3,90}?),? (?:then )?$"
)
_BOILING_DOWN = ("reduce", "thicken", "evaporate")
_A_SETTING = re.compile(
    r"(?i)^\W*reduce,? (?:and|then)|\b(?:heat|temp|flame|speed|oven|low|medium|simmer|amount|time"
    r"|mixer|fridge|with)"
)
_LOOK_BACK = 4  # brief actions, over which an earlier wait still explains a sign


class Wait(NamedTuple):
    """An action that goes on as `verb` would, until a sign."""

    verb: str
    sign: str


def own_sign(graph: ActionGraph, index: int) -> str:
    """An action's "until", which in "cook and stir until brown" stands with the stirring."""
    action, *following = graph.actions[index : index + 2]
    return action.until or "".join(a.until or "" for a in following if _tends(graph, index + 1))


def _tends(graph: ActionGraph, index: int) -> bool:
    previous, action = graph.actions[index - 1], graph.actions[index]
    is_paired = previous.step == action.step and action.start == previous.end + len(" and ")
    return is_paired and previous.verb in _SLOW


def implied_waits(graph: ActionGraph, timed: Container[int]) -> dict[int, Wait]:
    """By action. Those that are `timed` have none."""
    signs = [
        (index, sign)
        for index, sign in _signs(graph, timed)
        if index not in timed and graph.actions[index].verb not in _SLOW
        if graph.actions[index].mode == "required"
        if says("sign-of-cooking", sign) or _kind_of_rest(sign)
    ]
    reductions = {
        index: Wait("simmer", action.until or "")
        for index, action in enumerate(graph.actions)
        if action.verb in _BOILING_DOWN and index not in timed and _boils_down(graph, index)
    }
    if not signs:
        return reductions
    sources = heat_sources(graph)
    stove = on_the_stove(graph, sources)
    verbs = ((i, _verb(graph, i, sign, sources, stove[i]), sign) for i, sign in signs)
    return {index: Wait(verb, sign) for index, verb, sign in verbs if verb} | reductions


def _boils_down(graph: ActionGraph, index: int) -> bool:
    """Whether it is a liquid that is reduced or thickens, and not the heat or the cook's doing."""
    action = graph.actions[index]
    goes_alone = action.verb == "reduce" or graph.clause(index).lower().startswith(("let", "allow"))
    is_told = action.temperature_c is not None or _A_SETTING.search(
        graph.clause(index).partition(" until ")[0]
    )
    is_hot = any(a.technique or a.heat for a in graph.actions[max(index - 6, 0) : index])
    return (
        (action.verb == "reduce" or is_hot)
        and goes_alone
        and not (is_told or is_gerund(graph, action))
    )


def _signs(graph: ActionGraph, timed: Container[int]) -> Iterator[tuple[int, str]]:
    """Each "until", and each "once" that no earlier wait explains, with the action that it ends."""
    for index, action in enumerate(graph.actions):
        if action.until:
            if (action.verb not in _BY_HAND or " heat " in graph.clause(index)) and not _tends(
                graph, index
            ):
                yield index, action.until
        elif action.heat and action.verb in _BRINGING and _is_water_put_on(graph, index):
            yield index, "it boils"
        elif index and action.start > action.clause_start + len("once it"):
            lead = graph.steps[action.step][action.clause_start : action.start].lower()
            if lead.startswith(SIGN_LEADS) and (sign := _SIGN.match(lead)):
                feeders = [first for first, second in graph.flows if second == index]
                last = _main(graph, max(feeders, default=index - 1))
                if not _is_explained(graph, last, timed):
                    yield last, sign[1].partition(",")[0]


def _is_water_put_on(graph: ActionGraph, index: int) -> bool:
    """Whether a pot of water goes on the heat, and no action brings it to the boil."""
    following = graph.actions[index + 1 : index + 3]
    return "pot of water" in graph.clause(index) and all(a.verb != "bring" for a in following)


def _main(graph: ActionGraph, index: int) -> int:
    while index and is_gerund(graph, graph.actions[index]):
        index -= 1
    return index


def _is_explained(graph: ActionGraph, last: int, timed: Container[int]) -> bool:
    """Whether food has had its time since anything was last put to it."""
    for index in range(last, max(last - _LOOK_BACK, -1), -1):
        action = graph.actions[index]
        if index == last and leaves_heat(graph, index) and action.verb not in _SLOW:
            return index in timed
        if index in timed or action.until or action.verb in _SLOW:
            return True
        if action.verb in _BRINGING or any(user == index for _, user in graph.uses):
            return False
    return False


def _verb(
    graph: ActionGraph, index: int, sign: str, sources: Sequence[Source | None], is_on_stove: bool
) -> str | None:
    action = graph.actions[index]
    is_cooking = says("sign-of-cooking", sign) and not sets_oven(action)
    if is_cooking and sources[index] == "oven":
        return "bake"
    if is_cooking and "boil" in sign and not leaves_heat(graph, index):
        return "bring"
    if is_on_stove or (
        " heat " in graph.clause(index).partition(" until ")[0] and not leaves_heat(graph, index)
    ):
        return ("melt" if "melt" in sign else "cook") if is_cooking else None
    verb = _kind_of_rest(sign) if action.verb in _LEAVING else None
    if verb in ("chill", "cool", "harden"):
        return verb.replace("chill", "cool") if _COLD.isdisjoint(action.locations) else "chill"
    return verb


def _kind_of_rest(sign: str) -> str | None:
    kinds = ("rise", "thaw", "chill", "cool", "harden")
    return next((verb for verb in kinds if says(f"sign-of-{verb}", sign)), None)

"""Baked with no preheating or temperature."""

import re
from collections.abc import Iterator

from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.words import sentence_of
from cookgraph.records.graph import Action, ActionGraph

_HEATS_OVEN = re.compile(
    r"\b(?:(?:pre-?)?heat|turn on|light) (?:\w+ ){0,2}(?<!dutch )oven\b"
    r"|\b(?:hot|moderate|slow|low|warm|cold) oven\b"
    r"|(?<!dutch )\boven (?:\w+ ){0,3}(?:to|at|on) (?:about )?"
    r"(?:[0-9]{3}|gas|(?:its )?(?:low|high))"
    r"|\b(?:bake|roast)\b[^.]{0,60}(?:as d(?:irect|esir)ed|according to|per (?:the )?package"
    r"|directions)"
)
_ELSEWHERE = re.compile(
    r"microwave|on high\b|skillet over|pan over|burner|flame|grill|broil|coals|waffle|griddle"
    r"|\biron\b(?! )|preheated iron|toaster oven"
    r"|bread ?(?:machine|maker)|slow cooker|air[ -]fryer|over (?:\S+ ){1,2}heat"
)
_OTHER_HEAT = re.compile(
    r"bread ?(?:machine|maker)|coals|heat (?:\w+ ){0,2}(?:grill|broiler|griddle|waffle)"
)
_ON_THE_STOVE = re.compile(r"skillet[^.]* over [^.]*\. roast[^.]*stirring")
_AN_OVEN = re.compile(r"(?<!dutch )\boven\b")
_STAYS_IN_THE_OVEN = re.compile(r"(?<!dutch )oven\b.*\b(?:minutes|until)")
_COOLEST_OVEN = 50  # °C
_PUTTING_IN = frozenset({"cook", "place", "put", "toast", "transfer"})


def cold_oven(graph: ActionGraph) -> Iterator[Finding]:
    """The first baking, if no step heats the oven or says how hot it is."""
    baking = (index for index, action in enumerate(graph.actions) if _bakes(graph, action))
    if any(
        action.temperature_of == "oven" and (action.temperature_c or 0) >= _COOLEST_OVEN
        for action in graph.actions
    ):
        return
    first = next(baking, None)
    if first is None:
        return
    text = " ".join(graph.steps).lower()
    if not _HEATS_OVEN.search(text) and (_AN_OVEN.search(text) or not _OTHER_HEAT.search(text)):
        yield at_action(graph, first, "cold-oven", "no step heats the oven or says how hot it is")


def _bakes(graph: ActionGraph, action: Action) -> bool:
    if action.mode == "optional" or graph.steps[action.step].endswith("ing", 0, action.end):
        return False  # "before roasting"
    if action.verb in ("bake", "roast"):
        told = action.temperature_c and action.temperature_of is None  # of a grill, say
        if action.verb == "roast" and _ON_THE_STOVE.search(graph.steps[action.step].lower()):
            return False
        return not told and not _ELSEWHERE.search(sentence_of(graph, action))
    if action.verb not in _PUTTING_IN or "oven" not in action.locations:
        return False
    sentence = sentence_of(graph, action)
    return bool(_STAYS_IN_THE_OVEN.search(sentence)) and not _ELSEWHERE.search(sentence)

"""Programmes that a recipe starts and does not time, since each machine has its own."""

import re

from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.records.graph import ActionGraph

_PRESSING_START = re.compile(
    r"\b(?:press|push)\b.{0,12}\bstart\b|\bstart (?:the )?(?:bread )?machine|^select .*\b(?:cycle"
    r"|setting)\b(?!.*start)",
    re.I,
)
_CHURNING = ("churn", "freeze", "process")
_AN_ICE_CREAM_MAKER = re.compile(r"ice[ -]cream (?:maker|machine|freezer)|\b[Cc]hurn")
_NATURAL_RELEASE = re.compile(r"natural\w*[ -](?:pressure )?release|release (?:\w+ ){0,2}naturally")
_TO_CHURN, _TO_DEPRESSURIZE = 1500, 900
_DOUGH_CYCLE, _BREAD_CYCLE = 5400, 10_800


def programme(graph: ActionGraph, index: int) -> int:
    """The seconds for which a machine runs by itself after an action, or else 0."""
    action = graph.actions[index]
    sentence = graph.steps[action.step][: action.clause_end].rpartition(". ")[2]
    if action.verb in _CHURNING and _AN_ICE_CREAM_MAKER.search(sentence):
        return _TO_CHURN
    if _NATURAL_RELEASE.search(graph.clause(index)):
        return _TO_DEPRESSURIZE
    return _bread_cycle(graph, index) if _PRESSING_START.search(graph.clause(index)) else 0


def _bread_cycle(graph: ActionGraph, index: int) -> int:
    later = range(index + 1, len(graph.actions))
    is_bread = any("yeast" in f.name for f in graph.foods) or "bread ma" in " ".join(graph.steps)
    is_started_later = any(_PRESSING_START.search(graph.clause(i)) for i in later)
    is_timed = any("cycle" in graph.clause(i) for i in stated_seconds(graph))
    if not is_bread or is_started_later or is_timed:
        return 0
    return _DOUGH_CYCLE if any(graph.actions[i].technique for i in later) else _BREAD_CYCLE

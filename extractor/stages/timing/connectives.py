"""The words that say when an action happens: then, once, before, after, while, meanwhile."""

import re
from bisect import bisect_right
from enum import Enum, auto
from typing import NamedTuple

from cookgraph.extractor.stages.text.analysis import sentence_starts
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph

_HEATING = verbs_with("heats")
_TENDING = verbs_with("tends")


class Link(Enum):
    """How an action stands to those around it."""

    NONE = auto()
    THEN = auto()  # "then drain", "once it boils, add": it follows what the text has just done
    MEANWHILE = auto()  # "meanwhile, grate", "while it bakes, grate"
    MANNER = auto()  # "stirring constantly", "by folding": it is part of its sentence's main action
    LATER = auto()  # "before serving": it follows its sentence's main action
    SOONER = auto()  # "after draining", "but first soak": it precedes its sentence's main action


SUBORDINATE = (Link.MANNER, Link.LATER, Link.SOONER)


class Cue(NamedTuple):
    """An action's sentence, its link, and the words that lead up to its verb, in lower case."""

    sentence: int
    link: Link
    lead: str


_REACH = 200  # characters before a verb in which a connective still speaks of it
_BEFORE_OR_AFTER = re.compile(r"\b(before|prior to|after) (?:you(?:'ve| have)? )?(?:\w+ly )?$")
_MEANWHILE = re.compile(r"\b(?:mean ?(?:while|time)|at the same time)\b|^\W*(?:while|whilst|as) ")
# "While still warm" is about the food's state, and so about what has just been done to it.
_STILL = re.compile(r"\b(?:still|hot|warm|running)\b")
_THEN = re.compile(r"\bthen\b|^\W*(?:once|when|after|afterwards?|as soon as|finally|lastly)\b")
_GOING_ON = ("continue ", "finish ", "start ", "begin ")  # before these, "cooking" is a step
_JOINED = re.compile(r"(?:\band|\bor|,) (?:then )?(?:\w+ly )?$")


def read_cues(graph: ActionGraph) -> list[Cue]:
    """One cue per action."""
    cues: list[Cue] = []
    all_starts = sentence_starts(graph)
    sentence, step, end, verb = -1, -1, 0, ""
    for action in graph.actions:
        text = graph.steps[action.step]
        starts = all_starts[action.step]
        start = starts[bisect_right(starts, action.start) - 1] if starts else 0
        opens = action.step != step or start >= end
        lead = text[max(start if opens else end, action.start - _REACH) : action.start].lower()
        sentence += opens
        previous = Link.NONE if opens else cues[-1].link
        accompanies = is_gerund(graph, action) and not lead.endswith(_GOING_ON)
        link = _link(lead, accompanies, previous)
        if lead == " and " and verb in _HEATING and action.verb in _TENDING:  # "cook and stir"
            link = Link.MANNER
        cues.append(Cue(sentence, link, lead))
        step, end, verb = action.step, action.end, action.verb
    return cues


def is_gerund(graph: ActionGraph, action: Action) -> bool:
    """Whether the verb is written as in "stirring" or "bringing", and not as in "bring"."""
    written = graph.steps[action.step][action.start : action.end].lower()
    return written.endswith("ing") and written != action.verb


def _link(lead: str, gerund: bool, previous: Link) -> Link:
    if lead in ("", " and ", ", ") and previous is Link.NONE:  # most are; nothing to search for
        return Link.MANNER if gerund else Link.NONE
    if found := _BEFORE_OR_AFTER.search(lead):
        return Link.SOONER if found[1] == "after" else Link.LATER
    if lead.endswith(("but first ", "but first, ")):
        return Link.SOONER
    if gerund:  # "before slicing and serving" says the same of both
        return previous if previous in SUBORDINATE and _JOINED.search(lead) else Link.MANNER
    if _THEN.search(lead):
        return Link.THEN
    if _MEANWHILE.search(lead):
        return Link.THEN if _STILL.search(lead) else Link.MEANWHILE
    return Link.NONE

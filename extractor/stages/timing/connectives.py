"""The words that say when an action happens: then, once, before, after, while, meanwhile."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import Literal

import msgspec

from cookgraph.extractor.stages.details.clauses import GOING_ON
from cookgraph.extractor.stages.text.analysis import sentence_starts
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph

_HEATING = verbs_with("heats")
_LEADING = tuple(words for words in GOING_ON if words != "keep ")  # "keep stirring" accompanies
_TENDING = verbs_with("tends")


# How an action stands to those around it.
Relation = Literal[
    "none",
    "then",  # it follows what the text has just done: "then drain", "once it boils, add"
    "meanwhile",  # it runs beside an earlier action: "while it bakes, grate"
    "manner",  # it is part of its sentence's main action: "stirring constantly", "by folding"
    "later",  # it follows that main action: "before serving"
    "sooner",  # it precedes that main action: "after draining", "but first soak"
]
SUBORDINATE = frozenset({"manner", "later", "sooner"})


class Cue(msgspec.Struct, gc=False):
    """An action's sentence, its relation, and the words that lead up to its verb, in lower case."""

    sentence: int
    relation: Relation
    lead: str


_REACH = 200  # characters before a verb in which a connective still speaks of it
_ANY_CONNECTIVE = re.compile("fore|prior|fter|first|hen|once|as |finally|lastly|mean|same|whil")
_BEFORE_OR_AFTER = re.compile(r"\b(before|prior to|after) (?:you(?:'ve| have)? )?(?:\w+ly )?$")
_MEANWHILE = re.compile(r"\b(?:mean ?(?:while|time)|at the same time)\b|^\W*(?:while|whilst|as) ")
# "While still warm" is about the food's state, and so about what has just been done to it.
_STILL = re.compile(r"\b(?:still|hot|warm|running)\b")
_THEN = re.compile(r"\bthen\b|^\W*(?:once|when|after|afterwards?|as soon as|finally|lastly)\b")
_JOINED = re.compile(r"(?:\band|\bor|,) (?:then )?(?:\w+ly )?$")


def read_cues(graph: ActionGraph) -> list[Cue]:
    """One cue per action."""
    cues: list[Cue] = []
    all_starts = sentence_starts(graph)
    sentence, step, verb = -1, -1, ""
    relation: Relation = "none"
    for action in graph.actions:
        if action.step != step:
            step, read = action.step, 0  # the offset up to which the step has been read
            text, starts = graph.steps[step], all_starts[step] or [0]
        start = starts[bisect_right(starts, action.start) - 1]
        if start >= read:
            sentence, read, relation = sentence + 1, start, "none"
        lead = text[read : action.start][-_REACH:].lower() if read < action.start else ""
        if lead == " and " and verb in _HEATING and action.verb in _TENDING:  # "cook and stir"
            relation = "manner"
        elif text[action.end - 1] in "gG" and is_gerund(graph, action):
            relation = _relation(lead, True, relation)
        else:
            relation = _relation(lead, False, "none") if lead else "none"
        cues.append(Cue(sentence, relation, lead))
        read, verb = action.end, action.verb
    return cues


def is_gerund(graph: ActionGraph, action: Action) -> bool:
    """Whether the verb is written as in "stirring", and not as in "bring" or "start frying"."""
    written = graph.steps[action.step][action.start : action.end].lower()
    return written.endswith("ing") and written != action.verb and not written.startswith(_LEADING)


@lru_cache(1 << 12)
def _relation(lead: str, gerund: bool, previous: Relation) -> Relation:
    if not gerund and not _ANY_CONNECTIVE.search(lead):
        return "none"
    if found := _BEFORE_OR_AFTER.search(lead):
        return "sooner" if found[1] == "after" else "later"
    if lead.endswith(("but first ", "but first, ")):
        return "sooner"
    if gerund and not lead.endswith(GOING_ON):  # "before slicing and serving" speaks of both
        return previous if previous in SUBORDINATE and _JOINED.search(lead) else "manner"
    if _THEN.search(lead):
        return "then"
    if _MEANWHILE.search(lead):
        return "then" if _STILL.search(lead) else "meanwhile"
    return "none"

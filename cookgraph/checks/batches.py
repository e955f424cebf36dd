"""A recipe's actions in batches: each begins with fresh foods, in a bowl or pan of its own.

The graph joins up whatever it can, since it takes the recipe to be right. A batch is read from what
the text says outright, so it also shows where a link is only a guess.
"""

import re
from dataclasses import dataclass, field

from cookgraph.checks.words import sentence_of, word_list
from cookgraph.records.graph import Action, ActionGraph, Span

MIXING = word_list(
    "beat blend combine cream dissolve mash mix process pulse puree sift stir toss whip whisk"
)
_GOES_IN = re.compile(
    r"^ in\b(?! an?\b)| (?:into|to|over) (?:the )?(?:pot|pan|saucepan|skillet|bowl)\b"
)
_ANOTHER_VESSEL = re.compile(r"\b[Ii]n (?:an?other|a separate|a second) ")
_OWN_VESSEL = re.compile(
    r"\b(?:in|into) (?:an?|another|separate|large|medium|small|heavy|second)\b|\btogether\b"
)


@dataclass
class Batch:
    """Consecutive actions, and the ingredient lines that they are the first to take."""

    actions: list[int] = field(default_factory=list)
    foods: list[int] = field(default_factory=list)


def food_spans(action: Action) -> list[Span]:
    """The foods that an action takes, named or not."""
    return [span for a in action.arguments if a.type == "food" for span in a.spans]


def batches_of(graph: ActionGraph) -> list[Batch]:
    """The batches in text order. Work on the oven or on a pan belongs to none."""
    batches: list[Batch] = []
    for index, action in enumerate(graph.actions):
        spans = food_spans(action)
        if not spans:
            continue
        foods = [i for span in spans for i in span.foods if graph.foods[i].listed]
        if not batches or (foods and _opens(graph, action, spans)) or _waits(graph, batches[-1]):
            batches.append(Batch())
        batches[-1].actions.append(index)
        batches[-1].foods += foods
    return batches


def _waits(graph: ActionGraph, batch: Batch) -> bool:
    """Whether a batch has just been set aside, and for no stated time."""
    last = batch.actions[-1]
    return graph.actions[last].verb == "set aside" and graph.clause(last).lower().endswith("aside")


def _opens(graph: ActionGraph, action: Action, spans: list[Span]) -> bool:
    if _ANOTHER_VESSEL.search(graph.steps[action.step], action.clause_start, action.clause_end):
        return True
    words = graph.steps[action.step][action.end : action.clause_end]
    if action.verb == "add" or _GOES_IN.search(words):
        return False
    if all(span.origin is None for span in spans):
        return True
    # Butter that has greased a pan is still only butter.
    listed = {food.name.rpartition(" ")[2] for food in graph.foods}
    if any(s.origin is not None and s.start is not None and s.name not in listed for s in spans):
        return False
    own = _OWN_VESSEL.search(sentence_of(graph, action))
    return action.verb == "cream" or (action.verb in MIXING and own is not None)

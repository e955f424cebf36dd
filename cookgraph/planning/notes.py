"""The sentences that stand as notes under a plan's lines: remarks, tips and conditions."""

import re
from collections.abc import Sequence, Set

from cookgraph.extractor.stages.details.sentences import sentences_of
from cookgraph.planning.jobs import Effort
from cookgraph.records.graph import ActionGraph

_ADVICE = re.compile(
    r"\W*(?:If |You (?:may|might|could|can(?! now| then)|(?:will|'ll) need) |Tip|Note|NOTE"
    r"|Feel free"
    r"|I (?:also )?(?:like|love|prefer|usually|often|sometimes|suggest|recommend|find)|Some |Skip "
    r"|This is optional|Do not|Don['’]t|Keep (?:in mind|an eye)|Ensure |(?:Make|Be) sure"
    r"|Be careful|It can )"
)
_BRIEF = 120


def asides_of(graph: ActionGraph, efforts: Sequence[Effort]) -> set[int]:
    """The actions of advice that takes a moment at most, and no food from the list."""
    users = {action for food, action in graph.uses if graph.foods[food].listed}
    asides: set[int] = set()
    has_a_line = False
    for sentence in sentences_of(graph):
        own = [efforts[index] for index in sentence.actions]
        is_brief = all(e.estimated and e.seconds <= _BRIEF and not e.heat for e in own)
        is_advice = has_a_line and _ADVICE.match(sentence.words) and "serve" not in sentence.verbs
        if is_advice and is_brief and users.isdisjoint(sentence.actions):
            asides.update(sentence.actions)
        else:
            has_a_line = has_a_line or bool(sentence.verbs)
    return asides


def notes_of(graph: ActionGraph, lined: Set[int], asides: Set[int]) -> dict[int, str]:
    """Every sentence with no line of its own, by the nearest of the actions that have a line.

    One that opens its step goes with that step's first line, and any other with the line before.
    """
    notes: dict[int, list[str]] = {}
    passed = -1
    for sentence in sentences_of(graph):
        passed = max(sentence.actions, default=passed)
        has_a_line = sentence.verbs and asides.isdisjoint(sentence.actions)
        if has_a_line or not any(map(str.isalpha, sentence.words)):
            continue
        own = [index for index in lined if graph.actions[index].step == sentence.step]
        if not own and sentence.words.endswith(":"):
            own = [index for index in lined if index > passed]
        own = own or list(lined)
        nearest = max((index for index in own if index <= passed), default=min(own))
        notes.setdefault(nearest, []).append(sentence.words)
    return {action: " ".join(words) for action, words in notes.items()}

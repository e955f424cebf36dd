"""The sentences that a plan does not schedule, which stand as notes under its lines."""

from collections.abc import Set

from cookgraph.extractor.stages.details.remarks import sentences_of
from cookgraph.records.graph import ActionGraph


def notes_of(graph: ActionGraph, lined: Set[int]) -> dict[int, str]:
    """The sentences with nothing to schedule, by the nearest of the actions that have a line."""
    steps = {action.step for action in graph.actions}
    notes: dict[int, list[str]] = {}
    passed = -1
    for sentence in sentences_of(graph):
        passed = max(sentence.actions, default=passed)
        is_heading = sentence.may_be_a_heading or sentence.words.endswith(":")
        if sentence.verbs or sentence.step not in steps or (is_heading and not sentence.actions):
            continue
        own = [index for index in lined if graph.actions[index].step == sentence.step] or lined
        nearest = max((index for index in own if index <= passed), default=min(own))
        notes.setdefault(nearest, []).append(sentence.words)
    return {action: " ".join(words) for action, words in notes.items()}

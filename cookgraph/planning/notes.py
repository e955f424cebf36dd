"""The sentences that a plan does not schedule, which stand as notes under its lines."""

from collections.abc import Set

from cookgraph.extractor.stages.details.remarks import sentences_of
from cookgraph.records.graph import ActionGraph


def notes_of(graph: ActionGraph, lined: Set[int]) -> dict[int, str]:
    """Every sentence with nothing to schedule, by the nearest of the actions that have a line.

    One that opens its step goes with that step's first line, and any other with the line before.
    """
    notes: dict[int, list[str]] = {}
    passed = -1
    for sentence in sentences_of(graph):
        passed = max(sentence.actions, default=passed)
        if sentence.verbs or not any(map(str.isalpha, sentence.words)):
            continue
        own = [index for index in lined if graph.actions[index].step == sentence.step]
        if not own and sentence.words.endswith(":"):
            own = [index for index in lined if index > passed]
        own = own or list(lined)
        nearest = max((index for index in own if index <= passed), default=min(own))
        notes.setdefault(nearest, []).append(sentence.words)
    return {action: " ".join(words) for action, words in notes.items()}

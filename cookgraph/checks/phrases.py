"""The phrases of a recipe that name a food."""

from collections.abc import Iterator
from typing import NamedTuple

from cookgraph.records.graph import Action, ActionGraph, Argument, Span


class Phrase(NamedTuple):
    """A span with its action, that action's number, and its words in lower case."""

    number: int
    action: Action
    argument: Argument
    span: Span
    text: str


def food_phrases(graph: ActionGraph) -> Iterator[Phrase]:
    """Each food that the text names, in the order of the actions."""
    for index, action in enumerate(graph.actions):
        step = graph.steps[action.step]
        for argument in action.arguments:
            for span in argument.spans if argument.type == "food" else ():
                if span.start is not None:
                    yield Phrase(index, action, argument, span, step[span.start : span.end].lower())

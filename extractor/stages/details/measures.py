"""A span for each measure that none has as its amount: "reduce to 1 cup", "a 2-quart dish"."""

import re

from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients import parse_amount
from cookgraph.lexicon.units import LENGTHS, MEASURES
from cookgraph.records.graph import Action, ActionGraph, Argument, Span

_UNITS = MEASURES | LENGTHS
_MEASURE = re.compile(
    r"[0-9¼-¾⅐-⅞][-0-9¼-¾⅐-⅞./⁄– ]{0,14}+(?:(?:to|or|x|by)[ -]?[0-9¼-¾][-0-9¼-¾./ ]{0,8}+){0,2}"
    r"(?:(?:fl\.?|fluid|more|scant|heap(?:ing|ed)|level|generous|rounded) )?"
    r"(?![Mm]in|deg|hour|sec)([a-zA-Z]++)"
)
_BEFORE_THE_UNIT = re.compile(r"-(?= ?[a-zA-Z])")


def with_measures(graph: ActionGraph) -> ActionGraph:
    """The graph with each loose measure as an argument of the action that it stands in or after."""
    actions: list[Action] | None = None
    for step, text in enumerate(graph.steps):
        for found in _MEASURE.finditer(text):
            word = found[1]
            if word.lower() not in _UNITS or word == "C":
                continue
            owner = _owner(
                graph.actions, step, found.start(), found.start(1), word.lower() in LENGTHS
            )
            if owner is not None:
                actions = actions or list(graph.actions)
                actions[owner] = _with_measure(actions[owner], found)
    return replace(graph, actions=tuple(actions)) if actions else graph


def _owner(
    actions: tuple[Action, ...], step: int, start: int, unit: int, is_length: bool
) -> int | None:
    """The step's last action to start before a measure; None if a span has the measure already.

    A length is never an amount, so any span that it stands in has it.
    """
    owner = None
    for index, action in enumerate(actions):
        if action.step == step:
            for argument in action.arguments:
                for span in argument.spans:
                    is_inside = span.end and start < span.end and (span.start or 0) <= unit
                    if is_inside and (is_length or span.quantity):
                        return None
            if owner is None or action.clause_start <= start:
                owner = index
        elif action.step > step:
            break
    return owner


def _with_measure(action: Action, found: re.Match[str]) -> Action:
    quantity, unit = parse_amount(_BEFORE_THE_UNIT.sub(" ", found[0]))
    span = Span(start=found.start(), end=found.end(), name=found[0], quantity=quantity, unit=unit)
    argument = Argument(role="pp", type="other", spans=(span,))
    return replace(action, arguments=(*action.arguments, argument))

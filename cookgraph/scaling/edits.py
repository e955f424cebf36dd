"""Changes to a recipe's text, with every offset of its graph moved to match."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients import parse_amount, parse_line
from cookgraph.records.graph import Action, ActionGraph, Duration, Food, Note, Sentence, Span

Placed = TypeVar("Placed", Duration, Note, Sentence)


class Edit(NamedTuple):
    """New words for `start:end` of a text."""

    start: int
    end: int
    text: str


def in_order(edits: Sequence[Edit]) -> list[Edit]:
    """The edits from left to right, less any that overlaps an earlier one."""
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
    return kept


def edited(text: str, edits: Sequence[Edit], plain: Callable[[str], str] = str) -> str:
    """A text with its edits made. What lies between them goes through `plain`."""
    pieces, position = [], 0
    for start, end, new in in_order(edits):
        pieces += [plain(text[position:start]), new]
        position = end
    return "".join(pieces) + plain(text[position:])


def edited_graph(
    graph: ActionGraph, lines: Mapping[int, list[Edit]], steps: Mapping[int, list[Edit]]
) -> ActionGraph:
    """The same graph over the changed text, with the amounts that the text now has."""
    steps = {step: in_order(edits) for step, edits in steps.items() if edits}
    texts = tuple(edited(t, steps[i]) if i in steps else t for i, t in enumerate(graph.steps))
    ingredients, foods = list(graph.ingredients), list(graph.foods)
    for line, edits in lines.items():
        if edits:
            ingredients[line] = edited(ingredients[line], edits)
            if line < len(foods):
                foods[line] = _with_amount(foods[line], parse_line(ingredients[line]))

    def moved(items: tuple[Placed, ...]) -> tuple[Placed, ...]:
        return tuple(
            replace(item, start=_start(item.start, edits), end=_end(item.end, edits))
            if (edits := steps.get(item.step))
            else item
            for item in items
        )

    return replace(
        graph,
        ingredients=tuple(ingredients),
        foods=tuple(foods),
        steps=texts,
        actions=tuple(
            _moved_action(action, steps[action.step], texts[action.step])
            if action.step in steps and action.clause_end >= steps[action.step][0].start
            else action
            for action in graph.actions
        ),
        durations=moved(graph.durations),
        notes=moved(graph.notes),
        sentences=moved(graph.sentences),
    )


def _with_amount(food: Food, read: Food) -> Food:
    return replace(
        food,
        quantity=read.quantity,
        quantity_max=read.quantity_max,
        unit=read.unit,
        package=read.package,
    )


def _start(offset: int, edits: list[Edit]) -> int:
    shift = 0
    for start, end, text in edits:
        if offset < end or offset == start:
            return min(offset, start) + shift
        shift += len(text) - (end - start)
    return offset + shift


def _end(offset: int, edits: list[Edit]) -> int:
    shift = 0
    for start, end, text in edits:
        if offset <= start:
            break
        shift += len(text) - (end - start)
        offset = max(offset, end)
    return offset + shift


def _moved_action(action: Action, edits: list[Edit], text: str) -> Action:
    arguments = tuple(
        replace(argument, spans=tuple(_moved_span(span, edits, text) for span in argument.spans))
        for argument in action.arguments
    )
    return replace(
        action,
        start=_start(action.start, edits),
        end=_end(action.end, edits),
        clause_start=_start(action.clause_start, edits),
        clause_end=_end(action.clause_end, edits),
        arguments=arguments,
    )


def _moved_span(span: Span, edits: list[Edit], text: str) -> Span:
    if span.start is None or span.end is None:
        return span
    start, end = _start(span.start, edits), _end(span.end, edits)
    inside = (edit for edit in edits if span.start <= edit.start < span.end)
    if span.quantity is None or not (first := next(inside, None)):
        return replace(span, start=start, end=end)
    quantity, unit = parse_amount(text[_start(first.start, edits) : end])
    return replace(span, start=start, end=end, quantity=quantity, unit=unit)

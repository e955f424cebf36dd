"""How much of a food each action takes, with "half", "the rest" and "2 tbsp of the" worked out."""

import re
from collections import defaultdict

import msgspec

from cookgraph.lexicon.densities import in_unit
from cookgraph.lexicon.units import PIECES
from cookgraph.quantities.figures import Figure
from cookgraph.quantities.in_lines import lead_of
from cookgraph.records.graph import ActionGraph, Food, Span

_PORTIONS = {"half": 1 / 2, "third": 1 / 3, "quarter": 1 / 4, "two thirds": 2 / 3}
_INCIDENTAL = ("season", "rinse", "spray", "grease", "dust", "return", "adjust", "taste")
_A_LITTLE = re.compile(r"\b(?:a little|a splash|a bit|extra(?![- ]virgin)|more|additional)\b")
_NOTHING_LEFT = 0.005  # of a line's amount


class Use(msgspec.Struct, kw_only=True):
    """The amount of an entry of `foods` that an action takes, at `start:end` of its step.

    The offsets are None where the step does not name the food. The quantity is None where the
    recipe does not tell it. `stated` says that the step itself gives the number.
    """

    food: int
    action: int
    step: int
    start: int | None = None
    end: int | None = None
    quantity: float | None = None
    quantity_max: float | None = None
    unit: str | None = None
    stated: bool = False


def uses_of(graph: ActionGraph, lines: list[list[Figure]], steps: list[list[Figure]]) -> list[Use]:
    """One for each of the graph's `uses`, in the order of the text."""
    found: dict[tuple[int, int], tuple[Use, Span | None]] = {}
    for index, action in enumerate(graph.actions):
        for argument in action.arguments:
            for span in argument.spans:
                for food in span.foods:
                    use = Use(food=food, action=index, step=action.step)
                    use.start, use.end = span.start, span.end
                    found.setdefault((food, index), (use, span))
    for food, index in graph.uses:
        if (food, index) not in found:
            found[food, index] = Use(food=food, action=index, step=graph.actions[index].step), None
    by_food: dict[int, list[tuple[Use, Span | None]]] = defaultdict(list)
    for use, named in sorted(found.values(), key=lambda pair: pair[0].action):
        by_food[use.food].append((use, named))
    for food, uses in by_food.items():
        _share_out(graph, lines[food] if food < len(lines) else [], uses, steps)
    return sorted(
        (use for use, _ in found.values()), key=lambda u: (u.action, u.start or 0, u.food)
    )


def in_line_unit(quantity: float, unit: str | None, line: list[Figure], food: Food) -> float | None:
    """An amount in the unit of its line, by the line's own second measure if it has one."""
    lead = lead_of(line)
    if not lead:
        return None
    for own in (figure for figure in line if figure is lead or figure.restates is lead):
        if own.low and (same := in_unit(quantity, unit, own.unit, None)) is not None:
            return same * lead.low / own.low
    if not unit and lead.unit in PIECES:
        return quantity  # "2 garlic cloves"
    return in_unit(quantity, unit, lead.unit, food)


def _share_out(
    graph: ActionGraph,
    line: list[Figure],
    uses: list[tuple[Use, Span | None]],
    steps: list[list[Figure]],
) -> None:
    """Stated amounts and portions come off the line in turn. One open use gets what is left."""
    lead, food = lead_of(line), graph.foods[uses[0][0].food]
    left: float | None = 1.0  # as a share of the line; None once an unknown amount is gone
    open_uses: list[Use] = []
    for use, span in uses:
        figure = _own_figure(use, steps[use.step], graph)
        portion = span.portion if span else None
        share = None
        if figure and figure.meaning == "food":
            use.quantity, use.quantity_max, use.unit = figure.low, figure.high, figure.unit
            use.stated = True
            part = in_line_unit(figure.low, figure.unit, line, food)
            share = part / lead.low if part is not None and lead and lead.low else None
        elif fraction := _fraction(figure, portion):
            words = graph.steps[use.step][use.start : use.end] if use.end else ""
            is_of_rest = "remaining" in words and " of " not in words.partition("remaining")[2]
            share = (left and left * fraction) if is_of_rest else fraction
            _give(use, lead, share)
        elif portion == "more" and len(uses) > 1:
            continue
        else:
            open_uses.append(use)
            continue
        if graph.actions[use.action].mode != "alternative":
            left = None if left is None or share is None else left - share
    needed = [use for use in open_uses if graph.actions[use.action].mode == "required"]
    takers = needed or open_uses
    line_text = graph.ingredients[takers[0].food] if takers and lead else ""
    if len(takers) > 1 and "divided" not in line_text:
        takers = [use for use in takers if not _is_incidental(graph, use)]
    if len(takers) == 1 and left and left > _NOTHING_LEFT:
        _give(takers[0], lead, left)


def _is_incidental(graph: ActionGraph, use: Use) -> bool:
    """Whether a use takes a little more than the line, as seasoning to taste or greasing do."""
    words = graph.steps[use.step][use.start : use.end].lower() if use.end else ""
    if "remaining" in words or "rest" in words:
        return False
    return graph.actions[use.action].verb in _INCIDENTAL or bool(_A_LITTLE.search(words))


def _own_figure(use: Use, figures: list[Figure], graph: ActionGraph) -> Figure | None:
    """The number in a use's span, or in a bracket just after it: "the sugar (½ cup)"."""
    if use.start is None or use.end is None:
        return None
    text = graph.steps[use.step]
    for figure in figures:
        if figure.restates or figure.meaning not in ("food", "each", "portion"):
            continue
        if figure.food == use.food and use.start - 12 <= figure.start < use.end:
            return figure
        if figure.food is None and text[use.end : figure.start].strip() in ("(", "(about"):
            return figure
    return None


def _fraction(figure: Figure | None, portion: str | None) -> float | None:
    if figure:
        return figure.low if figure.meaning == "portion" else None
    return _PORTIONS.get(portion or "")


def _give(use: Use, lead: Figure | None, share: float | None) -> None:
    if lead and share:
        use.quantity, use.unit = round(lead.low * share, 6), lead.unit
        use.quantity_max = lead.high and round(lead.high * share, 6)

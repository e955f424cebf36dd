"""The steps measure out more of a food than the list has."""

import re
from collections import defaultdict
from collections.abc import Iterator

from cookgraph.checks.finding import Finding, at_action
from cookgraph.errors import RecipeError
from cookgraph.lexicon import verb_traits
from cookgraph.lexicon.foods import is_dry
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.units import converted, dimension_of
from cookgraph.quantities import Reading, Use
from cookgraph.quantities.in_lines import lead_of
from cookgraph.quantities.spelling import spelled_range
from cookgraph.quantities.uses import in_line_unit
from cookgraph.quantities.words import words_of
from cookgraph.records.graph import ActionGraph

_SLACK = 1.1  # recipes round
_ON_TAP = ("water", "ice", "ice water")
# With one of these in its clause, a measure may be of another food, or of one that is in use.
_INDIRECT = frozenset({"cooked", "cooking", "mixture", "or", "reserved", "whipped"})
_LOOSE_NOUNS = frozenset({"broth", "sauce", "stock", "water"})  # more often made than listed
_OPEN_ENDED = ("plus", "more", "extra", "additional", "needed", "taste", " for ", "about", "+")


def overused_ingredients(graph: ActionGraph) -> Iterator[Finding]:
    """For each such food, the action at which its lines run out."""
    spans = (span for action in graph.actions for a in action.arguments for span in a.spans)
    if not any(span.foods and span.quantity for span in spans):
        return
    try:
        reading = Reading(graph)
    except RecipeError:  # too many numbers, which is no reason to stop the other checks
        return
    stated: dict[str, list[Use]] = defaultdict(list)
    uses = [*(use for use in reading.uses if use.stated), *_measured_again(graph)]
    for use in sorted(uses, key=lambda use: use.action):
        if graph.foods[use.food].listed and _takes_fresh(graph, use):
            stated[graph.foods[use.food].name].append(use)
    for name, own in stated.items():
        if name not in _ON_TAP and (finding := _running_out(reading, name, own)):
            yield finding


def _measured_again(graph: ActionGraph) -> Iterator[Use]:
    """Measures of a dry food that the graph takes from a mixture, since its line is used up.

    Sugar cannot be had back out of a batter.
    """
    lines = {food.name: line for line, food in enumerate(graph.foods) if is_dry(food.name)}
    for index, action in enumerate(graph.actions):
        for span in (span for argument in action.arguments for span in argument.spans):
            if span.unit and span.origin is not None and span.name in lines:
                yield Use(
                    food=lines[span.name],
                    action=index,
                    step=action.step,
                    start=span.start,
                    end=span.end,
                    quantity=span.quantity,
                    unit=span.unit,
                )


def _takes_fresh(graph: ActionGraph, use: Use) -> bool:
    """Whether a step surely uses up this food: it names it, and does not only set it aside."""
    action = graph.actions[use.action]
    clause, name = graph.clause(use.action), graph.foods[use.food].name
    if says("choice", clause) or _INDIRECT.intersection(re.findall(r"\w+", clause.lower())):
        return False
    is_kept = not verb_traits(action.verb).isdisjoint(("puts-by", "keeps"))
    is_kept |= "all but" in clause or action.verb == "remove"
    words = graph.steps[use.step][use.start : use.end]
    *modifiers, noun = name.split() or [""]
    is_named = noun in words_of(words) and words_of(words.rpartition(" ")[2]) <= words_of(name)
    is_named &= noun not in _LOOSE_NOUNS or words_of(words).issuperset(modifiers)
    is_measured = len(words.split()) > 1  # and not "the juice (⅓ cup)", which tells a yield
    is_named &= not words.endswith("juices")  # those are from the pan
    is_whole = dimension_of(use.unit) or words.lower().endswith(("egg", "eggs"))  # not in pieces
    return action.mode == "required" and not is_kept and is_named and is_measured and bool(is_whole)


def _running_out(reading: Reading, name: str, uses: list[Use]) -> Finding | None:
    graph, first = reading.graph, uses[0].food
    lead = lead_of(reading.lines[first])
    held = _listed(reading, name, first)
    if not lead or not held:
        return None
    taken = 0.0
    if says("appendix", " ".join((*graph.ingredients, *graph.steps[: uses[-1].step]))):
        return None
    for use in uses:
        is_alike = converted(1, use.unit, lead.unit) or any(
            figure.restates is lead and converted(1, use.unit, figure.unit)
            for figure in reading.lines[first]
        )  # a density is too rough to accuse a recipe by
        part = in_line_unit(use.quantity or 0, use.unit, reading.lines[first], graph.foods[first])
        taken += (part or 0) if is_alike else 0
        if taken > held * _SLACK:
            wanted, listed = (spelled_range(amount, None, lead.unit) for amount in (taken, held))
            message = f"the steps so far use {wanted} of the {name}, but the list has {listed}"
            return at_action(graph, use.action, "overused-ingredient", message)
    return None


def _listed(reading: Reading, name: str, first: int) -> float | None:
    """All that a step could mean by this food, in its first line's unit; None if that is open.

    "The sugar" may be from any line of sugar, so lines that end in the same word count too.
    """
    head, total = name.rpartition(" ")[2], 0.0
    for line, figures in enumerate(reading.lines):
        food = reading.food(line)
        if not any(other.rpartition(" ")[2] == head for other in (food.name, *food.also)):
            continue
        lead = lead_of(figures)
        text = reading.graph.ingredients[line].lower()
        amounts = [f for f in figures if f.meaning == "food" and not f.restates]
        if not lead or len(amounts) > 1 or any(word in text for word in _OPEN_ENDED):
            return None
        part = in_line_unit(lead.high or lead.low, lead.unit, reading.lines[first], food)
        if part is None:
            return None
        total += part
    return total

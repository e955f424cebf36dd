"""The ingredient lines that have no step, and which of them need none."""

import re
from collections.abc import Iterator

from cookgraph.checks.other_names import is_at_hand
from cookgraph.checks.phrases import food_phrases
from cookgraph.checks.words import stem_set, stems, word_list
from cookgraph.extractor.ingredients import is_known_food
from cookgraph.records.graph import ActionGraph, Food

_LONGEST_NAME = 5  # words; a line with a longer one is prose
_LONGEST_UNMEASURED = 12  # words; a longer line with no amount and a full stop is prose too
_SAYS_ITS_USE = re.compile(
    r"accompaniment|garnish|to (?:serve|decorate|grease|dust)\b|\bfor (?:serving|decorat|greasing"
    r"|dusting|dipping|topping|sprinkling|(?:the )?(?:\w+ )?pans?\b)"
)
_INSTRUCTS = re.compile(r"\b(?:combine|mix|toss|whisk) (?:\w+ )?(?:in|together|the)\b")
_EVERYTHING_LEFT = re.compile(
    r"\b(?:all|next|remaining|rest|other)\b[\w ]{0,16} (?:ingredients|toppings)"
    r"|liquid ingredients|order (?:listed|given)|\b(?:combine|mix|stir) ingredients"
)
_COUNTED = re.compile(r"\b(?:first|last|above)\b[\w ]{0,16} ingredients")
_SEASONS = re.compile(r"\bseason\b(?! with)")
_ON_THE_BOX = re.compile(r"(?:box|package) (?:direct|instruct)|ions on the (?:box|package)")
_FOR_A_MIX = word_list("butter egg margarine milk mix oil water")


def stepless_lines(graph: ActionGraph) -> Iterator[int]:
    """The lines that no action takes, less those that are no food or have their use told."""
    used = {food for food, _ in graph.uses}
    headings = list(_headings(graph))
    for line, (text, food) in enumerate(zip(graph.ingredients, graph.foods, strict=False)):
        if not (
            line in used
            or _is_no_food(food, text)
            or _says_its_use(food, text, headings[line])
            or _is_served_beside(graph, line)
            or _is_understood(graph, food)
            or _is_used_with_its_group(graph, line, headings)
        ):
            yield line


def has_open_collective(graph: ActionGraph) -> bool:
    """Whether the steps take "the remaining ingredients", or take every line without a word."""
    text = " ".join(graph.steps).lower()
    names_none = len(graph.ingredients) > 1 and not any(food_phrases(graph))
    if names_none or _EVERYTHING_LEFT.search(text):
        return True
    return bool(_COUNTED.search(text)) and not any(
        phrase.span.foods and "ingredient" in phrase.text for phrase in food_phrases(graph)
    )


def _is_no_food(food: Food, text: str) -> bool:
    """Whether a line is more likely a remark or a tool."""
    is_sentence = text.endswith(".") and len(text.split()) > _LONGEST_UNMEASURED
    if food.quantity is None and not is_known_food(food.name):
        return True
    if text.count(")") > text.count("("):  # the end of the line above
        return True
    return not 0 < len(food.name.split()) <= _LONGEST_NAME or (is_sentence and not food.quantity)


def _headings(graph: ActionGraph) -> Iterator[str]:
    """The heading above each line, in lower case."""
    above = ""
    for line, text in enumerate(graph.ingredients):
        yield (graph.group_of(line) or above).lower()
        above = above if graph.foods[line].name else text


def _says_its_use(food: Food, line: str, heading: str) -> bool:
    """Whether a line, or the heading above it, tells what it is for."""
    text = line.lower()
    to_taste = "to taste" in text and food.quantity is None
    return to_taste or bool(_SAYS_ITS_USE.search(f"{heading} {text}"))


def _is_served_beside(graph: ActionGraph, line: int) -> bool:
    """Whether a line trails a measured list with no amount of its own: "Lemon wedges"."""
    measured = [i for i, food in enumerate(graph.foods) if food.listed and food.quantity]
    return len(measured) > max(2, len(graph.ingredients) / 2) and measured[-1] < line


def _is_understood(graph: ActionGraph, food: Food) -> bool:
    """Whether the steps imply it: salt by "season", and eggs by the directions on a mix's box."""
    text = " ".join(graph.steps).lower()
    if is_at_hand(food) and ("water" in text if "water" in food.name else _SEASONS.search(text)):
        return True
    return (
        not _FOR_A_MIX.isdisjoint((food.name, *food.kind_of))
        and any("mix" in other.kind_of for other in graph.foods)
        and bool(_ON_THE_BOX.search(text))
    )


def _is_used_with_its_group(graph: ActionGraph, line: int, headings: list[str]) -> bool:
    """Whether the steps take a whole group by its heading, or the list itself says how."""
    heading = headings[line]
    below = " ".join(graph.ingredients[line + 1 :]).lower()
    if _INSTRUCTS.search(heading) or _EVERYTHING_LEFT.search(below):
        return True
    if stem_set(" ".join(graph.steps)).isdisjoint(stems(heading)[-1:]):
        return False
    group = {i for i, other in enumerate(headings) if other == heading}
    used = group.intersection(food for food, _ in graph.uses)
    return len(group) > 2 * len(used) + 1

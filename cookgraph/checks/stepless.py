"""The ingredient lines that need no step of their own."""

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.phrases import says

AT_HAND = frozenset({"water", "ice", "cooking spray"})
SEASONING = frozenset({"salt", "pepper"})
_EQUIPMENT = nouns_with("place", "tool")
_PIECES = nouns_with("piece")
_MIXED = frozenset({"dissolved", "mixed", "with"})
_LONGEST_NAME = 5  # words; a line with a longer one is prose


def needs_a_step(evidence: Evidence, line: int) -> bool:
    """Whether a line is a food, and neither it nor its heading says what it is for."""
    food, text = evidence.graph.foods[line], evidence.graph.ingredients[line]
    name, is_known = words_of(food.name), is_known_food(food.name)
    if not 0 < len(name) <= _LONGEST_NAME or "equipment" in kinds_of(food):
        return False
    if not is_known and (food.quantity is None or not _EQUIPMENT.isdisjoint(name)):
        return False
    if "water" in kinds_of(food) and line and is_mixed(evidence.graph.ingredients[line - 1]):
        return False  # "1 egg, beaten with" goes on in the next line
    is_last = food.quantity is None and line == evidence.lines[-1]
    if is_last and not _PIECES.isdisjoint(words_of(text)):
        return False  # "Lemon wedges" at the end of a list are to serve
    is_to_taste = "to taste" in text.lower() and (not food.quantity or kinds_of(food) & SEASONING)
    return not (is_to_taste or says("own-use", f"{heading_of(evidence, line)} {text}"))


def is_mixed(line: str) -> bool:
    """Whether the list itself makes a mixture: "1 yolk, beaten with 2 tbsp water"."""
    return not _MIXED.isdisjoint(words_of(line))


def heading_of(evidence: Evidence, line: int) -> str:
    """A line's group or else the nearest line above it that names no food, in lower case."""
    graph = evidence.graph
    above = (graph.ingredients[i] for i in range(line - 1, -1, -1) if not graph.foods[i].name)
    return (graph.group_of(line) or next(above, "")).lower()

"""The ingredient lines that need no step of their own."""

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.units import MEASURES

AT_HAND = frozenset({"water", "ice", "cooking spray"})
SEASONING = frozenset({"salt", "pepper"})
_FOR_A_MIX = frozenset({"butter", "egg", "margarine", "milk", "mix", "oil", "water"})
_CLASSES = frozenset({"fruit", "meat", "vegetable"})
_LONGEST_NAME = 5  # words; a line with a longer one is prose


def is_a_food(evidence: Evidence, line: int) -> bool:
    """Whether a line is more likely a food than a heading, a remark or a tool."""
    food, text = evidence.graph.foods[line], evidence.graph.ingredients[line]
    if food.quantity is None and (not is_known_food(food.name) or text.endswith(".")):
        return False
    if food.name in _CLASSES:  # all that was understood of a brand's name
        return False
    is_a_tail = text.count(")") > text.count("(")  # the end of the line above
    is_a_tool = "equipment" in kinds_of(food) or "oven" in words_of(food.name)[:1]
    return 0 < len(food.name.split()) <= _LONGEST_NAME and not (is_a_tail or is_a_tool)


def needs_no_step(evidence: Evidence, line: int) -> bool:
    """Whether a line says what it is for, or a cook would know."""
    graph = evidence.graph
    food, text, kinds = graph.foods[line], graph.ingredients[line], kinds_of(graph.foods[line])
    if says("own-use", f"{heading_of(evidence, line)} {text}"):
        return True
    if food.quantity is None and ("to taste" in text.lower() or _trails_the_list(evidence, line)):
        return True
    if not kinds.isdisjoint(SEASONING):
        return "to taste" in text or evidence.words["season"] > evidence.text.count("season with")
    if "water" in kinds:
        return evidence.words["water"] > 0 or food.unit not in MEASURES
    by_the_box = any("mix" in other.kind_of for other in graph.foods)
    return bool(kinds & _FOR_A_MIX) and by_the_box and says("elsewhere", evidence.text)


def heading_of(evidence: Evidence, line: int) -> str:
    """A line's group or else the nearest line above it that names no food, in lower case."""
    graph = evidence.graph
    above = (graph.ingredients[i] for i in range(line - 1, -1, -1) if not graph.foods[i].name)
    return (graph.group_of(line) or next(above, "")).lower()


def _trails_the_list(evidence: Evidence, line: int) -> bool:
    """Whether a line follows all of a measured list, as things to serve do: "Lemon wedges"."""
    measured = [index for index in evidence.lines if evidence.graph.foods[index].quantity]
    return len(measured) > max(2, len(evidence.lines) / 2) and measured[-1] < line

"""Listed, never used."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from cookgraph.checks.finding import Finding, at_line
from cookgraph.checks.phrases import food_phrases
from cookgraph.checks.words import COMPONENTS, stem_set, stems
from cookgraph.extractor.ingredients import is_known_food
from cookgraph.records.graph import ActionGraph, Food

# A line that says what it is for needs no step.
_SAYS_ITS_USE = re.compile(
    r"accompaniment|garnish|to (?:serve|decorate|grease|dust)\b"
    r"|\bfor (?:serving|decorat|greasing|dusting|dipping|topping|sprinkling|(?:the )?pans?\b)"
)
_AFTER_THE = re.compile(r"\bthe ([a-z]+)(?=[.,;]| and\b)")
_PUNCTUATION = re.compile(r"[.,;:()]")
_REMARK = re.compile(r"[,;]| for | to | - |(?<=[a-z]) \((?![0-9])")
_LONGEST_NAME = 5  # words; a line with a longer one is prose
_LONGEST_UNMEASURED = 12  # words; a longer line with no amount and a full stop is prose too
_COLLECTIVE = re.compile(
    r"\b(?:all|remaining|rest|other|first|next|last|above)\b[\w ]{0,16} ingredients"
)
_WHOLESALE = re.compile(r"\ball (?:of )?(?:the )?ingredients|liquid ingredients|order listed")
_ON_THE_BOX = re.compile(r"(?:box|package) (?:direct|instruct)|ions on the (?:box|package)")
_SMALL_WORDS = stem_set(
    "a and as at cup for from in into of on or ounce pound tablespoon teaspoon the to with"
)
_TAKEN_FROM_FRUIT = stem_set("juice zest")
# Words in the names of foods that steps also use for other things.
_TELLS_NOTHING = stem_set(
    """all and baking black blue brown cake cream dark dried dry fine golden green ground half
    heavy hot ice leaf light long mix mixed of plain powder purpose red roast roll sauce self
    sour spread stick sweet top whipped whipping white whole yellow"""
)


def unused_ingredients(graph: ActionGraph) -> Iterator[Finding]:
    """The lines that no action takes, and of which the steps show no trace."""
    used = {food for food, _ in graph.uses}
    lines = zip(graph.ingredients, graph.foods, strict=False)
    unused = [
        line
        for line, (text, food) in enumerate(lines)
        if line not in used and not _is_no_food(food, text) and not _says_its_use(graph, line)
    ]
    if not unused or _has_unread_collective(graph):
        return
    spare = _unexplained_words(graph)
    pairs = _unexplained_pairs(graph)
    nouns = stem_set(" ".join(_AFTER_THE.findall(" ".join(graph.steps).lower())))
    for line in unused:
        food = graph.foods[line]
        text = graph.ingredients[line]
        if not _leaves_a_trace(food, text, spare, nouns) and not _is_quoted(food, text, pairs):
            yield at_line(graph, line, "unused-ingredient", f"no step uses the {food.name}")


def _is_no_food(food: Food, text: str) -> bool:
    """Whether a line is more likely a remark or a tool."""
    is_sentence = text.endswith(".") and len(text.split()) > _LONGEST_UNMEASURED
    if food.quantity is None and not is_known_food(food.name):
        return True
    if text.count(")") > text.count("("):  # the end of the line above
        return True
    return not 0 < len(food.name.split()) <= _LONGEST_NAME or (is_sentence and not food.quantity)


def _says_its_use(graph: ActionGraph, line: int) -> bool:
    """Whether a line, or the heading above it, tells what it is for."""
    text = graph.ingredients[line].lower()
    above = (graph.ingredients[i] for i in range(line - 1, -1, -1) if not graph.foods[i].name)
    heading = graph.group_of(line) or next(above, "")
    to_taste = "to taste" in text and graph.foods[line].quantity is None
    if "mix" in graph.foods[line].kind_of and _ON_THE_BOX.search(" ".join(graph.steps).lower()):
        return True
    return to_taste or bool(_SAYS_ITS_USE.search(f"{heading.lower()} {text}"))


def _has_unread_collective(graph: ActionGraph) -> bool:
    """Whether a step says "the remaining ingredients" and the graph does not tell which."""
    text = " ".join(graph.steps).lower()
    if _WHOLESALE.search(text):
        return True
    return bool(_COLLECTIVE.search(text)) and not any(
        phrase.span.foods and "ingredient" in phrase.text for phrase in food_phrases(graph)
    )


def _unexplained_words(graph: ActionGraph) -> Counter[str]:
    """The words of the steps, less those that name a line in use."""
    words = Counter(word for step in graph.steps for word in stems(step))
    used = {food for food, _ in graph.uses if food < len(graph.ingredients)}
    for word in {word for line in used for word in stems(graph.foods[line].name)}:
        words[word] = 0
    for phrase in food_phrases(graph):
        if not used.isdisjoint(phrase.span.foods) and " and " not in phrase.text:
            words.subtract(stems(phrase.text))
    return words


def _unexplained_pairs(graph: ActionGraph) -> list[set[str]]:
    """The neighbouring words of the steps that no line in use has both of."""
    used = {stem_set(graph.ingredients[i]) for i, _ in graph.uses if i < len(graph.ingredients)}
    runs = (run for step in graph.steps for run in _PUNCTUATION.split(step))
    pairs = map(set, {pair for run in runs for pair in pairwise(stems(run))})
    return [
        pair
        for pair in pairs
        if len(pair - _SMALL_WORDS) == 2 and not any(pair <= words for words in used)
    ]


def _is_quoted(food: Food, line: str, pairs: list[set[str]]) -> bool:
    """Whether the steps tell a line from its neighbours in its own words: "the dried mushrooms"."""
    words = stem_set(line)
    names = words if "®" in line else {*stems(food.name), *stems(_REMARK.split(line)[0])[-1:]}
    return any(pair <= words and not pair.isdisjoint(names) for pair in pairs)


def _leaves_a_trace(food: Food, line: str, spare: Counter[str], nouns: frozenset[str]) -> bool:
    """Whether the steps have a word of the food's names, or the noun of its line, to spare."""
    words = stems(" ".join((food.name, *food.also, *food.alternatives)))
    telling = {*words, *stems(_REMARK.split(line)[0])[-1:]} - _TELLS_NOTHING
    telling |= _TAKEN_FROM_FRUIT & stem_set(food.preparation or "")
    if food.name == "egg":
        telling |= stem_set("yolk")
    telling |= nouns.intersection(words[-1:]) - COMPONENTS  # "the cream", unlike "cream the butter"
    return any(spare[word] > 0 for word in telling) or all(spare[word] > 0 for word in words)

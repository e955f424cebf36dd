"""Listed, never used."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from cookgraph.checks.finding import Finding, at_line
from cookgraph.checks.other_names import broader_names, is_spelled_nearly, may_be_the_same
from cookgraph.checks.phrases import food_phrases
from cookgraph.checks.stepless import has_open_collective, stepless_lines
from cookgraph.checks.words import COMPONENTS, stem_set, stems
from cookgraph.records.graph import ActionGraph, Food

_PLURAL = re.compile(r"\b[a-z]+s\b")
_AFTER_THE = re.compile(r"\bthe ([a-z]+)(?=[.,;]| and\b)")
_PUNCTUATION = re.compile(r"[.,;:()]")
_REMARK = re.compile(r"[,;]| for | to | - |(?<=[a-z]) \((?![0-9])")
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
_TOO_BROAD = _TELLS_NOTHING | COMPONENTS | stem_set("drink fat meat seasoning vegetable")


def unused_ingredients(graph: ActionGraph) -> Iterator[Finding]:
    """The lines that no action takes, and of which the steps show no trace."""
    unused = list(stepless_lines(graph))
    if not unused or has_open_collective(graph):
        return
    spare = _unexplained_words(graph)
    pairs = _unexplained_pairs(graph)
    nouns = stem_set(" ".join(_AFTER_THE.findall(" ".join(graph.steps).lower())))
    for line in unused:
        food = graph.foods[line]
        text = graph.ingredients[line]
        if not (
            _leaves_a_trace(food, text, spare, nouns)
            or _is_quoted(food, text, pairs)
            or _is_named_by_class(graph, line, spare)
            or _shares_a_mention(graph, food, text)
            or is_spelled_nearly(food.name, " ".join(+spare))
            or any(may_be_the_same(food, text, other) for other in graph.foods if not other.listed)
        ):
            yield at_line(graph, line, "unused-ingredient", f"no step uses the {food.name}")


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


def _classes(food: Food, line: str) -> set[str]:
    """The nouns of a line, of its food's name and of the broader ones."""
    names = (_REMARK.split(line)[0], food.name, *broader_names(food))
    return {noun for name in names for noun in stems(name)[-1:]}


def _is_named_by_class(graph: ActionGraph, line: int, spare: Counter[str]) -> bool:
    """Whether the steps have "fish" to spare for the cod, or a plural that no other line has."""
    classes = _classes(graph.foods[line], graph.ingredients[line])
    others = " ".join(graph.ingredients[:line] + graph.ingredients[line + 1 :]).lower()
    plurals = set(_PLURAL.findall(" ".join(graph.steps).lower())) - set(_PLURAL.findall(others))
    return any(spare[noun] > 0 for noun in classes - _TOO_BROAD) or not classes.isdisjoint(
        stems(" ".join(plurals))
    )


def _shares_a_mention(graph: ActionGraph, food: Food, line: str) -> bool:
    """Whether names that fit a line come more often than the lines that they were taken for."""
    nouns = _classes(food, line)
    words = nouns | stem_set(line)
    mentions, taken = 0, set[int]()
    for phrase in food_phrases(graph):
        named = stems(phrase.span.name)
        if named and named[-1] in nouns and words.issuperset(named):
            taken.update(phrase.span.foods)
            mentions += max(len(phrase.span.foods), 1) + phrase.text.endswith("s")
    return mentions > len(taken)

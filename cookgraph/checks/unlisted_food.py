"""Used, never listed."""

import re
from collections.abc import Iterator

from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.phrases import Phrase, food_phrases
from cookgraph.checks.words import sentence_of, stems
from cookgraph.records.graph import ActionGraph, Food

# What every kitchen has: always, when added to taste, and when it only goes on a pan.
_AT_HAND = frozenset({"water", "cooking spray"})
_TO_TASTE = frozenset({"salt", "kosher salt", "sea salt", "pepper", "black pepper"})
_FOR_THE_PAN = frozenset({"butter", "oil", "flour", "shortening", "margarine"})

_LADLING = frozenset({"ladle", "pour", "spoon"})

_QUOTED = re.compile(r' ["“][a-z ]+$')
_SEASONS = re.compile(r"\bseason\b|seasoned with|taste|sprinkl|pinch|dash|boil")
_PREPARES_A_PAN = re.compile(
    r"greas|spray|\bdust|floured|to coat with"
    r"|\b(?:pan|dish|sheet|tin|surface|grate|rack|hand)s? with"
)
# What stands before or after a food that the cook can do without, or that is only a likeness.
_LEADS_TO_A_CHOICE = re.compile(
    r"\bif (?:desired|you|using|necessary)|\bcan (?:also )?(?:be )?(?:use|substitute)|such as"
    r"|instead of|\b(?:size|consistency|texture) of|\blike\b|resembl"
    r"|\b(?:alongside|omit|try|includes|your (?:choice|favou?rite)|to use|i)\b"
    r"|\bserv(?:e|ed|ing)\b(?!.*(?:topped|garnished|sprinkled)).*\b(?:with|over|alongside|atop)\b"
)
_ENDS_IN_A_CHOICE = re.compile(
    r"[^.;]{0,30}\bif (?:desired|you|using)|\W+(?:optional|instead|sized?\b|for dipping|or pie w)"
    r"| of (?:your )?choice"
)


def unlisted_foods(graph: ActionGraph) -> Iterator[Finding]:
    """The foods that a cook needs and would not have bought. With no list, there are none."""
    if not graph.ingredients or all(food.listed for food in graph.foods):
        return
    reported = set()
    for phrase in food_phrases(graph):
        for food in (graph.foods[i] for i in phrase.span.foods):
            if not food.listed and food.name not in reported and _is_needed(graph, phrase, food):
                reported.add(food.name)
                message = f"the list has no {food.name}"
                yield at_action(graph, phrase.number, "unlisted-food", message, phrase.span)


def _is_needed(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    action, span = phrase.action, phrase.span
    text = graph.steps[action.step]
    return not (
        action.mode != "required"
        or _is_in_every_kitchen(graph, phrase, food)
        or _LEADS_TO_A_CHOICE.search(text[action.clause_start : span.end].lower())
        or _ENDS_IN_A_CHOICE.match(text[span.end :].lower())
        or _is_only_a_word(graph, phrase, food)
        or _stands_in_for_another(graph, phrase)
        or _is_in_a_remark(graph, phrase)
    )


def _is_in_every_kitchen(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    kinds = {food.name, *food.kind_of}
    if kinds & _AT_HAND:
        return True
    sentence = sentence_of(graph, phrase.action)
    if food.name in _TO_TASTE:
        spread_on = phrase.argument.preposition == "with" and len(phrase.argument.spans) < 3
        unlisted = {other.name for other in graph.foods if not other.listed}
        both = len(unlisted & _TO_TASTE) > 1
        return bool(phrase.span.quantity or spread_on or both or _SEASONS.search(sentence))
    return bool(kinds & _FOR_THE_PAN and _PREPARES_A_PAN.search(sentence))


def _is_only_a_word(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether the words name a food by chance: a sauce that is hot, or "buttermilk" in quotes."""
    if food.name == "hot sauce":
        return phrase.action.verb in _LADLING or phrase.argument.preposition == "into"
    text = graph.steps[phrase.action.step]
    return bool(_QUOTED.search(text[phrase.action.clause_start : phrase.span.end]))


def _stands_in_for_another(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the food is the unlisted half of "butter or margarine"."""
    text, span = graph.steps[phrase.action.step], phrase.span
    return any(
        (other.origin is not None or any(graph.foods[i].listed for i in other.foods))
        and " or " in (text[other.end : span.start], text[span.end : other.start])
        for other in phrase.argument.spans
    )


def _is_in_a_remark(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the list has the food after all, on a line that no step uses or after its name."""
    used = {food for food, _ in graph.uses}
    noun = set(stems(phrase.text)[-2:])
    return any(
        noun <= set(stems(line)) and (i not in used or not noun <= set(stems(food.name)))
        for i, (line, food) in enumerate(zip(graph.ingredients, graph.foods, strict=False))
    )

"""Used, never listed."""

import re
from collections.abc import Iterator

from cookgraph.checks.batches import food_spans
from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.phrases import Phrase, food_phrases
from cookgraph.checks.words import sentence_of, stem_set, stems, word_list
from cookgraph.records.graph import ActionGraph, Food

# What every kitchen has: always, when added to taste, and when it only goes on a pan.
_AT_HAND = frozenset({"water", "cooking spray"})
_TO_TASTE = frozenset({"salt", "kosher salt", "sea salt", "pepper", "black pepper"})
_FOR_THE_PAN = frozenset({"butter", "oil", "flour", "shortening", "margarine"})

_LADLING = frozenset({"ladle", "pour", "spoon"})

_MORE_OFTEN_VERBS = word_list("roast sprinkle toast")
_MADE_ON_THE_WAY = frozenset({"crumb", "dressing", "egg wash", "tart shell"})
_HANDLING = word_list("flip invert ladle scrape serve turn unmold")
_TOWARDS = word_list("around atop between from into on onto over")
_FORMS = stem_set("butter crumb flour meal paste puree sauce syrup")
_NEVER_MADE = word_list("fruit grain herb legume meat nut pasta seafood spice vegetable")

_FOOTNOTE = re.compile(
    r"^\s*\*[A-Za-z]|\b(?:available|can be found|sold) (?:at|in) "
    r"|\b(?:version|variation)s?\b",
    re.I,
)
_TITLED = re.compile(r"[A-Z][a-z]+ (?:Cream|Dressing|Frosting|Sauce|Syrup)$")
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
    r"|\b(?:alongside|omit|omitting|try|includes|your (?:choice|favou?rite)|to use|i)\b"
    r"|\b(?:accompany|substitute|(?:great|good|delicious) (?:with|on|over))\b"
    r"|^use\b.*\bo(?:ver|n)\b"
    r"|\bserv(?:e|ed|ing)\b(?!.*(?:topped|garnished|sprinkled)).*\b(?:with|on|over|alongside|atop)\b"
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
        or _is_in_an_aside(graph, phrase)
        or _comes_from_a_line(graph, phrase, food)
        or _is_there_already(graph, phrase, food)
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
    if phrase.text in _MORE_OFTEN_VERBS:
        return True
    if food.name == "hot sauce":
        return phrase.action.verb in _LADLING or phrase.argument.preposition == "into"
    text = graph.steps[phrase.action.step]
    return bool(_QUOTED.search(text[phrase.action.clause_start : phrase.span.end]))


def _is_in_an_aside(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the food is in a footnote, or in a sentence that measures out a list of its own."""
    measured = [
        span
        for span in food_spans(phrase.action)
        if span.quantity and not any(graph.foods[i].listed for i in span.foods)
    ]
    return len(measured) > 2 or bool(_FOOTNOTE.search(graph.steps[phrase.action.step]))


def _comes_from_a_line(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether it is a line by another name: "ale" for beer, "oat flour" for oats once ground."""
    *others, noun = stems(phrase.text) or [""]
    first_uses = dict(sorted(graph.uses, reverse=True))
    for line, listed in enumerate(graph.foods[: len(graph.ingredients)]):
        if line not in first_uses:
            if listed.name.rpartition(" ")[2] in food.kind_of[:1]:
                return True
        elif first_uses[line] < phrase.number and not phrase.span.quantity:
            words = stem_set(listed.name)
            if noun in words or (noun in _FORMS and not words.isdisjoint(others)):
                return True
    return False


def _is_there_already(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether the words treat it as made: "dip into the chocolate", "serve the Caramel Sauce"."""
    if phrase.span.quantity or not _NEVER_MADE.isdisjoint((food.name, *food.kind_of)):
        return False
    if all(action >= phrase.number for _, action in graph.uses):
        return False
    text = graph.steps[phrase.action.step][phrase.span.start : phrase.span.end]
    if food.name in _MADE_ON_THE_WAY or phrase.argument.preposition == "for":
        return True
    is_target = phrase.argument.preposition in _TOWARDS and phrase.text.startswith("the ")
    is_handled = phrase.argument.role == "dobj" and phrase.action.verb in _HANDLING
    return is_target or is_handled or bool(_TITLED.search(text))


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

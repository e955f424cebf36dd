"""Text among the steps that is not the method: footnotes, variations, and uses for the dish."""

import re

from cookgraph.checks.batches import food_spans
from cookgraph.checks.other_names import is_at_hand
from cookgraph.checks.phrases import Phrase
from cookgraph.checks.words import sentence_of
from cookgraph.records.graph import ActionGraph

_FOOTNOTE = re.compile(
    r"^\s*\*[A-Za-z]|\b(?:available|can be found|sold) (?:at|in) "
    r"|\b(?:version|variation)s?\b|unavailable"
    r"|^(?:serve with|for serving|optional[a-z ]*):|\(\$[0-9]",
    re.I,
)
_POINTS_ELSEWHERE = re.compile(r"variation|recipes? follows?", re.I)
_FOR_ANOTHER_DISH = re.compile(r"\b(?:brine|marinade|rub|seasoning|in a jar)(?: [iv]+| for .*)?$")
_TITLE = re.compile(r"\b(?:for|with) (?:[A-Z][a-z]+,? (?:and |with )?){2,}[A-Z]?[a-z]*$")
_RECEIVING = frozenset({"for", "into", "onto", "over", "to"})


def is_in_an_aside(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether a food is named in text that the ingredient list does not answer for."""
    return (
        bool(_FOOTNOTE.search(graph.steps[phrase.action.step]))
        or _measures_its_own_list(graph, phrase)
        or _is_in_an_afterword(graph, phrase)
        or _is_in_a_promised_recipe(graph, phrase)
        or _follows_the_serving(graph, phrase)
        or _receives_the_dish(graph, phrase)
        or _names_another_recipe(graph, phrase)
    )


def _measures_its_own_list(graph: ActionGraph, phrase: Phrase) -> bool:
    measured = [
        span
        for span in food_spans(phrase.action)
        if span.quantity and not any(graph.foods[i].listed for i in span.foods)
    ]
    return len(measured) > 2


def _end_of_the_list(graph: ActionGraph) -> int:
    """The action by which every line in use has been taken."""
    first_uses = dict(sorted(graph.uses, reverse=True))
    taken = (action for food, action in first_uses.items() if graph.foods[food].listed)
    return max(taken, default=len(graph.actions) - 1)


def _is_in_an_afterword(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the list is used up, and later steps go on with several foods of their own."""
    last = graph.actions[_end_of_the_list(graph)].step
    if phrase.action.step <= last:
        return False
    later = {
        graph.foods[food].name
        for food, action in graph.uses
        if graph.actions[action].step > last
        and not graph.foods[food].listed
        and not is_at_hand(graph.foods[food])
    }
    return len(later) > 1


def _follows_the_serving(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the list is used up, and an earlier sentence has served the dish."""
    return any(
        action.verb == "serve" and sentence_of(graph, action) != sentence_of(graph, phrase.action)
        for action in graph.actions[_end_of_the_list(graph) : phrase.number]
    )


def _is_in_a_promised_recipe(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the list says that a recipe follows, and most of its own lines are taken."""
    taken = {food for food, action in graph.uses if action < phrase.number}
    is_late = 2 * len(taken) > len(graph.ingredients)
    return is_late and any(map(_POINTS_ELSEWHERE.search, graph.ingredients))


def _receives_the_dish(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the list is used up, and the food is what the result goes on: "rub into steaks"."""
    if _FOR_ANOTHER_DISH.search((graph.title or "").lower()):
        kinds = {kind for i in phrase.span.foods for kind in graph.foods[i].kind_of}
        if kinds & {"meat", "seafood"}:
            return True
    return phrase.number > _end_of_the_list(graph) and phrase.argument.preposition in _RECEIVING


def _names_another_recipe(graph: ActionGraph, phrase: Phrase) -> bool:
    """Whether the food is in a title: "keep the liver for Sausage and Apple Stuffing"."""
    lead = graph.steps[phrase.action.step][phrase.action.end : phrase.span.end]
    return bool(_TITLE.search(lead))

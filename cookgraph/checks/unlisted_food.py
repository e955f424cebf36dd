"""Used, never listed."""

import re
from collections.abc import Iterator

from cookgraph.checks.asides import is_in_an_aside
from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.other_names import could_be_called, may_be_the_same
from cookgraph.checks.phrases import Phrase, food_phrases
from cookgraph.checks.words import COMPONENTS, sentence_of, stem_set, stems, word_list
from cookgraph.extractor.ingredients import made_from
from cookgraph.records.graph import ActionGraph, Food

# What every kitchen has: always, when added to taste, and when it only goes on a pan.
_AT_HAND = frozenset({"water", "cooking spray"})
_BOTTLED = re.compile(r"soda|seltzer|sparkling|tonic")
_TO_TASTE = frozenset({"salt", "kosher salt", "sea salt", "pepper", "black pepper"})
_FOR_THE_PAN = frozenset({"butter", "oil", "flour", "shortening", "margarine"})

_LADLING = frozenset({"ladle", "pour", "spoon"})

_MORE_OFTEN_VERBS = word_list("extract preserve roast sprinkle toast")
_NO_FOOD = word_list("foil melt pan")
_PARTS = word_list("belly condiment peel pulp rib rind white")
_PARTS_OF_A_LINE = (" fat", " frond", " patty")
_ALWAYS_MADE = frozenset(
    {"bouquet garni", "caramel sauce", "crumb", "dashi", "masala", "pastry cream"}
    | {"pico de gallo", "simple syrup", "syrup"}
)
_FINISHING = word_list(
    "cool divide force hang prepare reheat remove season spoon store transfer wrap"
)
_SIMMERING = word_list("boil simmer")
_SMOKES = re.compile(r"\bsmoker (?:pan|box)|\bwood\b")
_ENDS_IN_A_TOOL = re.compile(
    r"(?: or \w+)? (?:can|cutter|grinder|maker|mill|scoop|solids|thermometer|wheel)\b"
)
_BAKES_BLIND = re.compile(r"weight|\b(?:foil|paper|parchment)\b.*\b(?:fill|cover)")
_MADE_ON_THE_WAY = frozenset({"dressing", "egg wash", "tart shell"})
_HANDLING = word_list("flip invert ladle scrape serve turn unmold")
_TOWARDS = word_list("around atop between from into on onto over")
_FORMS = stem_set("broth butter crumb flour meal paste puree sauce syrup")
_NEVER_MADE = word_list("fruit grain herb legume meat nut pasta seafood spice vegetable")

_OR = re.compile(r" or |, \w+,? or ")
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
    r"|\b(?:in)?to (?:a |fine )*(?:crumbs|flour|meal)$|\bwater or\b|\bto (?:extract|release)|excess"
    r"|\b(?:alongside|drink|omit|omitting|pair|try|includes|your (?:choice|favou?rite)|to use|i)\b"
    r"|\b(?:accompany|substitute|(?:great|good|delicious) (?:with|on|over))\b"
    r"|^use\b"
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
        or is_in_an_aside(graph, phrase)
        or _comes_from_a_line(graph, phrase, food)
        or _is_there_already(graph, phrase, food)
        or _is_made_here(graph, phrase, food)
        or _is_never_eaten(graph, phrase, food)
    )


def _is_in_every_kitchen(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    kinds = {food.name, *food.kind_of}
    if kinds & _AT_HAND and not _BOTTLED.search(food.name):
        return True
    sentence = sentence_of(graph, phrase.action)
    if food.name in _TO_TASTE:
        spread_on = phrase.argument.preposition == "with" and len(phrase.argument.spans) < 3
        unlisted = {other.name for other in graph.foods if not other.listed}
        both = len(unlisted & _TO_TASTE) > 1
        return bool(phrase.span.quantity or spread_on or both or _SEASONS.search(sentence))
    return bool(kinds & _FOR_THE_PAN and _PREPARES_A_PAN.search(sentence))


def _is_only_a_word(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether the words name a food by chance: a sauce that is hot, a "coffee mill", a rind."""
    text = graph.steps[phrase.action.step]
    if {phrase.text, food.name} & _MORE_OFTEN_VERBS or _ENDS_IN_A_TOOL.match(
        text[phrase.span.end :]
    ):
        return True
    if not _NO_FOOD.isdisjoint(food.name.split()[:-1]):
        return True
    if food.name in _PARTS or food.name.endswith(_PARTS_OF_A_LINE):
        return True
    if food.name == "hot sauce":
        return phrase.action.verb in _LADLING or phrase.argument.preposition == "into"
    return bool(_QUOTED.search(text[phrase.action.clause_start : phrase.span.end]))


def _is_never_eaten(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether it is beans or rice that only weigh down a crust, or wood for a smoker."""
    sentence = sentence_of(graph, phrase.action)
    is_weight = not {"bean", "rice"}.isdisjoint((food.name, *food.kind_of))
    return bool((is_weight and _BAKES_BLIND.search(sentence)) or _SMOKES.search(sentence))


def _is_made_here(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether the recipe has been making it: the dish, "the turkey broth", a simmered sauce."""
    earlier = [graph.foods[i].name for i, action in graph.uses if action < phrase.number]
    *others, noun = stems(food.name) or [""]
    if noun in _FORMS and not stem_set(" ".join(earlier)).isdisjoint(others):
        return True
    if len(earlier) < 2:
        return False
    if food.name in _ALWAYS_MADE or (food.name == "polenta" and "cornmeal" in " ".join(earlier)):
        return True
    if len(phrase.argument.spans) > 1:
        return False
    has_simmered = any(action.verb in _SIMMERING for action in graph.actions[: phrase.number])
    title = stem_set(graph.title or "")
    if noun in COMPONENTS and (has_simmered or title & set(others)) and not phrase.span.quantity:
        return True
    is_the_dish = noun in title or bool(made_from(food.name))
    return is_the_dish and phrase.argument.role == "dobj" and phrase.action.verb in _FINISHING


def _comes_from_a_line(graph: ActionGraph, phrase: Phrase, food: Food) -> bool:
    """Whether it is a line by another name: "ale" for beer, "oat flour" for oats once ground."""
    *others, noun = stems(phrase.text) or [""]
    first_uses = dict(sorted(graph.uses, reverse=True))
    for line, (text, listed) in enumerate(zip(graph.ingredients, graph.foods, strict=False)):
        if could_be_called(listed, food):
            return True
        if line not in first_uses:
            if may_be_the_same(listed, text, food):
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
    """Whether the food is an unlisted choice beside a listed one: "butter, lard or margarine"."""
    text, span = graph.steps[phrase.action.step].lower(), phrase.span
    return any(
        (other.origin is not None or any(graph.foods[i].listed for i in other.foods))
        and (text[other.end : span.start] == " or " or _OR.fullmatch(text[span.end : other.start]))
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

"""How an action cooks, whatever its verb.

An appliance decides first, then a verb that names a technique. For "cook" and its like, the answer
is what last went into the pan: a liquid makes it boiling or simmering, and a fat makes it frying.
"""

import re
from collections.abc import Iterator

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.extractor.stages.details.temperatures import Subject
from cookgraph.lexicon import NOUNS, VERBS, noun_traits, nouns_with, verb_traits, verbs_with
from cookgraph.lexicon.caches import by_word
from cookgraph.records.graph import Action, ActionGraph, Food

TECHNIQUES = (
    *("bake", "roast", "broil", "grill", "smoke", "toast"),
    *("saute", "fry", "stir-fry", "deep-fry", "air-fry"),
    *("boil", "simmer", "poach", "braise", "steam"),
    *("microwave", "slow-cook", "pressure-cook"),
)

MAY_COOK = verbs_with("heats", "watched", "places", "adjusts")

_FATS, _LIQUIDS = nouns_with("frying-fat"), nouns_with("cooking-liquid")
_MEDIA = nouns_with("medium", "frying-fat", "cooking-liquid")
_IN_FAT = frozenset({"saute", "fry", "stir-fry", "deep-fry"})
_IN_LIQUID = frozenset({"boil", "simmer", "poach", "braise"})
_BOILED = frozenset({"pasta", "noodle", "grain", "rice"})  # kinds of food
_ROASTED = frozenset({"meat", "seafood", "vegetable", "nut"})
_BAKED = frozenset({"flour", "egg", "cheese", "pasta", "pastry", "dough", "bread", "milk"})
_TO_A_BOIL = re.compile(
    r"\b(?:to|at|reach\w*|maintain) (?:[a-z-]+,? ){0,3}?(?P<state>boil|simmer)"
    r"|\buntil (?:it is |it's |just )?(?P<until>boil|simmer)"
)
_BOILING_WATER = re.compile(r"\b(?:in|into|of) (?:[a-z-]+,? ){0,4}?(?P<state>boil|simmer)ing\b")
_DEEP = re.compile(r"\bdeep\b(?! golden| brown)|\binch(?:es)? of (?:\w+ )?oil")
_BROWNED = re.compile(r"\b(?:browned|brown(?! (?:rice|sugar|lentil))|golden|crispy?)\b")
_DRY_PAN = re.compile(r"\bdry (?:[\w-]+ ){0,2}(?:pan|skillet|wok)\b")
_UNDER = re.compile(r"\bunder\b")
_SPLASHES = ("tbsp", "tsp", "dash", "splash")
_LOOK_BACK = 12  # actions


class Techniques:
    """Names the techniques of one graph's actions, which must be asked for in their order."""

    def __init__(self, graph: ActionGraph) -> None:
        self.graph = graph
        self.found: dict[int, str | None] = {}

    def of(self, step: Step, index: int, seconds: int, heated: Subject | None) -> str | None:
        """One of `TECHNIQUES`, or None if the action does not cook.

        `seconds` is its stated time or 0, and `heated` what its temperature is that of.
        """
        action = step.actions[index]
        words = step.text[action.clause_start : action.clause_end]
        technique = self._technique(index, action, words, seconds, heated)
        if technique == "grill" and _UNDER.search(words):  # the British grill
            technique = "broil"
        elif technique == "fry" and (heated == "oil" or ("deep" in words and _DEEP.search(words))):
            technique = "deep-fry"
        self.found[index] = technique
        return technique

    def _technique(
        self, index: int, action: Action, words: str, seconds: int, heated: Subject | None
    ) -> str | None:
        traits, own = verb_traits(action.verb), _of_verb(action.verb)
        by_place = None
        for place in action.locations:
            by_place = by_place or _of_place(place)
        if by_place == "air-fry" and own in ("bake", "roast", "fry"):
            return by_place
        if by_place in ("microwave", "slow-cook") and own in _IN_LIQUID:
            return by_place
        if own:
            return "toast" if own == "roast" and _DRY_PAN.search(words) else own
        if "pressure" in words.replace("pressure cooker", "") and ("cooks" in traits or seconds):
            return "pressure-cook"
        if by_place == "pressure-cook" and self._in_pan(index, words) in _IN_FAT:
            by_place = None  # it is also a pan
        if ("boil" in words or "simmer" in words) and (found := _stated(words, traits, seconds)):
            return found
        by_place = by_place or ("bake" if heated == "oven" else None)
        warms = "heats" in traits and "preheats" not in traits and action.verb != "bring"
        waits = seconds and "adjusts" not in traits and "cools" not in traits
        if by_place and (warms or waits or (by_place == "microwave" and action.verb == "heat")):
            return self._in_oven(index) if by_place == "bake" else by_place
        return self._in_pan(index, words) if "cooks" in traits else None

    def _in_oven(self, index: int) -> str:
        """What was done there before, or else what the food is: a joint is roasted, a pie baked."""
        kinds: set[str] = set()
        for earlier in self._history(index):
            before = self.found.get(earlier)
            if before in ("bake", "roast", "braise"):
                return before
            for food in _foods_of(self.graph, earlier):
                kinds.update(food.kind_of, (food.name,))
        return "roast" if kinds & _ROASTED and not kinds & _BAKED else "bake"

    def _in_pan(self, index: int, words: str) -> str | None:
        actions = self.graph.actions
        main: Food | None = None  # the last food that went in, apart from the medium
        fat, drained = False, bool(_BROWNED.search(words))  # nothing browns in a liquid
        for earlier in self._history(index):
            before, foods = self.found.get(earlier), _foods_of(self.graph, earlier)
            main = main or _main_food(self.graph, earlier)
            if not drained:
                if before in _IN_LIQUID:
                    return _in_liquid(before, actions[earlier : index + 1])
                if any(map(_is_liquid, foods)) and "mixes" not in _traits_off_heat(
                    actions[earlier]
                ):
                    boils = _is_boiled(main) and earlier == index
                    return "boil" if boils or "boiling" in self.graph.clause(earlier) else "simmer"
            if before in ("stir-fry", "deep-fry", "grill", "broil", "steam"):
                return before
            if before in _IN_FAT or any(_noun(food) in _FATS for food in foods):
                fat = True
                break
            drained = drained or "takes-out" in verb_traits(actions[earlier].verb)
        places = actions[index].locations
        if not fat and _is_boiled(main):
            return "boil"
        if "wok" in places:
            return "stir-fry"
        if fat or "fries" in verb_traits(actions[index].verb) or _is_on_stove(actions[index]):
            small = "vegetable" in main.kind_of if main else before == "saute"
            return "saute" if small and "side" not in words else "fry"
        return None

    def _history(self, index: int) -> Iterator[int]:
        """An action, then those that led to it: each time the latest, in its vessel if any is."""
        actions = self.graph.actions
        for _ in range(_LOOK_BACK):
            yield index
            vessel = actions[index].locations[:1]
            sources = [
                (actions[span.origin].locations[:1] == vessel, span.origin)
                for argument in actions[index].arguments
                for span in argument.spans
                if span.origin is not None and actions[span.origin].verb != "preheat"
            ]
            if not sources:
                return
            index = max(sources)[1]


def _stated(words: str, traits: frozenset[str], seconds: int) -> str | None:
    """The technique of "bring to a boil", "reduce to a simmer" or "cook in boiling water"."""
    if not traits.isdisjoint(("heats", "adjusts", "stores")) and (to := _TO_A_BOIL.search(words)):
        return to["state"] or to["until"]
    water = _BOILING_WATER.search(words) if "cooks" in traits or seconds else None
    return water["state"] if water else None


def _in_liquid(before: str, since: tuple[Action, ...]) -> str:
    """A boil goes on, unless the heat is turned down or the pot covered."""
    calmed = any(a.verb == "cover" or "adjusts" in verb_traits(a.verb) for a in since)
    return "simmer" if before == "boil" and calmed else before


def _traits_off_heat(action: Action) -> frozenset[str]:
    """Milk that is whisked into a batter is nothing to cook in; whisked into a pan, it is."""
    return frozenset() if _is_on_stove(action) else verb_traits(action.verb)


def _foods_of(graph: ActionGraph, index: int) -> list[Food]:
    arguments = graph.actions[index].arguments
    return [graph.foods[i] for argument in arguments for span in argument.spans for i in span.foods]


def _noun(food: Food) -> str:
    return food.name.rpartition(" ")[2]


def _is_liquid(food: Food) -> bool:
    """Whether there is enough of a liquid to cook in."""
    return _noun(food) in _LIQUIDS and food.unit not in _SPLASHES


def _main_food(graph: ActionGraph, index: int) -> Food | None:
    """The first food that an action names, fresh or prepared, apart from media and seasonings."""
    for argument in graph.actions[index].arguments:
        for span in argument.spans if argument.type == "food" else ():
            foods = [graph.foods[i] for i in span.foods]
            if span.origin is not None and span.start is not None:
                foods = [f for f in graph.foods if f.name and _noun(f) in span.name]
            if main := next(filter(_is_main, foods), None):
                return main
    return None


def _is_main(food: Food) -> bool:
    if "vegetable" in food.kind_of:
        return True
    return _noun(food) not in _MEDIA and _MEDIA.isdisjoint(food.kind_of)


def _is_boiled(food: Food | None) -> bool:
    return food is not None and not _BOILED.isdisjoint((food.name, *food.kind_of))


def _is_on_stove(action: Action) -> bool:
    return "oven" not in action.locations and any(
        "stove-pan" in noun_traits(place) for place in action.locations
    )


@by_word
def _of_verb(verb: str) -> str | None:
    return VERBS.value_of(verb, "by")


@by_word
def _of_place(place: str) -> str | None:
    return NOUNS.value_of(place, "by")

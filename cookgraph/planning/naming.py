"""What to call the food and the vessel of an action whose own words leave them out."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.extractor.stages.timing.heat_sources import Source
from cookgraph.extractor.stages.timing.kitchen import leaves_heat, named_vessel
from cookgraph.lexicon import noun_traits, nouns_with, verb_traits, verbs_with
from cookgraph.lexicon.foods import is_catalogued, is_dry, is_known_food, is_wet
from cookgraph.lexicon.foods.origins import ANYTHING, made_from
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph, Food, Span

_ABSORBING = nouns_with("absorbing")
_MADE = nouns_with("absorbing", "made")
_MIXTURES = nouns_with("absorbing", "component")
_COATINGS = nouns_with("component") - {"batter", "dough", "filling", "stuffing"}
_MEDIA = nouns_with("medium")
_ADDING = verbs_with("adds")
_EMPTYING = verbs_with("empties")
_FILLING = verbs_with("fills")
_FINISHING = verbs_with("cools", "cuts", "serves")
_LIFTING = verbs_with("lifts")
_UNBAKED = ("mixture", "dough", "batter")
# A mixture is named after the food of the lowest rank in it. A food has that of its nearest kind.
_FLESH, _BULK, _OTHER, _SWEET, _MEDIUM, _SEASONING = range(6)
_RANKS = {
    kind: rank
    for rank, kinds in (
        (_FLESH, "meat seafood"),
        (_BULK, "vegetable fruit pasta grain legume bread pastry tofu"),
        (_OTHER, "onion chili ginger"),
        (_SWEET, "sweetener"),
        (_MEDIUM, "fat stock juice alcohol vinegar"),
        (_SEASONING, "seasoning spice herb leavening flavoring zest condiment garlic citrus"),
    )
    for kind in kinds.split()
}
_PERISHABLE = frozenset({"meat", "seafood", "dairy", "egg", "mayonnaise"})
_MOST_OF_IT = 0.55  # of the foods, from which on a mixture is the dish itself
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_DOUGH = re.compile(r"\b(?:dough|batter)\b(?! hook| blender| cutter)")
_SOME_MORE = re.compile(r"\bremaining (?:seasoning|spice|rub)")
_SIZE = re.compile(r"\b(?:large|big|medium|small|deep|shallow|wide|second|prepared)\b")
_AFTER_THE_NAME = re.compile(
    r" (?:with|in|on|for|from|by|over|a la|au|al|alla|con|de|i+$)\b|[(,:|]| [-–—] "
)


class Names:
    """By action: the entries of `foods` that have reached it, their name, and their vessel."""

    def __init__(self, graph: ActionGraph, heats: Sequence[Source | None]) -> None:
        self.graph = graph
        self.contents: list[tuple[int, ...]] = []
        self.vessels: list[str | None] = []
        self._heats = heats
        self._ranks = [_rank(food) for food in graph.foods]
        self._said: list[str | None] = []  # the text's own name for it
        self._lifted: set[int] = set()  # the actions whose food has since left its pan
        self._cooked: list[set[Source | None]] = []
        self._dish = _dish_name(graph)
        for index, action in enumerate(graph.actions):
            fresh = [food for span in food_spans(action) for food in span.foods]
            origins = [origin for origin in self._origins(index, bool(fresh)) if origin < index]
            stays_out = self._lifted.intersection(origins) and not (fresh or heats[index])
            if _lifts_out(graph, index) or (stays_out and action.verb not in _ADDING):
                self._lifted.update((index, *origins))
            earlier = (food for origin in origins for food in self.contents[origin])
            self.contents.append(tuple(dict.fromkeys((*earlier, *fresh, *self._meat_in(action)))))
            self._cooked.append({heats[index]}.union(*(self._cooked[o] for o in origins)) - {None})
            self._said.append(self._own_name(index, origins))
            self.vessels.append(self._vessel(action, origins))
        self._name_backwards()

    def of(self, index: int) -> str:
        """What an action leaves, such as "potatoes"; empty if it handles no food."""
        said = self._said[index]
        name = said or self.of_foods(self.contents[index])
        verb = self.graph.actions[index].verb
        is_finished = "oven" in self._cooked[index] or verb in _FINISHING
        is_cooked = self._cooked[index] and not any(self._heats[index + 1 :])
        is_vague = name.endswith(_UNBAKED if is_cooked else "mixture") or (
            is_finished and _is_made(name)
        )
        return self._dish if self._dish and is_vague and self._is_the_dish(index) else name

    @property
    def dish(self) -> str | None:
        """What the title calls the whole."""
        return self._dish

    def _is_the_dish(self, index: int) -> bool:
        """Whether food has all that the dish is mainly made of, and is cooked as the dish is."""
        heats, foods = self._heats, self.contents[index]
        last = max((i for i, heat in enumerate(heats) if heat), default=len(heats))
        used = {food for food, action in self.graph.uses if action <= max(last, index)}
        needed = (food for food in used if self._ranks[food] <= _BULK)
        awaits = {"oven"} & set(heats[index + 1 :]) or set(heats[index + 1 :]) - {None}
        if "oven" in self._cooked[index] and "oven" not in heats[index + 1 :]:
            if (self._said[index] or "").endswith("batter"):
                return True
            needed = (food for food in needed if self._ranks[food] == _FLESH)
        if not set(needed) <= set(foods) or (awaits and not awaits & self._cooked[index]):
            return False
        return len(foods) >= _MOST_OF_IT * len(used)

    def of_foods(self, foods: Sequence[int]) -> str:
        """One or two foods by their names, and more as a mixture."""
        mains = self.mains(foods)
        names = (self.graph.foods[food].name for food in mains)
        blends = len(foods) > 1 and any(is_dry(name) or is_wet(name) for name in names)
        if not mains or self._ranks[mains[0]] >= _MEDIUM:
            return self.as_listed(mains[0]) + " mixture" * (len(foods) > 2) if mains else ""
        if self._ranks[mains[0]] == _FLESH and self._best(mains[1:]) > _BULK and not blends:
            return self.as_listed(mains[0])
        if len(mains) <= 2 and not blends:
            return " and ".join(dict.fromkeys(map(self.as_listed, mains)))
        name = self.graph.foods[mains[0]].name
        head = name.rpartition(" ")[2]
        return f"{head if is_known_food(head) and head not in _MADE else name} mixture"

    def mains(self, foods: Sequence[int]) -> list[int]:
        """Those of the foods that give a mixture its name, the chief one first."""
        known = (
            f for f in foods if self.graph.foods[f].name and self.graph.foods[f].known is not False
        )
        named = sorted(known, key=self._ranks.__getitem__)
        return [food for food in named if self._ranks[food] < _MEDIUM] or named

    def as_listed(self, food: int) -> str:
        """A food's name, in the plural if its line has that."""
        name = self.graph.foods[food].name
        line = self.graph.ingredients[food] if food < len(self.graph.ingredients) else ""
        start, _, head = name.rpartition(" ")
        written = next((w for w in _WORD.findall(line.lower()) if singular(w) == head), head)
        return f"{start} {written}".strip()

    def is_background(self, index: int) -> bool:
        """Whether an action leaves only what food is cooked in, such as hot oil."""
        return self._best(self.contents[index]) >= _MEDIUM

    def is_perishable(self, index: int) -> bool:
        """Whether an action leaves food that must not stand in a warm room. A cake may."""
        kinds = {
            kind
            for food in self.contents[index]
            if self._ranks[food] != _MEDIUM
            for kind in (self.graph.foods[food].name, *self.graph.foods[food].kind_of)
        }
        is_risen = "oven" in self._cooked[index] and not kinds.isdisjoint(("leavening", "yeast"))
        return bool(kinds & (_PERISHABLE - {"dairy", "egg"} if is_risen else _PERISHABLE))

    def _meat_in(self, action: Action) -> Iterator[int]:
        """The meat that an action's object names is there, even if the links have lost it."""
        objects = (s for a in action.arguments if a.role == "dobj" for s in a.spans)
        heads = {_head(span.name) for span in objects if span.start and span.origin is not None}
        for index, food in enumerate(self.graph.foods):
            if self._ranks[index] == _FLESH and _head(food.name) in heads:
                yield index

    def _best(self, foods: Iterable[int]) -> int:
        return min((self._ranks[food] for food in foods), default=_SEASONING)

    def _origins(self, index: int, brings_food: bool) -> Iterator[int]:
        """The actions whose food it takes, or whose vessel with that food still in it.

        Food that was lifted out is not in the pan that new food goes into, unless the text says so.
        """
        action = self.graph.actions[index]
        step = self.graph.steps[action.step]
        on_stove = self._heats[index] == "burner" or any(
            "stove-pan" in noun_traits(place) for place in action.locations[:1]
        )
        for argument in action.arguments:
            for span in argument.spans:
                if span.origin is None:
                    continue
                is_food = argument.type == "food"
                is_unsaid = span.start is None or not is_food
                if is_unsaid and brings_food and on_stove and span.origin in self._lifted:
                    continue
                if brings_food and _SOME_MORE.search(step[: span.end or 0][span.start or 0 :]):
                    continue  # "the remaining spice mix" has not met what the rest went on
                if is_food or not leaves_heat(self.graph, span.origin):
                    yield span.origin

    def _own_name(self, index: int, origins: Sequence[int]) -> str | None:
        """A name holds until another main food joins, and that of a soup or a dough even then."""
        action, mains = self.graph.actions[index], set(self.mains(self.contents[index]))
        has_flour = any("flour" in self.graph.foods[food].name for food in mains)
        if (
            has_flour
            and not self._cooked[index]
            and (word := _DOUGH.search(self.graph.clause(index)))
        ):
            return word[0]
        names = [
            (span.origin, self._spoken(action, span))
            for argument in action.arguments
            for span in (argument.spans if argument.type == "food" else ())
            if argument.preposition not in ("with", "from")  # these do not name the whole
        ]
        names += [(origin, self._said[origin]) for origin in origins]
        sizes = {origin: len(self.contents[origin]) for origin in origins}
        names.sort(key=lambda pair: -sizes.get(pair[0] or 0, 0))
        for origin, name in names:
            if name and origin in origins and origin is not None:
                added = mains.difference(self.contents[origin])
                is_own = self._said[origin] == name or _is_made(name) or name == self._dish
                if not added and (is_own or len(origins) == 1):
                    return name
                loses_to = _OTHER if _head(name) in _COATINGS and len(sizes) > 1 else _FLESH
                is_rival = any(
                    _head(self._said[o] or "") in _ABSORBING for o in origins if o != origin
                )
                if _head(name) in _ABSORBING and self._best(added) > loses_to and not is_rival:
                    return name
        return None

    def _spoken(self, action: Action, span: Span) -> str | None:
        """The name by which a span takes an earlier result, if it is of any use."""
        if span.start is None or span.origin is None or span.origin >= len(self.contents):
            return None
        words = _WORD.findall(self.graph.steps[action.step][span.start : span.end].lower())
        if span.name == "mixture" or not set(span.name.split()) <= set(words):
            return None
        head, mains = _head(span.name), self.mains(self.contents[span.origin])
        if (
            head in _COATINGS - {"sauce", "gravy"}
            and self._best(mains) == _FLESH
            and action.verb not in _FILLING
        ):
            return None  # meat is not called after its marinade, though that may be poured off
        adds_food = any(other.foods for other in food_spans(action))
        candidates = mains if action.verb in _LIFTING else mains[: 1 if adds_food else 2]
        is_own = any(head in self.graph.foods[food].name.split() for food in candidates)
        name = " ".join(span.name.split()[-2:])
        if not is_known_food(name.partition(" ")[0]) and not is_catalogued(name):
            name = name.rpartition(" ")[2]
        is_dish = head == _head(self._dish or "")
        return name if _is_made(span.name) or is_own or is_dish else None

    def _name_backwards(self) -> None:
        """What a later step calls "the white sauce" is that from when it has all its foods."""
        actions = self.graph.actions
        for index in range(len(actions) - 1, -1, -1):
            arguments = (
                a for a in actions[index].arguments if a.type == "food" and a.preposition != "from"
            )
            for span in (span for argument in arguments for span in argument.spans):
                origin = span.origin
                if origin is None or origin >= index or self._said[origin]:
                    continue
                if actions[index].verb == "serve" and len(list(food_spans(actions[index]))) > 1:
                    continue  # what it is served with may not have been made here
                same = self.mains(self.contents[origin]) == self.mains(self.contents[index])
                name = self._spoken(actions[index], span) or (self._said[index] if same else None)
                is_raw = self._heats[index] == "oven" and _head(name or "") not in _MIXTURES
                if name and _is_made(name) and not is_raw and len(self.contents[origin]) > 1:
                    self._said[origin] = name

    def _vessel(self, action: Action, origins: Sequence[int]) -> str | None:
        """The innermost place, as fully as the text has described it: "large pan".

        Where foods from different vessels meet and none is named, it is not known.
        """
        if not action.locations:
            return None
        place = action.locations[0]
        objects = (s for a in action.arguments if a.role == "dobj" for s in a.spans)
        moved = {span.origin for span in objects if span.start is not None}
        stay = [o for o in origins if o not in moved or action.verb not in _ADDING]
        places = {self.vessels[o] for o in stay if self.graph.actions[o].locations}
        known = [known for known in places if known and known.endswith(place)]
        spoken = [
            _described(self.graph.steps[action.step][span.start : span.end], place)
            for argument in action.arguments
            for span in argument.spans
            if argument.type == "location" and span.name == place and span.start is not None
        ]
        if not named_vessel(action) and places and (len(places) > 1 or None in places):
            return None
        return max(sorted((*known, *spoken)), key=len, default=place)


def food_spans(action: Action) -> Iterator[Span]:
    """The spans of an action that stand for food."""
    return (span for a in action.arguments if a.type == "food" for span in a.spans)


def _lifts_out(graph: ActionGraph, index: int) -> bool:
    """Whether an action moves food out of its pan, and not into another."""
    action, words = graph.actions[index], graph.clause(index)
    to_the_stove = any(
        argument.preposition in ("to", "into") and "stove-pan" in noun_traits(span.name)
        for argument in action.arguments
        for span in argument.spans
    )
    is_food = any(a.role == "dobj" and a.type == "food" for a in action.arguments)
    return action.verb in _EMPTYING and is_food and not to_the_stove and " heat" not in words


def _described(phrase: str, place: str) -> str:
    """A vessel's name, with its size if the phrase tells it."""
    return " ".join([*_SIZE.findall(phrase.lower())[:1], place])


def _is_made(name: str) -> bool:
    """Whether a name is that of a mixture, as "dough" is and "seasoning" need not be."""
    return _head(name) in _MIXTURES or made_from(_head(name)) not in (ANYTHING, frozenset())


def _head(name: str) -> str:
    return singular(name.rpartition(" ")[2])


def _rank(food: Food) -> int:
    rank = next((_RANKS[kind] for kind in (food.name, *food.kind_of) if kind in _RANKS), _OTHER)
    is_medium = _head(food.name) in _MEDIA and "vegetable" not in food.kind_of
    return max(rank, _MEDIUM) if is_medium or "stock" in food.kind_of else rank


def _dish_name(graph: ActionGraph) -> str | None:
    """The noun in a title, "pie" for "Gran's pie with cream", or else its last two words."""
    words: list[str] = _WORD.findall(_AFTER_THE_NAME.split((graph.title or "").lower())[0])
    if len(words) > 2 and words[-2] in ("and", "n"):
        return " and ".join(words[-3::2])
    words = [word for word in words if kind_of(word) in OPEN and word != "recipe"]
    if not words or "place" in noun_traits(singular(words[-1])):
        return None
    last = singular(words[-1])
    is_noun = is_known_food(last) or last in _MADE or f"the {last}" in " ".join(graph.steps).lower()
    return words[-1] if is_noun and "heats" not in verb_traits(last) else " ".join(words[-2:])

"""What to call the food and the vessel of an action whose own words leave them out."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.extractor.stages.timing.kitchen import leaves_heat
from cookgraph.lexicon import noun_traits, nouns_with, verbs_with
from cookgraph.lexicon.foods import is_dry, is_known_food, is_wet
from cookgraph.lexicon.foods.origins import ANYTHING, made_from
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph, Food, Span

_ABSORBING = nouns_with("absorbing")
_MADE = nouns_with("absorbing", "made")
_MIXTURES = nouns_with("absorbing", "component")
_MEDIA = nouns_with("medium")
_ADDING = verbs_with("adds")
_UNBAKED = ("mixture", "dough", "batter")
# Kinds of food that a mixture is not named after, while it holds anything else.
_BACKGROUND = frozenset(
    {"seasoning", "spice", "herb", "fat", "stock", "vinegar", "leavening", "flavoring", "zest"}
    | {"juice", "alcohol", "condiment", "garlic", "citrus"}
)
_FLESH = frozenset({"meat", "seafood"})
_PERISHABLE = _FLESH | {"dairy", "egg", "mayonnaise"}
_MOST_OF_IT = 0.6  # of the foods, from which on a mixture is the dish itself
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_AFTER_THE_NAME = re.compile(r" (?:with|in|on|for|from|by|over|a la|au|al) |[(,:|]| [-–—] ")


class Names:
    """By action: the entries of `foods` that have reached it, their name, and their vessel."""

    def __init__(self, graph: ActionGraph, cooks: Sequence[bool]) -> None:
        self.graph = graph
        self.contents: list[tuple[int, ...]] = []
        self.vessels: list[str | None] = []
        self._said: list[str | None] = []  # the text's own name for it
        self._cooked: list[bool] = []
        self._used = len({food for food, _ in graph.uses})
        self._dish = _dish_name(graph)
        for index, action in enumerate(graph.actions):
            origins = [origin for origin in self._origins(action) if origin < index]
            fresh = [food for span in food_spans(action) for food in span.foods]
            earlier = (food for origin in origins for food in self.contents[origin])
            self.contents.append(tuple(dict.fromkeys((*earlier, *fresh))))
            self._cooked.append(cooks[index] or any(self._cooked[origin] for origin in origins))
            self._said.append(self._own_name(index, origins))
            self.vessels.append(self._vessel(action, origins))
        self._name_backwards()

    def of(self, index: int) -> str:
        """What an action leaves, such as "potatoes"; empty if it handles no food."""
        foods = self.contents[index]
        is_whole = len(foods) > 2 and len(foods) >= _MOST_OF_IT * self._used
        said = self._said[index]
        is_vague = (said or self.of_foods(foods)).endswith(_UNBAKED)
        if self._dish and is_whole and self._cooked[index] and is_vague:
            return self._dish
        return said or self.of_foods(foods)

    def of_foods(self, foods: Sequence[int]) -> str:
        """One or two foods by their names, and more as a mixture."""
        mains = self.mains(foods)
        names = (self.graph.foods[food].name for food in mains)
        blends = len(foods) > 1 and any(is_dry(name) or is_wet(name) for name in names)
        if not mains or (len(mains) <= 2 and not blends):
            return " and ".join(dict.fromkeys(map(self.as_listed, mains)))
        lead = min(mains, key=lambda food: _FLESH.isdisjoint(self.graph.foods[food].kind_of))
        name = self.graph.foods[lead].name
        head = name.rpartition(" ")[2]
        return f"{head if is_known_food(head) and head not in _MADE else name} mixture"

    def mains(self, foods: Sequence[int]) -> list[int]:
        """Those of the foods that give a mixture its name."""
        named = [food for food in foods if self.graph.foods[food].name]
        return [food for food in named if _is_main(self.graph.foods[food])] or named

    def as_listed(self, food: int) -> str:
        """A food's name, in the plural if its line has that."""
        name = self.graph.foods[food].name
        line = self.graph.ingredients[food] if food < len(self.graph.ingredients) else ""
        start, _, head = name.rpartition(" ")
        written = next((w for w in _WORD.findall(line.lower()) if singular(w) == head), head)
        return f"{start} {written}".strip()

    def is_background(self, index: int) -> bool:
        """Whether an action leaves only what food is cooked in, such as hot oil."""
        return not any(_is_main(self.graph.foods[food]) for food in self.contents[index])

    def is_perishable(self, index: int) -> bool:
        """Whether an action leaves food that must not stand in a warm room."""
        foods = (self.graph.foods[food] for food in self.contents[index])
        return any(_PERISHABLE.intersection((f.name, *f.kind_of)) and _is_main(f) for f in foods)

    def _origins(self, action: Action) -> Iterator[int]:
        """The actions whose food it takes, or whose vessel with that food still in it."""
        for argument in action.arguments:
            for span in argument.spans:
                is_food = argument.type == "food"
                if span.origin is not None and (
                    is_food or not leaves_heat(self.graph, span.origin)
                ):
                    yield span.origin

    def _own_name(self, index: int, origins: Sequence[int]) -> str | None:
        """A name holds until another main food joins, and that of a soup or a dough even then."""
        action, mains = self.graph.actions[index], set(self.mains(self.contents[index]))
        several = len(list(food_spans(action))) > 1
        names = [
            (span.origin, self._spoken(action, span))
            for argument in action.arguments
            for span in (argument.spans if argument.type == "food" else ())
            if argument.preposition != "with"  # what is added does not name the whole
            and not (several and argument.role == "dobj" and action.verb in _ADDING)
        ]
        names += [(origin, self._said[origin]) for origin in origins]
        for origin, name in names:
            if name and origin in origins and origin is not None:
                added = mains.difference(self.contents[origin])
                is_flesh = any(_FLESH.intersection(self.graph.foods[f].kind_of) for f in added)
                absorbs = _head(name) in _ABSORBING and len(set(origins)) == 1 and not is_flesh
                if absorbs or not added:
                    return name
        return None

    def _spoken(self, action: Action, span: Span) -> str | None:
        """The name by which a span takes an earlier result, if it is of any use."""
        if span.start is None or span.origin is None or span.origin >= len(self.contents):
            return None
        words = _WORD.findall(self.graph.steps[action.step][span.start : span.end].lower())
        if span.name == "mixture" or not set(span.name.split()) <= set(words):
            return None
        head = _head(span.name)
        mains = self.mains(self.contents[span.origin])
        is_own = any(head in self.graph.foods[food].name.split() for food in mains[:2])
        return span.name if _is_made(span.name) or is_own or head == self._dish else None

    def _name_backwards(self) -> None:
        """What a later step calls "the white sauce" is that from when it has all its foods."""
        actions = self.graph.actions
        for index in range(len(actions) - 1, -1, -1):
            for span in food_spans(actions[index]):
                origin = span.origin
                if origin is None or origin >= index or self._said[origin]:
                    continue
                same = self.mains(self.contents[origin]) == self.mains(self.contents[index])
                name = self._spoken(actions[index], span) or (self._said[index] if same else None)
                if name and _is_made(name) and len(self.contents[origin]) > 1:
                    self._said[origin] = name

    def _vessel(self, action: Action, origins: Iterable[int]) -> str | None:
        """The innermost place, as fully as the text has described it: "large pan"."""
        if not action.locations:
            return None
        place = action.locations[0]
        known = (
            self.vessels[origin]
            for origin in origins
            if self.graph.actions[origin].locations[:1] == (place,)
        )
        spoken = (
            _described(self.graph.steps[action.step][span.start : span.end], place)
            for argument in action.arguments
            for span in argument.spans
            if argument.type == "location" and span.name == place and span.start is not None
        )
        return max(filter(None, (*known, *spoken)), key=len, default=place)


def food_spans(action: Action) -> Iterator[Span]:
    """The spans of an action that stand for food."""
    return (span for a in action.arguments if a.type == "food" for span in a.spans)


def _described(phrase: str, place: str) -> str:
    """A vessel's name with the plain word before it, if there is one."""
    words = phrase.lower().split()
    before = words[: -len(place.split())][-1:] if " ".join(words).endswith(place) else []
    telling = (w for w in before if w.isalpha() and "detail" not in noun_traits(w))
    return " ".join([*(word for word in telling if kind_of(word) in OPEN), place])


def _is_made(name: str) -> bool:
    """Whether a name is that of a mixture, as "dough" is and "seasoning" need not be."""
    return _head(name) in _MIXTURES or made_from(_head(name)) not in (ANYTHING, frozenset())


def _head(name: str) -> str:
    return singular(name.rpartition(" ")[2])


def _is_main(food: Food) -> bool:
    kinds = (food.name, *food.kind_of)
    return _BACKGROUND.isdisjoint(kinds) and (
        _head(food.name) not in _MEDIA or "vegetable" in kinds
    )


def _dish_name(graph: ActionGraph) -> str | None:
    """The noun in a title, "pie" for "Gran's pie with cream", or else all of a short title."""
    words: list[str] = _WORD.findall(_AFTER_THE_NAME.split((graph.title or "").lower())[0])
    words = [word for word in words if kind_of(word) in OPEN and word != "recipe"]
    if not words:
        return None
    last = singular(words[-1])
    if is_known_food(last) or last in _MADE or f"the {last}" in " ".join(graph.steps).lower():
        return words[-1]
    return " ".join(words) if len(words) <= 2 else None

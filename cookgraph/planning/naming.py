"""What to call the food and the vessel of an action whose own words leave them out."""

import re
from collections.abc import Iterator, Sequence

from cookgraph.extractor.stages.text.titles import WORD
from cookgraph.extractor.stages.timing.heat_sources import Source
from cookgraph.extractor.stages.timing.kitchen import leaves_heat
from cookgraph.lexicon import noun_traits, nouns_with, verbs_with
from cookgraph.lexicon.foods import is_catalogued, is_known_food
from cookgraph.planning.food_words import (
    BULK,
    FLESH,
    MEDIUM,
    MIXTURES,
    OTHER,
    dish_name,
    food_spans,
    head_of,
    is_made,
)
from cookgraph.planning.mixtures import Mixtures
from cookgraph.planning.vessels import lifts_out, vessel_of
from cookgraph.records.graph import Action, ActionGraph, Span

_ABSORBING = nouns_with("absorbing")
_LIQUIDS = nouns_with("stock", "liquid", "tap")
_ONE_POT = _ABSORBING - {"salad"}
_COATINGS = nouns_with("component") - {"batter", "dough", "filling", "stuffing"}
_ADDING = verbs_with("adds")
_FILLING = verbs_with("fills")
_FINISHING = verbs_with("cools", "cuts", "serves")
_LIFTING = verbs_with("lifts")
_UNBAKED = ("mixture", "dough", "batter")
_PERISHABLE = frozenset({"meat", "seafood", "dairy", "egg", "mayonnaise"})
_MOST_OF_IT = 0.55  # of the foods, from which on a mixture is the dish itself
_DOUGH = re.compile(r"\b(?:dough|batter)\b(?! hook| blender| cutter)")
_SOME_MORE = re.compile(r"\bremaining (?:seasoning|spice|rub)")


class Names:
    """By action: the entries of `foods` that have reached it, their name, and their vessel."""

    def __init__(self, graph: ActionGraph, heats: Sequence[Source | None]) -> None:
        self.graph = graph
        self.contents: list[tuple[int, ...]] = []
        self.vessels: list[str | None] = []
        self._heats = heats
        self.mixtures = Mixtures(graph)
        self._said: list[str | None] = []  # the text's own name for it
        self._lifted: set[int] = set()  # the actions whose food has since left its pan
        self._cooked: list[set[Source | None]] = []
        self.dish, self._is_a_noun = dish_name(graph)
        for index, action in enumerate(graph.actions):
            fresh = [food for span in food_spans(action) for food in span.foods]
            origins = [origin for origin in self._origins(index, bool(fresh)) if origin < index]
            stays_out = self._lifted.intersection(origins) and not (fresh or heats[index])
            if lifts_out(graph, index) or (stays_out and action.verb not in _ADDING):
                self._lifted.update((index, *origins))
            earlier = (food for origin in origins for food in self.contents[origin])
            self.contents.append(tuple(dict.fromkeys((*earlier, *fresh, *self._meat_in(action)))))
            self._cooked.append({heats[index]}.union(*(self._cooked[o] for o in origins)) - {None})
            self._said.append(self._own_name(index, origins))
            self.vessels.append(vessel_of(graph, action, origins, self.vessels))
        self._name_backwards()

    def of(self, index: int) -> str:
        """What an action leaves, such as "potatoes"; empty if it handles no food."""
        said = self._said[index]
        name = said or self.mixtures.name(self.contents[index])
        verb = self.graph.actions[index].verb
        if index in self._lifted and head_of(name) in _LIQUIDS:  # the liquid stays in its pan
            name = self.mixtures.name(self.contents[index])
        if name.endswith("mixture") and not self._cooked[index]:
            name = self.mixtures.dough(self.contents[index], self.dish or "") or name
        is_finished = "oven" in self._cooked[index] or verb in _FINISHING
        is_cooked = self._cooked[index] and not any(self._heats[index + 1 :])
        is_vague = name.endswith(_UNBAKED if is_cooked else "mixture") or (
            is_finished and is_made(name)
        )
        is_vague = is_vague and (self._is_a_noun or is_finished)
        return self.dish if self.dish and is_vague and self._is_the_dish(index) else name

    def _is_the_dish(self, index: int) -> bool:
        """Whether food has all that the dish is mainly made of, and is cooked as the dish is."""
        heats, foods = self._heats, self.contents[index]
        last = max((i for i, heat in enumerate(heats) if heat), default=len(heats))
        if "oven" not in self._cooked[index] and head_of(self.dish or "") not in _ONE_POT:
            last = len(heats)  # a salad or a roll is not what cooks for it
        used = {food for food, action in self.graph.uses if action <= max(last, index)}
        needed = (food for food in used if self.mixtures.ranks[food] <= BULK)
        awaits = {"oven"} & set(heats[index + 1 :]) or set(heats[index + 1 :]) - {None}
        if "oven" in self._cooked[index] and "oven" not in heats[index + 1 :]:
            if (self._said[index] or "").endswith("batter"):
                return True
            needed = (food for food in needed if self.mixtures.ranks[food] == FLESH)
        if not set(needed) <= set(foods) or (awaits and not awaits & self._cooked[index]):
            return False
        return len(foods) >= _MOST_OF_IT * len(used)

    def is_background(self, index: int) -> bool:
        """Whether an action leaves only what food is cooked in, such as hot oil."""
        return self.mixtures.best_rank(self.contents[index]) >= MEDIUM

    def is_perishable(self, index: int) -> bool:
        """Whether an action leaves food that must not stand in a warm room. A cake may."""
        kinds = {
            kind
            for food in self.contents[index]
            if self.mixtures.ranks[food] != MEDIUM
            for kind in (self.graph.foods[food].name, *self.graph.foods[food].kind_of)
        }
        is_light = not kinds.isdisjoint(("leavening", "yeast")) or "dairy" not in kinds
        is_risen = "oven" in self._cooked[index] and is_light
        return bool(kinds & (_PERISHABLE - {"dairy", "egg"} if is_risen else _PERISHABLE))

    def _meat_in(self, action: Action) -> Iterator[int]:
        """The meat that an action's object names is there, even if the links have lost it."""
        objects = (s for a in action.arguments if a.role == "dobj" for s in a.spans)
        heads = {head_of(span.name) for span in objects if span.start and span.origin is not None}
        for index, food in enumerate(self.graph.foods):
            if self.mixtures.ranks[index] == FLESH and head_of(food.name) in heads:
                yield index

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
        action, mains = self.graph.actions[index], set(self.mixtures.mains(self.contents[index]))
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
                is_own = self._said[origin] == name or is_made(name) or name == self.dish
                if not added and (is_own or len(origins) == 1):
                    return name
                loses_to = OTHER if head_of(name) in _COATINGS and len(sizes) > 1 else FLESH
                is_rival = any(
                    head_of(self._said[o] or "") in _ABSORBING for o in origins if o != origin
                )
                if (
                    head_of(name) in _ABSORBING
                    and self.mixtures.best_rank(added) > loses_to
                    and not is_rival
                ):
                    return name
        return None

    def _spoken(self, action: Action, span: Span) -> str | None:
        """The name by which a span takes an earlier result, if it is of any use."""
        if span.start is None or span.origin is None or span.origin >= len(self.contents):
            return None
        words = WORD.findall(self.graph.steps[action.step][span.start : span.end].lower())
        if span.name == "mixture" or not set(span.name.split()) <= set(words):
            return None
        head, mains = head_of(span.name), self.mixtures.mains(self.contents[span.origin])
        if (
            head in _COATINGS - {"sauce", "gravy"}
            and self.mixtures.best_rank(mains) == FLESH
            and action.verb not in _FILLING
        ):
            return None  # meat is not called after its marinade, though that may be poured off
        adds_food = any(other.foods for other in food_spans(action))
        candidates = mains if action.verb in _LIFTING else mains[: 1 if adds_food else 2]
        is_own = any(head in self.graph.foods[food].name.split() for food in candidates)
        name = " ".join(span.name.split()[-2:])
        if not is_known_food(name.partition(" ")[0]) and not is_catalogued(name):
            name = name.rpartition(" ")[2]
        is_dish = head == head_of(self.dish or "")
        return name if is_made(span.name) or is_own or is_dish else None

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
                same = self.mixtures.mains(self.contents[origin]) == self.mixtures.mains(
                    self.contents[index]
                )
                name = self._spoken(actions[index], span) or (self._said[index] if same else None)
                is_raw = self._heats[index] == "oven" and head_of(name or "") not in MIXTURES
                if name and is_made(name) and not is_raw and len(self.contents[origin]) > 1:
                    self._said[origin] = name

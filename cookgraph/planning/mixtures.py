"""What to call some of a recipe's foods together: "leek and carrot", "onion mixture"."""

import re
from collections.abc import Iterable, Sequence

from cookgraph.extractor.stages.text.titles import WORD
from cookgraph.lexicon.foods import is_dry, is_known_food, is_wet
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import singular
from cookgraph.planning.food_words import (
    BULK,
    FLESH,
    MADE,
    MEDIA,
    MEDIUM,
    SEASONING,
    head_of,
    rank_of,
)
from cookgraph.records.graph import ActionGraph

_MINCED = re.compile(r"ground|mince|sausage|chorizo|bacon|pancetta|ham\b|anchov|tuna|crab")


class Mixtures:
    """Foods are given by their indexes in the graph's `foods`."""

    def __init__(self, graph: ActionGraph) -> None:
        self.graph = graph
        self.ranks = [rank_of(food) for food in graph.foods]

    def name(self, foods: Sequence[int]) -> str:
        """One or two foods by their names, and more as a mixture."""
        mains = self.mains(foods)
        names = (self.graph.foods[food].name for food in mains)
        blends = len(foods) > 1 and any(is_dry(name) or is_wet(name) for name in names)
        blends = blends or (self.best_rank(mains) > FLESH and len(self._flavours(foods)) > 1)
        if not mains or self.ranks[mains[0]] >= MEDIUM:
            chief = [*self._flavours(mains), *mains][:1]
            return self.as_listed(chief[0]) + " mixture" * (len(foods) > 2) if chief else ""
        is_minced = blends and _MINCED.search(self.graph.foods[mains[0]].name)
        if self.ranks[mains[0]] == FLESH and self.best_rank(mains[1:]) > BULK and not is_minced:
            return self.as_listed(mains[0])
        if len(mains) <= 2 and not blends:
            return " and ".join(dict.fromkeys(map(self.as_listed, mains)))
        name = self.graph.foods[mains[0]].name
        head = name.rpartition(" ")[2]
        if head == "mix":
            return f"{name}ture"
        return f"{head if is_known_food(head) and head not in MADE else name} mixture"

    def dough(self, foods: Sequence[int], dish: str) -> str | None:
        """What flour and something wet are, in a dish that the title shows to be made of it."""
        names = [self.graph.foods[food].name for food in foods]
        is_mixed = any("flour" in name for name in names) and any(map(is_wet, names))
        noun = head_of(dish) if is_mixed else ""
        return next((made for made in ("dough", "batter") if says(f"of-{made}", noun)), None)

    def mains(self, foods: Sequence[int]) -> list[int]:
        """Those of the foods that give a mixture its name, the chief one first."""
        known = (
            f for f in foods if self.graph.foods[f].name and self.graph.foods[f].known is not False
        )
        named = sorted(known, key=self.ranks.__getitem__)
        return [food for food in named if self.ranks[food] < MEDIUM] or named

    def as_listed(self, food: int) -> str:
        """A food's name, in the plural if its line has that."""
        name = self.graph.foods[food].name
        line = self.graph.ingredients[food] if food < len(self.graph.ingredients) else ""
        start, _, head = name.rpartition(" ")
        written = next((w for w in WORD.findall(line.lower()) if singular(w) == head), head)
        return f"{start} {written}".strip()

    def best_rank(self, foods: Iterable[int]) -> int:
        """That of the food after which a mixture is most readily named."""
        return min((self.ranks[food] for food in foods), default=SEASONING)

    def _flavours(self, foods: Sequence[int]) -> list[int]:
        """Those that give no name to a mixture, and are yet more than its salt, fat or water."""
        minor = (food for food in foods if self.ranks[food] >= MEDIUM)
        return [food for food in minor if head_of(self.graph.foods[food].name) not in MEDIA]

    def is_a_blend(self, foods: Sequence[int]) -> bool:
        """Whether there is more than one food with its salt, fat or water."""
        return len(self.mains(foods)) > 1 or bool(
            set(self._flavours(foods)) - set(self.mains(foods))
        )

    def is_spoken_of(self, foods: Sequence[int], text: str) -> bool:
        """Whether a text has the noun of one of the main foods."""
        nouns = {head_of(self.graph.foods[food].name) for food in self.mains(foods)}
        return not nouns.isdisjoint(map(singular, WORD.findall(text.lower())))

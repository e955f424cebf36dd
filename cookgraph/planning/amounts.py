"""The amounts that a line adds in brackets: "Halve the potatoes (800 g)"."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from operator import ge

from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon.foods import is_dry, is_wet
from cookgraph.planning import wording
from cookgraph.planning.food_words import food_spans
from cookgraph.planning.naming import Names
from cookgraph.planning.objects import NEXT_WORD, is_pronoun
from cookgraph.quantities import Reading, Use
from cookgraph.quantities.spelling import spelled_range
from cookgraph.records.graph import ActionGraph, Span
from cookgraph.records.links import first_uses, use_chances
from cookgraph.scaling import is_metric

Edit = tuple[int, int, str]  # the start and end in a step, and what takes their place

_SURE = 0.5  # a single food's amount is given only for a use that is this likely
_SURE_OF_A_TWIN = 0.8
_PART_OF_FRUIT = {"zested": "zest of", "juiced": "juice of"}
_MEASURED = re.compile(r"(?:\d|[¼-¾⅐-⅞]|\b(?:one|each|some|little)|^an?\b)[^,;]{0,24}$")
_FOR_EACH = re.compile(r"\beach\b(?! side| addition| time)")
_AN_AMOUNT = re.compile(r"[\d¼-¾⅐-⅞] ?\w+\.? (?:of )?(?:the )?$")


class Amounts:
    """Those of one recipe."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._cups = not is_metric(graph)
        self._uses = {(use.food, use.action): use for use in Reading(graph).uses}
        self._chances = use_chances(graph)
        self._first_use = first_uses(graph)
        self._lines_of = Counter(food.name for food in graph.foods if food.listed)
        self._times_used = Counter(food for food, _ in self._uses)

    def edits(self, indexes: Sequence[int]) -> Iterator[Edit]:
        """An amount after each food of a line, and a list after "the dry ingredients"."""
        given = set[tuple[str, str]]()
        for index in indexes:
            action = self.graph.actions[index]
            step = self.graph.steps[action.step]
            for span in food_spans(action):
                if span.end is None or is_pronoun(step, span) or step.startswith(" (", span.end):
                    continue
                amount = self._of_span(index, step, span)
                if amount and (span.name, amount) not in given:
                    given.add((span.name, amount))
                    end = self._end_of_name(step, span)
                    yield end, end, f" ({amount})"

    def _of_span(self, index: int, step: str, span: Span) -> str:
        words = step[span.start : span.end].lower()
        uses = [use for food in span.foods if (use := self._uses.get((food, index)))]
        own = [use for use in uses if self.graph.foods[use.food].name.endswith(span.name)]
        is_one = len(own) == 1 and not words.endswith("s") and " and " not in words
        uses = own if is_one else [use for use in uses if self.graph.foods[use.food].listed]
        if not uses or not self.is_sure([use.food for use in uses], index):
            return ""
        if len(uses) > 1:
            rest = ["…"] * self._may_mean_more(span.foods, index)
            return ", ".join((*map(self._with_name, uses), *rest))
        if not self._is_named(uses[0].food, step, span):
            return self._amount(uses[0]) and self._with_name(uses[0])
        if _FOR_EACH.search(self.graph.clause(index)):
            return ""
        is_told = _MEASURED.search(words) or _AN_AMOUNT.search(step, 0, span.start or 0)
        return "" if uses[0].stated or is_told else self._amount(uses[0])

    def is_sure(self, foods: Sequence[int], index: int) -> bool:
        """Whether an action takes these lines. Of two for one food, it must be clear which."""
        names = [self.graph.foods[food].name for food in foods]
        least = [_SURE_OF_A_TWIN if self._lines_of[name] > 1 else _SURE for name in names]
        chances = [self._chances.get((food, index), 1) for food in foods]
        is_likely = len(foods) > 1 or all(map(ge, chances, least))
        return is_likely and len(set(names)) == len(names)

    def _may_mean_more(self, foods: Sequence[int], index: int) -> bool:
        """Whether a list may lack a line: one beside it that no step takes, or one of its group."""
        graph, lines = self.graph, [food for food in foods if food < len(self.graph.ingredients)]
        first_use = self._first_use
        groups = {graph.group_of(line) for line in lines}
        is_a_group = (
            len(groups) == 1 and None not in groups and "ingredients" in graph.clause(index)
        )
        for line, food in enumerate(graph.foods[: len(graph.ingredients)]):
            is_beside = (
                line not in first_use
                and min(lines, default=0) - 1 <= line <= max(lines, default=-2) + 1
            )
            is_later = (
                is_a_group and graph.group_of(line) in groups and first_use.get(line, inf) > index
            )
            if food.name and food.quantity and (is_beside or is_later):
                return True
        return False

    def _end_of_name(self, step: str, span: Span) -> int:
        """Past any further word of the listed name: "dill weed"."""
        end, lines = span.end or 0, self.graph.ingredients
        if not (more := NEXT_WORD.match(step, end)) or kind_of(more[1].lower()) not in OPEN:
            return end
        last_two = f"{step[span.start : end].rpartition(' ')[2]} {more[1]}".lower()
        is_listed = any(last_two in lines[food].lower() for food in span.foods if food < len(lines))
        return more.end() if more[1].isalpha() and is_listed else end

    def _is_named(self, food: int, step: str, span: Span) -> bool:
        listed = self.graph.ingredients[food] if food < len(self.graph.ingredients) else ""
        known = f"{self.graph.foods[food].name} {listed}".lower()
        return any(word[:4] in known for word in step[span.start : span.end].lower().split()[-1:])

    def of_food(self, food: int, index: int) -> str:
        """How much of a listed food an action takes."""
        use = self._uses.get((food, index))
        return self._amount(use) if use else ""

    def _amount(self, use: Use) -> str:
        """Nothing for an amount that is not known, or that "the onion" has already told."""
        name = self.graph.foods[use.food].name
        lacks_unit = use.unit is None and (is_dry(name) or is_wet(name)) and "egg" not in name
        if lacks_unit or not use.quantity or (use.quantity == 1 and use.unit in (None, "recipe")):
            return ""
        return spelled_range(use.quantity, use.quantity_max, use.unit, cups=self._cups)

    def _with_name(self, use: Use) -> str:
        food = self.graph.foods[use.food]
        name = wording.listed([self.names.mixtures.as_listed(use.food), *food.also])
        part = _PART_OF_FRUIT.get(food.preparation or "", "")
        return f"{part} {self._amount(use)} {name}".strip()

    def of_result(self, origin: int | None, name: str) -> str:
        """The amount of a result that is still one line's food, and all of it."""
        mains = self.names.mixtures.mains(self.names.contents[origin]) if origin is not None else ()
        if (
            len(mains) != 1
            or self._times_used[mains[0]] != 1
            or self.names.mixtures.is_a_blend(self.names.contents[origin or 0])
        ):
            return ""
        is_it = self.names.mixtures.as_listed(mains[0]).split()[-1:] == name.split()[-1:]
        uses = (use for (food, _), use in self._uses.items() if food == mains[0])
        return self._amount(next(uses)) if is_it else ""

"""Median proportions, from recipes of different sizes and in different units.

A recipe's size is the median ratio of its amounts to the usual ones. Each amount is divided by
that before the medians are taken, so a double batch counts as one vote like any other.
"""

from collections import Counter, defaultdict
from statistics import median

from cookgraph.agreement.foods import Census, Slot, name_of
from cookgraph.extractor.stages.ingredients import parse_amount
from cookgraph.lexicon.densities import in_unit
from cookgraph.lexicon.units import converted
from cookgraph.records.graph import ActionGraph, Food

_FEWEST_PEERS = 3
_SAME_JOB = 3  # an amount so many times another does another job: flour for a crust, or to thicken


def measure_of(food: Food) -> tuple[float, str] | None:
    """A line's amount in grams if that can be had, and otherwise in ml or in what it counts."""
    if not food.quantity:
        return None
    quantity, unit = (food.quantity + (food.quantity_max or food.quantity)) / 2, food.unit
    size, size_unit = parse_amount(food.package) if food.package else (None, None)
    if size and size_unit:
        quantity, unit = quantity * size, size_unit
    if grams := in_unit(quantity, unit, "g", food):
        return grams, "g"
    volume = converted(quantity, unit, "ml")
    return (volume, "ml") if volume else (quantity, unit or "")


class Proportions:
    """Each recipe's size, and its amount of each food by name and measure."""

    def __init__(self, graphs: list[ActionGraph], census: Census) -> None:
        self.census = census
        self.amounts: list[dict[tuple[str, str], float]] = []
        self.slots: list[set[Slot]] = []
        values: dict[tuple[str, str], list[float]] = defaultdict(list)
        for graph in graphs:
            own: dict[tuple[str, str], float] = defaultdict(float)
            listed = [food for food in graph.foods if food.listed]
            for food in listed:
                if measure := measure_of(food):
                    own[name_of(food), measure[1]] += measure[0]
            for key, amount in own.items():
                values[key].append(amount)
            self.amounts.append(dict(own))
            self.slots.append({s for food in listed if (s := census.slot_of.get(name_of(food)))})
        self._votes = Counter({key: len(amounts) for key, amounts in values.items()})
        self._usual = {
            key: median(amounts)
            for key, amounts in values.items()
            if key[0] in census.slot_of and len(amounts) >= _FEWEST_PEERS
        }
        self.sizes = [median(self._against_usual(own) or [1]) for own in self.amounts]

    def usual_measure(self, name: str) -> str | None:
        """What most recipes give a food's amount in."""
        return next((key[1] for key, _ in self._votes.most_common() if key[0] == name), None)

    def ratios(self, recipe: int) -> list[float]:
        """How each of a recipe's amounts stands to the usual one, at the recipe's own size."""
        return [ratio / self.sizes[recipe] for ratio in self._against_usual(self.amounts[recipe])]

    def median_for(self, recipe: int, name: str, measure: str, slots: set[Slot]) -> float | None:
        """The median amount at a recipe's size, in a list that has these `slots`.

        Recipes with the same kin count first: one with both sugars has less of each.
        """
        kin = self.census.kin_of(name)
        same_kin = {slot for slot in slots if slot.kin == kin}
        own = self.amounts[recipe].get((name, measure))
        votes, alike = [], []
        for index, amounts in enumerate(self.amounts):
            amount = amounts.get((name, measure), 0) / self.sizes[index] * self.sizes[recipe]
            if amount and (not own or own / _SAME_JOB <= amount <= own * _SAME_JOB):
                votes.append(amount)
                if {slot for slot in self.slots[index] if slot.kin == kin} == same_kin:
                    alike.append(amount)
        votes = alike if len(alike) >= _FEWEST_PEERS else votes
        return median(votes) if len(votes) >= (_FEWEST_PEERS if own else 1) else own

    def _against_usual(self, own: dict[tuple[str, str], float]) -> list[float]:
        return [amount / self._usual[key] for key, amount in own.items() if key in self._usual]

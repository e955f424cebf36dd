"""Times that go by weight: "20 minutes per pound"."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from cookgraph.extractor.stages.details.times import Time, whole_seconds
from cookgraph.extractor.stages.ingredients import grams_in
from cookgraph.records.graph import Food

RATE = re.compile(
    r"\.?,? ?(?:/ ?|(?:per|for (?:each|every)|to the|a) )(?P<weight>(?:[0-9]{1,4} ?)?"
    r"(?:pound|lb|kilogram|kilo|kg|(?<=[0-9 ])g|gram)s?)\b"
)
_ROASTED = frozenset({"meat", "seafood"})


def by_weight(time: Time, rate: re.Match[str], foods: Sequence[Food]) -> Time:
    """The time for the heaviest piece of meat or fish. With no weight, only its least is known."""
    pieces = (food for food in foods if not _ROASTED.isdisjoint((food.name, *food.kind_of)))
    grams = max(map(_grams, pieces), default=0)
    per = rate["weight"]
    each = grams_in(per if per[0].isdigit() else f"1 {per}")
    if not grams or not each:
        return replace(time, most=None)
    least, most = (s and whole_seconds(s * grams / each) for s in (time.least, time.most))
    return replace(time, least=least, most=most)


def _grams(food: Food) -> float:
    return grams_in(food.package or f"{food.quantity or 0:f} {food.unit}")

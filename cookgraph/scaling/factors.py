"""What a user asks for, and the factor that it comes to for a recipe."""

import re
from dataclasses import dataclass
from math import isfinite

from cookgraph.errors import RecipeError, UsageError
from cookgraph.extractor.stages.ingredients import parse_line
from cookgraph.extractor.stages.text.numbers import NUMBER, value_of
from cookgraph.lexicon.densities import in_unit
from cookgraph.quantities import Reading
from cookgraph.quantities.figures import lowered
from cookgraph.quantities.in_lines import lead_of
from cookgraph.quantities.uses import in_line_unit
from cookgraph.records.graph import ActionGraph, Food
from cookgraph.scaling.systems import System

SMALLEST, LARGEST = 0.01, 1000  # factors

_FACTOR = re.compile(rf"x? ?({NUMBER}) ?x?")
_SERVES = re.compile(
    r"\bserves:? (?:about )?([0-9]{1,3})\b|\b([0-9]{1,3})(?:(?: to |-)[0-9]+)? servings\b", re.I
)


@dataclass(frozen=True)
class Change:
    """A new size, by at most one of `scale`, `servings` and `have`, and new `units`."""

    scale: float | None = None
    servings: float | None = None
    have: Food | None = None
    units: System | None = None

    @classmethod
    def of(
        cls,
        scale: float | str | None = None,
        servings: float | str | None = None,
        have: str | None = None,
        units: str | None = None,
    ) -> "Change":
        """The change that a user's words ask for, or a UsageError."""
        if sum(option is not None for option in (scale, servings, have)) > 1:
            raise UsageError("scale, servings and have each set the size; give only one of them")
        systems: dict[str, System] = {"metric": "metric", "us": "us"}
        if units is not None and str(units).lower() not in systems:
            raise UsageError(f"units is {units!r}; give metric or us")
        food = None if have is None else parse_line(str(have))
        if food and not (food.name and food.quantity):
            raise UsageError(f'have is {have!r}; give an amount and a food, as in "250 g flour"')
        system = systems.get(str(units).lower())
        return cls(_number("scale", scale), _number("servings", servings), food, system)

    def __bool__(self) -> bool:
        return self != _NO_CHANGE

    def factor_for(self, reading: Reading) -> float:
        """How many times the recipe is to be made, or a RecipeError."""
        factor = self.scale or 1
        if self.servings:
            if not (own := servings_of(reading.graph)):
                raise RecipeError("no servings", "it does not say how many it serves; use scale")
            factor = self.servings / own
        elif self.have:
            factor = (self.have.quantity or 0) / needed(self.have, reading)
        if not SMALLEST <= factor <= LARGEST:
            raise RecipeError(f"past the limit of {SMALLEST} to {LARGEST} times", f"{factor:.3g}")
        return factor


_NO_CHANGE = Change()


def servings_of(graph: ActionGraph) -> float | None:
    """The servings in a recipe's record, or else in its steps: "Serves 4."."""
    if graph.servings and graph.servings > 0:
        return graph.servings
    found = next(filter(None, map(_SERVES.search, reversed(graph.steps))), None)
    return float(found[1] or found[2]) if found else None


def lines_with(have: Food, graph: ActionGraph) -> list[int]:
    """The lines that a food at hand would go to: its own or, failing those, its kin's."""
    foods = list(enumerate(graph.foods[: len(graph.ingredients)]))
    return (
        [line for line, food in foods if food.name == have.name]
        or [line for line, food in foods if have.name in (*food.kind_of, *food.alternatives)]
        or [line for line, food in foods if food.name in have.kind_of[:1]]
        or [line for line, food in foods if food.name.endswith(f" {have.name}")]
    )


def needed(have: Food, reading: Reading) -> float:
    """How much of a food a recipe's lines take together, in the unit of what is at hand."""
    if not (lines := lines_with(have, reading.graph)):
        raise RecipeError("food not listed", f"no line has {have.name}")
    total = 0.0
    for line in lines:
        figures, food = reading.lines[line], reading.food(line)
        if not (lead := lead_of(figures)):
            continue  # "flour, for dusting"
        one = in_line_unit(1, have.unit, figures, food)
        size = next((f for f in figures if f.meaning == "size" and f.is_measure), None)
        if one is None and size and (inside := in_unit(size.low, size.unit, have.unit, food)):
            one = 1 / inside
        if not one:
            text = reading.graph.ingredients[line]
            raise RecipeError("units differ", f"give the {have.name} in the unit of {text!r}")
        total += lead.low / one
    if not total:
        raise RecipeError("no amount", f"the list does not say how much {have.name}")
    return total


def _number(name: str, given: float | str | None) -> float | None:
    if given is None:
        return None
    value = given if isinstance(given, int | float) else None
    if isinstance(given, str) and (found := _FACTOR.fullmatch(lowered(given).strip())):
        value = None if found[1].endswith("/0") else value_of(found[1])
    if value is None or not isfinite(value) or not SMALLEST <= value <= LARGEST:
        raise UsageError(
            f"{name} is {given!r}; give a number from {SMALLEST} to {LARGEST}: 2, 1.5 or 2/3"
        )
    return float(value)

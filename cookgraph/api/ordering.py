"""`cookgraph.order`."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec

from cookgraph.api.frames import plain_fields, row_as_dict
from cookgraph.crawler.formats.objects import recipe_from_object
from cookgraph.errors import RecipeError, UsageError
from cookgraph.extractor.model import Model, ModelLike, load_model
from cookgraph.extractor.ordering.bags import bag_in, event_record
from cookgraph.extractor.ordering.decoding import order_bag
from cookgraph.extractor.ordering.methods import Method
from cookgraph.records.recipe import Found, Recipe
from cookgraph.records.skips import Skips

Bag = Recipe | Mapping[str, Any] | Iterable[str] | Iterable[Mapping[str, Any]]


class Ordering(msgspec.Struct, frozen=True):
    """A bag's indexes, first to last. `proven` says that the model scores no other order higher."""

    id: str
    sequence: list[int]
    proven: bool


def order(
    bag: Bag,
    *,
    method: str = "network",
    budget: float | None = None,
    model: ModelLike = None,
) -> Ordering:
    """Put steps, or events such as `{"verb": "mix", "arguments": ["flour"]}`, in order.

    `bag` is a list of either, a recipe, or a record with `steps` or `events`. `budget` is the most
    seconds that the search may take; without one it stops after a fixed amount of work.
    """
    check_options(method, budget)
    return _ordering(_as_recipe(row_as_dict(bag)), load_model(model), Method(method), budget)


def bag_record(record: Mapping[str, Any]) -> Recipe | None:
    """A JSON object with `events` or a list of `steps`, or None if it has neither.

    It keeps its id and every item, since the answer is the id and indexes into the items.
    """
    if events := event_record(record):
        return events
    steps, name = record.get("steps"), record.get("id")
    if not isinstance(steps, list | tuple) or not all(isinstance(s, str | None) for s in steps):
        return None
    steps = tuple(step or "" for step in steps)
    if not isinstance(name, str | int) or name == "":
        name = recipe_from_object({**record, "steps": steps}).id
    return Recipe(id=str(name), steps=steps)


def order_each(
    found: Iterable[Found], model: Model, skips: Skips, method: Method, budget: float | None
) -> Iterator[Ordering]:
    """The ordering of each record that is within the limits."""
    for place, recipe in found:
        try:
            yield _ordering(recipe, model, method, budget)
        except RecipeError as error:
            skips.add(place, error)


def check_options(method: str, budget: float | None) -> None:
    """Refuse an unknown method, or a budget that is no length of time."""
    if method not in list(Method):
        raise UsageError(f"there is no method {method!r}; choose from {', '.join(Method)}")
    if budget is not None and not 0 < budget < math.inf:
        raise UsageError(f"the budget is {budget:g}; give a number of seconds above 0")


def _ordering(recipe: Recipe, model: Model, method: Method, budget: float | None) -> Ordering:
    sequence, proven = order_bag(bag_in(recipe), model.ordering, method, budget)
    return Ordering(recipe.id, sequence.tolist(), proven)


def _as_recipe(bag: Bag) -> Recipe:
    if isinstance(bag, Recipe):
        return bag
    if isinstance(bag, str | bytes) or not isinstance(bag, Iterable):
        raise UsageError(
            f"cannot order a {type(bag).__name__}; give a list of steps or events, "
            "or one of the recipes that cookgraph.read finds in a file"
        )
    if not isinstance(bag, Mapping):
        items = list(bag)
        bag = {"steps" if all(isinstance(item, str) for item in items) else "events": items}
    if recipe := bag_record(plain_fields(bag)):
        return recipe
    raise RecipeError("nothing to order", "give `steps`, a list of texts, or a list of `events`")

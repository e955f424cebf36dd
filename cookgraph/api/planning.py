"""`cookgraph.plan`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from cookgraph.api.reading import found_in
from cookgraph.errors import RecipeError
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model, ModelLike, load_model
from cookgraph.planning.planner import MAX_DISHES, plan_meal
from cookgraph.planning.schedule import Plan
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Found, Recipe
from cookgraph.records.skips import Skips

Source = str | Path | Recipe | Mapping[str, Any]


def plan(
    *sources: Source | Iterable[Source],
    cooks: int = 1,
    ovens: int = 1,
    serve_at: str | None = None,
    budget: float | None = None,
    model: ModelLike = None,
) -> Plan:
    """Schedule one recipe, or several so that they are ready together.

    A source is a graph, a recipe, a dict, a path or a URL, or a list of these. `serve_at` is a
    time such as "19:30". The same meal always gets the same plan, unless `budget` gives the
    search that many seconds. A recipe that cannot be read is an error, not a dish left out.
    """
    skips = Skips(strict=True)
    found = (item for source in sources for item in found_in(source, skips))
    loaded = load_model(model)
    graphs = graphs_of_meal(found, loaded, skips)
    return plan_meal(
        graphs, loaded.typical, cooks=cooks, ovens=ovens, serve_at=serve_at, budget=budget
    )


def graphs_of_meal(found: Iterable[Found], model: Model, skips: Skips) -> list[ActionGraph]:
    """The recipes' graphs. Reading stops as soon as there are too many for a plan."""

    def graphs() -> Iterator[ActionGraph]:
        for place, recipe in found:
            try:
                yield recipe if isinstance(recipe, ActionGraph) else interpret(recipe, model)
            except RecipeError as error:
                skips.add(place, error)

    return list(islice(graphs(), MAX_DISHES + 1))

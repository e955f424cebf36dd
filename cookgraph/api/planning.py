"""`cookgraph.plan`."""

from collections.abc import Iterable
from datetime import time

from cookgraph.api.graphs import graph_record, graphs_of
from cookgraph.api.reading import Source, found_in
from cookgraph.extractor.model import ModelLike, load_model
from cookgraph.extractor.stages.text.analysis import with_sentences
from cookgraph.planning.jobs import Kitchen
from cookgraph.planning.planner import plan_meal
from cookgraph.planning.schedule import Plan
from cookgraph.records.recipe import Found
from cookgraph.records.skips import Skips


def plan(
    *sources: Source,
    cooks: int = 1,
    ovens: int = 1,
    burners: int = 4,
    serve_at: str | time | None = None,
    budget: float | None = None,
    model: ModelLike = None,
) -> Plan:
    """Schedule one recipe, or several so that they are ready together.

    A source is a graph, a recipe, a dict, a path or a URL, or a list of these. `serve_at` is a
    `datetime.time`, or text such as "19:30". The same meal always gets the same plan, unless
    `budget` gives the search that many seconds. A recipe that cannot be read is an error, not a
    dish left out.
    """
    if isinstance(serve_at, time):
        serve_at = f"{serve_at:%H:%M}"
    skips = Skips(strict=True)
    found = (item for source in sources for item in found_in(source, skips, first_try=graph_record))
    kitchen = Kitchen(cooks, ovens, burners)
    return plan_found(found, model, skips, kitchen, serve_at, budget)


def plan_found(
    found: Iterable[Found],
    model: ModelLike,
    skips: Skips,
    kitchen: Kitchen,
    serve_at: str | None,
    budget: float | None,
) -> Plan:
    """The plan of the recipes and graph records that a reader has found."""
    loaded = load_model(model)
    graphs = map(with_sentences, graphs_of(found, loaded, skips))
    return plan_meal(
        graphs, loaded.typical, skips, serve_at=serve_at, budget=budget, **kitchen._asdict()
    )

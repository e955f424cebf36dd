"""A graph as plain nodes and edges, for NetworkX and for GraphML."""

from collections.abc import Iterator
from typing import Any

from cookgraph.errors import CookgraphError
from cookgraph.records.graph import ActionGraph
from cookgraph.records.labels import flow_kinds
from cookgraph.records.links import flow_chances, use_chances

Attributes = dict[str, str | int | float | bool]

NODE_KEYS = {
    **dict.fromkeys(("kind", "label", "recipe", "title", "text", "mode", "technique"), str),
    **dict.fromkeys(("heat", "locations", "tools", "unit"), str),
    **dict.fromkeys(("step", "seconds"), int),
    **dict.fromkeys(("quantity", "temperature_c"), float),
    "listed": bool,
}
EDGE_KEYS = {"kind": str, "carries": str, "confidence": float}


def nodes(graph: ActionGraph) -> Iterator[tuple[str, Attributes]]:
    """`f0`, `f1`… for the entries of `foods`, and `a0`, `a1`… for the actions."""
    recipe = {"recipe": graph.id, "title": graph.title}
    used = {food for food, _ in graph.uses}
    for index, food in enumerate(graph.foods):
        if food.name or index in used:  # a heading in the list is no food
            line = graph.ingredients[index] if index < len(graph.ingredients) else None
            amount = {"quantity": food.quantity, "unit": food.unit, "listed": food.listed}
            yield f"f{index}", _known(kind="food", label=food.name, text=line, **amount, **recipe)
    totals = (time for time in reversed(graph.durations) if time.kind == "total")
    stated = {time.action: time.max_seconds or time.min_seconds for time in totals}
    for index, action in enumerate(graph.actions):
        keys = ("step", "mode", "technique", "heat", "temperature_c")
        attributes = _known(
            kind="action",
            label=action.verb,
            text=graph.clause(index),
            locations=", ".join(action.locations),
            tools=", ".join(action.tools),
            seconds=stated.get(index),
            **{key: getattr(action, key) for key in keys},
            **recipe,
        )
        yield f"a{index}", attributes


def edges(graph: ActionGraph) -> Iterator[tuple[str, str, Attributes]]:
    """From a food to the action that uses it, and from an action to the one that it feeds."""
    sure = use_chances(graph)
    for use in graph.uses:
        yield f"f{use[0]}", f"a{use[1]}", _known(kind="use", confidence=sure.get(use))
    sure, carried = flow_chances(graph), flow_kinds(graph)
    for flow in graph.flows:
        attributes = _known(kind="flow", carries=carried[flow], confidence=sure.get(flow))
        yield f"a{flow[0]}", f"a{flow[1]}", attributes


def _known(**attributes: Any) -> Attributes:
    """GraphML has no null."""
    return {key: value for key, value in attributes.items() if value is not None and value != ""}


def to_networkx(graph: ActionGraph) -> Any:
    """See `ActionGraph.to_networkx`."""
    try:
        import networkx
    except ImportError:
        raise CookgraphError("to_networkx needs: pip install 'cookgraph[networkx]'") from None
    directed = networkx.DiGraph(**_known(recipe=graph.id, name=graph.title, url=graph.url))
    directed.add_nodes_from(nodes(graph))
    directed.add_edges_from(edges(graph))
    return directed

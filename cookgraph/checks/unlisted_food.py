"""Used, never listed."""

from collections.abc import Iterator

from cookgraph.checks.finding import Finding, at_action
from cookgraph.records.graph import ActionGraph


def unlisted_foods(graph: ActionGraph) -> Iterator[Finding]:
    """The foods that an action takes although no line has them."""
    first_uses = dict(sorted(graph.uses, reverse=True))
    for index, action in first_uses.items():
        food = graph.foods[index]
        if graph.ingredients and not food.listed and "water" not in (food.name, *food.kind_of):
            yield at_action(graph, action, "unlisted-food", f"the list has no {food.name}")

"""Listed, never used."""

from collections.abc import Iterator

from cookgraph.checks.finding import Finding, at_line
from cookgraph.records.graph import ActionGraph


def unused_ingredients(graph: ActionGraph) -> Iterator[Finding]:
    """The lines that no action takes."""
    used = {food for food, _ in graph.uses}
    for line, food in enumerate(graph.foods):
        if food.listed and food.name and line not in used:
            yield at_line(graph, line, "unused-ingredient", f"no step uses the {food.name}")

"""Baked with no preheating or temperature."""

from collections.abc import Iterator

from cookgraph.checks.finding import Finding, at_action
from cookgraph.records.graph import ActionGraph


def cold_oven(graph: ActionGraph) -> Iterator[Finding]:
    """The first baking in a recipe that never heats its oven."""
    if any(a.temperature_of == "oven" or a.verb == "preheat" for a in graph.actions):
        return
    for index, action in enumerate(graph.actions):
        if action.verb in ("bake", "roast"):
            yield at_action(graph, index, "cold-oven", "no step heats the oven or says how hot")
            return

"""A graph's links as tables to look things up in."""

from cookgraph.records.graph import ActionGraph, Pair


def flow_chances(graph: ActionGraph) -> dict[Pair, float]:
    """Each flow's confidence; empty for a graph that gives none."""
    return dict(zip(graph.flows, graph.flow_confidence, strict=False))


def use_chances(graph: ActionGraph) -> dict[Pair, float]:
    """The same for the uses."""
    return dict(zip(graph.uses, graph.use_confidence, strict=False))


def first_uses(graph: ActionGraph) -> dict[int, int]:
    """For each food that an action takes, the first that does."""
    return dict(sorted(graph.uses, reverse=True))

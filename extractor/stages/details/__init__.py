"""The circumstances of actions: time, temperature, heat, "until", tools, attention, technique."""

from msgspec.structs import replace

from cookgraph.extractor.stages.details.attention import is_attended
from cookgraph.extractor.stages.details.clauses import steps_of
from cookgraph.extractor.stages.details.conditions import conditions_in
from cookgraph.extractor.stages.details.durations import durations_in
from cookgraph.extractor.stages.details.heat import heats_in
from cookgraph.extractor.stages.details.techniques import MAY_COOK, Techniques
from cookgraph.extractor.stages.details.temperatures import temperatures_of
from cookgraph.extractor.stages.details.tools import tools_in
from cookgraph.records.graph import ActionGraph, Duration

__all__ = ["add_details", "with_techniques"]


def add_details(graph: ActionGraph) -> ActionGraph:
    """The graph with its `durations` and each action's circumstances, read from the clauses."""
    steps = steps_of(graph)
    actions = list(graph.actions)
    for index, (celsius, subject) in temperatures_of(graph, steps).items():
        actions[index] = replace(actions[index], temperature_c=celsius, temperature_of=subject)
    techniques = Techniques(graph)
    all_durations: list[Duration] = []
    for step in steps:
        durations = durations_in(step, graph.foods)
        all_durations += durations
        for index, heat in heats_in(step).items():
            actions[index] = replace(actions[index], heat=heat)
        for index, until in conditions_in(step, durations).items():
            actions[index] = replace(actions[index], until=until)
        for index, tools in tools_in(step).items():
            actions[index] = replace(actions[index], tools=tools)
        seconds = {d.action: d.min_seconds or d.max_seconds for d in durations if d.kind == "total"}
        for index in step.indexes:
            action, time, technique = actions[index], seconds.get(index) or 0, None
            if action.verb in MAY_COOK:
                technique = techniques.of(step, index, time, action.temperature_of)
            attended = is_attended(step, index, time, technique)
            actions[index] = replace(action, technique=technique, attended=attended)
    return replace(graph, actions=tuple(actions), durations=tuple(all_durations))


def with_techniques(graph: ActionGraph) -> ActionGraph:
    """The graph with each action's `technique`, which the records of the first release lack."""
    if any(action.technique for action in graph.actions):
        return graph
    pairs = zip(graph.actions, add_details(graph).actions, strict=True)
    return replace(graph, actions=tuple(replace(a, technique=b.technique) for a, b in pairs))

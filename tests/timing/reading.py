"""A recipe's timing, by verb."""

import dataclasses

from msgspec.structs import replace

from cookgraph import Recipe
from cookgraph.extractor.model import load_model
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.extractor.stages.timing.typical import TypicalDurations


def read(recipe, verbs=None):
    """A graph by the parser's rules alone, which no retraining of the network changes."""
    return dataclasses.replace(load_model().parser, network=None).parse(recipe, verbs)


class Timed:
    """`flows`, `uses` and `verbs` (as written, with their lemmas) replace what the model finds."""

    def __init__(
        self,
        steps,
        ingredients=(),
        *,
        sections=(),
        flows=None,
        confidence=(),
        uses=(),
        verbs=None,
        precedence=None,
    ):
        steps = (steps,) if isinstance(steps, str) else tuple(steps)
        recipe = Recipe(steps=steps, ingredients=tuple(ingredients), sections=tuple(sections))
        starts = verbs and [(0, steps[0].index(verb)) for verb in verbs]
        graph = read(recipe, starts)
        if verbs:
            actions = zip(graph.actions, verbs.values(), strict=True)
            graph = replace(graph, actions=tuple(replace(a, verb=verb) for a, verb in actions))
        if flows is not None:
            graph = replace(
                graph,
                flows=tuple(flows),
                flow_confidence=tuple(confidence),
                uses=tuple(uses),
                actions=tuple(map(_cut_off, graph.actions)),
            )
        self.graph = graph = add_timing(graph, precedence or {}, TypicalDurations())
        verbs = [action.verb for action in graph.actions]
        self.before = {(verbs[a], verbs[b]) for a, b in graph.before}
        self.during = {(verbs[a], verbs[b]) for a, b in graph.during}
        self.order = [verbs[action] for action in graph.order]


def _cut_off(action):
    """The action with only what its own words say."""

    def spans(argument):
        return tuple(replace(s, origin=None) for s in argument.spans if s.start is not None)

    arguments = (replace(argument, spans=spans(argument)) for argument in action.arguments)
    return replace(action, arguments=tuple(a for a in arguments if a.spans))

"""Actions that nothing waits for.

Few recipes make something and never use it, so a loose end is mostly a flow that was missed. Left
alone, it could be planned for after the meal is served.
"""

from collections.abc import Iterator, Mapping, Sequence

from cookgraph.extractor.stages.timing.partial_order import PartialOrder
from cookgraph.lexicon import usual_verb, verbs_with
from cookgraph.records.graph import Action, ActionGraph, Pair

_ADDING = verbs_with("commutes")
_MERGING = verbs_with("merges")
Precedence = Mapping[tuple[str, str], float]

_NEARLY_ALWAYS = 0.9  # below it, the two verbs often belong to different parts of a dish


def loose_ends(
    graph: ActionGraph,
    wholes: Sequence[int],
    order: PartialOrder,
    apart: set[Pair],
    precedence: Precedence,
) -> Iterator[Pair]:
    """Each loose end, with the action that most likely takes its result.

    That is the next to name its food. Failing that, it is the next that brings things
    together, or whose verb nearly always comes later, or else the last of all.
    """
    actions = graph.actions
    for first in range(len(actions) - 1):
        if wholes[first] != first or order.later[first]:
            continue
        verb, foods = usual_verb(actions[first].verb), _foods(actions[first], written=False)
        likely = None
        for second in range(first + 1, len(actions)):
            action = actions[second]
            if not order.unrelated(first, wholes[second]) or (first, wholes[second]) in apart:
                continue
            if verb in _ADDING and action.verb in _ADDING:
                continue
            if not foods.isdisjoint(_foods(action, written=True)):
                likely = second
                break
            starts_anew = not order.earlier[wholes[second]] and action is not actions[-1]
            if likely is None and (
                (action.verb in _MERGING and not starts_anew)
                or precedence.get((verb, usual_verb(action.verb)), 0) >= _NEARLY_ALWAYS
            ):
                likely = second
        if likely is not None:
            yield first, likely
        elif graph.flow_confidence and foods and verb not in _ADDING:
            yield first, len(actions) - 1


def _foods(action: Action, *, written: bool) -> set[str]:
    """The last word of each food that the action takes or, with `written`, that it spells out."""
    return {
        span.name.rpartition(" ")[2].removesuffix("s")
        for argument in action.arguments
        if argument.type == "food"
        for span in argument.spans
        if span.start is not None or not written
    }

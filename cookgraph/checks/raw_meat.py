"""Raw meat that is never cooked."""

from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.checks.finding import Finding, at_line
from cookgraph.extractor.stages.timing.partial_order import members
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.foods.descriptors import READY_TO_EAT
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma

_COOKING = verbs_with("cooks")
_PREHEATING = verbs_with("preheats")
_SURE = 0.9  # of every link that leads the meat past a later heating


def raw_meat(evidence: Evidence) -> Iterator[Finding]:
    """The lines of meat or poultry that reach the end of the recipe without meeting any heat."""
    graph = evidence.graph
    for line, first in sorted(evidence.first_use.items()):
        food, text = graph.foods[line], graph.ingredients[line]
        if "meat" not in kinds_of(food) or not READY_TO_EAT.isdisjoint(
            (*kinds_of(food), *words_of(text))
        ):
            continue
        if f"roast {food.name.partition(' ')[0]}" in text.lower():
            continue
        if not says("left-raw", graph.title or "") and not _may_be_cooked(evidence, line, first):
            yield at_line(graph, line, "raw-meat", f"no step cooks the {food.name}")


def _may_be_cooked(evidence: Evidence, line: int, first: int) -> bool:
    graph, reach = evidence.graph, evidence.reach
    users = [action for food, action in evidence.uses if food == line]
    handling = {later for user in users for later in (user, *members(reach.later[user]))}
    heated = {index for index, heat in enumerate(evidence.heat) if heat}
    if not handling.isdisjoint(heated):
        return True
    # Meat that joins a hot pan cooks in it, if it is given time or the pan is on the heat.
    joins = [i for i in handling if not heated.isdisjoint(members(reach.earlier[i]))]
    timed = {time.action for time in graph.durations}
    if any(i in timed or graph.actions[i].until or _is_just_heated(evidence, i) for i in joins):
        return True
    if any(index > first for index in heated):
        links = (chance for flow, chance in evidence.flows.items() if flow[1] > first)
        if max(handling) < max(heated) or min(links, default=1) < _SURE:
            return True
    return _speaks_of_cooking(evidence, first)


def _is_just_heated(evidence: Evidence, index: int) -> bool:
    actions = evidence.graph.actions
    return any(
        evidence.heat[source] and (actions[source].verb in _PREHEATING or source == index - 1)
        for source, target in evidence.flows
        if target == index
    )


def _speaks_of_cooking(evidence: Evidence, first: int) -> bool:
    """Whether the text has cooking that the graph does not show: "ready for the grill"."""
    graph = evidence.graph
    start = graph.actions[first]
    rest = (graph.steps[start.step][start.clause_start :], *graph.steps[start.step + 1 :])
    spoken = sum(lemma(word) in _COOKING for text in rest for word in words_of(text))
    return spoken > sum(action.verb in _COOKING for action in graph.actions[first:])

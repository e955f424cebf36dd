"""The order of a dish's work: the graph's, and the text's where a link may have been missed.

A needless order only costs time, and a missed one spoils the dish.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from cookgraph.extractor.stages.text.titles import WORD
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.extractor.stages.timing.signs import SIGN_LEADS
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.stems import singular
from cookgraph.planning.food_words import food_spans, head_of
from cookgraph.planning.jobs import Job
from cookgraph.records.graph import Action, ActionGraph, Pair

_COMMUTING = verbs_with("commutes")
_PARTING = verbs_with("lifts", "takes-out", "shapes", "fills", "sets-aside", "preheats", "mixes")
_NAMELESS = nouns_with("medium", "general", "part", "piece") | {"mixture", "it", "them"}
_ALL_THE_REST = re.compile(r"\b(?:(?:all|remaining|rest of)(?: \w+){0,2} ingredients|everything)")
_A_MOMENT = 60


def order_of(graph: ActionGraph) -> PartialOrder:
    """That of the actions."""
    order = PartialOrder(len(graph.actions), graph.before)
    wholes, reach = dict(graph.during), PartialOrder(len(graph.actions), graph.flows)
    nouns = [_nouns(graph, action) for action in graph.actions]
    likely = (*_additions(graph), *_forks(graph, reach), *_after_the_serving(graph, order))
    for first, second in likely:
        if first not in wholes and second not in wholes:
            order.add(first, second)
    for second, action in enumerate(graph.actions):
        if is_done(action) and second not in wholes:
            for first in _awaited(graph, second, reach, nouns):
                order.add(wholes.get(first, first), second)
    return order


def _additions(graph: ActionGraph) -> Iterator[Pair]:
    """Additions to one bowl could be made in any order, but are made as written."""
    for first, second in graph.flows:
        if {graph.actions[first].verb, graph.actions[second].verb} <= _COMMUTING:
            yield first, second


def _forks(graph: ActionGraph, reach: PartialOrder) -> Iterator[Pair]:
    """A food that goes two ways without being parted more likely goes one way after the other."""
    for (source, first), (same, second) in pairwise(sorted(graph.flows)):
        action = graph.actions[source]
        is_food = any(span.origin == source for span in food_spans(graph.actions[second]))
        is_aside = graph.clause(second).lower().startswith(("meanwhile", "while "))
        if source == same and is_food and not (action.verb in _PARTING or is_aside):
            yield from ((i, second) for i in (first, *members(reach.later[first])) if i < second)


def _after_the_serving(graph: ActionGraph, order: PartialOrder) -> Iterator[Pair]:
    """A part that is written after the serving, and that nothing is known to use, is made first."""
    served = max((i for i, a in enumerate(graph.actions) if a.verb in ("serve", "eat")), default=0)
    own = [i for i in range(served + 1, len(graph.actions)) if is_done(graph.actions[i])]
    is_apart = all(order.unrelated(a, b) for a in range(served + 1) for b in own)
    if served and len(own) > 2 and is_apart:
        cooks = any(graph.actions[index].technique for index in own)
        yield from product(own, [served] if cooks else range(served + 1))


def _awaited(
    graph: ActionGraph, index: int, reach: PartialOrder, nouns: Sequence[set[str]]
) -> Iterator[int]:
    """The earlier actions that an action's own words may speak of, whatever its links."""
    action, words = graph.actions[index], graph.clause(index).lower()
    earlier = [i for i in range(index) if is_done(graph.actions[i])]
    if action.verb == "serve":
        yield from earlier
    elif _ALL_THE_REST.search(words):
        yield from (i for i in earlier if _is_cold_work(graph.actions[i]))
    elif words.startswith(SIGN_LEADS) and all(second != index for _, second in graph.flows):
        yield from earlier[-1:]
    for noun in sorted(_results_named(graph, index)):
        for namer in [i for i in earlier if noun in nouns[i]][-1:]:
            yield from (i for i in (namer, *members(reach.later[namer])) if i < index)


def _is_cold_work(action: Action) -> bool:
    return bool(action.attended) and not (action.technique or action.heat)


def _results_named(graph: ActionGraph, index: int) -> set[str]:
    """The nouns by which an action takes something that is not fresh from the list."""
    spans = (s for s in food_spans(graph.actions[index]) if s.start is not None and not s.foods)
    return {head_of(span.name) for span in spans} - _NAMELESS


def _nouns(graph: ActionGraph, action: Action) -> set[str]:
    step = graph.steps[action.step]
    texts = (step[s.start : s.end].lower() for s in food_spans(action) if s.start is not None)
    return {singular(word) for text in texts for word in WORD.findall(text)[-1:]}


def as_written(
    jobs: Sequence[Job], order: PartialOrder, in_sentence: Sequence[Pair]
) -> Iterator[Pair]:
    """The text's order holds within a sentence, and for work that nothing else would wait for."""
    yield from (pair for pair in in_sentence if jobs[pair[0]].attended)
    for index, job in enumerate(jobs[:-1]):
        if job.action is None or order.later[index] or job.serves:
            continue
        later = range(index + 1, len(jobs))
        if job.only_medium and job.heat == "burner":
            yield from [(index, other) for other in later if jobs[other].heat == "burner"][:1]
        elif not job.heat and (job.attended or job.seconds <= _A_MOMENT):
            yield index, index + 1
        elif not job.heat and not job.sets_oven:
            yield from [(index, other) for other in later if jobs[other].food == job.food][:1]

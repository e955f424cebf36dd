"""One graph against its labels: for each metric, the pairs that are wanted and those found.

A predicted verb or duration goes by the number of the labelled one that it matches. One that
matches none gets a negative number: -1 for the first in its list, -2 for the second.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from itertools import combinations, pairwise
from typing import NamedTuple

from cookgraph.evaluation.labels import Labels, Passage, Prediction, Timed, Verb
from cookgraph.records.graph import Pair

_SLACK = 16  # characters by which a passage may outgrow its label; a whole clause is no verb


class Comparison(NamedTuple):
    """What one metric counts in one recipe."""

    wanted: Set[Pair]
    found: Set[Pair]


Metrics = Iterator[tuple[str, Comparison]]


def compare(gold: Labels, graph: Prediction) -> dict[str, Comparison]:
    """Every metric that these labels allow."""
    metrics: dict[str, Comparison] = {}
    if gold.actions is not None:
        metrics.update(_by_verb(gold.actions, gold, graph))
    if gold.step_flows is not None:
        metrics.update(_by_step(set(gold.step_flows), dict(gold.step_uses), graph))
    if gold.step_before is not None:
        metrics.update(_by_order(set(gold.step_before), graph))
    return metrics


def bridged(flows: Iterable[Pair], passed: Container[int]) -> set[Pair]:
    """The flows that remain when the `passed` actions only hand on what they take."""
    following = _following(flows)
    return {
        (source, target)
        for source in following
        if source not in passed
        for target in _reached(source, following, passed)
        if target not in passed and target != source
    }


def _by_verb(verbs: Sequence[Verb], gold: Labels, graph: Prediction) -> Metrics:
    optional = {number for number, verb in enumerate(verbs) if verb.optional}
    numbers = _matched(graph.actions, verbs)
    places = {n: (verb.step, verb.start) for n, verb in zip(numbers, graph.actions, strict=True)}
    wanted = [number for number in range(len(verbs)) if number not in optional]
    found = sorted((number for number in numbers if number not in optional), key=places.__getitem__)
    yield "verbs", Comparison({(n, n) for n in wanted}, {(n, n) for n in found})

    renumbered = ((numbers[a], numbers[b]) for a, b in graph.flows)
    flows = Comparison(bridged(gold.flows, optional), bridged(renumbered, optional))
    yield from _flow_metrics("flows", flows, wanted, found)
    if gold.durations is not None:
        yield "durations", _durations(gold.durations, graph.durations, numbers, optional)


def _durations(
    labelled: Sequence[Timed], predicted: Sequence[Timed], verbs: list[int], optional: set[int]
) -> Comparison:
    """Pairs of a duration and its action. That of an optional action is optional too."""
    free = {n for n, duration in enumerate(labelled) if duration.action in optional}
    wanted = {(n, d.action) for n, d in enumerate(labelled) if d.action is not None}
    attached = [(duration, d) for duration in predicted if (d := duration.action) is not None]
    numbers = _matched([duration for duration, _ in attached], labelled)
    found = {(n, verbs[action]) for n, (_, action) in zip(numbers, attached, strict=True)}
    return Comparison(*({pair for pair in side if pair[0] not in free} for side in (wanted, found)))


def _by_step(wanted: set[Pair], first_uses: dict[int, int], graph: Prediction) -> Metrics:
    """These labels follow food only, so a step without any, such as preheating, is bridged."""
    with_food = {step for flow in wanted for step in flow}.union(first_uses.values())
    steps = [action.step for action in graph.actions]
    foodless = set(steps) - with_food
    flows = [(steps[a], steps[b]) for a, b in graph.flows]
    compared = Comparison(wanted, bridged(flows, foodless))
    chains = sorted(with_food), sorted(with_food.intersection(steps))
    yield from _flow_metrics("step_flows", compared, *chains)

    following = _following(flows)
    takers: defaultdict[int, set[int]] = defaultdict(set)
    for line, action in graph.uses:
        step = steps[action]
        takers[line] |= _reached(step, following, foodless) if step in foodless else {step}
    found = {(line, min(at)) for line in first_uses if (at := takers[line] - foodless)}
    yield "ingredient_uses", Comparison(set(first_uses.items()), found)


def _flow_metrics(name: str, flows: Comparison, wanted: list[int], found: list[int]) -> Metrics:
    """All flows, those that join no neighbours, and the baseline where each feeds the next."""
    neighbours, own_neighbours = set(pairwise(wanted)), set(pairwise(found))
    long = flows.wanted - neighbours
    claimed = flows.found - neighbours - (own_neighbours - long)
    yield name, flows
    yield f"long_{name}", Comparison(long, claimed)
    yield f"sequential_{name}", Comparison(flows.wanted, own_neighbours)


def _by_order(wanted: set[Pair], graph: Prediction) -> Metrics:
    steps = [action.step for action in graph.actions]
    following = _following(graph.before)
    found = {
        (steps[action], steps[later])
        for action in following
        for later in _reached(action, following, following)
        if steps[action] != steps[later]
    }
    yield "ordered_steps", Comparison(wanted, found)
    labelled = (step for pair in wanted for step in pair)
    yield "parallel_steps", Comparison(_unordered(labelled, wanted), _unordered(steps, found))


def _unordered(steps: Iterable[int], ordered: set[Pair]) -> set[Pair]:
    return set(combinations(sorted(set(steps)), 2)) - ordered - {(b, a) for a, b in ordered}


def _matched(predicted: Sequence[Passage], labelled: Sequence[Passage]) -> list[int]:
    """Each passage takes the first label that it overlaps and that is still free."""
    free = list(range(len(labelled)))
    numbers = []
    for position, passage in enumerate(predicted):
        number = next((n for n in free if _fits(passage, labelled[n])), ~position)
        numbers.append(number)
        if number >= 0:
            free.remove(number)
    return numbers


def _fits(passage: Passage, label: Passage) -> bool:
    overlaps = passage.start < label.end and label.start < passage.end
    excess = (passage.end - passage.start) - (label.end - label.start)
    return passage.step == label.step and overlaps and excess <= _SLACK


def _following(pairs: Iterable[Pair]) -> dict[int, set[int]]:
    following: dict[int, set[int]] = {}
    for first, second in pairs:
        following.setdefault(first, set()).add(second)
    return following


def _reached(start: int, following: dict[int, set[int]], through: Container[int]) -> set[int]:
    """Where paths from `start` lead, if all but their ends lie in `through`."""
    reached: set[int] = set()
    frontier = [start]
    while frontier:
        new = following.get(frontier.pop(), set()) - reached
        reached |= new
        frontier += (node for node in new if node in through)
    return reached

"""The actions that are done within another, and when in it."""

from collections.abc import Mapping, Sequence

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.planning.jobs import Rider
from cookgraph.records.graph import ActionGraph


def find_riders(
    graph: ActionGraph,
    seconds: Sequence[int],
    stated: Mapping[int, int],
    moments: Mapping[int, Moment],
) -> dict[int, list[Rider]]:
    """By the action that they ride on. Other work that is merely done meanwhile is no rider."""
    riders: dict[int, list[Rider]] = {}
    flows = set(graph.flows)
    for part, whole in sorted(graph.during):
        action, host = graph.actions[part], graph.actions[whole]
        if not (is_done(action) and is_done(host)):
            continue
        own = riders.get(whole, [])
        gerund, moment = is_gerund(graph, action), moments.get(part)
        if gerund and moment and moment.kind == "now-and-then":  # the host's own line says it
            moment = None
        previous = own[-1] if own and own[-1].action == part - 1 else None
        follows_on = previous and any(previous.offsets) and _in_one_sentence(graph, part - 1, part)
        length = min(seconds[part], seconds[whole])
        if moment and (offsets := moment.offsets(seconds[whole])) and min(offsets) > 0:
            rider = _placed(graph, part, whole, length, offsets, own, seconds[whole])
        elif previous and follows_on and not gerund:
            offsets = [offset + previous.seconds for offset in previous.offsets]
            rider = _placed(graph, part, whole, length, offsets, own, seconds[whole])
        elif gerund or (host.attended is not False and seconds[part] <= seconds[whole]):
            rider = Rider(part, seconds[whole] if gerund and part not in stated else length, True)
        elif any((other, part) in flows for other in (whole, *(r.action for r in own))):
            rider = _placed(
                graph, part, whole, length, [seconds[whole] // 120 * 60], own, seconds[whole]
            )
        else:
            continue
        riders[whole] = [*own, rider._replace(estimated=part not in stated)]
    return riders


def _placed(
    graph: ActionGraph,
    part: int,
    whole: int,
    length: int,
    offsets: Sequence[int],
    others: Sequence[Rider],
    whole_length: int,
) -> Rider:
    """A rider at its moment, or just after the others that call the cook then."""
    calls = graph.actions[whole].attended is False and graph.actions[part].attended is not False
    first = offsets[0]
    for other in sorted(others, key=lambda rider: rider.offsets):
        start = other.offsets[0]
        if calls and other.attended and start < first + length and first < start + other.seconds:
            first = start + other.seconds
    if first >= whole_length:
        return Rider(part, length, True, (whole_length - length,))
    later = (offset for offset in offsets[1:] if offset > first)
    return Rider(part, min(length, whole_length - first), True, (first, *later), calls)


def _in_one_sentence(graph: ActionGraph, first: int, second: int) -> bool:
    one, other = graph.actions[first], graph.actions[second]
    starts = (s.start for s in graph.sentences if s.step == one.step)
    return one.step == other.step and not any(one.start < start <= other.start for start in starts)

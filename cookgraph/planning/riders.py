"""The actions that are done within another, and when in it."""

from collections.abc import Mapping, Sequence

from cookgraph.extractor.stages.details.sentences import sentence_numbers
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.planning.jobs import Effort, Rider
from cookgraph.records.graph import ActionGraph


def find_riders(
    graph: ActionGraph,
    efforts: Sequence[Effort],
    moments: Mapping[int, Moment],
) -> dict[int, list[Rider]]:
    """By the action that they ride on. Other work that is merely done meanwhile is no rider."""
    riders: dict[int, list[Rider]] = {}
    flows, seconds = set(graph.flows), [effort.seconds for effort in efforts]
    sentences = sentence_numbers(graph)
    for part, whole in sorted(graph.during):
        action, host = graph.actions[part], graph.actions[whole]
        if not (is_done(action) and is_done(host)):
            continue
        own, estimated = riders.get(whole, []), efforts[part].estimated
        gerund, moment = is_gerund(graph, action), moments.get(part)
        if gerund and moment and moment.kind == "now-and-then":  # the host's own line says it
            moment = None
        previous = own[-1] if own and own[-1].action == part - 1 else None
        follows_on = previous and any(previous.offsets) and sentences[part - 1] == sentences[part]
        length = min(seconds[part], seconds[whole])
        if moment and (offsets := moment.offsets(seconds[whole])) and min(offsets) > 0:
            rider = _placed(efforts, part, whole, length, offsets, own)
        elif previous and follows_on and not gerund:
            offsets = [offset + previous.seconds for offset in previous.offsets]
            rider = _placed(efforts, part, whole, length, offsets, own)
        elif gerund or (efforts[whole].attended and seconds[part] <= seconds[whole]):
            rider = Rider(part, seconds[whole] if gerund and estimated else length, True)
        elif any((other, part) in flows for other in (whole, *(r.action for r in own))):
            rider = _placed(efforts, part, whole, length, [seconds[whole] // 120 * 60], own)
        else:
            continue
        riders[whole] = [*own, rider._replace(estimated=estimated)]
    return riders


def _placed(
    efforts: Sequence[Effort],
    part: int,
    whole: int,
    length: int,
    offsets: Sequence[int],
    others: Sequence[Rider],
) -> Rider:
    """A rider at its moment, or just after the others that call the cook then."""
    calls = not efforts[whole].attended and efforts[part].attended
    first, whole_length = offsets[0], efforts[whole].seconds
    for other in sorted(others, key=lambda rider: rider.offsets):
        start = other.offsets[0]
        if calls and other.attended and start < first + length and first < start + other.seconds:
            first = start + other.seconds
    if first >= whole_length:
        return Rider(part, length, True, (whole_length - length,))
    later = (offset for offset in offsets[1:] if offset > first)
    return Rider(part, min(length, whole_length - first), True, (first, *later), calls)

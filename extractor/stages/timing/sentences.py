"""Which other action a connective speaks of."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cookgraph.extractor.stages.timing.connectives import SUBORDINATE, Cue
from cookgraph.extractor.stages.timing.kitchen import in_oven, sets_oven
from cookgraph.records.graph import Action, ActionGraph, Pair

_LOOK_BACK = 6  # actions before a "meanwhile" among which to seek the one that is going on
_WORTH_WAITING = 180  # seconds; nobody starts another job during less
_STEM = re.compile(r"\b(?!whil|mean|the)[a-z]{3,4}")


def main_actions(cues: Sequence[Cue]) -> dict[int, int]:
    """For each subordinate action, its sentence's last main action before it, or else the next."""
    mains: dict[int, int] = {}
    last = 0
    for index, cue in enumerate(cues):
        if cue.relation not in SUBORDINATE:
            last = index
            continue
        for main in (last, *range(index + 1, len(cues))):
            if cues[main].sentence == cue.sentence and cues[main].relation not in SUBORDINATE:
                mains[index] = main
                break
    return mains


def sentence_pairs(
    cues: Sequence[Cue], mains: Mapping[int, int], flows: Sequence[Pair]
) -> Iterator[Pair]:
    """What "before serving" and "after draining" say.

    Where they go against the text's order, the food reaches the earlier action first and leaves
    from the later one, whichever way the flows were drawn.
    """
    for action, main in mains.items():
        relation = cues[action].relation
        if relation == "manner":
            continue
        first, second = (main, action) if relation == "later" else (action, main)
        yield first, second
        if first > second:
            yield from ((a, first) for a, b in flows if b == second and a < second)
            for a, b in flows:
                if a == first and b > first:
                    same_breath = relation == "later" and cues[b].sentence == cues[a].sentence
                    yield (b, second) if same_breath else (second, b)


def meanwhile_hosts(
    graph: ActionGraph, cues: Sequence[Cue], seconds: Sequence[int]
) -> dict[int, int]:
    """For each action after "meanwhile" or "while", the earlier one that is still going on.

    That is a recent action which takes a while: one that the clause names, or else the latest.
    """
    hosts = {}
    for index, cue in enumerate(cues):
        if cue.relation == "meanwhile":
            named = set(_STEM.findall(cue.lead.partition(",")[0]))
            recent = [
                (seconds[i] >= _WORTH_WAITING, len(named & _stems(graph.actions[i])), i)
                for i in range(max(0, index - _LOOK_BACK), index)
                if cues[i].relation not in SUBORDINATE
                and not (sets_oven(graph.actions[i]) and in_oven(graph.actions[index]))
            ]
            if recent:
                hosts[index] = max(recent)[-1]
    return hosts


def _stems(action: Action) -> set[str]:
    names = (span.name for argument in action.arguments for span in argument.spans)
    return set(_STEM.findall(" ".join((action.verb, *names))))

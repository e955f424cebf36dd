"""`before` and `during`, from the surest evidence to the weakest.

Each kind of evidence proposes pairs, and a pair that contradicts a surer one is dropped:

1. a sentence's own "before" and "after";
2. flows, except between additions that commute, and a part that is written after its use;
3. vessels, tools, the oven and ingredients, which serve one action after another;
4. "then", "once" and "meanwhile";
5. the text's order, where a link is in doubt;
6. a pan goes on the heat only when what goes into it is ready;
7. names and learned precedence, for an action that would otherwise lead nowhere.

An action that is part of another ("stirring constantly", "cover after 30 minutes") is merged into
it throughout.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import itemgetter

from cookgraph.extractor.stages.timing.additions import commuting_flows
from cookgraph.extractor.stages.timing.connectives import Cue
from cookgraph.extractor.stages.timing.doubts import (
    in_text_order,
    without_false_returns,
    without_false_starts,
)
from cookgraph.extractor.stages.timing.heat_sources import oven_turns
from cookgraph.extractor.stages.timing.kitchen import (
    in_oven,
    named_vessel,
    ready_before_frying,
    shared_equipment,
    shared_foods,
)
from cookgraph.extractor.stages.timing.loose_ends import Precedence, loose_ends
from cookgraph.extractor.stages.timing.moments import long_hosts
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.extractor.stages.timing.parts import late_parts, with_parts_apart
from cookgraph.extractor.stages.timing.sentences import (
    main_actions,
    meanwhile_hosts,
    sentence_pairs,
)
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import ActionGraph, Pair

_ON_STOVE = verbs_with("stove")
_JOINING = verbs_with("joins")
_WARMING = verbs_with("warms")


def relate(
    graph: ActionGraph, cues: Sequence[Cue], seconds: Sequence[int], precedence: Precedence
) -> tuple[list[Pair], list[Pair]]:
    """The `before` and `during` pairs of a graph whose actions take this many seconds."""
    graph = without_false_starts(without_false_returns(graph))
    late: list[Pair] = []
    if parts := late_parts(graph):
        graph, late = with_parts_apart(graph, parts)
    mains = main_actions(cues)
    hosts = meanwhile_hosts(graph, cues, seconds)
    wholes = _wholes(graph, cues, mains, hosts)
    if inside := long_hosts(graph, cues, seconds, wholes):
        wholes = [inside.get(whole, whole) for whole in wholes]
    surest = [*sentence_pairs(cues, mains, graph.flows), *commuting_flows(graph, cues), *late]
    during = [(part, whole) for part, whole in enumerate(wholes) if part != whole]
    if during:
        surest = [(wholes[a], wholes[b]) for a, b in surest if wholes[a] != wholes[b]]
    order = PartialOrder(len(cues), surest)

    apart = {(wholes[host], wholes[action]) for action, host in hosts.items()}
    for first, second in chain(
        shared_equipment(graph, order),
        oven_turns(graph),
        shared_foods(graph),
        _sequels(graph, cues, wholes, order),
        in_text_order(graph, cues),
    ):
        if (wholes[first], wholes[second]) not in apart:
            order.add(wholes[first], wholes[second])
    for host, action in sorted(apart):
        for earlier in members(order.earlier[host]):
            order.add(wholes[earlier], wholes[action])
    for first, second in chain(
        ready_before_frying(graph, cues, order), loose_ends(graph, wholes, order, apart, precedence)
    ):
        order.add(wholes[first], wholes[second])

    before = _with_parts(order.pairs(), during) if during else order.pairs()
    with_parts = dict(during).values()
    for host, action in apart:  # where the two have the same neighbours, one fits into the other
        if (
            action != host
            and action not in with_parts
            and seconds[action] <= seconds[host]
            and order.earlier[action] == order.earlier[host]
            and order.later[action] == order.later[host]
        ):
            during.append((action, host))
    return before, sorted(during)


def _wholes(
    graph: ActionGraph, cues: Sequence[Cue], mains: Mapping[int, int], hosts: Mapping[int, int]
) -> list[int]:
    """For each action, the one that it is part of, or else itself."""
    wholes = list(range(len(cues)))
    for action, main in mains.items():
        if cues[action].relation == "manner":
            wholes[action] = main
    for action, host in hosts.items():  # "While the sauce simmers, skim it."
        if any(wholes[a] == wholes[host] and wholes[b] == action for a, b in graph.flows):
            wholes = [wholes[host] if whole == action else whole for whole in wholes]
    return wholes


def _sequels(
    graph: ActionGraph, cues: Sequence[Cue], wholes: Sequence[int], order: PartialOrder
) -> Iterator[Pair]:
    """An action follows the one before it after "then", or when it has nothing else to work on."""
    fed = set(map(itemgetter(1), graph.flows))
    for index in range(1, len(cues)):
        if order.later[wholes[index - 1]] >> wholes[index] & 1:
            continue
        previous, action, cue = graph.actions[index - 1], graph.actions[index], cues[index]
        if previous.verb in _WARMING and action.verb in _ON_STOVE and not named_vessel(action):
            follows = cue.relation != "meanwhile" and not in_oven(previous)  # it needs that pan
        elif index in fed:  # "When the rice is done, stir it in" waits for the rice, as a flow says
            follows = "then" in cue.lead and cue.relation == "then"
        else:
            continues = not action.arguments or (
                action.verb in _JOINING and not named_vessel(action)
            )
            follows = cue.relation == "then" or (cue.relation == "none" and continues)
        if follows and graph.section_of(action.step) == graph.section_of(previous.step):
            yield index - 1, index


def _with_parts(pairs: list[Pair], parts: Iterable[Pair]) -> list[Pair]:
    """The pairs with each part standing where its whole stands."""
    for part, whole in parts:
        for first, second in pairs.copy():
            if first == whole:
                pairs.append((part, second))
            elif second == whole:
                pairs.append((first, part))
    return sorted(pairs)

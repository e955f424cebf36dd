"""`before` and `during`, from the surest evidence to the weakest.

Each kind of evidence proposes pairs, and a pair that contradicts a surer one is dropped:

1. a sentence's own "before" and "after";
2. flows, except between additions that commute;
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

from cookgraph.extractor.stages.timing.additions import commuting_flows
from cookgraph.extractor.stages.timing.connectives import Cue, Link
from cookgraph.extractor.stages.timing.doubts import in_text_order, without_false_starts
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
    graph = without_false_starts(graph)
    mains = main_actions(cues)
    hosts = meanwhile_hosts(graph, cues, seconds)
    wholes = _wholes(graph, cues, mains, hosts)
    if inside := long_hosts(graph, cues, seconds, wholes):
        wholes = [inside.get(whole, whole) for whole in wholes]
    surest = chain(sentence_pairs(cues, mains, graph.flows), commuting_flows(graph, cues))
    merged = ((wholes[first], wholes[second]) for first, second in surest)
    order = PartialOrder(len(cues), (pair for pair in merged if pair[0] != pair[1]))

    def add(pairs: Iterable[Pair]) -> None:
        for first, second in pairs:
            order.add(wholes[first], wholes[second])

    apart = {(wholes[host], wholes[action]) for action, host in hosts.items()}
    in_turn = chain(
        shared_equipment(graph, order),
        oven_turns(graph),
        shared_foods(graph),
        _sequels(graph, cues),
        in_text_order(graph, cues),
    )
    add(pair for pair in in_turn if (wholes[pair[0]], wholes[pair[1]]) not in apart)
    for host, action in sorted(apart):
        add((earlier, action) for earlier in members(order.earlier[host]))
    add(ready_before_frying(graph, cues, order))
    add(loose_ends(graph, wholes, order, apart, precedence))

    during = [(part, whole) for part, whole in enumerate(wholes) if part != whole]
    before = _with_parts(order.pairs(), wholes) if during else order.pairs()
    during += [
        (action, host)
        for host, action in apart
        if action != host
        and seconds[action] <= seconds[host]
        and (order.earlier[action], order.later[action]) == (order.earlier[host], order.later[host])
        and action not in (whole for _, whole in during)
    ]
    return before, sorted(during)


def _wholes(
    graph: ActionGraph, cues: Sequence[Cue], mains: Mapping[int, int], hosts: Mapping[int, int]
) -> list[int]:
    """For each action, the one that it is part of, or else itself."""
    wholes = list(range(len(cues)))
    for action, main in mains.items():
        if cues[action].link is Link.MANNER:
            wholes[action] = main
    for action, host in hosts.items():  # "While the sauce simmers, skim it."
        if any(wholes[a] == wholes[host] and wholes[b] == action for a, b in graph.flows):
            wholes = [wholes[host] if whole == action else whole for whole in wholes]
    return wholes


def _sequels(graph: ActionGraph, cues: Sequence[Cue]) -> Iterator[Pair]:
    """An action follows the one before it after "then", or when it has nothing else to work on."""
    fed = {action for _, action in graph.flows}
    for index in range(1, len(cues)):
        previous, action, cue = graph.actions[index - 1], graph.actions[index], cues[index]
        if previous.verb in _WARMING and action.verb in _ON_STOVE and not named_vessel(action):
            follows = cue.link is not Link.MEANWHILE and not in_oven(previous)  # it needs that pan
        elif index in fed:  # "When the rice is done, stir it in" waits for the rice, as a flow says
            follows = "then" in cue.lead and cue.link is Link.THEN
        else:
            continues = not action.arguments or (
                action.verb in _JOINING and not named_vessel(action)
            )
            follows = cue.link is Link.THEN or (cue.link is Link.NONE and continues)
        if follows and graph.section_of(action.step) == graph.section_of(previous.step):
            yield index - 1, index


def _with_parts(pairs: Iterable[Pair], wholes: Sequence[int]) -> list[Pair]:
    """The pairs with each part standing where its whole stands."""
    parts: list[list[int]] = [[] for _ in wholes]
    for part, whole in enumerate(wholes):
        parts[whole].append(part)
    return sorted((a, b) for first, second in pairs for a in parts[first] for b in parts[second])

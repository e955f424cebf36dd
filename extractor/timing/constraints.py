"""`before` and `during`, from the surest evidence to the weakest.

Each kind of evidence proposes pairs, and a pair that contradicts a surer one is dropped:

1. a sentence's own "before" and "after";
2. flows, except between additions that commute;
3. vessels, tools and the oven, which serve one action after another;
4. "then", "once" and "meanwhile";
5. a pan goes on the heat only when what goes into it is ready;
6. learned precedence, for an action that would otherwise lead nowhere.

An action that is part of another ("stirring constantly") is merged into it throughout.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from cookgraph.extractor.timing.connectives import Cue, Link, read_cues
from cookgraph.extractor.timing.kitchen import (
    commuting_flows,
    oven_turns,
    ready_before_frying,
    shared_equipment,
)
from cookgraph.extractor.timing.partial_order import PartialOrder, members
from cookgraph.extractor.timing.sentences import main_actions, meanwhile_hosts, sentence_pairs
from cookgraph.records.graph import ActionGraph, Pair

Precedence = Mapping[tuple[str, str], float]

_NEARLY_ALWAYS = 0.9  # below it, the two verbs often belong to different parts of a dish


def relate(
    graph: ActionGraph, seconds: Sequence[int], precedence: Precedence
) -> tuple[list[Pair], list[Pair]]:
    """The `before` and `during` pairs of a graph whose actions take this many seconds."""
    cues = read_cues(graph)
    mains = main_actions(cues)
    hosts = meanwhile_hosts(graph, cues, seconds)
    wholes = _wholes(graph, cues, mains, hosts)
    order = PartialOrder(len(cues))

    def add(pairs: Iterable[Pair]) -> None:
        for first, second in pairs:
            order.add(wholes[first], wholes[second])

    add(sentence_pairs(cues, mains, graph.flows))
    add(commuting_flows(graph, cues))
    apart = {(wholes[host], wholes[action]) for action, host in hosts.items()}
    in_turn = chain(shared_equipment(graph), oven_turns(graph), _sequels(graph, cues))
    add(pair for pair in in_turn if (wholes[pair[0]], wholes[pair[1]]) not in apart)
    for host, action in sorted(apart):
        add((earlier, action) for earlier in members(order.earlier[host]))
    add(ready_before_frying(graph, cues, order))
    add(_loose_ends(graph, wholes, order, apart, precedence))

    before = _with_parts(order.pairs(), wholes)
    during = [(part, whole) for part, whole in enumerate(wholes) if part != whole]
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
    for action, host in hosts.items():
        if (host, action) in graph.flows:  # "While the sauce simmers, skim it."
            wholes[action] = wholes[host]
    for action, main in mains.items():
        if cues[action].link is Link.MANNER:
            wholes[action] = wholes[main]
    return wholes


def _sequels(graph: ActionGraph, cues: Sequence[Cue]) -> Iterator[Pair]:
    """An action follows the one before it after "then", or when it has nothing else to work on."""
    fed = {action for _, action in graph.flows}
    for index in range(1, len(cues)):
        action, link = graph.actions[index], cues[index].link
        if graph.section_of(action.step) != graph.section_of(graph.actions[index - 1].step):
            continue
        if link is Link.THEN:
            # "When the rice is done, stir it in" waits for the rice, which a flow has said.
            if index not in fed or "then" in cues[index].lead:
                yield index - 1, index
        elif link is Link.NONE and index not in fed and not action.arguments:
            yield index - 1, index


def _loose_ends(
    graph: ActionGraph,
    wholes: Sequence[int],
    order: PartialOrder,
    apart: set[Pair],
    precedence: Precedence,
) -> Iterator[Pair]:
    """What nothing waits for precedes the next action whose verb nearly always comes later."""
    actions = graph.actions
    for first in range(len(actions) - 1):
        if wholes[first] == first and not order.later[first]:
            for second in range(first + 1, len(actions)):
                verbs = actions[first].verb, actions[second].verb
                if (
                    precedence.get(verbs, 0) >= _NEARLY_ALWAYS
                    and order.unrelated(first, wholes[second])
                    and (first, wholes[second]) not in apart
                ):
                    yield first, second
                    break


def _with_parts(pairs: Iterable[Pair], wholes: Sequence[int]) -> list[Pair]:
    """The pairs with each part standing where its whole stands."""
    parts: list[list[int]] = [[] for _ in wholes]
    for part, whole in enumerate(wholes):
        parts[whole].append(part)
    return sorted((a, b) for first, second in pairs for a in parts[first] for b in parts[second])

"""Clauses and their connections, written out as a graph record."""

from math import isnan

from msgspec.structs import astuple, replace

from cookgraph.extractor.stages.connections.links import Connected, Link, Links
from cookgraph.extractor.stages.segmentation.clause import Clause, Segmented
from cookgraph.records.graph import FORMAT, Action, ActionGraph, Argument, Pair, Span
from cookgraph.records.recipe import Recipe

_NO_EVIDENCE = 0.5


def assemble(
    segmented: Segmented,
    connected: list[Connected],
    model: str,
    chances: Links | None = None,
    *,
    corrected: bool = False,
) -> ActionGraph:
    """The graph with its foods, actions, flows, uses, sentences and notes."""
    flows, uses = _flows_and_uses(connected)
    of_flows, of_uses = _confidence(flows, uses, chances) if chances else ((), ())
    text = zip(Recipe.__struct_fields__, astuple(segmented.recipe), strict=False)
    return ActionGraph(
        **dict(text),
        format=FORMAT,
        model=model,
        foods=segmented.foods,
        actions=tuple(map(_action, segmented.clauses, connected)),
        flows=tuple(flows),
        uses=tuple(uses),
        flow_confidence=of_flows,
        use_confidence=of_uses,
        corrected=corrected,
        sentences=segmented.sentences,
        notes=segmented.notes,
    )


def _flows_and_uses(connected: list[Connected]) -> tuple[list[Pair], list[Pair]]:
    flows, uses = set(), set()
    for action, found in enumerate(connected):
        for link in found.links:
            if link.origin is not None:
                flows.add((link.origin, action))
            elif link.foods:
                for food in link.foods:
                    uses.add((food, action))
    return sorted(flows), sorted(uses)


def _confidence(
    flows: list[Pair], uses: list[Pair], chances: Links
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The chance of each flow and use; none at all if any is unknown.

    No labels cover foods that the list lacks. The use of one is as sure as the least sure flow
    into its action, since either mistake takes a made thing for a fresh one or the reverse.
    """
    known = (*chances.flows.values(), *chances.uses.values())
    if isnan(sum(known)):
        return (), ()
    of_uses = dict(chances.uses)
    for food, action in set(uses).difference(of_uses):
        into = [chance for (_, to), chance in chances.flows.items() if to == action]
        of_uses[food, action] = min(into) if into else max(known, default=_NO_EVIDENCE)
    return tuple(map(chances.flows.__getitem__, flows)), tuple(map(of_uses.__getitem__, uses))


def signature(links: list[Link]) -> str:
    """The paper's verb signature: which roles hold food, and whether nothing flows in."""
    roles, leaf = 0, ":leaf"
    for link in links:
        if link.type == "food":
            roles |= 1 if link.role == "dobj" else 2
        if link.origin is not None:
            leaf = ""
    return ("{}", "{DOBJ}", "{PP}", "{DOBJ,PP}")[roles] + leaf


def _action(clause: Clause, connected: Connected) -> Action:
    return Action(
        step=clause.step,
        start=clause.start,
        end=clause.end,
        clause_start=clause.clause_start,
        clause_end=clause.clause_end,
        verb=clause.verb,
        mode=clause.mode,
        signature=signature(connected.links),
        arguments=_arguments(connected.links),
        outputs=connected.outputs,
        locations=connected.locations,
    )


def _arguments(links: list[Link]) -> tuple[Argument, ...]:
    """One for each run of links that have the same phrase, role and type."""
    arguments: list[Argument] = []
    previous = None
    for link in links:
        mention, role, type = link.mention, link.role, link.type
        start = end = phrase = preposition = quantity = unit = portion = None
        if mention:
            start, end = mention.start, mention.end
            phrase, preposition = mention.phrase, mention.preposition
            if type == "food":
                quantity, unit, portion = mention.quantity, mention.unit, mention.portion
        span = Span(
            start=start,
            end=end,
            name=link.name,
            origin=link.origin,
            output=link.output,
            foods=link.foods,
            quantity=quantity,
            unit=unit,
            portion=portion,
        )
        key = phrase, role, type
        if key == previous:
            arguments[-1] = replace(arguments[-1], spans=(*arguments[-1].spans, span))
        else:
            arguments.append(Argument(role=role, type=type, preposition=preposition, spans=(span,)))
        previous = key
    return tuple(arguments)

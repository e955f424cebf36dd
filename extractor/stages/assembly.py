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
    links = [(action, link) for action, found in enumerate(connected) for link in found.links]
    flows = sorted({(link.origin, action) for action, link in links if link.origin is not None})
    uses = sorted({(food, action) for action, link in links for food in link.foods})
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


def _confidence(
    flows: list[Pair], uses: list[Pair], chances: Links
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The chance of each flow and use; none at all if any is unknown.

    No labels cover foods that the list lacks. The use of one is as sure as the least sure flow
    into its action, since either mistake takes a made thing for a fresh one or the reverse.
    """
    if any(map(isnan, (*chances.flows.values(), *chances.uses.values()))):
        return (), ()
    surest = max((*chances.flows.values(), *chances.uses.values()), default=_NO_EVIDENCE)
    of_uses = (
        chances.uses[use]
        if use in chances.uses
        else min((p for (_, to), p in chances.flows.items() if to == use[1]), default=surest)
        for use in uses
    )
    return tuple(map(chances.flows.__getitem__, flows)), tuple(of_uses)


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
        mention = link.mention
        key = (mention and mention.phrase, link.role, link.type)
        if key == previous:
            arguments[-1] = replace(arguments[-1], spans=(*arguments[-1].spans, _span(link)))
        else:
            preposition = mention.preposition if mention else None
            spans = (_span(link),)
            arguments.append(
                Argument(role=link.role, type=link.type, preposition=preposition, spans=spans)
            )
        previous = key
    return tuple(arguments)


def _span(link: Link) -> Span:
    mention = link.mention
    measured = mention if link.type == "food" else None
    return Span(
        start=mention.start if mention else None,
        end=mention.end if mention else None,
        name=link.name,
        origin=link.origin,
        output=link.output,
        foods=link.foods,
        quantity=measured.quantity if measured else None,
        unit=measured.unit if measured else None,
        portion=measured.portion if measured else None,
    )

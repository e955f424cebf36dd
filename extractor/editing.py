"""A graph with some links or actions changed by a person, and the rest filled in around them.

The graph may come from another model, whose reading must not be swapped for this model's. So the
model reads the recipe twice, with the person's decisions before and after the change, and only
the difference between its two readings is applied to the graph.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.errors import RecipeError
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.lexicon import using
from cookgraph.records.graph import ActionGraph, Pair
from cookgraph.records.labels import Fixes, FlowKind, Verb, check_fixes, flow_kinds
from cookgraph.records.recipe import Recipe

# The model gives a taker to nearly everything. After a person's change, those of its new links that
# are less likely than this are nearly all wrong.
_LIKELY = 0.5
_NO_EVIDENCE = 0.5  # the confidence of a link that no model has weighed


class Position(NamedTuple):
    """Where a verb starts. Unlike an action's index, it outlasts a change to the other actions."""

    step: int
    start: int


Source = Position | int  # an action, or an ingredient line
Link = tuple[Source, Position]
Kinds = dict[Link, FlowKind | None]  # a use is "food", and None is no link


@dataclass(frozen=True)
class Decisions:
    """What a person says: which words are actions, and which links are there."""

    actions: Mapping[Position, bool] = field(default_factory=dict)
    links: Mapping[Link, FlowKind | None] = field(default_factory=dict)


class Reading(NamedTuple):
    """A graph's links, but for the uses of foods that its list lacks."""

    kinds: Kinds
    confidence: dict[Link, float]


def positions_of(graph: ActionGraph) -> list[Position]:
    """Of each action."""
    return [Position(action.step, action.start) for action in graph.actions]


def reading_of(graph: ActionGraph) -> Reading:
    at, listed = positions_of(graph), len(graph.ingredients)
    kinds: Kinds = {(at[a], at[b]): kind for (a, b), kind in flow_kinds(graph).items()}
    kinds |= {(line, at[action]): "food" for line, action in graph.uses if line < listed}
    links: list[Link] = [(at[a], at[b]) for a, b in graph.flows]
    confidence = dict(zip(links, graph.flow_confidence, strict=False))
    links = [(line, at[action]) for line, action in graph.uses]
    confidence.update(zip(links, graph.use_confidence, strict=False))
    return Reading(kinds, {link: p for link, p in confidence.items() if link in kinds})


def edited(graph: ActionGraph, new: Decisions, model: Model, *, fill: bool = True) -> ActionGraph:
    """The whole graph after these decisions, or a RecipeError that names what cannot be.

    Without `fill`, the model only links new actions and joins the ends of those that are gone.
    """
    seen = reading_of(graph)
    optional = {Position(a.step, a.start): a.mode != "required" for a in graph.actions}
    actions = {at: False for at, is_action in new.actions.items() if is_action} | optional
    actions = {at: actions[at] for at in sorted(actions) if new.actions.get(at, True)}
    earlier = _decided(graph, seen)
    decided = _among(earlier | dict(new.links), actions)
    before = reading_of(_read(graph, optional, earlier, model))
    proposal = _read(graph, actions, decided, model)
    after = reading_of(proposal)
    settled = not fill or _is_settled(graph, seen)
    fresh = actions.keys() - optional.keys()
    kinds = _merged(seen, before, after, decided, actions, fresh, settled=settled)
    whole = _read(graph, actions, kinds, model, whole=True)
    chances = seen.confidence | after.confidence
    is_known = bool(seen.confidence or after.confidence) or kinds.keys() <= decided.keys()
    chances |= dict.fromkeys(decided, 1.0)
    whole = _with_confidence(whole, chances if is_known else None, proposal)
    with using(model.words):  # the order rests on which links are in doubt
        whole = add_timing(whole, model.learned.precedence, model.typical)
    index = {at: number for number, at in enumerate(positions_of(whole))}
    refused = [link for link, kind in decided.items() if kind is None]
    return replace(
        whole,
        no_flows=tuple(sorted((index[a], index[b]) for a, b in refused if isinstance(a, Position))),
        no_uses=tuple(sorted((a, index[b]) for a, b in refused if isinstance(a, int))),
        last_corrected=graph.last_corrected,
    )


def _is_settled(graph: ActionGraph, seen: Reading) -> bool:
    """Whether a person has spoken for all of it, and so against every link that it lacks."""
    return graph.corrected and all(p == 1 for p in seen.confidence.values())


def _decided(graph: ActionGraph, seen: Reading) -> Kinds:
    """What the person has said so far. Only their links are certain."""
    if not graph.corrected:
        return {}
    at = dict(enumerate(positions_of(graph)))
    kinds: Kinds = {(at[a], at[b]): None for a, b in graph.no_flows if a in at and b in at}
    lines = range(len(graph.ingredients))
    kinds |= {(line, at[b]): None for line, b in graph.no_uses if line in lines and b in at}
    return kinds | {k: kind for k, kind in seen.kinds.items() if seen.confidence.get(k, 1) == 1}


def _among(kinds: Kinds, actions: Mapping[Position, bool]) -> Kinds:
    return {
        (source, target): kind
        for (source, target), kind in kinds.items()
        if target in actions and (isinstance(source, int) or source in actions)
    }


def _merged(
    seen: Reading,
    before: Reading,
    after: Reading,
    decided: Kinds,
    actions: Mapping[Position, bool],
    fresh: Set[Position],
    *,
    settled: bool,
) -> Kinds:
    """The links that were seen, with the person's changes and the model's changes of mind.

    Even in a settled graph, it links the `fresh` actions and whatever fed one that is gone.
    """
    kept = _among(seen.kinds, actions)
    if not settled:
        kept = {k: kind for k, kind in kept.items() if k in after.kinds or k not in before.kinds}
    taken = {source for (source, _), kind in (kept | decided).items() if kind}
    loose = {source for source, _ in seen.kinds if source not in taken}
    orphans = {source for source, target in seen.kinds if source in loose and target not in actions}
    for link, kind in after.kinds.items():
        is_news = link[0] in loose or link not in before.kinds
        is_likely = after.confidence.get(link, 1) >= _LIKELY and not settled
        if link[0] in orphans or not fresh.isdisjoint(link) or (is_news and is_likely):
            kept.setdefault(link, kind)
    weighed = sorted(kept, key=lambda link: -after.confidence.get(link, link in after.kinds))
    return _acyclic(decided, {link: kept[link] for link in weighed if link not in decided})


def _acyclic(decided: Kinds, others: Kinds) -> Kinds:
    """The decided links, and in their order those of the others that close no cycle."""
    kinds: Kinds = {}
    takers: dict[Source, list[Source]] = defaultdict(list)
    for (source, target), kind in (decided | others).items():
        reached: list[Source] = [target]
        for action in reached:
            reached += (taker for taker in takers[action] if taker not in reached)
        if kind and source not in reached:
            kinds[source, target] = kind
            takers[source].append(target)
    return kinds


def _read(
    graph: ActionGraph,
    actions: Mapping[Position, bool],
    kinds: Kinds,
    model: Model,
    *,
    whole: bool = False,
) -> ActionGraph:
    """The model's graph with just these actions. `actions` tells which are optional."""
    index = {at: number for number, at in enumerate(actions)}
    flows = {(index[a], index[b]): k for (a, b), k in kinds.items() if isinstance(a, Position)}
    uses = {(a, index[b]): k for (a, b), k in kinds.items() if isinstance(a, int)}

    def of_kind(links: Mapping[Pair, FlowKind | None], *wanted: str | None) -> tuple[Pair, ...]:
        return tuple(link for link, kind in links.items() if kind in wanted)

    fixes = Fixes(
        actions=tuple(_verbs(graph, actions.items())),
        flows=of_kind(flows, "food", "place"),
        place_flows=of_kind(flows, "place"),
        no_flows=of_kind(flows, None),
        uses=of_kind(uses, "food"),
        no_uses=of_kind(uses, None),
        whole_actions=True,
        whole_flows=whole,
        whole_uses=whole,
    )
    recipe = Recipe(**{name: getattr(graph, name) for name in Recipe.__struct_fields__})
    try:
        check_fixes(recipe, fixes)
    except ValueError as error:
        raise RecipeError("that cannot be a graph", str(error)) from error
    read = interpret(recipe, model, fixes=fixes)
    if lost := set(actions) ^ set(positions_of(read)):
        step, start = min(lost)
        words = graph.steps[step][start : start + 30]
        raise RecipeError("that cannot be a graph", f"no action can start at {words!r}")
    return read


def _verbs(graph: ActionGraph, actions: Iterable[tuple[Position, bool]]) -> Iterable[Verb]:
    """Each verb as its first word, so that it starts where it did."""
    for (step, start), optional in actions:
        end, text = start + 1, graph.steps[step]
        while end < len(text) and text[end].isalpha():
            end += 1
        yield Verb(step, start, end, optional)


def _with_confidence(
    graph: ActionGraph, chances: Mapping[Link, float] | None, proposal: ActionGraph
) -> ActionGraph:
    """The use of a food that the list lacks keeps the confidence that it has in the `proposal`."""
    if chances is None:
        return replace(graph, flow_confidence=(), use_confidence=())
    at, listed = positions_of(graph), len(graph.ingredients)
    unlisted = dict(zip(proposal.uses, proposal.use_confidence, strict=False))
    return replace(
        graph,
        flow_confidence=tuple(chances.get((at[a], at[b]), _NO_EVIDENCE) for a, b in graph.flows),
        use_confidence=tuple(
            chances.get((food, at[b]), _NO_EVIDENCE)
            if food < listed
            else unlisted.get((food, b), p)
            for (food, b), p in zip(graph.uses, graph.use_confidence, strict=True)
        ),
    )

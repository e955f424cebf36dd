"""What a connection model decides for each clause."""

from math import nan
from typing import NamedTuple

import msgspec

from cookgraph.extractor.stages.segmentation.clause import Mention, Segmented
from cookgraph.records.graph import ArgumentType, Pair, Role
from cookgraph.records.labels import FlowKind


class Link(msgspec.Struct, gc=False):
    """Where one span comes from. An implicit span has no `mention`."""

    mention: Mention | None
    role: Role
    type: ArgumentType
    name: str
    origin: int | None = None
    output: int | None = None
    foods: tuple[int, ...] = ()


class Connected(msgspec.Struct, gc=False):
    """One clause's links, in text order with the implicit ones last, and what follows from them."""

    links: list[Link] = []
    outputs: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()


class Links(NamedTuple):
    """A recipe's flows and uses, each with the probability that it is right.

    `order` has every action after those that feed it. `places` are the flows that carry no food.
    """

    order: list[int]
    flows: dict[Pair, float]
    places: set[Pair]
    uses: dict[Pair, float]


class Decided(NamedTuple):
    """The links that a person has fixed, by the numbers of clauses. See `records.labels.Fixes`."""

    flows: dict[Pair, FlowKind | None]
    uses: dict[Pair, bool]
    whole_flows: bool
    whole_uses: bool

    @property
    def is_whole(self) -> bool:
        """Whether no link is left for a model to choose."""
        return self.whole_flows and self.whole_uses


def links_in(connected: list[Connected], order: list[int], segmented: Segmented) -> Links:
    """A connector's links that keep to this order. It gives no probabilities, so each is NaN."""
    rank = {action: position for position, action in enumerate(order)}
    links, food, listed = Links(order, {}, set(), {}), set(), len(segmented.recipe.ingredients)
    holds_food = set()
    for action in order:
        own = connected[action].links
        for link in own:
            links.uses.update(((line, action), nan) for line in link.foods if line < listed)
            if link.origin is not None and rank[link.origin] < rank[action]:
                links.flows[link.origin, action] = nan
                if link.type == "food" or link.origin in holds_food:
                    food.add((link.origin, action))
                    holds_food.add(action)
        readies = any(link.role == "dobj" and link.type == "location" for link in own)
        if not readies and any(link.type == "food" for link in own):
            holds_food.add(action)
    links.places.update(links.flows.keys() - food)
    return links

"""The state of the kitchen between two actions: which results wait, and what each holds."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from cookgraph.extractor.stages.connections.links import Link
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.records.graph import ArgumentType, Role

_NOTHING: frozenset[str] = frozenset()


class Result(msgspec.Struct, kw_only=True, eq=False, gc=False):
    """What an action leaves: a food, or a place that is ready for one."""

    action: int
    verb: str
    name: str = ""
    principal: bool = False  # whether it holds more than fat, water and seasoning
    foods: frozenset[int] = frozenset()
    words: frozenset[str] = _NOTHING  # of the foods in it
    titles: frozenset[str] = _NOTHING  # what it has been called: "batter", "strips"
    verbs: frozenset[str] = _NOTHING  # all that was done to it
    vessel: Mention | None = None
    appliance: str | None = None  # it is this appliance, heated and empty
    is_place: bool = False
    is_title: bool = False  # all that "make the sauce" leaves
    spare: bool = False  # a remainder, which need never be used
    set_aside: bool = False  # it waits elsewhere, so that its pan is free
    emptied: bool = False  # a pan that the next food goes into
    output: int | None = None  # its index, if the action left two
    maker: int = 0  # the last action that added to it
    alternatives: tuple[int, ...] = ()  # actions that could have left it instead


def heated_appliance(action: int, verb: str, name: str) -> Result:
    """What "preheat the oven" leaves."""
    return Result(action=action, verb=verb, name=name, is_place=True, appliance=name)


class Decision(NamedTuple):
    """Whether the result of action `source` flowed unnamed into the action under way."""

    source: int
    features: tuple[str, ...]
    odds: float
    continued: bool


class Reference(msgspec.Struct, gc=False):
    """A phrase that means an earlier result."""

    link: Link
    mention: Mention
    chosen: Result


class Clash(NamedTuple):
    """An action wants two results and finds one, so a chain broke after `after`, by `until`."""

    after: int
    until: int


class Move(msgspec.Struct, eq=False, gc=False):
    """One action: the kitchen it finds, what it takes and why, and the kitchen it leaves."""

    action: int
    clause: Clause
    found: list[Result] = []  # oldest first
    edible: list[Result] = []  # those of them that are no places, newest first
    links: list[Link] = []
    inputs: list[Result] = []
    objects: tuple[int, ...] = ()  # the actions whose results are its direct objects
    references: tuple[Reference, ...] = ()
    vessel: Link | None = None
    appliance: str | None = None
    made: tuple[Result, ...] = ()
    # Only a walk, which has to decide the links, sets the rest.
    at_hand: Result | None = None
    left: Sequence[Result] = ()
    shared: tuple[Result, ...] = ()  # what remains of inputs that it takes only in part
    replaces: Result | None = None  # the result of the action it is an alternative to
    decision: Decision | None = None
    clashes: tuple[Clash, ...] = ()

    def find(self, result: Result) -> None:
        """Let it find a result that is newer than those found so far."""
        self.found.append(result)
        if not result.is_place:
            self.edible.insert(0, result)

    def name(
        self, mention: Mention, type: ArgumentType, name: str, source: Result | None = None
    ) -> Link:
        """Link a phrase."""
        link = Link(mention, mention.role, type, name)
        self.links.append(link)
        if source:
            self.take(link, source)
        return link

    def refer(self, mention: Mention, source: Result) -> None:
        """Link a phrase that means an earlier food."""
        link = self.name(mention, "food", source.name if mention.vague else mention.text, source)
        self.references += (Reference(link, mention, source),)

    def imply(self, source: Result, role: Role) -> None:
        """Link a result that no phrase names."""
        link = Link(None, role, "location" if source.is_place else "food", source.name)
        self.links.append(link)
        self.take(link, source)

    def take(self, link: Link, source: Result) -> None:
        """Make a result the origin of a link."""
        link.origin, link.output = source.action, source.output
        if link.role == "dobj":
            self.objects += (source.action,)
        if source not in self.inputs:
            self.inputs.append(source)
            for other in source.alternatives:
                self.links.append(Link(None, link.role, link.type, link.name, origin=other))

    def heated(self, appliance: str) -> Result | None:
        """The appliance of this name, if it was heated and is still empty."""
        for result in reversed(self.found):
            if result.appliance == appliance:
                return result
        return None

"""The state of the kitchen between two actions: which results wait, and what each holds."""

from typing import NamedTuple

import msgspec

from cookgraph.extractor.stages.connections.links import Link
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.records.graph import Role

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
    put_by: bool = False  # set aside, so that its pan is free
    emptied: bool = False  # a pan that the next food goes into
    output: int | None = None  # its index, if the action left two
    maker: int = 0  # the last action that added to it
    alternatives: tuple[int, ...] = ()  # actions that could have left it instead


class Decision(NamedTuple):
    """Whether the result of action `source` flowed unnamed into the action under way."""

    source: int
    features: tuple[str, ...]
    odds: float
    continued: bool


class Reference(NamedTuple):
    """A phrase that means an earlier result, and the results that it could have meant."""

    link: Link
    mention: Mention
    candidates: list[Result]
    chosen: Result


class Clash(NamedTuple):
    """An action wants two results and finds one, so a chain broke after `after`, by `until`."""

    after: int
    until: int


class Move:
    """One action: the kitchen it finds, what it takes and why, and the kitchen it leaves."""

    __slots__ = (
        *("action", "appliance", "at_hand", "clashes", "clause", "decision", "edible", "found"),
        *("inputs", "left", "links", "made", "references", "replaces", "shared", "vessel"),
    )

    def __init__(self, action: int, clause: Clause, found: list[Result]) -> None:
        self.action = action
        self.clause = clause
        self.found = self.left = found  # oldest first
        self.edible: list[Result] = []  # newest first
        self.at_hand: Result | None = None  # an oven that heats up is not at hand
        for result in found:
            if not result.appliance:
                self.at_hand = result
            if not result.is_place:
                self.edible.insert(0, result)
        self.links: list[Link] = []
        self.inputs: list[Result] = []
        self.shared: tuple[Result, ...] = ()  # what remains of inputs that it takes only in part
        self.replaces: Result | None = None  # the result of the action it is an alternative to
        self.vessel: Link | None = None
        self.appliance: str | None = None
        self.made: tuple[Result, ...] = ()
        self.decision: Decision | None = None
        self.references: list[Reference] = []
        self.clashes: tuple[Clash, ...] = ()

    def name(self, mention: Mention, name: str, source: Result | None = None) -> Link:
        """Link a phrase."""
        link = Link(mention=mention, role=mention.role, type=mention.type, name=name)
        self.links.append(link)
        if source:
            self._take(link, source)
        return link

    def imply(self, source: Result, role: Role) -> None:
        """Link a result that no phrase names."""
        link = Link(
            mention=None,
            role=role,
            type="location" if source.is_place else "food",
            name=source.name,
        )
        self.links.append(link)
        self._take(link, source)

    def _take(self, link: Link, source: Result) -> None:
        link.origin, link.output = source.action, source.output
        if source not in self.inputs:
            self.inputs.append(source)
            for other in source.alternatives:
                self.links.append(
                    Link(mention=None, role=link.role, type=link.type, name=link.name, origin=other)
                )

    def heated(self, appliance: str) -> Result | None:
        """The appliance of this name, if it was heated and is still empty."""
        return next((r for r in reversed(self.found) if r.appliance == appliance), None)

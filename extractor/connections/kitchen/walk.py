"""One walk through a recipe, action by action, keeping track of the kitchen."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.extractor.connections.kitchen import continuation
from cookgraph.extractor.connections.kitchen.places import (
    appliance_of,
    holder,
    is_readied,
    place_name,
)
from cookgraph.extractor.connections.kitchen.references import SURE, choose, evidence, is_vague
from cookgraph.extractor.connections.kitchen.results import is_medium, merge, split
from cookgraph.extractor.connections.kitchen.state import Kitchen, Result
from cookgraph.extractor.connections.kitchen.weights import Weights, weigh
from cookgraph.extractor.connections.links import Connected, Link
from cookgraph.extractor.segmentation.clause import Clause, Mention, Opening, Segmented
from cookgraph.extractor.text.kitchen import APPLIANCES
from cookgraph.records.graph import Role

_USUAL_APPLIANCE = 0.45  # the share of a verb's places at which the appliance goes unsaid
_POSSIBLE_APPLIANCE = 0.1  # the share at which a heated appliance is taken to be meant
_JOINING = frozenset({"to", "into", "over", "on", "onto", "with", "atop", "around", "between"})
_HEATING = frozenset({"preheat", "heat", "prepare", "light", "set", "turn", "position"})
_PART_OF_IT = frozenset({"remaining", "reserved", "more", None})


class Decision(NamedTuple):
    """Whether the result of action `source` flowed into `action` unnamed."""

    action: int
    source: int
    features: tuple[str, ...]
    odds: float
    continued: bool


class Reference(NamedTuple):
    """A phrase that means an earlier result, and the results that it could have meant."""

    clause: Clause
    mention: Mention
    candidates: list[Result]
    chosen: Result


class Clash(NamedTuple):
    """An action that wants two results and finds one: it broke in two between these actions."""

    after: int
    until: int


class Walk:
    """Connects each clause in turn. `forced` overrules the model's decisions, by action."""

    def __init__(self, segmented: Segmented, model: Weights, forced: Mapping[int, bool]) -> None:
        self.clauses = segmented.clauses
        self.foods = segmented.foods
        self.model = model
        self.forced = forced
        self.kitchen = Kitchen()
        self.connected: list[Connected] = []
        self.decisions: list[Decision] = []
        self.references: list[Reference] = []
        self.clashes: list[Clash] = []
        self.entered: dict[str, int] = {}  # the first action to bring in a food or a vessel
        # The state of the action under way.
        self.links: list[Link] = []
        self.inputs: list[Result] = []
        self.shared: list[Result] = []
        self.previous_inputs: list[Result] = []

    def run(self, start: int, end: int) -> None:
        """Connect these clauses. An aside leaves the kitchen as it found it."""
        before_aside = None
        for action in range(start, end):
            clause = self.clauses[action]
            if clause.mode == "make-ahead":
                before_aside = before_aside or list(self.kitchen.open)
            elif before_aside:
                self.kitchen.open, before_aside = before_aside, None
            self._connect(action, clause)
        if before_aside:
            self.kitchen.open = before_aside

    def _connect(self, action: int, clause: Clause) -> None:
        self.links, self.inputs, self.shared = [], [], []
        has_object = any(m.role == "dobj" and m.type != "other" for m in clause.mentions)
        vessel = appliance = None
        for mention in clause.mentions:
            if mention.type == "food":
                self._food(action, clause, mention, has_object)
            elif mention.type == "other":
                self._link(mention, mention.text or "it")
            elif named := appliance_of(mention):
                appliance = named
                self._appliance(clause, mention, named)
            else:
                self._vessel(action, clause, mention)
                if mention.preposition not in ("from", "of", "with") and not mention.alternative:
                    vessel = mention if vessel is None or vessel.role == "pp" else vessel
        heats = appliance and self._only_heats(clause)
        if not heats:
            self._implicit_food(action, clause, has_object, vessel)
        appliance = appliance or self._implicit_appliance(clause)
        self._leave(action, clause, vessel, appliance, bool(heats))

    def _link(self, mention: Mention, name: str, source: Result | None = None) -> None:
        link = Link(
            mention=mention, role=mention.role, type=mention.type, name=name, foods=mention.foods
        )
        self._attach(link, source)

    def _attach(self, link: Link, source: Result | None) -> None:
        self.links.append(link)
        if source:
            link.origin, link.output = source.action, source.output
            if source not in self.inputs:
                self.inputs.append(source)
                self.links += (replace(link, origin=other) for other in source.alternatives)

    def _imply(self, source: Result, role: Role) -> None:
        place = source.is_place
        link = Link(mention=None, role=role, type="location" if place else "food", name=source.name)
        self._attach(link, source)

    def _food(self, action: int, clause: Clause, mention: Mention, has_object: bool) -> None:
        candidates = self.kitchen.foods()
        if is_vague(mention) and (at_hand := self.kitchen.at_hand()) and at_hand.is_place:
            candidates = [at_hand] if clause.opening < Opening.SENTENCE else candidates or [at_hand]
        if mention.foods or not candidates or self._is_more(clause, mention, candidates):
            foods = mention.foods or mention.again[-1:]
            self._link(mention, self.foods[foods[0]].name if len(foods) == 1 else mention.text)
            self.links[-1].foods = foods
            for word in mention.words:
                self.entered.setdefault(word, action)
            return
        joins = mention.preposition in _JOINING
        taken = self.inputs if joins else []
        if joins and not has_object:
            taken = candidates[:1]
        source = choose(self.model, clause, mention, candidates, taken)
        self.references.append(Reference(clause, mention, candidates, source))
        if joins and source in self.inputs:
            self._note_clash(action, clause, mention, source)
        if mention.quantity or mention.portion not in _PART_OF_IT:
            self.shared.append(source)
        self._link(mention, source.name if is_vague(mention) else mention.text, source)
        if not mention.again and not is_vague(mention):
            self._name_output(mention, source)

    def _is_more(self, clause: Clause, mention: Mention, candidates: list[Result]) -> bool:
        """Whether "season with salt" means more salt, and not the mixture that got the first."""
        added = mention.preposition in ("with", "in") or (
            mention.role == "dobj" and (clause.verb == "add" or clause.particle == "in")
        )
        if not (mention.again and added) or mention.participles or mention.portion == "reserved":
            return False
        if not all(is_medium(self.foods[i]) for i in mention.again):
            return False
        return not any(not r.principal and evidence(mention, r) >= SURE for r in candidates)

    def _name_output(self, mention: Mention, source: Result) -> None:
        """Give "batter" to the action that made what is now first called so."""
        made = self.connected[source.maker]
        fresh = mention.head not in source.titles and len(source.foods) > 1
        if fresh and source.output is None and not made.outputs and mention.preposition != "from":
            made.outputs = (mention.text,)
        if source.output is None and self.connected[source.action].outputs:
            self.links[-1].output = 0

    def _note_clash(self, action: int, clause: Clause, mention: Mention, source: Result) -> None:
        objects = [m for m in clause.mentions if m.role == "dobj" and m.type == "food"]
        if not objects or objects[0].portion or mention.portion or source.spare:
            return
        sides = [self._entry(objects[0]), self._entry(mention)]
        known = [side for side in sides if side is not None]
        if len(known) == 2:
            self.clashes.append(Clash(min(known), max(known)))
        elif not is_vague(mention):
            self.clashes.append(Clash(0, action - 1))

    def _entry(self, mention: Mention) -> int | None:
        return next((self.entered[word] for word in mention.words if word in self.entered), None)

    def _appliance(self, clause: Clause, mention: Mention, name: str) -> None:
        heated = self._heated(name)
        self._link(mention, name, heated if mention.preposition != "from" else None)

    def _heated(self, name: str) -> Result | None:
        return next((r for r in reversed(self.kitchen.open) if r.appliance == name), None)

    def _only_heats(self, clause: Clause) -> bool:
        return clause.verb in _HEATING and all(
            link.type == "other" or (link.mention and appliance_of(link.mention))
            for link in self.links
        )

    def _vessel(self, action: int, clause: Clause, mention: Mention) -> None:
        source = holder(mention, clause, reversed(self.kitchen.open))
        if is_readied(mention) and not (source and source.is_place):
            readied = self.entered.get(mention.head)
            if readied is not None and not mention.portion:
                self.clashes.append(Clash(readied, min(readied + 4, action - 1)))
        self.entered.setdefault(mention.head, action)
        self._link(mention, place_name(mention), source)

    def _implicit_food(
        self, action: int, clause: Clause, has_object: bool, vessel: Mention | None
    ) -> None:
        at_hand = self.kitchen.at_hand()
        if at_hand is None:
            return
        if clause.mode == "alternative" and at_hand.action == action - 1 and not has_object:
            self._repeat_inputs(at_hand)
        elif not has_object:
            self._implicit_object(clause, at_hand)
        else:
            self._implicit_target(action, clause, at_hand, vessel)

    def _repeat_inputs(self, other: Result) -> None:
        """ "Bake or grill": the second action takes what the first took."""
        if self.previous_inputs:
            for source in self.previous_inputs:
                if not source.appliance:
                    self._imply(source, "dobj")
            self.shared = []
            self.kitchen.open.remove(other)
            self.replaced = other
        else:
            self._imply(other, "dobj")

    def _implicit_object(self, clause: Clause, at_hand: Result) -> None:
        """ "Bake for an hour": something is baked."""
        if at_hand.is_place and at_hand not in self.inputs:
            if clause.opening < Opening.SENTENCE or not self.kitchen.foods():
                self._imply(at_hand, "dobj")
                return
        joined = [
            link.origin
            for link in self.links
            if link.mention and link.origin is not None and link.mention.preposition in _JOINING
        ]
        candidates = [r for r in self.kitchen.foods() if r.action not in joined or r.output]
        if joined and at_hand in self.inputs:
            candidates = [r for r in candidates if not r.spare and r is not at_hand]
        if candidates:
            self._imply(choose(self.model, clause, None, candidates), "dobj")
        elif joined and not at_hand.is_place and at_hand in self.inputs:
            self._imply(at_hand, "dobj")

    def _implicit_target(
        self, action: int, clause: Clause, at_hand: Result, vessel: Mention | None
    ) -> None:
        """ "Add the eggs": they may be added to something."""
        objects = [link for link in self.links if link.role == "dobj" and link.type != "other"]
        targets = [link for link in self.links if link.role == "pp" and link.origin is not None]
        in_hand = at_hand in self.inputs
        if in_hand or any(link.type == "food" for link in targets):
            adding = clause.verb in ("add", "return") or clause.particle == "in"
            if adding and not targets and vessel is None:
                self._other_target(action, clause, objects)
            return
        if objects[0].type == "location":
            object_kind = "place" if objects[0].origin is None else "known place"
        else:
            object_kind = "raw" if all(link.origin is None for link in objects) else "made"
        known = any(link.mention is vessel and link.origin is not None for link in self.links)
        found = continuation.features(
            clause,
            self.clauses[action + 1] if action + 1 < len(self.clauses) else None,
            at_hand,
            object_kind=object_kind,
            vessel_kind=_vessel_kind(vessel, known),
        )
        odds = weigh(self.model.continues, found)
        continued = self.forced.get(action, odds > 0)
        self.decisions.append(Decision(action, at_hand.action, found, odds, continued))
        if continued:
            self._imply(self._target(clause, at_hand), "pp")

    def _target(self, clause: Clause, at_hand: Result) -> Result:
        """After "remove the chicken and set it aside", the onions go into the pan."""
        if at_hand.verb in ("set aside", "remove", "transfer", "reserve", "keep", "drain"):
            others = [r for r in self.kitchen.foods() if r not in self.inputs]
            if len(others) > 1 and others[1].spare and others[1].vessel:
                if clause.opening >= Opening.SENTENCE and at_hand.verb != "drain":
                    return others[1]
        return at_hand

    def _other_target(self, action: int, clause: Clause, objects: list[Link]) -> None:
        """ "Stir in the flour mixture", when that is what was just made, joins it to another."""
        if len(self.inputs) > 1 or any(link.origin is None for link in objects):
            return
        others = [r for r in self.kitchen.foods() if r not in self.inputs]
        mention = objects[0].mention
        if others:
            self._imply(choose(self.model, clause, None, others), "pp")
        elif mention and not mention.portion and (entry := self._entry(mention)) is not None:
            self.clashes.append(Clash(entry, action - 1))

    def _implicit_appliance(self, clause: Clause) -> str | None:
        shares = self.model.appliances
        if clause.verb not in shares:
            return None
        for name in sorted(APPLIANCES):
            share = shares.get(f"{clause.verb} {name}", 0.0)
            heated = self._heated(name) if share >= _POSSIBLE_APPLIANCE else None
            if heated:
                self._imply(heated, "pp")
            if heated or share >= _USUAL_APPLIANCE:
                return name
        return None

    def _leave(
        self,
        action: int,
        clause: Clause,
        vessel: Mention | None,
        appliance: str | None,
        heats: bool,
    ) -> None:
        """Put the action's result into the kitchen, in place of what it took."""
        result = merge(action, clause, self.links, self.inputs, self.foods)
        by_origin = {link.origin: link for link in reversed(self.links)}
        # The food stays where its target was: "add the flour mixture to the eggs".
        homes = sorted(self.inputs, key=lambda r: by_origin[r.action].role == "dobj")
        home = next((source.vessel for source in homes if source.vessel), None)
        result.vessel = vessel or home
        if (
            vessel
            and home
            and any(link.mention is vessel and link.origin is not None for link in self.links)
        ):
            result.vessel = home
        only_places = all(source.is_place for source in self.inputs)
        objects = {link.type for link in self.links if link.role == "dobj"}
        if heats or (only_places and "location" in objects and clause.verb not in _FILLING):
            result.is_place, result.appliance = True, appliance if heats else None
            result.name = (
                appliance
                if heats and appliance
                else place_name(result.vessel)
                if result.vessel
                else result.name
            )
        if replaced := vars(self).pop("replaced", None):
            result.alternatives = (*replaced.alternatives, replaced.action)
        parts = None if result.is_place else split(clause, result, home, self.foods)
        self.kitchen.open = [
            replace(r, spare=True) if r in self.shared else r
            for r in self.kitchen.open
            if r not in self.inputs or (r in self.shared and not parts)
        ]
        self.kitchen.open += parts or (result,)
        if parts and clause.verb == "discard":
            self.kitchen.open.remove(parts[0])
        self.previous_inputs = self.inputs
        places = (place_name(result.vessel) if result.vessel else None, appliance)
        self.connected.append(
            Connected(
                links=sorted(self.links, key=lambda link: link.mention is None),
                outputs=tuple(r.name for r in sorted(parts or (), key=lambda r: r.output or 0)),
                locations=tuple(filter(None, places)),
            )
        )


_FILLING = frozenset({"bring", "fill", "boil"})


def _vessel_kind(vessel: Mention | None, known: bool) -> str:
    if vessel is None:
        return "no"
    return "known" if known else "unknown" if vessel.article in ("the", "same") else "fresh"

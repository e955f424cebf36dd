"""Decided links, told as a graph: which phrase stands for each, and what everything is called.

The links come from the network or from a person, and nothing here adds or drops one. A flow of
food always gets a span of food, implicit if no phrase names it, and a place's flow never does.
"""

from itertools import starmap
from operator import itemgetter

from msgspec.structs import replace

from cookgraph.extractor.stages.connections.kitchen import connected_from
from cookgraph.extractor.stages.connections.kitchen.foods import Foods
from cookgraph.extractor.stages.connections.kitchen.implicit import usual_appliance
from cookgraph.extractor.stages.connections.kitchen.named import (
    is_adding,
    link_foods,
    link_place,
)
from cookgraph.extractor.stages.connections.kitchen.places import appliance_of, place_name
from cookgraph.extractor.stages.connections.kitchen.references import (
    evidence,
)
from cookgraph.extractor.stages.connections.kitchen.results import merge, vessel_before
from cookgraph.extractor.stages.connections.kitchen.splits import leave_the_pan, may_split, split
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result, heated_appliance
from cookgraph.extractor.stages.connections.kitchen.walk import only_readies
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.connections.links import Connected, Link, Links
from cookgraph.extractor.stages.connections.meanings import give_lines_to_phrases, results_by_phrase
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Segmented
from cookgraph.lexicon import same_class, verb_traits
from cookgraph.records.graph import Role


def narrate(segmented: Segmented, links: Links, weights: Weights) -> list[Connected]:
    """Each clause's spans, outputs and places. `weights` know what nouns and verbs imply."""
    narrator = _Narrator(segmented, links, weights)
    return connected_from([narrator.tell(action) for action in links.order])


class _Narrator:
    def __init__(self, segmented: Segmented, links: Links, weights: Weights) -> None:
        self.foods = Foods(segmented.foods)
        self.places, self.weights = links.places, weights
        self.unnamed = give_lines_to_phrases(segmented, links)
        self.moves = list(starmap(Move, enumerate(segmented.clauses)))
        self.sources: list[tuple[Move, ...]] = [()] * len(self.moves)
        for source, target in sorted(links.flows):
            self.sources[target] += (self.moves[source],)
        # Each action stands in these once for every flow that leaves it.
        self.givers = list(map(itemgetter(0), links.flows))
        self.givers_of_places = list(map(itemgetter(0), links.places))
        self.taken_parts: list[Result] = []

    def tell(self, action: int) -> Move:
        """Tell one action, after all that feed it."""
        move = self.moves[action]
        for earlier in self.sources[action]:
            move.find(self._result_for(move, earlier))
        meant = results_by_phrase(move.clause, move.edible, self.weights) if move.edible else {}
        for mention in move.clause.mentions:
            if mention.type == "other":
                move.links.append(Link(mention, mention.role, "other", mention.text))
            elif mention.type == "location":
                link_place(move, mention)
            elif mention.foods:
                link_foods(move, mention, mention.foods, self.foods)
            elif mention.start in meant:
                move.refer(mention, meant[mention.start])
            else:
                _link_unexplained(move, mention)
        for result in reversed(move.found):
            if result.is_place:
                _imply_place(move, result)
            elif result not in meant.values():
                move.imply(result, _free_role(move))
        if action in self.unnamed:
            role = _free_role(move)
            for line in self.unnamed[action]:
                name = self.foods.entries[line].name
                move.links.append(Link(None, role, "food", name, foods=(line,)))
        if not move.appliance:
            move.appliance = self._implied_appliance(move)
        move.made = self._results(move)
        return move

    def _result_for(self, move: Move, earlier: Move) -> Result:
        """What an action takes from an earlier one: its place, or one of its results."""
        first = earlier.made[0]
        if (earlier.action, move.action) in self.places:
            return first if first.is_place else _place_left_by(earlier, move.clause)
        if len(earlier.made) > 1:
            return self._part_for(move.clause, earlier)
        return replace(first, is_place=False, appliance=None) if first.is_place else first

    def _part_for(self, clause: Clause, earlier: Move) -> Result:
        """Of two results, the one that is named, or at hand, and that no other action has taken."""
        named = [m for m in clause.mentions if m.type == "food" and not m.foods and not m.vague]
        adds = is_adding(clause) or any(mention.foods for mention in clause.mentions)
        to_the_rest = adds and self.givers.count(earlier.action) > 1  # it goes into what stayed

        def fit(part: Result) -> float:
            said = max([evidence(mention, part) for mention in named], default=0)
            stayed = to_the_rest and part.spare and part.vessel is not None
            return said + (part is earlier.made[-1]) + 2 * stayed - 4 * (part in self.taken_parts)

        self.taken_parts.append(max(earlier.made, key=fit))
        return self.taken_parts[-1]

    def _implied_appliance(self, move: Move) -> str | None:
        """The one that was heated for the action, or else the one that goes with its verb."""
        verb = move.clause.usual
        heated = "oven" if verb == "preheat" and not move.vessel and not move.found else None
        for result in move.found:
            heated = heated or result.appliance
        if heated and not any(map(appliance_of, move.clause.mentions)):
            return heated
        return usual_appliance(verb, self.weights.usual_appliances)

    def _results(self, move: Move) -> tuple[Result, ...]:
        whole = merge(move, self.foods) if move.edible else self._first_result(move)
        if whole.is_place or not may_split(whole.verb):
            return (whole,)
        parts = split(move, whole, self.foods, ())
        if not parts and "empties" in verb_traits(whole.verb) and self._food_takers(move) > 1:
            parts = leave_the_pan(move, whole, self.foods) if vessel_before(move) else None
        return parts or (whole,)

    def _first_result(self, move: Move) -> Result:
        """What an action leaves that takes no earlier food: a place, if it is taken only as one."""
        is_taken = move.action in self.givers
        is_place = is_taken and not self._food_takers(move)
        if move.appliance and not move.vessel and (is_place if is_taken else only_readies(move)):
            return heated_appliance(move.action, move.clause.verb, move.appliance)
        result = merge(move, self.foods)
        if is_taken:
            result.is_place = is_place
        if is_place and result.vessel:
            result.name = place_name(result.vessel)
        return result

    def _food_takers(self, move: Move) -> int:
        return self.givers.count(move.action) - self.givers_of_places.count(move.action)


def _link_unexplained(move: Move, mention: Mention) -> None:
    """Link a phrase of food that means neither a line nor a result."""
    if mention.vague and move.found and not move.edible:  # "grease a tin and line it"
        move.name(mention, "location", move.found[-1].name, move.found[-1])
    elif (mention.alternative and not mention.again) or (mention.vague and mention.words):
        move.name(mention, "other", mention.text or "it")  # "chips or chunks"; "the middle"
    else:
        move.name(mention, "food", mention.text or "it")


def _imply_place(move: Move, place: Result) -> None:
    """Unless a phrase has taken a place, it is the vessel that is named or goes without saying."""
    if place in move.inputs:
        return
    vessel = move.vessel
    if vessel and vessel.origin is None and not place.appliance and _may_be(vessel, place):
        move.take(vessel, place)
    else:
        move.imply(place, "pp" if move.edible else _free_role(move))


def _may_be(link: Link, place: Result) -> bool:
    mention, vessel = link.mention, place.vessel
    if mention is None or vessel is None:
        return True
    return mention.article != "a" or same_class(mention.head, vessel.head)


def _free_role(move: Move) -> Role:
    for link in move.links:
        if link.role == "dobj" and link.type != "other":
            return "pp"
    return "dobj"


def _place_left_by(earlier: Move, clause: Clause) -> Result:
    """The pan that an action emptied, or the appliance that it left hot."""
    vessel = vessel_before(earlier) or earlier.made[0].vessel
    named = next(filter(None, map(appliance_of, clause.mentions)), None)
    in_oven = "oven" if "oven" in verb_traits(clause.usual) else None
    appliance = named or in_oven or (None if vessel else earlier.appliance)
    name = appliance or (place_name(vessel) if vessel else "pan")
    place = Result(action=earlier.action, verb=earlier.clause.verb, name=name, is_place=True)
    place.appliance, place.vessel = appliance, None if appliance else vessel
    return place

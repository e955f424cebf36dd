"""Decided links, told as a graph: which phrase stands for each, and what everything is called.

The links come from the network or from a person, and nothing here adds or drops one. A flow of
food always gets a span of food, implicit if no phrase names it, and a place's flow never does.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cookgraph.extractor.stages.connections.kitchen import connected_from
from cookgraph.extractor.stages.connections.kitchen.implicit import usual_appliance
from cookgraph.extractor.stages.connections.kitchen.named import (
    JOINING,
    as_listed,
    is_adding,
    link_place,
)
from cookgraph.extractor.stages.connections.kitchen.places import appliance_of, place_name
from cookgraph.extractor.stages.connections.kitchen.references import (
    SURE,
    evidence,
    noun_of,
    suggestion,
)
from cookgraph.extractor.stages.connections.kitchen.results import merge, vessel_before
from cookgraph.extractor.stages.connections.kitchen.splits import leave_the_pan, split
from cookgraph.extractor.stages.connections.kitchen.state import Move, Reference, Result
from cookgraph.extractor.stages.connections.kitchen.walk import only_readies
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.connections.links import Connected, Link, Links
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Segmented
from cookgraph.lexicon import nouns_with, same_class, verb_traits
from cookgraph.records.graph import Food, Role

_DERIVED = nouns_with("derived")


def narrate(segmented: Segmented, links: Links, weights: Weights) -> list[Connected]:
    """Each clause's spans, outputs and places. `weights` know what nouns and verbs imply."""
    narrator = _Narrator(segmented, links, weights)
    return connected_from(list(map(narrator.move, links.order)))


class _Narrator:
    def __init__(self, segmented: Segmented, links: Links, weights: Weights) -> None:
        self.clauses, self.foods = segmented.clauses, segmented.foods
        self.listed = len(segmented.recipe.ingredients)
        self.places, self.weights = links.places, weights
        self.sources: list[list[int]] = [[] for _ in self.clauses]
        self.takers: list[list[int]] = [[] for _ in self.clauses]
        self.lines: list[list[int]] = [[] for _ in self.clauses]
        for source, target in sorted(links.flows):
            self.sources[target].append(source)
            self.takers[source].append(target)
        for line, action in sorted(links.uses):
            self.lines[action].append(line)
        self.moves: dict[int, Move] = {}
        self.taken: set[Result] = set()

    def move(self, action: int) -> Move:
        """Tell one action, after all that feed it."""
        clause = self.clauses[action]
        unnamed = _share_out(clause, self.lines[action], self.listed, self.foods)
        found = [self._from(source, action) for source in self.sources[action]]
        move = self.moves[action] = Move(action, clause, found)
        meant = _meanings(clause, move.edible, self.weights)
        for mention in clause.mentions:
            self._name(move, mention, meant.get(mention.start))
        for result in reversed(found):
            _imply(move, result)
        role = _free_role(move)
        move.links += (
            Link(mention=None, role=role, type="food", name=self.foods[i].name, foods=(i,))
            for i in unnamed
        )
        self.taken.update(found)
        self._settle_appliance(move)
        move.made = self._results(move)
        return move

    def _from(self, source: int, action: int) -> Result:
        """What an action takes from an earlier one: its place, or one of its results."""
        earlier, clause = self.moves[source], self.clauses[action]
        made = earlier.made
        if (source, action) in self.places:
            return made[0] if made[0].is_place else _place_left_by(earlier, clause)
        if len(made) == 1:
            return replace(made[0], is_place=False, appliance=None) if made[0].is_place else made[0]
        named = [m for m in clause.mentions if m.type == "food" and not m.foods and not m.vague]
        adds = is_adding(clause) or any(mention.foods for mention in clause.mentions)
        to_the_rest = adds and len(self.takers[source]) > 1  # more food goes into what stayed

        def fit(result: Result) -> float:
            said = max((evidence(mention, result) for mention in named), default=0)
            stayed = to_the_rest and result.spare and result.vessel is not None
            return said + (result is made[-1]) + 2 * stayed - 4 * (result in self.taken)

        return max(made, key=fit)

    def _name(self, move: Move, mention: Mention, source: Result | None) -> None:
        if mention.type == "location":
            link_place(move, mention)
        elif mention.type == "other":
            move.name(mention, mention.text)
        elif mention.foods:
            single = len(mention.foods) == 1
            name = as_listed(mention, self.foods[mention.foods[0]]) if single else mention.text
            move.name(mention, name or "ingredients").foods = mention.foods
        elif source:
            link = move.name(mention, source.name if mention.vague else mention.text, source)
            move.references.append(Reference(link, mention, move.edible, source))
        elif mention.vague and move.found and not move.edible:  # "grease a tin and line it"
            move.name(mention, move.found[-1].name, move.found[-1]).type = "location"
        else:
            link = move.name(mention, mention.text or "it")
            if (mention.alternative and not mention.again) or (mention.vague and mention.words):
                link.type = "other"  # "chocolate chips or chunks"; the middle, of the oven

    def _settle_appliance(self, move: Move) -> None:
        clause = move.clause
        if move.appliance is None and not any(map(appliance_of, clause.mentions)):
            heated = next((r.appliance for r in move.found if r.appliance), None)
            bare = clause.usual == "preheat" and not move.vessel and not move.found
            move.appliance = heated or ("oven" if bare else None)
        move.appliance = move.appliance or usual_appliance(
            clause.verb, self.weights.usual_appliances
        )

    def _results(self, move: Move) -> tuple[Result, ...]:
        action, takers = move.action, self.takers[move.action]
        as_place = [(action, taker) in self.places for taker in takers]
        is_place = not move.edible and bool(takers) and all(as_place)
        readies = is_place or (not move.edible and not takers and only_readies(move))
        if move.appliance and readies and not move.vessel:
            name = move.appliance
            verb = move.clause.verb
            return (Result(action=action, verb=verb, name=name, is_place=True, appliance=name),)
        whole = merge(move, self.foods)
        if is_place or (whole.is_place and takers):
            whole.is_place = is_place
            whole.name = place_name(whole.vessel) if is_place and whole.vessel else whole.name
        if whole.is_place:
            return (whole,)
        parts = split(move, whole, self.foods, ())
        emptied = "empties" in verb_traits(move.clause.usual) and vessel_before(move)
        if parts is None and emptied and as_place.count(False) > 1:
            parts = leave_the_pan(move, whole, self.foods)
        return parts or (whole,)


def _share_out(clause: Clause, lines: list[int], listed: int, foods: Sequence[Food]) -> list[int]:
    """Give each of an action's lines to the phrase that names it, and return those with none."""
    left = dict.fromkeys(lines)
    for mention in clause.mentions:
        if mention.foods:
            kept = tuple(i for i in mention.foods if i in left or i >= listed)
            mention.again += tuple(i for i in mention.foods if i not in kept)
            mention.foods = kept
    for mention in clause.mentions:
        for line in mention.foods:
            left.pop(line, None)
    unnamed = []
    for line in left:
        if speaker := _speaker(clause, line, foods[line]):
            speaker.type, speaker.again = "food", ()
            speaker.foods += (line,)
        else:
            unnamed.append(line)
    return unnamed


def _speaker(clause: Clause, line: int, food: Food) -> Mention | None:
    """The phrase that names a line: by its name, by a word of it, or as "the ingredients"."""
    words = {*food.name.split(), *food.kind_of, *food.also}

    def fit(mention: Mention) -> float:
        if score := (mention.scores or {}).get(line, 0):
            return score + (not mention.foods)
        if mention.type == "location" or mention.head == "mixture":
            return 0
        collective = mention.head in ("ingredient", "seasoning", "spice")
        return 2 * (not words.isdisjoint(mention.words)) + collective

    best = max(clause.mentions, key=fit, default=None)
    return best if best and fit(best) else None


def _meanings(clause: Clause, edible: list[Result], weights: Weights) -> dict[int, Result]:
    """The result that each phrase means, by the phrase's start. `edible` has the newest first."""
    phrases = [m for m in clause.mentions if m.type == "food" and not m.foods] if edible else []
    if not phrases:
        return {}
    if fresh := {line for mention in clause.mentions for line in mention.foods}:
        # "The zest" of "add the zest and juice of a lime" is the lime's.
        phrases = [m for m in phrases if m.head not in _DERIVED or not _is_of(m, clause, fresh)]
    meant: dict[int, Result] = {}
    fits = [(evidence(m, r), -age, -m.start) for m in phrases for age, r in enumerate(edible)]
    fits = sorted((fit for fit in fits if fit[0] > 0), reverse=True)
    for fresh_only in (True, False):  # two phrases mean two results, where their words allow
        for score, age, start in fits:
            result = edible[-age]
            shared = fresh_only and result in meant.values()
            if -start not in meant and not shared and (score >= SURE or not fresh_only):
                meant[-start] = result
    for mention in phrases:
        if mention.start in meant or (mention.alternative and not mention.again):
            continue
        free = [result for result in edible if result not in meant.values()]
        is_target = mention.preposition in JOINING and not clause.has_object
        if is_target or (mention.role == "dobj" and is_adding(clause)):
            free.reverse()  # the newest is what goes without saying
        if len(free) > 1 and not mention.vague:
            free.sort(key=partial(suggestion, weights, noun_of(mention)), reverse=True)
        if free or mention.vague or not mention.again:
            meant[mention.start] = (free or edible)[0]
    return meant


def _is_of(mention: Mention, clause: Clause, fresh: set[int]) -> bool:
    whose = (m for m in clause.mentions if m.preposition in ("from", "of") and m.foods)
    return not fresh.isdisjoint(mention.scores or ()) or any(m.start > mention.start for m in whose)


def _imply(move: Move, result: Result) -> None:
    """Give a source a span of its kind, unless a phrase has."""
    own = [link for link in move.links if link.origin == result.action]
    if result.is_place and not own:
        vessel = move.vessel
        if vessel and vessel.origin is None and not result.appliance and _may_be(vessel, result):
            vessel.origin = result.action
            move.inputs.append(result)
        else:
            move.imply(result, "pp" if move.edible else _free_role(move))
    elif not result.is_place and all(link.type != "food" for link in own):
        move.imply(result, _free_role(move))


def _may_be(link: Link, place: Result) -> bool:
    mention, vessel = link.mention, place.vessel
    if mention is None or vessel is None:
        return True
    return mention.article != "a" or same_class(mention.head, vessel.head)


def _free_role(move: Move) -> Role:
    has_object = any(link.role == "dobj" and link.type != "other" for link in move.links)
    return "pp" if has_object else "dobj"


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

"""Linking what a clause leaves unsaid: its object, what that is added to, and the oven."""

from collections.abc import Mapping

from cookgraph.extractor.stages.connections.kitchen import continuation
from cookgraph.extractor.stages.connections.kitchen.named import JOINING, is_adding
from cookgraph.extractor.stages.connections.kitchen.references import choose
from cookgraph.extractor.stages.connections.kitchen.state import Decision, Move, Result
from cookgraph.extractor.stages.connections.kitchen.weights import Weights, weigh
from cookgraph.extractor.stages.segmentation.clause import Clause, Opening
from cookgraph.lexicon import VERBS
from cookgraph.lexicon.caches import by_word


def link_object(move: Move, at_hand: Result, weights: Weights) -> None:
    """Something is baked in "Bake for an hour"."""
    clause = move.clause
    close = clause.opening < Opening.SENTENCE or not move.edible
    if close and at_hand.is_place and at_hand not in move.inputs:  # "grease a tin and flour"
        move.imply(at_hand, "dobj")
        return
    if not move.inputs and move.edible:
        move.imply(choose(weights, clause, None, move.edible), "dobj")
        return
    targets = [r.chosen for r in move.references if r.mention.preposition in JOINING]
    if move.vessel and move.vessel.mention and move.vessel.mention.preposition in JOINING:
        targets += (r for r in move.inputs if r.action == move.vessel.origin and r is not at_hand)
    candidates = [
        r for r in move.edible if r not in targets and not (r.spare and at_hand in targets)
    ]
    if candidates:
        move.imply(choose(weights, clause, None, candidates), "dobj")
    elif at_hand in targets:
        move.imply(at_hand, "dobj")


def link_heated(move: Move) -> None:
    """The oven goes without saying in "position a rack in the oven, and preheat to 375"."""
    latest = move.found[-1] if move.found else None
    if move.appliance:
        return
    if latest and latest.appliance and latest.action == move.action - 1:
        move.appliance = latest.appliance
        move.imply(latest, "dobj")
    elif move.clause.usual == "preheat" and not (latest and latest.is_place):
        move.appliance = "oven"


def link_target(
    move: Move, at_hand: Result, following: Clause | None, weights: Weights, forced: bool | None
) -> None:
    """The eggs of "Add the eggs" go into something; those of "Beat the eggs" may not."""
    has_target = any(r.mention.role == "pp" for r in move.references)
    if at_hand.is_title and at_hand not in move.inputs:  # "make the sauce" is what follows it
        move.imply(at_hand, "pp")
        return
    if at_hand in move.inputs or has_target:
        # "Stir in the flour mixture", when that is what was just made, joins it to another.
        alone = len(move.inputs) == 1 and not has_target and not move.vessel
        others = [r for r in move.edible if r is not at_hand and not r.spare] if alone else None
        if others and is_adding(move.clause):
            move.imply(choose(weights, move.clause, None, others), "pp")
        return
    if at_hand.set_aside and len(move.edible) > 1 and move.edible[1].emptied:
        if move.edible[1] not in move.inputs:
            move.imply(move.edible[1], "pp")
        return
    features = continuation.features(move, at_hand, following, weights)
    odds = weigh(weights.continues, features)
    continued = odds > 0 if forced is None else forced
    move.decision = Decision(at_hand.action, features, odds, continued)
    if continued:
        move.imply(_where_work_goes_on(move, at_hand), "pp")


def _where_work_goes_on(move: Move, at_hand: Result) -> Result:
    """After "remove the chicken and set it aside", the onions go into the pan that it left."""
    if move.clause.opening >= Opening.SENTENCE and len(move.edible) > 1:
        pan = move.edible[1]
        lifted = at_hand.set_aside or at_hand.output is not None
        if lifted and pan.spare and pan.vessel and pan not in move.inputs:
            return pan
    return at_hand


def link_alternative(move: Move, other: Move) -> None:
    """In "bake or grill", the second action takes what the first took."""
    for source in other.inputs:
        if not source.appliance and source not in move.inputs:
            move.imply(source, "dobj")
    move.replaces = other.made[0]


def usual_appliance(verb: str, learned: Mapping[str, str]) -> str | None:
    """The appliance that a verb, given by its usual synonym, implies.

    Nobody writes "refrigerate in the refrigerator" or "reheat on the stove", so a corpus would
    mislead about those.
    """
    return None if verb == "reheat" else _named_after(verb) or learned.get(verb)


@by_word
def _named_after(verb: str) -> str | None:
    return VERBS.value_of(verb, "in")


def link_appliance(move: Move, weights: Weights) -> None:
    """Baking is done in the oven, and in the preheated one if there is one."""
    move.appliance = usual_appliance(move.clause.usual, weights.usual_appliances)
    if move.appliance and (heated := move.heated(move.appliance)):
        move.imply(heated, "pp")

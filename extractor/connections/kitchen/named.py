"""Linking the foods and places that a clause names."""

from collections.abc import Sequence

from cookgraph.extractor.connections.kitchen.places import appliance_of, holder, place_name
from cookgraph.extractor.connections.kitchen.references import SURE, choose, evidence, is_vague
from cookgraph.extractor.connections.kitchen.results import is_medium
from cookgraph.extractor.connections.kitchen.state import Move, Reference
from cookgraph.extractor.connections.kitchen.weights import Weights
from cookgraph.extractor.segmentation.clause import Clause, Mention, Opening
from cookgraph.records.graph import Food

# "Pour the sauce over the fish" joins two things; "cut the meat from the bone" has one.
JOINING = frozenset({"to", "into", "over", "on", "onto", "with", "atop", "around", "between"})
_ANNOUNCING = frozenset({"make", "prepare"})
_WHAT_IS_LEFT = frozenset({"remaining", "reserved", "more", None})


def is_adding(clause: Clause) -> bool:
    """Whether the verb puts its object into something else, named or not."""
    return clause.verb in ("add", "return") or clause.particle == "in"


def link_named(move: Move, weights: Weights, foods: Sequence[Food]) -> None:
    """Link each phrase of the clause."""
    for mention in move.clause.mentions:
        if mention.type == "food":
            _food(move, mention, weights, foods)
        elif mention.type == "other":
            move.name(mention, mention.text)
        elif appliance := appliance_of(mention):
            entering = mention.preposition != "from"
            move.appliance = appliance if entering else None
            move.name(mention, appliance, move.heated(appliance) if entering else None)
        else:
            link = move.name(mention, place_name(mention), holder(mention, move.clause, move.found))
            holds = mention.preposition not in ("from", "of", "with") and not mention.alternative
            if holds and not (move.vessel and mention.preposition in ("over", "on")):
                move.vessel = link


def _food(move: Move, mention: Mention, weights: Weights, foods: Sequence[Food]) -> None:
    clause, at_hand, candidates = move.clause, move.at_hand, move.edible
    entering = mention.foods
    if mention.again and not entering and _is_more(move, mention, foods):
        entering = mention.again[-1:]
    if entering:
        name = foods[entering[0]].name if len(entering) == 1 else mention.text
        move.name(mention, name).foods = entering
        return
    vague = is_vague(mention)
    if vague and at_hand and at_hand.is_place:
        if clause.opening < Opening.SENTENCE or not candidates:  # "grease a tin and line it"
            move.name(mention, at_hand.name, at_hand).type = "location"
            return
    if not candidates or _announces(move, mention):
        move.name(mention, mention.text or "it")
        return
    taken = move.inputs if mention.preposition in JOINING or mention.role == "dobj" else []
    if (mention.preposition in JOINING and not clause.has_object) or (
        mention.role == "dobj" and is_adding(clause) and not clause.has_target
    ):
        taken = [*taken, candidates[0]]
    source = choose(weights, clause, mention, candidates, taken)
    if mention.quantity or mention.portion not in _WHAT_IS_LEFT:
        move.shared += (source,)
    link = move.name(mention, source.name if vague else mention.text, source)
    move.references.append(Reference(link, mention, candidates, source))


def _announces(move: Move, mention: Mention) -> bool:
    """Whether the clause is like "make the sauce", which names what does not exist yet."""
    if move.clause.verb not in _ANNOUNCING or mention.role != "dobj" or mention.again:
        return False
    return all(mention.head not in result.titles for result in move.edible)


def _is_more(move: Move, mention: Mention, foods: Sequence[Food]) -> bool:
    """Whether "season with salt" means more salt, and not the mixture that got the first."""
    added = mention.preposition in ("with", "in") or (
        mention.role == "dobj" and (is_adding(move.clause) or move.clause.verb in ("heat", "melt"))
    )
    if not added or mention.participles or mention.portion == "reserved":
        return False
    if not all(is_medium(foods[i]) for i in mention.again):
        return False
    return not any(not r.principal and evidence(mention, r) >= SURE for r in move.edible)

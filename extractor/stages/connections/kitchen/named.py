"""Linking the foods and places that a clause names."""

from msgspec.structs import replace

from cookgraph.extractor.stages.connections.kitchen.foods import Foods
from cookgraph.extractor.stages.connections.kitchen.places import appliance_of, holder, place_name
from cookgraph.extractor.stages.connections.kitchen.references import (
    SURE,
    choose,
    evidence,
    noun_of,
)
from cookgraph.extractor.stages.connections.kitchen.results import ANNOUNCING, EGG_PARTS
from cookgraph.extractor.stages.connections.kitchen.splits import RESERVING
from cookgraph.extractor.stages.connections.kitchen.state import Move
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.connections.links import Link
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Opening
from cookgraph.lexicon import verbs_with

# "Pour the sauce over the fish" joins two things; "cut the meat from the bone" has one.
JOINING = frozenset({"to", "into", "over", "on", "onto", "with", "atop", "around", "between"})
_STREWING = verbs_with("strews")
_USED_WATER = frozenset({"cooking", "pasta", "potato", "soaking"})
_WHAT_IS_LEFT = frozenset({"remaining", "reserved", "more", None})


def is_adding(clause: Clause) -> bool:
    """Whether the verb puts its object into something else, named or not."""
    if clause.particle == "over":
        return clause.usual in _STREWING and not any(m.foods for m in clause.mentions)
    return clause.usual in ("add", "return") or clause.particle == "in"


def link_named(move: Move, weights: Weights, foods: Foods) -> None:
    """Link each phrase of the clause."""
    for mention in move.clause.mentions:
        if mention.type == "food":
            _food(move, mention, weights, foods)
        elif mention.type == "other":
            move.name(mention, "other", mention.text)
        else:
            link_place(move, mention)


def link_place(move: Move, mention: Mention) -> None:
    """Link a vessel or an appliance, to the result that it means if there is one."""
    appliance = appliance_of(mention)
    if not appliance and mention.head == "rack":
        appliance = _appliance_with_rack(mention, move.clause)
    if appliance:
        if appliance == move.appliance:  # "in the oven, on the lowest rack"
            move.name(mention, "other", mention.text)
            return
        entering = mention.preposition != "from"
        move.appliance = appliance if entering else None
        move.name(mention, "location", appliance, move.heated(appliance) if entering else None)
    else:
        source = holder(mention, move.clause, move.found) if move.found else None
        link = move.name(mention, "location", place_name(mention), source)
        holds = mention.preposition not in ("from", "of", "with") and not mention.alternative
        if holds and not (move.vessel and mention.preposition in ("over", "on")):
            move.vessel = link


def _appliance_with_rack(mention: Mention, clause: Clause) -> str | None:
    """A rack belongs to the appliance that its clause names, and one that is moved to the oven."""
    usual = "oven" if mention.role == "dobj" and clause.usual in ("adjust", "position") else None
    return next(filter(None, map(appliance_of, clause.mentions)), usual)


def _food(move: Move, mention: Mention, weights: Weights, foods: Foods) -> None:
    clause, at_hand, candidates = move.clause, move.at_hand, move.edible
    entering = mention.foods
    if mention.again and not entering and _is_more(move, mention, foods):
        entering = mention.again[-1:]
    if entering:
        link_foods(move, mention, entering, foods)
        return
    if mention.alternative and not mention.again and move.links and move.links[-1].foods:
        move.name(mention, "other", mention.text)  # "chocolate chips or chunks"
        return
    vague = mention.vague
    close = clause.opening < Opening.SENTENCE or not candidates
    if vague and close and at_hand and at_hand.is_place:  # "grease a tin and line it"
        move.name(mention, "location", at_hand.name, at_hand)
        return
    if vague and mention.words and move.appliance:  # the middle, of the oven
        move.name(mention, "other", mention.text)
        return
    if not candidates or _announces(move, mention):
        move.name(mention, "food", mention.text or "it")
        return
    taken = move.inputs if mention.preposition in JOINING or mention.role == "dobj" else []
    if (mention.preposition in JOINING and not clause.has_object) or (
        mention.role == "dobj" and is_adding(clause) and not clause.has_target
    ):
        taken = [*taken, candidates[0]]
    source = choose(weights, clause, mention, candidates, taken)
    in_part = mention.quantity or mention.portion not in _WHAT_IS_LEFT
    if in_part and source not in move.inputs:
        move.shared += (
            replace(source, spare=True, titles=source.titles | ({noun_of(mention)} - {"mixture"})),
        )
    move.refer(mention, source)


def link_foods(move: Move, mention: Mention, entering: tuple[int, ...], foods: Foods) -> None:
    """Link a phrase to foods of the list.

    One alone goes by its line's name or, like the "pepper" of "salt and pepper", by its own there.
    """
    name = mention.text
    if len(entering) == 1:
        food = foods.entries[entering[0]]
        name = food.name
        if mention.head not in name and (others := food.also + food.alternatives):
            name = next((other for other in others if mention.head in other), name)
    move.links.append(Link(mention, mention.role, "food", name or "ingredients", foods=entering))


def _announces(move: Move, mention: Mention) -> bool:
    """Whether the clause is like "make the sauce", which names what does not exist yet."""
    if move.clause.usual not in ANNOUNCING or mention.role != "dobj" or mention.again:
        return False
    return all(mention.head not in result.titles for result in move.edible)


def _is_more(move: Move, mention: Mention, foods: Foods) -> bool:
    """Whether "season with salt" means more salt, and not the mixture that got the first."""
    if mention.head in EGG_PARTS:  # of "4 eggs, separated", whose other part was used first
        return {mention.head} == EGG_PARTS.difference(*(r.titles for r in move.edible))
    if mention.head == "water" and mention.article != "the" and not mention.portion:
        drawn = mention.preposition == "of" or (mention.quantity and mention.role == "dobj")
        if drawn and mention.words[0] not in _USED_WATER and move.clause.usual not in RESERVING:
            return True  # "a pot of salted water"
    added = mention.preposition in ("with", "in") or (
        mention.role == "dobj" and (is_adding(move.clause) or move.clause.usual in ("heat", "melt"))
    )
    if not added or mention.participles or mention.portion == "reserved":
        return False
    if not foods.media.issuperset(mention.again):
        return False
    definite = mention.article == "the" and not mention.portion
    waiting = (r for r in move.edible if not r.principal or (definite and r is not move.at_hand))
    return not any(evidence(mention, r) >= SURE for r in waiting)

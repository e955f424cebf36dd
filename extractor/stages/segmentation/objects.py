"""Direct objects that do not stand where direct objects do."""

from itertools import pairwise

from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Opening
from cookgraph.lexicon import nouns_with, verb_traits, verbs_with

_PIECES = nouns_with("piece")
# After these, "in" or "over" belongs to the verb: "stir in the milk", but "fry in oil".
_PHRASAL = {word: verbs_with(f"+{word}") for word in ("in", "over", "on", "off")}
_PHRASAL["through"] = _PHRASAL["in"]  # "stir through the noodles"
# A verb that adds shares no object with the verb before it: "drain and add the onion".
_ADDING = verbs_with("adds")
_SHAPING = verbs_with("shapes")
_TIMES = nouns_with("time")
_OF_ABSENT_THINGS = frozenset({"without", "except", "for", "in", "into", "to"})


def settle_objects(clauses: list[Clause]) -> None:
    """Turn "stir in the milk" into an object, and "bake 5 minutes" into none."""
    for clause in clauses:
        first = previous = None
        for mention in clause.mentions:
            if mention.alternative and previous and _is_unknown_vessel(previous, mention):
                previous.type = "other"
            if not first and not mention.leading:
                first = mention
            previous = mention
        if not first:
            continue
        if first.preposition and first.type == "food":
            _take_particle(clause, first)
        for mention in clause.mentions:
            if mention.head in _TIMES:
                mention.role = "pp"
            elif mention.preposition in _OF_ABSENT_THINGS and _is_absent(clause, mention):
                mention.type = "other"
            if mention.type != "other":
                if mention.role == "dobj":
                    clause.has_object = True
                elif not mention.foods:
                    clause.has_target = True


def _is_unknown_vessel(mention: Mention, alternative: Mention) -> bool:
    """Whether an unknown noun is offered beside a vessel: the "bundt" of "a bundt or ring tin"."""
    named = mention.foods or mention.again or mention.pronoun
    beside = alternative.type == "location" and mention.phrase == alternative.phrase
    return beside and mention.type == "food" and not named


def _take_particle(clause: Clause, first: Mention) -> None:
    """Give the first phrase's preposition to a phrasal verb. "Pour over the cake" keeps it."""
    particle = first.preposition or ""
    if clause.verb in _PHRASAL.get(particle, ()) and (particle != "over" or first.foods):
        clause.particle = particle
        for mention in clause.mentions:
            if mention.phrase == first.phrase:
                mention.role, mention.preposition = "dobj", None


def _is_absent(clause: Clause, mention: Mention) -> bool:
    """Whether a thing is left out or yet to come: "into wedges", "reserve for the sauce"."""
    if mention.preposition in ("without", "except"):
        return True
    if mention.type != "food" or mention.foods or mention.again:
        return False
    if mention.preposition == "for":
        return "keeps" in verb_traits(clause.verb)
    if mention.article == "the":
        return False
    if mention.article == "a" or mention.head == "layer":
        return True
    return clause.verb in _SHAPING and (mention.plural or mention.head in _PIECES)


def share_objects(clauses: list[Clause]) -> None:
    """In "peel and slice the apples", give the apples to the first verb."""
    for first, second in reversed(list(pairwise(clauses))):
        if second.opening != Opening.NONE or second.gerund or first.verb == "set aside":
            continue
        if first.clause_end - first.end > (len(first.particle) + 1 if first.particle else 0):
            continue
        objects = [mention for mention in second.mentions if mention.role == "dobj"]
        phrasal = any(second.verb in _PHRASAL.get(m.preposition or "", ()) for m in second.mentions)
        adjacent = second.start - first.clause_end <= len(", and finely ")
        edible = objects and objects[0].head not in _TIMES and objects[0].head != "heat"
        if edible and adjacent and second.verb not in _ADDING and not phrasal:
            first.mentions = first.mentions + objects
            second.mentions = [m for m in second.mentions if m.role != "dobj"]

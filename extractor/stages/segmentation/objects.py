"""Direct objects that do not stand where direct objects do."""

from itertools import pairwise

from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Opening
from cookgraph.lexicon import nouns_with, verb_traits, verbs_with

_PIECES = nouns_with("piece")
# After these, "in" or "over" belongs to the verb: "stir in the milk", but "fry in oil".
_PHRASAL = {word: verbs_with(f"+{word}") for word in ("in", "over", "on", "off")}
_PHRASAL["through"] = _PHRASAL["in"]  # "stir through the noodles"
# "Drain and add the onion" does not drain the onion.
_ADDING = verbs_with("adds")
_SHAPING = verbs_with("shapes")
_TIMES = nouns_with("time")


def settle_objects(clauses: list[Clause]) -> None:
    """Turn "stir in the milk" into an object, and "bake 5 minutes" into none."""
    for clause in clauses:
        for one, other in pairwise(clause.mentions):
            if other.alternative and other.type == "location" and _is_unknown(one, other):
                one.type = "other"  # the "bundt" of "a bundt or ring tin"
        first = next((mention for mention in clause.mentions if not mention.leading), None)
        if first is None:
            continue
        particle = first.preposition or ""
        phrasal = clause.verb in _PHRASAL.get(particle, ()) and first.type == "food"
        if particle == "over" and not first.foods:  # "pour over the cake"
            phrasal = False
        for mention in clause.mentions:
            if phrasal and mention.phrase == first.phrase:
                mention.role, mention.preposition, clause.particle = "dobj", None, particle
            if mention.head in _TIMES:
                mention.role = "pp"
            elif mention.preposition in ("without", "except") or _is_yet_to_come(clause, mention):
                mention.type = "other"
            if mention.type != "other" and mention.role == "dobj":
                clause.has_object = True
            elif mention.type != "other" and not mention.foods:
                clause.has_target = True


def _is_unknown(mention: Mention, beside: Mention) -> bool:
    named = mention.foods or mention.again or mention.pronoun
    return mention.type == "food" and mention.phrase == beside.phrase and not named


def _is_yet_to_come(clause: Clause, mention: Mention) -> bool:
    """Whether the phrase is like "into wedges", "to a paste" or "reserve for the sauce"."""
    if mention.type != "food" or mention.foods or mention.again:
        return False
    if mention.preposition == "for":
        return "keeps" in verb_traits(clause.verb)
    if mention.preposition not in ("in", "into", "to") or mention.article == "the":
        return False
    if mention.article == "a" or mention.head == "layer":
        return True
    return clause.verb in _SHAPING and (mention.plural or mention.head in _PIECES)


def share_objects(clauses: list[Clause]) -> None:
    """In "peel and slice the apples", give the apples to the first verb."""
    for first, second in reversed(list(pairwise(clauses))):
        bare = first.clause_end - first.end <= (len(first.particle) + 1 if first.particle else 0)
        if not bare or first.verb == "set aside" or second.opening > Opening.NONE or second.gerund:
            continue
        objects = [mention for mention in second.mentions if mention.role == "dobj"]
        phrasal = any(second.verb in _PHRASAL.get(m.preposition or "", ()) for m in second.mentions)
        adjacent = second.start - first.clause_end <= len(", and finely ")
        edible = objects and objects[0].head not in _TIMES and objects[0].head != "heat"
        if edible and adjacent and second.verb not in _ADDING and not phrasal:
            first.mentions = first.mentions + objects
            second.mentions = [m for m in second.mentions if m.role != "dobj"]

"""Direct objects that do not stand where direct objects do."""

from itertools import pairwise

from cookgraph.extractor.segmentation.clause import Clause, Opening

# After these, "in" or "over" belongs to the verb: "stir in the milk", but "fry in oil".
_PHRASAL = {
    "in": frozenset(
        """add beat blend crack crumble cut drizzle drop fold grate knead ladle mash mix pour put rub
        scatter sieve sift spoon sprinkle squeeze stir swirl throw tip toss whip whisk work""".split()
    ),
    "over": frozenset("drizzle grate pour scatter spoon sprinkle squeeze".split()),
    "on": frozenset("brush pour put sprinkle".split()),
    "off": frozenset("cut drain peel pour scrape shake skim spoon trim wipe".split()),
}
# "Drain and add the onion" does not drain the onion.
_ADDING = frozenset("add garnish place pour put return serve sprinkle top transfer".split())
_TIMES = frozenset("day hour hr min minute sec second time week".split())


def settle_objects(clauses: list[Clause]) -> None:
    """Turn "stir in the milk" into an object, and "bake 5 minutes" into none."""
    for clause in clauses:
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
            if mention.type != "other" and mention.role == "dobj":
                clause.has_object = True
            elif mention.type != "other" and not mention.foods:
                clause.has_target = True


def share_objects(clauses: list[Clause]) -> None:
    """In "peel and slice the apples", give the apples to the first verb."""
    for first, second in reversed(list(pairwise(clauses))):
        if first.end < first.clause_end or second.opening > Opening.NONE or second.gerund:
            continue
        objects = [mention for mention in second.mentions if mention.role == "dobj"]
        phrasal = any(second.verb in _PHRASAL.get(m.preposition or "", ()) for m in second.mentions)
        adjacent = second.start - first.end <= len(", and finely ")
        if objects and adjacent and second.verb not in _ADDING and not phrasal:
            if objects[0].head not in _TIMES and objects[0].head != "heat":
                first.mentions = first.mentions + objects
                second.mentions = [m for m in second.mentions if m.role != "dobj"]

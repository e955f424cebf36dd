"""What an action leaves: its inputs and ingredients, merged."""

from collections.abc import Sequence

from cookgraph.extractor.stages.connections.kitchen.foods import food_words
from cookgraph.extractor.stages.connections.kitchen.naming import name_result
from cookgraph.extractor.stages.connections.kitchen.places import place_name
from cookgraph.extractor.stages.connections.kitchen.references import noun_of
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.connections.kitchen.subrecipes import title_noun
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.stems import word_set
from cookgraph.records.graph import Food

EGG_PARTS = frozenset({"white", "yolk"})
ANNOUNCING = verbs_with("announces")
_FILLING = word_set("boil bring fill")  # "bring a pot of water to the boil" leaves water
# "Rub it with the butter" moves the butter.
_DRESSING = verbs_with("dresses")
_PUTTING_BY = verbs_with("sets-aside")


def merge(move: Move, foods: Sequence[Food]) -> Result:
    """The result of an action that takes its inputs, and the ingredients of its links."""
    clause = move.clause
    result = Result(action=move.action, verb=clause.usual, maker=move.action)
    edible = [source for source in move.inputs if not source.is_place]
    if edible:
        base, *others = edible
        result.name, result.principal = base.name, base.principal
        result.foods, result.words, result.titles = base.foods, base.words, base.titles
        result.verbs, result.maker = base.verbs, move.action if others else base.maker
        result.put_by = base.put_by and clause.usual in ("keep", "cover", "cool") and not others
        for source in others:
            result.foods |= source.foods
            result.words |= source.words
            result.titles |= source.titles
            result.verbs |= source.verbs
    elif move.inputs:
        result.verbs = move.inputs[0].verbs
    result.verbs |= {clause.usual}
    renamed = _take_in(result, move, foods)
    if clause.section:
        result.titles |= {title_noun(clause.section)}
    if renamed or len(edible) != 1:
        name_result(result, move, foods)
    result.vessel = vessel_after(move)
    result.put_by = result.put_by or (clause.usual in _PUTTING_BY and not move.vessel)
    if not edible and clause.usual not in _FILLING and _works_on_a_place(move):
        result.is_place = True
        result.name = place_name(result.vessel) if result.vessel else result.name
    result.is_title = clause.usual in ANNOUNCING and not (result.foods or result.vessel or edible)
    if move.replaces:
        result.alternatives = (*move.replaces.alternatives, move.replaces.action)
    return result


def vessel_before(move: Move) -> Mention | None:
    """Where the food was. What is added goes where its target is."""
    if len(move.inputs) == 1:
        return move.inputs[0].vessel
    objects = [link.origin for link in move.links if link.role == "dobj"]
    stays = move.clause.usual in _DRESSING and any(
        mention.preposition == "with" for mention in move.clause.mentions
    )
    found = None
    for source in move.inputs:
        if source.vessel and (found is None or (source.action in objects) == stays):
            found = source.vessel
    return found


def vessel_after(move: Move) -> Mention | None:
    """Where the food is now. A vessel that is named again keeps its first, fuller description."""
    if move.vessel is None:
        return vessel_before(move)
    known = (source.vessel for source in move.inputs if source.action == move.vessel.origin)
    return next(known, None) or move.vessel.mention


def _works_on_a_place(move: Move) -> bool:
    return any(link.role == "dobj" and link.type == "location" for link in move.links)


def _take_in(result: Result, move: Move, foods: Sequence[Food]) -> bool:
    """Add the clause's ingredients and titles, and say whether it names any food."""
    names_food = False
    for link in move.links:
        mention = link.mention
        if link.foods:
            result.maker = move.action
            result.foods = result.foods.union(link.foods)
            for i in link.foods:
                result.words |= food_words(foods[i])
            if mention and mention.head in EGG_PARTS:
                result.titles |= {mention.head}
        elif mention and mention.words and _gives_title(mention, result.words):
            result.titles |= {noun_of(mention)}
        names_food = names_food or (link.type == "food" and bool(mention or link.foods))
    return names_food


def _gives_title(mention: Mention, words: frozenset[str]) -> bool:
    """Whether a phrase says what the result is: "pour the batter", "cut into strips"."""
    if mention.type == "food":
        noun = noun_of(mention)
        general = noun in ("mixture", "ingredient") or (noun != mention.head and noun in words)
        return not general and not mention.again
    shape = mention.preposition in ("into", "in") or mention.role == "dobj"
    return mention.type == "other" and shape and (mention.plural or mention.article == "a")

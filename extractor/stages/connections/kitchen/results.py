"""What an action leaves: its inputs and ingredients, merged."""

from cookgraph.extractor.stages.connections.kitchen.foods import Foods
from cookgraph.extractor.stages.connections.kitchen.naming import name_result
from cookgraph.extractor.stages.connections.kitchen.places import place_name
from cookgraph.extractor.stages.connections.kitchen.references import noun_of
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.connections.kitchen.subrecipes import title_noun
from cookgraph.extractor.stages.connections.links import Link
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.stems import word_set

EGG_PARTS = frozenset({"white", "yolk"})
ANNOUNCING = verbs_with("announces")
# Done to a vessel, these leave food in it: "bring a pot of water to the boil".
_FILLING = word_set("boil bring fill")
_LEAVING_ASIDE = word_set("keep cover cool")  # food that was set aside stays so
# After these, what follows "with" moves and the object stays: "rub it with the butter".
_DRESSING = verbs_with("dresses")
_SETTING_ASIDE = verbs_with("sets-aside")


def merge(move: Move, foods: Foods) -> Result:
    """The result of an action that takes its inputs, and the ingredients of its links."""
    clause, verb = move.clause, move.clause.usual
    edible = []
    for source in move.inputs:
        if not source.is_place:
            edible.append(source)
    result = _joined(move, edible) if edible else _fresh(move)
    names_food = _take_in(result, move, foods)
    if clause.section:
        result.titles |= {title_noun(clause.section)}
    if names_food or len(edible) != 1:
        name_result(result, move, edible, foods)
    result.vessel = _named_vessel(move, move.vessel) if move.vessel else vessel_before(move)
    if verb in _SETTING_ASIDE and not move.vessel:
        result.set_aside = True
    if not edible:
        result.is_title = verb in ANNOUNCING and not (result.foods or result.vessel)
        if verb not in _FILLING and works_on_a_place(move):
            result.is_place = True
            result.name = place_name(result.vessel) if result.vessel else result.name
    if move.replaces:
        result.alternatives = (*move.replaces.alternatives, move.replaces.action)
    return result


def _fresh(move: Move) -> Result:
    """The start of a result that takes no earlier food. It keeps what was done to its vessel."""
    verb = move.clause.usual
    verbs = move.inputs[0].verbs | {verb} if move.inputs else frozenset((verb,))
    return Result(action=move.action, verb=verb, verbs=verbs, maker=move.action)


def _joined(move: Move, edible: list[Result]) -> Result:
    """All that earlier results hold, under the name of the first."""
    base, verb = edible[0], move.clause.usual
    result = Result(
        action=move.action,
        verb=verb,
        name=base.name,
        principal=base.principal,
        foods=base.foods,
        words=base.words,
        titles=base.titles,
        verbs=base.verbs | {verb},
        set_aside=base.set_aside and verb in _LEAVING_ASIDE,
        maker=base.maker,
    )
    for source in edible[1:]:
        result.foods |= source.foods
        result.words |= source.words
        result.titles |= source.titles
        result.verbs |= source.verbs
        result.maker, result.set_aside = move.action, False
    return result


def vessel_before(move: Move) -> Mention | None:
    """Where the food was. What is added goes where its target is."""
    if len(move.inputs) == 1:
        return move.inputs[0].vessel
    found = None
    for source in move.inputs:
        if source.vessel and (not found or (source.action in move.objects) == _object_stays(move)):
            found = source.vessel
    return found


def _object_stays(move: Move) -> bool:
    clause = move.clause
    return clause.usual in _DRESSING and any(m.preposition == "with" for m in clause.mentions)


def _named_vessel(move: Move, link: Link) -> Mention | None:
    """A vessel that is named again keeps its first, fuller description."""
    for source in move.inputs:
        if source.action == link.origin:
            return source.vessel or link.mention
    return link.mention


def works_on_a_place(move: Move) -> bool:
    """Whether a place is the action's direct object."""
    for link in move.links:
        if link.type == "location" and link.role == "dobj":
            return True
    return False


def _take_in(result: Result, move: Move, foods: Foods) -> bool:
    """Add the clause's ingredients and titles, and say whether it names any food."""
    names_food = False
    for link in move.links:
        mention = link.mention
        if link.foods:
            names_food, result.maker = True, move.action
            result.foods = result.foods.union(link.foods)
            for index in link.foods:
                result.words |= foods.words[index]
            if mention and mention.head in EGG_PARTS:
                result.titles |= {mention.head}
        elif mention:
            names_food = names_food or link.type == "food"
            if mention.words and mention.type != "location" and _gives_title(mention, result.words):
                result.titles |= {noun_of(mention)}
    return names_food


def _gives_title(mention: Mention, words: frozenset[str]) -> bool:
    """Whether a phrase says what the result is: "pour the batter", "cut into strips"."""
    if mention.type == "food":
        noun = noun_of(mention)
        general = noun in ("mixture", "ingredient") or (noun != mention.head and noun in words)
        return not general and not mention.again
    shape = mention.preposition in ("into", "in") or mention.role == "dobj"
    return shape and (mention.plural or mention.article == "a")

"""What an action leaves: its inputs merged, and named as a cook would."""

from collections.abc import Sequence
from functools import lru_cache

from cookgraph.extractor.connections.kitchen.places import place_name
from cookgraph.extractor.connections.kitchen.references import is_vague
from cookgraph.extractor.connections.kitchen.state import Move, Result
from cookgraph.extractor.connections.kitchen.subrecipes import title_noun
from cookgraph.extractor.segmentation.clause import Mention
from cookgraph.extractor.text.stems import singular, word_set
from cookgraph.records.graph import Food

# What food is cooked in or seasoned with. It never names a result that holds anything else.
_MEDIA = word_set(
    """broth butter fat herb ice lard margarine oil pepper salt seasoning shortening spice spray
    stock water"""
)
_FILLING = word_set("boil bring fill")  # "bring a pot of water to the boil" leaves water
_PUTTING_BY = frozenset({"set aside", "reserve"})


@lru_cache(maxsize=1 << 14)
def food_words(food: Food) -> frozenset[str]:
    """The words by which a mixture can be named after a food in it."""
    names = (food.name, *food.also, *food.alternatives, *food.kind_of)
    return frozenset(singular(word) for name in names for word in name.split())


@lru_cache(maxsize=1 << 14)
def is_medium(food: Food) -> bool:
    """Whether a food is a fat, water or a seasoning."""
    if "vegetable" in food.kind_of:
        return False
    return food.name.rpartition(" ")[2] in _MEDIA or not _MEDIA.isdisjoint(food.kind_of)


def merge(move: Move, foods: Sequence[Food]) -> Result:
    """The result of an action that takes its inputs, and the ingredients of its links."""
    clause = move.clause
    result = Result(action=move.action, verb=clause.verb, maker=move.action)
    edible = [source for source in move.inputs if not source.is_place]
    if edible:
        base, *others = edible
        result.name, result.principal = base.name, base.principal
        result.foods, result.words, result.titles = base.foods, base.words, base.titles
        result.verbs, result.maker = base.verbs, move.action if others else base.maker
        result.put_by = base.put_by and clause.verb in ("keep", "cover", "cool") and not others
        for source in others:
            result.foods |= source.foods
            result.words |= source.words
            result.titles |= source.titles
            result.verbs |= source.verbs
    elif move.inputs:
        result.verbs = move.inputs[0].verbs
    result.verbs |= {clause.verb}
    renamed = _take_in(result, move, foods)
    if clause.section:
        result.titles |= {title_noun(clause.section)}
    if renamed or len(edible) > 1:
        _name(result, move, foods)
    result.vessel = vessel_after(move)
    result.put_by = result.put_by or (clause.verb in _PUTTING_BY and not move.vessel)
    if not edible and clause.verb not in _FILLING and _works_on_a_place(move):
        result.is_place = True
        result.name = place_name(result.vessel) if result.vessel else result.name
    if move.replaces:
        result.alternatives = (*move.replaces.alternatives, move.replaces.action)
    return result


def vessel_before(move: Move) -> Mention | None:
    """Where the food was. What is added goes where its target is."""
    objects = [link.origin for link in move.links if link.role == "dobj"]
    found = None
    for source in move.inputs:
        if source.vessel and (found is None or source.action not in objects):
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
        elif mention and mention.words and _gives_title(mention):
            result.titles |= {mention.head}
        names_food = names_food or (mention is not None and link.type == "food")
    return names_food


def _gives_title(mention: Mention) -> bool:
    """Whether a phrase says what the result is: "pour the batter", "cut into strips"."""
    if mention.type == "food":
        return mention.head not in ("mixture", "ingredient") and not mention.again
    shape = mention.preposition in ("into", "in") or mention.role == "dobj"
    return mention.type == "other" and shape and (mention.plural or mention.article == "a")


def _name(result: Result, move: Move, foods: Sequence[Food]) -> None:
    """Name a result after its principal food, or as a mixture of the first of several."""
    principal = {source.action: source.principal for source in move.inputs}
    main: list[str] = []
    minor: list[str] = []
    for link in move.links:
        if link.type != "food":
            continue
        mention = link.mention
        spoken = mention and not is_vague(mention) and mention.head != "ingredient"
        name = mention.text if mention and spoken else link.name
        if link.origin is None:
            counts = any(not is_medium(foods[i]) for i in link.foods)
        else:
            counts = principal.get(link.origin, False)
        result.principal = result.principal or counts
        names = main if counts and not (mention and mention.preposition == "with") else minor
        if name not in names:
            is_base = link.origin is not None and (link.role == "pp" or not names)
            names.insert(0 if is_base else len(names), name)
    names = main or minor
    base = singular(names[0].rpartition(" ")[2]) if names else ""
    result.name = (
        f"{base} mixture" if len(names) > 1 and base in result.words else "".join(names[:1])
    )

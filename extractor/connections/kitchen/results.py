"""What an action leaves: its inputs merged, named as a cook would, and sometimes split in two."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from cookgraph.extractor.connections.kitchen.references import is_vague
from cookgraph.extractor.connections.kitchen.state import Result
from cookgraph.extractor.connections.links import Link
from cookgraph.extractor.segmentation.clause import Clause, Mention
from cookgraph.extractor.text.stems import singular
from cookgraph.records.graph import Food

# What food is cooked in or seasoned with. It never names a result that holds anything else.
_MEDIA = frozenset(
    """broth butter fat ice lard margarine oil pepper salt seasoning shortening spice spray stock
    water herb""".split()
)
_LIFTING = frozenset("drain lift pull remove scoop spoon strain take transfer".split())
_PUTTING_BY = frozenset({"reserve", "discard", "save", "skim"})
_SHAPING = frozenset({"into", "in"})


@lru_cache(maxsize=1 << 14)
def food_words(food: Food) -> frozenset[str]:
    """The words by which a mixture can be named after a food in it."""
    names = (food.name, *food.also, *food.alternatives, *food.kind_of)
    return frozenset(singular(word) for name in names for word in name.split())


def is_medium(food: Food) -> bool:
    """Whether a food is a fat, water or a seasoning."""
    if "vegetable" in food.kind_of:
        return False
    return food.name.rpartition(" ")[2] in _MEDIA or not _MEDIA.isdisjoint(food.kind_of)


def merge(
    action: int, clause: Clause, links: list[Link], inputs: list[Result], foods: Sequence[Food]
) -> Result:
    """The result of an action that takes these results, and the ingredients of its links."""
    result = Result(action=action, verb=clause.verb, verbs=frozenset((clause.verb,)), maker=action)
    for source in inputs:
        result.verbs |= source.verbs
        if not source.is_place:
            result.foods |= source.foods
            result.words |= source.words
            result.titles |= source.titles
    entering = [i for link in links for i in link.foods]
    if entering:
        result.foods = result.foods.union(entering)
        result.words = result.words.union(*(food_words(foods[i]) for i in entering))
    edible = [source for source in inputs if not source.is_place]
    if len(edible) == 1 and not entering:
        result.maker = edible[0].maker
    titles = [
        mention.head
        for mention in clause.mentions
        if mention.words and _gives_title(clause, mention)
    ]
    if clause.section:
        titles.append(singular(clause.section.lower().rstrip(" :.").rpartition(" ")[2]))
    if titles:
        result.titles = result.titles.union(titles)
    result.name, result.principal = _name(links, edible, foods)
    return result


def _gives_title(clause: Clause, mention: Mention) -> bool:
    """Whether a phrase says what the result is: "pour the batter", "cut into strips"."""
    if mention.type == "food":
        return mention.head not in ("mixture", "ingredient") and not mention.again
    shape = mention.preposition in _SHAPING or mention.role == "dobj"
    return mention.type == "other" and shape and (mention.plural or mention.article == "a")


def _name(links: list[Link], inputs: list[Result], foods: Sequence[Food]) -> tuple[str, bool]:
    """A name for the result, and whether it holds a principal food."""
    named = {source.action: source for source in inputs}
    main: list[str] = []  # what the result is made of, the base first
    minor: list[str] = []
    for link in sorted(links, key=lambda link: link.origin is None):
        if link.type != "food":
            continue
        mention = link.mention
        garnish = mention is not None and mention.preposition == "with"
        if link.origin in named:
            principal = named[link.origin].principal
        else:
            principal = any(not is_medium(foods[i]) for i in link.foods)
        spoken = mention and not is_vague(mention) and mention.head != "ingredient"
        name = mention.text if mention and spoken else link.name
        (main if principal and not garnish else minor).append(name)
    names = list(dict.fromkeys(main or minor))
    if len(names) <= 1:
        return "".join(names), bool(main)
    base = names[0].rpartition(" ")[2]
    if base == "mixture" or not any(singular(base) in food_words(food) for food in foods):
        return names[0], bool(main)
    return f"{singular(base)} mixture", bool(main)


def split(
    clause: Clause, whole: Result, vessel: Mention | None, foods: Sequence[Food]
) -> tuple[Result, Result] | None:
    """The two results of "separate the eggs" or "remove the chicken", the one at hand last.

    `vessel` is where the whole was before this action.
    """
    objects = [m for m in clause.mentions if m.role == "dobj" and m.type == "food" and m.words]
    if clause.verb == "separate" and "egg" in whole.words:
        yolks, whites = (
            replace(whole, name=f"egg {part}s", titles=frozenset({part}), spare=True, output=i)
            for i, part in enumerate(("yolk", "white"))
        )
        return whites, yolks
    putting_by = clause.verb in _PUTTING_BY
    if not objects or not (putting_by or clause.verb in _LIFTING):
        return None
    named = frozenset(i for mention in objects for i in mention.again + mention.foods) & whole.foods
    heads = frozenset(mention.head for mention in objects)
    some = any(mention.portion or mention.quantity for mention in objects)
    off_the_heat = any(mention.head in ("heat", "oven") for mention in clause.mentions)
    a_part = (named and named != whole.foods and not off_the_heat) or some
    if not a_part and not (putting_by and not named and "mixture" not in heads):
        return None
    left = whole.foods if some or named == whole.foods else whole.foods - named
    part = replace(
        whole,
        name=objects[0].text,
        foods=named or (whole.foods if some else frozenset()),
        words=heads.union(*(food_words(foods[i]) for i in named)),
        titles=heads,
        output=0,
    )
    rest = replace(
        whole,
        name=_rest_name(left, foods),
        foods=left,
        words=frozenset().union(*(food_words(foods[i]) for i in left)),
        titles=whole.titles if some else whole.titles - heads,
        vessel=vessel,
        output=1,
    )
    if putting_by or some or all(is_medium(foods[i]) for i in named):
        rest.verbs -= {clause.verb}
        part.spare, part.vessel = True, None if part.vessel is vessel else part.vessel
        return (rest, part) if some and not putting_by else (part, rest)
    rest.spare = True
    if part.vessel is vessel:
        part.vessel = None
    return rest, part


def _rest_name(left: frozenset[int], foods: Sequence[Food]) -> str:
    principal = [foods[i].name for i in sorted(left) if not is_medium(foods[i])]
    if len(principal) > 1:
        return f"{principal[0].rpartition(' ')[2]} mixture"
    return principal[0] if principal else "cooking liquid"

"""The words that food can be called by: its chief ingredient, a mixture's noun, the title."""

from collections.abc import Iterator

from cookgraph.extractor.stages.text.titles import name_words
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon import noun_traits, nouns_with, verb_traits
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.foods.origins import ANYTHING, made_from
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph, Food, Span

MADE = nouns_with("absorbing", "made")
MIXTURES = nouns_with("absorbing", "component")
MEDIA = nouns_with("medium")
# A mixture is named after the food of the lowest rank in it. A food has that of its nearest kind.
FLESH, BULK, OTHER, SWEET, MEDIUM, SEASONING = range(6)
_RANKS = {
    kind: rank
    for rank, kinds in (
        (FLESH, "meat seafood"),
        (BULK, "vegetable fruit pasta grain legume bread pastry tofu"),
        (OTHER, "onion chili ginger"),
        (SWEET, "sweetener"),
        (MEDIUM, "fat stock juice alcohol vinegar"),
        (SEASONING, "seasoning spice herb leavening flavoring zest condiment garlic citrus"),
    )
    for kind in kinds.split()
}


def food_spans(action: Action) -> Iterator[Span]:
    """The spans of an action that stand for food."""
    return (span for a in action.arguments if a.type == "food" for span in a.spans)


def is_made(name: str) -> bool:
    """Whether a name is that of a mixture, as "dough" is and "seasoning" need not be."""
    return head_of(name) in MIXTURES or made_from(head_of(name)) not in (ANYTHING, frozenset())


def head_of(name: str) -> str:
    """The last word of a name, in the singular."""
    return singular(name.rpartition(" ")[2])


def rank_of(food: Food) -> int:
    """How readily a mixture is named after a food: 0 for meat, and most for a seasoning."""
    rank = next((_RANKS[kind] for kind in (food.name, *food.kind_of) if kind in _RANKS), OTHER)
    is_medium = head_of(food.name) in MEDIA and "vegetable" not in food.kind_of
    return max(rank, MEDIUM) if is_medium or "stock" in food.kind_of else rank


def dish_name(graph: ActionGraph) -> tuple[str | None, bool]:
    """The noun in a title, "pie" for "Gran's pie with cream", and whether it is known as one.

    If it is not, the name is the title's last two words.
    """
    words = list(name_words(graph.title or ""))
    if len(words) > 2 and words[-2] in ("and", "n"):
        return " and ".join(words[-3::2]), False
    words = [word for word in words if kind_of(word) in OPEN]
    if not words or "place" in noun_traits(singular(words[-1])):
        return None, False
    last = singular(words[-1])
    is_noun = is_known_food(last) or last in MADE or f"the {last}" in " ".join(graph.steps).lower()
    if is_noun and "heats" not in verb_traits(last):
        return words[-1], True
    return " ".join(words[-2:]), False

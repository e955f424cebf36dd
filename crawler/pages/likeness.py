"""Whether two texts or recipes say the same thing, give or take their amounts and wording."""

import re
from collections.abc import Iterable

from cookgraph.records.recipe import Recipe

_WORD = re.compile(r"[^\W\d_]{3,}")
_EMPTY_WORDS = frozenset(("and", "the", "for", "with", "cup", "cups", "tsp", "tbsp"))
_SAME_LINE = 0.6  # of the shorter one's words: units and asides differ between copies of a line
_TWIN_REACH = 20  # recipes between two descriptions of one
SAME_LIST = 0.8  # likewise, for a whole list


def words_in(*texts: str) -> set[str]:
    """The words that could tell one food or step from another."""
    return set(_WORD.findall(" ".join(texts).lower())) - _EMPTY_WORDS


def overlap(texts: Iterable[str], others: Iterable[str]) -> float:
    """The share of the shorter side's words that the other has too; 1 if a side has none."""
    words, other_words = words_in(*texts), words_in(*others)
    fewest = min(len(words), len(other_words))
    return len(words & other_words) / fewest if fewest else 1.0


def is_same_line(one: str, other: str) -> bool:
    """Whether two lines are copies of one ingredient or step."""
    return overlap([one], [other]) >= _SAME_LINE


def distinct(recipes: Iterable[Recipe]) -> list[Recipe]:
    """One of each recipe that a theme and a plug-in both describe: the fuller description."""
    kept: list[Recipe] = []
    for recipe in recipes:
        recent = range(max(0, len(kept) - _TWIN_REACH), len(kept))
        twin = next((at for at in recent if _are_twins(kept[at], recipe)), None)
        if twin is None:
            kept.append(recipe)
        else:
            kept[twin] = max(kept[twin], recipe, key=_fullness)
    return kept


def _fullness(recipe: Recipe) -> tuple[bool, int]:
    return bool(recipe.steps), len(recipe.ingredients)


def _are_twins(one: Recipe, other: Recipe) -> bool:
    """Alike under one name, or word for word the same under a name and its longer form."""
    short, long = sorted(((recipe.title or "").casefold() for recipe in (one, other)), key=len)
    if short == long:
        likeness = overlap(one.ingredients, other.ingredients), overlap(one.steps, other.steps)
        return min(likeness) >= SAME_LIST
    return f" {short} " in f" {long} " and (one.ingredients, one.steps) == (
        other.ingredients,
        other.steps,
    )

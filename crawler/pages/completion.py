"""What markup leaves out, filled in from the page: steps, ingredients, groups and sections."""

from collections.abc import Sequence

from msgspec.structs import replace

from cookgraph.crawler.cues import opens_with_amount
from cookgraph.crawler.pages.layout import words_in
from cookgraph.crawler.pages.lists import Passage, ingredient_lists, method_between
from cookgraph.crawler.pages.outline import Line
from cookgraph.crawler.text import Headed, columns_of
from cookgraph.records.recipe import Recipe

_SAME_LINE = 0.5  # share of words that a marked-up line has in common with its twin on the page


def completed(recipes: list[Recipe], lines: Sequence[Line]) -> list[Recipe]:
    """The marked-up recipes, each with whatever the page shows and the markup lacks."""
    lists = list(ingredient_lists(lines))
    return [_completed(recipe, lines, lists, alone=len(recipes) == 1) for recipe in recipes]


def _completed(recipe: Recipe, lines: Sequence[Line], lists: list[Passage], alone: bool) -> Recipe:
    shown = next(
        (one for one in reversed(lists) if _opens_with(one.lines, recipe.ingredients)), None
    )
    if shown and not recipe.ingredient_groups:
        texts, groups = columns_of(_with_missing_groups(recipe.ingredients, shown.lines))
        recipe = replace(recipe, ingredients=texts, ingredient_groups=groups)
    elif not recipe.ingredients and alone and lists:
        shown = max(lists, key=lambda one: sum(opens_with_amount(text) for text, _ in one.lines))
        texts, groups = columns_of(shown.lines)
        recipe = replace(recipe, ingredients=texts, ingredient_groups=groups)
    if recipe.sections:
        return recipe
    method = None
    if shown:
        end = next((one.start for one in lists if one.start > shown.start), len(lines))
        method = method_between(lines, shown.end, end, bare=True)
    if not method and alone and not recipe.steps:
        method = method_between(lines, 0, len(lines), bare=False)
    if not method:
        return recipe
    steps, sections = columns_of(method.lines)
    if not recipe.steps:
        return replace(recipe, steps=steps, sections=sections)
    is_same = len(steps) == len(recipe.steps) and _opens_with(method.lines, recipe.steps)
    return replace(recipe, sections=sections) if is_same else recipe


def _opens_with(shown: list[Headed], marked: Sequence[str]) -> bool:
    """Whether the page's list starts with the marked-up lines, give or take their wording."""
    return 0 < len(marked) <= len(shown) and all(
        _is_same_line(text, line) for (text, _), line in zip(shown, marked, strict=False)
    )


def _is_same_line(one: str, other: str) -> bool:
    words, others = words_in([one]), words_in([other])
    return len(words & others) >= _SAME_LINE * min(len(words), len(others))


def _with_missing_groups(marked: Sequence[str], shown: list[Headed]) -> list[Headed]:
    """The marked-up lines under the page's headings, and any whole groups that the markup omits."""
    lines = [(line, group) for line, (_, group) in zip(marked, shown, strict=False)]
    rest = shown[len(marked) :]
    is_new_group = rest and rest[0][1] not in {group for _, group in lines}
    is_measured = sum(opens_with_amount(text) for text, _ in rest) * 2 > len(rest)
    is_conversion = _opens_with(rest, marked)  # the same list again, in other units
    return lines + rest if is_new_group and is_measured and not is_conversion else lines

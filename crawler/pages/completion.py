"""What markup leaves out, filled in from the page: steps, amounts, groups and sections."""

from collections.abc import Sequence

from msgspec.structs import replace

from cookgraph.crawler.cues import gives_command
from cookgraph.crawler.pages.ingredient_lists import amounts_in, gives_amounts, ingredient_lists
from cookgraph.crawler.pages.likeness import SAME_LIST, is_same_line, overlap, words_in
from cookgraph.crawler.pages.methods import method_between
from cookgraph.crawler.pages.outline import Line
from cookgraph.crawler.pages.roles import Passage
from cookgraph.crawler.text import Headed, columns_of
from cookgraph.records.recipe import Recipe

_MAX_COMPARISONS = 10_000  # of a recipe with a list: a hundred recipes on one page


def completed(recipes: list[Recipe], lines: Sequence[Line]) -> list[Recipe]:
    """The marked-up recipes, each with whatever the page shows and the markup lacks."""
    lists = list(ingredient_lists(lines))
    if len(recipes) * len(lists) > _MAX_COMPARISONS:
        return recipes
    return [_completed(recipe, lines, lists, alone=len(recipes) == 1) for recipe in recipes]


def _completed(recipe: Recipe, lines: Sequence[Line], lists: list[Passage], alone: bool) -> Recipe:
    shown = _list_showing(recipe, lists) if recipe.ingredients or alone else None
    if shown and not recipe.ingredient_groups:
        texts, groups = columns_of(_best_ingredients(recipe.ingredients, shown))
        recipe = replace(recipe, ingredients=texts, ingredient_groups=groups)
    method = None
    if shown and not recipe.sections:
        stop = next((one.start for one in lists if one.start > shown.start), len(lines))
        method = method_between(lines, shown.end, stop, bare=True)
    if not method and not recipe.steps and alone:
        method = method_between(lines, 0, len(lines), bare=False)
    if method:
        is_lacking = _is_placeholder(recipe.steps, method)
        headed = method.lines if is_lacking else _under_shown_headings(recipe.steps, method)
        if headed:
            steps, sections = columns_of(headed)
            recipe = replace(recipe, steps=steps, sections=sections)
    return recipe


def _is_placeholder(marked: Sequence[str], shown: Passage) -> bool:
    """Whether markup gives no steps, only "see the page", or only openings."""
    if not marked or not shown.announced:
        return not marked
    if sum(step.endswith(("...", "…")) for step in marked) * 2 > len(marked):
        return not any(step.endswith(("...", "…")) for step in shown.texts)
    is_short = sum(map(len, marked)) * 2 < sum(map(len, shown.texts))
    is_opening = len(marked) < len(shown.lines) and all(map(is_same_line, marked, shown.texts))
    return is_short and (is_opening or not any(map(gives_command, marked)))


def _list_showing(recipe: Recipe, lists: list[Passage]) -> Passage | None:
    """The list on the page that the marked-up ingredients stand for."""
    alike = [one for one in lists if overlap(one.texts, recipe.ingredients) >= SAME_LIST]
    return max(
        reversed(alike),
        key=lambda one: (
            gives_amounts(one.texts),
            -abs(len(one.lines) - len(recipe.ingredients))
            if recipe.ingredients
            else len(one.lines),
            overlap(one.texts, recipe.ingredients),
        ),
        default=None,
    )


def _best_ingredients(marked: Sequence[str], shown: Passage) -> list[Headed]:
    """The marked-up lines, unless they lack amounts, line breaks or groups that the page has."""
    is_run_together = 3 * len(marked) <= 2 * len(set(shown.texts))
    if is_run_together and words_in(*shown.texts) == words_in(*marked):
        return shown.lines
    headed = _under_shown_headings(marked, shown)
    if len(shown.lines) >= len(marked) and gives_amounts(shown.texts):
        groups = {group for _, group in headed}
        lacking = [text for text, group in shown.lines if group not in groups]
        lacks_groups = headed and amounts_in(lacking) * 2 > len(lacking)
        if lacks_groups or amounts_in(marked) * 4 < amounts_in(shown.texts):
            return shown.lines
    return headed or [(text, None) for text in marked]


def _under_shown_headings(marked: Sequence[str], shown: Passage) -> list[Headed]:
    """Marked-up lines under the headings of their copies on the page; empty if one has no copy."""
    headings = {heading.casefold() for _, heading in shown.lines if heading}
    if not headings:
        return []
    unmatched = iter(shown.lines)
    headed = []
    for text in marked:
        if text.casefold() in headings and text not in shown.texts:
            continue  # a heading that the markup passes off as a line
        copy = next((line for line in unmatched if is_same_line(line[0], text)), None)
        if copy is None:
            return []
        headed.append((text, copy[1]))
    return headed

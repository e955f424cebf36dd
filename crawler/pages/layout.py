"""Recipes read from a page's own headings and lists, with no markup to go by."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from cookgraph.crawler.amounts import servings_in, total_minutes
from cookgraph.crawler.cues import names_measure, opens_with_amount
from cookgraph.crawler.pages.lists import (
    Passage,
    ingredient_lists,
    is_label,
    method_between,
    part_of,
)
from cookgraph.crawler.pages.outline import Line
from cookgraph.crawler.text import columns_of, heading_in, without_number
from cookgraph.records.recipe import Recipe

_TITLE_REACH = 40  # lines above the ingredients: a recipe card's summary, rating, times and buttons
_SAME_FOODS = 0.8  # share of words by which a list only repeats another
_WORD = re.compile(r"[^\W\d_]{3,}")
_YIELD = re.compile(
    r"\b(?:serves|servings?|makes|yields?|portions)\b:? (?:about )?\d[^|]{0,24}|\b\d+ servings\b",
    re.I,
)
_TIME = re.compile(
    r"\b(total|ready in|prep|cook|bak)(?:aration|ing|e)?(?: time)?:? "
    r"((?:[\d½./–-]+ ?(?:hours?|hrs?|h|minutes?|mins?|m)\b ?){1,2})",
    re.I,
)


def laid_out_recipes(lines: Sequence[Line], page_title: str | None) -> list[Recipe]:
    """Each ingredient list that has a method, under the title that stands above it."""
    pairs = list(_pairs(lines))
    if any(_is_measured(ingredients) for ingredients, _ in pairs):
        # Blogs talk through the foods and the method first, and then give the recipe itself.
        pairs = [pair for pair in pairs if _is_measured(pair[0])]
    pairs = _without_repeats(pairs)
    recipes: list[Recipe] = []
    floor = 0
    for ingredients, method in pairs:
        above = lines[max(floor, ingredients.start - _TITLE_REACH) : ingredients.start]
        title = _title_among(above, page_title, alone=len(pairs) == 1)
        around = [*above, *lines[ingredients.start : method.start]]
        facts = " ".join(line.text for line in around if line.text.count(" ") < 16)
        recipe = _recipe(title or page_title, ingredients, method, facts)
        is_part = recipes and (not title or heading_in(title))
        recipes.append(_joined(recipes.pop(), recipe, title) if is_part else recipe)
        floor = method.end
    return recipes


def words_in(texts: Iterable[str]) -> set[str]:
    """The words of some lines, for telling whether two lists say the same."""
    return set(_WORD.findall(" ".join(texts).lower()))


def _pairs(lines: Sequence[Line]) -> Iterator[tuple[Passage, Passage]]:
    """Each list with the method below it. Of several lists above one method, the fullest."""
    lists = list(ingredient_lists(lines))
    waiting: list[Passage] = []
    for current, following in pairwise([*lists, None]):
        assert current is not None
        waiting.append(current)
        best = max(waiting, key=lambda one: (_is_measured(one), one.announced, _amounts(one)))
        end = following.start if following else len(lines)
        method = method_between(lines, current.end, end, bare=_is_measured(current))
        if method and _belong_together(best, method):
            yield best, method
            waiting = []
        else:
            waiting = [best]


def _amounts(ingredients: Passage) -> int:
    return sum(opens_with_amount(text) for text, _ in ingredients.lines)


def _is_measured(ingredients: Passage) -> bool:
    has_measure = any(names_measure(text) for text, _ in ingredients.lines)
    return has_measure and _amounts(ingredients) * 3 >= len(ingredients.lines)


def _belong_together(ingredients: Passage, method: Passage) -> bool:
    """Two headings vouch for a recipe. With fewer, the steps must name the foods."""
    if ingredients.announced and method.announced:
        return True
    said = words_in(text for text, _ in method.lines) - {"and", "the", "for"}
    named = sum(not said.isdisjoint(words_in([text])) for text, _ in ingredients.lines)
    return named >= 2


def _without_repeats(pairs: list[tuple[Passage, Passage]]) -> list[tuple[Passage, Passage]]:
    """Keep the last of the copies that pages hold for the story, the printer or a small screen."""
    words = [words_in(text for text, _ in one.lines + other.lines) for one, other in pairs]
    return [
        pair
        for at, pair in enumerate(pairs)
        if at + 1 == len(pairs)
        or len(words[at] & words[at + 1]) < _SAME_FOODS * len(words[at] | words[at + 1])
    ]


def _title_among(above: Sequence[Line], page_title: str | None, *, alone: bool) -> str | None:
    """The nearest heading. Over a page's only recipe, it has to echo the page's title."""
    headings = [line for line in reversed(above) if is_label(line) and not part_of(line)]
    if not alone:
        headings.sort(key=lambda line: not line.level)
        return next((without_number(line.text) for line in headings), None)
    known = words_in([page_title or ""])
    for line in headings:
        words = words_in([line.text])
        if line.level and (not known or len(words & known) * 3 >= 2 * max(1, len(words))):
            return line.text
    return None


def _recipe(title: str | None, ingredients: Passage, method: Passage, facts: str) -> Recipe:
    lines, groups = columns_of(ingredients.lines)
    steps, sections = columns_of(method.lines)
    times = {name.lower(): time for name, time in _TIME.findall(facts)}
    return Recipe(
        title=title,
        ingredients=lines,
        ingredient_groups=groups,
        steps=steps,
        sections=sections,
        servings=servings_in(_YIELD.findall(facts)[::-1]),
        stated_minutes=total_minutes(
            times.get("total") or times.get("ready in"),
            times.get("prep"),
            times.get("cook") or times.get("bak"),
        ),
    )


def _joined(recipe: Recipe, part: Recipe, label: str | None) -> Recipe:
    """A recipe and one of its parts, which the page gives as a list and a method of its own."""
    name = heading_in(label or "")
    both = ((recipe, None), (part, name))
    lines, groups = columns_of(
        [
            (text, one.group_of(at) or head)
            for one, head in both
            for at, text in enumerate(one.ingredients)
        ]
    )
    steps, sections = columns_of(
        [
            (text, one.section_of(at) or head)
            for one, head in both
            for at, text in enumerate(one.steps)
        ]
    )
    return Recipe(
        title=recipe.title,
        ingredients=lines,
        ingredient_groups=groups,
        steps=steps,
        sections=sections,
        servings=recipe.servings,
        stated_minutes=recipe.stated_minutes,
    )

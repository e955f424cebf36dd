"""`cookgraph.interpret`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from cookgraph.api.frames import plain_fields, row_as_dict
from cookgraph.crawler.formats.objects import recipe_from_object
from cookgraph.errors import RecipeError, UsageError
from cookgraph.extractor import interpreter
from cookgraph.extractor.model import ModelLike, load_model
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Recipe

_PATH_OR_URL = re.compile(r"https?://\S+|\S+\.(?:md|txt|jsonl?|csv|html?|cook|mmf|zip|gz)")
_READ_FIRST = "for a file or a page, interpret each recipe that cookgraph.read finds in it"


def interpret(
    recipe: Recipe | Mapping[str, Any] | str | Iterable[str],
    ingredients: Iterable[str] = (),
    *,
    model: ModelLike = None,
) -> ActionGraph:
    """One recipe's action graph.

    Give a Recipe, a dict, a DataFrame's row, or the steps (one text, or a list) and then the
    ingredient lines. `model` is what `learn` or `load_model` returned, or a model's folder.

    >>> interpret("Boil the beans. Drain well.", ["1 cup beans"]).flows
    ((0, 1),)
    """
    recipe = row_as_dict(recipe)
    lines = tuple(ingredients.splitlines() if isinstance(ingredients, str) else ingredients)
    if not isinstance(recipe, Recipe | Mapping):
        recipe = _checked({"steps": _steps(recipe), "ingredients": lines})
    elif lines:
        raise UsageError("this recipe has its own ingredients; give lines only beside steps")
    elif isinstance(recipe, Recipe):  # whose constructor checks no types
        recipe = _checked({name: getattr(recipe, name) for name in Recipe.__struct_fields__})
    else:
        recipe = recipe_from_object(plain_fields(recipe))
    if not any(map(str.strip, recipe.steps)):
        raise RecipeError("no steps")
    return interpreter.interpret(recipe, load_model(model))


def _steps(given: str | Iterable[str]) -> list[str]:
    if isinstance(given, str):
        if _PATH_OR_URL.fullmatch(given):
            raise UsageError(f"{given!r} is not a recipe's text; {_READ_FIRST}")
        return [given]
    if isinstance(given, bytes) or not isinstance(given, Iterable):
        raise UsageError(f"cannot interpret a {type(given).__name__}; {_READ_FIRST}")
    steps = list(given)
    if any(isinstance(step, Recipe | Mapping) for step in steps):
        raise UsageError("interpret takes one recipe at a time; try map(interpret, recipes)")
    return steps


def _checked(record: Mapping[str, object]) -> Recipe:
    try:
        return msgspec.convert(record, Recipe)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecipeError("not a recipe record", str(error)) from error

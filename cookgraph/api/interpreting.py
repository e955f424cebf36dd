"""`cookgraph.interpret`."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from cookgraph.errors import RecipeError, UsageError
from cookgraph.extractor import interpreter
from cookgraph.extractor.model import ModelLike, load_model
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Recipe


def interpret(
    recipe: Recipe | Mapping[str, Any] | str | Iterable[str],
    ingredients: Iterable[str] = (),
    *,
    model: ModelLike = None,
) -> ActionGraph:
    """One recipe's action graph.

    Give a Recipe, a recipe record as a dict, or the steps (one text, or a list) and then the
    ingredient lines. `model` is what `learn` returned or the folder it wrote.

    >>> interpret("Boil the beans. Drain well.", ["1 cup beans"]).flows
    ((0, 1),)
    """
    lines = tuple(ingredients.splitlines() if isinstance(ingredients, str) else ingredients)
    record: object
    if isinstance(recipe, Recipe | Mapping):
        if lines:
            raise UsageError("this recipe has its own ingredients; give lines only beside steps")
        record = msgspec.to_builtins(recipe) if isinstance(recipe, Recipe) else dict(recipe)
    else:
        record = {"steps": [recipe] if isinstance(recipe, str) else [*recipe], "ingredients": lines}
    try:
        checked = msgspec.convert(record, Recipe)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecipeError("not a recipe record", str(error)) from error
    return interpreter.interpret(checked, load_model(model))

"""One recipe to its whole graph record."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cookgraph.errors import RecipeError
from cookgraph.extractor.details import add_details
from cookgraph.extractor.model import Model
from cookgraph.extractor.segmentation import Verbs, segment
from cookgraph.extractor.text.language import is_english
from cookgraph.extractor.timing import add_timing
from cookgraph.records.graph import ActionGraph
from cookgraph.records.limits import check_size
from cookgraph.records.recipe import Recipe


def interpret(recipe: Recipe, model: Model, verbs: Verbs | None = None) -> ActionGraph:
    """The recipe's graph, or a RecipeError. `verbs` replaces the model's own, for evaluation."""
    result: Any = recipe
    for stage in stages(model, verbs):
        result = stage(result)
    graph: ActionGraph = result
    return graph


def stages(model: Model, verbs: Verbs | None = None) -> list[Callable[[Any], Any]]:
    """The functions that, one after another, turn a recipe into its graph."""
    return [
        _checked,
        partial(segment, segmenter=model.parser.segmenter, verbs=verbs),
        partial(model.parser.connect, model=model.hash),
        add_details,
        partial(add_timing, precedence=model.learned.precedence, typical=model.typical),
    ]


def _checked(recipe: Recipe) -> Recipe:
    check_size(recipe)
    check_english(recipe)
    return recipe


def check_english(recipe: Recipe) -> None:
    """Refuse a recipe in another language."""
    if not is_english(recipe):
        raise RecipeError("not in English", "English is the only language that cookgraph reads")

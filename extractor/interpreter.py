"""One recipe to its whole graph record."""

from cookgraph.errors import RecipeError
from cookgraph.extractor.model import Model
from cookgraph.extractor.segmentation import Verbs
from cookgraph.extractor.text.language import is_english
from cookgraph.extractor.timing import add_timing
from cookgraph.records.graph import ActionGraph
from cookgraph.records.limits import check_size
from cookgraph.records.recipe import Recipe


def interpret(recipe: Recipe, model: Model, verbs: Verbs | None = None) -> ActionGraph:
    """The recipe's graph, or a RecipeError. `verbs` replaces the model's own, for evaluation."""
    check_size(recipe)
    check_english(recipe)
    graph = model.parser.parse(recipe, model.hash, verbs)
    return add_timing(graph, model.learned.precedence, model.typical)


def check_english(recipe: Recipe) -> None:
    """Refuse a recipe in another language."""
    if not is_english(recipe):
        raise RecipeError("not in English", "English is the only language that cookgraph reads")

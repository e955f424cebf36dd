"""One recipe to its whole graph record."""

from functools import partial

from cookgraph.errors import RecipeError
from cookgraph.extractor.document import Document, Stage, run
from cookgraph.extractor.model import Model
from cookgraph.extractor.parser import only_these
from cookgraph.extractor.stages.details.measures import with_measures
from cookgraph.extractor.stages.segmentation import Verbs
from cookgraph.extractor.stages.text.language import is_english
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.lexicon import using
from cookgraph.lexicon.foods import with_contents
from cookgraph.records.graph import ActionGraph
from cookgraph.records.labels import Fixes
from cookgraph.records.limits import check_size
from cookgraph.records.recipe import Recipe


def interpret(
    recipe: Recipe, model: Model, verbs: Verbs | None = None, *, fixes: Fixes | None = None
) -> ActionGraph:
    """The recipe's graph, or a RecipeError.

    The graph keeps to the `fixes`. `verbs` replaces the model's own, for evaluation.
    """
    with using(model.words):
        return run(stages(model), Document(recipe, fixes or only_these(verbs)))


def stages(model: Model) -> list[Stage]:
    """The whole pipeline. The model's own words must be in force while it runs."""
    return [_check, *model.parser.stages, partial(_time, model), _measure, _add_contents]


def _check(document: Document) -> None:
    check_size(document.recipe)
    check_english(document.recipe)


def _time(model: Model, document: Document) -> None:
    document.graph = add_timing(document.graph, model.learned.precedence, model.typical)


def _measure(document: Document) -> None:
    document.graph = with_measures(document.graph)


def _add_contents(document: Document) -> None:
    document.graph = with_contents(document.graph)


def check_english(recipe: Recipe) -> None:
    """Refuse a recipe in another language."""
    if not is_english(recipe):
        raise RecipeError("not in English", "English is the only language that cookgraph reads")

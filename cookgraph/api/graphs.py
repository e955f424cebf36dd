"""Graphs from sources that may hold recipes, graph records or both."""

from collections.abc import Iterable, Iterator

import msgspec

from cookgraph.crawler.formats.document import Fields
from cookgraph.errors import RecipeError
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model
from cookgraph.graphdb.validity import check_format, check_graph
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Found
from cookgraph.records.skips import Skips


def graph_record(fields: Fields) -> ActionGraph | None:
    """The graph in a JSON object, if it is a graph record. Readers take this as `first_try`."""
    if "actions" not in fields or not isinstance(fields.get("format"), int):
        return None
    check_format(fields["format"])
    try:
        graph = msgspec.convert(fields, ActionGraph)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecipeError("not a graph record", str(error)) from error
    check_graph(graph)
    return graph


def graphs_of(found: Iterable[Found], model: Model, skips: Skips) -> Iterator[ActionGraph]:
    """Each graph as it is, and each plain recipe interpreted."""
    for place, recipe in found:
        try:
            yield recipe if isinstance(recipe, ActionGraph) else interpret(recipe, model)
        except RecipeError as error:
            skips.add(place, error)

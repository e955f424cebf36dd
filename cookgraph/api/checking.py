"""`cookgraph.check`."""

import logging
from collections.abc import Iterable, Iterator
from itertools import groupby

from cookgraph.api.graphs import graph_record, graphs_of
from cookgraph.api.reading import Source, found_in
from cookgraph.checks import Finding, find_faults, not_understood
from cookgraph.extractor.extraction import extract_graphs
from cookgraph.extractor.model import Model, ModelLike, load_model
from cookgraph.extractor.stages.text.analysis import with_sentences
from cookgraph.extractor.workers import Workers
from cookgraph.lexicon import using
from cookgraph.records.graph import ActionGraph
from cookgraph.records.printable import printable
from cookgraph.records.recipe import Found
from cookgraph.records.skips import Skips


def check(*sources: Source, model: ModelLike = None, strict: bool = True) -> list[Finding]:
    """The mistakes in some recipes, in reading order.

    A source is a graph, a recipe, a dict, a path or a URL, or a list of these. A recipe that
    cannot be read is an error, so that none is passed over in silence; with `strict=False` it is
    logged to the `cookgraph` logger and skipped. One of which much was not understood gets a
    warning there.

    >>> check({"ingredients": ["rice", "2 leeks"], "steps": ["Boil the rice."]})[0].message
    'no step uses the leek'
    """
    skips = Skips(strict=strict)
    found = (item for source in sources for item in found_in(source, skips, first_try=graph_record))
    loaded = load_model(model)
    graphs = graphs_of(found, loaded, skips)
    return [finding for graph in graphs for finding in proofread(graph, loaded)[0]]


def proofread(graph: ActionGraph, model: Model) -> tuple[list[Finding], bool]:
    """A graph's findings, and whether most of it was understood. If not, a warning says why."""
    graph = with_sentences(graph)
    with using(model.words):
        findings, gaps = find_faults(graph), not_understood(graph, only_large=True)
    if gaps:
        warning = f"{graph.title or graph.id}: much was not understood: {'; '.join(gaps)}"
        logging.getLogger("cookgraph").warning("%s", printable(warning))
    return findings, not gaps


def graphs_on_workers(
    found: Iterable[Found], model: Model, skips: Skips, workers: Workers
) -> Iterator[ActionGraph]:
    """As `graphs_of`, with each run of plain recipes shared out among the workers."""
    for are_graphs, run in groupby(found, lambda item: isinstance(item.recipe, ActionGraph)):
        items = iter(run)
        if are_graphs:
            yield from graphs_of(items, model, skips)
        else:
            yield from extract_graphs(items, model, skips, workers)

"""Print the ordering tables: `python -m cookgraph.evaluation.ordering TRAIN DEV`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from cookgraph.crawler.sources import read_sources
from cookgraph.errors import CookgraphError
from cookgraph.evaluation.ordering_tables import Experiments, Topic
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.model import load_model
from cookgraph.extractor.stages.segmentation import events
from cookgraph.extractor.workers import open_workers
from cookgraph.records.skips import Skips

_SLIDES_BUDGETS = (5.0, 30.0)
_WIDTH = 120


def evaluate(
    train: Annotated[Path, typer.Argument(metavar="TRAIN", help="Recipes to learn from.")],
    dev: Annotated[Path, typer.Argument(metavar="DEV", help="Recipes to shuffle and order.")],
    model: Annotated[Path | None, typer.Option(help="In place of the starter model.")] = None,
    topics: Annotated[
        list[Topic] | None, typer.Option("--table", help="Print only this table; may be repeated.")
    ] = None,
    small: Annotated[int, typer.Option(min=1, help="Recipes in the smaller training set.")] = 4000,
    sample: Annotated[int, typer.Option(min=1, help="Bags for the table of methods.")] = 1000,
    ilp_sample: Annotated[int, typer.Option(min=1, help="Bags for the ILP's rows.")] = 300,
    budget: Annotated[
        list[float] | None,
        typer.Option(min=0.001, help="Seconds for the ILP, in place of 5 and 30."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to use.")] = None,
) -> None:
    """Shuffle each recipe of DEV, order it, and compare with the order of its text."""
    learned = load_model(model)
    with open_workers(jobs) as workers:
        corpora = [
            Corpus((found.recipe for found in read_sources([source], Skips())), workers)
            for source in (train, dev)
        ]
        experiments = Experiments(
            train=corpora[0],
            dev=corpora[1],
            events_of=partial(events, segmenter=learned.segmenter),
            model=learned.ordering,
            small=small,
            sample=sample,
            ilp_sample=ilp_sample,
            budgets=budget or _SLIDES_BUDGETS,
        )
        console = Console(width=_WIDTH, markup=False, highlight=False)
        console.print("Scores are percentages; pairs and triples are pooled. Times are CPU time.")
        for title, columns, rows in map(experiments.table, topics or Topic):
            table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for row in rows:
                table.add_row(*row)
            console.print(f"\n{title}\n", table)


if __name__ == "__main__":
    try:
        typer.run(evaluate)
    except CookgraphError as error:
        sys.exit(f"error: {error}")

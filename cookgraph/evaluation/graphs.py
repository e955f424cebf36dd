"""Print the tables of graph accuracy: `python -m cookgraph.evaluation.graphs TRAIN GOLD_FOLDER`."""

import logging
import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from rich import box, table
from rich.console import Console

from cookgraph.crawler.sources import read_sources
from cookgraph.errors import CookgraphError, InputError
from cookgraph.evaluation.graph_tables import Table, model_tables, paper_table
from cookgraph.evaluation.labels import read_labelled
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.model import load_model
from cookgraph.extractor.workers import open_workers
from cookgraph.records.printable import printable
from cookgraph.records.skips import Skips

_WIDTH = 130


def evaluate(
    train: Annotated[Path, typer.Argument(metavar="TRAIN", help="Recipes to learn from.")],
    gold: Annotated[Path, typer.Argument(metavar="GOLD_FOLDER", help="Labelled .jsonl files.")],
    model: Annotated[Path | None, typer.Option(help="In place of the starter model.")] = None,
    recipes: Annotated[
        int, typer.Option(min=0, help="How many of TRAIN to learn from; 0 leaves Table 1 out.")
    ] = 10_000,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to use.")] = None,
) -> None:
    """Learn the paper's model from TRAIN, then score it and the starter model on the gold files."""
    files = filter(_holds_labels, sorted(gold.glob("*.jsonl")))
    sets = {path.stem: read_labelled(path) for path in files}
    if not sets:
        raise InputError(f"{gold}: not a folder with .jsonl files of labelled recipes")
    learned = load_model(model)
    if recipes:
        with open_workers(jobs) as workers:
            sample = islice(read_sources([train], Skips()), recipes)
            _print(paper_table(Corpus((found.recipe for found in sample), workers), sets))
    for found in model_tables(learned, sets):
        _print(found)


def _holds_labels(path: Path) -> bool:
    """The folder also holds labelled ingredient lines, which are no recipes."""
    with path.open("rb") as file:
        return b'"gold"' in file.readline()


def _print(found: Table) -> None:
    shown = table.Table(*found.columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in found.rows:
        shown.add_row(*map(printable, row))
    Console(width=_WIDTH, markup=False, highlight=False).print(f"\n{found.title}\n", shown)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("cookgraph").setLevel(logging.INFO)
    try:
        typer.run(evaluate)
    except (CookgraphError, OSError) as error:
        sys.exit(printable(f"error: {error}"))

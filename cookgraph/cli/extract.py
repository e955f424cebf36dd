"""`cookgraph extract`."""

from typing import Annotated

import typer

from cookgraph.cli.messages import counted, progress, say
from cookgraph.cli.options import (
    Encoding,
    Jobs,
    ModelFolder,
    RecordsFile,
    Scheduler,
    Sources,
    Strict,
)


def extract(
    sources: Sources,
    output: RecordsFile = None,
    model: ModelFolder = None,
    use_labels: Annotated[
        bool, typer.Option("--use-labels", help="Build each graph from its record's gold.")
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    strict: Strict = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Turn recipes into graph records, in input order."""
    import gc

    from cookgraph.crawler.sources import read_sources
    from cookgraph.extractor.extraction import extract_lines, labelled_lines
    from cookgraph.extractor.model import load_model
    from cookgraph.extractor.workers import open_workers
    from cookgraph.records.jsonl import write_lines
    from cookgraph.records.label_files import labelled_in
    from cookgraph.records.skips import Skips

    skips = Skips(strict=strict)
    with open_workers(jobs, scheduler) as workers:
        if use_labels:
            lines = labelled_lines(labelled_in(sources), load_model(model), skips, workers)
        else:
            found = read_sources(sources, skips, encoding)
            lines = extract_lines(found, load_model(model), skips, workers)
        lines = progress(lines, "Extracting")
        count = write_lines(lines, output, if_empty="no recipe could be turned into a graph")
        gc.freeze()  # or Python would now search the model and its caches for cycles
    say(f"extracted {counted(count, 'recipe')}, {skips}")

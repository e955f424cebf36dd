"""`cookgraph.learn`."""

from os import PathLike
from pathlib import Path
from typing import Literal

from cookgraph.api.reading import Source, found_in
from cookgraph.extractor.learning import learn_model
from cookgraph.extractor.model import Model
from cookgraph.extractor.workers import open_workers
from cookgraph.records.skips import Skips


def learn(
    source: Source,
    output: str | PathLike[str] | None = None,
    *,
    method: Literal["kitchen", "paper"] = "kitchen",
    rounds: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    encoding: str = "utf-8",
    strict: bool = False,
) -> Model:
    """Learn a model, without labels, from anything that `read` takes.

    Given `output`, the model is written to that folder, and an interrupted run resumes. The work
    is spread over `jobs` processes (by default one per core) or over the workers of a Dask
    `scheduler`. Progress is logged to the `cookgraph` logger.
    """
    skips = Skips(strict=strict)
    found = found_in(source, skips, encoding)
    folder = None if output is None else Path(output)
    with open_workers(jobs, scheduler) as workers:
        return learn_model(found, folder, skips, workers, method=method, rounds=rounds)

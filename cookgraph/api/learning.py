"""`cookgraph.learn` and `cookgraph.tune`."""

from os import PathLike
from pathlib import Path
from typing import Literal

from cookgraph.api.reading import Source, found_in
from cookgraph.extractor.learning.course import learn_model
from cookgraph.extractor.learning.tuning import tune_model
from cookgraph.extractor.model import Model, ModelLike, load_model
from cookgraph.extractor.workers import open_workers
from cookgraph.lexicon import read_words
from cookgraph.records.label_files import LabelSource, labelled_in
from cookgraph.records.skips import Skips


def learn(
    source: Source,
    output: str | PathLike[str] | None = None,
    *,
    method: Literal["kitchen", "paper"] = "kitchen",
    rounds: int | None = None,
    labels: LabelSource = (),
    words: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    encoding: str = "utf-8",
    strict: bool = False,
) -> Model:
    """Learn a model from anything that `read` takes.

    With `labels`, which are labelled records or files of them, it also trains the linking
    network, and needs the `train` extra. `words` is a file of your own words, which it keeps.

    Given `output`, the model is written to that folder, and an interrupted run resumes. The work
    is spread over `jobs` processes (by default one per core) or over the workers of a Dask
    `scheduler`. Progress is logged to the `cookgraph` logger.
    """
    skips = Skips(strict=strict)
    found = found_in(source, skips, encoding)
    folder = None if output is None else Path(output)
    labelled = [recipe for _, recipe in labelled_in(labels)]
    own = read_words(words) if words else ""
    with open_workers(jobs, scheduler) as workers:
        return learn_model(
            found,
            folder,
            skips,
            workers,
            method=method,
            rounds=rounds,
            labelled=labelled,
            words=own,
        )


def tune(
    labels: LabelSource = (),
    output: str | PathLike[str] | None = None,
    *,
    model: ModelLike = None,
    words: str | PathLike[str] | None = None,
    jobs: int | None = None,
) -> Model:
    """A model, by default the starter, trained further on a few labelled records.

    That needs the `train` extra. Adding a file of your own `words` does not. Given `output`, the
    new model is written to that folder.
    """
    labelled = [recipe for _, recipe in labelled_in(labels)]
    own = read_words(words) if words else ""
    folder = None if output is None else Path(output)
    with open_workers(jobs) as workers:
        return tune_model(load_model(model), labelled, folder, workers, words=own)

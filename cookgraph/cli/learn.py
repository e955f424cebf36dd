"""`cookgraph learn`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cookgraph.cli.messages import counted, progress, say
from cookgraph.cli.options import Encoding, Jobs, Scheduler, Sources, Strict


class Method(StrEnum):
    """How connections are learned."""

    KITCHEN = "kitchen"
    PAPER = "paper"


def learn(
    sources: Sources,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The folder to write.")
    ],
    method: Annotated[
        Method, typer.Option(help="kitchen is more accurate; paper is Mise en Place as published.")
    ] = Method.KITCHEN,
    rounds: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Rounds of EM.  [default: until settled]")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    strict: Strict = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Learn a model from recipes, without labels. An interrupted run resumes."""
    from cookgraph.crawler.sources import read_sources
    from cookgraph.extractor.learning import learn_model
    from cookgraph.extractor.workers import open_workers
    from cookgraph.records.skips import Skips

    skips = Skips(strict=strict)
    try:
        with open_workers(jobs, scheduler) as workers:
            found = progress(read_sources(sources, skips, encoding), "Reading")
            model = learn_model(found, output, skips, workers, method=method.value, rounds=rounds)
    except KeyboardInterrupt:
        raise KeyboardInterrupt("the same command carries on from here") from None
    recipes = counted(model.files.manifest.corpus_size, "recipe")
    say(f"learned model {model.hash} from {recipes}, {skips}; it is in {output}")

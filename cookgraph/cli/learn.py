"""`cookgraph learn`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cookgraph.cli.messages import counted, progress, say
from cookgraph.cli.options import Encoding, Jobs, ModelOutput, Scheduler, Sources, Strict, Words


class Method(StrEnum):
    """How connections are learned."""

    KITCHEN = "kitchen"
    PAPER = "paper"


def learn(
    sources: Sources,
    output: ModelOutput,
    labels: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE...", help="Then train the linking network on these records."),
    ] = None,
    words: Words = None,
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
    """Learn a model from recipes, with or without labels. An interrupted run resumes."""
    from cookgraph.crawler.sources import read_sources
    from cookgraph.extractor.learning.course import learn_model
    from cookgraph.extractor.workers import open_workers
    from cookgraph.lexicon import read_words
    from cookgraph.records.label_files import labelled_in
    from cookgraph.records.skips import Skips

    labelled = [recipe for _, recipe in labelled_in(labels or [])]
    own = read_words(words) if words else ""
    skips = Skips(strict=strict)
    try:
        with open_workers(jobs, scheduler) as workers:
            found = progress(read_sources(sources, skips, encoding), "Reading")
            model = learn_model(
                found,
                output,
                skips,
                workers,
                method=method.value,
                rounds=rounds,
                labelled=labelled,
                words=own,
            )
    except KeyboardInterrupt:
        raise KeyboardInterrupt("the same command carries on from here") from None
    recipes = counted(model.files.manifest.corpus_size, "recipe")
    recipes += f" and {len(labelled):,} labelled" if labelled else ""
    say(f"learned model {model.hash} from {recipes}, {skips}; it is in {output}")

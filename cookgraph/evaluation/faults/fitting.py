"""Fit the scorers of `check`: `python -m cookgraph.evaluation.faults.fitting TRAIN WEB`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer
from msgspec.structs import replace

from cookgraph.checks import SUSPECTS
from cookgraph.checks.evidence import Evidence
from cookgraph.checks.finding import Kind
from cookgraph.checks.scorers import FITTED, Suspect
from cookgraph.checks.unlisted_food import unlisted_foods
from cookgraph.checks.used_before_made import early_mixtures
from cookgraph.crawler.sources import read_sources
from cookgraph.errors import CookgraphError, InputError, RecipeError
from cookgraph.evaluation.faults.descent import Example, fit
from cookgraph.evaluation.faults.lessons import lessons, with_bare_list
from cookgraph.evaluation.faults.verdicts import key_of, verdicts
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model, load_model
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Recipe
from cookgraph.records.skips import Skips

_JUDGED = 48_000  # the recipes of TRAIN whose findings have verdicts; the rest are left for testing
_AT_ONCE = 1000  # recipes that lend each other lines
_WEB_ROUNDS = 3  # of planting, since web recipes are few
_UNSURE = 12  # one graph in this many loses its confidence, as some models give none
# A suspect with no verdict is taken for sound, and counts 1. So does a planted fault.
_WEIGHTS = {"true": 4, "false": 8, "unclear": 0}
# These two scorers raise far fewer alarms if they also learn from the suspects that a rule clears.
_LEARNED: dict[Kind, Callable[[Evidence], Iterator[Suspect]]] = {
    **SUSPECTS,
    "unlisted-food": partial(unlisted_foods, excused=True),
    "used-before-made": partial(early_mixtures, excused=True),
}


class Case(NamedTuple):
    """An untouched recipe's graph, or one with a fault of this kind at one of these marks."""

    graph: ActionGraph
    kind: Kind | None = None
    marks: frozenset[str] = frozenset()


def cases(
    corpus: Sequence[Recipe], web: Sequence[Recipe], sample: int, model: Model
) -> Iterator[Case]:
    """All the recipes as they are, and some with faults planted.

    People paste short recipes and jot down lists with no amounts, so the shortest are planted in
    too, with their amounts and without.
    """
    rest = sorted(corpus[sample:], key=lambda recipe: sum(map(len, recipe.steps)))
    short, long = rest[: sample // 6], rest[sample // 6 :]
    bare = [with_bare_list(graph) for graph in _graphs((*short[::3], *long[::60]), model)]
    for recipes, rounds in ((web, _WEB_ROUNDS), ([*corpus[:sample], *short, *bare], 1), (long, 0)):
        for start in range(0, len(recipes), _AT_ONCE):
            graphs = list(_graphs(recipes[start : start + _AT_ONCE], model))
            for graph in graphs:
                yield Case(graph)
                random = Random(graph.id)
                planted = (each for _ in range(rounds) for each in lessons(graph, graphs, random))
                for kind, recipe, marks in dict.fromkeys(planted):
                    yield from (Case(faulty, kind, marks) for faulty in _graphs([recipe], model))


def examples(case: Case, is_unsure: bool) -> Iterator[tuple[Kind, Example]]:
    """What a case teaches each kind's scorer."""
    graph = replace(case.graph, flow_confidence=(), use_confidence=()) if is_unsure else case.graph
    evidence = Evidence(graph)
    if case.kind:
        found = _LEARNED[case.kind](evidence)
        if marked := [_clues(suspect) for suspect in found if suspect.mark in case.marks]:
            yield case.kind, Example(marked, True)
        return
    for kind, suspects in _LEARNED.items():
        for suspect in suspects(evidence):
            verdict = verdicts().get(key_of(suspect), "")
            yield kind, Example([_clues(suspect)], verdict == "true", _WEIGHTS.get(verdict, 1))


def _graphs(recipes: Iterable[Recipe], model: Model) -> Iterator[ActionGraph]:
    for recipe in recipes:
        try:
            yield interpret(recipe, model)
        except RecipeError:
            continue


def _clues(suspect: Suspect) -> tuple[str, ...]:
    return tuple(map(sys.intern, suspect.clues))  # millions of them are held at once


def _read(path: Path) -> list[Recipe]:
    return [found.recipe for found in read_sources([path], Skips())]


def refit(
    train: Annotated[Path, typer.Argument(help="A corpus, in random order.")],
    web: Annotated[Path, typer.Argument(help="Recipes from many sites. Labels are not read.")],
    sample: Annotated[int, typer.Option(min=1, help="Plant in this many of TRAIN.")] = 12_000,
    output: Annotated[Path, typer.Option("--output", "-o", help="The scorers' file.")] = FITTED,
) -> None:
    """Fit the scorers to tell faults, planted or judged true, from the other suspects."""
    corpus = _read(train)
    titles = {recipe.title for recipe in corpus}
    unseen = [recipe for recipe in _read(web) if recipe.title not in titles]
    by_kind: dict[Kind, list[Example]] = {kind: [] for kind in SUSPECTS}
    for number, case in enumerate(cases(corpus[:_JUDGED], unseen, sample, load_model(None)), 1):
        for kind, example in examples(case, number % _UNSURE == 0):
            by_kind[kind].append(example)
    arrays: dict[str, Any] = {}
    for kind, own in by_kind.items():
        faults = sum(example.is_fault for example in own)
        if not faults:
            raise InputError(f"{train}: no recipe has room for a fault of the kind {kind}")
        print(f"{kind}: {faults:,} faults, {len(own) - faults:,} other suspects")
        arrays.update(fit(own).arrays(kind))
    np.savez_compressed(output, allow_pickle=False, **arrays)


if __name__ == "__main__":
    try:
        typer.run(refit)
    except CookgraphError as error:
        sys.exit(f"error: {error}")

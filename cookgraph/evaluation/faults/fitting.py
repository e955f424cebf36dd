"""Fit the scorers of `check`: `python -m cookgraph.evaluation.faults.fitting TRAIN WEB`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Any

import numpy as np
import typer
from msgspec.structs import replace

from cookgraph.checks import SUSPECTS
from cookgraph.checks.evidence import Evidence
from cookgraph.checks.finding import Kind
from cookgraph.checks.scorers import FITTED, Suspect
from cookgraph.crawler.sources import read_sources
from cookgraph.errors import CookgraphError, InputError, RecipeError
from cookgraph.evaluation.faults.descent import Example, fit
from cookgraph.evaluation.faults.lessons import lessons, with_bare_list
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model, load_model
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Recipe
from cookgraph.records.skips import Skips

_AT_ONCE = 1000  # recipes that lend each other lines
_WEB_ROUNDS = 3  # of planting, since web recipes are few
_BARE, _BARE_IF_SHORT = 0.06, 0.3  # the shares of lists that lose their amounts
_UNSURE = 1 / 12  # the share of graphs that lose their confidence, as some models give none


class Examples:
    """Gathers each kind's examples from recipes."""

    def __init__(self, model: Model) -> None:
        self.model, self.random = model, Random(0)
        self.by_kind: dict[Kind, list[Example]] = {kind: [] for kind in SUSPECTS}

    def add(self, recipes: Sequence[Recipe], rounds: int, bare: float = _BARE) -> None:
        """The suspects of some recipes as they are, and those of some rounds of planting."""
        for start in range(0, len(recipes), _AT_ONCE):
            graphs = [
                next(self._graphs([with_bare_list(graph)] * (self.random.random() < bare)), graph)
                for graph in self._graphs(recipes[start : start + _AT_ONCE])
            ]
            for graph in graphs:
                evidence = self._evidence(graph)
                for kind, suspects in SUSPECTS.items():
                    self.by_kind[kind] += (Example([_clues(s)], False) for s in suspects(evidence))
                self._plant(graph, graphs, rounds)

    def _plant(self, graph: ActionGraph, others: Sequence[ActionGraph], rounds: int) -> None:
        planted = (each for _ in range(rounds) for each in lessons(graph, others, self.random))
        for kind, recipe, marks in dict.fromkeys(planted):
            for faulty in self._graphs([recipe]):
                suspects = SUSPECTS[kind](self._evidence(faulty))
                if marked := [_clues(suspect) for suspect in suspects if suspect.mark in marks]:
                    self.by_kind[kind].append(Example(marked, True))

    def _graphs(self, recipes: Iterable[Recipe]) -> Iterator[ActionGraph]:
        for recipe in recipes:
            try:
                yield interpret(recipe, self.model)
            except RecipeError:
                continue

    def _evidence(self, graph: ActionGraph) -> Evidence:
        if self.random.random() < _UNSURE:
            graph = replace(graph, flow_confidence=(), use_confidence=())
        return Evidence(graph)


def _clues(suspect: Suspect) -> frozenset[str]:
    return frozenset(map(sys.intern, suspect.clues))  # millions of them are held at once


def _read(path: Path) -> list[Recipe]:
    return [found.recipe for found in read_sources([path], Skips())]


def refit(
    train: Annotated[Path, typer.Argument(help="A corpus, in random order.")],
    web: Annotated[Path, typer.Argument(help="Recipes from many sites. Labels are not read.")],
    sample: Annotated[int, typer.Option(min=1, help="Plant in this many of TRAIN.")] = 9000,
    output: Annotated[Path, typer.Option("--output", "-o", help="The scorers' file.")] = FITTED,
) -> None:
    """Fit the scorers to tell planted faults from untouched recipes.

    Twice the sample is added untouched, since false alarms are rare and various, and a sixth of it
    from the shortest recipes, since people paste short ones.
    """
    corpus, examples = _read(train), Examples(load_model(None))
    titles = {recipe.title for recipe in corpus}
    short = sorted(corpus[sample:], key=lambda recipe: sum(map(len, recipe.steps)))
    examples.add([recipe for recipe in _read(web) if recipe.title not in titles], _WEB_ROUNDS)
    examples.add(short[: sample * 2 // 3 : 4], 1, _BARE_IF_SHORT)
    examples.add(corpus[:sample], 1)
    examples.add(corpus[sample : 3 * sample], 0, 0)
    arrays: dict[str, Any] = {}
    for kind, own in examples.by_kind.items():
        faults = sum(example.is_fault for example in own)
        if not faults:
            raise InputError(f"{train}: no recipe has room for a fault of the kind {kind}")
        print(f"{kind}: {faults:,} planted faults, {len(own) - faults:,} untouched suspects")
        arrays.update(fit(own).arrays(kind))
    np.savez_compressed(output, allow_pickle=False, **arrays)


if __name__ == "__main__":
    try:
        typer.run(refit)
    except CookgraphError as error:
        sys.exit(f"error: {error}")

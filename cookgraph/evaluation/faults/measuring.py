"""How often `check` finds planted faults, and how often it flags an untouched recipe."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from cookgraph.checks import Finding, find_faults
from cookgraph.checks.finding import Kind
from cookgraph.crawler.sources import read_sources
from cookgraph.errors import InputError, RecipeError
from cookgraph.evaluation.faults.planting import PLANTERS, VARIANTS, Planted
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model, load_model
from cookgraph.records.recipe import Recipe
from cookgraph.records.skips import Skips

_PLANTINGS = [
    *((kind, kind, plant) for kind, plant in PLANTERS.items()),
    *((name, kind, plant) for name, (kind, plant) in VARIANTS.items()),
]


@dataclass
class Tally:
    """Counts of recipes, by the name of a way to plant a fault."""

    planted: Counter[str] = field(default_factory=Counter)
    found: Counter[str] = field(default_factory=Counter)
    flagged: Counter[str] = field(default_factory=Counter)  # while untouched
    untouched: int = 0
    flagged_at_all: int = 0


def is_found(kind: Kind, planted: Planted, before: list[Finding], after: list[Finding]) -> bool:
    """Whether a finding of the kind quotes the fault, and the untouched recipe did not get it."""
    old = {(f.kind, f.message, f.quote) for f in before}
    return any(
        f.kind == kind and planted.sign.lower() in f.quote.lower()
        for f in after
        if (f.kind, f.message, f.quote) not in old
    )


def measure(recipes: Sequence[Recipe], model: Model) -> Tally:
    """Check each recipe as it is, and once with each kind of fault that it has room for."""
    tally = Tally()
    for recipe in recipes:
        if (before := _findings(recipe, model)) is None:
            continue
        tally.untouched += 1
        tally.flagged_at_all += bool(before)
        tally.flagged.update({finding.kind for finding in before})
        for name, kind, plant in _PLANTINGS:
            if planted := plant(recipe, recipes, Random(f"{recipe.id} {kind}")):
                after = _findings(planted.recipe, model) or []
                tally.planted[name] += 1
                tally.found[name] += is_found(kind, planted, before, after)
    return tally


def _findings(recipe: Recipe, model: Model) -> list[Finding] | None:
    try:
        return find_faults(interpret(recipe, model))
    except RecipeError:
        return None


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def evaluate(
    dev: Annotated[Path, typer.Argument(help="Recipes that the model has not learned from.")],
    sample: Annotated[int, typer.Option(min=1, help="Use the last this many recipes.")] = 2000,
    model: Annotated[Path | None, typer.Option(help="In place of the starter model.")] = None,
) -> None:
    """Plant faults in the recipes of DEV, and count those that `check` finds."""
    recipes = deque((found.recipe for found in read_sources([dev], Skips())), maxlen=sample)
    tally = measure(list(recipes), load_model(model))
    if not tally.untouched:
        raise InputError(f"{dev}: no recipe could be checked")
    print(f"{'kind':28} {'planted':>8} {'found':>7} {'in untouched recipes':>22}")
    for name, kind, _ in _PLANTINGS:
        found = _share(tally.found[name], tally.planted[name])
        flagged = _share(tally.flagged[kind], tally.untouched)
        print(f"{name:28} {tally.planted[name]:8,} {found:>7} {flagged:>22}")
    share = _share(tally.flagged_at_all, tally.untouched)
    print(f"\n{share} of {tally.untouched:,} untouched recipes get a finding")

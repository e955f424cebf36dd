"""Learning the kitchen model by hard EM, from what the recipes themselves give away.

Each round walks the corpus with the last round's model and keeps two kinds of evidence: the
decisions of walks that end without a fault, and the references that string match settles.
"""

import logging
import math
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from cookgraph.extractor.learning.checkpoints import Checkpoints
from cookgraph.extractor.learning.corpus import Shards
from cookgraph.extractor.stages.connections.kitchen import KitchenModel
from cookgraph.extractor.stages.connections.kitchen.habits import count_habits, start
from cookgraph.extractor.stages.connections.kitchen.references import (
    SURE,
    context,
    evidence,
    noun_of,
    traits,
)
from cookgraph.extractor.stages.connections.kitchen.regression import Choice, fit
from cookgraph.extractor.stages.connections.kitchen.search import best_walk, faults
from cookgraph.extractor.stages.connections.kitchen.state import Move
from cookgraph.extractor.stages.connections.kitchen.walk import Walker
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.segmentation.clause import Segmented

log = logging.getLogger("cookgraph")

_ROUNDS = 2  # more change nothing that the development sets can show
_LEAST_SIGHTINGS = 4
_NAME_SMOOTHING = 5.0  # sightings added to what was seen and to what chance would give
_LEAST_SUGGESTION = 0.15


class Evidence(NamedTuple):
    """The counts of one round."""

    decisions: Counter[Choice]
    references: Counter[Choice]
    names: Counter[tuple[str, str]]


def learn_kitchen(
    recipes: Shards[list[Segmented]], rounds: int | None, checkpoints: Checkpoints
) -> KitchenModel:
    """The model after some rounds of hard EM."""
    model = checkpoints.step("habits", KitchenModel, lambda: start(recipes.sum(count_habits, None)))
    for number in range(1, 1 + (_ROUNDS if rounds is None else rounds)):
        log.info("round %d", number)
        model = checkpoints.step(f"round-{number}", KitchenModel, partial(_round, recipes, model))
    return model


def _round(recipes: Shards[list[Segmented]], model: KitchenModel) -> KitchenModel:
    found = recipes.sum(gather, model)
    with threadpool_limits(1):  # how a sum is rounded can depend on how many threads share it
        return estimate(found, model)


def gather(recipes: list[Segmented], model: Weights) -> Evidence:
    """The E-step over one shard."""
    found = Evidence(Counter(), Counter(), Counter())
    for segmented in recipes:
        moves = best_walk(Walker(segmented, model))
        if not faults(moves):
            decisions = filter(None, (move.decision for move in moves))
            found.decisions.update(
                (d.features, ()) if d.continued else ((), d.features) for d in decisions
            )
        for move in moves:
            _gather_references(move, found)
    return found


def _gather_references(move: Move, found: Evidence) -> None:
    for reference in move.references:
        mention, candidates, chosen = reference.mention, move.edible, reference.chosen
        if mention.vague:
            continue
        if len(candidates) > 1 and [r for r in candidates if evidence(mention, r) >= SURE] == [
            chosen
        ]:
            options = sorted(enumerate(candidates), key=lambda option: option[1] is not chosen)
            choice = tuple(context(move.clause, mention, result, age) for age, result in options)
            found.references[choice] += 1
        if not mention.again and mention.head not in chosen.titles:
            seen = [trait for group in traits(chosen) for trait in group]
            found.names.update(product((noun_of(mention), ""), (*seen, "")))


def estimate(found: Evidence, model: KitchenModel) -> KitchenModel:
    """The M-step."""
    return replace(
        model,
        continues=fit(found.decisions, Weights().continues),
        chooses=fit(found.references, {}),
        names=_suggestions(found.names),
    )


def _suggestions(counts: Counter[tuple[str, str]]) -> dict[str, float]:
    """Smoothed pointwise mutual information between a noun and each trait of what it names."""
    nouns = [
        noun
        for noun, trait in counts
        if noun and not trait and counts[noun, ""] >= _LEAST_SIGHTINGS
    ]
    table = {}
    shares = {
        trait: n / counts["", ""] for (noun, trait), n in counts.items() if trait and not noun
    }
    for noun in nouns:
        for trait, share in shares.items():
            expected, seen = share * counts[noun, ""], counts.get((noun, trait), 0)
            if max(expected, seen) >= _LEAST_SIGHTINGS:
                pmi = math.log((seen + _NAME_SMOOTHING) / (expected + _NAME_SMOOTHING))
                if abs(pmi) >= _LEAST_SUGGESTION:
                    table[f"{noun} {trait}"] = pmi
    return table

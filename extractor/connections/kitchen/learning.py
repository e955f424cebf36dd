"""Learning the kitchen model by hard EM, from what the recipes themselves give away.

Each round walks the corpus with the last round's model and keeps three kinds of evidence: the
decisions of walks that end without a fault; the references that string match makes certain; and
the appliances named beside each verb.
"""

import logging
import math
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse
from threadpoolctl import threadpool_limits

from cookgraph.extractor.checkpoints import Checkpoints
from cookgraph.extractor.connections.kitchen import KitchenModel
from cookgraph.extractor.connections.kitchen.places import appliance_of
from cookgraph.extractor.connections.kitchen.references import (
    SURE,
    context,
    evidence,
    is_vague,
    noun_of,
    traits,
)
from cookgraph.extractor.connections.kitchen.search import best_walk, faults
from cookgraph.extractor.connections.kitchen.walk import Walk
from cookgraph.extractor.connections.kitchen.weights import Weights
from cookgraph.extractor.corpus import Shards
from cookgraph.extractor.segmentation.clause import Segmented

log = logging.getLogger("cookgraph")

_ROUNDS = 2  # more change nothing that the development sets can show
_LEAST_SIGHTINGS = 4
_NAME_SMOOTHING = 5.0  # sightings added to what was seen and to what chance would give
_LEAST_SUGGESTION = 0.15
_PENALTY = 2.0  # of the squared weights
_ITERATIONS = 80

Choice = tuple[tuple[str, ...], ...]  # each option's features, the right option first


class Evidence(NamedTuple):
    """The counts of one round."""

    decisions: Counter[Choice]
    references: Counter[Choice]
    names: Counter[tuple[str, str]]
    places: Counter[tuple[str, str]]


def learn_kitchen(
    recipes: Shards[list[Segmented]], rounds: int | None, checkpoints: Checkpoints
) -> KitchenModel:
    """The model after some rounds of hard EM."""
    model = KitchenModel()
    for number in range(1, 1 + (_ROUNDS if rounds is None else rounds)):
        log.info("round %d", number)
        model = checkpoints.step(f"round-{number}", KitchenModel, partial(_round, recipes, model))
    return model


def _round(recipes: Shards[list[Segmented]], model: Weights) -> KitchenModel:
    found = recipes.sum(gather, model)
    with threadpool_limits(1):  # how a sum is rounded can depend on how many threads share it
        return estimate(found)


def gather(recipes: list[Segmented], model: Weights) -> Evidence:
    """The E-step over one shard."""
    found = Evidence(Counter(), Counter(), Counter(), Counter())
    for segmented in recipes:
        walk = best_walk(segmented, model)
        if not faults(walk):
            found.decisions.update(
                (d.features, ()) if d.continued else ((), d.features) for d in walk.decisions
            )
        _gather_references(walk, found)
        for clause in segmented.clauses:
            places = [appliance_of(m) or "" for m in clause.mentions if m.type == "location"]
            found.places.update((clause.verb, place) for place in set(places))
    return found


def _gather_references(walk: Walk, found: Evidence) -> None:
    for clause, mention, candidates, chosen in walk.references:
        if is_vague(mention):
            continue
        sure = [result for result in candidates if evidence(mention, result) >= SURE]
        if sure == [chosen] and len(candidates) > 1:
            options = sorted(enumerate(candidates), key=lambda option: option[1] is not chosen)
            choice = tuple(context(clause, mention, result, age) for age, result in options)
            found.references[choice] += 1
        if not mention.again and mention.head not in chosen.titles:
            noun = noun_of(mention)
            seen = [mark + trait for mark, group in traits(chosen) for trait in group]
            found.names.update((name, trait) for name in (noun, "") for trait in (*seen, ""))


def estimate(found: Evidence) -> KitchenModel:
    """The M-step. The seed weights stay the prior, for a corpus too small to overrule them."""
    return KitchenModel(
        continues=_fit(found.decisions, Weights().continues),
        chooses=_fit(found.references, {}),
        names=_suggestions(found.names),
        appliances=_appliance_shares(found.places),
    )


def _suggestions(counts: Counter[tuple[str, str]]) -> dict[str, float]:
    """Smoothed pointwise mutual information between a noun and each trait of what it names."""
    nouns = [noun for noun, trait in counts if noun and not trait]
    table = {noun: 0.0 for noun in nouns if counts[noun, ""] >= _LEAST_SIGHTINGS}
    shares = {
        trait: n / counts["", ""] for (noun, trait), n in counts.items() if trait and not noun
    }
    for noun in list(table):
        for trait, share in shares.items():
            expected, seen = share * counts[noun, ""], counts.get((noun, trait), 0)
            if max(expected, seen) >= _LEAST_SIGHTINGS:
                pmi = math.log((seen + _NAME_SMOOTHING) / (expected + _NAME_SMOOTHING))
                if abs(pmi) >= _LEAST_SUGGESTION:
                    table[f"{noun} {trait}"] = pmi
    return table


def _appliance_shares(counts: Counter[tuple[str, str]]) -> dict[str, float]:
    totals: Counter[str] = Counter()
    for (verb, _), count in counts.items():
        totals[verb] += count
    table = {}
    for (verb, appliance), count in counts.items():
        if appliance:
            table[verb] = 1.0
            table[f"{verb} {appliance}"] = count / (totals[verb] + 1)
    return table


def _fit(choices: Counter[Choice], prior: dict[str, float]) -> dict[str, float]:
    """The weights of a conditional log-linear model, with a Gaussian prior."""
    sightings: Counter[str] = Counter()
    for choice, count in choices.items():
        sightings.update(dict.fromkeys((f for option in choice for f in option), count))
    names = sorted(prior.keys() | {f for f, n in sightings.items() if n >= _LEAST_SIGHTINGS})
    if not choices or not names:
        return prior
    matrix = _matrix((option for choice in choices for option in choice), names)
    sizes = np.array([len(choice) for choice in choices])
    firsts = np.cumsum(sizes) - sizes
    counts = np.array(list(choices.values()), float)
    mean = np.array([prior.get(name, 0.0) for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = matrix @ weights
        totals = np.logaddexp.reduceat(scores, firsts)
        slopes = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(counts, sizes)
        slopes[firsts] -= counts
        offset = weights - mean
        value = np.sum(counts * (totals - scores[firsts])) + _PENALTY * np.sum(offset**2) / 2
        return float(value), matrix.T @ slopes + _PENALTY * offset

    options = {"maxiter": _ITERATIONS}
    fitted = optimize.minimize(loss, mean, jac=True, method="L-BFGS-B", options=options).x
    return dict(zip(names, np.round(fitted, 3).tolist(), strict=True))


def _matrix(options: Iterable[tuple[str, ...]], names: list[str]) -> sparse.csr_array:
    index = {name: column for column, name in enumerate(names)}
    columns: list[int] = []
    ends = [0]
    for option in options:
        columns += (index[feature] for feature in option if feature in index)
        ends.append(len(columns))
    return sparse.csr_array((np.ones(len(columns)), columns, ends), (len(ends) - 1, len(names)))

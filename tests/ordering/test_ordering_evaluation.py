from itertools import combinations

import numpy as np
import pytest

from cookgraph.evaluation.ordering_scores import accuracy
from cookgraph.evaluation.ordering_tables import Experiments, Topic
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.records.recipe import Recipe
from tests.ordering.procedures import REPAIRS, first_words, repair


def test_pooled_pairs_weigh_long_recipes_more_than_the_mean_does():
    scores = accuracy([np.array([0, 1]), np.array([3, 0, 1, 2])])
    assert scores == pytest.approx((100 * 4 / 7, 75, 25, 50))


@pytest.mark.parametrize("seed", range(3))
def test_triples_are_those_in_the_right_order(seed):
    order = np.random.default_rng(seed).permutation(9)
    right = [a < b < c for a, b, c in combinations(order, 3)]
    assert accuracy([order]).triples == pytest.approx(100 * np.mean(right))


def test_the_tables_tell_learned_methods_from_the_random_one(repairs_model):
    experiments = Experiments(
        train=Corpus.of(REPAIRS),
        dev=Corpus.of([Recipe(steps=repair(part, "hammer")) for part in ("valve", "hose")]),
        events_of=first_words,
        model=repairs_model,
        small=4,
        sample=10,
        ilp_sample=10,
        budgets=(300, 600),
    )
    default, inference, feature_sets, methods = (
        [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        for table in map(experiments.table, Topic)
    )
    assert {row["exact"] for row in default + inference} == {"100.0"}
    assert [row["budget"] for row in feature_sets] == ["300 s", "600 s"] * 3
    assert {row["training recipes"] for row in methods} == {"", "4", "5", "the model's"}
    chance, *learned = (float(row["pairs"]) for row in methods)
    assert chance < 70 < min(learned)

"""Hard EM on a generated corpus, in this process and through the commands."""

import json
import logging
from dataclasses import replace

import numpy as np
import pytest

from cookgraph.extractor.learning.checkpoints import Checkpoints
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.model import load_model
from cookgraph.extractor.parser import Parser
from cookgraph.extractor.stages.connections.paper.learning import hard_em, learn_paper
from cookgraph.records.jsonl import encode
from cookgraph.records.recipe import Recipe
from tests.paper.cookbook import RECIPES

CAKE = Recipe(
    ingredients=("flour", "sugar", "milk"),
    steps=(
        "Preheat the oven. Grease a pan. Mix the flour and sugar in a bowl.",
        "Add the milk. Pour the batter into the pan. Bake for 30 minutes.",
    ),
)
CAKE_FLOWS = [(0, 5), (1, 4), (2, 3), (3, 4), (4, 5)]


@pytest.fixture(scope="module")
def segmenter():
    return load_model().segmenter


@pytest.fixture(scope="module")
def models(segmenter):
    return list(hard_em(Corpus.of(RECIPES), segmenter, None, Checkpoints()))


@pytest.fixture(scope="module")
def parser(segmenter, models):
    return Parser(replace(segmenter, finder=models[-1].finder), models[-1])


def test_learning_stops_once_the_connections_settle(segmenter, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("cookgraph"), "propagate", True)
    with caplog.at_level(logging.INFO, "cookgraph"):
        _, *rounds = hard_em(Corpus.of(RECIPES), segmenter, 50, Checkpoints())
    assert 1 <= len(rounds) < 6
    assert caplog.messages[-1] == f"connections, round {len(rounds)}: 0.0% of actions changed"


def test_no_rounds_give_the_model_before_em(segmenter, models):
    model = learn_paper(Corpus.of(RECIPES), segmenter, 0, Checkpoints())
    assert model.parameters.signatures.counts == models[0].parameters.signatures.counts
    assert not model.parameters.composites.table


def test_em_learns_what_the_start_leaves_open(models):
    before, after = models[0].parameters, models[-1].parameters
    assert before.signatures.probability("{DOBJ,PP}", "add") < 0.55
    assert after.signatures.probability("{DOBJ,PP}", "add") > 0.9
    assert after.signatures.probability("{}:leaf", "grease") > 0.8
    assert after.places.probability("oven", "bake") > 0.3 > after.places.probability("oven", "mix")
    dressing = after.composites.table["dressing"]
    assert max(dressing, key=dressing.get) == "vinegar"


def test_the_oven_and_the_pan_reach_their_users_and_implicit_spans_are_named(parser):
    graph = parser.parse(CAKE)
    assert list(graph.flows) == CAKE_FLOWS
    assert graph.uses == ((0, 2), (1, 2), (2, 3))
    implicit = [
        (argument.type, span.name)
        for argument in graph.actions[-1].arguments
        for span in argument.spans
        if span.start is None
    ]
    assert implicit == [("food", "batter"), ("location", "oven")]


def test_an_empty_ingredient_list_works(parser):
    assert list(parser.parse(Recipe(steps=CAKE.steps)).flows) == CAKE_FLOWS


def test_a_recipe_without_actions_has_an_empty_graph(parser):
    assert parser.parse(Recipe(steps=("It is a family favourite.",))).actions == ()


def test_a_resumed_run_ends_in_the_same_model(segmenter, models, tmp_path):
    checkpoints = Checkpoints(tmp_path, "run")
    learn_paper(Corpus.of(RECIPES), segmenter, 1, checkpoints)
    resumed = learn_paper(Corpus.of(RECIPES), segmenter, None, checkpoints)
    np.testing.assert_equal(resumed.to_arrays(), models[-1].to_arrays())


def test_learn_then_extract_through_the_commands(cli, tmp_path):
    (tmp_path / "recipes.jsonl").write_bytes(b"".join(map(encode, RECIPES)))
    learned = cli("learn", "recipes.jsonl", "-o", "model", "--method", "paper", "--jobs", 1)
    assert learned.returncode == 0, learned.stderr
    extracted = cli("extract", "-", "--model", "model", "--jobs", 1, input=encode(CAKE).decode())
    graph = json.loads(extracted.stdout)
    assert graph["model"] == load_model(tmp_path / "model").hash
    assert list(map(tuple, graph["flows"])) == CAKE_FLOWS

"""The compiled network against its twin on NumPy."""

import os
import pickle
from dataclasses import replace
from math import inf

import msgspec
import numpy as np
import pytest

import cookgraph
from cookgraph.extractor.document import Document, run
from cookgraph.extractor.stages.connections.network import layers, runners

ODD_RECIPES = [
    {"steps": ["Boil the rice."]},
    {"steps": ["Stir."], "ingredients": ["salt"]},
    {"steps": ["", "Chop (finely) the leek", "Serve!"], "ingredients": ["For the soup:", "1 leek"]},
    {
        "ingredients": ["Base:", "50 g sugar", "1 cup flour", "Topping:", "20 g sugar", "2 eggs"],
        "steps": [
            "Rub the first two ingredients together, or blitz them.",
            "Topping: beat the eggs with the sugar. Pour over everything but the flour and bake.",
        ],
    },
    {
        "ingredients": [f"{n} g {food}" for n in range(1, 8) for food in ("flour", "milk", "peas")],
        "steps": ["Add the flour, milk and peas to a pan. Stir. Meanwhile, grease a tin."] * 25,
    },
]


@pytest.fixture(scope="module")
def twins():
    if not os.environ.get("CI") and not runners.COMPILED:
        pytest.skip("the install had no C++ compiler")
    network = cookgraph.load_model().network
    kinds = runners.NumpyRunner, runners.CompiledRunner
    return [kind(network.weights, network.calibration) for kind in kinds]


def described(recipe):
    run(cookgraph.load_model().parser.stages, document := Document(recipe))
    return document.encoded, document.facts


@pytest.fixture(scope="module")
def recipes(graphs):
    return [described(recipe) for recipe in (*graphs, *cookgraph.read(ODD_RECIPES))]


def assert_same_links(found, expected):
    assert [(*link[:2], link[3]) for link in found] == [(*link[:2], link[3]) for link in expected]
    assert np.allclose([link[2] for link in found], [link[2] for link in expected], atol=0.005)


def test_both_read_the_tokens_alike(twins, recipes):
    for encoded, _ in recipes:
        for expected, found in zip(*(twin.encode(encoded.row) for twin in twins), strict=True):
            assert np.allclose(found, expected, atol=1e-3)


@pytest.mark.parametrize("settled", [0, 2, inf])
def test_both_choose_the_same_links_and_are_as_sure(twins, recipes, settled):
    assert any(facts.known for _, facts in recipes)
    for encoded, facts in recipes:
        expected, found = (
            t.link(encoded.vectors, encoded.verb_odds, facts, settled) for t in twins
        )
        assert_same_links(found, expected)


def test_numpy_scores_a_huge_recipe_in_blocks_with_the_same_result(twins, recipes, monkeypatch):
    encoded, facts = recipes[-1]
    whole = twins[0].link(encoded.vectors, encoded.verb_odds, facts, inf)
    monkeypatch.setattr(layers, "_MOST_PAIRS", 200)
    assert_same_links(twins[0].link(encoded.vectors, encoded.verb_odds, facts, inf), whole)


@pytest.mark.parametrize(
    "spoilt",
    [
        {"verbs": [10**6]},
        {"slots": [(0, 0, 0, 0, 0, 999)]},
        {"matches": [(0, 1, 0, 1)]},
        {"known": [(0, 1, True)]},
        {"ways": []},
        {"content": ["text"]},
    ],
)
def test_the_compiled_code_refuses_what_would_take_it_outside_its_arrays(twins, spoilt):
    encoded, facts = described(next(cookgraph.read(ODD_RECIPES[1:2])))
    with pytest.raises(ValueError, match="the network cannot take"):
        twins[1].link(
            encoded.vectors, encoded.verb_odds, msgspec.structs.replace(facts, **spoilt), 2
        )


def test_an_install_without_a_compiler_gives_the_same_graphs(graphs, monkeypatch):
    monkeypatch.setattr(runners, "COMPILED", False)
    model = pickle.loads(pickle.dumps(cookgraph.load_model()))
    for graph in graphs:
        plain = cookgraph.interpret(graph, model=model)
        assert (plain.actions, plain.flows, plain.uses) == (graph.actions, graph.flows, graph.uses)


def test_a_network_with_other_layers_is_refused(recipes):
    network = cookgraph.load_model().network
    other = replace(network, weights=network.weights | {"tag": np.zeros((3, 3), np.float32)})
    with pytest.raises(cookgraph.ModelError, match="other layers"):
        other.encode(*recipes[0][0][:2])

"""`cookgraph.edit` changes what it is told to, keeps what was decided, and gives a whole graph."""

import random
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

import cookgraph
from cookgraph import RecipeError, UsageError, edit
from cookgraph.graphdb.graph_files import decode_graph
from cookgraph.records.labels import flow_kinds

ROOT = Path(__file__).parents[2]
STEPS = "Boil the rice. Drain. Fry the leek in a pan. Add the cream. Serve."
LINES = ["1 cup rice", "1 leek", "1 cup cream", "1 tsp salt"]
BOIL, DRAIN, FRY, ADD, SERVE = range(5)


@pytest.fixture(scope="module")
def graph():
    return cookgraph.interpret(STEPS, LINES)


@pytest.fixture(scope="module", params=["starter", "without a network"])
def model(request):
    return None if request.param == "starter" else ROOT / "tests/records/format1/model"


def verbs(graph):
    return [action.verb for action in graph.actions]


def assert_whole(graph):
    spans = [(s, i) for i, a in enumerate(graph.actions) for arg in a.arguments for s in arg.spans]
    assert set(graph.flows) == {(s.origin, i) for s, i in spans if s.origin is not None}
    assert set(graph.uses) == {(food, i) for s, i in spans for food in s.foods}
    assert decode_graph(graph.to_json().encode()) == graph


def test_a_moved_link_reaches_the_spans_and_the_order(graph, model):
    others = [flow for flow in graph.flows if flow[0] == DRAIN and flow[1] != FRY]
    new = edit(graph, add_flows=[(DRAIN, FRY)], remove_flows=others, model=model)
    assert [target for source, target in new.flows if source == DRAIN] == [FRY]
    assert (DRAIN, FRY) in new.before
    assert (new.corrected, new.id, graph.corrected) == (True, graph.id, False)
    assert_whole(new)


def test_a_use_is_added_and_removed(graph, model):
    new = edit(graph, add_uses=[(3, BOIL)], remove_uses=[(2, ADD)], model=model)
    assert (3, BOIL) in new.uses
    assert (2, ADD) not in new.uses
    assert_whole(new)


def test_a_flow_can_carry_only_the_pan(graph):
    assert flow_kinds(edit(graph, add_place_flows=[(DRAIN, FRY)]))[DRAIN, FRY] == "place"


def test_the_model_joins_the_ends_of_a_removed_action_and_links_a_new_one(graph, model):
    without = edit(graph, remove_actions=[ADD], model=model)
    assert verbs(without) == ["boil", "drain", "fry", "serve"]
    assert (FRY, 3) in without.flows
    again = edit(without, add_actions=[(0, "add")], model=model)
    assert verbs(again) == verbs(graph)
    assert (2, ADD) in again.uses


def test_it_starts_from_the_graph_that_another_model_made(graph, model):
    odd = edit(graph, add_uses=[(3, DRAIN)], add_flows=[(BOIL, SERVE)], remove_uses=[(1, FRY)])
    odd = replace(odd, corrected=False, no_uses=(), flow_confidence=(), use_confidence=())
    new = edit(odd, add_uses=[(0, BOIL)], model=model)
    assert (new.flows, new.uses) == (odd.flows, odd.uses)


def test_a_graph_that_is_certain_throughout_changes_only_as_told(graph):
    settled = edit(graph, add_flows=graph.flows, add_uses=graph.uses)
    assert set(settled.flow_confidence) == {1}
    new = edit(settled, remove_flows=[(BOIL, DRAIN)])
    assert set(new.flows) == set(settled.flows) - {(BOIL, DRAIN)}


@pytest.mark.parametrize("name", ["muffins", "lasagne"])
def test_no_edit_undoes_an_earlier_one(name, model):
    graph = cookgraph.interpret(*cookgraph.read(ROOT / f"examples/recipes/{name}.md"))
    pairs, said = list(combinations(range(len(graph.actions)), 2)), {}
    chance = random.Random(1)
    for _ in range(12):
        flow = chance.choice(chance.choice([pairs, graph.flows]))
        said[flow] = flow not in graph.flows
        graph = edit(graph, **{"add_flows" if said[flow] else "remove_flows": [flow]}, model=model)
        assert {flow: flow in graph.flows for flow in said} == said
        assert_whole(graph)


def test_a_cycle_is_refused_with_its_verbs(graph):
    with pytest.raises(RecipeError, match=r"cycle: .*'Drain' \(step 0\)"):
        edit(edit(graph, add_flows=[(BOIL, DRAIN)]), add_flows=[(DRAIN, BOIL)])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"add_flows": [(0, 9)]}, "add_flows names action 9, of 5"),
        ({"remove_uses": [(-1, 0)]}, "remove_uses names ingredient line -1, of 4"),
        ({"add_flows": (0, 1)}, "takes a list of pairs"),
        ({"remove_actions": ["boil"]}, "'boil' is no index"),
        ({"add_actions": [(0, "whisk")]}, "step 0 has no word 'whisk'"),
        ({"add_actions": [(0, "the")]}, r"at the offsets \[5, 26, 49\]"),
        ({"add_flows": [(0, 2)], "remove_flows": [(0, 2)]}, "also to be added"),
    ],
)
def test_a_wrong_change_is_explained(graph, change, message):
    with pytest.raises(UsageError, match=message):
        edit(graph, **change)


def test_a_correction_leaves_a_tip_a_tip():
    steps = ["Boil the rice for 10 minutes.", "Serve.", "To reheat, microwave before serving."]
    graph = cookgraph.interpret(steps, ["1 cup rice"])
    for read in (graph, edit(graph, add_uses=[(0, 0)])):
        assert [action.mode for action in read.actions] == ["required"] * 2 + ["make-ahead"] * 2

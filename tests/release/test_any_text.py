"""What holds of every graph, whatever the text."""

import json
from graphlib import TopologicalSorter
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cookgraph
from tests.release.odd_recipes import odd_recipe


def graph_or_none(*recipe):
    try:
        return cookgraph.interpret(*recipe)
    except cookgraph.RecipeError as error:
        assert error.reason in ("not in English", "no steps")
        return None


def check_offsets(graph):
    def inside(step, start, end):
        assert 0 <= step < len(graph.steps)
        assert 0 <= start < end <= len(graph.steps[step])

    for action in graph.actions:
        inside(action.step, action.clause_start, action.clause_end)
        assert action.clause_start <= action.start < action.end <= action.clause_end
        for span in (span for argument in action.arguments for span in argument.spans):
            if (span.start, span.end) != (None, None):
                inside(action.step, span.start, span.end)
    for entry in (*graph.durations, *graph.notes):
        inside(entry.step, entry.start, entry.end)
    places = [(action.step, action.start) for action in graph.actions]
    assert places == sorted(set(places))


def check_connections(graph):
    spans = [
        (index, span)
        for index, action in enumerate(graph.actions)
        for argument in action.arguments
        for span in argument.spans
    ]
    assert set(graph.flows) == {(s.origin, index) for index, s in spans if s.origin is not None}
    assert set(graph.uses) == {(food, index) for index, span in spans for food in span.foods}
    assert all(0 <= food < len(graph.foods) for food, _ in graph.uses)
    listed = len(graph.ingredients)
    assert [f.listed for f in graph.foods] == [n < listed for n in range(len(graph.foods))]


def check_time_order(graph):
    earlier = {index: set() for index in range(len(graph.actions))}
    for first, second in graph.before:
        earlier[second].add(first)
    ancestors = {}
    for index in TopologicalSorter(earlier).static_order():  # raises on a cycle
        implied = set().union(*(ancestors[other] for other in earlier[index]))
        assert not implied & earlier[index]
        ancestors[index] = implied | earlier[index]
    assert sorted(graph.order) == list(earlier)
    assert all(graph.order.index(a) < graph.order.index(b) for a, b in graph.before)


CHECKS = (check_offsets, check_connections, check_time_order)


@pytest.fixture(scope="module")
def graphs():
    found = [graph for seed in range(400) if (graph := graph_or_none(odd_recipe(seed)))]
    assert len(found) > 350
    return found


@pytest.mark.parametrize("check", CHECKS)
def test_damaged_recipes_give_sound_graphs(graphs, check):
    for graph in graphs:
        try:
            check(graph)
        except AssertionError as error:
            error.add_note(graph.to_json())
            raise


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(), max_size=3), st.lists(st.text(), max_size=3))
def test_any_text_at_all_gives_a_sound_graph(texts, ingredients):
    steps = [*texts, *(f"Mix the flour and {text} in a bowl, then bake it." for text in texts)]
    if graph := graph_or_none(steps, ingredients):
        assert graph.steps == tuple(steps)
        for check in CHECKS:
            check(graph)


def test_every_graph_can_be_drawn_and_checked(graphs):
    for graph in graphs[:100]:
        assert "\x1b" not in cookgraph.draw(graph)
        assert ElementTree.fromstring(cookgraph.draw(graph, "svg")).tag.endswith("svg")
        assert {finding.id for finding in cookgraph.check(graph)} <= {graph.id}


def test_graphs_survive_file_load_and_export(graphs, db, cli, tmp_path):
    lines = [graph.to_json() + "\n" for graph in graphs[:150]]
    (tmp_path / "graphs.jsonl").write_text("".join(lines), "utf-8")
    assert cli("load", "graphs.jsonl", "--db", db, "--strict").returncode == 0
    assert cli("export", "--db", db, "-o", "out.jsonl").returncode == 0
    with (tmp_path / "out.jsonl").open("rb") as exported:
        assert list(map(json.loads, exported)) == list(map(json.loads, lines))

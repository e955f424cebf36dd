"""Each metric on a recipe small enough to count by hand."""

import re

import msgspec
import pytest

from cookgraph.evaluation.labels import Labelled, Prediction
from cookgraph.evaluation.scoring import Score, flow_errors, score

TEXT = "Preheat oven. Grease tin. Mix. Pour into prepared tin. Bake 5 minutes. Cool 1 hour."
VERBS = ["Preheat", "Grease", "Mix", "Pour", "prepared", "Bake"]
FLOWS = ["Preheat Bake", "Grease prepared", "prepared Pour", "Mix Pour", "Pour Bake"]


def passage(words, **more):
    start, end = re.search(words, TEXT).span()
    return {"step": 0, "start": start, "end": end, **more}


def actions(verbs, flows, durations=()):
    return {
        "actions": [passage(verb, optional=verb == "prepared") for verb in verbs],
        "flows": [[verbs.index(verb) for verb in flow.split()] for flow in flows],
        "durations": [passage(words, action=verbs.index(verb)) for words, verb in durations],
    }


def pair(gold, graph, steps=(TEXT,)):
    record = {"id": "r", "steps": steps, "ingredients": ["a", "b", "c"], "gold": gold}
    predicted = msgspec.convert({"id": "r", **graph}, Prediction)
    return [msgspec.convert(record, Labelled)], {"r": predicted}


def against(*graph):
    return pair(actions(VERBS, FLOWS, [("5 minutes", "Bake")]), actions(*graph))


def in_steps(*steps):
    return [{"step": step, "start": 0, "end": 1} for step in steps]


def test_percentages():
    found = Score(right=3, gold=4, predicted=6)
    assert (found.precision, found.recall, found.f1) == (50, 75, 60)
    assert (Score().precision, Score().recall, Score().f1) == (0, 0, 0)


def test_a_perfect_graph_may_leave_out_an_optional_verb():
    verbs = [verb for verb in VERBS if verb != "prepared"]
    flows = ["Preheat Bake", "Grease Pour", "Mix Pour", "Pour Bake"]
    wanted = {
        "verbs": (5, 5, 5),
        "flows": (4, 4, 4),
        "long_flows": (2, 2, 2),
        "sequential_flows": (2, 4, 4),
        "durations": (1, 1, 1),
    }
    assert score(*against(verbs, flows, [("5 minutes", "Bake")])) == wanted
    assert score(*against(VERBS, FLOWS, [("5 minutes", "Bake")])) == wanted


def test_a_chain_finds_no_long_flow_and_claims_none():
    verbs = ["Preheat", "Grease", "Mix", "Pour", "Bake"]
    scores = score(*against(verbs, ["Preheat Grease", "Grease Mix", "Mix Pour", "Pour Bake"]))
    assert scores["flows"] == scores["sequential_flows"] == (2, 4, 4)
    assert scores["long_flows"] == (0, 2, 0)


@pytest.mark.parametrize(
    ("verbs", "counts"),
    [
        (["Pour into"], (1, 5, 1)),
        (["Preheat oven. Grease tin. Mix"], (0, 5, 1)),
        (["Po", "our"], (1, 5, 2)),
        (["Cool"], (0, 5, 1)),
    ],
)
def test_a_verb_matches_one_label_that_it_overlaps(verbs, counts):
    assert score(*against(verbs, []))["verbs"] == counts


def test_a_duration_needs_its_span_and_its_action():
    found = score(*against(VERBS, [], [("5 minutes", "Pour"), ("1 hour", "Bake")]))
    assert found["durations"] == (0, 1, 2)


def test_counts_are_pooled_and_a_recipe_without_a_graph_is_all_missed():
    [recipe], graphs = against(VERBS, FLOWS)
    assert score([recipe, msgspec.structs.replace(recipe, id="x")], graphs)["flows"] == (4, 8, 4)


def test_steps_without_food_are_bridged_and_an_ingredient_counts_at_its_first_use():
    gold = {"step_flows": [[0, 3], [2, 3]], "step_uses": [[0, 0], [1, 2]]}
    graph = {
        "actions": in_steps(0, 0, 1, 2, 3),
        "flows": [[0, 1], [1, 2], [2, 4], [3, 4]],
        "uses": [[0, 1], [0, 4], [1, 2], [2, 0]],
    }
    assert score(*pair(gold, graph, list("abcd"))) == {
        "step_flows": (2, 2, 2),
        "long_step_flows": (1, 1, 1),
        "sequential_step_flows": (1, 2, 2),
        "ingredient_uses": (1, 2, 2),
    }


def test_before_is_closed_and_what_it_leaves_unordered_is_parallel():
    gold = {"step_before": [[0, 2], [1, 2]]}
    chain = {"actions": in_steps(0, 1, 2), "before": [[0, 1], [1, 2]]}
    fork = {"actions": in_steps(0, 1, 2), "before": [[0, 2], [1, 2]]}
    assert [*score(*pair(gold, chain, list("abc"))).values()] == [(2, 2, 3), (0, 1, 0)]
    assert [*score(*pair(gold, fork, list("abc"))).values()] == [(2, 2, 2), (1, 1, 1)]


def test_each_error_has_its_cause():
    verbs = ["Preheat", "Grease", "Mix", "Bake", "Cool"]
    errors = flow_errors(*against(verbs, ["Preheat Grease", "Mix Bake", "Bake Cool"]))
    assert {(e.error, e.source.split()[0], e.target.split()[0], e.cause) for e in errors} == {
        ("missed", "Preheat", "Bake", "long"),
        ("wrong", "Preheat", "Grease", "neighbouring"),
        ("missed", "Grease", "Pour", "segmentation"),
        ("missed", "Mix", "Pour", "segmentation"),
        ("missed", "Pour", "Bake", "segmentation"),
        ("wrong", "Mix", "Bake", "segmentation"),
        ("wrong", "Bake", "Cool", "segmentation"),
    }


def test_errors_of_steps_quote_the_steps():
    graph = {"actions": in_steps(0, 1), "flows": []}
    errors = flow_errors(*pair({"step_flows": [[0, 1]]}, graph, ["Boil.", "Drain."]))
    assert list(errors) == [("r", "missed", "neighbouring", "Boil. (0)", "Drain. (1)")]

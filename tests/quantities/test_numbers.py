"""What each number means, and how much each action takes."""

from pathlib import Path

import msgspec
import pytest

import cookgraph
from cookgraph import ActionGraph, amounts, check, interpret


def meanings(steps, lines=()):
    return {n.text: n.meaning for n in amounts(interpret(steps, lines)).numbers}


def taken(steps, lines):
    return [(use.quantity, use.unit) for use in amounts(interpret(steps, lines)).uses]


def test_each_number_has_offsets_and_a_meaning():
    steps = [
        "Heat the oven to 180°C and grease a 20 cm tin.",
        "Mix 2 cups of the flour with the milk, 1 tablespoon at a time.",
        "Shape into 12 balls and bake for 20-25 minutes. See step 1.",
    ]
    graph = interpret(steps, ["3 cups flour", "1 (14 oz) can evaporated milk"])
    numbers = amounts(graph).numbers
    assert [(n.text, n.meaning) for n in numbers] == [
        ("3 cups", "food"),
        ("1", "food"),
        ("14 oz", "size"),
        ("180°C", "temperature"),
        ("20 cm", "size"),
        ("2 cups", "food"),
        ("1 tablespoon", "each"),
        ("12 balls", "pieces"),
        ("20-25 minutes", "time"),
        ("1", "other"),
    ]
    for n in numbers:
        text = graph.ingredients[n.line] if n.step is None else graph.steps[n.step]
        assert text[n.start : n.end] == n.text


def test_both_measures_of_a_line_are_kept():
    cups, grams = amounts(interpret("Sift the flour.", ["1 cup (120 g) flour"])).numbers
    assert (cups.quantity, cups.unit, grams.quantity, grams.unit) == (1, "cup", 120, "g")
    assert (cups.restates, grams.restates) == (None, 0)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("Melt 2 tbsp of the butter. Stir in the remaining butter.", [(2, "tbsp"), (0.375, "cup")]),
        ("Melt half the butter. Stir in the rest of the butter.", [(0.25, "cup"), (0.25, "cup")]),
        ("Melt 1/4 of the butter. Add the remaining butter.", [(0.125, "cup"), (0.375, "cup")]),
        ("Melt the butter.", [(0.5, "cup")]),
        ("Melt some of the butter. Stir in the remaining butter.", [(None, None), (None, None)]),
    ],
)
def test_each_use_gets_its_amount(steps, expected):
    assert taken(steps, ["1/2 cup butter"]) == expected


def test_grams_in_a_step_come_off_cups_by_the_line_s_own_second_measure():
    steps = "Melt 50 g of the butter. Stir in the remaining butter."
    assert taken(steps, ["1 cup (200 g) butter"]) == [(50, "g"), (0.75, "cup")]


def test_a_mixed_number_that_lost_its_space_is_no_improper_fraction():
    assert taken("Melt 11/2 cups butter.", ["11/2 cups butter"]) == [(1.5, "cup")]


def test_a_word_that_looks_like_a_scale_is_none():
    assert meanings("Chop the onion.", ["1/4 of an onion"]) == {"1/4": "food"}


def test_a_measure_outside_any_argument_gets_a_span():
    graph = interpret("Boil the stock in a 2-quart pan until reduced to 1 cup.", ["4 cups stock"])
    spans = [s for action in graph.actions for a in action.arguments for s in a.spans if s.quantity]
    assert {(span.quantity, span.unit) for span in spans} == {(2, "quart"), (1, "cup")}


def test_graphs_of_the_first_release_have_amounts_and_scale():
    stored = Path(__file__).parents[1] / "records" / "format1" / "graphs.jsonl"
    for line in stored.read_bytes().splitlines():
        graph = msgspec.json.decode(line, type=ActionGraph)
        assert len(amounts(graph).uses) == len(graph.uses)
        doubled = cookgraph.convert(graph, scale=2)[0].recipe.ingredients
        assert (doubled != graph.ingredients) == any(food.quantity for food in graph.foods)


def overused(steps, lines):
    findings = check({"steps": [steps], "ingredients": lines})
    return [finding.message for finding in findings if finding.kind == "overused-ingredient"]


def test_check_reports_steps_that_use_more_than_the_list_has():
    steps = "Beat the eggs with 1 cup sugar. Fold in 1/2 cup sugar."
    assert overused(steps, ["2 eggs", "1 cup sugar"]) == [
        "the steps so far use 1½ cups of the sugar, but the list has 1 cup"
    ]
    assert overused("Beat 4 eggs.", ["2 eggs"])


@pytest.mark.parametrize(
    "lines",
    [
        ["1 1/2 cups sugar"],
        ["1 cup sugar", "1/2 cup sugar"],
        ["1 cup sugar, plus more for the top"],
        ["1-2 cups sugar"],
        ["sugar"],
    ],
)
def test_check_is_silent_where_the_list_may_have_enough(lines):
    assert not overused(
        "Beat the eggs with 1 cup sugar. Fold in 1/2 cup sugar.", ["2 eggs", *lines]
    )

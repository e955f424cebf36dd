"""`cookgraph order` and `cookgraph.order`, as their users call them."""

import json
import random

import pytest

import cookgraph
from cookgraph.errors import RecipeError, UsageError
from tests.ordering.procedures import REPAIRS, repair

CAKE = ["Bake for 30 minutes.", "Mix the flour and eggs.", "Pour the batter into a tin."]
SOUP = [
    {"verb": "serve"},
    {"verb": "chop", "arguments": "onion"},
    {"verb": "fry", "arguments": ["onion", "in oil"]},
]


def lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def sequences(done):
    assert done.returncode == 0, done.stderr
    return {row["id"]: row["sequence"] for row in map(json.loads, done.stdout.splitlines())}


def test_each_record_keeps_its_id_and_its_indexes_and_a_bad_one_is_skipped(cli):
    records = lines(
        {"id": "cake", "steps": CAKE},
        {"id": "soup", "events": SOUP, "steps": CAKE[:1]},
        {"id": "words", "events": ["chop", "fry"]},
        {"id": "long", "steps": ["Stir."] * 501},
        {"events": [{"verb": "\ud800"}]},
        {"id": 7, "name": "Cake", "steps": [None, *CAKE]},
    )
    done = cli("order", "-", input=records)
    found = sequences(done)
    found["7"].remove(0)
    assert found == {"cake": [1, 2, 0], "soup": [1, 2, 0], "7": [2, 3, 1]}
    assert "line 3: malformed events" in done.stderr
    assert "ordered 3 bags, 3 skipped" in done.stderr


def test_a_spent_budget_is_reported_and_still_gives_an_order(cli):
    record = lines({"id": "feast", "events": SOUP * 10})
    done = cli("order", "-", "--method", "ilp", "--budget", "0.000001", input=record)
    assert sorted(sequences(done)["feast"]) == list(range(30))
    assert json.loads(done.stdout)["proven"] is False
    assert "1 order not proven optimal within the budget of 1e-06 s" in done.stderr


def test_repairs_with_no_ingredients_are_learned_and_ordered(cli):
    learning = "".join(f"{procedure.to_json()}\n" for procedure in REPAIRS)
    learned = cli("learn", "-", "-o", "repairs", "--jobs", 1, input=learning)
    assert learned.returncode == 0, learned.stderr
    steps = repair("valve", "hammer")[::-1]
    events = [{"verb": step.split()[0], "arguments": step.split()[1:]} for step in steps]
    records = lines({"id": "steps", "steps": steps}, {"id": "events", "events": events})
    found = sequences(cli("order", "-", "--model", "repairs", input=records))
    assert found == {"steps": [5, 4, 3, 2, 1, 0], "events": [5, 4, 3, 2, 1, 0]}


@pytest.mark.parametrize(
    "bag",
    [CAKE, SOUP, {"steps": CAKE, "servings": "4-6"}, cookgraph.Recipe(steps=tuple(CAKE))],
)
def test_the_function_takes_steps_events_records_and_recipes(bag):
    assert cookgraph.order(bag).sequence == [1, 2, 0]


@pytest.mark.parametrize("items", [[*CAKE, *repair("fan", "key")] * 2, SOUP * 5])
def test_input_position_does_not_leak(items):
    bags = [random.Random(seed).sample(items, len(items)) for seed in range(5)]
    first, *others = ([bag[index] for index in cookgraph.order(bag).sequence] for bag in bags)
    assert others == [first] * 4


@pytest.mark.parametrize(
    ("bag", "options", "error", "message"),
    [
        (CAKE, {"method": "best"}, UsageError, "choose from network"),
        (CAKE, {"budget": 0}, UsageError, "above 0"),
        (CAKE, {"budget": float("nan")}, UsageError, "above 0"),
        ("Mix. Bake.", {}, UsageError, "give a list"),
        ({"title": "Cake"}, {}, RecipeError, "nothing to order"),
        ([{"arguments": ["flour"]}], {}, RecipeError, "verb"),
        ([{"verb": "\ud800"}], {}, RecipeError, "broken text"),
        (SOUP * 200, {}, RecipeError, "500"),
    ],
)
def test_a_mistake_is_named(bag, options, error, message):
    with pytest.raises(error, match=message):
        cookgraph.order(bag, **options)

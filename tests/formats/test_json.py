"""JSON: recipe records, the public dumps, and whatever wraps them."""

import json

import pytest

from cookgraph.crawler.sources import read_sources
from cookgraph.extractor.ordering.bags import event_record
from cookgraph.records.skips import Skips
from tests.formats.toast import FOODS, STEPS, TOAST, as_object, text_of

REVIEWS = [{"author": {"name": "A reader"}, "text": "Lovely. " * 20}] * 200
SCHEMA_ORG = {
    "@type": "Recipe",
    "name": "Toast",
    "recipeIngredient": FOODS,
    "recipeInstructions": [{"@type": "HowToStep", "text": step} for step in STEPS],
}
DOCUMENTS = {
    "one object": as_object(),
    "an array": [as_object()],
    "a wrapper": {"total": 1, "recipes": [as_object()], "page": {"next": None}},
    "a wrapper with a long preface": {"preface": "Welcome. " * 3000, "data": [as_object()]},
    "an index by id": {"a1f3": as_object()},
    "an index by title": {"Toast": {"ingredients": FOODS, "steps": STEPS}},
    "long reviews before the steps": [as_object(reviews=REVIEWS)],
    "a photo before the steps": as_object(photo="A" * 100_000),
    "a linked-data graph": {"@graph": [{"@type": "WebSite", "name": "Mine"}, SCHEMA_ORG]},
    "Recipe1M": [
        {
            "id": "000018c8a5",
            "ingredients": [{"text": food} for food in FOODS],
            "title": "Toast",
            "instructions": [{"text": step} for step in STEPS],
        }
    ],
    "Epicurious": [
        {
            "directions": [f"{n}. {step}" for n, step in enumerate(STEPS, 1)],
            "fat": None,
            "title": "Toast ",
            "ingredients": FOODS,
        }
    ],
    "other spellings of inner keys": {
        "Name": "Toast",
        "Ingredients": [
            {"ingredient_name": "bread", "amount": {"value": 2, "unit": "slices"}},
            {"Name": "butter", "Quantity": 1, "Unit": "tbsp", "Note": "softened"},
        ],
        "Steps": [{"step_number": 1, "step_text": STEPS[0]}, {"Description": STEPS[1]}],
    },
    "amounts in numbered keys": {
        "strMeal": "Toast",
        "strInstructions": "\r\n".join(STEPS),
        "strIngredient1": "bread",
        "strIngredient2": "butter, softened",
        "strIngredient3": "",
        "strMeasure1": "2 slices",
        "strMeasure2": "1 tbsp",
        "strMeasure3": " ",
    },
    "ingredients in parts": {
        "title": "Toast",
        "ingredients": [
            {"amount": 2.0, "unit": "slices", "name": "bread"},
            {"quantity": 1, "unit": {"name": "tbsp"}, "food": "butter", "note": "softened"},
        ],
        "method": f"<ol><li>{STEPS[0]}</li><li>{STEPS[1]}</li></ol>",
    },
}


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("shape", DOCUMENTS)
def test_every_shape_gives_the_same_toast(read, shape, indent):
    content = json.dumps(DOCUMENTS[shape], indent=indent) + "\n"
    assert list(map(text_of, read("a.json", content, strict=True))) == [TOAST]


def test_parts_with_their_own_steps_are_one_recipe(read):
    parts = [
        {"name": "Base", "ingredients": FOODS[:1], "steps": STEPS[:1]},
        {"name": "Top", "ingredients": FOODS[1:], "steps": STEPS[1:]},
    ]
    (recipe,) = read("a.json", json.dumps({"name": "Toast", "components": parts}))
    assert text_of(recipe) == TOAST
    assert recipe.sections == recipe.ingredient_groups == ("Base", "Top")


def test_headings_among_the_lines_are_groups_and_marked_lines_are_kept(read):
    lines = ["[optional] salt", "**2 eggs**", "\x1b[32m1 leek\x1b[0m", "[Sauce]", "**Oil**, hot"]
    (recipe,) = read("a.json", json.dumps({"name": "A", "ingredients": lines, "method": "Fry."}))
    assert recipe.ingredients == ("[optional] salt", "2 eggs", "1 leek", "Oil, hot")
    assert recipe.ingredient_groups == (None, None, None, "Sauce")


def test_a_record_keeps_its_id_and_its_exact_text(read):
    record = {"id": "mine", "ingredients": ["Sauce:", ""], "steps": ["1.  Fry. ", "", "<b>Eat"]}
    (recipe,) = read("a.jsonl", json.dumps(record | {"unknown": 1, "servings": float("nan")}))
    assert (recipe.id, recipe.servings) == ("mine", None)
    assert (recipe.ingredients, recipe.steps) == (("Sauce:", ""), tuple(record["steps"]))


@pytest.mark.parametrize("record", [{"id": 7, "steps": STEPS}, as_object(id="7")])
def test_a_row_number_or_another_programs_id_is_not_used(read, record):
    (recipe,) = read("a.json", json.dumps(record))
    assert len(recipe.id) == 16


def test_a_repeat_is_left_out_and_another_recipe_with_the_id_is_skipped(read):
    lines = [json.dumps({"id": "a", "title": title, "steps": STEPS}) for title in "AAB"]
    assert read.titles("a.jsonl", "\n".join(lines)) == ["A"]
    assert read.skipped == ["a.jsonl, line 3: duplicate id; a different recipe already has 'a'"]


BROKEN = {
    '{"name": "B", "directions": ["Fry." "Eat."]}': "broken JSON; expecting ',' delimiter",
    '{"name": "B", "directions": ["Fry.",]}': "broken JSON; a comma stands before a closing",
    '{"name": "B", "directions": ["Fr': "broken JSON",
    '{"name": "B", "directions": []}': "no steps; 'B' has none",
    '{"name": "B"}': "no steps; looked for a key named steps",
    '{"steps": ["\\ud800"]}': "broken text",
    "17": "not a JSON object",
}


@pytest.mark.parametrize("frame", ["{}\n{}\n{}", "[{},\n{},\n{}]"], ids=["lines", "array"])
@pytest.mark.parametrize("broken", BROKEN)
def test_a_broken_record_is_skipped_with_its_line(read, broken, frame):
    first, last = (json.dumps(as_object(title)) for title in "AC")
    assert read.titles("a.json", frame.format(first, broken, last)) == ["A", "C"]
    (message,) = read.skipped
    assert message.startswith(f"a.json, line 2: {BROKEN[broken]}")


def test_the_first_line_may_be_the_broken_one(read):
    assert read.titles("a.jsonl", '{"steps": ["Fry."\n{"title": "B", "steps": ["Fry."]}') == ["B"]


def test_an_array_cut_short_gives_what_it_has_and_says_so(read):
    assert read.titles("a.json", json.dumps([as_object()])[:-1]) == ["Toast"]
    assert read.skipped == ["a.json, line 1: broken JSON; the file is cut short"]


@pytest.mark.parametrize("frame", ["{}\n", "[{}]", '{{"bags": [{}]}}'])
def test_records_of_events_are_read_for_ordering(read, frame):
    record = {"id": "bag", "events": [{"verb": "mix", "arguments": ["flour"]}, {"verb": "bake"}]}
    path = read.write("bags.json", frame.format(json.dumps(record)))
    (found,) = read_sources([path], Skips(strict=True), first_try=event_record)
    assert (found.recipe.id, [event.verb for event in found.recipe.events]) == (
        "bag",
        ["mix", "bake"],
    )

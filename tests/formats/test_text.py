"""Plain text, as people type or paste it."""

import pytest

from cookgraph.crawler.formats.text import read_text
from tests.formats.toast import FOODS, STEPS, TOAST, text_of

LAYOUTS = {
    "nothing but lines": "Toast\n{a}\n{b}\n{x}\n{y}",
    "paragraphs": "Toast\n\n{a}\n{b}\n\n{x}\n\n{y}\n",
    "every line apart": "\n\nToast\n\n{a}\n\n{b}\n\n{x}\n\n{y}",
    "headings": "Toast\nINGREDIENTS\n{a}\n{b}\nDIRECTIONS\n{x}\n{y}",
    "misspelt headings": "Toast\n\nIngrediants\n{a}\n{b}\n\nInstuctions\n{x}\n{y}",
    "other headings": "Toast\nYou will need:\n* {a}\n* {b}\nWhat to do:\n1) {x}\n2) {y}",
    "headings with brackets": "Toast\nIngredients (serves 4)\n{a}\n{b}\nMethod (5 min)\n{x}\n{y}",
    "underlined headings": "Toast\n=====\n\nIngredients\n---\n{a}\n{b}\n\nMethod\n---\n{x}\n{y}",
    "one heading": "Toast\nIngredients:\n- {a}\n- {b}\n{x}\n{y}",
    "labels": "Title: Toast\nIngredients: {a}, {b}\nMethod: 1. {x} 2. {y}",
    "all bullets": "Toast\n- {a}\n- {b}\n- {x}\n- {y}",
    "all numbers": "Toast\nIngredients\n1. {a}\n2. {b}\nSteps\n1.{x}\n2.{y}",
    "bare numbers": "Toast\n\n{a}\n{b}\n\n1 {x}\n2 {y}",
    "letters": "Toast\n\n{a}\n{b}\n\nMethod\na) {x}\nb) {y}",
    "step headings": "Toast\n{a}\n{b}\nMethod\nSTEP 1\n{x}\n\nStep two\n{y}",
    "a word processor": "Toast\r\nIngredients:\t\r\n•\t{a}\r\n•\t{b}\r\n1.\t{x}\r\n2.\t{y}\r\n",
    "two columns": "Toast\n\n{a}        {b}\n\n{x}\n{y}",
    "wrapped": "Toast\n\n{a}\n{b}\n\n1. {x}\n2. Spread it with the\n   butter.",
    "a table": "# Toast\n|Ingredient|Amount|\n|-|-|\n|bread|2 slices|\n|butter, softened|1 tbsp|"
    "\n\n{x}\n\n{y}",
    "a story and notes": "Toast\n\nWe had it every Sunday.\n\n{a}\n{b}\n\n{x}\n{y}\n\nNotes\nEat.",
    "equipment first": "Toast\nEquipment\n1 toaster\nIngredients\n{a}\n{b}\nMethod\n{x}\n{y}",
    "a mail": "Hi there,\n\nHere is the one you asked for!\n\nToast\n\n{a}\n{b}\n\n{x}\n{y}\n\n"
    "Love,\nMum\n\nSent from my phone",
    "a post": "🍞 Toast 🍞\n\nIngredients 👇\n🍞 {a}\n🧈 {b}\n\n1️⃣ {x}\n2️⃣ {y}\n\n#toast #easy",
    "a plug-in's card": "Toast\nPrint Recipe\nPrep time 5 minutes\nCourse Snack\nIngredients\n"
    "1x 2x 3x\n▢{a}\n▢\n{b}\nCook Mode Prevent your screen from going dark\nInstructions\n{x}\n{y}"
    "\nNutrition Facts\n200 Calories",
    "a large site": "Toast\n4.6 (120)\nPrep Time:\n5 mins\nIngredients\n1/2x\n1x\n{a}\n\n{b}\n\n"
    "Directions\n{x}\n\nPhoto Studios\n{y}\n\nPhoto Studios\nI Made It\nPrint",
    "a chat answer": "Sure! Here is a simple one for you:\n\n### Toast\n\n**Ingredients:**\n"
    "- {a}\n- {b}\n\n**Steps:**\n1. {x}\n2. {y}\n\nEnjoy! Let me know how it goes.",
    "a forwarded mail": "From: a@example.org\nTo: b@example.org\nSubject: Fwd: food\n\n> Toast\n>\n"
    "> {a}\n> {b}\n>\n> {x}\n> {y}",
    "a whole page": "Skip to main content\nHome\nToast\nBy the team\nEasy\nIngredients\n{a}\n{b}\n"
    "Add to your grocery list\nMethod\n{x}\n{y}\nComments, questions and tips (4)",
    "one line": "Toast. Ingredients: {a}, {b}. Directions: 1. {x} 2. {y}",
    "dashes and arrows": "Toast\nIngredients:-\n\uf0b7\t{a}\no\t{b}\nMethod :-\n-> {x}\n→ {y}",
    "narrow": "Toast\nINGREDIENTS\n{a}\n1 tbsp butter,\nsoftened\nMETHOD\n{x}\n{y}\nPage 9",
    "cells": "Toast\nIngredients\n{a}\n1\ntbsp\nbutter, softened\nDirections\n1\n{x}\n2\n{y}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_toast(layout):
    (recipe,) = read_text(LAYOUTS[layout].format(a=FOODS[0], b=FOODS[1], x=STEPS[0], y=STEPS[1]))
    assert (text_of(recipe), recipe.ingredient_groups, recipe.sections) == (TOAST, (), ())


@pytest.mark.parametrize(
    "facts",
    [
        "Serves 4 | Prep 10 mins | Cook 30 mins",
        "Prep: 10 min Cook: 30 min Makes: 4",
        "Total time 40 minutes\nServings 4",
        "Prep Time:\n10 mins\nCook Time:\n30 mins\nServings:\n4",
        "**Serves:** 4-6\n**Ready in:** 40 minutes",
    ],
)
def test_yield_and_time(facts):
    (recipe,) = read_text(f"Rice\n{facts}\n\n1 cup rice\n\nRinse the rice\nCook 15 minutes")
    assert (recipe.servings, recipe.stated_minutes) == (4, 40)
    assert text_of(recipe) == ("Rice", ("1 cup rice",), ("Rinse the rice", "Cook 15 minutes"))


@pytest.mark.parametrize(
    "title",
    ["3 Bean Chili", "Pound Cake", "Roast chicken", "Best Ever!", "How to Make Toast", "Marinade"],
)
def test_a_title_may_look_like_something_else(title):
    (recipe,) = read_text(f"{title}\n\n2 eggs\n1 cup milk\n\nWhisk and fry.")
    assert text_of(recipe) == (title, ("2 eggs", "1 cup milk"), ("Whisk and fry.",))


@pytest.mark.parametrize(
    "step",
    [
        "Follow package directions",
        "Then the remaining ingredients",
        "5 mins on a low heat.",
        "Pound steaks until thin.",
        "Build over ice in a tall glass",
        "In a shaker, add gin and ice",
    ],
)
@pytest.mark.parametrize("heading", ["", "Method\n"])
def test_a_step_may_look_like_something_else(heading, step):
    (recipe,) = read_text(f"Dish\n2 eggs\n50 ml gin\n{heading}{step}\nServe.")
    assert text_of(recipe) == ("Dish", ("2 eggs", "50 ml gin"), (step, "Serve."))


@pytest.mark.parametrize(
    "food", ["Brown sugar", "Asparagus Tips", "Salt to taste.", "Garnish: dill"]
)
def test_an_ingredient_may_look_like_something_else(food):
    (recipe,) = read_text(f"Dish\n2 eggs\n{food}\n\nFry the eggs.")
    assert recipe.ingredients == ("2 eggs", food)


def test_no_amounts_capitals_or_full_stops():
    (recipe,) = read_text("pancakes\n\nflour\nmilk\n\nmix the flour and milk\nfry in a pan")
    assert text_of(recipe) == (
        "pancakes",
        ("flour", "milk"),
        ("mix the flour and milk", "fry in a pan"),
    )


def test_steps_alone_take_the_files_name(read):
    (recipe,) = read("Porridge.txt", "Put 50 g oats in a pan. Add milk.")
    assert text_of(recipe) == ("Porridge", (), ("Put 50 g oats in a pan. Add milk.",))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Filling", "Topping"),
        ("For the filling:", "For the top:"),
        ("Wet ingredients", "Dry ingredients"),
    ],
)
def test_groups(first, second):
    (recipe,) = read_text(f"Apple crumble\n{first}\n4 apples\n{second}\n100 g flour\n\nBake it.")
    assert text_of(recipe) == ("Apple crumble", ("4 apples", "100 g flour"), ("Bake it.",))
    assert recipe.ingredient_groups == (first.rstrip(":"), second.rstrip(":"))


BARE, HEADED = "{}\n\n2 eggs\n\nWhisk the eggs.\n\n", "{}\nIngredients\n2 eggs\nMethod\nWhisk.\n\n"


@pytest.mark.parametrize("layout", [BARE, HEADED, "# " + BARE])
def test_several_recipes_in_one_file(layout):
    recipes = read_text(layout.format("Cake") + layout.format("Scones"))
    assert [(one.title, len(one.steps)) for one in recipes] == [("Cake", 1), ("Scones", 1)]


@pytest.mark.parametrize("layout", [BARE, HEADED])
def test_a_part_with_its_own_list_stays_in_its_recipe(layout):
    (recipe,) = read_text(layout.format("Cake") + layout.format("Icing"))
    assert recipe.ingredient_groups == recipe.sections == (None, "Icing")


@pytest.mark.parametrize(
    "text",
    [
        "Dear Sir, thank you for your letter. We will be in touch.\nYours faithfully",
        "Shopping\n2 lb potatoes\n1 loaf bread\nmilk",
        "# Install\n\nThis tool needs Python.\n\nRun the installer, and follow it.",
    ],
)
def test_other_text_is_no_recipe(read, text):
    assert read("notes.txt", text) == []
    assert read.skipped == ["notes.txt: no recipe; found no cooking steps"]


def test_steps_above_and_among_the_ingredients_are_kept():
    (recipe,) = read_text(
        "Scones\nPan: 9 inch\n\nPreheat oven to 450.\nSift together:\n2 cups flour\n1 tsp salt\n"
        "Add:\n1 cup milk\nRoll out and bake."
    )
    assert recipe.ingredients == ("2 cups flour", "1 tsp salt", "1 cup milk")
    assert recipe.steps == (
        *("Preheat oven to 450.", "Sift together 2 cups flour, 1 tsp salt."),
        *("Add 1 cup milk.", "Roll out and bake."),
    )


def test_a_step_that_ends_in_an_appeal_is_kept():
    step = "In a bowl, mix the oats and milk. Let me know if you like it."
    assert read_text(f"Oats\n1 cup oats\n1 cup milk\n\n{step}")[0].steps == (step,)


def test_the_recipes_of_a_collection_may_be_numbered():
    one = "\n\nIngredients\n2 slices bread\n\nMethod\nToast the bread.\n\n"
    assert [r.title for r in read_text(f"1. Toast{one}2. Dry Toast{one}")] == ["Toast", "Dry Toast"]

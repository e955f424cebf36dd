"""The files of recipe programs."""

import gzip
import json

import cookgraph
from tests.formats.toast import FOODS, STEPS, TOAST, text_of, zipped


def test_nextcloud_folders(read):
    for title in ("Toast", "Rusk"):
        node = {"@type": "Recipe", "id": "1", "name": title, "recipeYield": 2, "tool": []}
        node |= {"recipeIngredient": FOODS, "recipeInstructions": STEPS, "totalTime": "PT0H15M"}
        read.write(f"Recipes/{title}/recipe.json", json.dumps(node))
        read.write(f"Recipes/{title}/full.jpg", b"\xff\xd8")
    rusk, toast = cookgraph.read(read.folder / "Recipes", strict=True)
    assert (text_of(toast), toast.servings, toast.stated_minutes) == (TOAST, 2, 15)
    assert rusk.id != toast.id


def test_mealie(read):
    export = {
        "name": "Toast",
        "org_url": "https://example.org/toast",
        "recipe_category": ["Snack"],
        "recipe_ingredient": [{"note": f, "quantity": 1, "disable_amount": True} for f in FOODS],
        "recipe_instructions": [{"title": "Base", "text": STEPS[0]}, {"text": STEPS[1]}],
    }
    members = {"recipes/toast/toast.json": json.dumps(export), "__MACOSX/._toast.json": b"\0\5"}
    (recipe,) = read("mealie.zip", zipped(members), strict=True)
    assert (text_of(recipe), recipe.sections) == (TOAST, ("Base", "Base"))
    assert (recipe.url, recipe.tags) == (export["org_url"], ("Snack",))


def test_tandoor(read):
    step = {
        "instruction": "Toast the {{ ingredients[0].food }}.\n\nSpread it with the **butter**."
        "\n\n### Source\nhttps://example.org",
        "ingredients": [
            {"food": {"name": "bread"}, "unit": {"name": "slices"}, "amount": 2.0},
            {"food": {"name": "butter"}, "unit": {"name": "tbsp"}, "amount": 1, "note": "softened"},
        ],
    }
    export = {"name": "Toast", "steps": [step], "keywords": [{"name": "Snack"}], "servings": 1}
    content = zipped({"1.zip": zipped({"recipe.json": json.dumps(export), "image.png": b"\x89"})})
    (recipe,) = read("tandoor.zip", content, strict=True)
    assert (text_of(recipe), recipe.tags, recipe.servings) == (TOAST, ("Snack",), None)


def test_paprika(read):
    export = {
        "uid": "1",
        "name": "Toast",
        "ingredients": "\n".join(FOODS),
        "directions": f"1. {STEPS[0]}\n\n2. {STEPS[1]}",
        "prep_time": "2 mins",
        "cook_time": "3 mins",
    }
    content = zipped({"Toast.paprikarecipe": gzip.compress(json.dumps(export).encode())})
    (recipe,) = read("My.paprikarecipes", content, strict=True)
    assert (text_of(recipe), recipe.stated_minutes) == (TOAST, 5)


MEAL_MASTER = """\
From: a mailing list

MMMMM----- Recipe via Meal-Master (tm) v8.05

      Title: Toast
 Categories: Snacks, Breads
      Yield: 2 servings

      2 sl bread
      1 tb butter,
           -softened

  Toast the bread.

  Spread it with the
  butter.

  Contributor Name

MMMMM

---------- Recipe via Meal-Master (tm) v8.05

      Title: Leeks

      2 lg Leeks                               1 ds Pepper
      1 tb To 2 tb oil

MMMMM-------------------------SAUCE-------------------------
    1/2 c  Cream                                 pn Mace

  Fry the leeks, and chop them in a food pro-
  cessor.

-----
"""


def test_meal_master(read):
    toast, leeks = read("old.mmf", MEAL_MASTER, strict=True)
    assert (text_of(toast), toast.tags, toast.servings) == (TOAST, ("Snacks", "Breads"), 2)
    assert leeks.ingredients == (
        *("2 large Leeks", "1 to 2 tbsp oil", "1 dash Pepper"),
        *("1/2 cup Cream", "pinch Mace"),
    )
    assert leeks.ingredient_groups == (None, None, None, "SAUCE", "SAUCE")
    assert (leeks.steps, leeks.sections) == (
        ("Fry the leeks, and chop them in a food processor.",),
        (),
    )


COOKLANG = """\
>> servings: 2

-- try rye
Toast the @bread{2%slices} in a #grill pan{} for ~{3%minutes}.Turn
the @bread once. [- or twice -]

> Best when hot.

= Topping
Spread with @salted butter{1%tbsp}(softened) and @./jams/Plum jam{}.
"""


def test_cooklang(read):
    (recipe,) = read("Toast.cook", COOKLANG)
    assert (recipe.title, recipe.servings, recipe.sections) == ("Toast", 2, (None, "Topping"))
    assert recipe.ingredients == ("2 slices bread", "1 tbsp salted butter, softened", "Plum jam")
    assert recipe.steps == (
        "Toast the bread in a grill pan for 3 minutes. Turn the bread once.",
        "Spread with salted butter and Plum jam.",
    )


MARKDOWN = """\
---
title: "Toast"
tags: ['snack', 'quick']
---

![Toast](/toast.webp)

Add joy to your morning.

- ⏲️ Prep time: 2 min
- 🍳 Cook time: 3 min
- 🍽️ Servings: 2

## Ingredients

### Base

- 2 slices bread

### Top

- 1 tbsp *butter*, softened

## Directions

1. Toast the [bread](/bread).
2. Spread it with
   the **butter**.

## Notes

- Serve at once.
"""


def test_markdown(read):
    (recipe,) = read("toast.md", MARKDOWN)
    assert (text_of(recipe), recipe.ingredient_groups) == (TOAST, ("Base", "Top"))
    assert (recipe.tags, recipe.servings, recipe.stated_minutes) == (("snack", "quick"), 2, 5)


def test_a_saved_page(read):
    lists = ("".join(f"<li>{line}" for line in lines) for lines in (FOODS, STEPS))
    page = "<h1>Toast</h1><h2>Ingredients</h2><ul>{}</ul><h2>Method</h2><ol>{}</ol>".format(*lists)
    assert list(map(text_of, read("toast.html", page))) == [TOAST]

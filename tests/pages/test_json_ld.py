"""JSON-LD as sites really write it."""

import json

import pytest

from cookgraph.crawler.pages import read_page
from cookgraph.crawler.schema_org import recipe_from

URL = "https://food.test/toast"
TOAST = {
    "@type": "Recipe",
    "name": "Toast",
    "recipeIngredient": ["2 slices bread", "10 g butter"],
    "recipeInstructions": ["Toast the bread.", "Butter it."],
}
STEPS = ("Toast the bread.", "Butter it.")


def script(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return f'<script type="application/ld+json">{text}</script>'


def step(text, **more):
    return {"@type": "HowToStep", "text": text, **more}


def section(name, *steps):
    return {"@type": "HowToSection", "name": name, "itemListElement": list(steps)}


def only(html, url=URL):
    (recipe,) = read_page(html, url)
    return recipe


@pytest.mark.parametrize(
    "instructions",
    [
        "1. Toast the bread. 2. Butter it.",
        "Toast the bread.\r\n\r\nButter it.",
        "Toast the bread.,Butter it.",
        "Toast the bread.Butter it.",
        json.dumps(STEPS),
        {"0": step(STEPS[0]), "2": step(STEPS[1])},
        [step(list(STEPS))],
        "<ol><li>Toast the <b>bread</b>.</li><li>Butter it.</li></ol>",
        "&lt;p&gt;Toast the bread.&lt;/p&gt;\n, &lt;p&gt;Butter it.&lt;/p&gt;",
        [step("Step 1: Toast the\r\nbread.", name="Toast"), step("2. Butter it.", name="2")],
        [step("1. Toast the bread. 2. Butter it.")],
        [[step("Toast the bread."), step("")], None, {"@type": "HowToStep", "name": "Butter it."}],
        [{"@type": "HowToSection"}, {"@type": "HowToSection", "item": list(map(step, STEPS))}],
        {"@type": "ItemList", "itemListElement": [{"item": step(text)} for text in STEPS]},
        [{"@type": "HowToStep", "itemListElement": {"text": text}} for text in STEPS],
        [*STEPS, {"@type": "HowToTip", "text": "Old bread is best."}],
    ],
)
def test_every_shape_of_instructions_gives_the_same_two_steps(instructions):
    recipe = recipe_from(TOAST | {"recipeInstructions": instructions})
    assert (recipe.steps, recipe.sections) == (STEPS, ())


def test_a_section_heads_its_steps_and_a_steps_name_is_no_step():
    recipe = recipe_from({"recipeInstructions": [section("Method", step(STEPS[0], name="Toast"))]})
    assert (recipe.steps, recipe.sections) == (STEPS[:1], ("Method",))


def test_headings_posing_as_lines_become_groups_and_sections():
    recipe = recipe_from(
        {
            "recipeIngredient": ["For the base:", "oats", "<b>TOPPING</b>", "cream"],
            "recipeInstructions": [
                step("Base:"),
                step("Mix."),
                step("For the topping"),
                step("Whip."),
            ],
        }
    )
    assert (recipe.ingredients, recipe.ingredient_groups) == (
        ("oats", "cream"),
        ("For the base", "TOPPING"),
    )
    assert (recipe.steps, recipe.sections) == (("Mix.", "Whip."), ("Base", "For the topping"))


@pytest.mark.parametrize(
    ("given", "lines"),
    [
        ("1 egg\n2 leeks", ("1 egg", "2 leeks")),
        ("1 egg, beaten, 2 leeks, ½ lemon", ("1 egg, beaten", "2 leeks", "½ lemon")),
        (["1 egg ((beaten))", "2 leeks (, sliced)"], ("1 egg (beaten)", "2 leeks, sliced")),
        (["&frac12;&nbsp;cup <a href='/x'>milk</a>", "", "▢ salt"], ("½ cup milk", "salt")),
        ([{"@type": "PropertyValue", "value": 2, "unitText": "g", "name": "salt"}], ("2 g salt",)),
    ],
)
def test_ingredients_are_clean_lines(given, lines):
    assert recipe_from({"recipeIngredient": given}).ingredients == lines


def test_tags_yield_and_times_are_kept():
    recipe = recipe_from(
        {
            "recipeCategory": ["Snack"],
            "recipeCuisine": "British",
            "suitableForDiet": "https://schema.org/LowSaltDiet",
            "keywords": "quick, snack",
            "recipeYield": ["2", "2 slices"],
            "prepTime": "PT5M",
            "cookTime": {"@type": "Duration", "maxValue": "PT1H"},
        }
    )
    assert recipe.tags == ("Snack", "British", "low salt", "quick")
    assert (recipe.servings, recipe.stated_minutes) == (2, 65)


TEXT = json.dumps(TOAST)


@pytest.mark.parametrize(
    "html",
    [
        script("") + script('{"@type": "Recipe", "name') + script(TOAST),
        script(f"{TEXT};"),
        script(f"//<![CDATA[\n{TEXT}\n//]]>"),
        script(f"<!-- {TEXT} -->"),
        script(TEXT.replace('"]', '",]')),
        script(TEXT.replace("the bread", "the\nbread")),
        script(TEXT.replace('"', "&quot;")),
        script(TEXT.replace('"name"', '"description": "Dad\\\'s "best" one", "name"')),
        script('{"@type": "WebSite"}' + TEXT),
        script({"@graph": [{"@type": "WebPage", "mainEntity": TOAST}]}),
        script([TOAST | {"@type": ["NewsArticle", "http://schema.org/Recipe"]}]),
        script({f"schema:{key}" if key[0] != "@" else key: value for key, value in TOAST.items()}),
        script(
            [
                TOAST | {"recipeInstructions": [{"@id": "#1"}, STEPS[1]]},
                step(STEPS[0]) | {"@id": "#1"},
            ]
        ),
        script(TOAST).replace("application/ld+json", "application/LD+JSON; charset=utf-8"),
        script({"props": {"recipe": TOAST}}).replace("ld+json", "json"),
        script(TOAST) + script(TOAST | {"name": "The best toast recipe"}),
        f"<html><body></body></html>{script(TOAST)}",
        script({"@type": "Recipe", "name": "Toast"}) + script(TOAST) + script(TOAST),
    ],
)
def test_the_recipe_is_read_however_its_script_is_wrapped_or_broken(html):
    recipe = only(html)
    assert (recipe.title, len(recipe.ingredients), recipe.steps) == ("Toast", 2, STEPS)


def test_a_script_cut_short_gives_no_half_recipe():
    assert read_page(script(TEXT[:-16]), URL) == []


def test_several_recipes_are_several_records_even_under_one_name():
    soup = TOAST | {"name": "Soup"}
    french = TOAST | {"recipeIngredient": ["1 egg"], "recipeInstructions": "Soak and fry."}
    recipes = read_page(script([TOAST, soup, french]), URL)
    assert sorted(recipe.title for recipe in recipes) == ["Soup", "Toast", "Toast"]
    assert len({recipe.id for recipe in recipes}) == 3


def test_an_index_that_only_names_recipes_holds_none():
    teasers = [{"item": {"@type": "Recipe", "name": name, "url": f"/{name}"}} for name in "AB"]
    assert read_page(script({"@type": "ItemList", "itemListElement": teasers}), URL) == []


def test_steps_missing_from_the_markup_are_read_from_the_page():
    page = "<h2>Method</h2><ol><li>Toast the bread.<li>Butter it.</ol><h2>More</h2><p>Mix it up."
    assert only(script(TOAST | {"recipeInstructions": None}) + page).steps == STEPS


GROUPS = """<h2>Ingredients</h2><h3>Base</h3><ul><li>2 slices bread</ul>
<h3>Topping</h3><ul><li>10 g butter</ul>"""


@pytest.mark.parametrize(
    "marked",
    [
        TOAST["recipeIngredient"],
        ["bread", "butter"],
        ["2 slices bread"],
        "2 slices bread 10 g butter",
        ["Base", "2 slices bread", "Topping", "10 g butter"],
    ],
    ids=["groups", "amounts", "a whole group", "line breaks", "headings as lines"],
)
def test_what_the_ingredients_markup_lacks_is_taken_from_the_page(marked):
    recipe = only(script(TOAST | {"recipeIngredient": marked}) + GROUPS)
    assert recipe.ingredients == ("2 slices bread", "10 g butter")
    assert recipe.ingredient_groups == ("Base", "Topping")


@pytest.mark.parametrize("marked", ["See below.", "Toast the...", ["Toast the br…", "Butter…"]])
def test_placeholder_steps_give_way_to_the_pages_method(marked):
    method = "<h2>Method</h2><ol><li>Toast the bread.<li>Butter it.</ol>"
    assert only(script(TOAST | {"recipeInstructions": marked}) + GROUPS + method).steps == STEPS


def test_a_name_loses_what_was_added_for_search_engines():
    assert (
        only(script(TOAST | {"name": "Toast Recipe | Best Food"}) + "<h1>Toast</h1>").title
        == "Toast"
    )


@pytest.mark.parametrize(
    ("address", "canonical", "recorded"),
    [
        (f"{URL}?utm_source=mail&ref=home#top", None, URL),
        (f"{URL}?ref=12", None, f"{URL}?ref=12"),
        (f"{URL}/amp", "/toast", URL),
        (URL, "https://elsewhere.test/toast", URL),
        (URL, "/", URL),
        (None, URL, URL),
        (None, None, None),
    ],
)
def test_the_recorded_address(address, canonical, recorded):
    link = f'<link rel="canonical" href="{canonical}">' if canonical else ""
    assert only(link + script(TOAST), address).url == recorded


def test_a_list_given_twice_is_read_once():
    steps = (*STEPS, "Serve.")
    assert recipe_from(TOAST | {"recipeInstructions": list(steps * 2)}).steps == steps

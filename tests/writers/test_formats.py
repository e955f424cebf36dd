"""What is written, as its real readers see it."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from uuid import UUID

import pytest
from recipe_scrapers import scrape_html

import cookgraph
from cookgraph import Recipe, convert
from cookgraph.extractor.stages.ingredients import parse_line
from cookgraph.writers import FORMATS
from tests.release.odd_recipes import EXAMPLES

NODE_FOLDER = Path(__file__).parents[2] / ".node"

SOUP = Recipe(
    title="Leek soup",
    servings=4,
    ingredients=(
        "2 leeks, sliced",
        "4 tbsp butter",
        "1 (14 oz) can white beans",
        "1 pinch saffron",
    ),
    ingredient_groups=("Soup", "Soup", "Soup", "Extras"),
    steps=(
        "Melt 3 tbsp of the butter in a saucepan. Fry the leeks for 5-7 minutes.",
        "Stir in the beans and the remaining butter.",
    ),
    sections=("Base", "Finish"),
)
SIGNS = r"Mail me@home #1 -- or [- not -] ~5 {ok} \ </script><b>*x*</b> & _y_"
ODD = Recipe(
    title="A: b # c </script>",
    ingredients=("1 cup rice @ $2 {long} -- washed",),
    steps=(f"Boil the rice. {SIGNS}", "= Serve it.", "> Eat it."),
)


def text_of(recipe, to):
    return convert(recipe, to=to)[0].text


@pytest.fixture(scope="module")
def examples():
    return [cookgraph.interpret(recipe) for recipe in cookgraph.read(EXAMPLES)]


@pytest.fixture(scope="module")
def cooklang_parser():
    """Cooklang's own parser. The tests that need it are skipped without it, except in CI."""
    if not shutil.which("node") or not (NODE_FOLDER / "node_modules/@cooklang").exists():
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse("Cooklang's parser needs Node and npm; `make cooklang-parser` installs it")

    def parse(*texts):
        script = Path(__file__).with_name("parse_cooklang.mjs")
        command = ["node", "--no-warnings", "--experimental-wasm-modules", script, NODE_FOLDER]
        done = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return parse


def test_cooklang_marks_each_thing_where_it_is_used():
    assert text_of(SOUP, "cooklang").split("\n\n") == [
        '---\ntitle: "Leek soup"\nservings: 4\n---',
        "Have ready: @saffron{1%pinch}.",
        "= Base",
        "Melt @butter{3%tbsp} in a #saucepan{}. Fry the @leeks{2}(sliced) for ~{5-7%minutes}.",
        "= Finish",
        "Stir in the @white beans{1%can}(14 oz) and the remaining @butter{1%tbsp}.\n",
    ]


def test_cooklang_parses_in_its_own_parser(cooklang_parser, examples):
    written = [*convert(examples, to="cooklang"), *convert(examples, to="cooklang", scale=1.5)]
    for graph, parsed in zip(examples * 2, cooklang_parser(*map(str, written)), strict=True):
        assert "Error" not in parsed["report"]
        assert len(parsed["ingredients"]) >= sum(f.listed and bool(f.name) for f in graph.foods)


def test_signs_stay_text_in_cooklang(cooklang_parser):
    [parsed] = cooklang_parser(text_of(ODD, "cooklang"))
    [section] = parsed["sections"]
    steps = [block["value"]["items"] for block in section["content"]]
    assert [step[-1]["value"] for step in steps] == [f". {SIGNS}", "= Serve it.", "> Eat it."]
    assert (len(parsed["ingredients"]), parsed["cookware"], parsed["timers"]) == (1, [], [])
    assert parsed["report"] == ""


def test_json_ld_reads_in_recipe_scrapers_from_inside_a_page():
    for recipe in (SOUP, ODD):
        text = text_of(recipe, "jsonld")
        assert "<" not in text and json.loads(text)["name"] == recipe.title
        page = f'<html><script type="application/ld+json">{text}</script></html>'
        scraper = scrape_html(page, "https://example.org/", supported_only=False)
        assert scraper.ingredients() == list(recipe.ingredients)
        assert any(step.startswith(recipe.steps[0][:14]) for step in scraper.instructions_list())


def test_markdown_holds_no_markup_of_the_recipe_s():
    text = text_of(ODD, "markdown")
    assert "<" not in text and r"\*x\*" in text and r"\> Eat it." in text


def test_mealie_links_ingredients_to_steps():
    recipe = convert(SOUP, to="mealie")[0].data
    lines = {line["referenceId"]: line for line in recipe["recipeIngredient"]}
    assert all(UUID(id).version == 4 for id in lines)
    assert [
        [lines[link["referenceId"]]["food"]["name"] for link in step["ingredientReferences"]]
        for step in recipe["recipeInstructions"]
    ] == [["butter", "leeks"], ["butter", "white beans"]]
    assert [line["title"] for line in lines.values()] == ["Soup", None, None, "Extras"]
    beans = recipe["recipeIngredient"][2]
    assert (beans["quantity"], beans["unit"]["name"], beans["note"]) == (1, "can", "14 oz")


def test_steps_hold_their_own_ingredients_timers_and_equipment():
    recipe = convert(SOUP, to="steps", servings=8)[0].data
    first, second = recipe["steps"]
    assert [(i["food"], i["amount"]) for i in first["ingredients"]] == [
        ("butter", "6 tbsp"),
        ("leek", "4"),
    ]
    assert [i["amount"] for i in second["ingredients"]] == ["2 cans", "2 tbsp"]
    [timer] = first["timers"]
    assert (timer["min_seconds"], timer["max_seconds"]) == (300, 420)
    assert first["text"][timer["start"] : timer["end"]] == timer["text"]
    assert (first["equipment"], recipe["unused"]) == (["saucepan"], [3])


@pytest.mark.parametrize("to", FORMATS)
def test_what_was_written_reads_back_with_its_foods(to, examples, tmp_path):
    def foods(recipes):
        return {(r.title, parse_line(line).name) for r in recipes for line in r.ingredients}

    convert(examples, to=to, output=tmp_path)
    assert foods(cookgraph.read(tmp_path, strict=True)) >= foods(examples)


@pytest.mark.parametrize("to", FORMATS)
def test_signs_read_back(to, tmp_path):
    convert(ODD, to=to, output=tmp_path)
    [back] = cookgraph.read(tmp_path)
    assert r"me@home #1 -- or [- not -] ~5 {ok} \ " in back.steps[0]

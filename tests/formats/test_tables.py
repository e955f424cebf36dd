"""CSV: the public dumps, and tables as spreadsheets save them."""

import csv
import io
import json

import pytest

from cookgraph import CookgraphError
from tests.formats.toast import FOODS, STEPS, TOAST, text_of


def table(*rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


HEADER, ROW = ("title", "ingredients", "steps"), ("Toast", "\n".join(FOODS), "\n".join(STEPS))
PLAIN = table(HEADER, ROW)
R_LISTS = [f"c({json.dumps(lines)[1:-1]})" for lines in (FOODS, STEPS)]

TABLES = {
    "plain": PLAIN,
    "semicolons": table(HEADER, ROW, delimiter=";"),
    "tabs": table(HEADER, ROW, delimiter="\t"),
    "bars": table(HEADER, ROW, delimiter="|"),
    "all quoted": table(HEADER, ROW, quoting=csv.QUOTE_ALL),
    "windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "old mac": PLAIN.replace("\n", "\r"),
    "a title and empty rows": table(["My recipes", "", ""], [], HEADER, ["", "", ""], ROW, []),
    "a separator hint": "sep=;\n" + table(HEADER, ROW, delimiter=";"),
    "joined files": PLAIN + table(HEADER),
    "other names": table(("RECIPE NAME", " Ingredient list", "Method"), ROW),
    "qualified names": table(
        ("n_steps", "TranslatedRecipeName", "TranslatedIngredients", "TranslatedInstructions"),
        (2, *ROW),
    ),
    "one line each": table(HEADER, ("Toast", ",".join(FOODS), f"1. {STEPS[0]} 2. {STEPS[1]}")),
    "numbered columns": table(
        ("Dish", "Ingredient 1", "Ingredient 2", "Ingredient 3", "Step 1", "Step 2"),
        ("Toast", *FOODS, "", *STEPS),
    ),
    "JSON lists": table(HEADER, ("Toast", json.dumps(FOODS), json.dumps(STEPS))),
    "Python lists": table(HEADER, ("Toast", list(FOODS), list(STEPS))),
    "R lists": table(("Name", "RecipeIngredientParts", "RecipeInstructions"), ("Toast", *R_LISTS)),
    "a form's questions": table(
        ("Recipe name", "List the ingredients", "How do you make it?"), ROW
    ),
    "wrapped names": table(("Recipe\nname", "Ingredient\nlist", "Directions /\nnotes"), ROW),
    "spelled line breaks": table(HEADER, ("Toast", "_x000D_\n".join(FOODS), r"\n".join(STEPS))),
    "a row per step": table(
        ("Recipe", "Step no.", "Instruction", "Ingredients"),
        ("Toast", 1, STEPS[0], ROW[1]),
        ("Toast", 2, STEPS[1], ROW[1]),
    ),
    "a row per ingredient": table(HEADER, ("Toast", FOODS[0], STEPS[0]), ("", FOODS[1], STEPS[1])),
    "a row per ingredient, in parts": table(
        ("Recipe", "Qty", "Unit", "Ingredient", "Method"),
        ("Toast", 2, "slices", "bread", ROW[2]),
        ("Toast", 1, "tbsp", "butter, softened", ROW[2]),
    ),
}


@pytest.mark.parametrize("name", ["recipes.csv", "export"])
@pytest.mark.parametrize("form", TABLES)
def test_every_form_of_table_gives_the_same_toast(read, form, name):
    assert list(map(text_of, read(name, TABLES[form], strict=True))) == [TOAST]


def test_recipenlg(read):
    header = ("", "title", "ingredients", "directions", "link", "source", "NER")
    row = (0, "Toast", json.dumps(FOODS), json.dumps(STEPS), "www.example.org/t", "Gathered", "[]")
    (recipe,) = read("full_dataset.csv", table(header, row))
    assert (text_of(recipe), recipe.url) == (TOAST, "http://www.example.org/t")


def test_food_com_and_its_row_id_is_not_used(read):
    header = ("name", "id", "minutes", "tags", "n_steps", "steps", "description", "ingredients")
    row = ("toast", "17", 5, ["easy", "snack"], 1, ["toast , then eat"], "so\ngood", ["bread"])
    (recipe,) = read("RAW_recipes.csv", table(header, row))
    assert text_of(recipe) == ("toast", ("bread",), ("toast , then eat",))
    assert (recipe.tags, recipe.stated_minutes, len(recipe.id)) == (("easy", "snack"), 5, 16)


def test_epicurious_has_better_ingredients_than_its_cleaned_ones(read):
    header = ("", "Title", "Cleaned_Ingredients", "Instructions", "Ingredients")
    (recipe,) = read("13k.csv", table(header, (0, "Toast", ["softened"], ROW[2], list(FOODS))))
    assert text_of(recipe) == TOAST


def test_whole_recipes_with_one_title_or_none_stay_apart(read):
    rows = [(title, "bread, jam", f"Toast it {n} times.") for n, title in enumerate(["A", "A", ""])]
    assert read.titles("a.csv", table(HEADER, *rows)) == ["A", "A", None]


@pytest.mark.parametrize(
    ("cell", "minutes"),
    [
        *((cell, 90) for cell in ("90", "1:30", "PT1H30M", "1½ hrs", "9.0E+01", "1:30:00 AM")),
        *(("12:45:00 AM", 45), ("1,500", 1500), ("1 500", 1500), ("1.500", None), ("#N/A", None)),
    ],
)
def test_times(read, cell, minutes):
    (recipe,) = read("a.csv", table((*HEADER, "Total time"), (*ROW, cell)))
    assert recipe.stated_minutes == minutes


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('B,bread,"Toast it.', "a broken row; a quote is unclosed or not doubled"),
        ('B,"a 9" pie",Bake.', "a broken row; a quote is unclosed or not doubled"),
        ("B,bread,jam,Toast.", "more cells than the header; put quotes around"),
        ('B,bread,"[\'Toast"', "a broken list"),
        ("B,#NAME?,Toast.", "a spreadsheet error; a cell holds #NAME?"),
        ("B,bread,", "no steps; 'B' has none"),
    ],
)
def test_a_broken_row_is_skipped_with_its_line(read, row, cause):
    content = f'title,ingredients,steps\nA,"x\ny",Fry.\n{row}\nC,x,Fry.\nD,x,"Fry, eat."\n'
    assert read.titles("a.csv", content) == ["A", "C", "D"]
    (message,) = read.skipped
    assert message.startswith(f"a.csv, line 4: {cause}")


def test_a_table_without_steps_names_the_columns_it_needs(read):
    with pytest.raises(CookgraphError, match=r"named steps, directions .* 'title,text'"):
        read("a.csv", "title,text\nToast,Toast it.\n", strict=True)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_needs_the_option_that_the_error_names(read, encoding):
    content = PLAIN.replace("Toast,", "Crème,").encode(encoding)
    with pytest.raises(CookgraphError, match=r"a\.csv: not UTF-8 text.*--encoding"):
        read("a.csv", content)
    assert read.titles("a.csv", content, encoding=encoding) == ["Crème"]


def test_a_table_with_a_recipe_in_each_column_says_so(read):
    assert read("a.csv", table(*zip((*HEADER, "serves"), (*ROW, 2), strict=True))) == []
    assert read.skipped == ["a.csv: a table with its names down the side; transpose it"]

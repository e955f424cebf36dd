"""Recipes, limits and the account of skips."""

import pickle

import pytest

from cookgraph.errors import InputError, RecipeError
from cookgraph.records.limits import check_size
from cookgraph.records.printable import printable
from cookgraph.records.recipe import Recipe
from cookgraph.records.skips import Skips


def test_id_follows_the_address_where_there_is_one():
    page = {"url": "https://example.org/tea", "title": "Tea"}
    assert Recipe(**page, steps=("Boil.",)).id == Recipe(**page, steps=("Steep.",)).id
    assert Recipe(title="Tea", steps=("Boil.",)).id != Recipe(title="Tea", steps=("Steep.",)).id
    assert Recipe(id="tea", **page, steps=("Boil.",)).id == "tea"


def test_records_cannot_be_changed():
    with pytest.raises(AttributeError):
        Recipe(steps=("Boil.",)).title = "Tea"


def test_headings_may_be_left_out():
    recipe = Recipe(steps=("Boil.", "Steep."), sections=("Water",), ingredients=("tea",))
    assert (recipe.section_of(0), recipe.section_of(1), recipe.group_of(0)) == ("Water", None, None)


def test_limits_are_inclusive():
    check_size(Recipe(steps=("x" * 99_500,), ingredients=("y",) * 500))
    with pytest.raises(RecipeError, match="limit of 100,000 characters; it has 100,001"):
        check_size(Recipe(steps=("x" * 99_501,), ingredients=("y",) * 500))
    with pytest.raises(RecipeError, match="limit of 500 ingredient lines"):
        check_size(Recipe(steps=("x",), ingredients=("y",) * 501))


def test_skips_are_counted_by_reason():
    skips = Skips()
    for reason in ("too long", "no steps", "no steps"):
        skips.add("a.csv, row 2", RecipeError(reason, "some detail"))
    assert str(skips) == "3 skipped (2 no steps, 1 too long)"


def test_a_strict_run_ends_at_the_first_skip():
    with pytest.raises(InputError, match="row 2: no steps; it is empty"):
        Skips(strict=True).add("row 2", RecipeError("no steps", "it is empty"))


def test_a_recipe_error_comes_back_whole_from_a_worker():
    error = pickle.loads(pickle.dumps(RecipeError("no steps", "it is empty")))
    assert (error.reason, str(error)) == ("no steps", "no steps; it is empty")


def test_printable_text_keeps_its_offsets():
    assert printable("Sauté\x1b[2J\r\n\u202eonions") == "Sauté [2J   onions"

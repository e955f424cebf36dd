"""Planting faults, and counting those that are found."""

import subprocess
import sys
from random import Random

import msgspec

from cookgraph import check
from cookgraph.evaluation.faults.measuring import is_found, measure
from cookgraph.evaluation.faults.planting import PLANTERS, VARIANTS, Planted
from cookgraph.extractor.model import load_model
from cookgraph.records.recipe import Recipe

HEAT, DRY, WET, FOLD, BAKE = STEPS = (
    "Preheat the oven to 350F.",
    "Sift together the flour and baking powder.",
    "In a large bowl, beat the butter and sugar.",
    "Fold in the flour mixture.",
    "Pour into a tin and bake at 350F for 30 minutes.",
)
LINES = ("2 cups flour", "1 tsp baking powder", "1 cup butter", "1 cup sugar")
CAKE = Recipe(ingredients=LINES, steps=STEPS)
LEEKS = Recipe(ingredients=("2 leeks",), steps=("Boil the leeks.",))


def plant(kind, recipe=CAKE, other=LEEKS):
    return PLANTERS[kind](recipe, [other], Random(0))


def test_a_foreign_line_joins_the_list():
    recipe, sign = plant("unused-ingredient")
    assert (sorted(recipe.ingredients), sign) == (sorted([*LINES, "2 leeks"]), "2 leeks")
    assert recipe.steps == STEPS


def test_a_named_line_is_dropped():
    recipe, sign = plant("unlisted-food")
    [dropped] = set(LINES) - set(recipe.ingredients)
    assert dropped.endswith(sign)


def test_the_oven_loses_its_heating_and_temperatures():
    cold = "Pour into a tin and bake for 30 minutes."
    assert plant("cold-oven").recipe.steps == (DRY, WET, FOLD, cold)


def test_an_only_use_is_dropped():
    assert plant("unused-result").recipe.steps == (HEAT, DRY, WET, BAKE)


def test_a_use_moves_before_its_making():
    assert plant("used-before-made").recipe.steps == (HEAT, f"{FOLD} {DRY}", WET, BAKE)


def test_a_mixture_that_is_made_apart_is_never_added():
    _, drop = VARIANTS["unused-result, apart"]
    assert drop(CAKE, [], Random(0)).recipe.steps == (HEAT, DRY, WET, BAKE)


def test_a_food_is_left_out_of_a_step():
    _, leave_out = VARIANTS["unused-ingredient, left out"]
    stew = Recipe(ingredients=("2 leeks", "3 figs"), steps=("Boil the leeks, figs and water.",))
    recipe, sign = leave_out(stew, [], Random(0))
    assert (recipe.steps, sign) == (("Boil the leeks and water.",), "3 figs")


def test_baking_is_reworded():
    _, reword = VARIANTS["cold-oven, reworded"]
    last = reword(CAKE, [], Random(0)).recipe.steps[-1]
    assert last == "Pour into a tin and let it bake for 30 minutes."


def test_the_meat_is_left_raw():
    steps = ("Season the pork.", "Fry for 5 minutes. Slice.")
    planted = plant("raw-meat", Recipe(ingredients=("2 pork chops",), steps=steps))
    assert planted.recipe.steps == ("Season the pork.", "Slice.")


def test_a_recipe_with_no_room_for_a_fault_is_left_out():
    assert [plant(kind, LEEKS) for kind in PLANTERS] == [None] * 6


def test_a_finding_counts_only_if_it_is_new_and_quotes_the_fault():
    planted = plant("unused-ingredient")
    after = check(planted.recipe)
    assert is_found("unused-ingredient", planted, [], after)
    assert not is_found("unused-ingredient", planted, after, after)
    assert not is_found("unused-ingredient", Planted(planted.recipe, "figs"), [], after)
    assert not is_found("cold-oven", planted, [], after)


def test_measure_counts_planted_found_and_untouched():
    faulty = Recipe(ingredients=("rice", "figs"), steps=("Boil the rice.",))
    tally = measure([CAKE, faulty], load_model(None))
    assert (tally.untouched, tally.flagged_at_all) == (2, 1)
    assert tally.flagged == {"unused-ingredient": 1}
    for kind in ("unused-result", "cold-oven", "used-before-made"):
        assert tally.planted[kind] == tally.found[kind] == 1


def test_the_program_prints_a_row_for_each_kind(tmp_path):
    path = tmp_path / "dev.jsonl"
    path.write_bytes(b"\n".join(map(msgspec.json.encode, [LEEKS, CAKE])))
    command = [sys.executable, "-m", "cookgraph.evaluation.faults", path]
    rows = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [row.split()[0] for row in rows[1:7]] == list(PLANTERS)
    assert rows[-1] == "0.0% of 2 untouched recipes get a finding"

"""A plan's lines keep to the recipe's sentences, and add only what is sure."""

import pytest

import cookgraph
from cookgraph.planning import wording
from tests.planning.test_kitchen import planned
from tests.planning.test_plans import recipe, task
from tests.planning.test_reading import lines


def test_brief_work_shares_the_line_of_the_timer_that_it_leads_up_to():
    plan = planned(recipe("Cover the beans and simmer for 20 minutes, then drain.", "beans"))
    simmering, draining = wording.lines(plan)
    assert simmering.text == "Cover the beans and simmer for 20 minutes"
    assert (simmering.takes, wording.who(plan, simmering)) == ("20 min", "you, -")
    assert draining.text == "Drain the beans"
    assert 'data-seconds="1200"' in plan.to_html()
    assert "20 min · from when this is done" in plan.to_html()


def test_only_cooking_shares_its_food_with_the_stirring():
    text = "Boil the peas for 3 minutes. Drain and stir in the pesto."
    assert lines(planned(recipe(text, "peas", "pesto")))[-1].startswith("Drain the peas and stir")


def test_two_timers_are_two_lines():
    text = "Fry the leek for 5 minutes, then add the peas and cook for 3 minutes."
    assert [x.takes for x in wording.lines(planned(recipe(text, "leek", "peas")))] == [
        "5 min",
        "3 min",
    ]


def test_what_is_passed_over_stays_in_its_sentence():
    assert lines(planned(recipe("Chop or shred the cabbage.", "cabbage"))) == [
        "Chop or shred the cabbage"
    ]


def test_a_step_with_no_instruction_is_not_lost():
    dish = cookgraph.Recipe(steps=("Layer it in this order:", "Sauce, pasta, ricotta, spinach."))
    assert "ricotta, spinach" in str(planned(dish))


@pytest.mark.parametrize(
    "advice", ["You may need to add more water.", "Make sure that you stir it now and then."]
)
def test_advice_stands_under_the_line_that_it_is_about(advice):
    plan = planned(recipe(f"Simmer the beans for 40 minutes. {advice} Serve.", "beans"))
    assert wording.lines(plan)[0].note == advice and advice[:-1] not in " ".join(lines(plan))


@pytest.mark.parametrize(
    ("step", "line"),
    [
        ("Take off the lid.", "Take off the lid"),
        ("Tip in the peas.", "Tip in the peas"),
        ("Peel and chop them.", "Peel and chop the eggs (3)"),
    ],
)
def test_a_food_is_put_only_where_a_verb_lacks_one(step, line):
    plan = planned(recipe(f"Boil the eggs for 9 minutes. {step}", "3 eggs", "peas"))
    assert line in [text.partition(" — ")[0] for text in lines(plan)]


def test_what_is_lifted_out_is_not_called_after_its_broth():
    text = "Simmer the chicken in the broth for 9 minutes. Transfer to a board. Boil the broth."
    assert "chicken" in task(planned(recipe(text, "chicken", "2 cups broth")), "Transfer").text


def test_the_remaining_half_is_half_of_the_line():
    text = "Beat in half of the sugar. Beat in the remaining half of the sugar."
    assert all("(2 cups)" in line for line in lines(planned(recipe(text, "4 cups sugar"))))


def test_nothing_takes_a_pan_off_the_heat_that_the_recipe_goes_on_with():
    text = "Fry the bananas for 2 minutes. Sprinkle with sugar. Let stand for 1 minute. Serve."
    assert "off the heat" not in str(planned(recipe(text, "2 bananas", "sugar")))


def test_a_guessed_oven_is_a_warning_and_a_heading_s_temperature_is_used():
    (warning,) = planned(recipe("Bake the pie for 20 minutes.", "1 pie")).warnings
    assert "is a guess" in warning.text
    plan = planned(cookgraph.Recipe(steps=("Bake for 20 minutes.",), sections=("Bake at 425°F",)))
    assert (plan.ovens[0].temperature_c, plan.warnings) == (218, ())


@pytest.mark.parametrize(("celsius", "fahrenheit"), [(170, 325), (180, 350), (213, 415)])
def test_an_oven_s_two_scales_agree_as_in_a_cookbook(celsius, fahrenheit):
    assert wording.degrees(celsius).endswith(f"{fahrenheit} °F")

"""What a plan makes of a recipe's words: its lines, its remarks, and the times that it implies."""

import pytest

from cookgraph.planning import wording
from tests.planning.test_kitchen import LOAF, planned, reminders
from tests.planning.test_plans import BEEF, recipe, task


def lines(plan):
    return [line.text for line in wording.lines(plan)]


def minutes(plan, opening):
    found = task(plan, opening)
    return (found.end - found.start) / 60


def test_brief_work_in_one_sentence_is_one_line_and_no_other_dish_comes_between():
    plan = planned(recipe("Wash, peel and chop the leeks. Boil for 5 minutes.", "2 leeks"), BEEF)
    assert "Wash, peel and chop the leeks (2)" in lines(plan)
    assert task(plan, "Chop").end - task(plan, "Wash").start == 300


def test_the_rest_of_a_sentence_is_not_lost():
    plan = planned(recipe("Grease a baking sheet (or line it with paper). Bake for 9 minutes."))
    assert "Grease a baking sheet (or line it with paper)" in lines(plan)


@pytest.mark.parametrize(
    "remark",
    [
        "If the top is still pale, broil it.",
        "If the top gets too dark, tent it with foil.",
        "The cake keeps, wrapped in plastic, for 1 week.",
        "You can also freeze the cake for up to 2 months.",
        "To reheat, bake the cake for 10 minutes.",
        "Do not open the door while it is in there.",
    ],
)
def test_a_remark_is_a_note_on_its_line_and_takes_no_time(remark):
    plan = planned(recipe(f"Bake the cake at 180 C for 40 minutes. {remark}", "1 cake"))
    assert (plan.seconds, task(plan, "Bake").note) == (50 * 60, remark)
    assert remark in " ".join(str(plan).split()) and remark in plan.to_html()


def test_the_second_of_two_ways_is_a_note():
    plan = planned(
        recipe(
            "If using one tin, bake the batter for 45 minutes. "
            "If using two tins, bake the batter for 25 minutes."
        )
    )
    assert plan.seconds == 55 * 60 and "two tins" in plan.tasks[0].note


def test_cooking_that_is_told_after_the_serving_is_another_way():
    dish = recipe(
        "Bake the rolls at 200 C for 20 minutes. Serve with salsa. "
        "Preheat the air fryer to 200 C. Air fry the rolls for 8 minutes."
    )
    assert planned(dish).seconds < 32 * 60


def test_of_two_labelled_methods_the_first_is_planned():
    dish = recipe("Air fryer: Air fry the cod for 12 minutes. Oven: Bake the cod for 25 minutes.")
    assert planned(dish).seconds == 12 * 60


def test_no_cook_is_kept_busy_for_a_day():
    assert planned(recipe("Change the water of the cod for 24 hours.", "cod")).hands_on_seconds == 0


def test_a_heading_is_no_step_but_a_short_step_is():
    told = "Cook the rice. Bring a pot of water to a boil. Add the rice and cook for 12 minutes."
    assert "Cook the rice" not in lines(planned(recipe(told, "rice")))
    short = "Cook the rice. Add the peas and cook for 2 minutes."
    assert "Cook the rice" in lines(planned(recipe(short, "rice", "peas")))


def test_chicken_with_no_time_gets_enough_to_cook_through():
    dish = recipe("Add the chicken to the pan and cook until the oil separates.", "500 g chicken")
    assert minutes(planned(dish), "Cook") >= 12


def test_a_time_in_the_next_sentence_counts():
    plan = planned(recipe("Bake the flan until dark. This takes 22 minutes in my oven.", "flan"))
    assert minutes(plan, "Bake") == 22


@pytest.mark.parametrize(
    ("step", "least"),
    [("Pop it in the oven until set.", 10), ("Return it to the oven for a final 20 minutes.", 20)],
)
def test_food_that_is_put_in_the_oven_bakes_there(step, least):
    plan = planned(recipe(f"Whisk the eggs and the milk. {step} Serve.", "3 eggs", "1 cup milk"))
    baking = task(plan, step.split()[0])
    assert (baking.oven, baking.cook) == (0, None) and baking.end - baking.start >= least * 60


def test_pasta_with_no_time_boils_by_itself_and_is_drained_on_time():
    dish = recipe(
        "Bring a large pot of water to a boil. Add the spaghetti to the boiling water. "
        "Fry the onion in a skillet for 25 minutes. Drain the spaghetti and toss with the onion.",
        "400 g spaghetti",
        "1 onion",
    )
    plan = planned(dish)
    pasta = task(plan, "Add")
    assert (pasta.cook, pasta.end - pasta.start) == (None, 600) and pasta.burner is not None
    assert task(plan, "Drain").start == pasta.end


def test_frying_in_batches_takes_longer_and_hot_oil_does_not_wait():
    dish = recipe("Heat the oil to 180 C. Fry the cod in batches for 4 minutes.", "oil", "1 kg cod")
    plan = planned(dish, BEEF)
    assert (minutes(plan, "Heat the oil"), minutes(plan, "Fry")) == (10, 8)
    assert task(plan, "Heat the oil").end == task(plan, "Fry").start


def test_a_cake_is_cold_before_it_is_iced():
    for cooling, least in (("Cool on a rack. Frost the cake.", 60), ("Frost the cooled cake.", 30)):
        plan = planned(recipe(f"Bake the cake for 30 minutes. {cooling}", "1 cake"))
        assert task(plan, "Frost").start - task(plan, "Bake").end == least * 60


def test_a_drink_with_ice_is_made_last():
    drink = recipe("Blend the mango and ice. Pour into glasses. Serve.", "1 mango", "1 cup ice")
    plan = planned(drink, recipe("Shred the cabbage for 20 minutes. Serve.", "1 cabbage"))
    assert task(plan, "Shred").end <= task(plan, "Blend").start


def test_food_stays_on_the_heat_for_as_long_as_it_is_left_to_cook():
    dish = recipe("Boil the rice. Reduce the heat to low and leave for 12 minutes.", "rice")
    assert task(planned(dish), "Leave").burner == 0


def test_waffles_need_no_oven():
    plan = planned(recipe("Pour the batter into a hot waffle iron and bake for 5 minutes. Serve."))
    assert not plan.ovens and "oven" not in str(plan)


def test_a_bread_machine_takes_hours():
    dish = recipe("Put the flour and yeast in the bread machine. Press Start.", "flour", "yeast")
    assert planned(dish).seconds > 2 * 3600


def test_a_time_by_weight_with_no_weight_is_a_warning():
    (warning,) = planned(recipe("Roast the ham at 160 C, 20 minutes per pound.", "1 ham")).warnings
    assert "20 minutes per pound" in warning.text


def test_meat_is_not_called_after_its_marinade_nor_the_onion_after_meat_that_has_left():
    dish = recipe(
        "Put the ribs in a bag. Pour the marinade over them. Refrigerate for 1 hour. "
        "Remove the ribs from the marinade. Brown in a skillet for 5 minutes. Transfer to a plate. "
        "Add the onion to the skillet. Cook for 4 minutes.",
        "1 kg pork ribs",
        "1 cup marinade",
        "1 onion",
    )
    plan = planned(dish)
    assert "rib" in task(plan, "Refrigerate").text
    assert task(plan, "Cook").text.startswith("Cook the onion for")


@pytest.mark.parametrize(
    "line",
    [
        "1 lb frozen cooked shrimp",
        "2 tbsp toasted sesame dressing",
        "1 cup sliced almonds",
        "1 lb steak (your favorite cut)",
    ],
)
def test_what_is_bought_ready_is_no_work(line):
    assert len(planned(recipe("Toss everything together.", line)).tasks) == 1


def test_reheating_has_a_place_that_is_free():
    assert reminders(planned(LOAF, BEEF), "reheat")[0].text.endswith("in the oven, under foil")
    pots = [recipe(f"Boil the {food} for 40 minutes.", food) for food in ("rice", "beans")]
    assert reminders(planned(*pots, burners=1), "reheat")[0].text.endswith("in the microwave")
    pans = [
        recipe(f"Fry the {x} for 40 minutes, stirring constantly.", x) for x in ("pork", "leek")
    ]
    assert reminders(planned(*pans), "reheat")[0].burner == 1


def test_hot_food_that_is_set_aside_is_kept_warm():
    squash = recipe("Roast the squash at 170 C for 30 minutes. Set aside.", "1 squash")
    fish = recipe("Bake the cod at 220 C for 8 minutes.", "1 lb cod")
    assert reminders(planned(squash, fish), "wait")[0].text.endswith("keep it warm")


def test_no_vessel_is_added_to_knife_work():
    text = "Mix the flour and milk in a bowl. Knead the dough. Cut the dough into 12 rolls."
    assert "Cut the dough into 12 rolls" in lines(planned(recipe(text, "flour", "milk")))


def test_a_check_at_a_stated_time_is_made_inside_the_baking():
    plan = planned(recipe("Bake the pie at 180 C for 40 minutes. Check it at 30 minutes.", "1 pie"))
    assert task(plan, "Check").start - task(plan, "Bake").start == 30 * 60
    assert plan.seconds == 50 * 60


def test_the_end_of_a_stated_time_is_no_second_wait():
    text = "Simmer the beans for 25 minutes. At the end of the 25 minutes, drain the beans."
    assert planned(recipe(text, "beans")).seconds < 27 * 60


@pytest.mark.parametrize(("food", "takes"), [("rice", 20), ("spaghetti", 10)])
def test_a_packet_s_time_goes_by_its_food(food, takes):
    plan = planned(recipe(f"Cook the {food} according to package instructions.", f"1 cup {food}"))
    assert minutes(plan, "Cook") == takes


def test_no_time_is_guessed_for_a_chicken_that_is_listed_as_roasted():
    plan = planned(recipe("Slice the chicken.", "1 whole chicken, roasted"))
    assert lines(plan)[0] == "Have ready, cooked beforehand: 1 whole chicken, roasted"


def test_a_bracket_inside_a_sentence_stays_with_its_clause():
    text = "Add the batter (about 3 tbsp a pancake) and cook for 2 minutes."
    assert task(planned(recipe(text)), "Add").text == "Add the batter (about 3 tbsp a pancake)"


def test_minutes_less_than_a_packet_says_are_no_cooking_time():
    text = "Boil the spaghetti for 2 minutes less than the package instructions. Drain."
    assert minutes(planned(recipe(text, "200 g spaghetti")), "Boil") >= 8


@pytest.mark.parametrize("verb", ["Parboil", "Stew", "Sweat", "Deep-fry", "Pressure-cook"])
def test_no_way_of_cooking_takes_only_a_moment(verb):
    assert minutes(planned(recipe(f"{verb} the carrots.", "3 carrots")), verb) >= 2


def test_a_gratin_that_cools_only_to_be_eaten_is_not_served_from_the_fridge():
    gratin = "Bake the potatoes with the cream at 220 C for 40 minutes. Cool for 15 minutes."
    roast = recipe("Roast the beef at 150 C for 90 minutes.", "1 kg beef")
    said = " ".join(lines(planned(recipe(gratin, "1 kg potatoes", "1 cup cream"), roast)))
    assert "fridge" not in said


@pytest.mark.parametrize("work", ["sliced thin", "sliced into rings", "sliced finely"])
def test_knife_work_in_a_line_s_brackets_is_planned(work):
    assert f"Slice: 1 onion ({work})" in lines(
        planned(recipe("Fry the onion.", f"1 onion ({work})"))
    )

"""The time that a recipe needs and does not state, and the work that it only speaks of."""

import pytest

import cookgraph
from tests.planning.test_kitchen import planned, reminders
from tests.planning.test_plans import BEEF, recipe, task
from tests.planning.test_reading import lines, minutes


def test_a_sign_tells_how_long_untimed_cooking_takes():
    def cooking(sign, food):
        return minutes(planned(recipe(f"Add the {food}. Cook until {sign}.", food)), "Cook")

    assert cooking("fragrant", "garlic") <= 2 < 8 <= cooking("tender", "carrots")


@pytest.mark.parametrize(
    ("text", "opening", "least"),
    [
        ("Heat the oil. Add the onion. Once it is golden, add the rice.", "Add the onion", 3),
        ("Fry the onion for 5 minutes. Add the wine. Let it reduce by half.", "Let", 4),
        ("Knead the dough. Cover the bowl until the dough has doubled.", "Cover", 45),
        ("Drizzle the cake with the glaze. Let the glaze set.", "Let", 15),
        ("Fry the onion. Add the wine and continue cooking until it is dry.", "Continue", 2),
        ("Pressure-cook the rice for 4 minutes. Let the pressure release naturally.", "Let", 15),
        ("Put the rice in the oven. After 25 minutes, take it out.", "Put", 25),
    ],
)
def test_a_wait_that_no_time_or_verb_stands_for(text, opening, least):
    assert minutes(planned(recipe(text, "oil", "onion", "rice", "wine")), opening) >= least


@pytest.mark.parametrize(
    ("line", "least"), [("1 cup rice", 18), ("1 cup brown rice", 35), ("3 potatoes", 18)]
)
def test_raw_food_gets_the_time_that_it_needs(line, least):
    assert minutes(planned(recipe(f"Cook the {line.split()[-1]} in a pot.", line)), "Cook") >= least


def test_neither_cooked_food_nor_a_stated_time_is_stretched():
    assert minutes(planned(recipe("Fry the rice.", "2 cups cooked rice")), "Fry") < 10
    assert minutes(planned(recipe("Boil the rice for 9 minutes.", "1 cup rice")), "Boil") == 9


@pytest.mark.parametrize(
    ("line", "how"),
    [
        ("2 cups cold cooked rice", "cooked"),
        ("1 turkey, thawed", "thawed"),
        ("1 banana, sliced and frozen", "frozen"),
    ],
)
def test_what_takes_too_long_to_guess_is_had_ready(line, how):
    assert f"Have ready, {how} beforehand: {line}" in lines(planned(recipe("Season it.", line)))


@pytest.mark.parametrize(
    ("text", "added", "then"),
    [
        ("Cook the pasta for 9 minutes.", "Bring a large pot", "Cook"),
        ("Put the beef in the pot. Pressure-cook for 30 minutes.", "Seal the", "Pressure"),
        ("Pressure-cook the beef for 30 minutes.", "Seal the beef", "Pressure"),
    ],
)
def test_water_boils_and_pressure_builds_before_the_time_starts(text, added, then):
    plan = planned(recipe(text, "200 g pasta", "1 lb beef"))
    assert task(plan, added).end == task(plan, then).start


def test_a_pressure_cooker_is_sealed_once_its_food_is_ready():
    text = (
        "Cube the beef. In a bowl, soak the raisins for an hour. In a pressure cooker, "
        "pressure-cook the cubed beef for 30 minutes. Add the soaked raisins to the beef."
    )
    plan = planned(recipe(text, "1 lb beef", "1 cup raisins"))
    assert task(plan, "Cube").end <= task(plan, "Seal").start < task(plan, "In a bowl").end


def test_the_rest_of_the_pancakes_are_as_hot_as_the_first():
    text = "Whisk the flour and milk. Fry a ladle of batter for 2 minutes. Serve."
    pancakes = recipe(text, "1 cup flour", "1 cup milk", title="Pancakes")
    stew = recipe("Simmer the beef for 20 minutes. Serve.", "1 lb beef", title="Stew")
    (wait,) = reminders(planned(pancakes, stew, burners=1), "wait")
    assert wait.text.endswith(" warm")


def test_a_cake_cools_though_something_else_was_cooled_before():
    text = "Mix the cooled coffee and flour. Bake for 30 minutes. Dust the cooled cake with sugar."
    plan = planned(recipe(text, "1 cup coffee", "2 cups flour", "sugar", title="Cake"))
    assert task(plan, "Dust").start - task(plan, "Bake").end >= 1800


def test_food_that_has_no_name_is_taken_out_too():
    (taking_out,) = reminders(planned(recipe("Bake at 180 C for 10 minutes.")), "take-out")
    assert taking_out.text == "Take it out of the oven"


def test_what_is_served_chilled_is_chilled():
    plan = planned(recipe("Simmer the plums for 10 minutes. Serve chilled.", "6 plums"))
    assert task(plan, "Serve").start - task(plan, "Simmer").end >= 3600


def test_what_is_cut_after_chilling_has_time_to_get_firm():
    assert (
        minutes(planned(recipe("Mix the fudge. Chill. Cut into squares.", "fudge")), "Chill") == 30
    )


def test_a_sweet_pie_sets_before_it_is_cut():
    pie = recipe(
        "Bake the plums and sugar for 40 minutes. Cool.", "plums", "sugar", title="Plum pie"
    )
    assert minutes(planned(pie), "Cool") == 90


def test_pancakes_are_cooked_more_than_once():
    text = "Fry a ladle of batter for 2 minutes, until crisp."
    plan = planned(recipe(text, "batter", title="Pancakes"))
    assert minutes(plan, "Cook the rest") >= 6


def test_crisp_food_waits_uncovered():
    chips = recipe("Roast the potatoes at 240 C for 30 minutes, until crisp.", "potatoes")
    kale = recipe("Bake the kale at 150 C for 12 minutes, until crisp.", "kale")
    waits = reminders(planned(chips, kale), "wait")
    assert "uncovered" in waits[0].text


def test_what_is_stirred_in_before_serving_goes_in_during_the_cooking():
    text = "Simmer the soup for 3 hours. Stir in the rice 1 hour before serving."
    plan = planned(recipe(text, "soup", "rice"))
    assert (plan.seconds, task(plan, "Stir").start) == (3 * 3600, 2 * 3600)


def test_food_stays_in_an_oven_that_is_switched_off():
    text = "Bake the ring at 200 C for 40 minutes. Turn off the oven, leaving it in for 15 minutes."
    plan = planned(recipe(text, "1 ring"))
    assert all(reminder.start == plan.seconds for reminder in plan.reminders)


def test_a_roast_that_is_let_rest_does_not_roast():
    plan = planned(
        recipe("Bake the beef at 180 C for 1 hour. Let roast rest for 10 minutes.", "beef")
    )
    assert task(plan, "Let").oven is None


def test_a_dish_that_takes_a_week_does_not_draw_the_others_forward():
    pickle = recipe("Pour the vinegar over the beets. Refrigerate for 7 days.", "vinegar", "beets")
    plan = planned(pickle, BEEF, serve_at="19:30")
    assert all(
        plan.seconds - t.start < 86_400 for t in plan.tasks if t.recipe != plan.tasks[0].recipe
    )


def test_two_times_of_one_action_add_up():
    text = "Bake the loaf for 30 minutes covered, then 20 minutes uncovered."
    assert minutes(planned(recipe(text, "1 loaf")), "Bake") == 50


def test_a_time_after_before_is_that_of_the_later_action():
    plan = planned(recipe("Let the pie cool before chilling for 3 hours.", "1 pie"))
    assert minutes(plan, "Chill") == 180 > minutes(plan, "Let")


@pytest.mark.parametrize(
    "text",
    [
        "Salt the cod before baking. Bake at 200 C for 14 minutes.",
        "Bake the cod at 200 C for 14 minutes. For thicker fillets, bake for 20 minutes.",
        "Bake the cod at 200 C for 14 minutes. The cod may also be grilled for 10 minutes.",
        "Bake the cod at 200 C for 14 minutes. For well done, bake it for 8 minutes more.",
        "Bake the cod at 200 C for 14 minutes. For the slow cooker version, cook it for 2 hours.",
        "Oven option: Bake the cod at 200 C for 14 minutes. Pan option: Fry it for 8 minutes.",
    ],
)
def test_food_is_cooked_once_however_often_the_text_speaks_of_it(text):
    assert planned(recipe(text, "cod", "salt")).seconds <= 25 * 60


@pytest.mark.parametrize(
    "part",
    [
        "To make the glaze: Whisk the sugar and the milk.",
        "For the glaze, whisk the sugar and the milk.",
    ],
)
def test_a_part_that_is_written_after_its_use_is_made_before_it(part):
    dish = cookgraph.Recipe(
        steps=("Bake the batter for 30 minutes. Spread the glaze over the cake.", part),
        ingredients=("4 cups batter", "1 cup sugar", "2 tbsp milk"),
    )
    graph = cookgraph.interpret(dish)
    assert [graph.actions[index].verb for index in graph.order][-2:] == ["whisk", "spread"]
    assert [t.action for t in planned(dish).tasks][-1] == 1


def test_soup_is_ladled_out_last():
    soup = recipe("Simmer the leeks for 20 minutes. Ladle into bowls.", "2 leeks")
    plan = planned(soup, BEEF)
    assert plan.seconds - task(plan, "Ladle").end <= 120

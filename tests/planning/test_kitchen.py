"""The rules of the kitchen, and the lines that a plan adds."""

import json

import pytest

import cookgraph
from cookgraph.errors import InputError
from tests.planning.checker import faults
from tests.planning.test_plans import BEEF, EXAMPLES, RICE, overlap, recipe, task


def planned(*recipes, cooks=1, ovens=1, burners=4, **options):
    graphs = [cookgraph.interpret(one) for one in recipes]
    plan = cookgraph.plan(graphs, cooks=cooks, ovens=ovens, burners=burners, **options)
    assert faults(json.loads(plan.to_json()), graphs, cooks, ovens, burners) == []
    return plan


def reminders(plan, kind):
    return [reminder for reminder in plan.reminders if reminder.kind == kind]


def example(name):
    return next(iter(cookgraph.read(EXAMPLES / f"{name}.md")))


LOAF = recipe("Bake the pork at 170 C for 50 minutes. Serve.", "600 g pork", title="Pork")


def test_a_roux_does_not_wait_in_its_pan():
    plan = planned(*map(example, ("lasagne", "green-salad", "chocolate-mousse")))
    openings = ("Melt the butter", "Stir in the flour", "Cook the flour", "Gradually whisk")
    roux = [task(plan, opening) for opening in openings]
    assert [one.end for one in roux[:-1]] == [one.start for one in roux[1:]]


def test_a_dish_leaves_the_oven_on_time_and_the_plan_says_what_its_wait_needs():
    plan = planned(LOAF, BEEF)
    bake, (wait,), (reheat,) = task(plan, "Bake"), *(reminders(plan, k) for k in ("wait", "reheat"))
    first = min(bake, task(plan, "Roast"), key=lambda one: one.start)
    assert reminders(plan, "take-out")[0].start == first.end == wait.start
    assert wait.text.startswith(f"{-(-(wait.end - wait.start) // 60)} min wait for the ")
    assert wait.text.endswith("reheat it later") and wait.start < reheat.start < wait.end
    assert "--ovens 2" in plan.warnings[0].text
    assert not planned(LOAF, BEEF, ovens=2).warnings


def test_a_short_wait_keeps_the_dish_warm():
    steak, fish = (recipe(f"Fry the {food} for 8 minutes.", food) for food in ("steak", "cod"))
    plan = planned(steak, fish)
    assert reminders(plan, "take-out")[0].text.endswith("off the heat")
    assert reminders(plan, "wait")[0].text.endswith("cover it and keep it warm")


def test_burners_are_counted():
    pots = [recipe(f"Boil the {food} for 20 minutes.", food) for food in ("rice", "beans", "peas")]
    assert [planned(*pots, burners=n).seconds for n in (3, 2, 1)] == [1200, 2400, 3600]
    assert "--burners 3" in planned(*pots, burners=2).warnings[0].text
    with pytest.raises(InputError, match="needs a burner"):
        cookgraph.plan(RICE, burners=0)


def test_dishes_take_turns_in_the_slow_cooker():
    stews = [recipe(f"Cook the {x} in a slow cooker for 3 hours.", x) for x in ("beef", "pork")]
    plan = planned(*stews)
    assert not overlap(*plan.tasks)
    assert "second slow cooker" in plan.warnings[0].text


@pytest.mark.parametrize(
    ("aside", "opening", "minutes"),
    [
        ("Cover with foil after 25 minutes.", "Cover", 25),
        ("For the last 10 minutes, brush with the honey.", "For the last", 50),
        ("Cover with foil after 30 minutes if it browns too fast.", "Cover", 30),
        ("Turn halfway through.", "Turn", 30),
        ("Baste often while roasting.", "Baste", 20),
        ("About 15 minutes before it is done, add the honey.", "About", 45),
    ],
)
def test_work_inside_a_long_action_is_done_inside_it(aside, opening, minutes):
    plan = planned(recipe(f"Roast the ham at 180 C for 1 hour. {aside} Serve.", "ham", "honey"))
    roast, part = task(plan, "Roast"), task(plan, opening)
    assert (part.start - roast.start, part.part_of, part.cook) == (minutes * 60, roast.action, 0)
    assert task(plan, "Serve").start == roast.end


def test_a_rhythm_gets_a_line_each_time():
    plan = planned(recipe("Roast the duck for 1 hour, basting every 20 minutes.", "duck"))
    times = [task(plan, "Baste").start, *(again.start for again in reminders(plan, "again"))]
    assert [time - task(plan, "Roast").start for time in times] == [1200, 2400]


def test_a_time_after_the_baking_is_not_inside_it():
    plan = planned(
        recipe("Bake the cake for 40 minutes. After 10 minutes, remove it from the tin.")
    )
    assert task(plan, "After").start >= task(plan, "Bake").end


def test_an_oven_that_was_switched_off_is_set_again_first():
    lamb = recipe(
        "Roast the lamb at 200 C for 30 minutes. Turn off the oven. Leave the lamb in the oven for "
        "2 hours. Turn the oven back to 200 C. Cook the lamb for 20 minutes more.",
        "lamb",
    )
    plan = planned(lamb, BEEF)
    (off,) = (use for use in plan.ovens if not use.temperature_c)
    assert not any(overlap(off, use) for use in plan.ovens if use is not off)
    assert task(plan, "Turn the oven back").end == task(plan, "Cook").start
    assert task(plan, "Cook").oven == 0


def test_a_roast_that_is_kept_in_an_oven_that_is_off_is_not_taken_out_or_left_for_longer():
    beef = recipe(
        "Bake the beef at 190 C for 45 minutes. Turn off the oven. Keep the beef in the oven for "
        "3 hours. Turn the oven back to 190 C. Cook the beef for 30 minutes more.",
        "beef",
    )
    plan = planned(beef, serve_at="19:30")
    assert plan.seconds < 4.5 * 3600
    assert [one.start for one in reminders(plan, "take-out")] == [plan.seconds]


def test_what_joins_a_roast_in_its_tin_goes_in_when_that_has_had_its_time():
    plan = planned(*map(example, ("roast-chicken", "quiche", "white-loaf")))
    assert task(plan, "Add the potatoes").start == task(plan, "Roast the chicken for 30").end
    assert [t.oven for t in plan.tasks if "for 50 minutes" in t.text and "Roast" in t.text] == [0]


def test_putting_food_in_the_fridge_is_no_wait_of_its_own():
    plan = planned(recipe("Cover the pork and refrigerate. Marinate for 1 hour.", "pork"))
    assert plan.seconds == 3660


def test_how_long_a_dish_keeps_is_no_time_to_wait():
    assert planned(recipe("Boil the rice for 10 minutes. Eat within 3 days.", "rice")).seconds < 700


def test_each_line_names_its_food_amount_vessel_and_heat():
    dish = recipe(
        "Boil the potatoes in a large pot over high heat for 15 minutes. Drain. Halve them. "
        "Melt the butter in a skillet over low heat. Add the potatoes. Fry for 5 minutes.",
        "800 g potatoes",
        "30 g butter",
    )
    texts = [one.text for one in planned(dish).tasks]
    assert {"Drain the potatoes (800 g)", "Halve the potatoes (800 g)"} <= set(texts)
    assert texts[-1] == "Fry the potatoes (800 g) for 5 minutes — in the skillet, low heat"


def test_what_can_be_done_the_day_before_is_offered():
    stew = recipe("Simmer the beef for 2 hours.", "beef")
    own = recipe("Whisk the cream. It can be made 2 days ahead.", "cream")
    offers = [advice.text for advice in planned(stew, own, example("potato-salad"), RICE).ahead]
    assert len(offers) == 3
    assert "reheat" in offers[0] and "2 days ahead" in offers[1] and "overnight" in offers[2]


def test_a_long_wait_lasts_longer_rather_than_start_in_the_night():
    dish = recipe("Soak the beans for 15 hours. Boil the beans for 1 hour.", "beans")
    assert "Start at -1d 22:5" in str(planned(dish, serve_at="19:30"))

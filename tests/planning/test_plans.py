import json
from pathlib import Path

import pytest

import cookgraph
from cookgraph.errors import CookgraphError, InputError, UsageError
from tests.planning.checker import faults

EXAMPLES = Path(__file__).parents[2] / "examples" / "recipes"


def recipe(text, *ingredients, title=None):
    return cookgraph.Recipe(title=title, steps=(text,), ingredients=ingredients)


def task(plan, opening):
    (found,) = (task for task in plan.tasks if task.text.startswith(opening))
    return found


def overlap(one, other):
    return one.start < other.end and other.start < one.end


RICE = recipe(
    "Boil the rice for 12 minutes. Fry the onion for 5 minutes. Stir the onion into the rice.",
    "rice",
    "1 onion",
)
BEEF = recipe("Preheat the oven to 220 C. Roast the beef for 40 minutes.", "beef")
FLAN = recipe("Bake the flan at 150 C for 30 minutes. Chill for 1 hour.", "flan")


def test_the_onion_is_fried_while_the_rice_boils_and_neither_waits():
    plan = cookgraph.plan(RICE)
    boil, fry, stir = plan.tasks
    assert (boil.start, boil.end, boil.cook, boil.estimated) == (0, 720, None, False)
    assert (fry.start, fry.end, fry.cook) == (420, 720, 0)
    assert (stir.start, stir.end, stir.estimated) == (720, plan.seconds, True)
    assert [task.critical for task in plan.tasks] == [True, False, True]
    assert plan.hands_on_seconds == plan.seconds - 420


def test_constant_stirring_keeps_the_cook_and_a_second_cook_helps():
    sauce = recipe("Simmer the milk for 10 minutes, stirring constantly.", "milk")
    slaw = recipe("Shred the cabbage for 10 minutes.", "cabbage")
    alone, together = (cookgraph.plan(sauce, slaw, cooks=cooks) for cooks in (1, 2))
    assert (alone.seconds, together.seconds) == (1200, 600)
    assert task(alone, "Simmer").end == 1200  # the hot dish is last
    assert task(alone, "Simmer").text == "Simmer the milk for 10 minutes, stirring constantly"
    assert task(alone, "stirring").cook is None


def test_one_oven_has_one_temperature_and_is_heated_first():
    plan = cookgraph.plan(BEEF, FLAN)
    flan, beef = plan.ovens
    assert (flan.temperature_c, flan.start, flan.ready) == (150, 0, task(plan, "Bake").start)
    assert flan.ready == 600
    assert flan.end <= beef.start == task(plan, "Preheat").start
    assert task(plan, "Roast").end == plan.seconds


@pytest.mark.parametrize(
    ("heat", "ovens", "shared"), [("200 C", 1, False), ("200 C", 2, True), ("425 F", 1, True)]
)
def test_dishes_bake_together_at_one_heat_or_in_two_ovens(heat, ovens, shared):
    rolls = recipe(f"Bake the rolls at {heat} for 15 minutes.", "rolls")
    plan = cookgraph.plan(BEEF, rolls, ovens=ovens)
    assert overlap(task(plan, "Roast"), task(plan, "Bake")) == shared


def test_food_stays_in_the_oven_while_it_is_turned_down():
    pie = recipe("Bake the pie at 220 C for 15 minutes. Bake at 170 C for 30 minutes more.", "pie")
    assert cookgraph.plan(pie).seconds == (10 + 15 + 30) * 60


@pytest.mark.parametrize(
    ("line", "work"),
    [
        ("50 g almonds, toasted", ["Toast"]),
        ("50 g chopped toasted almonds", ["Toast and chop"]),
        ("50 g almonds, soaked, peeled, halved and chopped", ["Soak", "Peel, halve and chop"]),
        ("50 g ground almonds", []),
        ("50 g blanched almonds", []),
        ("1 can chopped almonds, drained", ["Drain"]),
        ("50 g almonds, crushed", []),  # the steps do it
    ],
)
def test_work_in_the_ingredient_list_comes_first(line, work):
    *hidden, crush = cookgraph.plan(recipe("Crush the almonds.", line)).tasks
    assert [task.text for task in hidden] == [f"{verbs}: {line}" for verbs in work]
    assert all(task.action is None and task.end <= crush.start for task in hidden)


def test_knife_work_grows_with_the_amount():
    lines = ("1 tbsp chopped carrot", "1 carrot, chopped", "6 carrots, chopped")
    plans = [cookgraph.plan(recipe("Boil the carrot.", line)) for line in lines]
    assert [plan.tasks[0].end for plan in plans] == [60, 120, 240]


def test_verbs_that_share_an_object_each_name_it():
    plan = cookgraph.plan(recipe("Wash, peel and chop the leeks.", "leeks"))
    assert [task.text for task in plan.tasks] == [
        "Wash the leeks",
        "Peel the leeks",
        "Chop the leeks",
    ]


def test_a_dessert_waits_for_the_roast_and_not_the_roast_for_the_dessert():
    pudding = recipe("Bake the apples and sugar at 170 C for 15 minutes.", "apples", "sugar")
    plan = cookgraph.plan(BEEF, pudding)
    assert task(plan, "Roast").end == plan.seconds


def test_the_broiler_is_the_oven_and_a_slow_cooker_is_not():
    plan = cookgraph.plan(BEEF, recipe("Broil the peppers for 5 minutes.", "peppers"))
    assert not overlap(task(plan, "Roast"), task(plan, "Broil"))
    assert not cookgraph.plan(recipe("Roast the pork in a slow cooker for 6 hours.", "pork")).ovens


def test_a_time_in_the_ingredient_list_is_no_estimate():
    soak, _ = cookgraph.plan(recipe("Boil the beans.", "1 cup beans, soaked overnight")).tasks
    assert (soak.end, soak.cook, soak.estimated) == (8 * 3600, None, False)


def test_alternatives_and_make_ahead_asides_are_left_out():
    dish = recipe(
        "Steam the peas for 5 minutes. Alternatively, microwave the peas for 3 minutes. "
        "To make ahead, freeze the peas for 2 days.",
        "peas",
    )
    assert [task.text for task in cookgraph.plan(dish).tasks] == ["Steam the peas for 5 minutes"]


def test_graphs_recipes_dicts_and_lists_give_the_same_plan():
    graph = cookgraph.interpret(RICE)
    record = {"steps": list(RICE.steps), "ingredients": list(RICE.ingredients)}
    assert cookgraph.plan(graph) == cookgraph.plan([RICE]) == cookgraph.plan(record)


def test_a_real_meal_is_sound_warm_and_always_the_same():
    files = [EXAMPLES / f"{name}.md" for name in ("roast-chicken", "potato-salad", "apple-crumble")]
    graphs = [cookgraph.interpret(recipe) for file in files for recipe in cookgraph.read(file)]
    plan = cookgraph.plan(files)
    assert faults(json.loads(plan.to_json()), graphs, cooks=1, ovens=1) == []
    chicken = [task for task in plan.tasks if task.recipe == graphs[0].id]
    assert plan.seconds - max(task.end for task in chicken) <= 300
    assert plan == cookgraph.plan(graphs)


@pytest.mark.parametrize(
    "options",
    [{"cooks": 0}, {"ovens": -1}, {"budget": 0}, {"serve_at": "7pm"}, {"serve_at": "24:30"}],
)
def test_senseless_options_are_refused(options):
    with pytest.raises(UsageError):
        cookgraph.plan(RICE, **options)


def test_what_cannot_be_planned_says_why():
    with pytest.raises(InputError, match="needs an oven"):
        cookgraph.plan(BEEF, ovens=0)
    with pytest.raises(CookgraphError, match="nothing to do"):
        cookgraph.plan(RICE, recipe("This is the best soup."))
    with pytest.raises(CookgraphError, match="given twice"):
        cookgraph.plan(RICE, RICE)
    with pytest.raises(InputError, match="nothing to plan"):
        cookgraph.plan([])
    with pytest.raises(InputError, match="limit of 50 recipes"):
        cookgraph.plan(recipe(f"Boil {count} eggs.") for count in range(10**9))

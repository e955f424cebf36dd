from msgspec.structs import replace

import cookgraph
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from tests.timing.reading import Timed, read


def test_two_pans_work_side_by_side():
    dish = Timed(
        "Boil the rice for 12 minutes. Fry the onion for 5 minutes. Stir the onion into the rice.",
        ["rice", "1 onion"],
    )
    assert dish.before == {("boil", "stir"), ("fry", "stir")}
    assert dish.graph.estimated_minutes == 13


def test_meanwhile_runs_during_the_long_action():
    dish = Timed(
        "Bake the potatoes for 40 minutes. Meanwhile, grate the cheese. "
        "Top the potatoes with the cheese.",
        ["4 potatoes", "100 g cheese"],
    )
    assert dish.before == {("bake", "top"), ("grate", "top")}
    assert dish.during == {("grate", "bake")}


def test_a_sauce_written_after_its_use_is_made_first():
    dish = Timed(
        ["Boil the pasta.", "Toss the pasta with the sauce.", "Melt the butter.", "Add the cream."],
        ["pasta", "butter", "cream"],
        sections=[None, None, "For the sauce", "For the sauce"],
    )
    assert ("add", "toss") in dish.before
    assert dish.order == ["boil", "melt", "add", "toss"]


def test_stirring_stands_where_melting_stands():
    dish = Timed("Chop the chocolate. Melt the chocolate, stirring constantly. Pour into a tin.")
    assert dish.during == {("stir", "melt")}
    assert dish.before == {("chop", "melt"), ("chop", "stir"), ("melt", "pour"), ("stir", "pour")}


def test_cook_and_stir_is_one_stretch_of_time():
    dish = Timed("Cook and stir the onion for 8 minutes.", ["1 onion"])
    assert dish.during == {("stir", "cook")}
    assert dish.graph.estimated_minutes == 8


def test_before_slicing_comes_after():
    dish = Timed("Bake the loaf. Cool completely before slicing.")
    assert dish.before == {("bake", "cool"), ("cool", "slice")}


def test_a_sentence_that_opens_with_before_is_not_in_time_order():
    text = "Chill the soup. Before serving, stir in the cream and add the chives."
    dish = Timed(text, verbs={"Chill": "chill", "serving": "serve", "stir": "stir", "add": "add"})
    assert dish.order == ["chill", "stir", "add", "serve"]
    assert dish.before == {("chill", "stir"), ("stir", "add"), ("add", "serve")}


def test_a_sentence_that_ends_with_after_is_not_in_time_order():
    dish = Timed("Boil the beans. Mash the beans after draining them. Serve.", ["beans"])
    assert dish.order == ["boil", "drain", "mash", "serve"]
    assert dish.before == {("boil", "drain"), ("drain", "mash"), ("mash", "serve")}


def test_but_first_is_not_in_time_order():
    dish = Timed("Boil the beans, but first soak them overnight. Drain.", ["beans"])
    assert dish.order == ["soak", "boil", "drain"]
    assert dish.before == {("soak", "boil"), ("boil", "drain")}


def test_while_still_warm_is_no_meanwhile():
    dish = Timed("Bake the cake for 30 minutes. While still warm, brush the cake with syrup.")
    assert dish.before == {("bake", "brush")}
    assert not dish.during


def test_the_oven_heats_beside_the_mixing():
    dish = Timed("Preheat the oven to 200 C. Mix the flour and milk. Bake.", ["flour", "milk"])
    assert dish.before == {("preheat", "bake"), ("mix", "bake")}


def test_additions_to_a_cold_bowl_commute():
    dish = Timed("Put the flour in a bowl. Add the salt to the bowl. Whisk well.")
    assert dish.before == {("put", "whisk"), ("add", "whisk")}


def test_what_is_chopped_for_one_addition_does_not_hold_up_the_next():
    dish = Timed(
        "Chop the mint. Put the mint in a bowl. Add the salt to the bowl. Whisk well.",
        ["mint", "salt"],
    )
    assert dish.before == {("chop", "put"), ("put", "whisk"), ("add", "whisk")}


def test_spices_go_into_hot_oil_in_either_order():
    dish = Timed("Heat the oil in a pan. Put the cumin in the pan. Add the mace to the pan. Stir.")
    assert dish.before == {("heat", "put"), ("heat", "add"), ("put", "stir"), ("add", "stir")}


def test_layers_keep_their_order():
    dish = Timed("Put the pasta in a dish. Pour the sauce over the pasta in the dish. Bake.")
    assert dish.before == {("put", "pour"), ("pour", "bake")}


def test_a_liquid_goes_into_a_frying_pan_in_its_turn():
    dish = Timed("Heat the oil in a pan. Put the garlic in the pan. Add the wine to the pan.")
    assert dish.before == {("heat", "put"), ("put", "add")}


# Below, the flows are given, so that each kind of evidence is seen alone.


def test_then_orders_unrelated_actions():
    assert Timed("Wash the leeks. Then grate the cheese.", flows=[]).before == {("wash", "grate")}
    assert Timed("Wash the leeks. Grate the cheese.", flows=[]).before == set()


def test_once_waits_for_what_was_started():
    dish = Timed("Boil the water. Once it bubbles, grate the cheese.", flows=[])
    assert dish.before == {("boil", "grate")}


def test_the_same_pan_serves_one_action_after_another():
    text = "Fry the bacon in a skillet. Toast the bread in {} skillet."
    assert Timed(text.format("the same"), flows=[]).before == {("fry", "toast")}
    assert Timed(text.format("another"), flows=[]).before == set()


def test_the_one_knife_serves_one_action_after_another():
    dish = Timed("Score the bread with a knife. Chop the nuts with the knife.", flows=[])
    assert dish.before == {("score", "chop")}


def test_an_ingredient_taken_whole_twice_passes_from_one_action_to_the_other():
    text = "Mash the butter. Rub the duck with the butter. Serve."
    dish = Timed(text, ["50 g butter", "1 duck"], flows=[(0, 2), (1, 2)], uses=[(0, 0), (0, 1)])
    assert dish.before == {("mash", "rub"), ("rub", "serve")}


def test_frying_needs_the_pan_that_was_just_heated():
    assert Timed("Heat the oil in a pan. Fry the eggs.", flows=[]).before == {("heat", "fry")}


def test_a_loose_end_precedes_the_next_mention_of_its_food():
    text = "Mash the butter. Wash the leeks. Slice the leeks. Rub the chicken with the butter."
    assert Timed(text, flows=[(1, 2)]).before == {("mash", "rub"), ("wash", "slice")}


def test_a_loose_end_is_over_before_the_dish_is_served():
    text = "Toast the nuts. Boil the pasta. Serve."
    assert Timed(text, flows=[(1, 2)]).before == {("toast", "serve"), ("boil", "serve")}


def test_the_oven_is_turned_down_between_its_uses():
    dish = Timed(
        "Preheat the oven to 220 C. Roast the beef. Reduce the oven to 160 C. Bake the custard.",
        flows=[],
    )
    assert dish.before == {("preheat", "roast"), ("roast", "reduce"), ("reduce", "bake")}


def test_the_pan_goes_on_when_the_chopping_is_done():
    dish = Timed("Chop the garlic. Heat the oil in a pan. Add the garlic.", flows=[(0, 2), (1, 2)])
    assert dish.before == {("chop", "heat"), ("heat", "add")}


def test_meanwhile_starts_no_sooner_than_the_action_that_it_names():
    dish = Timed(
        "Peel the potatoes. Boil the potatoes for 20 minutes. Chill the wine for 10 minutes. "
        "While the potatoes boil, grate the cheese.",
        flows=[(0, 1)],
    )
    assert dish.before == {("peel", "boil"), ("peel", "grate")}


def test_learned_precedence_ties_up_a_loose_end():
    text = "Wash the leeks. Grate the cheese. Reheat the soup."
    learned = {("wash", "grate"): 0.7, ("wash", "reheat"): 0.99}
    assert Timed(text, flows=[], precedence=learned).before == {("wash", "reheat")}


def test_flows_in_a_circle_leave_no_cycle():
    dish = Timed("Wash the leeks. Grate the cheese.", flows=[(0, 1), (1, 0)])
    assert dish.before == {("wash", "grate")}


def test_a_doubtful_link_keeps_the_texts_order():
    text = "Dry the pork. Preheat the oven. Season the meat. Serve."
    flows = [(0, 3), (2, 3)]
    sure, doubtful = (Timed(text, flows=flows, confidence=[p, 1]).before for p in (0.95, 0.5))
    assert ("dry", "season") in doubtful - sure


def test_cutting_a_fresh_food_waits_for_nothing():
    dish = Timed("Chop the leeks. Slice the ham. Serve.", ["leeks", "ham"])
    linked = replace(dish.graph, flows=((0, 1), (0, 2), (1, 2)))
    assert add_timing(linked, {}, TypicalDurations()).before == ((0, 2), (1, 2))


def test_work_at_a_moment_of_a_long_action_is_part_of_it():
    dish = Timed("Bake the pie for 1 hour. After 30 minutes, cover the pie. Cool.", ["pie"])
    assert dish.during == {("cover", "bake")}
    assert dish.before == {("bake", "cool"), ("cover", "cool")}


def test_a_doubtful_flow_backwards_keeps_the_text_s_order():
    graph = read(cookgraph.Recipe(steps=("Mix the tuna. Toast the bread. Garnish with dill.",)))
    doubted = replace(graph, flows=((1, 2), (2, 0)), flow_confidence=(0.99, 0.4))
    alone = replace(graph, flows=((2, 0),), flow_confidence=(0.4,))
    for each in (doubted, alone):
        assert add_timing(each, {}, TypicalDurations()).order == (0, 1, 2)

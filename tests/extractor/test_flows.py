import pytest

from cookgraph import interpret
from tests.extractor.graphs import action, flows, implicit, spans, verbs


def test_preheated_oven_reaches_bake_past_the_mixing():
    graph = interpret("Preheat the oven. Mix flour and milk. Bake.", ["flour", "milk"])
    assert flows(graph) == {("preheat", "bake"), ("mix", "bake")}


def test_an_oven_that_is_named_only_with_its_rack_is_preheated():
    text = "Position rack in center of oven; preheat to 375°F. Mix flour and milk. Bake."
    graph = interpret(text, ["flour", "milk"])
    assert flows(graph) == {("position", "preheat"), ("preheat", "bake"), ("mix", "bake")}


def test_batter_is_in_a_tin_in_an_oven():
    graph = interpret(
        "Preheat the oven. Grease a loaf tin. In a bowl, mix the flour and eggs. "
        "Pour the batter into the prepared tin. Bake for an hour.",
        ["flour", "eggs"],
    )
    assert flows(graph) == {
        *(("grease", "pour"), ("mix", "pour")),
        *(("pour", "bake"), ("preheat", "bake")),
    }
    assert action(graph, "mix").outputs == ("batter",)
    assert action(graph, "bake").locations == ("tin", "oven")


@pytest.mark.parametrize(
    ("verb", "place"), [("refrigerate", "refrigerator"), ("freeze", "freezer"), ("roast", "oven")]
)
def test_a_verb_brings_its_appliance(verb, place):
    assert action(interpret(f"Season the beef. {verb} for an hour."), verb).locations == (place,)


def test_two_bowls_stay_apart_until_they_are_joined():
    graph = interpret(
        "Sift the flour and salt into a medium bowl. In another bowl, beat the eggs and sugar. "
        "Add the milk. Fold in the flour mixture.",
        ["flour", "salt", "eggs", "sugar", "milk"],
    )
    assert flows(graph) == {("beat", "add"), ("add", "fold"), ("sift", "fold")}


def test_a_made_thing_is_known_by_what_went_into_it():
    graph = interpret(
        "Whisk the oil and vinegar. In a bowl, toss the lettuce and tomato. "
        "In a pan, fry the bacon. Pour the dressing over the salad and top with the bacon.",
        ["olive oil", "vinegar", "lettuce", "tomato", "bacon"],
    )
    assert {span.name: span.origin for span in spans(graph, "pour")} == {"dressing": 0, "salad": 1}


def test_a_participle_names_the_action_it_comes_from():
    graph = interpret(
        "Melt half the butter. In a bowl, cream the remaining butter with the sugar. "
        "In a pan, toast the bread. Brush with the melted butter.",
        ["100 g butter", "sugar", "bread"],
    )
    assert ("melt", "brush") in flows(graph)


def test_fat_waits_for_the_next_food_and_a_cooked_food_does_not():
    lines = ["oil", "rice", "onion"]
    assert flows(interpret("Heat the oil. Fry the onion.", lines)) == {("heat", "fry")}
    graph = interpret("Boil the rice. Fry the onion. Stir the onion into the rice.", lines)
    assert flows(graph) == {("boil", "stir"), ("fry", "stir")}


def test_preparing_one_food_does_not_take_another():
    graph = interpret(
        "Rinse the leeks. Chop the chilli. Grate the cheese. Mix the leeks, chilli and cheese.",
        ["leeks", "1 chilli", "cheese"],
    )
    assert flows(graph) == {("rinse", "mix"), ("chop", "mix"), ("grate", "mix")}


def test_the_butter_is_the_one_that_was_flavoured():
    graph = interpret(
        "Mash the butter with the garlic. Pat the chicken dry and rub it with the butter.",
        ["50 g butter", "2 cloves garlic", "1 chicken"],
    )
    assert flows(graph) == {("mash", "rub"), ("pat", "rub")}


def test_separated_eggs_go_two_ways():
    graph = interpret(
        "Separate the eggs. Beat the yolks with the sugar. In a clean bowl, whip the whites. "
        "Fold the whites into the yolk mixture.",
        ["4 eggs", "sugar"],
    )
    assert action(graph, "separate").outputs == ("egg yolks", "egg whites")
    assert [(span.origin, span.output) for span in spans(graph, "whip")] == [(0, 1)]
    assert flows(graph) == {
        *(("separate", "beat"), ("separate", "whip")),
        *(("beat", "fold"), ("whip", "fold")),
    }


def test_meat_that_is_lifted_out_returns_to_the_pan():
    graph = interpret(
        "Heat the oil in a pan and brown the chicken. Remove the chicken and set aside. "
        "Add the onion and cook until soft. Return the chicken to the pan.",
        ["oil", "chicken", "onion"],
    )
    assert len(action(graph, "remove").outputs) == 2
    assert {("remove", "add"), ("set aside", "return"), ("cook", "return")} <= flows(graph)
    assert ("set aside", "add") not in flows(graph)


def test_reserved_liquid_waits_while_the_pasta_goes_on():
    graph = interpret(
        "Boil the pasta. Drain, reserving 1 cup of the cooking water. Toss the pasta with the "
        "pesto. Stir in the reserved water.",
        ["pasta", "pesto"],
    )
    assert {("reserve", "stir"), ("toss", "stir")} <= flows(graph)


def test_the_remaining_marinade_comes_from_where_it_was_made():
    graph = interpret(
        "Whisk the soy sauce and honey. Pour half the marinade over the fish. Grill the fish. "
        "Warm the remaining marinade.",
        ["soy sauce", "honey", "fish"],
    )
    marinade = spans(graph, "warm")[0]
    assert (marinade.name, marinade.origin, marinade.portion) == ("marinade", 0, "remaining")


def test_a_sauce_whose_steps_come_last_feeds_its_earlier_use():
    graph = interpret(
        {
            "ingredients": ["pasta", "butter", "cream"],
            "steps": ["Boil the pasta.", "Toss with the sauce.", "Melt the butter.", "Add cream."],
            "sections": [None, None, "For the sauce", "For the sauce"],
        }
    )
    assert flows(graph) == {("boil", "toss"), ("melt", "add"), ("add", "toss")}
    assert [verbs(graph)[i] for i in graph.order].index("add") < 3


def test_making_a_dressing_is_what_follows():
    graph = interpret(
        "Boil the rice. Make a dressing by whisking the oil and vinegar. "
        "Pour the dressing over the rice.",
        ["rice", "oil", "vinegar"],
    )
    assert flows(graph) == {("make", "whisk"), ("whisk", "pour"), ("boil", "pour")}


def test_what_is_done_before_comes_first_although_it_is_written_second():
    graph = interpret(
        "Melt the butter. Before adding the eggs, let the butter cool.", ["butter", "eggs"]
    )
    assert flows(graph) == {("melt", "cool"), ("cool", "add")}


@pytest.mark.parametrize(
    ("text", "lines", "name"),
    [
        ("Boil the beans in salted water. Drain well.", ["beans"], "beans"),
        ("Bring a pot of water to a boil. Add the pasta. Drain.", ["pasta"], "pasta"),
        (
            "Heat the oil. Add the onion and carrot. Drain.",
            ["oil", "onion", "carrot"],
            "onion mixture",
        ),
        ("Boil the potatoes. Cut into wedges. Drain.", ["potatoes"], "potatoes"),
        (
            "Melt the chocolate chips and cream. Drain.",
            ["chocolate chips", "cream"],
            "chocolate mixture",
        ),
    ],
)
def test_an_implicit_object_has_the_name_that_a_cook_would_say(text, lines, name):
    assert implicit(interpret(text, lines), "drain") == [name]


def test_verbs_share_an_object():
    graph = interpret("Cut off and discard the stems. Peel and slice the apples.", ["apples"])
    assert [span.name for span in spans(graph, "cut")] == ["stems"]
    assert implicit(graph, "slice") == ["apples"]


def test_each_food_of_a_line_keeps_its_name():
    graph = interpret("Season the fish with salt and pepper.", ["fish", "salt and pepper to taste"])
    assert [span.name for span in spans(graph, "season")] == ["fish", "salt", "pepper"]


def test_a_recipe_needs_no_ingredient_list():
    graph = interpret("Boil the beans. Drain well. Mash with butter.")
    assert [(food.name, food.listed) for food in graph.foods] == [
        ("bean", False),
        ("butter", False),
    ]
    assert flows(graph) == {("boil", "drain"), ("drain", "mash")}

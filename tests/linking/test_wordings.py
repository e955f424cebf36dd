"""Recipes as people write them."""

import pytest

import cookgraph
from cookgraph import interpret
from tests.extractor.graphs import action, flows, verbs


def test_work_returns_to_the_pot_after_a_side_task():
    graph = interpret(
        "Brown the lamb in a pot. Add water and simmer 45 minutes. "
        "Meanwhile, prepare the couscous. "
        "After 45 minutes, add the potatoes.",
        ["lamb", "water", "couscous", "potatoes"],
    )
    assert (2, verbs(graph).index("prepare")) in graph.uses
    assert ("simmer", "add") in flows(graph)
    assert ("prepare", "add") not in flows(graph)


def test_first_person_and_food_that_goes_in():
    graph = interpret(
        "First I cut the potatoes and throw them in a tray with the chicken. "
        "Everything goes in the oven for 30 mins.",
        ["potatoes", "chicken"],
    )
    assert flows(graph) == {("cut", "throw"), ("throw", "put")}
    assert [(d.action, d.min_seconds) for d in graph.durations] == [(2, 1800)]
    assert action(graph, "put").locations == ("tray", "oven")


def test_all_the_ingredients_include_those_already_prepared():
    graph = interpret(
        "Dice the pickles. Add all of the ingredients to a bowl and mix.",
        ["2 pickles", "1 cup mayonnaise", "1 tsp mustard"],
    )
    assert flows(graph) == {("dice", "add"), ("add", "mix")}


@pytest.mark.parametrize(
    ("text", "lines", "expected"),
    [
        ("Sieve flour, baking powder and salt.", ["flour", "baking powder", "salt"], ["sieve"]),
        ("Heat the milk. Simmer. Serve.", ["milk"], ["heat", "simmer", "serve"]),
        ("Add the egg and mix on high.", ["1 box cake mix", "1 egg"], ["add", "mix"]),
        ("Chill the beef. Open a window. Take your time.", ["beef"], ["chill"]),
        ("Fry the fish. Phone your mother. Flip it.", ["fish"], ["fry", "flip"]),
        ("Make the marinade. Whisk the oil and lemon juice.", ["oil", "lemon juice"], ["whisk"]),
        ("Bake the pie: Bake for an hour, then cool.", ["pie"], ["bake", "cool"]),
        ("The onions are added and we fry them.", ["onions"], ["add", "fry"]),
    ],
)
def test_actions_are_told_from_chat_headings_and_foods(text, lines, expected):
    assert verbs(interpret(text, lines)) == expected


@pytest.mark.parametrize(
    ("text", "meant", "other"),
    [
        ("Core the peppers. Roast.", "4 bell peppers", "salt and pepper"),
        ("Core the peppers. Fry. Add salt and pepper.", "2 red peppers", "salt and pepper"),
        ("Sprinkle the garlic on the bread.", "2 cloves garlic", "garlic and herb goat cheese"),
        ("Melt butter. Add the oats.", "2 tbsp butter", "1 cup peanut butter"),
    ],
)
def test_only_the_line_that_is_meant_is_taken(text, meant, other):
    graph = interpret(text, [other, meant, "bread" if "bread" in text else "oats"])
    assert [line for line, action in graph.uses if action == 0 and line < 2] == [1]


def test_each_part_takes_its_own_groups_onion():
    graph = interpret(
        {
            "ingredients": [
                "1 onion",
                "2 cloves garlic",
                "1 can tomatoes",
                "1 onion",
                "2 cloves garlic",
                "500 g beef",
            ],
            "ingredient_groups": ["Sauce"] * 3 + ["Meatballs"] * 3,
            "steps": [
                "Mix the beef, onion and garlic. Shape into balls.",
                "Fry the onion and garlic. Add the tomatoes. Simmer the meatballs in the sauce.",
            ],
        }
    )
    by_action = {a: {line for line, taker in graph.uses if taker == a} for a in (0, 2)}
    assert by_action == {0: {3, 4, 5}, 2: {0, 1}}


@pytest.mark.parametrize("pan", ["skillet", "stockpot", "braiser", "wok", "Dutch oven", "karahi"])
def test_an_emptied_pan_is_used_again_by_any_name(pan):
    graph = interpret(
        f"Heat the oil in a {pan}. Brown the beef. Transfer to a plate. "
        f"Add the onion to the {pan} and cook. Return the beef.",
        ["oil", "beef", "onion"],
    )
    assert graph.flows == ((0, 1), (1, 2), (2, 3), (2, 5), (3, 4), (4, 5))
    assert len(graph.foods) == 3


def test_a_sauce_that_is_written_after_its_use_still_reaches_the_dish():
    graph = interpret(
        [
            "Grill the fish. Pour the sauce over it.",
            "For the sauce: melt the butter. Stir in the capers.",
        ],
        ["fish", "butter", "capers"],
    )
    assert flows(graph) == {("grill", "pour"), ("melt", "stir"), ("stir", "pour")}


@pytest.mark.parametrize(
    ("step", "verb", "technique"),
    [
        ("Air fry the cod for 12 minutes.", "air-fry", "air-fry"),
        ("Slow cook the cod for 2 hours.", "slow-cook", "slow-cook"),
        ("Deep fry the cod.", "deep-fry", "deep-fry"),
        ("In a pan fry the cod.", "fry", "fry"),
    ],
)
def test_a_verb_of_two_words_is_one_action(step, verb, technique):
    [action] = cookgraph.interpret(step, ["2 cod fillets"]).actions
    assert (action.verb, action.technique) == (verb, technique)

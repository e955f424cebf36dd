"""A recipe, and how its last cooking action cooks."""

import pytest
from msgspec.structs import replace

from cookgraph import Recipe
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import load_model
from cookgraph.extractor.stages.details import with_techniques
from cookgraph.extractor.stages.details.techniques import TECHNIQUES
from cookgraph.lexicon import NOUNS, VERBS


def read(text, foods, verbs=()):
    starts = [(0, text.index(verb)) for verb in verbs] or None
    recipe = Recipe(steps=(text,), ingredients=tuple(foods.split(", ")))
    return interpret(recipe, load_model(), starts)


@pytest.mark.parametrize(
    ("text", "foods", "technique"),
    [
        ("Cook the beans in boiling water.", "beans", "boil"),
        ("Bring the water to a boil. Add the peas and cook for 3 minutes.", "water, peas", "boil"),
        ("Cook the spaghetti according to the packet.", "spaghetti", "boil"),
        ("Bring the stock to a boil. Reduce the heat and cook for an hour.", "stock", "simmer"),
        (
            "Fry the leek in a pot. Add the stock and cook for 5 minutes.",
            "1 leek, 2 cups stock",
            "simmer",
        ),
        (
            "Fry the leek in a pan. Add the wine and cook for 5 minutes.",
            "1 leek, 1 tsp wine",
            "saute",
        ),
        (
            "Heat the oil in a skillet. Add the onion and cook for 5 minutes.",
            "oil, 1 onion",
            "saute",
        ),
        (
            "Heat the oil in a skillet. Add the chicken and cook for 5 minutes.",
            "oil, chicken",
            "fry",
        ),
        ("Heat the oil in a wok. Add the beef and cook for 5 minutes.", "oil, beef", "stir-fry"),
        ("Heat the oil to 180C. Fry the potatoes in the oil.", "oil, potatoes", "deep-fry"),
        ("Cook the chicken in the oven for an hour.", "1 chicken", "roast"),
        ("Mix the flour and eggs. Cook in the oven for an hour.", "flour, eggs", "bake"),
        ("Bake the potatoes in the air fryer.", "potatoes", "air-fry"),
        ("Put the pork in a crock pot. Cook on low for 8 hours.", "pork", "slow-cook"),
        ("Cook the beans on high pressure for 30 minutes.", "beans", "pressure-cook"),
        ("Melt the chocolate in the microwave.", "chocolate", "microwave"),
        ("Cook the bacon under the grill.", "bacon", "broil"),
        ("Barbecue the sausages.", "sausages", "grill"),
        ("Roast the cumin in a dry skillet.", "cumin", "toast"),
        ("Preheat the oven to 200C.", "flour", None),
        ("Heat the oil in a skillet.", "oil", None),
        ("Bring the butter to room temperature.", "butter", None),
        ("Pour the boiling water over the tea.", "water, tea", None),
        ("Put the dough in the fridge for an hour.", "dough", None),
        ("Roast the beef. Remove from the oven and cover for 10 minutes.", "beef", None),
    ],
)
def test_technique_of_the_last_action(text, foods, technique):
    assert read(text, foods).actions[-1].technique == technique


def test_the_lexicon_names_exactly_the_documented_techniques():
    traits = VERBS.known_traits | NOUNS.known_traits
    assert {trait[3:] for trait in traits if trait.startswith("by=")} == set(TECHNIQUES)


@pytest.mark.parametrize(
    ("words", "verb"),
    [("Everything goes", "goes"), ("Throw it", "Throw"), ("Stick it", "Stick"), ("Pop it", "Pop")],
)
def test_food_that_goes_in_the_oven_cooks_there_unattended(words, verb):
    text = f"Preheat the oven to 200C. Cut the potatoes. {words} in the oven for 30 mins."
    graph = read(text, "potatoes", ("Preheat", "Cut", verb))
    action = graph.actions[2]
    assert [(time.action, time.max_seconds) for time in graph.durations] == [(2, 1800)]
    assert (action.temperature_c, action.attended, action.technique) == (200, False, "roast")


def test_a_time_in_one_letter_is_no_food():
    graph = read("Steam the leeks 25m. Blend 45s.", "leeks")
    assert [food.name for food in graph.foods] == ["leek"]
    assert [(time.action, time.max_seconds) for time in graph.durations] == [(0, 1500), (1, 45)]


def test_a_record_without_techniques_gains_them_and_nothing_else():
    graph = read("Heat 2 tbsp. oil in a pan. Cook the beef for 5 minutes.", "oil, beef")
    old = replace(
        graph, sentences=(), actions=tuple(replace(a, technique=None) for a in graph.actions)
    )
    assert graph.actions[-1].technique == "fry"
    assert with_techniques(old) == replace(graph, sentences=())

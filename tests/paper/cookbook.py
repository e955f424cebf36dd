"""A generated corpus, small enough to learn from in a moment."""

import random

from cookgraph.records.recipe import Recipe

_SPICES = ["cinnamon", "cumin", "ginger", "nutmeg", "paprika", "thyme"]
_VEGETABLES = ["carrot", "celery", "leek", "onion", "tomato"]
_DISHES = [
    (
        "flour, sugar, milk, {spice}",
        "Preheat the oven. Grease a pan. Mix the flour, sugar and {spice} in a bowl. Add the milk."
        " Pour the batter into the pan. Bake {where}for {n} minutes. Cool on a rack.",
    ),
    (
        "flour, yeast, water, salt",
        "Preheat the oven. Mix the flour, yeast and salt in a bowl. Add the water and stir."
        " Knead the dough for {n} minutes. Bake {where}until it is golden.",
    ),
    (
        "eggs, mayonnaise, {spice}",
        "Boil the eggs for {n} minutes. Remove the yolks. Add the mayonnaise and {spice}."
        " Fill the whites. Serve.",
    ),
    (
        "oil, {vegetable}, stock, salt",
        "Heat the oil in a pot and add the {vegetable}. Stir. Add the stock and salt."
        " Simmer the soup for {n} minutes. Serve.",
    ),
    (
        "oil, vinegar, {spice}, {vegetable}",
        "Mix the oil, vinegar and {spice} in a bowl. Chop the {vegetable}."
        " Pour the dressing over the {vegetable}. Serve.",
    ),
]


def _recipe(number):
    draw = random.Random(number)
    blanks = {
        "spice": draw.choice(_SPICES),
        "vegetable": draw.choice(_VEGETABLES),
        "where": draw.choice(["", "in the oven "]),
        "n": draw.randint(5, 40),
    }
    ingredients, steps = (text.format(**blanks) for text in _DISHES[number % len(_DISHES)])
    return Recipe(id=f"dish-{number}", ingredients=tuple(ingredients.split(", ")), steps=(steps,))


RECIPES = [_recipe(number) for number in range(150)]

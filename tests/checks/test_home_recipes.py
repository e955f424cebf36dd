"""Short recipes as a home cook types them: sound, and then with one slip. A bar parts the lines."""

import pytest

from cookgraph import check

RECIPES = {
    "pancakes": (
        "2 eggs|1 cup flour|1 cup milk|1 tbsp sugar|butter",
        "Whisk the eggs, milk, flour and sugar.|Melt the butter in a pan.|"
        "Pour in some batter and fry until golden on both sides.",
    ),
    "soup": (
        "1 onion|3 carrots|1 litre stock|1 tbsp oil|100 ml cream",
        "Fry the onion in the oil.|Add the carrots and stock and simmer for 20 minutes.|"
        "Blend, then stir in the cream.",
    ),
    "lemon cake": (
        "200 g flour|200 g butter|150 g sugar|3 eggs|100 g icing sugar|2 tbsp lemon juice",
        "Heat the oven to 180C.|Beat the butter, sugar, eggs and flour. Bake for 40 minutes.|"
        "Mix the icing sugar and lemon juice to make a glaze.|Pour the glaze over the cake.",
    ),
    "salad": (
        "3 tbsp olive oil|1 tbsp vinegar|1 tsp mustard|1 lettuce|2 tomatoes",
        "Whisk the oil, vinegar and mustard in a small bowl.|"
        "Chop the lettuce and tomatoes and put in a large bowl.|Pour the dressing over.|Serve.",
    ),
    "muffins": (
        "2 cups flour|2 tsp baking powder|2 eggs|1 cup milk|1/2 cup sugar",
        "Preheat oven to 375F.|Mix the flour and baking powder in a bowl.|"
        "In another bowl beat the eggs, milk and sugar.|Stir in the flour mixture.|"
        "Spoon into a muffin tin and bake 20 min.",
    ),
    "chicken wraps": (
        "2 chicken breasts|4 tortillas|1 avocado|4 tbsp salsa",
        "Slice the chicken.|Fry it for 8 minutes.|"
        "Fill the tortillas with the chicken, avocado and salsa.",
    ),
    "pasta": (
        "spaghetti|garlic|tinned tomatoes|basil|olive oil",
        "boil the spaghetti and drain it|in a pan, fry the garlic in the oil and add the tomatoes|"
        "toss the spaghetti in the sauce|tear the basil over it",
    ),
    "crumble": (
        "4 apples|150 g flour|100 g butter|75 g sugar",
        "Turn the oven on to 190C.|Rub the flour, butter and sugar together in a bowl.|"
        "Slice the apples into a dish.|Scatter the crumble on top.|Pop it in the oven for 35 mins.",
    ),
    "cookies": (
        "1 cup butter|1 cup sugar|2 cups flour|1 cup chocolate chips",
        "Cream the butter with 1/2 cup sugar.|Add the flour and chocolate chips.|"
        "Roll balls in 1/2 cup sugar and bake at 350F for 10 minutes.",
    ),
}
GLAZE, POURING = (
    "Mix the icing sugar and lemon juice to make a glaze.",
    "Pour the glaze over the cake.",
)


def kinds(name, old="", new=""):
    lines, steps = (text.replace(old, new).split("|") for text in RECIPES[name])
    return [finding.kind for finding in check({"ingredients": lines, "steps": steps})]


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_recipe_gets_no_finding(name):
    assert kinds(name) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "kind"),
    [
        ("pancakes", ", flour and sugar", " and flour", "unused-ingredient"),
        ("soup", ", then stir in the cream", "", "unused-ingredient"),
        ("pasta", "|tear the basil over it", "", "unused-ingredient"),
        ("cookies", " and chocolate chips", "", "unused-ingredient"),
        ("pancakes", "1 cup milk|", "", "unlisted-food"),
        ("soup", "3 carrots|", "", "unlisted-food"),
        ("pasta", "|garlic|", "|", "unlisted-food"),
        ("chicken wraps", "1 avocado|", "", "unlisted-food"),
        ("salad", "Pour the dressing over.|", "", "unused-result"),
        ("muffins", "Stir in the flour mixture.|", "", "unused-result"),
        ("lemon cake", f"|{POURING}", "", "unused-result"),
        ("crumble", "Scatter the crumble on top.|", "", "unused-result"),
        ("pasta", "toss the spaghetti in the sauce|", "", "unused-result"),
        ("lemon cake", f"{GLAZE}|{POURING}", f"{POURING}|{GLAZE}", "used-before-made"),
        ("salad", "Whisk the oil", "Put the dressing in a jug.|Whisk the oil", "used-before-made"),
        ("lemon cake", "Heat the oven to 180C.|", "", "cold-oven"),
        ("crumble", "Turn the oven on to 190C.|", "", "cold-oven"),
        ("chicken wraps", "Fry it for 8 minutes.|", "", "raw-meat"),
        ("cookies", "with 1/2 cup", "with 1 cup", "overused-ingredient"),
    ],
)
def test_one_slip_gets_one_finding(name, old, new, kind):
    assert kinds(name, old, new) == [kind]

"""Each kind of mistake, and the near misses that are none. A bar parts lines, and steps."""

import pytest

from cookgraph import check


def findings(kind, lines, steps, **more):
    recipe = {"ingredients": lines.split("|") if lines else [], "steps": steps.split("|"), **more}
    return [finding for finding in check(recipe) if finding.kind == kind]


def told(kind, lines, steps):
    return [(f.place, f.quote, f.message) for f in findings(kind, lines, steps)]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("2 leeks, sliced", "leek"),
        ("1 tsp garlic powder", "garlic powder"),
        ("1/2 cup walnuts (optional)", "walnut"),
        ("1 cup heavy cream", "heavy cream"),
    ],
)
def test_an_unused_ingredient(line, name):
    lines, steps = f"butter|{line}|2 cloves garlic", "Cream the butter with the garlic."
    assert told("unused-ingredient", lines, steps) == [
        ("ingredient 2", line, f"no step uses the {name}")
    ]


@pytest.mark.parametrize(
    ("lines", "steps"),
    [
        ("rice|parsley, to garnish", "Boil the rice."),
        ("rice|salt and pepper to taste", "Boil the rice."),
        ("rice|To serve:|lime pickle", "Boil the rice."),
        ("rice|For the pan:|8 bamboo skewers|Paring knife", "Boil the rice."),
        ("rice|**If wild rice is unavailable, use brown.", "Boil the rice."),
        ("rice|2 leeks", "Boil all the ingredients."),
        ("rice|1 tsp oregano|1 tsp cumin", "Boil the rice. Add the seasonings."),
        ("1 box cake mix|vanilla", "Follow the directions on the box. Add the vanilla."),
        ("1 tsp lime zest|2 limes, juiced|oil", "Whisk the oil with the lime zest and juice."),
        ("2 aubergines", "Fry the eggplant."),
        ("bread|butter", "Toast the bread and serve it buttered."),
        ("flour|1 cup light cream", "Sift the flour. Knead it as you slowly add the cream."),
        (
            "1 cup sliced mushrooms|1 oz dried forest mushroom blend",
            "Soak the dried mushrooms. Fry the sliced mushrooms.",
        ),
    ],
)
def test_no_unused_ingredient(lines, steps):
    assert told("unused-ingredient", lines, steps) == []


def test_an_unlisted_food_is_reported_once_where_it_enters():
    steps = "Boil the rice.|Drain. Stir in the peas.|Mash the peas a little."
    assert told("unlisted-food", "1 cup rice", steps) == [
        ("step 2", "Stir in the peas", "the list has no pea")
    ]


def test_a_food_is_unlisted_although_another_shares_its_noun():
    steps = "Beat the butter, peanut butter and sugar."
    [finding] = findings("unlisted-food", "1 cup peanut butter|sugar", steps)
    assert finding.message == "the list has no butter"


@pytest.mark.parametrize(
    "step",
    [
        "Add 2 cups water and some ice.",
        "Season with salt.",
        "Add salt and pepper.",
        "Grease a tin with butter.",
        "Sprinkle with sesame seeds, if desired.",
        "Serve with naan.",
        "Add the honey or maple syrup.",
        "Roll into balls the size of a large walnut.",
        "Drain off the oil.",
        "Spread on bread of your choice.",
        "Pour the hot sauce over the top.",
        "Stir in the leek puree.",
        "Grind the rice. Sift the rice flour.",
        "Pound the rice into fine crumbs.",
        "Great with naan.",
        "For a Thai version, add lemongrass.",
        "*A spice blend, sold at Indian markets. Mix cumin and cloves.",
    ],
)
def test_no_unlisted_food(step):
    assert told("unlisted-food", "rice|honey|leeks", f"Boil the rice and leeks.|{step}") == []


def test_many_unlisted_foods_are_another_recipe():
    steps = "Boil the rice.|Add 1 cup peas, 2 carrots, 1 onion, 2 leeks and 1 cup corn."
    assert told("unlisted-food", "1 cup rice", steps) == []


def test_a_kind_of_a_listed_food_is_that_food():
    assert told("unlisted-food", "stock|2 cups amber beer", "Boil the stock and ale.") == []


def test_a_recipe_with_no_list_has_no_unlisted_foods():
    assert told("unlisted-food", "", "Boil the rice. Stir in the peas.") == []


CAKE = "2 cups flour|1 tsp baking powder|1 cup butter|1 cup sugar|2 eggs"
DRY = "Sift together the flour and baking powder; set aside."
WET = "In a large bowl, beat the butter and sugar. Beat in the eggs."
BAKE = "Pour into a tin and bake at 350F."


def test_an_unused_result():
    assert told("unused-result", CAKE, f"{DRY}|{WET}|{BAKE}") == [
        (
            "step 1",
            "Sift together the flour and baking powder",
            "no later step uses this mixture of flour and baking powder",
        )
    ]


@pytest.mark.parametrize(
    "use", ["Fold in the flour mixture.", "Add the dry ingredients.", "Stir in the flour."]
)
def test_a_result_is_used_under_any_name(use):
    assert told("unused-result", CAKE, f"{DRY}|{WET} {use}|{BAKE}") == []


def test_a_dressing_that_is_never_poured():
    lines = "olive oil|vinegar|lettuce|cucumber|radishes"
    steps = "Whisk the oil and vinegar.|Toss the lettuce, cucumber and radishes in a bowl. Serve."
    assert [f.place for f in findings("unused-result", lines, steps)] == ["step 1"]
    poured = steps.replace("Serve.", "Add the dressing.")
    assert told("unused-result", lines, poured) == []


@pytest.mark.parametrize(
    ("lines", "steps", "forgotten"),
    [
        (
            "1 cup rice|300 g tofu|1 tbsp oil",
            "Cook the rice and set aside.|Heat the oil in a wok and fry the tofu. Serve.",
            "the rice",
        ),
        (
            "2 pork chops|2 tbsp soy sauce|1 tbsp honey|1 tbsp oil",
            "Mix the soy sauce and honey in a small bowl.|"
            "Heat the oil in a pan and fry the pork chops. Rest for 5 minutes.",
            "this mixture of soy sauce and honey",
        ),
    ],
)
def test_a_part_that_never_joins_the_dish(lines, steps, forgotten):
    [finding] = findings("unused-result", lines, steps)
    assert (finding.place, finding.message) == ("step 1", f"no later step uses {forgotten}")


GLAZED = "flour|eggs|milk|icing sugar|lemon juice"
GLAZED_STEPS = (
    "Beat the flour, eggs and milk. Bake at 180C.|Spoon the glaze over the cake.|"
    "To make the glaze: In a small bowl, mix the icing sugar and lemon juice."
)


def test_a_glaze_that_is_written_last_is_early_but_not_forgotten():
    assert told("unused-result", GLAZED, GLAZED_STEPS) == []
    assert told("used-before-made", GLAZED, GLAZED_STEPS) == [
        ("step 2", "Spoon the glaze over the cake", "the glaze is made later, in step 3")
    ]


@pytest.mark.parametrize(
    ("lines", "steps", "quote", "message"),
    [
        (
            CAKE,
            f"{WET} Fold in the flour mixture.|{DRY}",
            "Fold in the flour mixture",
            "the flour for this mixture is first used later, in step 2",
        ),
        (
            CAKE,
            f"{WET} Fold in the dry ingredients.|{DRY}",
            "Fold in the dry ingredients",
            "the flour for this mixture is first used later, in step 2",
        ),
        (
            "8 oz penne|pesto",
            "Toss the cooked penne with the pesto.|Cook the penne for 10 minutes.",
            "Toss the cooked penne with the pesto",
            "the penne is cooked later, in step 2",
        ),
        (
            "flour|milk",
            "Mix the flour and milk. Pour into the prepared pan.|Grease a loaf pan.",
            "Pour into the prepared pan",
            "the pan is prepared later, in step 2",
        ),
        (
            "2 pork chops|soy sauce|honey|ginger",
            "Coat the pork with the marinade.|Mix the soy sauce, honey and ginger.",
            "Coat the pork with the marinade",
            "the marinade is not listed, and no earlier step makes it",
        ),
    ],
)
def test_used_before_made(lines, steps, quote, message):
    assert told("used-before-made", lines, steps) == [("step 1", quote, message)]


@pytest.mark.parametrize(
    ("lines", "steps"),
    [
        (CAKE, f"{DRY}|{WET} Fold in the flour mixture."),
        (GLAZED, GLAZED_STEPS.replace("over the cake", "(see below) over the cake")),
        (
            "8 oz cooked penne|pesto",
            "Toss the cooked penne with the pesto.|Cook the penne briefly.",
        ),
        (f"{CAKE}|cream cheese", f"{WET} Sift flour into the creamed mixture.|Add cream cheese."),
        ("1 pizza crust|ham|cheese", "Roll out the dough.|Top with the ham and cheese."),
        (
            "1 box cake mix|pecans|caramels|milk",
            "Prepare the cake mix and pour the batter into a tin.|Add pecans, caramels and milk.",
        ),
        (
            "vinegar|oil|lettuce|chives|radishes",
            "Put the vinegar in a bowl, add the oil, and whisk the dressing.|"
            "Add the lettuce, chives and radishes.",
        ),
    ],
)
def test_nothing_used_before_made(lines, steps):
    assert told("used-before-made", lines, steps) == []


@pytest.mark.parametrize(
    "baking",
    ["Bake for 20 minutes", "Roast until 160F inside", "Put in the oven for 20 minutes"],
)
def test_a_cold_oven_is_reported_at_the_first_baking(baking):
    assert told("cold-oven", "2 trout", f"Rinse the trout.|{baking}.|Bake 5 minutes more.") == [
        ("step 2", baking, "no step heats the oven or says how hot it is")
    ]


@pytest.mark.parametrize(
    "steps",
    [
        "Preheat the oven.|Bake the dough.",
        "Bake the dough at 200C.",
        "Bake the dough at gas mark 6.",
        "Bake the dough in a hot oven.",
        "Bake the dough as directed on the package.",
        "Bake the dough in the microwave.",
        "Put the dough in the bread machine.|Bake on the basic setting.",
        "Preheat a grill.|Bake the dough until crisp.",
        "Put the dough in a Dutch oven and fry for 5 minutes.",
        "Heat a skillet over medium. Roast the dough, stirring.",
        "Chill the dough before baking.",
    ],
)
def test_no_cold_oven(steps):
    assert told("cold-oven", "1 lb pizza dough", steps) == []


@pytest.mark.parametrize(
    "baking",
    [
        "Put in the oven for 50 mins",
        "Cook in the oven for half an hour",
        "Pop it in the oven until set",
        "Leave in the oven for 20 minutes",
    ],
)
def test_a_cold_oven_in_everyday_words(baking):
    [finding] = findings("cold-oven", "4 eggs", f"Beat the eggs.|{baking}.")
    assert finding.quote == baking


@pytest.mark.parametrize(
    "heating", ["Turn the oven on.", "Oven: 180C", "Get the oven hot (180C).", "Oven to gas 4."]
)
def test_an_oven_that_is_heated_in_everyday_words(heating):
    steps = ["Beat the eggs.", "Bake for 20 minutes."]
    assert check({"ingredients": ["4 eggs"], "steps": [heating, *steps]}) == []


def test_an_ovens_setting_among_the_ingredients_is_neither_missing_nor_unused():
    steps = ["Beat the eggs.", "Bake for 20 minutes."]
    assert check({"ingredients": ["Oven: 180C", "4 eggs"], "steps": steps}) == []


def test_the_stove_does_not_heat_the_oven():
    steps = "Fry the leeks in a cast iron skillet over medium heat.|Bake for 20 minutes."
    assert [f.place for f in findings("cold-oven", "2 leeks", steps)] == ["step 2"]


SALAD = "Boil the rice.|Dice the chicken. Toss it with the rice, and serve."


def test_raw_meat():
    assert told(
        "raw-meat", "1 cup rice|2 chicken breasts", SALAD.replace("rice.|", "rice. Cool.|")
    ) == [("ingredient 2", "2 chicken breasts", "no step cooks the chicken breast")]


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("2 cups cooked chicken", SALAD),
        ("1 rotisserie chicken", SALAD),
        ("1 purchased chicken, torn", SALAD),
        ("1 (5 ounce) can chicken chunks", SALAD),
        ("100 g ham", SALAD.replace("chicken", "ham")),
        ("2 chicken breasts", SALAD.replace("Toss it", "Fry it. Toss it")),
        (
            "2 chicken breasts",
            "Boil the rice for 5 minutes. Add the chicken and leave for 20 minutes.",
        ),
        ("2 chicken breasts", "Coat the chicken in the rice. It is now ready for grilling."),
    ],
)
def test_no_raw_meat(line, steps):
    assert told("raw-meat", f"1 cup rice|{line}", steps) == []


def test_a_pinch_of_salt_needs_no_line():
    steps = "Whisk the eggs and a pinch of salt with the milk."
    assert told("unlisted-food", "2 eggs|1 cup milk", steps) == []


def test_bones_and_fat_do_not_make_meat_ready_to_eat():
    line = "4 bone-in chicken thighs, trimmed of fat"
    assert [f.quote for f in findings("raw-meat", line, "Season the chicken. Serve.")] == [line]


def test_tartare_is_meant_to_be_raw():
    assert findings("raw-meat", "200 g beef", "Chop the beef. Serve.", title="Steak tartare") == []

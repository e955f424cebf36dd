"""Sound recipes that look faulty, each beside a reason. A bar parts lines, and steps."""

import pytest

from cookgraph import check


def messages(lines, steps, title=None):
    recipe = {"title": title, "ingredients": lines.split("|"), "steps": steps.split("|")}
    return [finding.message for finding in check(recipe)]


@pytest.mark.parametrize(
    ("lines", "steps"),
    [
        ("1 cup rice|1 cup cilanto", "Boil the rice. Add the cilantro."),
        ("1 cup oats|1 cup hempseed", "Mix the oats and hempseed."),
        ("4 John Dory fillets|1 cup flour", "Dredge the fish in the flour."),
        ("1 onion|2 links Grillwurst", "Fry the onion. Add the sausage."),
        ("1 tbsp Dijon mustard|1 tsp dry mustard|oil", "Whisk both mustards with the oil."),
        ("1 bell pepper|1 jalapeno pepper|1 onion", "Fry the onion and peppers."),
        ("2 cups chicken broth|rice", "Boil the rice in the broth. Add the chicken stock."),
        ("1 (8 oz) tub Cool Whip topping|1 cup milk", "Whisk the Cool Whip into the milk."),
        ("1 lb beef sirloin|1 tbsp oil", "Fry the beef in the oil. Slice the steak."),
        ("1 cup Colby-Jack cheese|2 eggs", "Mix the eggs and Colby."),
        ("2 sweet potatoes|1 tbsp oil", "Fry the yams in the oil."),
        ("1 oz coffee liqueur|1 cup milk", "Stir the Kahlua into the milk."),
        ("2 artichokes|oil", "Trim the artichokes. Fry each artichoke heart in the oil."),
    ],
)
def test_one_food_under_two_names(lines, steps):
    assert messages(lines, steps) == []


@pytest.mark.parametrize(
    ("lines", "steps"),
    [
        ("1 cup oats|Magic dust:|1 tsp mace|1 tsp sugar", "Toss the oats in magic dust."),
        ("1 box cake mix|2 eggs|1/2 cup oil", "Prepare the cake mix by the package directions."),
        ("2 trout|1 tbsp oil|1 leek|Lemon wedges", "Fry the trout and leek in the oil."),
        ("2 trout|1 egg, beaten with|1 tbsp water", "Brush the trout with the egg. Fry."),
        ("2 trout|1 tsp salt", "Fry the trout. Season."),
        ("2 carrots|1 apple|1 beet", "Juice."),
        ("1 cup sugar|2 eggs|1 cup tahini", "Mix in the order given."),
        ("1 crust|1 cup ham|2 figs", "Cover the crust with the ham and the remaining toppings."),
    ],
)
def test_a_line_that_needs_no_step_of_its_own(lines, steps):
    assert messages(lines, steps) == []


@pytest.mark.parametrize(
    "step",
    [
        "Line the tin with foil and fill with dried beans.",
        "Grind everything in a coffee or spice mill.",
        "Transfer the jam to a jar.",
        "Stir into softened ice cream.",
        "Keep a cup for Sausage and Apple Stuffing.",
        "If it is too thick, add some milk.",
        "For serving: celery sticks, carrot sticks and tortilla chips",
        "Top with apricots, plums or figs.",
        "Mash to release the oils.",
        "With this, drink a dry white wine.",
    ],
)
def test_a_food_that_the_list_need_not_have(step):
    assert messages("6 figs|1 cup sugar", f"Boil the figs and sugar.|{step}") == []


def test_a_marinade_does_not_list_its_meat():
    lines, steps = "soy sauce|honey", "Put the chicken in a dish.|Add the soy sauce and honey."
    assert messages(lines, steps, "Honey Marinade") == []
    assert messages(lines, steps, "Honey Chicken") == ["the list has no chicken"]


@pytest.mark.parametrize(
    ("lines", "steps"),
    [
        (
            "sugar|water|lime|mint|rum",
            "Boil the sugar and water, and cool the syrup.|Add all the other ingredients.",
        ),
        ("4 beets|yogurt|dill", "Boil the beets.|In a small bowl, mix the yogurt and dill."),
        (
            "flour|1 tsp cream of tartar",
            "Sift the flour. Stir the rest of the flour mixture.|Add the cream of tartar.",
        ),
        (
            "soy sauce|honey|2 pork chops",
            "In a bag, mix the soy sauce and honey. Put the pork into the bag.|Fry the pork.",
        ),
        (
            "4 apples|150 g flour|100 g butter",
            "Heat oven to 180C.|Rub the flour and butter together in a bowl.|"
            "Slice the apples into a dish.|Scatter the crumble on top. Bake for 40 minutes.",
        ),
        (
            "1 cup flour|1 egg yolk, beaten with 2 tbsp water|2 egg whites",
            "Sift the flour. Add the yolk mixture.|Fold in the egg whites.",
        ),
        (
            "1 cup ricotta|1 egg|6 lasagna noodles|1 jar tomato sauce",
            "Mix the ricotta and egg.|Spoon the sauce into a dish. "
            "Top with the noodles and cheese mixture.",
        ),
        ("1 can crescent rolls|1 cup ham", "Unroll the dough. Top with the ham."),
        ("1 box cake mix", "Prepare the cake mix by the package directions. Bake in a tin."),
        ("2 trout", "Bake the trout until golden at 375 degrees F."),
        ("2 trout", "Heat over to 400 degrees.|Bake the trout for 20 minutes."),
        ("1 cup pine nuts", "Heat a skillet.|Roast the pine nuts in the skillet until brown."),
        ("6 slices turkey|2 tortillas", "Roll the turkey in the tortillas."),
        ("1 chicken", "Put the chicken in a slow cooker. Set it to High for 4 hours."),
        ("2 tbsp butter|2 leeks", "Melt 11/2 tbsp butter. Add the leeks and 1/2 tbsp butter."),
        (
            "1 cup broth|2 leeks",
            "Boil the leeks in 1 cup broth. Add 1/2 cup reserved broth.",
        ),
        ("1 box cake mix", "Bake the cake as directed.|Bake in two round pans."),
        ("2 bell peppers", "Turn the flames on high. Roast the peppers until black."),
        ("1 lb pizza dough", "Preheat a waffle iron.|Bake the dough until crisp."),
    ],
)
def test_nothing_early_forgotten_or_cold(lines, steps):
    assert messages(lines, steps) == []


@pytest.mark.parametrize(
    ("lines", "steps", "expected"),
    [
        (
            "flour|1 cup pecans",
            "Mix the flour and walnuts.",
            ["no step uses the pecan", "the list has no walnut"],
        ),
        (
            "flour|1 tsp baking soda|1 tsp baking powder",
            "Sift the flour and baking soda.",
            ["no step uses the baking powder"],
        ),
        (
            "rice|leeks",
            "Boil the rice, leeks, peas and carrots.",
            ["the list has no pea", "the list has no carrot"],
        ),
        (
            "rice|leeks",
            "Boil the rice and leeks.|Sprinkle with parsley.",
            ["the list has no parsley"],
        ),
        (
            "gin|lime juice",
            "Shake the gin and lime juice. Add club soda.",
            ["the list has no club soda"],
        ),
    ],
)
def test_true_faults_that_look_the_same_are_still_reported(lines, steps, expected):
    assert messages(lines, steps) == expected

"""What cooks make of foods, and what else they call them."""

from functools import lru_cache

from cookgraph.extractor.ingredients.taxonomy import kinds

ANYTHING = frozenset({"anything"})


def _table(text: str) -> dict[str, frozenset[str]]:
    """Read `food, food: value, value` entries, one to a line."""
    entries = (line.strip().split(": ") for line in text.strip().splitlines())
    return {key: frozenset(to.split(", ")) for keys, to in entries for key in keys.split(", ")}


# What the steps may call a listed food, or any kind of it, in words that its line does not have.
_NICKNAMES = _table("""
    stock: broth, stock, bouillon
    bread: toast
    roll: bun
    bun: roll
    pudding: pudding mix
    black-eyed pea: bean
    almond flour: almond
    pastry, crust: pastry, crust, shell, dough, pie crust
    mayonnaise: dressing
    cilantro: coriander
    butter, margarine, shortening: butter, margarine
    citrus: juice, zest, peel, rind
    egg: yolk, white
    chili, pimento: pepper
    cayenne, red pepper flake: red bell pepper, pepper, cayenne, red pepper flake
    pasta: noodle
    snow pea, sugar snap pea: pod
    pasta sauce: tomato sauce
    pizza crust: pizza dough, dough
    chocolate: chocolate chip
    hard-boiled egg: egg yolk
    vanilla bean: seed
    sweetener, sugar substitute: sweetener
    half-and-half, evaporated milk: cream
    red wine, white wine: wine
""")

NICKNAMES: frozenset[str] = frozenset().union(*_NICKNAMES.values())

# The foods that a recipe may make on its way, with the kinds of food that it would start from.
_MADE_FROM = _table("""
    bread, dough, cookie, cracker, cake, pasta, snack: flour, mix, dough, grain
    crust, crumb, breadcrumb, crouton: flour, mix, dough, bread, cracker, cookie, cereal
    toast, stuffing: bread, mix
    stock, tea, coffee: water, stock, juice
    syrup, candy: sweetener, juice, fruit, candy, chocolate
    cereal: grain
    dal: lentil, split pea
    white sauce: milk
    sausage, meatball, burger: meat, legume, seafood
    jam, jelly, marmalade, chutney, relish, pickle: sweetener, vinegar
    whipped cream, ice cream, custard, eggnog, creme fraiche: cream, milk, plant milk
    egg wash, aioli: egg, mayonnaise
    sauce, dressing, paste, seasoning, mix, puree, dessert, juice, spread, soup, drink: anything
    cinnamon sugar, truffle: anything
""")
# Of those kinds, but bought: nobody makes these in passing.
_BOUGHT = frozenset(
    {"salt", "soy sauce", "fish sauce", "hot sauce", "worcestershire sauce", "nut butter", "soda"}
    | {"marshmallow", "corn syrup", "maple syrup", "tomato paste", "miso", "applesauce", "sprinkle"}
)


@lru_cache(1 << 14)
def nicknames(name: str) -> frozenset[str]:
    """The other words for a food: "toast" for bread, "juice" for a lemon."""
    return frozenset(word for kind in (name, *kinds(name)) for word in _NICKNAMES.get(kind, ()))


@lru_cache(1 << 14)
def made_from(name: str) -> frozenset[str]:
    """The kinds of food that a recipe could make this one from: none, some, or `ANYTHING`."""
    for kind in (name, *kinds(name)):
        if kind in _BOUGHT or kind in _MADE_FROM:
            return _MADE_FROM.get(kind, frozenset())
    return frozenset()

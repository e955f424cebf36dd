"""Which action takes which ingredient line. A bar parts the lines."""

import pytest

from cookgraph import interpret
from tests.extractor.graphs import action, spans


def read(text, lines, **more):
    return interpret({"steps": [text], "ingredients": lines.split("|") if lines else [], **more})


def uses(graph):
    """Each verb, with the numbers of the lines that it takes."""
    taken = {}
    for line, index in sorted(graph.uses):
        if graph.foods[line].listed:
            taken.setdefault(graph.actions[index].verb, []).append(line)
    return taken


def unlisted(graph):
    return [food.name for food in graph.foods if not food.listed]


def test_one_line_is_shared_by_a_measure_and_what_remains():
    text = "Fry the leeks in 1 tbsp oil. Drizzle with the remaining oil."
    graph = read(text, "3 tbsp extra-virgin olive oil|2 leeks")
    assert uses(graph) == {"fry": [0, 1], "drizzle": [0]}
    assert [(s.quantity, s.unit) for s in spans(graph, "fry")] == [(None, None), (1, "tbsp")]
    assert [s.portion for s in spans(graph, "drizzle") if s.foods] == ["remaining"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("half the", "the rest of the"), ("1/2 cup", "1/2 cup"), ("some of the", "more")],
)
def test_a_divided_food_is_used_twice(first, second):
    text = f"Beat the eggs with {first} sugar. Sprinkle with {second} sugar."
    assert uses(read(text, "2 eggs|1 cup sugar, divided")) == {"beat": [0, 1], "sprinkle": [1]}


def test_a_food_that_is_named_again_is_used_once():
    assert uses(read("Chop the onion. Fry the onion.", "1 onion")) == {"chop": [0]}


def test_an_amount_chooses_between_lines():
    text = "Whip the cream with 2 tbsp sugar. Beat the eggs with 1 cup sugar."
    graph = read(text, "1 cup sugar|eggs|2 tbsp sugar|cream")
    assert uses(graph) == {"beat": [0, 1], "whip": [2, 3]}


def test_an_amount_finds_a_line_under_a_shorter_name():
    text = "Toss the pork with 1 tsp soy sauce. Add 2 tbsp soy sauce."
    assert uses(read(text, "pork|1 tsp soy sauce|2 tbsp light soy sauce"))["add"] == [2]


def test_another_name_takes_a_line_that_is_named_later():
    graph = read("Roll out the pizza dough. Top the crust with ham.", "1 pizza crust|ham")
    assert (uses(graph), unlisted(graph)) == ({"roll": [0], "top": [1]}, [])


SCONES = "flour|sugar|salt|baking powder|cinnamon|milk|eggs"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mix all the ingredients.", {"mix": [0, 1, 2, 3, 4, 5, 6]}),
        ("Mix everything.", {"mix": [0, 1, 2, 3, 4, 5, 6]}),
        ("Sift the first five ingredients.", {"sift": [0, 1, 2, 3, 4]}),
        ("Whisk the last 2 ingredients.", {"whisk": [5, 6]}),
        ("Sift the flour. Add the next 3 ingredients.", {"sift": [0], "add": [1, 2, 3]}),
        ("Beat the eggs. Add remaining ingredients.", {"beat": [6], "add": [0, 1, 2, 3, 4, 5]}),
        (
            "Sift the dry ingredients. Add the wet ingredients.",
            {"sift": [0, 1, 2, 3, 4], "add": [5, 6]},
        ),
        (
            "Mix all ingredients except the milk. Brush with the milk.",
            {"mix": [0, 1, 2, 3, 4, 6], "brush": [5]},
        ),
        (
            "Mix everything but the milk and eggs. Add the milk and eggs.",
            {"mix": [0, 1, 2, 3, 4], "add": [5, 6]},
        ),
    ],
)
def test_many_lines_at_once(text, expected):
    assert uses(read(text, SCONES)) == expected


@pytest.mark.parametrize(
    ("word", "lines"),
    [("vegetables", [0, 1]), ("herbs", [2, 3]), ("meat", [4]), ("cheese", [5]), ("fish", [6])],
)
@pytest.mark.walk_only("it leaves no line unused")
def test_a_class_word_takes_its_members(word, lines):
    listed = "2 carrots|1 onion|parsley|thyme|1 lb lamb|4 oz gruyere|2 cod fillets"
    assert uses(read(f"Chop the {word}.", listed)) == {"chop": lines}


@pytest.mark.walk_only("tasting takes them in the labels")
def test_seasonings_are_added_but_not_by_tasting():
    lines = "potatoes|1 tsp oregano|1 tsp cumin"
    assert uses(read("Mash the potatoes. Add the seasonings.", lines))["add"] == [1, 2]
    assert uses(read("Mash the potatoes. Adjust the seasonings.", lines)) == {"mash": [0]}


@pytest.mark.parametrize(
    "text",
    [
        "Mix the oats and sugar. Whip the cream with the sugar.",
        "Whip the cream with the sugar. Mix the oats and sugar.",
        "Whip the topping ingredients. Mix the base ingredients.",
    ],
)
def test_a_food_in_two_groups_goes_with_its_own(text):
    groups = ["Base", "Base", "Topping", "Topping"]
    graph = read(text, "50 g sugar|oats|10 g sugar|cream", ingredient_groups=groups)
    assert uses(graph) == {"mix": [0, 1], "whip": [2, 3]}
    assert graph.foods[0].name == graph.foods[2].name == "sugar"


def test_a_heading_in_the_list_makes_a_group():
    graph = read("Mix the sauce ingredients. Fry the tofu.", "tofu|For the sauce:|miso|honey")
    assert uses(graph) == {"fry": [0], "mix": [2, 3]}


@pytest.mark.parametrize(
    ("line", "word", "food"),
    [
        ("250g plain flour", "flour", (250, None, "g", "plain flour")),
        ("200g/7oz leeks", "leeks", (200, None, "g", "leek")),
        ("¼–½ tsp cayenne", "cayenne", (0.25, 0.5, "tsp", "cayenne")),
        ("2 (1/2 inch thick) pork chops", "chops", (2, None, None, "pork chop")),
        ("1 15 oz can chickpeas", "chickpeas", (1, None, "can", "chickpea")),
        ("2 cupspanko", "panko", (2, None, "cup", "panko")),
        ("1 cupsugar", "sugar", (1, None, "cup", "sugar")),
        ("6 cupcakes", "cupcakes", (6, None, None, "cupcake")),
        ("2 bottles clam juice", "clam juice", (2, None, "bottle", "clam juice")),
    ],
)
def test_a_line_is_read_and_used(line, word, food):
    graph = read(f"Add the {word}.", line)
    assert [(f.quantity, f.quantity_max, f.unit, f.name) for f in graph.foods] == [food]
    assert uses(graph) == {"add": [0]}


@pytest.mark.parametrize("measure", ["a touch", "a light sprinkling", "lots"])
def test_a_loose_measure_is_no_part_of_an_unlisted_food(measure):
    graph = read(f"Simmer the tomatoes. Add {measure} of sugar.", "4 tomatoes")
    assert unlisted(graph) == ["sugar"]


@pytest.mark.walk_only("a known miss")
def test_tomatoes_are_not_tomato_paste():
    text = "Fry the tomato paste. Add the tomatoes."
    graph = read(text, "1 tomato|3 Tomatoes, diced|1 tbsp tomato paste")
    assert [food.name for food in graph.foods] == ["tomato", "tomato", "tomato paste"]
    assert uses(graph) == {"add": [0, 1], "fry": [2]}


def test_with_no_list_the_steps_name_the_foods():
    graph = read("Drain the chickpeas. Fry the onion in butter. Add the chickpeas.", "")
    assert unlisted(graph) == ["chickpea", "onion", "butter"]
    assert [graph.actions[index].verb for _, index in graph.uses] == ["drain", "fry", "fry"]


@pytest.mark.parametrize("lines", ["1 chicken|2 leeks", ""])
@pytest.mark.parametrize(
    "verb", ["Reserve", "Save", "Discard", "Skim", "Drain", "Strain", "Remove", "Pour off"]
)
def test_what_is_taken_out_is_no_new_food(verb, lines):
    graph = read(f"Boil the chicken and leeks. {verb} the broth. {verb} the oil.", lines)
    assert {"broth", "oil"}.isdisjoint(unlisted(graph))


def test_the_noun_of_a_heading_is_no_new_food():
    lines = "apples|flour|butter"
    assert unlisted(read("For the pastry, rub the butter into the flour.", lines)) == []
    text = "Slice the apples. Add the cream."
    assert unlisted(read(text, lines)) == ["cream"]
    assert unlisted(read(text, lines, sections=["For the cream"])) == []


def test_the_dish_is_no_new_food():
    text, lines = "Simmer the plums, vinegar and sugar. Blend the ketchup.", "plums|vinegar|sugar"
    assert unlisted(read(text, lines, title="Plum ketchup")) == []


@pytest.mark.parametrize("line", ["1 red bell pepper", "2 peppers", "1 jalapeno pepper"])
def test_salt_and_pepper_is_not_the_vegetable(line):
    graph = read("Season the pork with salt and pepper. Fry the peppers.", f"pork|{line}")
    assert uses(graph) == {"season": [0], "fry": [1]}
    assert unlisted(graph) == ["salt", "pepper"]


def test_a_time_by_weight_is_for_the_listed_joint():
    graph = read("Roast the lamb for 20 minutes per pound.", "1 (4 lb) leg of lamb")
    assert [(d.min_seconds, d.max_seconds) for d in graph.durations] == [(4800, 4800)]
    graph = read("Roast the lamb for 20 minutes per pound.", "1 leg of lamb")
    assert [(d.min_seconds, d.max_seconds) for d in graph.durations] == [(1200, None)]


@pytest.mark.parametrize(
    ("text", "verb", "attended"),
    [
        ("Cool the lamb.", "cool", False),
        ("Tent with foil for 10 minutes.", "tent", False),
        ("Dry the lamb for 2 hours.", "dry", False),
        ("Let dry.", "dry", False),
        ("Dry the lamb with paper towels.", "dry", True),
    ],
)
def test_waiting_leaves_the_cook_free(text, verb, attended):
    assert action(read(text, "lamb"), verb).attended is attended


def test_the_vegetables_are_not_the_vegetable_oil():
    graph = read("Chop the vegetables. Heat the oil.", "vegetable oil|2 carrots|1 leek")
    assert uses(graph) == {"chop": [1, 2], "heat": [0]}


def test_a_listed_sheet_is_no_baking_sheet():
    graph = read("Soak the lasagne sheets. Lay on a baking sheet.", "12 lasagne sheets")
    assert uses(graph) == {"soak": [0]}
    assert action(graph, "lay").locations == ("baking sheet",)


@pytest.mark.parametrize("phrase", ["a can of", "the can of", "1 can", "1/2 can of"])
def test_a_can_is_a_measure(phrase):
    graph = read(f"Add {phrase} tomatoes. The sauce can be thick.", "2 cans tomatoes")
    assert uses(graph) == {"add": [0]}
    assert len(graph.notes) == 1

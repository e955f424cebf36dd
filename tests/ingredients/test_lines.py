"""An ingredient line and the food that it should give."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cookgraph.extractor.stages.ingredients import heading_of, parse_amount, parse_line


@pytest.mark.parametrize(
    ("line", "quantity", "unit", "name"),
    [
        ("250g plain flour", 250, "g", "plain flour"),
        ("200g/7oz leeks", 200, "g", "leek"),
        ("100ml/3½fl oz double cream", 100, "ml", "heavy cream"),
        ("2 (1/2 inch thick) pork chops", 2, None, "pork chop"),
        ("3 Tomatoes, diced", 3, None, "tomato"),
        ("1 tbsp tomato paste", 1, "tbsp", "tomato paste"),
        ("1½ cups milk", 1.5, "cup", "milk"),
        ("1 ½ c. milk", 1.5, "cup", "milk"),
        ("1-1/2 cups milk", 1.5, "cup", "milk"),
        ("1⁄3 cup milk", 1 / 3, "cup", "milk"),
        (".5 l milk", 0.5, "l", "milk"),
        ("1,5 kg beef", 1.5, "kg", "beef"),
        ("1,000 g flour", 1000, "g", "flour"),
        ("one and a half cups rice", 1.5, "cup", "rice"),
        ("three-quarters of a cup of rice", 0.75, "cup", "rice"),
        ("twenty-four almonds", 24, None, "almond"),
        ("half an onion", 0.5, None, "onion"),
        ("2 dozen eggs", 24, None, "egg"),
        ("a pinch of salt", 1, "pinch", "salt"),
        ("Handful flat-leaf parsley", 1, "handful", "parsley"),
        ("a few sprigs of thyme", None, "sprig", "thyme"),
        ("about 2 heaped Tbsp. sugar", 2, "tbsp", "sugar"),
        ("1 T sugar", 1, "tbsp", "sugar"),
        ("1 t sugar", 1, "tsp", "sugar"),
        ("1 lb 4 oz potatoes", 1.25, "lb", "potato"),
        ("1/4 cup plus 2 tablespoons sugar", 0.375, "cup", "sugar"),
        ("2 tablespoons plus 1 cup sugar", 1.125, "cup", "sugar"),
        ("1 cup (2 sticks) butter", 1, "cup", "butter"),
        ("3 cloves garlic", 3, "clove", "garlic"),
        ("3 large garlic cloves", 3, "clove", "garlic"),
        ("4 cloves", 4, None, "clove"),
        ("2 rib eye steaks", 2, None, "rib-eye steak"),
        ("9-inch pie crust", 1, None, "pie crust"),
        ("Juice of 2 lemons", 2, None, "lemon"),
        ("2 CUPS FLOUR", 2, "cup", "flour"),
        ("• 2\u00a0cups  **flour**", 2, "cup", "flour"),
        ("Spaghetti: 320 g", 320, "g", "spaghetti"),
        ("Flour - 2 cups", 2, "cup", "flour"),
        ("sugar 100g", 100, "g", "sugar"),
        ("Eggs (2)", 2, None, "egg"),
        ("Eggs x2", 2, None, "egg"),
        ("Garnish: 1 lime", 1, None, "lime"),
        ("bananas", None, None, "banana"),
        ("2% milk", None, None, "milk"),
        ("00 flour", None, None, "flour"),
        ("half-and-half", None, None, "half-and-half"),
        ("five spice powder", None, None, "five-spice powder"),
    ],
)
def test_amount_and_name(line, quantity, unit, name):
    food = parse_line(line)
    assert (food.quantity, food.unit, food.name) == (quantity, unit, name)
    assert food.listed


@pytest.mark.parametrize(
    ("line", "least", "most", "unit"),
    [
        ("¼–½ tsp cayenne", 0.25, 0.5, "tsp"),
        ("2 to 3 cups water", 2, 3, "cup"),
        ("3 or 4 slices bread", 3, 4, "slice"),
        ("1 - 1 1/2 lb beef", 1, 1.5, "lb"),
        ("500 g to 1 kg beef", 500, 1000, "g"),
    ],
)
def test_range(line, least, most, unit):
    food = parse_line(line)
    assert (food.quantity, food.quantity_max, food.unit) == (least, most, unit)


@pytest.mark.parametrize(
    ("line", "quantity", "unit", "package", "name"),
    [
        ("1 15 oz can chickpeas", 1, "can", "15 oz", "chickpea"),
        ("2 (15.5 ounce) cans black beans", 2, "can", "15.5 oz", "black bean"),
        ("two 32-ounce containers yogurt", 2, "container", "32 oz", "yogurt"),
        ("2 x 400g tins chopped tomatoes", 2, "can", "400 g", "tomato"),
        ("400g tin tomatoes", 1, "can", "400 g", "tomato"),
        ("1 can (14 oz) coconut milk", 1, "can", "14 oz", "coconut milk"),
        ("4 (6 ounce) salmon fillets", 4, None, "6 oz", "salmon fillet"),
    ],
)
def test_package(line, quantity, unit, package, name):
    food = parse_line(line)
    assert (food.quantity, food.unit, food.package, food.name) == (quantity, unit, package, name)


@pytest.mark.parametrize(
    ("line", "preparation"),
    [
        ("1 onion, peeled and finely chopped", "peeled and finely chopped"),
        ("2/3 cup slivered almonds, toasted", "slivered, toasted"),
        ("1 onion chopped finely", "chopped finely"),
        ("50 g pecorino (grated)", "grated"),
        ("1 lb chicken - cut into chunks", "cut into chunks"),
        ("1 cup butter (, cold and cubed (2 sticks))", "cold and cubed"),
        ("1 lb ground beef", None),
        ("1 tsp salt, or to taste", None),
        ("5 cups flour, plus more for kneading", None),
    ],
)
def test_preparation(line, preparation):
    assert parse_line(line).preparation == preparation


@pytest.mark.parametrize(
    ("line", "quantity", "name"),
    [
        ("a touch of sugar", None, "sugar"),
        ("A light dusting of cocoa powder", None, "cocoa powder"),
        ("Hint of nutmeg", None, "nutmeg"),
        ("3 grinds of black pepper", 3, "black pepper"),
        ("1 tsp cream of tartar", 1, "cream of tartar"),
    ],
)
def test_a_loose_measure_is_no_part_of_the_name(line, quantity, name):
    food = parse_line(line)
    assert (food.quantity, food.name) == (quantity, name)


@pytest.mark.parametrize("line", ["1 egg (optional)", "Optional: 1 egg", "1 egg, if desired"])
def test_optional(line):
    assert (parse_line(line).name, parse_line(line).optional) == ("egg", True)
    assert not parse_line("1 egg").optional


@pytest.mark.parametrize(
    ("line", "name", "also", "alternatives"),
    [
        ("salt and pepper to taste", "salt", ("pepper",), ()),
        ("Salt & freshly ground black pepper", "salt", ("black pepper",), ()),
        ("salt, pepper, and paprika", "salt", ("pepper", "paprika"), ()),
        ("1 cup butter or margarine", "butter", (), ("margarine",)),
        ("1 cup butter (or margarine)", "butter", (), ("margarine",)),
        ("2 tbsp butter or olive oil", "butter", (), ("olive oil",)),
        ("2 cups chicken or vegetable stock", "chicken stock", (), ("vegetable stock",)),
        ("2 tbsp peach or plum jam", "peach jam", (), ("plum jam",)),
        ("1 red or green bell pepper", "red bell pepper", (), ("green bell pepper",)),
        ("1 tsp white or black truffle oil", "white truffle oil", (), ("black truffle oil",)),
        ("2 Turkish or 1 California bay leaf", "bay leaf", (), ()),
        ("1 cup fresh or frozen peas", "pea", (), ()),
        ("1 lb peeled and deveined shrimp", "shrimp", (), ()),
        ("1 cup half and half", "half-and-half", (), ()),
        ("1 jar sweet and sour sauce", "sweet and sour sauce", (), ()),
        ("1 tsp garlic and herb seasoning", "garlic and herb seasoning", (), ()),
    ],
)
def test_several_foods_on_a_line(line, name, also, alternatives):
    food = parse_line(line)
    assert (food.name, food.also, food.alternatives) == (name, also, alternatives)


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("For the sauce:", "For the sauce"),
        ("For the sauce", "For the sauce"),
        ("**Crust:**", "Crust"),
        ("--- DOUGH ---", "DOUGH"),
        ("Topping", "Topping"),
        ("To serve", "To serve"),
        ("Special equipment: a 9-inch pan", None),
        ("Special equipment:", None),
        ("8 bamboo skewers", None),
        ("*Available at Asian markets.", None),
        ("", None),
    ],
)
def test_line_without_a_food(line, title):
    assert (parse_line(line).name, heading_of(line)) == ("", title)


@pytest.mark.parametrize("line", ["SALT", "Spaghetti: 320 g", "2 cups flour:", "oil for frying"])
def test_food_is_no_heading(line):
    assert heading_of(line) is None
    assert parse_line(line).name


@pytest.mark.parametrize(
    ("phrase", "amount"),
    [
        ("1 tbsp oil", (1, "tbsp")),
        ("2 1/2 cups of the flour", (2.5, "cup")),
        ("100g sugar", (100, "g")),
        ("two eggs", (2, None)),
        ("the flour", (None, None)),
    ],
)
def test_amount_in_a_step(phrase, amount):
    assert parse_amount(phrase) == amount


PIECES = "1 1/2 0 1/0 ½ - ( ) , : / ® x a half and or of plus cup oz can egg red fresh juice leaf"
LINES = st.text() | st.lists(st.sampled_from(PIECES.split())).map(" ".join)


@given(LINES)
@settings(derandomize=True, deadline=None, max_examples=400)
def test_any_line_gives_a_sound_food(line):
    food = parse_line(line)
    assert food.name == food.name.strip().lower()
    assert food.name not in (*food.kind_of, *food.also, *food.alternatives)
    assert food.quantity_max is None or food.quantity < food.quantity_max

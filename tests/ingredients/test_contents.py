"""What lines and recipes contain. A question mark stands before what is only possible."""

import pytest
from msgspec.structs import replace

import cookgraph
from cookgraph.errors import InputError
from cookgraph.extractor.stages.ingredients import parse_line
from cookgraph.lexicon import read_words, using
from cookgraph.lexicon.foods import TERMS, aisle, is_staple, obstacles, with_contents
from cookgraph.lexicon.foods.catalogue import entries, key_of_name, names_by_key
from cookgraph.lexicon.foods.facts import facts
from cookgraph.lexicon.foods.reading import labels, rows
from cookgraph.records.graph import Food
from cookgraph.records.recipe import Recipe


def held(line, *among):
    food = parse_line(line)
    assert food.known
    terms = [*food.contains, *(f"?{term}" for term in food.may_contain)]
    return " ".join(term for term in terms if not among or term.lstrip("?") in among)


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        ("3 tbsp crunchy peanut butter", "peanut"),
        ("540 grams 00 flour", "wheat gluten"),
        ("3 cups crisp, green lettuce", ""),
        ("200 grams flour", "wheat gluten"),
        ("200 g gram flour", ""),
        ("2 oz lard", "meat pork"),
        ("1 can cream of mushroom soup", "milk wheat gluten ?soy"),
        ("a splash of soy sauce", "wheat gluten soy"),
        ("100 g paneer", "milk"),
        ("2 tbsp za'atar", "sesame"),
        ("1/4 cup ground nuts", "?peanut ?tree-nut"),
        ("1 cuphazelnuts", "tree-nut"),
        ("honey roasted cashews", "tree-nut honey"),
        ("1 egg yolk beaten with 2 tsp milk", "milk egg"),
        ("Topping: chopped pecans", "tree-nut"),
        ("4 tuna steaks", "fish"),
        ("1 cup goat milk", "milk"),
        ("6 slices turkey bacon", "meat"),
        ("2 cups hazelnut flour", "tree-nut"),
        ("ghee or oil", "?milk"),
        ("whole or almond milk", "?milk ?tree-nut"),
        ("smooth or crunchy peanut butter", "peanut"),
        ("gluten-free or plain flour", "?wheat ?gluten"),
        ("seeds, such as sesame", "?sesame"),
        ("2 tbsp soy sauce (gluten-free)", "soy"),
        ("butter (vegan if need be)", "?milk ?tree-nut ?soy"),
        ("lactose-free milk", "milk"),
    ],
)
def test_a_line_holds(line, terms):
    assert held(line) == terms


@pytest.mark.parametrize(
    "line",
    [
        *("1 butternut squash", "2 eggplants", "oyster mushrooms", "cream of tartar", "nutmeg"),
        *("water chestnuts", "coconut cream", "cocoa butter", "ginger ale", "butter beans"),
        *("buckwheat flour", "chickpea pasta", "rice noodles", "1 flax egg", "beef tomatoes"),
        *("oil, for frying the fish", "kale, stems and center ribs removed", "Tabasco sauce"),
    ],
)
def test_a_name_can_sound_like_what_it_lacks(line):
    assert held(line) == ""


def test_a_flavour_does_not_take_away_what_a_food_is_made_of():
    assert held("herb chicken broth", "meat") == "meat"
    assert held("sweet potato gnocchi", "wheat") == "wheat"
    assert held("garlic steak", "meat") == "meat"
    assert held("chicken or vegetable stock", "meat") == "?meat"
    assert held("beef or chicken stock", "meat") == "meat"


@pytest.mark.parametrize(
    ("line", "term", "family"),
    [
        ("dairy-free milk", "milk", "dairy"),
        ("1 cup grated vegan cheddar", "milk", "dairy"),
        ("dairy free cream cheese", "milk", "dairy"),
        ("2 flax eggs", "egg", "egg"),
        ("4 vegetarian sausages", "meat", "meat"),
        ("veggie burgers", "meat", "meat"),
    ],
)
def test_an_imitation_is_not_the_real_thing(line, term, family):
    assert held(line, term) == ""
    assert family not in parse_line(line).kind_of


def test_nothing_is_claimed_of_an_unknown_food():
    assert parse_line("2 cups frobnitz").known is False
    assert parse_line("salt and frobnitz").known is False
    assert parse_line("For the sauce:").known is None


def graph_of(steps, *lines):
    return cookgraph.interpret(Recipe(ingredients=lines, steps=(steps,)))


def test_a_recipe_fits_only_the_diets_that_are_sure():
    assert graph_of("Fry the cod in the oil.", "1 cod fillet", "butter or oil").diets == (
        "pescatarian",
        "gluten-free",
        "nut-free",
    )
    assert graph_of("Boil the rice with the frobnitz.", "1 cup rice", "1 frobnitz").diets == ()


@pytest.mark.parametrize(
    ("step", "lost"),
    [
        ("Butter a dish.", {"vegan", "dairy-free"}),
        ("Sprinkle with peanuts.", {"nut-free"}),
        ("Grease and flour a tin.", {"gluten-free"}),
        ("Roll into balls the size of a walnut.", set()),
        ("Spread it with a butter knife.", set()),
    ],
)
def test_foods_that_only_the_steps_name_count(step, lost):
    plain = graph_of("Mash the potatoes.", "4 potatoes").diets
    assert len(plain) == 6
    assert set(plain) - set(graph_of(f"Mash the potatoes. {step}", "4 potatoes").diets) == lost


def test_a_step_may_call_an_imitation_by_the_real_name():
    assert "vegan" in graph_of("Warm the milk. Add the rice.", "1 cup oat milk", "rice").diets


def test_the_lines_in_the_way_of_a_diet_are_named():
    graph = graph_of("Mix all.", "1 frobnitz", "margarine", "2 eggs", "1 apple")
    assert list(map(str, obstacles(graph, "vegan"))) == [
        "2 eggs: contains egg",
        "margarine: may contain milk",
        "1 frobnitz: not recognised",
    ]


def test_an_older_graph_gains_its_contents():
    graph = graph_of("Whisk the eggs and milk.", "2 eggs", "1 cup dairy-free milk")
    bare = (Food(name="egg", listed=True), Food(name="milk", listed=True, kind_of=("dairy",)))
    filled = with_contents(replace(graph, foods=bare, diets=()))
    assert [food.contains for food in filled.foods] == [("egg",), ()]
    assert filled.diets == graph.diets


def test_own_words_add_and_override_foods():
    words = """[foods]
        frobnitz, frob: kind=nut-butter sesame ?soy aisle=snacks staple
        oats: nothing
        zorp: kind=cheese"""
    with using(words):
        assert held("2 frobs") == "sesame ?soy"
        assert parse_line("2 frobs").kind_of == ("nut butter", "spread")
        assert (aisle("frobnitz"), is_staple("frobnitz")) == ("snacks", True)
        assert (held("rolled oats"), held("grated zorp"), aisle("zorp")) == ("", "milk", "dairy")
    assert parse_line("2 frobs").known is False
    assert held("rolled oats") == "?gluten"


@pytest.mark.parametrize(
    ("line", "hint"),
    [("zorp: mlik", "'milk'"), ("zorp: kind=chese", "'cheese'"), ("zorp: aisle=diary", "'dairy'")],
)
def test_a_mistake_in_own_foods_is_named(tmp_path, line, hint):
    (tmp_path / "words.txt").write_text(f"[foods]\n{line}\n")
    with pytest.raises(InputError, match=f"line 2: .* did you mean {hint}"):
        read_words(tmp_path / "words.txt")


def test_aisles_follow_the_kind_and_the_state():
    assert [aisle(name) for name in ("gala apple", "ground ginger", "gravel")] == [
        "produce",
        "spices",
        "other",
    ]
    assert aisle("spinach", "1 bag frozen spinach") == "frozen"
    assert is_staple("salt")
    assert not is_staple("garlic salt")


def test_every_listed_food_has_contents_and_an_aisle():
    names = {spellings[0] for _, spellings in entries()} - {"equipment"}
    foods = {name for name in names if parse_line(f"1 cup {name}").name == name}
    assert {name for name in foods if key_of_name(name) not in facts()} == set()
    assert {name for name in foods if aisle(name) == "other"} == set()


def test_the_tables_spell_their_words_rightly():
    terms = {term.lstrip("?-") for _, right in rows("contents") for term in right.split()}
    assert terms - set(TERMS) == {"nothing", "loose", "weak", "hedge"}
    named = {*labels("aisles"), *labels("staples"), *labels("textures")}
    assert named - set(names_by_key().values()) == set()


@pytest.mark.parametrize(
    ("line", "step", "is_vegan"),
    [
        ("1 cup peanut butter", "Butter a tin and press in the peanut butter.", False),
        ("1 cup peanut butter", "Press the peanut butter into a tin.", True),
        ("1 tsp cream of tartar", "Add the cream of tartar. Serve with whipped cream.", False),
        ("1 tsp cream of tartar", "Add the cream of tartar.", True),
        ("1 can butter beans", "Warm the butter beans.", True),
        ("1 head butter lettuce", "Tear the butter lettuce.", True),
        ("50 g vegan butter", "Butter a tin.", True),
    ],
)
def test_a_word_of_another_name_hides_no_food_in_a_step(line, step, is_vegan):
    assert ("vegan" in graph_of(f"Mash the potatoes. {step}", "4 potatoes", line).diets) == is_vegan


def vegan(step, *lines, title=None):
    recipe = Recipe(
        title=title, ingredients=("2 pears", *lines), steps=(f"Bake the pears. {step}",)
    )
    return "vegan" in cookgraph.interpret(recipe).diets


@pytest.mark.parametrize(
    ("step", "line"),
    [
        ("Brush with cow's milk.", "1 can coconut milk"),
        ("Warm the milk. Brush with cow's milk.", "1 cup oat milk"),
        ("Brush with regular milk.", "1 cup oat milk"),
        ("Brush with whole milk.", "1 cup oat milk"),
        ("Dot with real butter.", "2 tbsp vegan butter"),
        ("Top with sour cream.", "1 can coconut cream"),
        ("Top with goat cheese.", "1 cup vegan cheese"),
        ("Moisten with chicken stock.", "1 cup vegetable stock"),
        ("Season with fish sauce.", "1 tbsp soy sauce"),
        ("Season with oyster sauce.", "6 oyster mushrooms"),
        ("Add the chicken.", "1 tbsp oil, for the chicken"),
    ],
)
def test_a_line_does_not_hide_another_food_with_one_of_its_words(step, line):
    assert vegan("", line)
    assert not vegan(step, line)


@pytest.mark.parametrize(
    "step",
    [
        "Serve with custard.",
        "Serve with nuts, fruit or ice cream.",
        "Serve over your favorite pancakes.",
        "Serve with crème fraîche.",
        "Serve with half-and-half.",
        "Brown the sausages.",
        "Butter two pans.",
        "Top with gelatin sheets.",
        "Lay on a buttered cookie sheet.",
        "Lift with a buttered spoon.",
    ],
)
def test_bought_foods_in_steps_count_whatever_their_names(step):
    assert not vegan(step)


@pytest.mark.parametrize(
    ("step", "line"),
    [
        ("Pour the custard over them.", "1 cup oat milk"),
        ("Stir until the custard thickens. Top with custard.", "1 cup oat milk"),
        ("Shape into burgers.", "1 can black beans"),
        ("Spread with the cream cheese.", "4 oz vegan cream cheese"),
        ("Lay on a cookie sheet and dab with a pastry brush.", "1 tbsp oil"),
        ("Cream sugar and oil. Mince the garlic.", "1 cup sugar"),
    ],
)
def test_what_a_recipe_makes_or_lists_does_not_count(step, line):
    assert vegan(step, line)


def test_a_title_accounts_for_its_dish_but_not_for_a_missing_ingredient():
    assert vegan("Strain the milk.", "1 cup almonds", title="Almond milk")
    assert not vegan("Toss with the shrimp.", "3 cloves garlic", title="Garlic shrimp")

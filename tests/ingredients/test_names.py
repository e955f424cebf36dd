"""Canonical names, and what each food is a kind of."""

import pytest

from cookgraph.extractor.stages.ingredients import (
    canonical,
    is_dry,
    is_known_food,
    is_wet,
    kinds,
    parse_line,
)
from cookgraph.lexicon.foods.catalogue import entries


@pytest.mark.parametrize(
    "spellings",
    [
        ("yogurt", "Yoghurt", "plain low-fat yogurt"),
        ("red chili", "red chillies", "red chile peppers"),
        ("eggplant", "aubergines"),
        ("baking soda", "bicarb", "bicarbonate of soda"),
        ("zucchini", "courgettes"),
        ("green onion", "scallions", "spring onions"),
        ("cilantro", "fresh coriander", "coriander leaves"),
        ("powdered sugar", "icing sugar", "confectioners’ sugar"),
        ("ground beef", "lean minced beef", "beef mince"),
        ("jalapeno", "jalapeños", "jalapeno chile peppers"),
        ("breadcrumb", "dry bread crumbs", "breadcrumbs"),
        ("all-purpose flour", "unbleached all purpose flour"),
        ("parmesan", "freshly grated Parmesan cheese", "Parmigiano-Reggiano"),
        ("olive oil", "extra-virgin olive oil", "good extra virgin olive oil"),
        ("chicken breast", "skinless, boneless chicken breast halves"),
        ("chicken broth", "Swanson® Chicken Broth", "low sodium chicken broth"),
        ("basil", "the remaining basil leaves", "dried basil"),
        ("bay leaf", "bay leaves"),
        ("chocolate chip", "HERSHEY®'S Chocolate Chips"),
        ("strip roast", "boneless New York strip roast"),
        ("lemon zest", "lemon zest removed with a peeler"),
        ("water", "lukewarm water"),
        ("ice water", "iced water"),
        ("broccoli", "florets of broccoli"),
        ("egg", "free range eggs"),
    ],
)
def test_spellings_share_the_first_as_their_name(spellings):
    assert {canonical(spelling) for spelling in spellings} == {spellings[0]}


def test_the_unit_tells_a_fresh_food_from_a_spice():
    lines = ["2 peppers", "1 tsp pepper", "1 bunch coriander", "1 tsp coriander"]
    names = [parse_line(line).name for line in lines]
    assert names == ["bell pepper", "pepper", "cilantro", "coriander"]


@pytest.mark.parametrize(
    ("name", "broader"),
    [
        ("chicken breast", ("chicken", "poultry", "meat")),
        ("chicken stock", ("stock",)),
        ("peanut butter", ("nut butter", "spread")),
        ("macadamia butter", ("nut butter", "spread")),
        ("garlic butter", ("butter", "dairy")),
        ("coconut milk", ("plant milk",)),
        ("cheddar", ("cheese", "dairy")),
        ("penne", ("pasta",)),
        ("cumin", ("spice",)),
        ("onion", ("vegetable",)),
        ("tomato paste", ("paste",)),
        ("tuna steak", ("tuna", "fish", "seafood")),
        ("quince jam", ("jam", "spread")),
        ("plain flour", ("all-purpose flour", "flour")),
        ("gravel", ()),
    ],
)
def test_kinds(name, broader):
    assert kinds(name) == parse_line(f"100 g {name}").kind_of == broader


def test_dry_and_wet():
    foods = ["plain flour", "baking soda", "cinnamon", "milk powder", "milk", "egg", "onion"]
    assert [food for food in foods if is_dry(food)] == foods[:4]
    assert [food for food in foods if is_wet(food)] == ["milk", "egg"]


def test_known_foods():
    assert all(map(is_known_food, ["egg", "quince jam", "aubergine"]))
    assert not any(map(is_known_food, ["", "gravel", "toothpick"]))


def test_every_listed_spelling_gives_its_food():
    wrong = {
        spelling: canonical(spelling)
        for _, spellings in entries()
        for spelling in spellings
        if canonical(spelling) != spellings[0]
    }
    assert wrong == {}


def test_a_food_is_listed_under_one_broader_food():
    names = [spellings[0] for broader, spellings in entries() if broader]
    assert sorted(names) == sorted(set(names))


def test_a_second_cut_is_of_the_same_animal():
    assert parse_line("4 chicken breasts or thighs").alternatives == ("chicken thigh",)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("3 cups crisp, cold lettuce", "lettuce"),
        ("1 bag crisps, crushed", "potato chip"),
        ("2 center cut pork chops", "pork chop"),
        ("3 hot green peppers", "green chili"),
        ("coarse grain sea salt", "sea salt"),
        ("2 cups 1%-fat milk", "milk"),
        ("1 tbsp cornstarch mixed with 2 tbsp water", "cornstarch"),
        ("2 lb (16 to 20 count prawns) 4 per person", "shrimp"),
        ("1 tbsp flaxseeds, or 1 egg", "flaxseed"),
    ],
)
def test_a_description_is_not_taken_for_the_food(line, name):
    assert parse_line(line).name == name

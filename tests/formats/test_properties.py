"""What holds for any input."""

import io
import json
from contextlib import suppress

import msgspec
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cookgraph import CookgraphError, Recipe
from cookgraph.crawler.admission import admitted
from cookgraph.crawler.formats.containers import read_stream
from cookgraph.records.jsonl import encode
from cookgraph.records.skips import Skips
from tests.formats.toast import FOODS, STEPS, as_object

seeded = settings(derandomize=True, deadline=None, max_examples=150)


def recipes_in(content, name=""):
    stream = io.BufferedReader(io.BytesIO(content.encode()))
    return [found.recipe for found in admitted(read_stream(stream, name, name, "utf-8"), Skips())]


def check_sound(content, name):
    with suppress(CookgraphError):
        for recipe in recipes_in(content, name):
            assert recipe.steps
            assert len(recipe.sections) in (0, len(recipe.steps))
            assert len(recipe.ingredient_groups) in (0, len(recipe.ingredients))
            assert msgspec.json.decode(encode(recipe), type=Recipe) == recipe


PIECES = [
    *'\n\n\n\n",;{}[]@#~%|½²\0🍞',
    *("Ingredients\n", "Method:", "Icing\n", "Serves ", "1. ", "- ", "## ", "---\n", "**", "1/0"),
    *("title,steps\n", "MMMMM----- Meal-Master\n", '"steps":', "Photo Studios\n", *FOODS, *STEPS),
]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_jumble_gives_sound_recipes_or_none(pieces):
    for name in ("", "a.csv", "a.json", "a.cook"):
        check_sound("".join(pieces), name)


KEYS = st.sampled_from(
    ["name", "directions", "ingredients", "instruction", "text", "parts", "yield", "amount", "0"]
)
VALUES = st.recursive(
    st.sampled_from([None, True, -1, 1e308, "", "[", "['a'", "Sauce:", *FOODS, *STEPS]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)


@seeded
@given(st.dictionaries(KEYS, VALUES, max_size=4))
def test_any_object_gives_sound_recipes_or_none(value):
    check_sound(json.dumps(value), "a.json")


@seeded
@given(st.lists(st.text(), max_size=3), st.sampled_from(["{}\n", "[{}]"]))
def test_a_record_comes_back_exactly(texts, frame):
    recipe = Recipe(title="".join(texts), ingredients=tuple(texts), steps=(*texts, "Fry."))
    assert recipes_in(frame.format(encode(recipe).decode())) == [recipe]


@seeded
@example(at=8, lost=0, added="[")
@example(at=9, lost=1, added="[")
@example(at=0, lost=4, added="]")
@given(st.integers(0, 130), st.integers(0, 20), st.sampled_from(["", *'"{}[],:\\']))
def test_damage_to_one_record_of_an_array_spares_the_others(at, lost, added):
    first, second, *others = (json.dumps(as_object(title)) for title in "ABCD")
    damaged = second[:at] + added + second[at + lost :]
    content = "[" + ",\n".join([first, damaged, *others]) + "]"
    assert {recipe.title for recipe in recipes_in(content, "a.json")} >= set("ACD")

"""Each part of the connection model against its formula, on numbers small enough to check."""

from collections import Counter
from math import exp

import pytest
from pytest import approx

from cookgraph.extractor.stages.connections.ibm_model1 import NULL, ModelOne, expected_counts
from cookgraph.extractor.stages.connections.paper import (
    location,
    origin,
    part_composite,
    raw_food,
    verb_signature,
)
from cookgraph.extractor.stages.connections.paper.multinomial import Multinomials
from cookgraph.extractor.stages.connections.paper.parameters import Parameters
from cookgraph.extractor.stages.connections.paper.results import contents_of, type_of
from cookgraph.extractor.stages.connections.paper.string_classifier import (
    StringClassifier,
    first_counts,
)
from tests.paper.notation import event, food, mention, parameters, place, random_problem, raw


def test_a_multinomial_is_smoothed_towards_the_outcomes_of_all_conditions():
    table = Multinomials({("bake", "oven"): 6, ("mix", "bowl"): 3}, prior=2)
    assert table.probability("oven", "bake") == approx((6 + 2 * 0.6) / 8, abs=1e-5)
    assert table.probability("bowl", "bake") == approx(2 * 0.3 / 8, abs=1e-5)
    assert table.probability("oven", "unseen") == approx(0.6, abs=1e-5)
    assert 0 < table.probability("unseen", "bake") < 1e-5


def test_signatures_follow_their_counts_and_none_is_ruled_out():
    counts = {("add", "{DOBJ,PP}"): 75_000, ("add", "{DOBJ}"): 25_000}
    logs = verb_signature.log_probabilities(parameters(signatures=counts).signatures, "add")
    found = dict(zip(verb_signature.NAMES, map(exp, logs), strict=True))
    assert sum(found.values()) == approx(1, abs=1e-4)
    assert found["{DOBJ,PP}"] == approx(0.995 * 0.75 + 0.005 / 8, abs=1e-4)
    assert found["{}:leaf"] == approx(0.005 / 8, abs=1e-6)


def test_first_signatures_share_a_count_among_those_that_fit():
    events = [event("grease", place("pan", "dobj")), event("add", raw("oil")), event("stir")]
    assert dict(verb_signature.partial_counts(events)) == {
        **{("grease", name): 1 / 2 for name in ("{}:leaf", "{PP}:leaf")},
        **{("add", name): 1 / 2 for name in ("{DOBJ}", "{DOBJ,PP}")},
        **{("stir", name): 1 / 4 for name in ("{}", "{DOBJ}", "{PP}", "{DOBJ,PP}")},
    }


def test_an_implicit_food_is_recent_and_em_moves_half_of_that_belief():
    first = [*map(exp, origin.log_lengths(parameters().lengths, "dobj"))]
    assert first == approx([0.97, 0.02, 0.008, 0.002])
    learned = parameters(lengths={("dobj", "2"): 1e6}).lengths
    assert [*map(exp, origin.log_lengths(learned, "dobj"))] == approx(
        [0.485, 0.51, 0.004, 0.001], abs=1e-4
    )


def test_preheating_adds_nothing_to_a_length():
    events = [event("mix", raw("flour")), event("preheat", place("oven", "dobj")), event("bake")]
    assert origin.clock(events) == [0, 1, 1, 2]


def test_a_raw_span_is_the_product_of_its_words_unless_its_ingredient_is_used_up():
    words = parameters(raw_words={("raw", "flour"): 6e5, ("raw", "white"): 4e5}).raw_words
    assert exp(raw_food.log_probability(words, mention("white flour"))) == approx(0.24, abs=1e-4)
    assert exp(raw_food.log_probability(words, mention("flour", again=(0,)))) == approx(6e-4, 1e-3)
    assert exp(raw_food.log_probability(words, mention("flour mixture"))) < 1e-9


def test_an_implicit_place_is_as_likely_as_the_verb_is_written_with_it():
    places = parameters(places={("bake", "oven"): 55e4, ("bake", ""): 45e4}).places
    assert exp(location.log_probability(places, "oven", "bake")) == approx(0.56, abs=1e-4)
    assert exp(location.log_probability(places, "bowl", "bake")) == approx(0.01, abs=1e-4)
    assert exp(location.log_probability(parameters().places, "oven", "bake")) == approx(0.02)


@pytest.mark.parametrize(
    ("article", "span", "earlier", "matches"),
    [
        ("the", "preheated oven", "oven", True),
        ("the", "preheated oven", "bowl", False),
        ("the", "tin", "pan", True),
        ("a", "bowl", "bowl", False),
        ("the", "bowl", "", False),
    ],
)
def test_a_written_place_must_name_its_origins(article, span, earlier, matches):
    assert location.names(mention(span, article=article), earlier) is matches


def test_an_implicit_span_takes_its_type_from_its_origin():
    bake = event("bake")
    events = [event("preheat", place("oven", "dobj")), event("mix", raw("flour")), bake]
    contents = contents_of(events, [[None, None], [None, None], [1, 0]])
    assert contents == [set(), {"flour"}, {"flour"}]
    kinds = [type_of(bake.slots[1], source, contents) for source in (0, 1, None)]
    assert kinds == ["location", "food", "other"]
    assert type_of(food("dough"), 0, contents) == "food"


def test_model_one_shares_each_word_among_its_foods_by_their_probabilities():
    model = ModelOne({"dough": {NULL: 0.1, "flour": 0.6, "salt": 0.3}})
    counts = expected_counts([(["flour", "salt"], ["dough"]), (["flour"], ["dough"])], model)
    assert dict(counts) == approx(
        {(NULL, "dough"): 0.1 + 1 / 7, ("flour", "dough"): 0.6 + 6 / 7, ("salt", "dough"): 0.3}
    )


def test_model_one_starts_with_each_food_called_by_its_name():
    counts = expected_counts([(["bread flour", "salt"], ["flour"])], ModelOne())
    assert counts["bread flour", "flour"] == approx(100 / 102)


def test_model_one_normalises_by_food_and_doubts_a_food_seen_once():
    counts = Counter({("flour", "dough"): 75, ("flour", "batter"): 20, ("teff", "dough"): 1})
    assert ModelOne.from_counts(counts).table == {
        "dough": {"flour": approx(0.75), "teff": approx(1 / 6)},
        "batter": {"flour": approx(0.2)},
    }


def test_a_composite_word_comes_from_the_table_or_from_a_food_of_that_name():
    model = ModelOne({"dough": {NULL: 0.2, "flour": 0.5, "yeast": 0.9}})
    foods = {"salt": 0, "flour": 1, "teff": 2}
    assert part_composite.baseline(model, "dough") == approx((0.2001, 0.0001))
    assert dict(part_composite.translations(model, "dough", foods)) == approx({1: 0.9 * 0.5})
    assert dict(part_composite.translations(model, "teff", foods)) == approx({2: 0.1})


def test_the_classifier_learns_types_from_verbs_and_prepositions():
    seen = [
        (mention("onion", foods=(0,)), 0.0),
        (mention("roux"), 0.95),
        (mention("tagine", "pp", article="a", preposition="in"), 0.95),
        (mention("spurtle", "pp", article="a", preposition="with"), 0.95),
    ]
    counts = Counter()
    for span, object_is_food in seen * 10:
        counts.update(first_counts(span, object_is_food))
    classifier = StringClassifier(counts)
    found = [classifier.type_of(mention(text)) for text in ("dark roux", "big tagine", "spurtle")]
    assert found == ["food", "location", "other"]


def test_parameters_survive_being_stored():
    _, model = random_problem(0, 1)
    loaded = Parameters.from_arrays(model.to_arrays())
    for name in ("signatures", "lengths", "raw_words", "places"):
        assert getattr(loaded, name).counts == approx(getattr(model, name).counts)
    likeliest = max(model.composites.table["dough"].items(), key=lambda entry: entry[1])
    assert loaded.composites.table["dough"][likeliest[0]] == approx(likeliest[1])

"""The compiled search against its plain twin, and the recipes that need each operator."""

import random
from collections import Counter

import numpy as np
import pytest

from cookgraph.extractor.stages.connections.paper import local_search
from cookgraph.extractor.stages.connections.paper.baselines import sequential
from cookgraph.extractor.stages.connections.paper.inference import likeliest_origins
from cookgraph.extractor.stages.connections.paper.problem import BITS, NONE, problem_of
from tests.paper import plain_search as plain
from tests.paper.notation import event, food, parameters, place, random_problem, raw


def packed(flat):
    return np.array([NONE if source is None else source for source in flat], np.int64)


def unpacked(origins):
    return [None if source == NONE else source for source in origins.tolist()]


def start_of(events):
    start = sequential(events, ingredients=True)
    return [start[i][k] for i, k in plain.spans_of(events)]


def state_of(problem, flat):
    """The search's state with these origins, built by its own steps, uncompiled."""
    n = len(problem.foods)
    contents = np.zeros((2 * n, problem.foods.shape[1] + 2), np.int64)
    origins = np.full(len(flat), NONE)
    state = local_search.State(origins, np.zeros(n, np.int64), contents, np.zeros(n), np.arange(n))
    for slot, source in enumerate(packed(flat)):
        local_search._reconnect(problem, state, slot, source)
    for action in range(n):
        state.scores[action] = local_search._score(problem, state, action, action)
    return state


def anywhere(events, seed):
    draw = random.Random(seed)
    return [draw.choice([None, *range(i)]) for i, _ in plain.spans_of(events)]


def as_change(move):
    return {slot: None if new == NONE else new for slot, new in move.tolist() if slot != NONE}


@pytest.mark.parametrize("seed", range(12))
def test_rescoring_only_what_a_move_touches_equals_rescoring_everything(seed):
    events, model = random_problem(seed, 6)
    problem, flat = problem_of(events, model), anywhere(events, seed)
    state, before = state_of(problem, flat), plain.log_probability(events, flat, model)
    tried = Counter()
    for operator, change in plain.moves(events, flat):
        move = np.full((3, 2), NONE)
        move[: len(change)] = np.column_stack((list(change), packed(change.values())))
        after = plain.log_probability(events, plain.moved(flat, change), model)
        gain = local_search._gain(problem, state, move, len(events))
        assert gain == pytest.approx(after - before, abs=1e-6), (operator, change)
        tried[operator] += 1
    assert unpacked(state.origins) == flat
    assert {"ADD", "2SWAP"} <= tried.keys()


@pytest.mark.parametrize("seed", range(12))
def test_without_a_margin_the_moves_are_exactly_the_three_operators(seed):
    events, model = random_problem(seed, 8)
    problem, flat = problem_of(events, model), anywhere(events, seed)
    found = local_search._moves(problem, state_of(problem, flat), 0, len(events), np.inf)
    wanted = plain.moves(events, flat)
    assert "3SWAP" in dict(wanted)
    assert Counter(frozenset(as_change(move).items()) for move in found[1:]) == Counter(
        frozenset(change.items()) for _, change in wanted
    )


@pytest.mark.parametrize("seed", range(40))
def test_search_ends_where_no_move_helps(seed):
    events, model = random_problem(seed, 1 + seed % 8)
    start = start_of(events)
    best, score = local_search.search(problem_of(events, model), packed(start), np.inf)
    flat = unpacked(best)
    assert score == pytest.approx(plain.log_probability(events, flat, model))
    assert score >= plain.log_probability(events, start, model) - 1e-9
    for operator, change in plain.moves(events, flat):
        after = plain.log_probability(events, plain.moved(flat, change), model)
        assert after <= score + 1e-5, (operator, change)


@pytest.mark.parametrize("seed", range(3))
def test_a_long_recipe_with_more_foods_than_one_bitset_word_is_scored_rightly(seed):
    events, model = random_problem(seed, 200, foods=[f"food{n}" for n in range(300)])
    problem, start = problem_of(events, model), start_of(events)
    assert len({name for found in events for name in found.foods}) > BITS
    best, score = local_search.search(problem, packed(start), local_search.MARGIN)
    assert score == pytest.approx(plain.log_probability(events, unpacked(best), model))
    assert score > plain.log_probability(events, start, model)


def flows(events, model):
    return {
        (events[source].verb, events[i].verb)
        for i, found in enumerate(likeliest_origins(events, model))
        for source in found
        if source is not None
    }


def test_the_preheated_oven_reaches_bake_past_the_mixing():
    events = [
        event("preheat", place("oven", "dobj")),
        event("mix", raw("flour"), raw("milk")),
        event("bake"),
    ]
    model = parameters(
        signatures={("mix", "{DOBJ}:leaf"): 90, ("bake", "{DOBJ}"): 90},
        places={("bake", "oven"): 50, ("mix", "bowl"): 50},
    )
    assert flows(events, model) == {("preheat", "bake"), ("mix", "bake")}


def test_each_composite_finds_the_foods_that_it_is_made_of():
    events = [
        event("whisk", raw("oil"), raw("vinegar")),
        event("knead", raw("flour"), raw("water")),
        event("pour", food("dressing"), food("dough", "pp")),
    ]
    model = parameters(
        signatures={("knead", "{DOBJ}:leaf"): 90, ("pour", "{DOBJ,PP}"): 90},
        composites={"dressing": {"vinegar": 0.4}, "dough": {"flour": 0.4}},
    )
    assert likeliest_origins(events, model) == [[None] * 3, [None] * 3, [0, 1, None]]


def test_no_events_have_no_origins():
    assert likeliest_origins([], parameters()) == []


def test_the_baselines_differ_in_whether_an_ingredient_takes_the_last_result():
    events = [event("melt", raw("butter")), event("add", raw("onion")), event("stir")]
    assert sequential(events, ingredients=False) == [[None, None], [0, None], [1, None]]
    assert sequential(events, ingredients=True) == [[None, None], [None, 0], [1, None]]

"""What holds of every graph, checked with plain sets on random text and random flows."""

import random

import pytest
from msgspec.structs import replace

import cookgraph
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.extractor.stages.timing.partial_order import PartialOrder
from cookgraph.extractor.stages.timing.typical import TypicalDurations

OPENINGS = ["", "", "", "Then ", "Meanwhile, ", "Once hot, ", "Before serving, ", "After mixing, "]
ACTIONS = [
    "chop the onion",
    "add the salt to the bowl",
    "add the milk to the bowl",
    "heat the oil in the pan",
    "cook and stir for 3 minutes",
    "simmer for 20 minutes",
    "preheat the oven to 200 C",
    "bake for 1 hour",
]
ENDINGS = ["", "", "", ", stirring often", " before slicing", " after draining", " and cover"]


def closure(pairs):
    pairs = set(pairs)
    while more := {(a, d) for a, b in pairs for c, d in pairs if b == c} - pairs:
        pairs |= more
    return pairs


def random_graph(seed):
    chance = random.Random(seed)
    parts = (OPENINGS, ACTIONS, ENDINGS)
    steps = ["".join(map(chance.choice, parts)) + "." for _ in range(chance.randint(1, 7))]
    graph = cookgraph.interpret(steps, ["onion", "salt", "milk", "oil"])
    if seed % 2:
        indexes = range(len(graph.actions))
        flows = tuple((chance.choice(indexes), chance.choice(indexes)) for _ in indexes)
        graph = add_timing(replace(graph, flows=flows), {}, TypicalDurations())
    return graph


@pytest.fixture(scope="module")
def graphs():
    return [random_graph(seed) for seed in range(400)]


def test_before_has_no_cycle_and_no_implied_pair(graphs):
    for graph in graphs:
        implied = closure(graph.before)
        assert not [a for a, b in implied if a == b], graph.steps
        assert not {(a, d) for a, b in graph.before for c, d in implied if b == c} & {*graph.before}


def test_order_holds_every_action_and_respects_before(graphs):
    for graph in graphs:
        assert sorted(graph.order) == list(range(len(graph.actions)))
        assert all(graph.order.index(a) < graph.order.index(b) for a, b in graph.before)


def test_a_part_stands_where_its_whole_stands(graphs):
    def place(graph, action):
        earlier = {a for a, b in graph.before if b == action}
        return earlier, {b for a, b in graph.before if a == action}

    assert sum(len(graph.during) for graph in graphs) > 100
    for graph in graphs:
        parts = [part for part, _ in graph.during]
        assert len(parts) == len(set(parts)), graph.steps
        for part, whole in graph.during:
            assert whole not in parts, graph.steps
            assert place(graph, part) == place(graph, whole), graph.steps


def test_bitsets_agree_with_plain_sets():
    for seed in range(300):
        chance = random.Random(seed)
        pairs = [tuple(chance.sample(range(8), 2)) for _ in range(10)]
        pairs = [tuple(sorted(pair)) for pair in pairs] if seed % 2 else pairs
        plain = set()
        for a, b in pairs:
            plain = plain if (b, a) in plain else closure(plain | {(a, b)})
        order = PartialOrder(8, pairs)
        assert {(a, b) for a in range(8) for b in range(8) if order.precedes(a, b)} == plain
        assert {(a, b) for a in range(8) for b in range(8) if order.earlier[b] >> a & 1} == plain
        assert closure(order.pairs()) == plain

"""Learning from five repair procedures, and ordering a sixth."""

import random

import pytest

from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.model_files import from_archive, to_archive
from cookgraph.extractor.ordering.decoding import order_bag
from cookgraph.extractor.ordering.events import Event, as_event
from cookgraph.extractor.ordering.learning import learn_ordering
from cookgraph.extractor.ordering.methods import Method
from cookgraph.extractor.ordering.model import OrderingModel
from cookgraph.extractor.workers import open_workers
from cookgraph.records.recipe import Recipe
from tests.ordering.procedures import REPAIRS, first_words, repair

UNSEEN = repair("valve", "hammer")


def ordered(items, model, method=Method.NETWORK, seed=0):
    bag = random.Random(seed).sample(list(items), len(items))
    return [bag[index] for index in order_bag(bag, model, method).order]


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("cut", [str, as_event])
def test_every_method_orders_a_new_repair(repairs_model, method, cut):
    items = list(map(cut, UNSEEN))
    assert ordered(items, repairs_model, method) == items


def test_events_may_be_inflected_and_cut_to_bare_nouns(repairs_model):
    events = [
        Event("unplugged", ("machine",)),
        Event("Opens", ("cover", "hammer")),
        Event("removing", ("valve",)),
        Event("fitted", ("valve", "place")),
        Event("closed", ("cover",)),
        Event("tested", ("valve",)),
    ]
    assert ordered(events, repairs_model) == events


@pytest.mark.parametrize("method", Method)
def test_any_shuffle_gives_the_same_order_even_of_unknown_and_equal_items(repairs_model, method):
    steps = ["Zib.", "Zab.", "zab", "Zob the zub.", "Zob the zub.", "", "…", *UNSEEN[:2]]
    assert len({tuple(ordered(steps, repairs_model, method, seed)) for seed in range(4)}) == 1


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("size", [0, 1, 500])
def test_bags_of_any_size_come_back_whole(repairs_model, method, size):
    steps = [f"{UNSEEN[n % 6]} Count {n}." for n in range(size)]
    assert sorted(order_bag(steps, repairs_model, method).order) == list(range(size))


def test_two_processes_learn_the_same_bytes_as_one(stored_repairs):
    with open_workers(2) as workers:
        model = learn_ordering(Corpus(REPAIRS, workers), first_words)
    assert to_archive(model.to_arrays()) == stored_repairs


def test_a_corpus_with_nothing_to_order_still_gives_a_model():
    learned = learn_ordering(Corpus.of([Recipe(steps=("Go.",))]), first_words)
    model = OrderingModel.from_arrays(from_archive(to_archive(learned.to_arrays())))
    for method in Method:
        assert sorted(ordered(UNSEEN, model, method)) == sorted(UNSEEN)

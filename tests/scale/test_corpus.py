import tracemalloc
from collections import Counter
from typing import NamedTuple

import numpy as np
import pytest

from cookgraph.errors import ModelError
from cookgraph.extractor.learning.corpus import Corpus
from tests.scale import work


def test_recipes_are_read_once_and_mapped_many_times():
    corpus = Corpus.of(work.recipes(1200))
    assert corpus.size == 1200
    assert list(corpus.map(work.length, None)) == [500, 500, 200]
    assert corpus.sum(work.ids, None) == [str(i) for i in range(1200)]


def test_head_is_the_first_recipes():
    corpus = Corpus.of(work.recipes(1200))
    assert list(corpus.head(600).recipes()) == list(work.recipes(600))
    assert corpus.head(5000).size == 1200


def test_stored_results_are_mapped_over_in_turn():
    stored = Corpus.of(work.recipes(700)).store(work.length, None)
    assert list(stored.map(work.times, 2)) == [1000, 400]


def test_sum_adds_named_tuples_of_counts_and_keeps_negative_ones():
    class Counts(NamedTuple):
        words: Counter
        weights: np.ndarray

    total = Corpus.of(work.recipes(1200)).sum(lambda *_: Counts(Counter(egg=-1), np.ones(2)), None)
    assert total.words == {"egg": -3}
    assert total.weights.tolist() == [3, 3]


def test_fingerprint_follows_the_recipes():
    same, again, other = (Corpus.of(work.recipes(count)).fingerprint for count in (9, 9, 10))
    assert same == again != other


def test_nothing_to_sum_is_an_error():
    with pytest.raises(ModelError, match="no recipes"):
        Corpus.of([]).sum(work.length, None)


def test_memory_does_not_grow_with_the_corpus():
    def peak(count):
        tracemalloc.start()
        Corpus.of(work.recipes(count)).sum(work.count_words, 1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(20_000) < 1.5 * peak(2000)

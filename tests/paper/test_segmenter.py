"""The segmenter's kernels against the paper's own inference, which tries every set of verbs."""

from collections import Counter
from itertools import pairwise, product
from math import log

import numpy as np
import pytest

from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.stages.segmentation.best_verbs import (
    CANDIDATE,
    EDGE,
    JOINS,
    OPENS,
    STOP,
    SURE,
    UNKNOWN,
    Tables,
    best_verbs,
    read_off,
)
from cookgraph.extractor.stages.segmentation.generative import (
    GenerativeSegmenter,
    learn_generative_segmenter,
)
from cookgraph.extractor.stages.text.tokens import tokenize
from tests.paper.cookbook import RECIPES

VERBS, SIZE = 5, 9


def random_sentence(seed):
    draw = np.random.default_rng(seed)
    keys = np.sort(draw.choice(SIZE * SIZE, 30, replace=False))
    verb = np.log(draw.random((VERBS, 4)) ** 3)
    tables = Tables(verb, keys, draw.random(30), draw.random(SIZE), draw.random(SIZE))
    length = draw.integers(0, 13)
    marks = draw.choice([0, 0, 0, OPENS, OPENS, JOINS, CANDIDATE, CANDIDATE, SURE], length)
    return np.append(draw.integers(1, SIZE, length), 1), np.append(marks, STOP), tables


def clauses(marks, verbs):
    """Each verb's position, or None before the first, with the positions of each argument."""
    found = [(None, [])]
    for i, mark in enumerate(marks[:-1]):
        arguments = found[-1][1]
        if i in verbs:
            found.append((i, []))
        elif mark == OPENS or not arguments:
            arguments.append([i])
        else:
            arguments[-1].append(i)
    return found


def outcome(words, marks, verb, arguments):
    """The verb, and m. An "and" that only leads to the next verb is no argument."""
    m = sum(marks[argument[0]] != JOINS for argument in arguments)
    return words[verb] if words[verb] < VERBS else UNKNOWN, min(m, 3)


def log_probability(words, marks, verbs, tables):
    bigrams = dict(zip(tables.bigram_keys, tables.bigram, strict=True))
    total = 0.0
    for verb, arguments in clauses(marks, verbs):
        if verb is not None:
            total += tables.verb[outcome(words, marks, verb, arguments)]
        for argument in arguments:
            for a, b in pairwise([EDGE, *words[argument], EDGE]):
                total += log(bigrams.get(a * SIZE + b, 0) + tables.back_off[a] * tables.unigram[b])
    return total


def test_dynamic_programming_finds_the_best_of_all_sets_of_verbs():
    for seed in range(300):
        words, marks, tables = random_sentence(seed)
        choices = [
            [i] if marks[i] == SURE else [i, None] for i in np.flatnonzero(marks >= CANDIDATE)
        ]
        scores = {
            frozenset(verbs) - {None}: log_probability(words, marks, verbs, tables)
            for verbs in product(*choices)
        }
        found = frozenset(np.flatnonzero(best_verbs(words, marks, tables)))
        assert scores[found] == pytest.approx(max(scores.values())), seed


def test_the_counts_are_those_of_the_chosen_segmentation():
    for seed in range(300):
        words, marks, tables = random_sentence(seed)
        chosen = best_verbs(words, marks, tables)
        counts, bigrams = np.zeros((VERBS, 4), int), Counter()
        for verb, arguments in clauses(marks, set(np.flatnonzero(chosen))):
            if verb is not None:
                counts[outcome(words, marks, verb, arguments)] += 1
            for argument in arguments:
                pairs = pairwise([EDGE, *words[argument], EDGE])
                kept = [*(marks[argument] != CANDIDATE), True]
                bigrams.update(a * SIZE + b for (a, b), k in zip(pairs, kept, strict=True) if k)
        found_counts, found_bigrams = read_off(words, marks, chosen, VERBS, SIZE)
        assert found_counts.tolist() == counts.tolist(), seed
        assert Counter(found_bigrams.tolist()) == bigrams, seed


@pytest.fixture(scope="module")
def segmenter():
    learned = learn_generative_segmenter(Corpus.of(RECIPES))
    return GenerativeSegmenter.from_arrays(learned.to_arrays())


@pytest.mark.parametrize(
    ("step", "verbs"),
    [
        ("Mix the flour and salt in a bowl.", ["mix"]),
        ("Chop the leek and add the oil. Serve.", ["chop", "add", "serve"]),
        ("Bake until it is golden.", ["bake"]),
        ("Dough will be sticky.", []),
        ("", []),
    ],
)
def test_verbs_are_learned_from_unlabelled_text(segmenter, step, verbs):
    tokens = tokenize(step)
    assert [tokens.words[i] for i in segmenter.find(tokens, frozenset())] == verbs


def test_each_learned_bigram_row_is_a_distribution(segmenter):
    tables = segmenter.tables
    size = len(segmenter.vocabulary)
    seen = np.bincount(tables.bigram_keys // size, tables.bigram, size)
    assert seen.max() > 0.9
    assert seen + tables.back_off * tables.unigram.sum() == pytest.approx(np.ones(size))

"""The slides' features."""

from itertools import combinations

import numpy as np
import pytest
from scipy.special import xlogy

from cookgraph.extractor.ordering.edges.brown import brown_clusters, merge_gains
from cookgraph.extractor.ordering.edges.features import WEIGHT_BITS, FeatureSet
from cookgraph.extractor.ordering.edges.model import edge_sums
from cookgraph.extractor.ordering.edges.statistics import Statistics, Tally, linked_verbs, triples
from cookgraph.extractor.ordering.events import Event
from cookgraph.extractor.ordering.tokens import stem, words

VERB_PMI, EARLIER, THEN, BEFORE = 0, 9, 10, 11  # places among an edge's features


def stems(text):
    return [stem(word) for word in words(text)]


def features(statistics, *verbs):
    return statistics.features(triples([Event(verb) for verb in verbs]), FeatureSet.BROWN)


def counted(*texts):
    """The statistics of texts whose every word but a connective is a verb."""
    recipes = []
    for text in texts:
        verbs = [word for word in words(text) if word not in ("then", "before")]
        recipes.append((triples([Event(verb) for verb in verbs]), [stems(text)]))
    return Statistics.from_tally(Tally.of(recipes))


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (Event("Mixing", ("the dry flour", "in a large bowl")), "mix flour bowl"),
        (Event("mix", ("the flour and eggs in a bowl.",)), "mix flour bowl"),
        (Event("whisk", ("in a bowl", "eggs")), "whisk egg bowl"),
        (Event("chop", ("onions",)), "chop onion -"),
        (Event("bake", ("for 20 minutes",)), "bake - minute"),
        (Event("serve"), "serve - -"),
    ],
)
def test_an_event_is_its_verb_its_object_and_its_last_other_argument(event, expected):
    assert triples([event]).tolist() == [[0 if w == "-" else stem(w) for w in expected.split()]]


def test_a_connective_links_the_nearest_verbs_of_its_step():
    steps = [stems("Wash, chop the leek, then fry it before serving"), stems("Then wash up")]
    found = linked_verbs(set(stems("wash chop fry serve")), steps)
    assert found.tolist() == [[0, *stems("chop fry")], [1, *stems("fry serve")]]


def test_pmi_is_in_half_bits():
    statistics = counted(*["chop fry"] * 32, *["chop boil"] * 8, *["wash boil"] * 24)
    pmi = features(statistics, "chop", "fry", "boil")[:, :, VERB_PMI]
    assert pmi[0, 1] - pmi[0, 2] == 4  # "fry" and "boil" are as common; after "chop", 4 to 1


def test_order_and_linkage_are_odds_for_one_way_round():
    found = features(counted(*["chop then fry"] * 16), "chop", "fry")
    lead = found[0, 1] - found[1, 0]
    assert (lead[EARLIER], lead[THEN], lead[BEFORE]) == (16, 16, 0)


@pytest.mark.parametrize("seed", range(5))
def test_an_edge_has_the_features_of_its_two_events_alone(seed, repairs_model):
    random, statistics = np.random.default_rng(seed), repairs_model.edges.statistics
    events = random.choice([0, *stems("open close fit cover belt unheard")], size=(6, 3))
    found = statistics.features(events, FeatureSet.BROWN)
    for pair in map(list, combinations(range(6), 2)):
        alone = statistics.features(events[pair], FeatureSet.BROWN)
        assert (found[np.ix_([*pair, 6], [*pair, 6])] == alone).all()
    theta = random.standard_normal(1 << WEIGHT_BITS, np.float32)
    assert edge_sums(theta, found) == pytest.approx(theta[found].sum(axis=2), abs=1e-4)


def test_words_with_like_neighbours_share_a_cluster():
    kind = np.arange(12) % 3  # verbs, articles and nouns, each followed by the next kind
    bigrams = np.random.default_rng(0).integers(20, 30, (12, 12)) * (
        (kind[:, None] + 1) % 3 == kind
    )
    assert list(brown_clusters(bigrams, 3)) == list(kind)


@pytest.mark.parametrize("seed", range(3))
def test_a_merge_gains_what_recounting_the_information_says(seed):
    def information(joint):
        margins = np.outer(joint.sum(axis=1), joint.sum(axis=0))
        return xlogy(joint, joint / margins).sum()

    joint = np.random.default_rng(seed).integers(0, 9, (6, 6)).astype(float)
    gains = merge_gains(joint, joint.sum(axis=1), joint.sum(axis=0))
    for a, b in combinations(range(6), 2):
        merge = np.delete(np.eye(6), b, axis=1)
        merge[b, a] = 1
        assert gains[a, b] == pytest.approx(
            information(merge.T @ joint @ merge) - information(joint)
        )

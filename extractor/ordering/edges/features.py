"""The features f(e1, e2) of each edge, and the counts in a corpus that some of them look up.

An event is reduced to three words: its verb, its object, and its last other argument. Every feature
is an indicator with a place in the weight vector. The kernels share a file as they share the hash,
which is part of the stored model and must not change.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.compiling import kernel

Triples = NDArray[np.int64]  # (events, 3): three stems each, 0 where one is absent
Features = NDArray[np.int64]  # (events + 1, events + 1, features); the last node is the border

TABLE_BITS = 21
WEIGHT_BITS = 18
BORDER = 3  # the words of the node before the first event and after the last; no stem is odd
_ANY = 1  # in place of a word, for a marginal count

CONNECTIVES = (
    ("then", "next", "finally"),
    ("before", "until"),
    ("after", "once", "when"),
    ("while", "meanwhile"),
)

# The kinds of count. The first nine pair a word of one event with a word of the next.
_WORD_PAIRS = 9
_EARLIER = 9  # two verbs, anywhere in a recipe
_LINKED = 10  # and up: two verbs with a connective between them, a kind for each of its groups
_COUNTS = _LINKED + len(CONNECTIVES)

_LEXICAL_START = _COUNTS + 1
_BROWN_START = _LEXICAL_START + _WORD_PAIRS + 3
_MAX_ODDS = 12  # in levels: 64 to 1


class FeatureSet(IntEnum):
    """The slides' three sets, as how many of an edge's features each takes."""

    FREQUENCY = _LEXICAL_START
    LEXICAL = _BROWN_START
    BROWN = _BROWN_START + _WORD_PAIRS


@kernel
def _slot(kind: int, first: int, second: int, bits: int) -> int:
    mixed = (first * 0x1E3779B97F4A7C15 + kind) * 0x3F58476D1CE4E5B9 ^ second * 0x14D049BB133111EB
    return mixed * 0x2545F4914F6CDD1D >> 64 - bits & (1 << bits) - 1


@kernel
def count_recipe(table: NDArray[np.int32], nodes: Triples, links: Triples) -> None:
    """Count a recipe's events, in order and with the border, and `(group, verb, verb)` links."""
    for i in range(len(nodes)):
        for kind in range(_WORD_PAIRS):
            first, second = nodes[i - 1, kind // 3], nodes[i, kind % 3]
            table[_slot(kind, first, second, TABLE_BITS)] += 1
            table[_slot(kind, first, _ANY, TABLE_BITS)] += 1
            table[_slot(kind, _ANY, second, TABLE_BITS)] += 1
        for j in range(i + 1, len(nodes) - 1):
            table[_slot(_EARLIER, nodes[i, 0], nodes[j, 0], TABLE_BITS)] += 1
    for i in range(len(links)):
        table[_slot(_LINKED + links[i, 0], links[i, 1], links[i, 2], TABLE_BITS)] += 1


@kernel
def edge_features(
    nodes: Triples, classes: Triples, levels: NDArray[np.uint8], count: int
) -> Features:
    """The first `count` features of the edge from each node to each node."""
    features = np.empty((len(nodes), len(nodes), count), np.int64)
    edge = np.empty(FeatureSet.BROWN.value, np.int64)
    for i in range(len(nodes)):
        for j in range(len(nodes)):
            verb, next_verb, shared = nodes[i, 0], nodes[j, 0], 0
            for kind in range(_WORD_PAIRS):
                first, second = nodes[i, kind // 3], nodes[j, kind % 3]
                shared |= (first == second != 0) << kind
                # Frequency: PMI, less a constant; for a rare pair, how often it was to be expected.
                joint = np.int64(levels[_slot(kind, first, second, TABLE_BITS)])
                expected = np.int64(levels[_slot(kind, first, _ANY, TABLE_BITS)])
                expected += np.int64(levels[_slot(kind, _ANY, second, TABLE_BITS)])
                edge[kind] = 256 * kind + (192 + joint - expected if joint else expected // 2)
                # Lexical and Brown: the pair of words, and of their classes.
                edge[_LEXICAL_START + kind] = _slot(kind, first, second, WEIGHT_BITS)
                first, second = classes[i, kind // 3], classes[j, kind % 3]
                edge[_BROWN_START + kind] = _slot(_WORD_PAIRS + kind, first, second, WEIGHT_BITS)
            # Frequency: the odds of the verbs' order, and of their linkage by each connective.
            for kind in range(_EARLIER, _COUNTS):
                odds = np.int64(levels[_slot(kind, verb, next_verb, TABLE_BITS)])
                odds -= np.int64(levels[_slot(kind, next_verb, verb, TABLE_BITS)])
                edge[kind] = 256 * kind + _MAX_ODDS + min(max(int(odds), -_MAX_ODDS), _MAX_ODDS)
            edge[_COUNTS] = 256 * _COUNTS + np.int64(levels[_slot(0, verb, next_verb, TABLE_BITS)])
            # Lexical: which words the events share, alone and with either verb.
            for side, word in enumerate((0, verb, next_verb)):
                kind = 2 * _WORD_PAIRS + side
                edge[_BROWN_START - 1 - side] = _slot(kind, word, shared, WEIGHT_BITS)
            for kind in range(count):
                features[i, j, kind] = edge[kind]
    return features

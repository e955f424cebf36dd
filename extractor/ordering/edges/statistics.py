"""What the slides estimate from unlabelled text: frequencies, linkage and Brown clusters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.ordering.edges.brown import brown_clusters
from cookgraph.extractor.ordering.edges.features import (
    BORDER,
    CONNECTIVES,
    TABLE_BITS,
    Features,
    FeatureSet,
    Triples,
    count_recipe,
    edge_features,
)
from cookgraph.extractor.ordering.events import Event, heads
from cookgraph.extractor.ordering.tokens import stem, words

_GROUP_OF = {stem(word): number for number, group in enumerate(CONNECTIVES) for word in group}
# A recipe's own events are among the counts that it is learned with: rare ones would give it away.
_MIN_COUNT = 5
_CLUSTERED_WORDS = 1200
_CLUSTERS = 40
_RARE = 1  # the class of a word that is not clustered


def triples(events: Sequence[Event]) -> Triples:
    """Each event's verb, object and last other argument."""
    rows = []
    for event in events:
        found = heads(event)
        direct = next((head for on, head in found if not on), None)
        last = next((head for _, head in reversed(found) if head != direct), None)
        verb = next(iter(words(event.verb)), None)
        rows.append([stem(word) if word else 0 for word in (verb, direct, last)])
    return np.array(rows, np.int64).reshape(-1, 3)


def _with_border(events: Triples) -> Triples:
    return np.concatenate((events, [[BORDER] * 3]))


def linked_verbs(verbs: set[int], steps: Iterable[Sequence[int]]) -> Triples:
    """Each connective's group, with the verbs nearest to it on either side in its step."""
    links = []
    for step in steps:
        previous = group = None
        for word in step:
            if word in _GROUP_OF:
                group = _GROUP_OF[word]
            elif word in verbs:
                if previous is not None and group is not None:
                    links.append((group, previous, word))
                previous, group = word, None
    return np.array(links, np.int64).reshape(-1, 3)


class Tally(NamedTuple):
    """Raw counts, to be summed over shards."""

    table: NDArray[np.int32]
    bigrams: Counter[tuple[int, int]]

    @classmethod
    def of(cls, recipes: Iterable[tuple[Triples, Sequence[Sequence[int]]]]) -> "Tally":
        """Count recipes, each given as its events and the stems of its steps."""
        tally = cls(np.zeros(1 << TABLE_BITS, np.int32), Counter())
        for events, steps in recipes:
            links = linked_verbs(set(events[:, 0].tolist()), steps)
            count_recipe(tally.table, _with_border(events), links)
            for step in steps:
                tally.bigrams.update(pairwise(step))
        return tally


@dataclass(frozen=True)
class Statistics:
    """`levels` is about twice the base 2 logarithm of each count, and 0 for a rare one."""

    levels: NDArray[np.uint8]
    clustered_words: NDArray[np.int64]
    clusters: NDArray[np.int64]

    @classmethod
    def from_tally(cls, tally: Tally) -> "Statistics":
        """Round the counts and cluster the commonest words."""
        levels = np.rint(2 * np.log2(tally.table.clip(1))) * (tally.table >= _MIN_COUNT)
        frequency: Counter[int] = Counter()
        for (first, second), count in tally.bigrams.items():
            frequency[first] += count
            frequency[second] += count
        common = sorted(frequency, key=lambda word: (-frequency[word], word))[:_CLUSTERED_WORDS]
        rank = {word: place for place, word in enumerate(common)}
        bigrams = np.zeros((len(common), len(common)))
        for (first, second), count in tally.bigrams.items():
            if first in rank and second in rank:
                bigrams[rank[first], rank[second]] = count
        clusters = brown_clusters(bigrams, _CLUSTERS)
        return cls(levels.astype(np.uint8), np.array(common, np.int64), clusters)

    def features(self, events: Triples, feature_set: FeatureSet) -> Features:
        """The features of every edge among these events and the border."""
        nodes = _with_border(events)
        classes = np.array([self._class_of.get(word, _RARE) for word in nodes.ravel().tolist()])
        return edge_features(nodes, classes.reshape(nodes.shape), self.levels, feature_set.value)

    def to_arrays(self) -> Arrays:
        """The fields as they are."""
        return {"levels": self.levels, "words": self.clustered_words, "clusters": self.clusters}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Statistics":
        """The statistics given to `to_arrays`."""
        return cls(arrays["levels"], arrays["words"], arrays["clusters"])

    @cached_property
    def _class_of(self) -> dict[int, int]:
        """An absent word and the border are classes of their own."""
        numbers = (self.clusters + BORDER + 1).tolist()
        clustered = dict(zip(self.clustered_words.tolist(), numbers, strict=True))
        return clustered | {0: 0, BORDER: BORDER}

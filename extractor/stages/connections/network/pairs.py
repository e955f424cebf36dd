"""What the network is told about each action beside each of its possible sources.

The sources are the ingredient lines and then the actions. Arrays have a row for each action.
`native/pairs.hpp` is the compiled twin of this module.
"""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.network.nodes import (
    ACTION_FLAGS,
    BEST,
    CONTENT_SLOTS,
    LINE_FLAGS,
    MATCHER_FEATURES,
    NAME_SLOTS,
    NO_TOKEN,
    OTHER_SLOTS,
    SCORE,
    WAYS,
    Facts,
)

Floats = NDArray[np.float32]

MATCHED = 2  # the first features of a line, which repeat the choice of `segmentation.matching`
LINE_FEATURES = MATCHER_FEATURES + 14
ACTION_FEATURES = 21
RELATIONS = 4
_WEIGHT_OF_WAY = np.array([2, 2, 1, 0.5, 1], np.float32)
_MOST_STEMS = 1024  # more share their columns, which bounds the memory for a huge recipe


class Inputs(NamedTuple):
    """One recipe, for `layers.link`. A is the count of actions, L of lines, and S of both."""

    verbs: Any  # A: word numbers
    slots: Any  # A × TOKEN_SLOTS: token positions
    content: Any  # A × CONTENT_SLOTS: the same
    action_flags: Any  # A × ACTION_FLAGS
    line_words: Any  # L × slots: word numbers
    line_flags: Any  # L × LINE_FLAGS
    to_lines: Any  # LINE_FEATURES × A × L
    to_actions: Any  # ACTION_FEATURES × A × A
    pointing: Any  # A × S × CONTENT_SLOTS: how much each content token speaks of each source
    relations: Any  # RELATIONS × S × S: each source's neighbours, rivals and group
    allowed: Any  # A × S: 1 for every line and every earlier action


def inputs_of(facts: Facts) -> Inputs:
    """Describe every pair."""
    count, size = len(facts.verbs), len(facts.groups)
    content = content_slots(facts)
    shared = _SharedWords(facts)
    pointing = shared.pointing(content)
    for action, line, slot, strength in facts.hints:
        pointing[action, line, slot] += strength
    *places, vessels = np.array(facts.positions).T
    rows = np.array([range(count), *places], np.float32)
    apart = np.abs(rows[:, :, None] - rows[:, None, :])  # in actions, sentences, steps and sections
    return Inputs(
        verbs=np.array(facts.verbs, np.int32),
        slots=np.array(facts.slots, np.int32),
        content=content,
        action_flags=np.array(facts.action_flags, np.float32).reshape(count, ACTION_FLAGS),
        line_words=np.array(facts.line_words, np.int32).reshape(size, 1 + NAME_SLOTS + OTHER_SLOTS),
        line_flags=np.array(facts.line_flags, np.float32).reshape(size, LINE_FLAGS),
        to_lines=_to_lines(facts, shared.overlap[:, :, :size]),
        to_actions=_to_actions(vessels, shared.overlap[:, :, size:], apart),
        pointing=pointing / np.maximum(pointing @ _ONES, 1)[..., None],
        relations=_relations(shared.rivals, np.array(facts.groups), apart),
        allowed=np.tri(count, size + count, size - 1, np.float32),
    )


_ONES = np.ones(CONTENT_SLOTS, np.float32)


def known_links(facts: Facts) -> Floats:
    """1 for a link that is there, 0 for one that is not, and -1 for an open one."""
    count = len(facts.verbs)
    known = np.full((count, len(facts.groups) + count), -1, np.float32)
    for action, source, is_there in facts.known:
        known[action, source] = is_there
    return known


def content_slots(facts: Facts) -> NDArray[np.int32]:
    """Each action's content tokens, and then `NO_TOKEN`."""
    empty = [NO_TOKEN] * CONTENT_SLOTS
    return np.array([tokens + empty[len(tokens) :] for tokens in facts.content], np.int32)


class _SharedWords:
    """The stems that actions share with sources.

    `overlap` counts them for each of the ways, and then adds the share of the source's words that
    are named, their rarity, and whether the two titles agree.
    """

    def __init__(self, facts: Facts) -> None:
        ways, stems, count, size = facts.ways, facts.stems, len(facts.verbs), len(facts.groups)
        every = list(chain.from_iterable(ways))
        distinct = dict.fromkeys(("", *every))
        columns = dict(zip(distinct, _columns(len(distinct)), strict=False))
        width = min(len(columns), _MOST_STEMS)
        marked = np.zeros((len(ways), width), np.float32)
        owners = np.arange(len(ways)).repeat(list(map(len, ways)))
        marked[owners, list(map(columns.__getitem__, every))] = 1
        marked[:, 0] = 0
        self._named = named = marked.reshape(-1, WAYS, width).transpose(1, 2, 0)
        self._columns = np.fromiter(map(columns.get, (*stems, ""), repeat(0)), np.intp)

        own, titles = named[1, :, size:].T, named[3, :, size:].T
        self.overlap = overlap = np.empty((WAYS + 3, count, size + count), np.float32)
        np.matmul(own, named, out=overlap[:WAYS])
        overlap[5] = overlap[1] / np.maximum(named[1].sum(0), 1)
        for part in (slice(size), slice(size, None)):
            theirs = named[1, :, part]
            overlap[6, :, part] = own / np.maximum(theirs.sum(1), 1) @ theirs
        overlap[7] = titles @ named[3]
        np.minimum(overlap, 2, out=overlap)
        self.rivals = named[0].T @ named[0] > 0

    def pointing(self, content: NDArray[np.int32]) -> Floats:
        """How strongly each content token of each action points to each source."""
        strength = (_WEIGHT_OF_WAY @ self._named.transpose(2, 0, 1)).T
        found: Floats = strength[self._columns[content]].transpose(0, 2, 1)
        return found


def _columns(count: int) -> Sequence[int]:
    if count <= _MOST_STEMS:
        return range(count)
    return [0, *(1 + i % (_MOST_STEMS - 1) for i in range(count))]


def _to_lines(facts: Facts, overlap: Floats) -> Floats:
    _, count, size = overlap.shape
    features = np.zeros((LINE_FEATURES, count, size), np.float32)
    for action, line, feature, value in facts.matches:
        features[feature, action, line] = max(features[feature, action, line], value)
    features[MATCHER_FEATURES:-6] = overlap
    named = np.maximum(features[BEST], overlap[0] > 0)
    before = named.cumsum(0)
    features[-6] = np.minimum(before - named, 2)
    features[-5] = np.minimum(before[-1] - before, 2)
    features[-4] = features[SCORE] - features[SCORE].max(0)
    features[-3] = (np.arange(count) / count)[:, None] - np.arange(size) / max(size, 1)
    features[-2] = np.abs(features[-3])
    features[-1] = 1
    return features


def _to_actions(vessels: NDArray[np.int64], overlap: Floats, apart: Floats) -> Floats:
    features = np.ones((ACTION_FEATURES, len(vessels), len(vessels)), np.float32)
    features[:8] = overlap
    features[8:16] = apart[_MEASURES] == _STEPS
    features[16:19] = 2 / (2 + apart[:3])
    features[19] = vessels[:, None] & vessels > 0
    return features


# The distances that have a feature of their own, such as "in the next sentence".
_MEASURES = np.array([0, 0, 0, 1, 1, 2, 2, 3])
_STEPS = np.array([1, 2, 3, 0, 1, 0, 1, 0], np.float32)[:, None, None]


def _relations(rivals: NDArray[np.bool_], group: NDArray[np.int64], apart: Floats) -> Floats:
    """Among lines: the one before, the one after, those of one food and those of one group.

    Among actions, the last two are those of one sentence and those of one step.
    """
    size, total = len(group), len(rivals)
    relations = np.zeros((RELATIONS, total, total), np.float32)
    relations[2, :size, :size] = rivals[:size, :size]
    relations[3, :size, :size] = group[:, None] == group
    relations[2:, size:, size:] = apart[1:3] == 0
    diagonals = relations.reshape(RELATIONS, -1)
    diagonals[0, total :: total + 1] = diagonals[1, 1 :: total + 1] = 1
    diagonals[2:, :: total + 1] = relations[0, size, :size] = relations[1, :size, size] = 0
    relations[2:] /= np.maximum(relations[2:].sum(2, keepdims=True), 1)
    return relations

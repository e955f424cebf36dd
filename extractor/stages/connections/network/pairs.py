"""What the network is told about each action beside each of its possible sources.

The sources are the ingredient lines and then the actions. Arrays have a row for each action.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.network.nodes import (
    ACTION_FLAGS,
    CONTENT_SLOTS,
    LINE_FLAGS,
    NAME_SLOTS,
    NO_TOKEN,
    OTHER_SLOTS,
    ActionNode,
    LineWords,
    action_node,
    line_flags,
    line_words,
)
from cookgraph.extractor.stages.connections.network.tokens import TokenRow
from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary, stem_of
from cookgraph.extractor.stages.segmentation.clause import Clause, Opening
from cookgraph.extractor.stages.segmentation.collectives import title_words
from cookgraph.extractor.stages.segmentation.pantry import EXACT, Pantry
from cookgraph.extractor.stages.text.analysis import Text
from cookgraph.lexicon import usual_verb

Floats = NDArray[np.float32]

MATCHED = 2  # the first features of a line, which repeat the choice of `segmentation.matching`
LINE_FEATURES = 20
ACTION_FEATURES = 21
RELATIONS = 4
_WAYS = 5  # in which a word can point to a source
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


def inputs_of(
    text: Text, row: TokenRow, clauses: Sequence[Clause], pantry: Pantry, vocabulary: Vocabulary
) -> Inputs:
    """Describe these actions, in the order given, and the listed lines."""
    lines = pantry.lines[: len(text.recipe.ingredients)]
    size, groups = len(lines), pantry.groups
    words = list(map(line_words, lines))
    nodes = [action_node(clause, text, row) for clause in clauses]
    content = _content_slots(nodes, row, words)
    shared = _SharedWords(row, clauses, nodes, words, groups)
    positions = np.array(content, np.int32)
    pointing = shared.pointing(positions)
    group = np.cumsum([0, *(one != other for one, other in pairwise(groups))])[:size]
    apart = _distances(clauses)

    flags = np.zeros((size, LINE_FLAGS), np.float32)
    if size:
        pairs = zip(lines, words, strict=True)
        flags[:, :-3] = [line_flags(line.food, line.divided, w.texture) for line, w in pairs]
        flags[:, -3], flags[:, -2] = np.arange(size) / size, group > 0
        flags[:, -1] = ~shared.overlap[1, :, :size].any(0)
    slots = vocabulary.numbers(chain.from_iterable(line.slots for line in words))
    return Inputs(
        verbs=vocabulary.numbers(clause.verb.partition(" ")[0] for clause in clauses),
        slots=np.array([node.slots for node in nodes], np.int32),
        content=positions,
        action_flags=np.array([n.flags for n in nodes], np.float32).reshape(-1, ACTION_FLAGS),
        line_words=slots.reshape(size, 1 + NAME_SLOTS + OTHER_SLOTS),
        line_flags=flags,
        to_lines=_to_lines(clauses, nodes, content, pantry, shared.overlap[:, :, :size], pointing),
        to_actions=_to_actions(nodes, shared.overlap[:, :, size:], apart),
        pointing=pointing / np.maximum(pointing @ _ONES, 1)[..., None],
        relations=_relations(shared.rivals, group, apart),
        allowed=np.tri(len(clauses), size + len(clauses), size - 1, np.float32),
    )


_ONES = np.ones(CONTENT_SLOTS, np.float32)


def _content_slots(
    nodes: Sequence[ActionNode], row: TokenRow, lines: Sequence[LineWords]
) -> list[list[int]]:
    """Each action's content tokens. Where there are too many, its nouns and foods come first."""
    slots = []
    for node in nodes:
        tokens = node.content
        if len(tokens) > CONTENT_SLOTS:
            named = {stem for line in lines for stem in line.names}
            heads = set(node.heads)
            tokens = sorted(tokens, key=lambda t: (t not in heads, row.stems[t] not in named))
        slots.append((tokens + [NO_TOKEN] * CONTENT_SLOTS)[:CONTENT_SLOTS])
    return slots


class _SharedWords:
    """The stems that actions share with sources.

    A stem points to a line as its head, a word of its name, another word, a word of its group's
    title, or a broader food. It points to an action as its food, any word, its verb, a word of its
    section's title, or its place. `overlap` counts these five, and then adds the share of the
    source's words that are named, their rarity, and whether the two titles agree.
    """

    def __init__(
        self,
        row: TokenRow,
        clauses: Sequence[Clause],
        nodes: Sequence[ActionNode],
        lines: Sequence[LineWords],
        groups: Sequence[str | None],
    ) -> None:
        stems, size = row.stems, len(lines)
        ways: list[Sequence[str]] = []
        for line, group in zip(lines, groups, strict=True):
            ways += (line.heads, line.names, line.others, _title_stems(group), line.classes)
        for clause, node in zip(clauses, nodes, strict=True):
            said = [stems[token] for token in node.content]
            title = _title_stems(clause.section)
            ways += (node.foods, said, (usual_verb(clause.verb),), title, node.places)
        every = list(chain.from_iterable(ways))
        distinct = dict.fromkeys(("", *every))
        columns = dict(zip(distinct, _columns(len(distinct)), strict=False))
        width = min(len(columns), _MOST_STEMS)
        marked = np.zeros((len(ways), width), np.float32)
        owners = np.arange(len(ways)).repeat(list(map(len, ways)))
        marked[owners, list(map(columns.__getitem__, every))] = 1
        marked[:, 0] = 0
        self._named = named = marked.reshape(-1, _WAYS, width).transpose(1, 2, 0)
        self._columns = np.fromiter(map(columns.get, (*stems, ""), repeat(0)), np.intp)

        own, titles = named[1, :, size:].T, named[3, :, size:].T
        self.overlap = overlap = np.empty((_WAYS + 3, len(nodes), size + len(nodes)), np.float32)
        np.matmul(own, named, out=overlap[:_WAYS])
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


@lru_cache(maxsize=1 << 8)
def _title_stems(title: str | None) -> tuple[str, ...]:
    return tuple(sorted(map(stem_of, title_words(title)))) if title else ()


def _to_lines(
    clauses: Sequence[Clause],
    nodes: Sequence[ActionNode],
    content: list[list[int]],
    pantry: Pantry,
    overlap: Floats,
    pointing: Floats,
) -> Floats:
    """The features of lines. A phrase that could name a line also comes to point to it."""
    _, count, size = overlap.shape
    features = np.zeros((LINE_FEATURES, count, size), np.float32)
    taken, again, score, best, same_amount, other_amount = features[:6]
    for a, (clause, node) in enumerate(zip(clauses, nodes, strict=True)):
        for mention, head in zip(clause.mentions, node.heads, strict=True):
            for chosen, lines in ((taken, mention.foods), (again, mention.again)):
                for line in lines:
                    if line < size:
                        chosen[a, line] = 1
            if not mention.scores:
                continue
            top = max(mention.scores.values())
            for line, value in mention.scores.items():
                score[a, line] = max(score[a, line], value / EXACT)
                if value == top:
                    best[a, line] = 1
                if mention.quantity:
                    food = pantry.lines[line].food
                    same = (mention.quantity, mention.unit) == (food.quantity, food.unit)
                    (same_amount if same else other_amount)[a, line] = 1
                if head in content[a]:
                    pointing[a, line, content[a].index(head)] += value / 2
    features[6:14] = overlap
    named = np.maximum(best, overlap[0] > 0)
    before = named.cumsum(0)
    features[14] = np.minimum(before - named, 2)
    features[15] = np.minimum(before[-1] - before, 2)
    features[16] = score - score.max(0)
    features[17] = (np.arange(count) / count)[:, None] - np.arange(size) / max(size, 1)
    features[18] = np.abs(features[17])
    features[19] = 1
    return features


def _distances(clauses: Sequence[Clause]) -> Floats:
    """How many actions, sentences, steps and sections apart each two actions are."""
    places, sentence, section = [], 0, 0
    for action, clause in enumerate(clauses):
        sentence += clause.opening >= Opening.SENTENCE
        section += clause.opening >= Opening.SECTION
        places.append((action, sentence, clause.step, section))
    rows = np.array(places, np.float32).T
    apart: Floats = np.abs(rows[:, :, None] - rows[:, None, :])
    return apart


def _to_actions(nodes: Sequence[ActionNode], overlap: Floats, apart: Floats) -> Floats:
    classes = np.array([node.vessel_classes for node in nodes])
    features = np.ones((ACTION_FEATURES, len(nodes), len(nodes)), np.float32)
    features[:8] = overlap
    features[8:16] = apart[_MEASURES] == _STEPS
    features[16:19] = 2 / (2 + apart[:3])
    features[19] = classes[:, None] & classes > 0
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

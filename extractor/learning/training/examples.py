"""A recipe with its labels, as the network's inputs and the outputs that it should give."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.links import Decided
from cookgraph.extractor.stages.connections.network.layers import ACTION, NO_ACTION, OPTIONAL
from cookgraph.extractor.stages.connections.network.nodes import facts_of
from cookgraph.extractor.stages.connections.network.pairs import Floats, Inputs, inputs_of
from cookgraph.extractor.stages.connections.network.tokens import token_row
from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary
from cookgraph.extractor.stages.fixing import (
    anchor,
    clause_numbers,
    decided_links,
    fixed_marks,
    time_order,
)
from cookgraph.extractor.stages.segmentation import Segmenter, analyse, cut
from cookgraph.extractor.stages.segmentation.clause import Clause, Opening
from cookgraph.extractor.stages.text.analysis import Marks, Text
from cookgraph.extractor.stages.text.words import ADVICE
from cookgraph.records.labels import Fixes
from cookgraph.records.recipe import Recipe

Lesson = tuple[Recipe, Fixes]

_GUESSED = 0.3  # the weight of a link that the labels leave open, and `_thread` supplies
_MERE_CARE = ADVICE | {"make", "be", "care", "ensure"}


class Example(NamedTuple):
    """`layers.link` should give `links` and `places`, and `weights` says how much each counts."""

    numbers: NDArray[np.int32]
    flags: NDArray[np.uint8]
    tags: NDArray[np.int32]
    tag_weights: Floats
    inputs: Inputs
    links: Floats
    places: Floats
    weights: Floats


def example_of(lesson: Lesson, segmenter: Segmenter, vocabulary: Vocabulary) -> Example | None:
    """The example, or None for a recipe without actions."""
    recipe, fixes = lesson
    text = analyse(recipe, segmenter.tagger)
    marks = fixed_marks([{} for _ in text.steps], text, fixes)
    loose = _drop_mere_care(marks, text, fixes, segmenter)
    segmented, pantry = cut(text, segmenter, marks)
    clauses = segmented.clauses
    if not clauses:
        return None
    fixes = fixes.without(loose)
    decided = decided_links(fixes, text, clauses)
    labelled = set(clause_numbers(fixes.actions, text, clauses))
    guessed = _thread(decided, clauses, labelled)
    forwards = all(a < b for a, b in decided.flows)
    order = list(range(len(clauses))) if forwards else time_order(clauses, decided)
    row = token_row(text, vocabulary)
    inputs = inputs_of(facts_of(text, row, [clauses[a] for a in order], pantry, vocabulary))

    tags = np.full(len(row.numbers), NO_ACTION, np.int32)
    tag_weights = np.ones(len(tags), np.float32)
    for step, verbs in enumerate(marks):
        for token, optional in verbs.items():
            tags[row.firsts[step] + token] = OPTIONAL if optional else ACTION
    for clause in clauses:
        if clause.gerund:  # the segmenter adds these, whatever the network says
            token = bisect_left(text.steps[clause.step].starts, clause.start)
            tag_weights[row.firsts[clause.step] + token] = _GUESSED

    size = len(recipe.ingredients)
    rank = {action: position for position, action in enumerate(order)}
    links, weights = np.zeros_like(inputs.allowed), inputs.allowed.copy()
    places = np.zeros((len(order), len(order)), np.float32)
    for (source, target), kind in decided.flows.items():
        links[rank[target], size + rank[source]] = 1
        places[rank[target], rank[source]] = kind == "place"
    for line, action in decided.uses:
        links[rank[action], line] = 1
    weights[[rank[action] for action in guessed]] *= _GUESSED
    weights[:, :size] *= fixes.whole_uses
    return Example(*row.arrays(), tags, tag_weights, inputs, links, places, weights)


def _drop_mere_care(marks: Marks, text: Text, fixes: Fixes, segmenter: Segmenter) -> set[int]:
    """Unmark the optional verbs without links that order nothing, such as "make sure".

    The others, such as "or microwave it", stay actions. Returns the numbers of those unmarked.
    """
    dropped = set()
    for number, verb in fixes.loose_actions().items():
        tokens, token = text.steps[verb.step], anchor(verb, text)
        is_order = token in segmenter.verbs_in(tokens, text.listed)
        if not is_order or not _MERE_CARE.isdisjoint(tokens.words[token : token + 2]):
            marks[verb.step].pop(token, None)
            dropped.add(number)
    return dropped


def _thread(decided: Decided, clauses: Sequence[Clause], labelled: set[int]) -> list[int]:
    """Link the actions that the labels leave loose, and return those whose links are a guess.

    An -ing form lies on the way of its sentence's food: "cook, stirring; drain" is a chain of
    three. An alternative takes what the action before it took. Any other loose optional action,
    such as a tip, branches off the action before it.
    """
    flows, guessed = decided.flows, []
    linked = {action for flow in flows for action in flow} | {a for _, a in decided.uses}
    for action, clause in enumerate(clauses):
        if action in linked or (action in labelled and clause.mode == "required"):
            continue
        if clause.gerund and action and clause.opening < Opening.SENTENCE:
            onward = [(a, b) for a, b in flows if a == action - 1 and b > action]
            kinds = {flows[flow] for flow in onward}
            for source, target in onward:
                flows[action, target] = flows.pop((source, target))
            flows[action - 1, action] = "place" if kinds == {"place"} else "food"
        elif clause.gerund and (fed := [a for a, b in flows if b == action + 1 and a < action]):
            kind = flows.pop((max(fed), action + 1))
            flows[max(fed), action] = flows[action, action + 1] = kind
        else:
            guessed.append(action)
            if clause.mode == "alternative" and (fed := [a for a, b in flows if b == action - 1]):
                flows.update(((a, action), "food") for a in fed if flows[a, action - 1] == "food")
            elif action:
                flows[action - 1, action] = "food"
    return guessed

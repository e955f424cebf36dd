"""A trained network, put to use on one recipe at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile
from math import inf
from typing import NamedTuple, Self

import numpy as np

from cookgraph.extractor.arrays import Arrays, pack, unpack
from cookgraph.extractor.stages.connections.links import Decided, Links
from cookgraph.extractor.stages.connections.network import layers
from cookgraph.extractor.stages.connections.network.bounds import known_links
from cookgraph.extractor.stages.connections.network.decoding import SIGNS, Chosen, choose, doubts
from cookgraph.extractor.stages.connections.network.nodes import facts_of
from cookgraph.extractor.stages.connections.network.pairs import Floats, content_slots
from cookgraph.extractor.stages.connections.network.runners import (
    CompiledRunner,
    NumpyRunner,
    runner_for,
)
from cookgraph.extractor.stages.connections.network.tokens import TokenRow, token_row
from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.extractor.stages.segmentation.pantry import Pantry
from cookgraph.extractor.stages.text.analysis import Marks, Text
from cookgraph.lexicon import VERBS, verbs_with

_DIGITS = 3
_SETTLED = 2.0  # log-odds; a pass that is this sure of every pair needs no other after it
_LEAST = 0.25  # a flow that is less likely is left out, though its result then goes unused
_ALMOST = 0.999  # only a person's word makes a link certain


class Encoded(NamedTuple):
    """A text as the network has read it."""

    text: Text
    row: TokenRow
    vectors: Floats
    verb_odds: Floats  # for each token, the log-odds that it is an action
    optional: Floats  # and that such an action may be left out

    def marks(self) -> Marks:
        """The tokens that are likelier an action than not, and the orders that are no headings."""
        steps, firsts = self.text.steps, self.row.firsts
        marks: Marks = [{} for _ in steps]
        step = 0
        for token in np.flatnonzero(self.verb_odds > 2 * _DOUBTFUL).tolist():
            while token >= firsts[step + 1]:
                step += 1
            i = token - firsts[step]
            is_action = self.verb_odds[token] > 0 or self._is_order(step, i)
            if is_action and steps[step].words[i][0].isalpha():
                marks[step][i] = bool(self.optional[token] > _SURELY_OPTIONAL)
        return marks

    def _is_order(self, step: int, i: int) -> bool:
        """Whether a doubtful word opens a sentence where headings seldom stand: in a recipe of few
        steps, or as a whole step with a full stop and no other action."""
        words, starts, ends = self.text.steps[step]
        if words[i] in _ANNOUNCING and words[i - 1] in (".", ","):
            return self._is_only_mention(step, i + 1 + (words[i + 1] == "the"))
        if words[i - 1] != ".":
            return False
        odds = self.verb_odds[self.row.firsts[step] : self.row.firsts[step + 1]]
        if len(self.text.steps) < _STEPS_FOR_HEADINGS and words[i] in VERBS.traits:
            least = _DOUBTFUL if (self.verb_odds > 0).any() else 2 * _DOUBTFUL
            return bool(odds[i] > least)
        is_whole_step = words.index(".") == len(words) - 1 and starts[-1] < ends[-1]
        return is_whole_step and bool(_DOUBTFUL / 2 < odds[i] == odds.max())

    def _is_only_mention(self, step: int, i: int) -> bool:
        """Whether a token is a listed food that the next sentence lacks: "prepare the rice"."""
        words = self.text.steps[step].words
        if words[i + 1 : i + 2] != ["."] or words[i] not in self.text.listed:
            return False
        following = [*words[i + 2 :], *chain(*(s.words for s in self.text.steps[step + 1 :][:1]))]
        return words[i] not in takewhile(".".__ne__, following)


_STEPS_FOR_HEADINGS = 4
_DOUBTFUL = -2.5  # log-odds
_ANNOUNCING = verbs_with("announces")
_SURELY_OPTIONAL = 2.0  # log-odds; plans leave optional actions out, so doubt keeps one required


def uncalibrated() -> Floats:
    """The calibration that takes a link's odds at their word."""
    return np.eye(1, 2 * SIGNS + 1, dtype=np.float32).repeat(2, 0)


@dataclass(frozen=True)
class Network:
    """`calibration` weighs the signs of a use, in its first row, and of a flow."""

    vocabulary: Vocabulary
    weights: dict[str, Floats]
    calibration: Floats

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.vocabulary, self.weights, self.calibration)  # without its runner

    @cached_property
    def _runner(self) -> NumpyRunner | CompiledRunner:
        return runner_for(self.weights)

    def encode(self, text: Text) -> Encoded:
        """Read the tokens."""
        row = token_row(text, self.vocabulary)
        vectors, tags = self._runner.encode(row)
        none, action, optional = tags.T
        return Encoded(text, row, vectors, np.logaddexp(action, optional) - none, optional - action)

    def weigh(
        self,
        encoded: Encoded,
        segmented: Segmented,
        pantry: Pantry,
        order: Sequence[int],
        decided: Decided | None = None,
    ) -> tuple[Chosen, Floats]:
        """The links among the actions in this order, and the odds of each flow being a place's."""
        clauses = [segmented.clauses[action] for action in order]
        known = known_links(clauses, order, pantry, decided)
        facts = facts_of(encoded.text, encoded.row, clauses, pantry, self.vocabulary)
        settled = _SETTLED if decided is None else inf
        odds, places = self._runner.link(encoded.vectors, facts, known, settled)
        tokens = np.append(encoded.verb_odds, np.float32(-np.inf))
        own = [slots[0] for slots in facts.slots]
        verbs = np.abs(tokens[own])  # a verb that it did not choose is an -ing form, or was given
        tokens[own] = -np.inf
        signs = np.stack([verbs, tokens[content_slots(facts)].max(1)])
        return choose(odds, known, signs), places

    def link(
        self,
        encoded: Encoded,
        segmented: Segmented,
        pantry: Pantry,
        order: list[int],
        decided: Decided | None = None,
    ) -> Links:
        """The flows, and the uses of listed lines, with what is `decided` taken as given."""
        links = Links(order, {}, set(), {})
        if not order:
            return links
        chosen, places = self.weigh(encoded, segmented, pantry, order, decided)
        size = len(segmented.recipe.ingredients)
        chances = layers.sigmoid(doubts(chosen.signs) @ self.calibration.T)
        for taker, source, (of_use, of_flow) in zip(
            chosen.takers.tolist(), chosen.sources.tolist(), chances.tolist(), strict=True
        ):
            if source < size:
                links.uses[source, order[taker]] = min(round(of_use, _DIGITS), _ALMOST)
                continue
            flow = order[source - size], order[taker]
            if of_flow < _LEAST:
                continue
            links.flows[flow] = min(round(of_flow, _DIGITS), _ALMOST)
            if places[taker, source - size] > 0:
                links.places.add(flow)
        return links

    def to_arrays(self) -> Arrays:
        """The stored form, in half precision."""
        return {
            "keys": pack(self.vocabulary.keys),
            "traits": pack(self.vocabulary.traits),
            "calibration": self.calibration,
            **{f"w {name}": array.astype(np.float16) for name, array in self.weights.items()},
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        vocabulary = Vocabulary(unpack(arrays["keys"]), unpack(arrays["traits"]))
        weights = {k[2:]: v.astype(np.float32) for k, v in arrays.items() if k.startswith("w ")}
        return cls(vocabulary, weights, arrays["calibration"])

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
from cookgraph.extractor.stages.connections.network.bounds import settled_links
from cookgraph.extractor.stages.connections.network.decoding import SIGNS
from cookgraph.extractor.stages.connections.network.nodes import Facts, facts_of
from cookgraph.extractor.stages.connections.network.pairs import Floats
from cookgraph.extractor.stages.connections.network.runners import (
    CompiledRunner,
    NumpyRunner,
    runner_for,
)
from cookgraph.extractor.stages.connections.network.tokens import TokenRow, token_row
from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.extractor.stages.segmentation.pantry import Pantry
from cookgraph.extractor.stages.segmentation.predicates import is_compound
from cookgraph.extractor.stages.text.analysis import Marks, Text
from cookgraph.lexicon import VERBS, verbs_with

SETTLED = 2.0  # log-odds; a pass that is this sure of every pair needs no other after it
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
        tokens = (self.verb_odds > 2 * _DOUBTFUL).nonzero()[0]
        found = tokens.tolist(), self.verb_odds[tokens].tolist(), self.optional[tokens].tolist()
        for token, odds, optional in zip(*found, strict=True):
            while token >= firsts[step + 1]:
                step += 1
            i, words = token - firsts[step], steps[step].words
            if (odds > 0 or self._is_order(step, i)) and words[i][0].isalpha():
                if i and words[i - 2] in _BEFORE_ORDER and is_compound(words, i - 1):
                    i -= 1
                marks[step][i] = optional > _SURELY_OPTIONAL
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
_BEFORE_ORDER = frozenset({".", ",", ":", ";", "and", "or", "then"})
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
        return runner_for(self.weights, self.calibration)

    def look_up(self, text: Text) -> TokenRow:
        """The tokens as numbers and flags."""
        return token_row(text, self.vocabulary)

    def encode(self, text: Text, row: TokenRow) -> Encoded:
        """Read the tokens."""
        return Encoded(text, row, *self._runner.encode(row))

    def describe(
        self,
        encoded: Encoded,
        segmented: Segmented,
        pantry: Pantry,
        order: Sequence[int],
        decided: Decided | None = None,
    ) -> Facts:
        """What is known of the actions in this order, before their links are weighed."""
        clauses = [segmented.clauses[action] for action in order]
        facts = facts_of(encoded.text, encoded.row, clauses, pantry, self.vocabulary)
        facts.known = settled_links(clauses, order, pantry, decided)
        return facts

    def link(self, encoded: Encoded, facts: Facts, order: list[int], *, thorough: bool) -> Links:
        """The flows, and the uses of listed lines. If `thorough`, no pass is spared."""
        _, flows, places, uses = links = Links(order, {}, set(), {})
        if not order:
            return links
        size, settled = len(facts.groups), inf if thorough else SETTLED
        found = self._runner.link(encoded.vectors, encoded.verb_odds, facts, settled)
        for taker, source, chance, is_place in found:
            if source < size:
                uses[source, order[taker]] = chance if chance < 1 else _ALMOST
            elif chance >= _LEAST:
                flow = order[source - size], order[taker]
                flows[flow] = chance if chance < 1 else _ALMOST
                if is_place:
                    places.add(flow)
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

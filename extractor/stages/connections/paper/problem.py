"""A recipe's events and the model's parameters, as the arrays that the search works on.

The argument types model (section 3.2.1) is here too: a food span cannot come from an action that
holds no food, nor a place from one that happened elsewhere.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.paper import (
    location,
    origin,
    part_composite,
    raw_food,
    verb_signature,
)
from cookgraph.extractor.stages.connections.paper.events import Event, Slot, Sort
from cookgraph.extractor.stages.connections.paper.parameters import Parameters
from cookgraph.records.graph import Role

NONE = -1
IMPOSSIBLE = -1e4  # stands for a probability of zero

# The search is compiled with these numbers in it: after changing one, touch local_search.py.
BITS = 63  # to a column of a bitset
FOOD, PLACE, IMPLICIT, UNWRITTEN_PP = range(4)  # sorts of slot
ACTION, SORT, ROLE, FIRST_WORD, LAST_WORD = range(5)  # columns of `slots`
FIRST_SLOT, OWN_PLACE, ROLES, CLOCK = range(4)  # columns of `actions`

_MOST_WRITTEN = 8  # spans of one action that are searched: 3SWAPs grow with their cube
_ROLES: dict[Role, int] = {"dobj": verb_signature.DOBJ, "pp": verb_signature.PP}

Integers = NDArray[np.int64]
Numbers = NDArray[np.float64]


class Problem(NamedTuple):
    """One recipe under one model. Scores are log-probabilities; place 0 is no place."""

    actions: Integers  # with one more row, where the last action's slots end
    foods: Integers  # by action: a bitset of the foods that it names
    signatures: Numbers  # by action and signature
    slots: Integers  # the spans that can have an origin, in order
    unconnected: Numbers  # by slot
    places: Numbers  # by slot and the place of its origin, unless that is taken as a food
    lengths: Numbers  # by slot and length less one, for an implicit food
    words: Integers  # the words of the food spans: where each one's sources begin and end
    nulls: Numbers  # by word: t(word | NULL), and what any food adds
    sources: Integers  # a food that adds more,
    weights: Numbers  # and how much
    uses: Numbers  # the score of a result that is unused, of its first use, and of each reuse


def searched(event: Event) -> list[int]:
    """The slots that can have an origin."""
    able = [k for k, slot in enumerate(event.slots) if Sort.INGREDIENT < slot.sort < Sort.OTHER]
    return [k for n, k in enumerate(able) if n < _MOST_WRITTEN or not event.slots[k].mention]


def problem_of(events: list[Event], parameters: Parameters) -> Problem:
    """Look up every probability that the search may need."""
    tables = _Tables(events, parameters)
    for i, event in enumerate(events):
        tables.add(i, event)
    signatures = [verb_signature.log_probabilities(parameters.signatures, e.verb) for e in events]
    return Problem(
        actions=np.array([*tables.actions, (len(tables.slots), 0, 0, 0)], np.int64),
        foods=tables.bitsets,
        signatures=np.array(signatures),
        slots=np.array(tables.slots, np.int64),
        unconnected=np.array(tables.unconnected),
        places=np.array(tables.place_scores),
        lengths=np.array(tables.lengths),
        words=np.array(tables.words, np.int64).reshape(-1, 2),
        nulls=np.array(tables.nulls, float).reshape(-1, 2),
        sources=np.array(tables.sources, np.int64),
        weights=np.array(tables.weights, float),
        uses=np.array([origin.UNUSED, origin.FIRST_USE, origin.REUSE]),
    )


class _Tables:
    """The rows of a `Problem`, while they are collected."""

    def __init__(self, events: list[Event], parameters: Parameters) -> None:
        self.parameters = parameters
        self.clock = origin.clock(events)
        self.foods = _numbered([food for event in events for food in event.foods])
        self.places = _numbered(["", *(event.place for event in events)])
        self.bitsets = np.zeros((len(events), len(self.foods) // BITS + 1), np.int64)
        self.actions: list[tuple[int, int, int, int]] = []
        self.slots: list[tuple[int, int, int, int, int]] = []
        self.unconnected: list[float] = []
        self.place_scores: list[list[float]] = []
        self.lengths: list[tuple[float, ...]] = []
        self.words: list[tuple[int, int]] = []
        self.nulls: list[tuple[float, float]] = []
        self.sources: list[int] = []
        self.weights: list[float] = []
        self._extents: dict[str, tuple[int, int]] = {}

    def add(self, i: int, event: Event) -> None:
        roles = {_ROLES[slot.role] for slot in event.slots if slot.sort <= Sort.FOOD}
        self.actions.append((len(self.slots), self.places[event.place], sum(roles), self.clock[i]))
        for food in event.foods:
            column, bit = divmod(self.foods[food], BITS)
            self.bitsets[i, column] |= 1 << bit
        by_verb = [
            location.log_probability(self.parameters.places, place, event.verb)
            for place in self.places
        ]
        for k in searched(event):
            slot, first_word = event.slots[k], len(self.words)
            sort, unconnected, by_place = self._scores(slot, event.verb, by_verb)
            self.slots.append((i, sort, _ROLES[slot.role], first_word, len(self.words)))
            self.unconnected.append(unconnected)
            self.place_scores.append(by_place)
            kind = origin.kind_of(slot, event)
            self.lengths.append(origin.log_lengths(self.parameters.lengths, kind))

    def _scores(
        self, slot: Slot, verb: str, by_verb: list[float]
    ) -> tuple[int, float, list[float]]:
        """A slot's sort, its score without an origin, and its score by its origin's place."""
        if slot.mention and slot.sort == Sort.FOOD:
            for word in slot.words:
                self._add_word(word)
            raw = raw_food.log_probability(self.parameters.raw_words, slot.mention)
            return FOOD, raw, [IMPOSSIBLE] * len(self.places)
        if slot.mention and slot.sort == Sort.PLACE:
            new = location.log_probability(self.parameters.places, slot.mention.head, verb)
            matches = [0.0 if location.names(slot.mention, p) else IMPOSSIBLE for p in self.places]
            return PLACE, new, matches
        if slot.mention or slot.role == "dobj":
            return IMPLICIT, origin.NO_OBJECT, by_verb
        return UNWRITTEN_PP, 0.0, by_verb

    def _add_word(self, word: str) -> None:
        composites = self.parameters.composites
        if word not in self._extents:
            begin = len(self.sources)
            for food, weight in part_composite.translations(composites, word, self.foods):
                self.sources.append(food)
                self.weights.append(weight)
            self._extents[word] = begin, len(self.sources)
        self.words.append(self._extents[word])
        self.nulls.append(part_composite.baseline(composites, word))


def _numbered(names: list[str]) -> dict[str, int]:
    return {name: i for i, name in enumerate(dict.fromkeys(names))}

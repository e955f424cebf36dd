"""How long an action takes when its recipe does not say: the corpus's median, or a default.

Recipes state a time mostly where one matters. "Add the stock" with a time is really a simmer, so
the corpus speaks only for verbs that it often times, and for actions that go on until something.
For cooking, `paces` then fits the median to the clause.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from cookgraph.extractor.arrays import Arrays, pack, pack_table, unpack, unpack_table
from cookgraph.extractor.stages.timing import paces
from cookgraph.extractor.stages.timing.hints import (
    BRIEF_SECONDS,
    HOW_COOL,
    LONGEST_COOLING,
    default_seconds,
    hinted,
    longest_bare_wait,
)
from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.extractor.stages.timing.signs import Wait, own_sign
from cookgraph.lexicon import usual_verb, verbs_with
from cookgraph.lexicon.stems import word_set
from cookgraph.records.graph import ActionGraph

_COOLING = verbs_with("cools")
_HEATING = verbs_with("heats")
Key = tuple[str, str]  # verb, food
DurationCounts = Counter[tuple[str, str, int, paces.Clues]]  # verb, food, seconds, clues

_ANY_FOOD = ""
_UNTIMED = 0
_MIN_SUPPORT = 5  # timed actions behind a median
_OFTEN_TIMED = 0.25  # bake, simmer and chill are well above it; add, stir and place well below
_OPEN_ENDED_STRETCH = 2  # of the default; "combine until smooth" is not the simmer that gets timed

_CAUTION = 0.75  # recipes time the long cookings, so an untimed one is shorter than they suggest
_LONGEST_MELTING = 2  # times the median; what takes longer is the frying that follows
_STEPS = (3600, 900, 300, 60, 30)  # seconds
# Where recipes time these, they dry fruit and thaw turkeys; elsewhere, lettuce and peas.
_TIMED_IN_ANOTHER_SENSE = word_set("dry thaw")


def count_durations(graph: ActionGraph, *, with_clues: bool = True) -> DurationCounts:
    """One recipe's share of the counts that `TypicalDurations.from_counts` takes."""
    stated = stated_seconds(graph)
    counts: DurationCounts = Counter()
    for index, action in enumerate(graph.actions):
        verb, seconds = usual_verb(action.verb), stated.get(index, _UNTIMED)
        counts[verb, _ANY_FOOD, seconds, ()] += 1
        if seconds and (food := _subject(graph, index, verb)):
            wait = Wait(verb, own_sign(graph, index))
            is_paced = with_clues and verb in _HEATING
            clues = paces.clues_of(graph, index, wait, food) if is_paced else ()
            counts[verb, food, seconds, clues] += 1
    return counts


@dataclass(frozen=True)
class TypicalDurations:
    """Median seconds by verb and food. With none, every estimate is a default."""

    medians: Mapping[Key, int] = field(default_factory=dict)
    often_timed: frozenset[str] = frozenset()
    weights: paces.Weights = field(default_factory=dict)

    @classmethod
    def from_counts(cls, counts: DurationCounts) -> "TypicalDurations":
        """Learn from `count_durations`, summed over a corpus."""
        timed: dict[Key, Counter[int]] = defaultdict(Counter)
        for (verb, food, seconds, _), count in counts.items():
            if seconds != _UNTIMED:
                timed[verb, food][seconds] += count
        known = {key: timed[key] for key in sorted(timed) if timed[key].total() >= _MIN_SUPPORT}
        often = frozenset(
            verb
            for (verb, food), times in known.items()
            if food == _ANY_FOOD
            and times.total() >= _OFTEN_TIMED * (times.total() + counts[verb, food, _UNTIMED, ()])
        )
        usual = cls({key: _median(times) for key, times in known.items()}, often)
        stretches: Counter[tuple[paces.Clues, float]] = Counter()
        for (verb, _, seconds, clues), count in counts.items():
            if clues:
                stretches[clues, seconds / usual._median(verb)] += count
        return cls(usual.medians, often, paces.fit(stretches))

    def _median(self, verb: str, food: str = _ANY_FOOD) -> int:
        own = self.medians.get((verb, food))
        return own or self.medians.get((verb, _ANY_FOOD)) or default_seconds(verb)

    def of_wait(self, graph: ActionGraph, index: int, wait: Wait) -> int:
        """The estimate for an action that cooks or rests in this way."""
        food = _subject(graph, index, wait.verb)
        if wait.verb not in _HEATING:
            return min(self.seconds(wait.verb, food, open_ended=True), LONGEST_COOLING)
        if not self.weights:
            return self._median(wait.verb, food)
        factor = paces.stretch(self.weights, paces.clues_of(graph, index, wait, food))
        factor **= _CAUTION if factor > 1 else 1
        factor = min(factor, _LONGEST_MELTING) if wait.verb == "melt" else factor
        least = default_seconds("bring") if wait.verb == "bring" else 0  # it is timed only if short
        return max(_round(self._median(wait.verb) * factor), least)

    def seconds(self, verb: str, food: str = _ANY_FOOD, *, open_ended: bool = False) -> int:
        """The estimate for a verb and food. An `open_ended` action goes on until something."""
        verb, default = usual_verb(verb), default_seconds(verb)
        learned = self._median(verb, food)
        if verb in self.often_timed and verb not in _TIMED_IN_ANOTHER_SENSE:
            return learned
        learned = max(learned, BRIEF_SECONDS)
        return min(learned, _OPEN_ENDED_STRETCH * default) if open_ended else default

    def estimate(self, graph: ActionGraph, index: int) -> int:
        """The estimate for one of a graph's actions."""
        verb = hinted(graph, index)
        if isinstance(verb, int):
            return verb
        action, sign = graph.actions[index], own_sign(graph, index)
        by_hand = action.attended is not False and verb not in _HEATING
        if (by_hand or verb not in self.often_timed) and not sign:
            seconds = default_seconds(verb)
        elif self.weights and verb in _HEATING:
            return self.of_wait(graph, index, Wait(verb, sign))
        else:
            seconds = self.seconds(verb, _subject(graph, index, verb), open_ended=bool(sign))
        if verb in _COOLING:  # "until cold" takes no longer for a food that is often left for days
            seconds = min(seconds, max(self.seconds(verb), LONGEST_COOLING))
        if action.attended is False and not (action.technique or action.until or verb in _HEATING):
            return min(seconds, longest_bare_wait(verb, graph.clause(index)))
        return seconds

    def to_arrays(self) -> Arrays:
        """The part as it is stored."""
        return {
            "verbs": pack(verb for verb, _ in self.medians),
            "foods": pack(food for _, food in self.medians),
            "seconds": np.array(list(self.medians.values()), np.int64),
            "often_timed": pack(sorted(self.often_timed)),
            **pack_table("paces", self.weights),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "TypicalDurations":
        """The part that gave these arrays."""
        keys = zip(unpack(arrays["verbs"]), unpack(arrays["foods"]), strict=True)
        medians = dict(zip(keys, arrays["seconds"].tolist(), strict=True))
        weights = unpack_table("paces", arrays) if "paces_keys" in arrays else {}
        return cls(medians, frozenset(unpack(arrays["often_timed"])), weights)


def _round(seconds: float) -> int:
    """To the steps in which a cook would say it."""
    step = next(step for step in _STEPS if seconds > 4 * step or step == _STEPS[-1])
    return max(round(seconds / step), 1) * step


def _subject(graph: ActionGraph, index: int, verb: str) -> str:
    """What best tells how long the verb takes: mostly, the first food that it is done to."""
    action = graph.actions[index]
    if verb == "cool" and (how := HOW_COOL.search(graph.clause(index))):
        return how[0].replace("fully", "completely")
    if "slow cooker" in action.locations:
        return "slow cooker"
    for argument in action.arguments:
        if argument.type == "food" and argument.spans:
            return " ".join(argument.spans[0].name.split())
    return _ANY_FOOD


def _median(times: Counter[int]) -> int:
    values = sorted(times)
    half = times.total() / 2
    seen = accumulate(times[value] for value in values)
    return next(value for value, count in zip(values, seen, strict=True) if count >= half)

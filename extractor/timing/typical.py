"""How long an action takes when its recipe does not say: the corpus's median, or a default.

Recipes state a time mostly where one matters. "Add the stock" with a time is really a simmer, so
the corpus speaks only for verbs that it often times, and for actions that go on until something.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from cookgraph.extractor.arrays import Arrays, pack, unpack
from cookgraph.extractor.timing.kitchen import sets_oven
from cookgraph.extractor.timing.lengths import stated_seconds
from cookgraph.extractor.timing.verbs import PREHEATING
from cookgraph.records.graph import Action, ActionGraph

Key = tuple[str, str]  # verb, food
DurationCounts = Counter[tuple[str, str, int]]  # verb, food, seconds

_ANY_FOOD = ""
_UNTIMED = 0
_MIN_SUPPORT = 5  # timed actions behind a median
_OFTEN_TIMED = 0.25  # bake, simmer and chill are well above it; add, stir and place well below
_OPEN_ENDED_STRETCH = 3  # of the default; "combine until smooth" is not the simmer that gets timed

# A practised home cook's pace, for the verbs that recipes seldom time.
_BRIEF_SECONDS = 30
PREHEAT_SECONDS = 600
_DEFAULTS = {
    verb: seconds
    for seconds, verbs in {
        60: "arrange blend brush coat combine crush dip drain fill grease juice line mix pulse rinse "
        "rub sift spoon spread strain toss trim wash wrap zest",
        120: "beat chop core cream crumble cube cut dice dredge fold grate grind halve heat "
        "layer mash melt mince peel pit pound process puree quarter seed shred slice warm whisk",
        300: "blanch bring brown cook devein form fry knead make prepare reheat repeat roll saute "
        "sear shape stuff toast whip",
        600: "boil cool grill poach rest simmer stand steam",
        1800: "bake chill marinate refrigerate roast soak soften thaw",
        3600: "braise freeze rise",
    }.items()
    for verb in verbs.split()
}


def default_seconds(verb: str) -> int:
    """The estimate for a verb when the corpus has nothing to say."""
    return _DEFAULTS.get(verb, _BRIEF_SECONDS)


def count_durations(graph: ActionGraph) -> DurationCounts:
    """One recipe's share of the counts that `TypicalDurations.from_counts` takes."""
    stated = stated_seconds(graph)
    counts: DurationCounts = Counter()
    for index, action in enumerate(graph.actions):
        seconds = stated.get(index, _UNTIMED)
        counts[action.verb, _ANY_FOOD, seconds] += 1
        if seconds and (food := _food_of(action)):
            counts[action.verb, food, seconds] += 1
    return counts


@dataclass(frozen=True)
class TypicalDurations:
    """Median seconds by verb and food. With none, every estimate is a default."""

    medians: Mapping[Key, int] = field(default_factory=dict)
    often_timed: frozenset[str] = frozenset()

    @classmethod
    def from_counts(cls, counts: DurationCounts) -> "TypicalDurations":
        """Learn from `count_durations`, summed over a corpus."""
        timed: dict[Key, Counter[int]] = defaultdict(Counter)
        for (verb, food, seconds), count in counts.items():
            if seconds != _UNTIMED:
                timed[verb, food][seconds] += count
        known = {key: timed[key] for key in sorted(timed) if timed[key].total() >= _MIN_SUPPORT}
        often = frozenset(
            verb
            for (verb, food), times in known.items()
            if food == _ANY_FOOD
            and times.total() >= _OFTEN_TIMED * (times.total() + counts[verb, food, _UNTIMED])
        )
        return cls({key: _median(times) for key, times in known.items()}, often)

    def seconds(self, verb: str, food: str = _ANY_FOOD, *, open_ended: bool = False) -> int:
        """The estimate for a verb and food. An `open_ended` action goes on until something."""
        default = default_seconds(verb)
        learned = self.medians.get((verb, food)) or self.medians.get((verb, _ANY_FOOD), default)
        if verb in self.often_timed:
            return learned
        return min(learned, _OPEN_ENDED_STRETCH * default) if open_ended else default

    def estimate(self, action: Action) -> int:
        """The estimate for an action."""
        if sets_oven(action):
            return PREHEAT_SECONDS if action.verb in PREHEATING else _BRIEF_SECONDS
        return self.seconds(action.verb, _food_of(action), open_ended=bool(action.until))

    def to_arrays(self) -> Arrays:
        """The part as it is stored."""
        return {
            "verbs": pack(verb for verb, _ in self.medians),
            "foods": pack(food for _, food in self.medians),
            "seconds": np.array(list(self.medians.values()), np.int64),
            "often_timed": pack(sorted(self.often_timed)),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "TypicalDurations":
        """The part that gave these arrays."""
        keys = zip(unpack(arrays["verbs"]), unpack(arrays["foods"]), strict=True)
        medians = dict(zip(keys, arrays["seconds"].tolist(), strict=True))
        return cls(medians, frozenset(unpack(arrays["often_timed"])))


def _food_of(action: Action) -> str:
    """The first food that the action takes, on one line."""
    for argument in action.arguments:
        if argument.type == "food" and argument.spans:
            return " ".join(argument.spans[0].name.split())
    return _ANY_FOOD


def _median(times: Counter[int]) -> int:
    values = sorted(times)
    half = times.total() / 2
    seen = accumulate(times[value] for value in values)
    return next(value for value, count in zip(values, seen, strict=True) if count >= half)

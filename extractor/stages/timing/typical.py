"""How long an action takes when its recipe does not say: the corpus's median, or a default.

Recipes state a time mostly where one matters. "Add the stock" with a time is really a simmer, so
the corpus speaks only for verbs that it often times, and for actions that go on until something.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from cookgraph.extractor.arrays import Arrays, pack, unpack
from cookgraph.extractor.stages.timing.kitchen import sets_oven
from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.lexicon import VERBS, usual_verb, verbs_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import word_set
from cookgraph.records.graph import Action, ActionGraph

_COOLING = verbs_with("cools")
_PLACING = verbs_with("places")
_PUTTING_IN = verbs_with("adds", "places", "fills")
_LIGHTING = word_set("preheat light prepare")
_ANNOUNCING = verbs_with("announces")
_SLOW = verbs_with("cools", "room", "stores")
_HEATING = verbs_with("heats")
_PREHEATING = verbs_with("preheats")
Key = tuple[str, str]  # verb, food
DurationCounts = Counter[tuple[str, str, int]]  # verb, food, seconds

_ANY_FOOD = ""
_UNTIMED = 0
_MIN_SUPPORT = 5  # timed actions behind a median
_OFTEN_TIMED = 0.25  # bake, simmer and chill are well above it; add, stir and place well below
_OPEN_ENDED_STRETCH = 2  # of the default; "combine until smooth" is not the simmer that gets timed

_BRIEF_SECONDS = 30
_SHORT_WAIT = 600
_LONGEST_COOLING = 3600
PREHEAT_SECONDS = 600
A_POT_OF_RICE = 1200
_AS_THE_PACKET_SAYS = re.compile(r"\b(?:pack|box|manufacturer)\w*(?:'s)? (?:dir|instr)")
# Where recipes time these, they dry fruit and thaw turkeys; elsewhere, lettuce and peas.
_TIMED_IN_ANOTHER_SENSE = word_set("dry thaw")
_WAITS_TO = re.compile(r"\bto (?:let )?(chill|cool|marinate|rest|rise|sizzle|soak|steep)\b")
_PUT_BY = re.compile(r"\b(?:until (?:needed|ready to|serving|you)|while|leftover|storage)")
_BRIEFLY = re.compile(
    r"briefly|quickly|few (?:times|turns)|nead (?:\w+ ){0,2}together|\b(?:into|orm) an? "
    r"|until (?:just |well |fully |thoroughly )?(?:combin|incorporat|blended|mixed|moisten|smooth$)"
    r"|^(?:\w+ )?(?:[Bb]eat|[Ff]old|[Ww]hisk) in\b(?!.* until)"
)
_BY_CONTEXT = verbs_with("heats", "cools", "announces", "preheats", "adjusts")
_COMING_TO = word_set("bring come heat preheat return")
_MUCH_WATER = re.compile(r"\b(?:large|big) \w*(?:pot|pan) (?:of|with) [^.]*water")
_TO_THE_BOIL = re.compile(r"\bto (?:an? |the )?(?:\w+ )?(?:boil|simmer)")
_BOILING_POINT = 100
_DONE_IN = {"oven": "bake", "refrigerator": "chill", "freezer": "freeze"}
_HOW_COOL = re.compile(r"completely|room temperature|slightly")


@by_word
def default_seconds(verb: str) -> int:
    """The estimate for a verb when the corpus has nothing to say."""
    return int(VERBS.value_of(verb, "takes") or _BRIEF_SECONDS)


@by_word
def _brief_seconds(verb: str) -> int:
    """The default of a verb that is quick work by hand, whatever its clause says; else 0."""
    verb = usual_verb(verb)
    is_brief = verb not in _BY_CONTEXT and verb not in _COMING_TO
    return default_seconds(verb) if is_brief and default_seconds(verb) <= 2 * _BRIEF_SECONDS else 0


def count_durations(graph: ActionGraph) -> DurationCounts:
    """One recipe's share of the counts that `TypicalDurations.from_counts` takes."""
    stated = stated_seconds(graph)
    counts: DurationCounts = Counter()
    for index, action in enumerate(graph.actions):
        verb, seconds = usual_verb(action.verb), stated.get(index, _UNTIMED)
        counts[verb, _ANY_FOOD, seconds] += 1
        if seconds and (food := _subject(graph, index, verb)):
            counts[verb, food, seconds] += 1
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
        verb, default = usual_verb(verb), default_seconds(verb)
        learned = self.medians.get((verb, food)) or self.medians.get((verb, _ANY_FOOD), default)
        if verb in self.often_timed and verb not in _TIMED_IN_ANOTHER_SENSE:
            return learned
        learned = max(learned, _BRIEF_SECONDS)
        return min(learned, _OPEN_ENDED_STRETCH * default) if open_ended else default

    def estimate(self, graph: ActionGraph, index: int) -> int:
        """The estimate for one of a graph's actions."""
        action = graph.actions[index]
        brief = action.attended and not action.until and _brief_seconds(action.verb)
        if brief and not (action.verb in _PUTTING_IN and starts_boiling(graph, index)):
            return brief
        verb = usual_verb(action.verb)
        if sets_oven(action):
            warms_up = verb in _PREHEATING and action.attended is not True
            return PREHEAT_SECONDS if warms_up else _BRIEF_SECONDS
        if action.attended is False and not (verb := _kind_of_wait(graph, index, verb)):
            return _BRIEF_SECONDS
        if verb in _LIGHTING and "grill" in action.locations and action.attended is False:
            return PREHEAT_SECONDS
        if starts_boiling(graph, index):
            return default_seconds("boil")
        if verb in ("boil", "cook", "prepare") and (seconds := _by_the_packet(graph, index)):
            return seconds
        if verb in _COMING_TO and (seconds := _to_temperature(graph, index)):
            return seconds
        if verb in _ANNOUNCING and all(user != index for _, user in graph.uses):
            return _BRIEF_SECONDS  # "Make the sauce": the next steps take the time
        by_hand = action.attended is not False and verb not in _HEATING
        if by_hand and _BRIEFLY.search(graph.clause(index)):
            return min(default_seconds(verb), 2 * _BRIEF_SECONDS)
        if (by_hand or verb not in self.often_timed) and not action.until:
            seconds = default_seconds(verb)
        else:
            seconds = self.seconds(
                verb, _subject(graph, index, verb), open_ended=bool(action.until)
            )
        if verb in _COOLING:  # "until cold" takes no longer for a food that is often left for days
            seconds = min(seconds, max(self.seconds(verb), _LONGEST_COOLING))
        if action.attended is False and not (action.technique or action.until or verb in _HEATING):
            return min(seconds, _longest_bare_wait(verb, graph.clause(index)))
        return seconds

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


def _kind_of_wait(graph: ActionGraph, index: int, verb: str) -> str:
    """The verb that tells how long an unattended action lasts; empty if it only puts food away."""
    action, words = graph.actions[index], graph.clause(index)
    if not action.until and _only_puts_away(graph, index):
        return ""
    if verb in _COOLING and _PUT_BY.search(words):
        return ""
    if purpose := _WAITS_TO.search(words):  # "set aside to cool"
        return purpose[1]
    if verb in _PLACING and action.until:  # "pop it in the oven until set"
        return next((_DONE_IN[place] for place in action.locations if place in _DONE_IN), verb)
    return verb


def starts_boiling(graph: ActionGraph, index: int) -> bool:
    """Whether dry pasta goes into a hot pot, and no later action says how long it cooks."""
    action = graph.actions[index]
    may_boil = action.verb == "cook" or action.verb in _PUTTING_IN
    if not may_boil or not _takes_pasta(graph, action):
        return False
    if action.verb != "cook":
        recent = graph.actions[max(index - 3, 0) : index]
        feeders = [graph.actions[first] for first, second in graph.flows if second == index]
        techniques = [earlier.technique for earlier in (*recent, *feeders)]
        if not ("boil" in techniques or "simmer" in techniques or "boiling" in graph.clause(index)):
            return False
        if "drain" in [earlier.verb for earlier in recent[-2:]]:
            return False
    if action.until or action.verb == "cook":
        return True
    in_the_pot = {index}
    for first, second in sorted(graph.flows):
        if first in in_the_pot and graph.actions[first].verb != "drain":
            in_the_pot.add(second)
    return not any(graph.actions[later].technique for later in in_the_pot if later > index)


def _takes_pasta(graph: ActionGraph, action: Action) -> bool:
    for argument in action.arguments:
        for span in argument.spans:
            for index in span.foods:
                food = graph.foods[index]
                if ("pasta" in food.kind_of or food.name == "pasta") and not food.preparation:
                    return True
    return False


def _by_the_packet(graph: ActionGraph, index: int) -> int:
    """The usual time for pasta or a grain that is cooked as its packet says, or else 0."""
    if not _AS_THE_PACKET_SAYS.search(graph.clause(index)):
        return 0
    foods = [graph.foods[food] for food, user in graph.uses if user == index]
    kinds = {kind for food in foods for kind in (food.name, *food.kind_of)}
    return default_seconds("boil") if "pasta" in kinds else A_POT_OF_RICE * ("grain" in kinds)


def _to_temperature(graph: ActionGraph, index: int) -> int:
    """The time that food takes to come to a temperature that the text names, or else 0."""
    action, words = graph.actions[index], graph.clause(index)
    is_very_hot = action.temperature_of != "oven" and (action.temperature_c or 0) > _BOILING_POINT
    if (is_very_hot and action.verb == "heat") or _MUCH_WATER.search(words):
        return PREHEAT_SECONDS  # oil for deep frying, sugar for toffee, water for pasta
    if "to room temperature" in words:
        return _LONGEST_COOLING // 2
    if action.heat and action.verb in ("bring", "preheat") and not action.technique:
        return default_seconds("heat")  # an empty pan
    return default_seconds("bring") if _TO_THE_BOIL.search(words) else 0


def _longest_bare_wait(verb: str, words: str) -> int:
    """Recipes time the waits that are long, so one with no time or end is shorter than theirs."""
    if "completely" in words or "room temperature" in words:
        return _LONGEST_COOLING
    return max(default_seconds(verb), _SHORT_WAIT) if verb in _SLOW else _SHORT_WAIT


def _only_puts_away(graph: ActionGraph, index: int) -> bool:
    """Whether a wait with no time or end is no wait: the next action times it, or none needs it."""
    action = graph.actions[index]
    if action.verb in _HEATING or _HOW_COOL.search(graph.clause(index)):
        return False
    if action.verb in _COOLING and VERBS.value_of(usual_verb(action.verb), "in"):
        return " to " not in graph.clause(index)  # "refrigerate", but not "freeze to firm up"
    follows = graph.actions[index + 1 : index + 2]
    return (
        (index, index + 1) in graph.flows
        and follows[0].attended is False
        and follows[0].verb not in _HEATING
        and follows[0].locations == action.locations
        and index + 1 in stated_seconds(graph)
    )


def _subject(graph: ActionGraph, index: int, verb: str) -> str:
    """What best tells how long the verb takes: mostly, the first food that it is done to."""
    action = graph.actions[index]
    if verb == "cool" and (how := _HOW_COOL.search(graph.clause(index))):
        return how[0]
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

"""How long each action takes, as far as the text says."""

import re

from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph, Duration

_COOLING = verbs_with("cools")
_SERVING = verbs_with("serves")
# "Chill 4 to 8 hours" and "up to 3 days" say how long the food keeps, not how long it needs.
_LONGEST_PLAIN_RANGE = 1800
_SHELF_LIFE = 86_400  # and so does "store for 3 days"
_AN_INSTANT = 10  # "until a ribbon takes 2 seconds to sink" is a sign, and no length
_GOES_ON = re.compile(r"\bthen (?:for )?(?:about )?$")
SKIPPED = ("alternative", "make-ahead")  # the modes that a cook passes over


def is_done(action: Action) -> bool:
    """Whether a cook who follows the recipe once, straight through, does this."""
    return action.mode not in SKIPPED


def stated_seconds(graph: ActionGraph) -> dict[int, int]:
    """The time to allow for each action that has one in the text.

    Of several it is the first, but "30 minutes covered, then 20 uncovered" add up.
    """
    stated: dict[int, int] = {}
    for duration in graph.durations:
        index = duration.action
        if index is None or not (seconds := _allowance(duration, graph.actions[index].verb)):
            continue
        if index in stated:
            lead = graph.steps[duration.step][max(duration.start - 12, 0) : duration.start]
            if _GOES_ON.search(lead) or stated[index] < _AN_INSTANT:
                stated[index] = seconds + stated[index] * (stated[index] >= _AN_INSTANT)
        elif seconds < _SHELF_LIFE or not _is_shelf_life(graph, index, duration):
            stated[index] = seconds
    return stated


def _is_shelf_life(graph: ActionGraph, index: int, duration: Duration) -> bool:
    """Whether a long time tells how long food keeps: "store for 3 days", "eat within a week"."""
    verb = graph.actions[index].verb
    is_served = any(action.verb in _SERVING for action in graph.actions[: index + 1])
    is_within = graph.steps[duration.step].endswith("within ", 0, duration.start)
    is_finished = not any(action.technique for action in graph.actions[index + 1 :])
    return (
        (verb in ("keep", "store") and is_finished) or is_within or (is_served and verb in _COOLING)
    )


def _allowance(duration: Duration, verb: str) -> int:
    """The upper end of a range, unless that is a limit; twice that for "per side"."""
    if duration.kind not in ("total", "per-side"):
        return 0
    least, most = duration.min_seconds or 0, duration.max_seconds or 0
    is_limit = most - least > _LONGEST_PLAIN_RANGE and (most > 2 * least or verb in _COOLING)
    seconds = least if is_limit else max(least, most)
    return seconds * 2 if duration.kind == "per-side" else seconds

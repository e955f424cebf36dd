"""How long each action takes, as far as the text says."""

from cookgraph.records.graph import Action, ActionGraph, Duration

# "1 to 24 hours" and "up to 3 days" say how long the food keeps, not how long it needs.
_LONGEST_PLAIN_RANGE = 1800


def is_done(action: Action) -> bool:
    """Whether a cook who follows the recipe once, straight through, does this."""
    return action.mode not in ("alternative", "make-ahead")


def stated_seconds(graph: ActionGraph) -> dict[int, int]:
    """The time to allow for each action that has one in the text; of several, the first."""
    stated: dict[int, int] = {}
    for duration in graph.durations:
        if duration.action is not None and (seconds := _allowance(duration)):
            stated.setdefault(duration.action, seconds)
    return stated


def _allowance(duration: Duration) -> int:
    """The upper end of a range, unless that is a limit; twice that for "per side"."""
    if duration.kind not in ("total", "per-side"):
        return 0
    least, most = duration.min_seconds or 0, duration.max_seconds or 0
    is_limit = most - least > max(least, _LONGEST_PLAIN_RANGE)
    seconds = least if is_limit else max(least, most)
    return seconds * 2 if duration.kind == "per-side" else seconds

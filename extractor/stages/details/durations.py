"""Each length of time in a step, its kind, and the action that it measures."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.extractor.stages.details.times import Time, times_in
from cookgraph.extractor.stages.details.weights import RATE, by_weight
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Duration, DurationKind, Food

# What follows a time may say that it is for each side, also after a place or a heat; that it is a
# rhythm or a moment; or that it counts back from something.
_AFTER = re.compile(
    r"(?P<side>/side|\.?,? (?:(?:or so|more|longer) )?"
    r"(?:(?:over|on|in|at|under) (?:(?!and |until |then |or )[a-z-]+ ){1,4}?(?=(?:on|per) ))?"
    r"\(?(?:(?:on|for) )?(?:per|each|a|either|every)[ -]side)"
    r"|(?P<rhythm>s?[ -](?:intervals?|increments?|bursts?|at a time|into|mark|(?:has|have) "
    r"(?:passed|elapsed))\b)"
    r"|(?P<ahead>\)? (?:ahead|in advance|beforehand|earlier|(?:less|fewer) than|sh(?:ort|y) of"
    r"|(?:under|below) (?:the )?(?:time|pack|recomm|sugg|cook|dire)\w*"
    r"|left|remain(?:s|ing)?(?! \w)|to go)\b)"
    r"|(?P<before> before| prior)"
)
_SIDE_BEFORE = re.compile(r"(?:each|per) side,? (?:of \w+ \w* ?)?(?:for )?$")
# A rhythm ("every 10 minutes") or a moment within other work ("after 10 minutes").
_INTERVAL_BEFORE = re.compile(
    r"\b(?:every|each|after|(?<!\ba )(?:last|final)|first|intervals of|at|end of the) $"
)
_ONCE = ("once ", "when ", "after ")
_OF_THE_DISH = re.compile(r"\b(?:ready|table|dinner|meal) in (?:only |just |under |about )*$")
_AFTER_A_COMMA = re.compile(r", (?:about |around |approximately |at least )?$")
_BY_SIZE = re.compile(r" (?:per|for (?:each|every)) (?:inch|[0-9])")
_INSTEAD = re.compile(r"\bor (?!until|till|so\b|more|longer)(?:[a-z-]+ ){0,4}$")
_TAKES_TIME = verbs_with("unattended", "watched", "cooks", "mixes")
_SLOW = verbs_with("unattended", "watched", "cooks")
_MAY_LAST = verbs_with("unattended", "watched", "cooks", "mixes", "tends", "places", "adds")
_MIXING = verbs_with("mixes")
_A_DAY = 86_400  # work by hand does not take this long


def durations_in(step: Step, foods: Sequence[Food]) -> list[Duration]:
    """The durations of one step, in text order."""
    found: list[Duration] = []
    for time in times_in(step.text):
        action = step.action_at(time.start)
        kind = _kind(step, time, action)
        if action is not None and kind == "ahead":
            action = step.main_action(action)
        elif action is not None and kind != "interval":
            action = _timed_action(step, time, action, found)
        if found and (found[-1].action, found[-1].kind) == (action, kind):
            action = None if _restates(step.text, found[-1], time) else action
        if _OF_THE_DISH.search(step.text, max(time.start - 30, 0), time.start):
            action = None
        if kind == "total" and (rate := RATE.match(step.text, time.end)):
            time = by_weight(time, rate, foods)
        found.append(
            Duration(
                step=step.number,
                start=time.start,
                end=time.end,
                action=action,
                min_seconds=time.least,
                max_seconds=time.most,
                kind=kind,
            )
        )
    return found


def _timed_action(step: Step, time: Time, holder: int, found: Sequence[Duration]) -> int | None:
    """Whose time it is that stands in the clause of the action `holder`."""
    own, lead = step.actions[holder], step.text[max(time.start - 30, 0) : time.start]
    if own.verb in _SLOW and step.text.endswith("before ", 0, own.start) and "for " in lead:
        return holder  # "before chilling for an hour"
    action = step.main_action(holder)
    if step.actions[action].verb in _MIXING and (time.least or 0) >= _A_DAY:
        return None
    if step.actions[action].verb in _MAY_LAST:
        return action
    if _AFTER_A_COMMA.search(lead):  # "grill until soft, and turn it once, about 10 minutes"
        timed = {duration.action for duration in found}
        earlier = (i for i in range(action - 1, -1, -1) if step.in_one_sentence(i, action))
        slow = next((i for i in earlier if step.actions[i].verb in _SLOW), action)
        return action if slow in timed else step.main_action(slow)
    return None if (time.least or 0) >= _A_DAY and "for " not in lead else action


def _restates(text: str, first: Duration, time: Time) -> bool:
    """Whether a second time stands in for the first: "8 hours on low, or 4 hours on high"."""
    is_rate = RATE.match(text, time.end) or _BY_SIZE.match(text, time.end)
    return bool(is_rate or _INSTEAD.search(text, first.end, time.start))


def _kind(step: Step, time: Time, action: int | None) -> DurationKind:
    before = step.text[max(time.start - 30, 0) : time.start]
    found = _AFTER.match(step.text, time.end)
    after = found and found.lastgroup
    if after == "side" or ("side" in before and _SIDE_BEFORE.search(before)):
        return "per-side"
    if after == "rhythm" or step.text.startswith("every", time.start):
        return "interval"
    if not before.endswith("for ") and _INTERVAL_BEFORE.search(before[-14:]):
        return "interval"
    if not after:
        return "interval" if action is not None and _is_past(step, time, action) else "total"
    if after == "ahead" or action is None:
        return "ahead"
    # "Cool 10 minutes before slicing" lasts that long; "add 5 minutes before the end" does not.
    verb = step.actions[step.main_action(action)]
    takes_time = verb.verb in _TAKES_TIME or verb.verb in ("set", "stir", "drain")
    takes_time = takes_time and not step.text.startswith(" in ", verb.end)  # "mix in the rice"
    lasts = before.endswith("for ") or (verb.start < time.start and takes_time)
    return "total" if lasts else "ahead"


def _is_past(step: Step, time: Time, index: int) -> bool:
    """A time that the action only waits for is not its own: "once it has had an hour, slice it"."""
    action = step.actions[index]
    return time.start < action.start and step.text.startswith(_ONCE, action.clause_start)

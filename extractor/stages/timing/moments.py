"""Work that belongs inside a long action: "baste while it roasts", "cover after 30 minutes"."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cookgraph.extractor.stages.timing.connectives import SUBORDINATE, Cue
from cookgraph.extractor.stages.timing.kitchen import leaves_heat, sets_oven
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph, Duration

Kind = Literal["after", "before-end", "halfway", "every", "now-and-then"]

_ADDING = verbs_with("+in")
_COOKING = verbs_with("cooks")
_LOOK_BACK = 8  # actions among which to seek the one that is going on
_LONG = 180  # seconds; a shorter action has no inside worth planning
_NEAR_THE_END = 180  # seconds, for "towards the end"
_MOST_REPEATS = 12
_A_WORD = len(", while ")

_EVERY = re.compile(r"\b(?:every|each) $")
_LAST = re.compile(r"\b(?:last|final) $")
_AFTER = re.compile(r"\b(?:after (?:about |the first )?|at )$")
_INTO = re.compile(r" (?:into|mark)\b")
_BEFORE_THE_END = re.compile(
    r" (?:(?:before|from) [^,.]{0,40}?\b(?:end|done|ready|finish\w*|up)"
    r"|left|remain\w*|to go)\b"
)
_COOKING_TIME = r"(?:the )?(?:cook|bak|roast|grill|broil|simmer|brais|smok|steam|boil|fry)"
_UNTIMED = re.compile(
    r"(?P<halfway>\b(?:half[ -]?way|mid-?way|part[ -]?way) (?:through|thru|into|during)\b"
    rf"(?: {_COOKING_TIME}\w*(?: time)?)?|\bonce during\b \w+)"
    r"|\b(?:during|for|in) the (?:last|final) (?P<hour>hour)\b"
    r"|(?P<end>\b(?:during|in|towards?) (?:the )?(?:last|final) (?:minute|moment)s"
    r"|\b(?:towards?|near) the end of "
    rf"{_COOKING_TIME}\w*)"
    rf"|\bduring {_COOKING_TIME}\w*|\b(?:occasionally|frequently|often|periodically)\b"
    r"|\bfrom time to time|\bonce or twice|\bnow and (?:then|again)"
)
_AS_IT_COOKS = re.compile(rf",? (?:while|as) (?:it |they |it's |they're )?{_COOKING_TIME}")
# Each of the phrases above has one of these in it, which are far quicker to look for.
_CUES = (
    *("way", "uring", "final", "last", "end of", "occasion", "frequent", "often", "period"),
    *("time to", "twice", "now a", " while ", " as "),
)


class Moment(NamedTuple):
    """When, within a long action, a part of it is done. Its words stop at `end` of the step."""

    kind: Kind
    seconds: int
    end: int

    def offsets(self, length: int) -> list[int]:
        """Each time that it comes, in seconds from the start of an action of that length."""
        if self.kind == "every":
            return list(range(self.seconds, length, self.seconds))[:_MOST_REPEATS]
        if self.kind == "now-and-then":
            return [length // 180 * 60, length // 90 * 60]
        return [
            {"after": self.seconds, "before-end": length - self.seconds}.get(
                self.kind, length // 120 * 60
            )
        ]


def moments_of(graph: ActionGraph, among: Sequence[int] | None = None) -> dict[int, Moment]:
    """The moment of each action whose words name one, or of each `among` these."""
    among = range(len(graph.actions)) if among is None else among
    found: dict[int, Moment] = {}
    for time in graph.durations:
        if time.kind in ("interval", "ahead") and time.action is not None and time.action in among:
            moment = _timed(graph, time)
            if moment:
                found.setdefault(time.action, moment)
    clauses = []  # each with the first word after it
    for index in among:
        action = graph.actions[index]
        clauses.append(graph.steps[action.step][action.clause_start : action.clause_end + _A_WORD])
    cues = list(filter("".join(clauses).__contains__, _CUES))
    for index, clause in zip(among, clauses, strict=True) if cues else ():
        if index in found or not any(map(clause.__contains__, cues)):
            continue
        action = graph.actions[index]
        step, start, end = graph.steps[action.step], action.clause_start, action.clause_end
        if words := _UNTIMED.search(step[start:end].lower()):
            found[index] = _untimed(words, start)
        elif _AS_IT_COOKS.match(step, end):
            found[index] = Moment("now-and-then", 0, end)
    return found


def _timed(graph: ActionGraph, time: Duration) -> Moment | None:
    step, seconds = graph.steps[time.step], time.min_seconds or time.max_seconds
    lead = step[max(time.start - 20, 0) : time.start].lower()
    if not seconds:
        return None
    if _EVERY.search(lead) or step[time.start : time.end].lower().startswith("every"):
        return Moment("every", seconds, time.end)
    if ending := _BEFORE_THE_END.match(step, time.end):
        return Moment("before-end", seconds, ending.end())
    is_added = time.action is not None and graph.actions[time.action].verb in _ADDING
    if is_added and step.startswith(" before serving", time.end):
        return Moment("before-end", seconds, time.end + len(" before serving"))
    if _LAST.search(lead):
        return Moment("before-end", seconds, time.end)
    if _AFTER.search(lead) or _INTO.match(step, time.end):
        return Moment("after", seconds, time.end)
    return None


def _untimed(words: re.Match[str], start: int) -> Moment:
    end = start + words.end()
    if words["hour"] or words["end"]:
        return Moment("before-end", 3600 if words["hour"] else _NEAR_THE_END, end)
    return Moment("halfway" if words["halfway"] else "now-and-then", 0, end)


def long_hosts(
    graph: ActionGraph, cues: Sequence[Cue], seconds: Sequence[int], wholes: Sequence[int]
) -> dict[int, int]:
    """For each main action that belongs inside an earlier and longer one, that one.

    The rest of its sentence goes with it: "After 30 minutes, remove the lid and baste."
    """
    parts, follows_a_host = [], False
    for index, action in enumerate(graph.actions):
        if not follows_a_host:
            follows_a_host = seconds[index] >= _LONG and _can_host(action)
        elif cues[index].relation not in SUBORDINATE:
            parts.append(index)
    moments = moments_of(graph, parts) if parts else {}
    if not moments:
        return {}
    flows = PartialOrder(len(cues), graph.flows)
    hosts: dict[int, int] = {}
    for part, moment in sorted(moments.items()):
        host = None if part in hosts else _host(graph, part, seconds, wholes, flows)
        if host is None or host in hosts:
            continue
        between = {wholes[i] for i in members(flows.later[host] & flows.earlier[part])}
        is_next = all(hosts.get(wholes[i], wholes[i]) == host for i in range(host, part))
        is_past = any(hosts.get(other, other) != host for other in between)
        if is_past and not _is_named(graph, host, part):
            continue  # its food has been through other steps since
        if not _fits(graph, part, moment, seconds[part], seconds[host], is_next):
            continue
        left = seconds[host] - max(moment.offsets(seconds[host])[:1], default=0)
        for index in range(part, len(cues)):
            if cues[index].sentence != cues[part].sentence:
                break
            if index > part and (seconds[index] > left or leaves_heat(graph, index)):
                break
            hosts[index] = host
    return hosts


def _host(
    graph: ActionGraph,
    part: int,
    seconds: Sequence[int],
    wholes: Sequence[int],
    flows: PartialOrder,
) -> int | None:
    """The latest long action that the part names, or that its food has been through, or of all."""
    long = [
        (_is_named(graph, index, part), flows.precedes(index, part), index)
        for index in range(max(part - _LOOK_BACK, 0), part)
        if wholes[index] == index and seconds[index] >= _LONG and _can_host(graph.actions[index])
    ]
    return max(long)[-1] if long else None


def _is_named(graph: ActionGraph, host: int, part: int) -> bool:
    """Whether a part says "of roasting", or the like."""
    return f"of {graph.actions[host].verb.removesuffix('e')}" in graph.clause(part)


def _can_host(action: Action) -> bool:
    waits = action.attended is False or action.verb in _COOKING
    return waits and is_done(action) and not sets_oven(action)


def _fits(
    graph: ActionGraph, part: int, moment: Moment, own: int, length: int, is_next: bool
) -> bool:
    action = graph.actions[part]
    if moment.seconds >= length or not is_done(action):
        return False
    if moment.kind in ("every", "now-and-then"):  # with an end of its own, it is a further step
        repeats = action.verb not in _COOKING and not action.until and own < _LONG
        return repeats and (is_next or moment.kind == "every")
    # "Bake for 25 minutes. After 10 minutes, turn it out" counts from the end of the baking.
    return moment.kind != "after" or not leaves_heat(graph, part)

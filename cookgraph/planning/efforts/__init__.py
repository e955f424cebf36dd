"""What each action takes: time, a cook and heat. What the graph does not say, it may imply."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.heat_sources import Source, heat_sources
from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.extractor.stages.timing.signs import Wait, implied_waits
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.lexicon import verbs_with
from cookgraph.planning.efforts.batches import is_in_batches
from cookgraph.planning.efforts.doneness import cook_through
from cookgraph.planning.efforts.guesses import ONE_SIDE, guessed
from cookgraph.planning.jobs import Effort
from cookgraph.records.graph import Action, ActionGraph

_COOKING = verbs_with("cooks")
_HEATING = verbs_with("heats")
_TENDING = verbs_with("tends")
_IT_TAKES = re.compile(
    r"\b(?:takes?|took) [^.]{0,20}$|[.;] \(?(?:(?:[Aa]bout|[Aa]round|[Aa]pprox\w*) )?$"
)
_SOME_MORE = re.compile(r"\b(?:another|more|further|additional|longer)\b")
_ON_LOW_FOR_HOURS = re.compile(r"\bon (?:low|high) for (?:[3-9]|1\d)\b[^.]{0,8}hours", re.I)
_AN_IRON = re.compile(r"(?<!cast)[ -](?:iron|maker)\b")
_AN_OVEN = re.compile(r"oven|°|degrees")
_OF_THE_WHOLE = re.compile(r"\b(?:total|in all|up to|keep|store|ahead|every|if|or)\b[^.]*$", re.I)
_FAR_BACK = 20  # actions that "after an hour" may be about
_WATCHED = 360  # a pan that needs less is not left alone
_LONGEST_REMARK = 4 * 3600  # a longer time in a remark is about keeping


def efforts_of(
    graph: ActionGraph, typical: TypicalDurations, moments: Mapping[int, Moment]
) -> list[Effort]:
    """One for each action."""
    stated, parts = stated_seconds(graph), dict(graph.during)
    told_later, waits = dict([*_times_in_remarks(graph)][::-1]), implied_waits(graph, stated)
    efforts: list[Effort] = []
    for index, (action, heat) in enumerate(zip(graph.actions, heat_sources(graph), strict=True)):
        seconds = stated.get(index) or told_later.get(index) or action.estimated_seconds
        effort = Effort(
            seconds or typical.estimate(graph, index),
            index not in stated,
            action.attended is not False,
            _heat(graph, index, heat, efforts),
        )
        if effort.heat == "burner" and action.technique and is_in_batches(graph, index):
            effort = effort._replace(seconds=2 * effort.seconds, estimated=True)
        elif index in waits and index not in parts:
            effort = _waiting(action, effort, waits[index])
        elif effort.estimated and index not in parts:
            effort = guessed(graph, index, effort, efforts, moments.get(index))
        efforts.append(effort)
    for index, moment in moments.items():
        if moment.kind == "after" and index not in parts:
            _make_time(graph, index, moment.seconds, efforts)
    for part, whole in graph.during:  # "season and leave for an hour" takes that hour
        own, host = efforts[part], efforts[whole]
        if own.heat == "burner" and not host.heat and is_gerund(graph, graph.actions[part]):
            host = efforts[whole] = host._replace(heat=own.heat)  # "cover, simmering until soft"
        if host.estimated and host.attended and not own.estimated and own.seconds > host.seconds:
            efforts[whole] = host._replace(seconds=own.seconds, attended=own.attended)
    cook_through(graph, efforts)
    return efforts


def _make_time(graph: ActionGraph, index: int, seconds: int, efforts: list[Effort]) -> None:
    """What goes before "after 20 minutes" lasts that long, unless something earlier has."""
    parts = dict(graph.during)
    earlier = [i for i in range(max(index - _FAR_BACK, 0), index) if i not in parts]
    feeders = [i for i in earlier if (i, index) in graph.flows] or earlier
    near = earlier[-3:]  # further back, only a stated time can be meant
    times = (efforts[i].seconds for i in earlier if i in near or not efforts[i].estimated)
    if feeders and all(time < 0.75 * seconds for time in times):
        last = efforts[feeders[-1]]
        if last.estimated and seconds >= ONE_SIDE:
            efforts[feeders[-1]] = last._replace(seconds=seconds, attended=False)


def _waiting(action: Action, effort: Effort, wait: Wait) -> Effort:
    """A brief action that goes on until a sign. The cook stays only to stir or to fry."""
    heat: Source | None = None
    if wait.verb in _HEATING:
        heat = "oven" if wait.verb == "bake" else "burner"
    stays = wait.verb in ("cook", "melt") and (action.verb in _TENDING or effort.seconds < _WATCHED)
    attended = effort.attended and (stays or effort.seconds < ONE_SIDE)
    return Effort(
        effort.seconds, True, attended, effort.heat or heat, "" if action.until else wait.sign
    )


def _times_in_remarks(graph: ActionGraph) -> Iterator[tuple[int, int]]:
    """Each time in a remark, with the last action before it in its step.

    It is that action's if the remark says "this takes", or if the action cooks or waits.
    """
    parts = dict(graph.during)
    for time in graph.durations:
        seconds, step = time.max_seconds or time.min_seconds, graph.steps[time.step]
        if not seconds or time.action is not None or time.kind != "total":
            continue
        own = (i for i, a in enumerate(graph.actions) if a.step == time.step and a.end < time.start)
        for index in [index for index in own if index not in parts][-1:]:
            action = graph.actions[index]
            is_slow = (action.technique or action.until) and seconds <= _LONGEST_REMARK
            is_plain = is_slow and not _OF_THE_WHOLE.search(step, action.clause_end, time.start)
            if is_plain or _IT_TAKES.search(step, 0, time.start):
                yield index, seconds


def _heat(
    graph: ActionGraph, index: int, heat: Source | None, earlier: Sequence[Effort]
) -> Source | None:
    """What cooks an action's food, where that depends on the rest of the recipe."""
    action = graph.actions[index]
    last = next((effort.heat for effort in reversed(earlier) if effort.heat), None)
    if heat == "oven":
        text = " ".join(graph.steps).lower()
        if _AN_IRON.search(text) and not _AN_OVEN.search(text):  # waffles are "baked" too
            return "cooker"
        is_told = action.temperature_c or any(time.action == index for time in graph.durations)
        return None if action.verb == "keep" and not is_told else heat  # "keep warm" claims none
    if heat == "burner" and _ON_LOW_FOR_HOURS.search(graph.clause(index)):
        return "cooker"
    if action.verb == "cook" and last == "oven" and not action.heat:
        return last if heat == "burner" and _SOME_MORE.search(graph.clause(index)) else heat
    if not heat and action.verb == "return" and graph.clause(index).endswith(" heat"):
        return "burner"
    if not heat and action.verb in ("leave", "let", "allow") and index:
        cooks_on = not _COOKING.isdisjoint(graph.clause(index).split())  # "allow it to sizzle"
        return earlier[-1].heat if cooks_on or graph.actions[index - 1].heat else None
    return heat

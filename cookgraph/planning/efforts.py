"""What each action takes: time, a cook and heat. What the graph does not say, it may imply."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.heat_sources import Source, heat_sources
from cookgraph.extractor.stages.timing.hints import starts_boiling
from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.extractor.stages.timing.signs import Wait, implied_waits
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph

_COOKING = verbs_with("cooks")
_HEATING = verbs_with("heats")
_TENDING = verbs_with("tends")
_IT_TAKES = re.compile(
    r"\b(?:takes?|took) [^.]{0,20}$|[.;] \(?(?:(?:[Aa]bout|[Aa]round|[Aa]pprox\w*) )?$"
)
_IN_BATCHES = re.compile(r"\bin (?:\w+ )?batches\b|\b(?:\d|one|two|three|four|few) at a time", re.I)
_IN_ALL = re.compile(r"\btotal\b|\bin all\b")
_SOME_MORE = re.compile(r"\b(?:another|more|further|additional|longer)\b")
_THE_REST = re.compile(r"\b(?:remaining|rest of)\b")
_FROM_THE_COLD = re.compile(r"\b(?:from|out of) (?:the )?(?:fridge|refrigerator|freezer)")
_PRESSING_START = re.compile(r"\b(?:press|push)\b.{0,12}\bstart\b|\bstart (?:the )?machine", re.I)
_ON_LOW_FOR_HOURS = re.compile(r"\bon (?:low|high) for (?:[3-9]|1\d)\b[^.]{0,8}hours", re.I)
_TO_COOL = re.compile(r"\bcool\b(?! slightly| briefly)", re.I)
_ICING = re.compile(r"\b(?:frost|icing|buttercream|cooled cake)", re.I)
_NOT_RAW = re.compile(r"\b(?:cooked|rotisserie|leftover|shredded|smoked)", re.I)
_AN_IRON = re.compile(r"(?<!cast)[ -](?:iron|maker)\b")
_AN_OVEN = re.compile(r"oven|°|degrees")
_LOOK_BACK = 4  # actions that "repeat" may be about
_FAR_BACK = 20  # actions that "after an hour" may be about
_LONGEST_LEAD = 7200  # of "an hour before serving"
_LONGEST_HANDWORK = 1200  # nobody stands over a pan for longer unless told how long
_WATCHED = 360  # a pan that needs less is not left alone
_MORE_BATCHES = 3  # of the stove, when the text does not count them
_POULTRY = 720  # for pieces to cook through
_ONE_SIDE = 180  # of a pancake
_A_CAKE, _UNTIL_COLD = 1200, 3600  # seconds of baking, and then of cooling
_DOUGH_CYCLE, _BREAD_CYCLE = 5400, 10_800


class Effort(NamedTuple):
    """An action's needs."""

    seconds: int
    estimated: bool
    attended: bool
    heat: Source | None
    sign: str = ""  # see `Job`


def efforts_of(
    graph: ActionGraph, typical: TypicalDurations, moments: Mapping[int, Moment]
) -> list[Effort]:
    """One for each action."""
    stated, parts = stated_seconds(graph), dict(graph.during)
    told_later, waits = dict(_times_in_remarks(graph)), implied_waits(graph, stated)
    efforts: list[Effort] = []
    for index, (action, heat) in enumerate(zip(graph.actions, heat_sources(graph), strict=True)):
        seconds = stated.get(index) or told_later.get(index) or action.estimated_seconds
        effort = Effort(
            seconds or typical.estimate(graph, index),
            index not in stated,
            action.attended is not False,
            _heat(graph, index, heat, efforts),
        )
        if effort.heat == "burner" and action.technique and _is_in_batches(graph, index):
            effort = effort._replace(seconds=2 * effort.seconds, estimated=True)
        elif index in waits and index not in parts:
            effort = _waiting(action, effort, waits[index])
        elif effort.estimated and index not in parts:
            effort = _untimed(graph, index, effort, efforts, moments.get(index))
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
    return efforts


def _make_time(graph: ActionGraph, index: int, seconds: int, efforts: list[Effort]) -> None:
    """What goes before "after 20 minutes" lasts that long, unless something earlier has."""
    parts = dict(graph.during)
    earlier = [i for i in range(max(index - _FAR_BACK, 0), index) if i not in parts]
    feeders = [i for i in earlier if (i, index) in graph.flows] or earlier
    if feeders and all(efforts[i].seconds < 0.75 * seconds for i in earlier):
        last = efforts[feeders[-1]]
        if last.estimated and seconds >= _ONE_SIDE:
            efforts[feeders[-1]] = last._replace(seconds=seconds, attended=False)


def _waiting(action: Action, effort: Effort, wait: Wait) -> Effort:
    """A brief action that goes on until a sign. The cook stays only to stir or to fry."""
    heat: Source | None = None
    if wait.verb in _HEATING:
        heat = "oven" if wait.verb == "bake" else "burner"
    stays = wait.verb in ("cook", "melt") and (action.verb in _TENDING or effort.seconds < _WATCHED)
    attended = effort.attended and (stays or effort.seconds < _ONE_SIDE)
    return Effort(
        effort.seconds, True, attended, effort.heat or heat, "" if action.until else wait.sign
    )


def _times_in_remarks(graph: ActionGraph) -> Iterator[tuple[int, int]]:
    """Each "this takes 20 minutes", with the last action before it in its step."""
    parts = dict(graph.during)
    for time in graph.durations:
        seconds = time.max_seconds or time.min_seconds
        if seconds and _IT_TAKES.search(graph.steps[time.step], 0, time.start):
            own = (
                i for i, a in enumerate(graph.actions) if a.step == time.step and a.end < time.start
            )
            wholes = [index for index in own if index not in parts]
            if wholes and time.action is None:
                yield wholes[-1], seconds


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
        is_timed = any(time.action == index for time in graph.durations)
        return None if action.verb == "keep" and not is_timed else heat  # "keep warm" claims none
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


def _untimed(
    graph: ActionGraph, index: int, effort: Effort, earlier: Sequence[Effort], moment: Moment | None
) -> Effort:
    """An action with no time of its own may stand for much more than its verb's."""
    if starts_boiling(graph, index):
        return effort._replace(attended=False, heat=effort.heat or "burner")
    if graph.actions[index].verb == "repeat" and _THE_REST.search(graph.clause(index)):
        batch = [other for other in earlier[-_LOOK_BACK:] if other.heat][-2:]
        if batch and (batch[-1].attended or batch[-1].heat == "oven"):
            once = batch[-1].seconds + batch[0].seconds * batch[0].attended
            again = min(_MORE_BATCHES * once, _LONGEST_HANDWORK) * batch[-1].attended
            seconds = max(effort.seconds, once, again)
            return batch[-1]._replace(seconds=seconds, estimated=True)
    if _must_get_cold(graph, index, earlier):
        return effort._replace(seconds=max(effort.seconds, _UNTIL_COLD))
    beside = [action.verb for action in graph.actions[max(index - 1, 0) : index + 2]]
    if effort.heat == "burner" and "flip" in beside and not _is_meat(graph):
        effort = effort._replace(seconds=min(effort.seconds, _ONE_SIDE))
    if effort.heat == "burner" and _is_all_that_cooks_poultry(graph, index):
        effort = effort._replace(seconds=max(effort.seconds, _POULTRY))
    if wait := _wait_after(graph, index, moment):
        return effort._replace(seconds=wait, attended=False)
    return effort._replace(attended=effort.attended and effort.seconds <= _LONGEST_HANDWORK)


def _is_all_that_cooks_poultry(graph: ActionGraph, index: int) -> bool:
    """Whether an action is the last to cook, in a recipe that times no real cooking of its bird."""
    cooking = [i for i, action in enumerate(graph.actions) if action.verb in _COOKING]
    stated = stated_seconds(graph)
    is_raw = any(
        "poultry" in (food.name, *food.kind_of)
        and "stock" not in food.kind_of
        and not _NOT_RAW.search(line)
        for food, line in zip(graph.foods, graph.ingredients, strict=False)
    )
    return (
        is_raw and cooking[-1:] == [index] and all(stated.get(i, 0) <= _ONE_SIDE for i in cooking)
    )


def _is_meat(graph: ActionGraph) -> bool:
    return any("meat" in food.kind_of for food in graph.foods)


def _must_get_cold(graph: ActionGraph, index: int, earlier: Sequence[Effort]) -> bool:
    """Whether an action is the last cooling of a cake that is then iced."""
    words, later = graph.clause(index), graph.actions[index + 1 :]
    baked = any(e.heat == "oven" and e.seconds >= _A_CAKE for e in earlier[-_LOOK_BACK:])
    if not baked or not _TO_COOL.search(words) or any(action.verb == "cool" for action in later):
        return False
    return any(_ICING.search(graph.clause(i)) for i in range(index + 1, len(graph.actions)))


def _is_in_batches(graph: ActionGraph, index: int) -> bool:
    """Whether an action, or the one that has just filled its pan, takes only some of the food."""
    fills = index and graph.actions[index - 1].verb in ("place", "drop", "lower")
    words = " ".join(map(graph.clause, range(index - bool(fills), index + 1)))
    return bool(_IN_BATCHES.search(words)) and not _IN_ALL.search(words)


def _wait_after(graph: ActionGraph, index: int, moment: Moment | None) -> int:
    """The time that a brief action sets going: "take it out of the fridge an hour before"."""
    words = graph.clause(index)
    if moment and moment.kind == "before-end" and moment.seconds <= _LONGEST_LEAD:
        return 0 if graph.actions[index].temperature_of == "oven" else moment.seconds
    if _FROM_THE_COLD.search(words):
        leads = (d.min_seconds or 0 for d in graph.durations if d.action == index)
        return next((seconds for seconds in leads if seconds <= _LONGEST_LEAD), 0)
    if _PRESSING_START.search(words) and any("yeast" in food.name for food in graph.foods):
        is_timed_later = any("cycle" in graph.clause(i) for i in stated_seconds(graph))
        bakes_later = any(action.technique for action in graph.actions[index + 1 :])
        return 0 if is_timed_later else _DOUGH_CYCLE if bakes_later else _BREAD_CYCLE
    return 0

"""The lengths of untimed actions that stand for much more, or less, than their verb's."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.text.titles import dish_noun
from cookgraph.extractor.stages.timing.heat_sources import on_the_stove
from cookgraph.extractor.stages.timing.hints import starts_boiling
from cookgraph.extractor.stages.timing.lengths import is_done, stated_seconds
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.cooking_times import is_raw, seconds_to_cook
from cookgraph.lexicon.phrases import says
from cookgraph.planning.jobs import Effort
from cookgraph.records.graph import ActionGraph

LONGEST_HANDWORK = 1200  # nobody stands over a pan for longer unless told how long
ONE_SIDE = 180  # of a pancake

_COOKING = verbs_with("cooks")
_STARTING = verbs_with("commutes") | {"prepare"}  # these may be all that is said of the cooking
_THE_REST = re.compile(r"\b(?:remaining|rest of|until (?:all|you|the entire)|to make|more)\b")
_MANY_MORE = re.compile(
    r"\b(?:batter|dough|mixture|filling|until|wrappers|tortillas|flatbreads|batches)\b"
)
_FROM_THE_COLD = re.compile(r"\b(?:from|out of) (?:the )?(?:fridge|refrigerator|freezer)")
_PRESSING_START = re.compile(
    r"\b(?:press|push)\b.{0,12}\bstart\b|\bstart (?:the )?(?:bread )?machine|^select .*\b(?:cycle"
    r"|setting)\b(?!.*start)",
    re.I,
)
_LEAVING = verbs_with("cools", "places") | {"soak", "brine", "thaw"}
_AN_OFFER = re.compile(r"\b(?:up to|can|may|as (?:much|long)|before (?:the end|serving))\b")
_TO_COOL = re.compile(r"\bcool\b(?! slightly| briefly| a )", re.I)
_COMPLETELY = re.compile(r"\b(?:completely|fully|thoroughly)\b")
_ICING = re.compile(r"\b(?:frost|icing|buttercream|glaze|whipped|cooled cake)", re.I)
_SECOND_SIDE = re.compile(r"\b(?:other|second) side\b")
_CHILLING = ("chill", "freeze", "refrigerate")
_FIRM_ONLY = verbs_with("cuts") | {"lift", "roll", "unmold"}
_FOR_NOW = re.compile(r"\b(?:until|while|up to|if)\b")
_CHURNING = ("churn", "freeze", "process")
_AN_ICE_CREAM_MAKER = re.compile(r"ice[ -]cream (?:maker|machine|freezer)|\b[Cc]hurn")
_SLOW_COOKING = 7200
_NATURAL_RELEASE = re.compile(r"natural\w*[ -](?:pressure )?release|release (?:\w+ ){0,2}naturally")
_TO_DEPRESSURIZE = 900
_TO_CHURN = 1500
_LOOK_BACK = 7  # actions that "repeat" may be about
_MORE_BATCHES = 3  # when the text does not count them
_MANY_BY_HAND = 900
_WATCHED = 720  # a pan that needs longer is left alone
_LONGEST_LEAD = 7200  # of "an hour before serving"
_A_CAKE, _UNTIL_COLD = 1200, 3600  # seconds of baking, and then of cooling
_DOUGH_CYCLE, _BREAD_CYCLE = 5400, 10_800


def guessed(
    graph: ActionGraph, index: int, effort: Effort, earlier: Sequence[Effort], moment: Moment | None
) -> Effort:
    """The effort of an action with no time of its own."""
    if starts_boiling(graph, index):
        return effort._replace(attended=False, heat=effort.heat or "burner")
    words, is_one_by_one = graph.clause(index), says("one-by-one", dish_noun(graph.title or ""))
    repeats = graph.actions[index].verb in ("repeat", "continue")
    if repeats and (is_one_by_one or _THE_REST.search(words)):
        first = graph.actions[index].step - 1
        recent = [
            e for e, action in zip(earlier, graph.actions, strict=False) if action.step >= first
        ]
        return repeated(effort, recent, is_one_by_one or bool(_MANY_MORE.search(words)))
    if graph.actions[index].verb in _CHURNING and _AN_ICE_CREAM_MAKER.search(
        _sentence(graph, index)
    ):
        return effort._replace(seconds=_TO_CHURN, attended=False)
    if not effort.attended and (cooling := _time_to_get_cold(graph, index, earlier)):
        return effort._replace(seconds=max(effort.seconds, cooling))
    beside = [action.verb for action in graph.actions[max(index - 1, 0) : index + 2]]
    if effort.heat == "burner" and "flip" in beside and not _is_meat(graph):
        effort = effort._replace(seconds=min(effort.seconds, ONE_SIDE))
    if _NATURAL_RELEASE.search(words):
        return effort._replace(seconds=max(effort.seconds, _TO_DEPRESSURIZE), attended=False)
    if graph.actions[index].technique == "slow-cook" and effort.seconds >= ONE_SIDE:
        return effort._replace(seconds=max(effort.seconds, _SLOW_COOKING))
    if effort.heat == "burner" and graph.actions[index].verb in ("let", "allow", "subside"):
        return effort._replace(seconds=min(effort.seconds, ONE_SIDE))
    first_side = next((other for other in reversed(earlier[-2:]) if other.heat), None)
    if effort.heat and first_side and _SECOND_SIDE.search(words):
        effort = effort._replace(seconds=max(first_side.seconds, 60), attended=True)
    if wait := _wait_after(graph, index, moment):
        return effort._replace(seconds=wait, attended=False)
    return effort._replace(attended=effort.attended and effort.seconds <= LONGEST_HANDWORK)


def repeated(effort: Effort, earlier: Sequence[Effort], are_many: bool) -> Effort:
    """ "Repeat with the rest" takes another batch's time, or several."""
    heated = [other for other in earlier[-_LOOK_BACK:] if other.heat]
    batch = ([other for other in heated if other.attended and other.heat != "oven"] or heated)[-2:]
    if not batch:
        return effort._replace(seconds=max(effort.seconds, _MANY_BY_HAND * are_many))
    if batch[-1].heat == "burner" and not batch[-1].attended:
        return effort
    seconds = batch[-1].seconds + sum(one.seconds for one in batch[:-1] if one.attended)
    if are_many:
        seconds = max(seconds, min(_MORE_BATCHES * seconds, LONGEST_HANDWORK))
    return batch[-1]._replace(seconds=max(effort.seconds, seconds), estimated=True, sign="")


def cook_through(graph: ActionGraph, efforts: list[Effort]) -> None:
    """Lengthen a guess wherever a raw food would get less heat, in all, than it needs."""
    reach, parts = PartialOrder(len(efforts), graph.flows), dict(graph.during)
    stated, stove = stated_seconds(graph), on_the_stove(graph, [effort.heat for effort in efforts])
    for line, first in dict(sorted(graph.uses, reverse=True)).items():
        needs = seconds_to_cook(graph.foods[line])
        if not needs or line >= len(graph.ingredients) or not is_raw(graph.ingredients[line]):
            continue
        way = [first, *members(reach.later[first])]
        way = [index for index in way if is_done(graph.actions[index]) and index not in parts]
        heated = [index for index in way if efforts[index].heat]
        cooking = [index for index in heated if graph.actions[index].verb in _COOKING]
        guesses = [index for index in cooking if index not in stated]
        if not cooking and graph.actions[first].verb in _STARTING and first not in stated:
            guesses = [first] * (stove[first] or graph.actions[first].verb == "prepare")
        is_told = 2 * sum(stated.get(index, 0) for index in heated) >= needs
        is_open = any(graph.actions[index].verb in ("repeat", "continue") for index in way)
        if guesses and not (is_told or is_open):
            index = guesses[-1]
            effort = efforts[index]
            lacks = needs * (1 + (effort.heat == "oven")) - sum(efforts[i].seconds for i in heated)
            if lacks > 0:
                seconds = -(-(effort.seconds + lacks) // 60) * 60
                attended, heat = effort.attended and seconds <= _WATCHED, effort.heat or "burner"
                efforts[index] = effort._replace(seconds=seconds, attended=attended, heat=heat)


def _sentence(graph: ActionGraph, index: int) -> str:
    action = graph.actions[index]
    return graph.steps[action.step][: action.clause_end].rpartition(". ")[2]


def _is_bread(graph: ActionGraph) -> bool:
    return any("yeast" in food.name for food in graph.foods) or "bread ma" in " ".join(graph.steps)


def _is_meat(graph: ActionGraph) -> bool:
    return any("meat" in food.kind_of for food in graph.foods)


def _time_to_get_cold(graph: ActionGraph, index: int, earlier: Sequence[Effort]) -> int:
    """For cooling that the next steps need: to ice a cake, or to cut what has been chilled."""
    later = range(index + 1, len(graph.actions))
    if (verb := graph.actions[index].verb) in _CHILLING:
        takers = {graph.actions[b].verb for a, b in graph.flows if a == index}
        is_needed = takers - {"serve"} if verb == "freeze" else takers & _FIRM_ONLY
        return _UNTIL_COLD // 2 if is_needed and not _FOR_NOW.search(graph.clause(index)) else 0
    is_last = all(graph.actions[i].verb != "cool" for i in later)
    if not is_last or not _TO_COOL.search(graph.clause(index)):
        return 0
    words = " ".join(map(graph.clause, later))
    baking = max((effort.seconds for effort in earlier if effort.heat == "oven"), default=0)
    if baking and (_ICING.search(words) or _COMPLETELY.search(graph.clause(index))):
        return _UNTIL_COLD if baking >= _A_CAKE else _UNTIL_COLD // 2
    return _UNTIL_COLD // 2 if "cooled" in words else 0


def _wait_after(graph: ActionGraph, index: int, moment: Moment | None) -> int:
    """The time that a brief action sets going: "take it out of the fridge an hour before"."""
    words = graph.clause(index)
    if moment and moment.kind == "before-end" and moment.seconds <= _LONGEST_LEAD:
        return 0 if graph.actions[index].temperature_of == "oven" else moment.seconds
    if _FROM_THE_COLD.search(words):
        leads = (d.min_seconds or 0 for d in graph.durations if d.action == index)
        return next((seconds for seconds in leads if seconds <= _LONGEST_LEAD), 0)
    ahead = (d.min_seconds for d in graph.durations if (d.action, d.kind) == (index, "ahead"))
    action = graph.actions[index]
    if action.mode == "required" and action.verb in _LEAVING and not _AN_OFFER.search(words):
        return next(filter(None, ahead), 0)
    is_last = not any(
        _PRESSING_START.search(graph.clause(i)) for i in range(index + 1, len(graph.actions))
    )
    if is_last and _PRESSING_START.search(words) and _is_bread(graph):
        is_timed_later = any("cycle" in graph.clause(i) for i in stated_seconds(graph))
        bakes_later = any(action.technique for action in graph.actions[index + 1 :])
        return 0 if is_timed_later else _DOUGH_CYCLE if bakes_later else _BREAD_CYCLE
    return 0

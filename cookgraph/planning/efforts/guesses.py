"""The lengths of untimed actions that stand for much more, or less, than their verb's."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.timing.hints import starts_boiling
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.lexicon import verbs_with
from cookgraph.planning.efforts.batches import repetition
from cookgraph.planning.efforts.machines import programme
from cookgraph.planning.jobs import Effort
from cookgraph.records.graph import ActionGraph

_LONGEST_HANDWORK = 1200  # nobody stands over a pan for longer unless told how long
ONE_SIDE = 180  # of a pancake

_FROM_THE_COLD = re.compile(r"\b(?:from|out of) (?:the )?(?:fridge|refrigerator|freezer)")
_LEAVING = verbs_with("cools", "places") | {"soak", "brine", "thaw"}
_AN_OFFER = re.compile(r"\b(?:up to|can|may|as (?:much|long)|before (?:the end|serving))\b")
_TO_COOL = re.compile(r"\bcool\b(?! slightly| briefly| a )", re.I)
_COMPLETELY = re.compile(r"\b(?:completely|fully|thoroughly)\b")
_ICING = re.compile(r"\b(?:frost|icing|buttercream|glaze|whipped|cooled cake)", re.I)
_SECOND_SIDE = re.compile(r"\b(?:other|second) side\b")
_CHILLING = ("chill", "freeze", "refrigerate")
_FIRM_ONLY = verbs_with("cuts") | {"lift", "roll", "unmold"}
_FOR_NOW = re.compile(r"\b(?:until|while|up to|if)\b")
_A_REMEDY = 900
_SLOW_COOKING = 7200
_LONGEST_LEAD = 7200  # of "an hour before serving"
_A_CAKE, _UNTIL_COLD = 1200, 3600  # seconds of baking, and then of cooling


def guessed(
    graph: ActionGraph, index: int, effort: Effort, earlier: Sequence[Effort], moment: Moment | None
) -> Effort:
    """The effort of an action with no time of its own."""
    if starts_boiling(graph, index):
        return effort._replace(attended=False, heat=effort.heat or "burner")
    if again := repetition(graph, index, effort, earlier):
        return again
    if seconds := programme(graph, index):
        return effort._replace(seconds=seconds, attended=False)
    if graph.clause(index).startswith("If ") and not effort.heat:  # it may not be needed at all
        return effort._replace(seconds=min(effort.seconds, _A_REMEDY))
    if not effort.attended and (cooling := _time_to_get_cold(graph, index, earlier)):
        return effort._replace(seconds=max(effort.seconds, cooling))
    beside = [action.verb for action in graph.actions[max(index - 1, 0) : index + 2]]
    if effort.heat == "burner" and "flip" in beside and not _is_meat(graph):
        effort = effort._replace(seconds=min(effort.seconds, ONE_SIDE))
    if graph.actions[index].technique == "slow-cook" and effort.seconds >= ONE_SIDE:
        return effort._replace(seconds=max(effort.seconds, _SLOW_COOKING))
    if effort.heat == "burner" and graph.actions[index].verb in ("let", "allow", "subside"):
        return effort._replace(seconds=min(effort.seconds, ONE_SIDE))
    first_side = next((other for other in reversed(earlier[-2:]) if other.heat), None)
    if effort.heat and first_side and _SECOND_SIDE.search(graph.clause(index)):
        effort = effort._replace(seconds=max(first_side.seconds, 60), attended=True)
    if wait := _wait_after(graph, index, moment):
        return effort._replace(seconds=wait, attended=False)
    return effort._replace(attended=effort.attended and effort.seconds <= _LONGEST_HANDWORK)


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
    return 0

"""Raw food gets the heat that it needs, wherever the recipe leaves its time open."""

from cookgraph.extractor.stages.timing.heat_sources import on_the_stove
from cookgraph.extractor.stages.timing.lengths import is_done, stated_seconds
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.cooking_times import is_raw, seconds_to_cook
from cookgraph.planning.jobs import Effort
from cookgraph.records.graph import ActionGraph
from cookgraph.records.links import first_uses

_COOKING = verbs_with("cooks")
_STARTING = verbs_with("commutes") | {"prepare"}  # these may be all that is said of the cooking
_WATCHED = 720  # a pan that needs longer is left alone


def cook_through(graph: ActionGraph, efforts: list[Effort]) -> None:
    """Lengthen a guess wherever a raw food would get less heat, in all, than it needs."""
    reach, parts = PartialOrder(len(efforts), graph.flows), dict(graph.during)
    stated, stove = stated_seconds(graph), on_the_stove(graph, [effort.heat for effort in efforts])
    for line, first in first_uses(graph).items():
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

"""When a dish needs an oven, and how hot."""

from collections.abc import Sequence
from dataclasses import replace

from cookgraph.extractor.timing.kitchen import in_oven, sets_oven, under_broiler
from cookgraph.extractor.timing.partial_order import PartialOrder, members
from cookgraph.extractor.timing.typical import PREHEAT_SECONDS
from cookgraph.planning.jobs import Firing, Job
from cookgraph.records.graph import Action, ActionGraph

_MODERATE = 180.0  # for a recipe that names no temperature
_BROILER = 260.0
_TOLERANCE = 5  # 350 °F and 180 °C are the same oven
_LONGEST_IDLE = 1800  # an oven that stands empty for longer is given up, and heated again


def same_heat(one: float, other: float) -> bool:
    """Whether things at these temperatures can share an oven."""
    return abs(one - other) <= _TOLERANCE


def find_firings(graph: ActionGraph, jobs: Sequence[Job], order: PartialOrder) -> list[Firing]:
    """The dish's firings, in the order of its jobs."""
    firings: list[Firing] = []
    for index, job in enumerate(jobs):
        if job.action is None or not in_oven(action := graph.actions[job.action]):
            continue
        last = firings[-1] if firings else None
        celsius = _temperature(action, last.celsius if last else _MODERATE)
        continues = False
        if last:
            previous = last.jobs[-1]
            between = order.later[previous] & order.earlier[index]
            idle = sum(jobs[other].seconds for other in members(between))
            only_preheated = len(last.jobs) == 1 and not last.warm_up and not last.continues
            if celsius == last.celsius and (idle <= _LONGEST_IDLE or only_preheated):
                firings[-1] = replace(last, jobs=(*last.jobs, index))
                continue
            continues = order.precedes(previous, index) and not between and job.verb != "preheat"
        warm_up = 0 if continues or sets_oven(action) else PREHEAT_SECONDS
        firings.append(Firing(celsius=celsius, jobs=(index,), warm_up=warm_up, continues=continues))
    return firings


def _temperature(action: Action, otherwise: float) -> float:
    if action.temperature_of == "oven" and action.temperature_c is not None:
        return action.temperature_c
    return _BROILER if under_broiler(action) else otherwise

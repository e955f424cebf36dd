"""When a dish needs an oven, and how hot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cookgraph.extractor.stages.details.degrees import readings_in
from cookgraph.extractor.stages.timing.hints import PREHEAT_SECONDS
from cookgraph.extractor.stages.timing.kitchen import switches_oven_off, under_broiler
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import verbs_with
from cookgraph.planning.jobs import OFF, Firing, Job
from cookgraph.records.graph import ActionGraph

BROILER = 260.0
MODERATE = 180.0  # for a recipe that names no temperature

_COOKING = verbs_with("cooks")
_COOLEST = 120  # a lower temperature may be that of the food
_BROILING = re.compile(r"\b(?:to|on) (?:high )?broil\b|\bunder (?:the|a) (?:\w+ )?broiler")
_TOLERANCE = 5  # 350 °F and 180 °C are the same oven
_LONGEST_IDLE = 1800  # an oven that stands empty for longer is given up, and heated again


def can_share(one: Firing, other: Firing) -> bool:
    """Whether two firings can be in one oven at once."""
    return abs(one.celsius - other.celsius) <= _TOLERANCE and not (one.alone or other.alone)


def warm_up(firing: Firing) -> int:
    """The seconds from a firing's start until food may go in."""
    return 0 if firing.continues or firing.celsius == OFF else PREHEAT_SECONDS


def find_firings(graph: ActionGraph, jobs: Sequence[Job], order: PartialOrder) -> list[Firing]:
    """The dish's firings, in the order of its jobs."""
    firings: list[Firing] = []
    # The last setting, which holds again once an oven that was off is needed.
    lit = _unclaimed_temperature(graph) or MODERATE
    for index, job in enumerate(jobs):
        if not (job.heat == "oven" or job.sets_oven):
            continue
        if job.action is None:
            firings.append(Firing(celsius=MODERATE, jobs=(index,)))
            continue
        last = firings[-1] if firings else None
        stays_off = last and last.celsius == OFF and not job.sets_oven and job.verb not in _COOKING
        if stays_off or switches_oven_off(graph, job.action):
            celsius = OFF
        else:
            celsius = lit = _temperature(graph, job.action, lit)
        alone = any(_temperature(graph, r.action, celsius) != celsius for r in job.riders)
        if last and celsius == last.celsius and _is_kept_on(last, index, jobs, order):
            firings[-1] = replace(last, jobs=(*last.jobs, index), alone=last.alone or alone)
        else:
            firings.append(Firing(celsius=celsius, jobs=(index,), alone=alone))
    return firings


def lacks_temperature(graph: ActionGraph) -> bool:
    """Whether nothing in a recipe says how hot its oven is."""
    return not (_is_told(graph) or _unclaimed_temperature(graph))


def _is_told(graph: ActionGraph) -> bool:
    return any(a.temperature_of == "oven" and a.temperature_c for a in graph.actions)


def _unclaimed_temperature(graph: ActionGraph) -> float | None:
    """An oven's temperature in a heading or a remark, for a recipe whose actions have none."""
    if _is_told(graph):
        return None
    texts = (text.lower() for text in (*filter(None, graph.sections), *graph.steps) if text)
    readings = (r for text in texts if "oven" in text or "bak" in text for r in readings_in(text))
    celsius = (
        round((r.value - 32) / 1.8) if r.scale == "f" or r.value > BROILER else r.value
        for r in readings
        if r.scale and not r.relative
    )
    return next((float(c) for c in celsius if _COOLEST <= c <= BROILER), None)


def _is_kept_on(firing: Firing, index: int, jobs: Sequence[Job], order: PartialOrder) -> bool:
    between = order.later[firing.jobs[-1]] & order.earlier[index]
    idle = sum(jobs[other].seconds for other in members(between))
    return idle <= _LONGEST_IDLE or all(jobs[other].sets_oven for other in firing.jobs)


def _temperature(graph: ActionGraph, index: int, otherwise: float) -> float:
    action = graph.actions[index]
    is_said = action.temperature_c is None and _BROILING.search(graph.clause(index))
    if under_broiler(action) or action.technique == "broil" or is_said:
        return BROILER
    if action.temperature_of == "oven" and action.temperature_c is not None:
        return action.temperature_c
    return otherwise


def with_continuations(
    firings: Sequence[Firing], runs: Sequence[Sequence[int]]
) -> Iterator[Firing]:
    """The firings, each marked if its food comes straight from the one before."""
    run_of = {job: index for index, run in enumerate(runs) for job in run}
    for index, firing in enumerate(firings):
        follows = index > 0 and run_of[firings[index - 1].jobs[-1]] == run_of[firing.jobs[0]]
        yield replace(firing, continues=follows)

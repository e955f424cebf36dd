"""When a dish needs something that a kitchen has only one of, such as the blender."""

from collections.abc import Sequence

from cookgraph.extractor.stages.timing.kitchen import named_vessel
from cookgraph.lexicon import nouns_with, usual_noun, verbs_with
from cookgraph.planning.jobs import Hold, Job
from cookgraph.records.graph import ActionGraph, Pair

_SINGLE = nouns_with("single")
_WORKING = verbs_with("mixes", "heats")


def find_holds(graph: ActionGraph, jobs: Sequence[Job], flows: Sequence[Pair]) -> list[Hold]:
    """Each filling of such a vessel, from the job that names it to the last that works in it."""
    holds: list[tuple[str, list[int]]] = []
    filling: dict[int, list[int]] = {}  # for each job whose food is inside, that hold's jobs
    for index, job in enumerate(jobs):
        place = next((place for place in (job.vessel, job.appliance) if place in _SINGLE), None)
        if job.action is None or place is None:
            continue
        vessel = usual_noun(place)
        latest = next((own for name, own in reversed(holds) if name == vessel), None)
        goes_on = any(filling.get(a) is latest for a, b in flows if b == index and a in filling)
        if not (goes_on or job.verb in _WORKING or named_vessel(graph.actions[job.action])):
            continue
        if latest is None or not goes_on:
            holds.append((vessel, latest := []))
        filling[index] = latest
        if not latest or job.verb in _WORKING or job.heat:
            latest.append(index)
    return [Hold(vessel, tuple(own)) for vessel, own in holds]

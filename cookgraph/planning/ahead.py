"""What can be done the day before: as the recipe says, or as its last long wait allows."""

from collections.abc import Iterator

from cookgraph.lexicon import noun_traits, verbs_with
from cookgraph.planning import wording
from cookgraph.planning.jobs import Dish, Job
from cookgraph.records.graph import ActionGraph

_COOLING = verbs_with("cools")
_STEWING = ("simmer", "braise", "slow-cook")
_A_NIGHT = 8 * 3600
_REAL_WAIT = 1800  # a shorter chill only firms something up for the next step
_A_STEW = 3600


def day_before(graph: ActionGraph, dish: Dish) -> Iterator[str]:
    """The recipe's own offers or, if it makes none, at most one of the plan's."""
    own = list(dict.fromkeys(_own_offers(graph)))
    yield from own
    if own:
        return
    jobs = [job for job in dish.jobs if job.action is not None and job.food]
    heated = [position for position, job in enumerate(jobs) if job.heat]
    after_heat = jobs[heated[-1] + 1 :] if heated else []
    is_baked = dish.keeps and bool(heated) and jobs[heated[-1]].heat == "oven"
    if chilled := [job for job in jobs if _can_stay_cold(graph, job)]:
        yield f"Go as far as “{_opening(chilled[-1])}”, and leave it there overnight."
    elif is_baked and (cooled := [job for job in after_heat if job.verb in _COOLING]):
        how = "refrigerate" if cooled[-1].perishable else "cover"
        yield f"Go as far as “{_opening(cooled[-1])}”, then {how} it."
    elif heated and _is_stew(graph, [jobs[position] for position in heated]):
        yield f"Cook {jobs[heated[-1]].food}, refrigerate it once it has cooled, and reheat it."


def _opening(job: Job) -> str:
    return wording.shortened(job.text.partition(" — ")[0], 70)


def _own_offers(graph: ActionGraph) -> Iterator[str]:
    """The sentences that speak of doing something a night or more ahead."""
    for time in graph.durations:
        if time.kind == "ahead" and (time.max_seconds or time.min_seconds or 0) > _A_NIGHT:
            for sentence in graph.sentences:
                if sentence.step == time.step and sentence.start <= time.start < sentence.end:
                    yield f"“{graph.steps[time.step][sentence.start : sentence.end]}”"


def _can_stay_cold(graph: ActionGraph, job: Job) -> bool:
    """Whether a job is a wait in the cold that may last the night. A marinade must say so."""
    places = (job.vessel or "", job.appliance or "")
    if (
        job.attended
        or not _REAL_WAIT <= job.seconds <= _A_NIGHT
        or job.verb == "churn"
        or ("freezer" in places and job.seconds < 2 * _REAL_WAIT)  # it is only to be chilled
        or all("cold" not in noun_traits(p) for p in places)
    ):
        return False
    times = [time for time in graph.durations if time.action == job.action]
    is_open = any(time.max_seconds is None or time.max_seconds >= _A_NIGHT for time in times)
    is_limited = any(time.min_seconds != time.max_seconds for time in times)
    is_raw = any(other.technique for other in graph.actions[job.action :]) and job.perishable
    return is_open or not (is_limited or is_raw)


def _is_stew(graph: ActionGraph, heated: list[Job]) -> bool:
    techniques = [graph.actions[job.action or 0].technique for job in heated]
    stewing = (job.seconds for job, how in zip(heated, techniques, strict=True) if how in _STEWING)
    return techniques[-1] in _STEWING and sum(stewing) >= _A_STEW

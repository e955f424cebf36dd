"""Jobs and their times as tasks, each with its cook, burner and oven."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from cookgraph.planning.jobs import Dish, Job, Times
from cookgraph.planning.timetable import OvenUse, Task

JobId = tuple[int, int]  # dish, job
Claim = tuple[int, int, int, int, int]  # start, end, dish, job, and a rider's action or -1


def tasks_of(dishes: Sequence[Dish], times: Times) -> Iterator[Task]:
    """Dish by dish, each job and then its riders."""
    meal = list(enumerate(zip(dishes, times.starts, strict=True)))
    cook_of = _share_out(claim for d, own in meal for claim in _claims_on_cooks(d, *own))
    burner_of = _share_out(
        (starts[j], starts[j] + dish.jobs[j].seconds, d, j, -1)
        for d, (dish, starts) in meal
        for j in dish.on_burner
    )
    critical = _critical_path(dishes)
    for d, (dish, starts) in meal:
        ovens = {j: times.ovens[d][f] for f, firing in enumerate(dish.firings) for j in firing.jobs}
        for j, job in enumerate(dish.jobs):
            yield Task(
                recipe=dish.id,
                action=job.action,
                start=starts[j],
                end=starts[j] + job.seconds,
                cook=cook_of.get((d, _start_of_line(dish, j), -1)) if job.attended else None,
                estimated=job.estimated,
                text=job.text,
                critical=(d, j) in critical,
                oven=ovens.get(j),
                burner=burner_of.get((d, j, -1)),
                line=job.line,
                note=job.note,
            )
            for rider in job.riders:
                yield Task(
                    recipe=dish.id,
                    action=rider.action,
                    start=starts[j] + rider.offsets[0],
                    end=starts[j] + rider.offsets[0] + rider.seconds,
                    cook=cook_of.get((d, j, rider.action)),
                    estimated=rider.estimated,
                    text=rider.text,
                    part_of=job.action,
                )


def oven_uses(dishes: Sequence[Dish], times: Times) -> Iterator[OvenUse]:
    """Each firing, until its last job ends or the next that continues it begins."""
    for dish, starts, lit, ovens in zip(dishes, times.starts, times.lit, times.ovens, strict=True):
        for f, firing in enumerate(dish.firings):
            goes_on = f + 1 < len(dish.firings) and dish.firings[f + 1].continues
            last = max(starts[job] + dish.jobs[job].seconds for job in firing.jobs)
            yield OvenUse(
                recipe=dish.id,
                oven=ovens[f],
                temperature_c=firing.celsius,
                start=lit[f],
                ready=starts[firing.jobs[0]],
                end=lit[f + 1] if goes_on else last,
            )


def _goes_on(job: Job) -> bool:
    """Whether a job is the rest of the line before."""
    return not (job.line or job.is_aside)


def _start_of_line(dish: Dish, job: int) -> int:
    return next(index for index in range(job, -1, -1) if not _goes_on(dish.jobs[index]))


def _claims_on_cooks(d: int, dish: Dish, starts: Sequence[int]) -> Iterator[Claim]:
    for j, job in enumerate(dish.jobs):
        if job.attended and not _goes_on(job):
            rest = takewhile(lambda other: other.attended and _goes_on(other), dish.jobs[j + 1 :])
            yield starts[j], starts[j] + sum(part.seconds for part in (job, *rest)), d, j, -1
        for rider in job.riders:
            if rider.attended:
                start = starts[j] + rider.offsets[0]
                yield start, start + rider.seconds, d, j, rider.action


def _share_out(claims: Iterable[Claim]) -> dict[tuple[int, int, int], int]:
    """Give each claim a free cook or burner: if possible, the one that its dish has just had."""
    by_start: dict[int, list[Claim]] = {}
    for claim in sorted(claims):
        by_start.setdefault(claim[0], []).append(claim)
    busy: dict[int, tuple[int, int]] = {}  # by cook or burner: until when, and with which dish
    given = {}
    for start, group in by_start.items():
        going_on = {dish for end, dish in busy.values() if end == start}
        for _, end, d, j, rider in sorted(group, key=lambda claim: claim[2] not in going_on):
            free = [(dish == d, last, -one) for one, (last, dish) in busy.items() if last <= start]
            given[d, j, rider] = one = -max(free)[-1] if free else len(busy)
            busy[one] = (end, d)
    return given


def _critical_path(dishes: Sequence[Dish]) -> set[JobId]:
    """The longest chain of jobs that must follow each other: no number of cooks can beat it."""
    chains: list[tuple[int, tuple[JobId, ...]]] = []
    for d, dish in enumerate(dishes):
        ending_in = [(job.seconds, ((d, j),)) for j, job in enumerate(dish.jobs)]
        longest: list[tuple[int, tuple[JobId, ...]]] = list(ending_in)
        for first, second in dish.before:
            seconds, chain = longest[first]
            extended = (seconds + dish.jobs[second].seconds, (*chain, (d, second)))
            longest[second] = max(longest[second], extended)
        chains += longest
    return set(max(chains)[1])

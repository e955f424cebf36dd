"""From graphs to a plan: find the jobs, solve for their times, then name cooks and ovens."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cookgraph.errors import InputError, RecipeError, UsageError
from cookgraph.extractor.timing.lengths import is_done
from cookgraph.extractor.timing.typical import TypicalDurations
from cookgraph.planning.dishes import dish_of
from cookgraph.planning.jobs import Dish
from cookgraph.planning.schedule import OvenUse, Plan, Task
from cookgraph.planning.solver import solve
from cookgraph.records.graph import ActionGraph
from cookgraph.records.skips import Skips

MAX_DISHES = 50  # more is a cookbook given by mistake, not a meal

_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)", re.ASCII)

JobId = tuple[int, int]  # dish, job


def plan_meal(
    graphs: Iterable[ActionGraph],
    typical: TypicalDurations,
    skips: Skips,
    *,
    cooks: int = 1,
    ovens: int = 1,
    serve_at: str | None = None,
    budget: float | None = None,
    effort: float = 1,
) -> Plan:
    """Schedule the recipes so that they are ready together. One with nothing to do is skipped.

    Without a `budget` in seconds, the search does `effort` times its usual amount of work.
    """
    _check_options(cooks, ovens, budget)
    serve_at = _clock_time(serve_at)
    dishes = list(islice(_dishes(graphs, typical, skips), MAX_DISHES + 1))
    _check_meal(dishes, ovens)
    firings = sum(len(dish.firings) for dish in dishes)
    starts, oven_of, optimal = solve(dishes, cooks, min(ovens, firings), budget, effort)

    warm_ups = (
        own[job] - firing.warm_up
        for dish, own in zip(dishes, starts, strict=True)
        for firing in dish.firings
        for job in firing.jobs
    )
    begin = min((*map(min, starts), *warm_ups))
    starts = [[start - begin for start in own] for own in starts]
    tasks = sorted(_tasks(dishes, starts, oven_of), key=lambda task: task.start)
    uses = sorted(_oven_uses(dishes, starts, oven_of), key=lambda use: use.start)
    return Plan(
        seconds=max(task.end for task in tasks),
        tasks=tuple(tasks),
        ovens=tuple(uses),
        hands_on_seconds=sum(task.end - task.start for task in tasks if task.cook is not None),
        titles={dish.id: dish.title or f"Dish {i}" for i, dish in enumerate(dishes, 1)},
        serve_at=serve_at,
        optimal=optimal,
    )


def _check_options(cooks: int, ovens: int, budget: float | None) -> None:
    if cooks < 1:
        raise UsageError(f"cooks is {cooks}; a meal needs at least 1")
    if ovens < 0:
        raise UsageError(f"ovens is {ovens}; give 0 or more")
    if budget is not None and not budget > 0:
        raise UsageError(f"budget is {budget}; give a number of seconds above 0")


def _clock_time(text: str | None) -> str | None:
    if text is None:
        return None
    if not (found := _CLOCK.fullmatch(str(text).strip())):
        raise UsageError(f"{text!r} is no time to serve at; use the 24-hour clock, as in 19:30")
    return f"{int(found[1]):02}:{found[2]}"


def _dishes(
    graphs: Iterable[ActionGraph], typical: TypicalDurations, skips: Skips
) -> Iterator[Dish]:
    seen = set()
    for graph in graphs:
        place = graph.title or f"recipe {graph.id}"
        if graph.id in seen:
            skips.add(place, RecipeError("given twice", "a second batch needs an id of its own"))
        elif any(map(is_done, graph.actions)):
            seen.add(graph.id)
            yield dish_of(graph, typical)
        else:
            skips.add(place, RecipeError("nothing to do", "its steps hold no instruction"))


def _check_meal(dishes: Sequence[Dish], ovens: int) -> None:
    if not dishes:
        raise InputError("there is nothing to plan: no recipe with an action was found")
    if len(dishes) > MAX_DISHES:
        raise InputError(f"past the limit of {MAX_DISHES} recipes in a plan; name one meal's files")
    for dish in dishes:
        if dish.firings and not ovens:
            raise InputError(f"{dish.title or dish.id} needs an oven, and there are 0; allow one")


def _tasks(
    dishes: Sequence[Dish], starts: Sequence[Sequence[int]], oven_of: Sequence[Sequence[int]]
) -> Iterator[Task]:
    cook_of = _name_cooks(dishes, starts)
    critical = _critical_path(dishes)
    for d, dish in enumerate(dishes):
        ovens = {j: oven_of[d][f] for f, firing in enumerate(dish.firings) for j in firing.jobs}
        for j, job in enumerate(dish.jobs):
            start = starts[d][j]
            yield Task(
                recipe=dish.id,
                action=job.action,
                start=start,
                end=start + job.seconds,
                cook=cook_of.get((d, j)),
                estimated=job.estimated,
                text=job.text,
                critical=(d, j) in critical,
                oven=ovens.get(j),
            )
            for rider in job.riders:
                yield Task(
                    recipe=dish.id,
                    action=rider.action,
                    start=start,
                    end=start + rider.seconds,
                    cook=None,
                    estimated=rider.estimated,
                    text=rider.text,
                    part_of=job.action,
                )


def _oven_uses(
    dishes: Sequence[Dish], starts: Sequence[Sequence[int]], oven_of: Sequence[Sequence[int]]
) -> Iterator[OvenUse]:
    for dish, own, ovens in zip(dishes, starts, oven_of, strict=True):
        for firing, oven in zip(dish.firings, ovens, strict=True):
            ready = min(own[job] for job in firing.jobs)
            yield OvenUse(
                recipe=dish.id,
                oven=oven,
                temperature_c=firing.celsius,
                start=ready - firing.warm_up,
                ready=ready,
                end=max(own[job] + dish.jobs[job].seconds for job in firing.jobs),
            )


def _name_cooks(dishes: Sequence[Dish], starts: Sequence[Sequence[int]]) -> dict[JobId, int]:
    """Give each attended job to a free cook: if possible, the one who has just left its dish."""
    attended = sorted(
        (starts[d][j], d, j)
        for d, dish in enumerate(dishes)
        for j, job in enumerate(dish.jobs)
        if job.attended
    )
    busy: dict[int, tuple[int, int]] = {}  # by cook: until when, and with which dish
    cook_of = {}
    for start, d, j in attended:
        free = [(dish == d, end, -cook) for cook, (end, dish) in busy.items() if end <= start]
        cook_of[d, j] = cook = -max(free)[-1] if free else len(busy)
        busy[cook] = (start + dishes[d].jobs[j].seconds, d)
    return cook_of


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

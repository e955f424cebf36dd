"""From graphs to a plan: find the jobs, solve for their times, and write down the result."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from cookgraph.errors import InputError, RecipeError, UsageError
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.planning.ahead import day_before
from cookgraph.planning.dishes import dish_of
from cookgraph.planning.doubts import doubts_about
from cookgraph.planning.jobs import Dish, Kitchen, Times
from cookgraph.planning.reminders import reminders_of, with_places
from cookgraph.planning.schedule import Plan
from cookgraph.planning.shortages import warnings_of
from cookgraph.planning.solver import solve
from cookgraph.planning.tasks import oven_uses, tasks_of
from cookgraph.planning.timetable import Advice
from cookgraph.planning.wording import seconds_of_day
from cookgraph.records.graph import ActionGraph
from cookgraph.records.skips import Skips

MAX_DISHES = 50  # more is a cookbook given by mistake, not a meal

_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)", re.ASCII)


def plan_meal(
    graphs: Iterable[ActionGraph],
    typical: TypicalDurations,
    skips: Skips,
    *,
    cooks: int = 1,
    ovens: int = 1,
    burners: int = 4,
    serve_at: str | None = None,
    budget: float | None = None,
    effort: float = 1,
) -> Plan:
    """Schedule the recipes so that they are ready together. One with nothing to do is skipped.

    Without a `budget` in seconds, the search does `effort` times its usual amount of work.
    """
    kitchen = Kitchen(cooks, ovens, burners)
    _check_options(kitchen, budget)
    serve_at = _clock_time(serve_at)
    meal = list(islice(_with_work(graphs, skips), MAX_DISHES + 1))
    _check_size(meal)
    dishes = [dish_of(graph, typical) for graph in meal]
    _check_kitchen(dishes, kitchen)
    usable = kitchen._replace(ovens=min(ovens, sum(len(dish.firings) for dish in dishes)))
    time_of_day = seconds_of_day(serve_at) if serve_at else None
    times = _from_zero(solve(dishes, usable, time_of_day, budget, effort))

    tasks = sorted(tasks_of(dishes, times), key=lambda task: task.start)
    served = max(task.end for task in tasks)
    reminders = (
        reminder
        for dish, starts in zip(dishes, times.starts, strict=True)
        for reminder in reminders_of(dish, starts, served)
    )
    uses = sorted(oven_uses(dishes, times), key=lambda use: use.start)
    return Plan(
        seconds=served,
        tasks=tuple(tasks),
        ovens=tuple(uses),
        hands_on_seconds=sum(task.end - task.start for task in tasks if task.cook is not None),
        titles={dish.id: dish.title or f"Dish {i}" for i, dish in enumerate(dishes, 1)},
        serve_at=serve_at,
        optimal=times.optimal,
        reminders=tuple(
            with_places(sorted(reminders, key=lambda r: r.start), tasks, uses, burners)
        ),
        warnings=(
            *chain.from_iterable(map(doubts_about, meal, dishes)),
            *warnings_of(dishes, times, kitchen, served),
        ),
        ahead=tuple(
            Advice(recipe=dish.id, text=text)
            for graph, dish in zip(meal, dishes, strict=True)
            for text in day_before(graph, dish)
        ),
        ingredients={graph.id: graph.ingredients for graph in meal},
    )


def _check_options(kitchen: Kitchen, budget: float | None) -> None:
    if kitchen.cooks < 1:
        raise UsageError(f"cooks is {kitchen.cooks}; a meal needs at least 1")
    for name, count in (("ovens", kitchen.ovens), ("burners", kitchen.burners)):
        if count < 0:
            raise UsageError(f"{name} is {count}; give 0 or more")
    if budget is not None and not budget > 0:
        raise UsageError(f"budget is {budget}; give a number of seconds above 0")


def _clock_time(text: str | None) -> str | None:
    if text is None:
        return None
    if not (found := _CLOCK.fullmatch(str(text).strip())):
        raise UsageError(f"{text!r} is no time to serve at; use the 24-hour clock, as in 19:30")
    return f"{int(found[1]):02}:{found[2]}"


def _with_work(graphs: Iterable[ActionGraph], skips: Skips) -> Iterator[ActionGraph]:
    seen = set()
    for graph in graphs:
        place = graph.title or f"recipe {graph.id}"
        if graph.id in seen:
            skips.add(place, RecipeError("given twice", "a second batch needs an id of its own"))
        elif any(map(is_done, graph.actions)):
            seen.add(graph.id)
            yield graph
        else:
            skips.add(place, RecipeError("nothing to do", "its steps hold no instruction"))


def _check_size(meal: Sequence[ActionGraph]) -> None:
    if not meal:
        raise InputError("there is nothing to plan: no recipe with an action was found")
    if len(meal) > MAX_DISHES:
        raise InputError(f"past the limit of {MAX_DISHES} recipes in a plan; name one meal's files")


def _check_kitchen(dishes: Sequence[Dish], kitchen: Kitchen) -> None:
    for dish in dishes:
        name = dish.title or dish.id
        if dish.firings and not kitchen.ovens:
            raise InputError(f"{name} needs an oven, and there are 0; allow one")
        if dish.on_burner and not kitchen.burners:
            raise InputError(f"{name} needs a burner, and there are 0; allow one")


def _from_zero(times: Times) -> Times:
    begin = min(time for own in (*times.starts, *times.lit) for time in own)
    return times._replace(
        starts=[[time - begin for time in own] for own in times.starts],
        lit=[[time - begin for time in own] for own in times.lit],
    )

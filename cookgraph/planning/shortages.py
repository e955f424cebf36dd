"""Where the kitchen is too small for the meal: what suffers, why, and what would help."""

from collections.abc import Iterator, Sequence

from cookgraph.planning import wording
from cookgraph.planning.jobs import Dish, Kitchen, Times
from cookgraph.planning.ovens import can_share
from cookgraph.planning.reminders import Wait, waits_of
from cookgraph.planning.timetable import Advice

_TOO_LONG = 900  # seconds for which a hot dish waits before it is the worse for it
_LONG_PAUSE = 300


def warnings_of(
    dishes: Sequence[Dish], times: Times, kitchen: Kitchen, served: int
) -> Iterator[Advice]:
    """One for each hot dish that is ready too early, and for each cooking that is interrupted."""
    for d, dish in enumerate(dishes):
        starts = times.starts[d]
        for first, second in dish.pauses:
            pause = starts[second] - starts[first] - dish.jobs[first].seconds
            if pause > _LONG_PAUSE and not (
                dish.jobs[first].leaves_heat or dish.jobs[first].only_medium
            ):
                yield Advice(
                    recipe=dish.id,
                    text=f"The cooking of {dish.jobs[first].food or 'this dish'} stops for "
                    f"{wording.length(pause)}, because the recipe has other work come first. "
                    "Have that work done beforehand if you can.",
                )
        waits = [w for w in waits_of(dish, starts, served) if w.hot and w.final and not dish.keeps]
        wait = max(waits, key=lambda wait: wait.end - wait.start, default=None)
        if wait and wait.end - wait.start > _TOO_LONG:
            food = dish.jobs[wait.job].food or "this dish"
            yield Advice(
                recipe=dish.id,
                text=f"The cooking of {food} ends {wording.length(wait.end - wait.start)} early, "
                f"because {_cause(dishes, d, wait, times, kitchen)}.",
            )


def _cause(dishes: Sequence[Dish], d: int, wait: Wait, times: Times, kitchen: Kitchen) -> str:
    """What is in use during the wait that the dish would need, were it cooked later."""
    dish = dishes[d]
    run = next(run for run in dish.runs if wait.job in run)
    last_heat = max((j for j in range(wait.job + 1) if dish.jobs[j].heat), default=wait.job)
    own = [firing for firing in dish.firings if last_heat in firing.jobs]
    vessels = {vessel for vessel, jobs in dish.holds if not set(run).isdisjoint(jobs)}
    pans = 0
    for other, starts in zip(dishes, times.starts, strict=True):
        busy = {
            index
            for index, job in enumerate(other.jobs)
            if starts[index] < wait.end and wait.start < starts[index] + job.seconds
        }
        for firing in other.firings:
            if own and not can_share(own[0], firing) and not busy.isdisjoint(firing.jobs):
                return (
                    f"{other.title or 'another dish'} then needs the oven at "
                    f"{wording.degrees(firing.celsius)}. "
                    f"Another oven would help (--ovens {kitchen.ovens + 1})"
                )
        for vessel, jobs in other.holds:
            if vessel in vessels and not busy.isdisjoint(jobs):
                name = other.title or "another dish"
                return f"{name} then needs the {vessel}. A second {vessel} would help"
        pans += not busy.isdisjoint(other.on_burner)
    if last_heat in dish.on_burner and pans >= kitchen.burners:
        return f"every burner is then in use. Another would help (--burners {kitchen.burners + 1})"
    return f"other work needs every cook then. Another would help (--cooks {kitchen.cooks + 1})"

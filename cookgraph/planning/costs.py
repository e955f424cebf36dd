"""What makes one sound schedule better than another. Each cost is that of one tick."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ortools.sat.python import cp_model

from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.planning.jobs import Dish

_COOLING = verbs_with("cools")
_COLD = nouns_with("cold")

# Seconds for which food may wait: hot between two steps, hot before serving, cold before serving.
_PATIENCE_BETWEEN_STEPS = 120
_PATIENCE_HOT = 300
_PATIENCE_COLD = 900
_PATIENCE_PREPARED = 3600

# Spoilt food is worse than a longer plan, and that than an untidy one.
COST_OF_LENGTH = 500
_COST_OF_OVERDUE = 1500
_COST_OF_COLD_OVERDUE = 60
_COST_OF_HOT_WAIT = 120
_COST_OF_WAIT = 20
_COST_OF_EARLY_SERVING = 200
_COST_OF_PREPARED_WAIT = 1  # chopping is done ahead, rather than between two steps
_COST_OF_REORDERING = 100  # other things being equal, the recipe's own order holds

_A_MOMENT = 60  # "put the leftovers in the fridge" takes no cook, and is no wait either
_DAY = 86_400
_NIGHT = (23 * 3600, 30 * 3600)  # from 23:00 to 06:00
_EARLY_MEAL = 10 * 3600  # for a meal before this hour, the cook gets up as early as it takes
_LONG_WAIT = 2 * 3600  # only so long a wait can as well last the night
_NIGHT_IS_WORTH = 12 * 3600  # seconds of a longer plan


class Clock(NamedTuple):
    """The model's time: ticks of so many seconds, up to `horizon`, when the meal is served."""

    tick: int
    horizon: int
    time_of_day: int | None


def waiting_costs(
    model: cp_model.CpModel, dish: Dish, starts: Sequence[cp_model.LinearExpr], clock: Clock
) -> Iterator[cp_model.LinearExpr]:
    """The costs of one dish, whose jobs start at these ticks."""
    tick, horizon, _ = clock
    ends = [start + job.seconds // tick for start, job in zip(starts, dish.jobs, strict=True)]
    run_of = {job: run for run in dish.runs for job in run}
    followers = dish.followers()

    def overdue(wait: cp_model.LinearExpr, patience: int) -> cp_model.IntVar:
        excess = model.new_int_var(0, horizon, "")
        model.add(excess >= wait - patience // tick)
        return excess

    # One step follows another closely, above all when the food is hot.
    finishing = _finishing_seconds(dish, followers)
    for first, second in dish.before:
        if run_of[first] is not run_of[second] and not dish.jobs[second].sets_oven:
            is_next = second == followers[first][0] and second not in finishing
            cost, overdue_cost, patience = _price_of_waiting(dish, first, second, is_next)
            yield cost * (starts[second] - ends[first])
            if overdue_cost:
                yield overdue_cost * overdue(starts[second] - ends[first], patience)
    for first, second in dish.pauses:
        yield _COST_OF_OVERDUE * (starts[second] - ends[first])

    # Steps that may come in either order come as they are written.
    written = [
        run for run in sorted(dish.runs)
        if dish.jobs[run[0]].action is not None and not dish.jobs[run[0]].sets_oven
    ]  # fmt: skip
    for earlier, later in pairwise(written):
        if later[0] not in followers[earlier[-1]]:
            yield _COST_OF_REORDERING * overdue(starts[earlier[0]] - starts[later[0]], 0)

    # What is done meanwhile is done within its time.
    for part, whole in dish.meanwhile:
        yield _COST_OF_HOT_WAIT * overdue(starts[whole] - starts[part], 0)

    # Ice melts, and leaves wilt.
    yield from (
        _COST_OF_OVERDUE * overdue(horizon - ends[j], _PATIENCE_HOT) for j in dish.at_the_last
    )

    # The dishes finish together, above all the hot ones. Serving comes last of all.
    for index, job in enumerate(dish.jobs):
        if job.serves or not followers[index]:
            wait = horizon - ends[index]
            yield (_COST_OF_EARLY_SERVING if job.serves else _COST_OF_WAIT) * wait
            yield _COST_OF_COLD_OVERDUE * overdue(wait, _PATIENCE_COLD)
        is_last = index not in finishing and all(other in finishing for other in followers[index])
        if is_last and index in dish.hot:
            needed = max((finishing[other] for other in followers[index]), default=0)
            wait = horizon - ends[index] - needed // tick
            yield (_COST_OF_WAIT if dish.keeps else _COST_OF_HOT_WAIT) * wait
            cost = _COST_OF_COLD_OVERDUE if dish.keeps else _COST_OF_OVERDUE
            yield cost * overdue(wait, _PATIENCE_HOT)


def _price_of_waiting(dish: Dish, first: int, second: int, is_next: bool) -> tuple[int, int, int]:
    """What a tick between two jobs costs, what more it costs once overdue, and when that is."""
    job = dish.jobs[first]
    if job.is_listed or _can_go_on(dish, first):
        return _COST_OF_PREPARED_WAIT, _COST_OF_WAIT * job.attended, _PATIENCE_PREPARED
    if first in dish.hot and is_next:
        patience = _PATIENCE_COLD if first in dish.put_by else _PATIENCE_BETWEEN_STEPS
        return _COST_OF_HOT_WAIT, _COST_OF_OVERDUE, patience
    if _spoils_by_waiting(dish, first, second):
        return _COST_OF_WAIT, _COST_OF_OVERDUE // 2, _PATIENCE_HOT
    return (_COST_OF_WAIT if job.attended else _COST_OF_WAIT // 2), 0, 0


def _finishing_seconds(dish: Dish, followers: Sequence[Sequence[int]]) -> dict[int, int]:
    """For each job after all the cooking and resting, how long the dish takes from its start."""
    in_runs = {job for run in dish.runs if any(dish.jobs[j].heat for j in run) for job in run}
    seconds: dict[int, int] = {}
    for index in range(len(dish.jobs) - 1, -1, -1):
        job = dish.jobs[index]
        by_hand = (
            (job.attended or job.seconds <= _A_MOMENT) and not job.heat and index not in in_runs
        )
        if by_hand and all(other in seconds for other in followers[index]):
            seconds[index] = job.seconds + max((seconds[o] for o in followers[index]), default=0)
    return seconds


def _spoils_by_waiting(dish: Dish, first: int, second: int) -> bool:
    """Whether food would be the worse for waiting: a batter, or what soaks for a stated time."""
    job = dish.jobs[first]
    if job.attended and (first, second) in dish.flows:
        return job.food.endswith("batter") or (dish.keeps and dish.jobs[second].heat == "oven")
    is_cold = job.verb in _COOLING or not _COLD.isdisjoint((job.vessel, job.appliance))
    return (
        not (job.attended or job.estimated or job.heat or is_cold) and (first, second) in dish.flows
    )


def _can_go_on(dish: Dish, index: int) -> bool:
    job = dish.jobs[index]
    return not job.attended and not job.heat and job.seconds >= _LONG_WAIT


def night_costs(
    model: cp_model.CpModel, dish: Dish, starts: Sequence[cp_model.LinearExpr], clock: Clock
) -> Iterator[cp_model.LinearExpr]:
    """A long wait lasts until the morning, rather than have the cook up in the night."""
    tick, horizon, served = clock
    if served is None or served < _EARLY_MEAL:
        return
    waits = [index for index in range(len(dish.jobs)) if _can_go_on(dish, index)]
    nights = [
        [horizon - (served + days * _DAY - hour) // tick for hour in _NIGHT]
        for days in range(1, min(horizon * tick // _DAY, 7) + 2)
    ]
    awake = cp_model.Domain.from_intervals(nights).complement()
    for run in dish.runs:
        if waits and run[0] <= waits[-1]:
            sleeps = model.new_bool_var("")
            model.add_linear_expression_in_domain(starts[run[0]], awake).only_enforce_if(sleeps)
            yield COST_OF_LENGTH * (_NIGHT_IS_WORTH // tick) * (1 - sleeps)

"""The schedule as a CP-SAT model: a project with cooks as one resource and ovens as another.

The meal is served at a fixed time, and the search works back from it, as a cook does. That hot
food should not wait is a cost and not a rule, because one cook or one oven can make it impossible.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import gcd
from typing import NamedTuple

from ortools.sat.python import cp_model

from cookgraph.planning.jobs import Dish
from cookgraph.planning.ovens import same_heat

# Seconds for which food may wait: hot between two steps, hot before serving, cold before serving.
_PATIENCE_BETWEEN_STEPS = 120
_PATIENCE_HOT = 300
_PATIENCE_COLD = 900

# The cost of one second. Spoilt food is worse than a longer plan, and that than an untidy one.
_COST_OF_OVERDUE = 1500
_COST_OF_LENGTH = 500
_COST_OF_COLD_OVERDUE = 100
_COST_OF_SWEET_WAIT = 40
_COST_OF_HOT_WAIT = 120
_COST_OF_WAIT = 10
_COST_OF_PREPARED_WAIT = 1  # chopping is done ahead, rather than between two steps
_COST_OF_REORDERING = 1  # other things being equal, the recipe's own order holds

# In CP-SAT's deterministic units, so that the same meal always gets the same plan. It is about a
# second, and a meal gets it once more for each dish after the third.
_WORK = 0.25
_MOST_WORK = 3.0


class Times(NamedTuple):
    """By dish: each job's start, and each firing's oven."""

    starts: list[list[int]]
    ovens: list[list[int]]
    optimal: bool


class _Task(NamedTuple):
    start: cp_model.LinearExpr
    end: cp_model.IntVar
    interval: cp_model.IntervalVar


class _Firing(NamedTuple):
    celsius: float
    start: cp_model.IntVar
    end: cp_model.IntVar
    oven: cp_model.IntVar


def solve(
    dishes: Sequence[Dish], cooks: int, ovens: int, budget: float | None, effort: float
) -> Times:
    """The best times found in a fixed amount of work, or else in `budget` seconds."""
    # Data. One job after another always works, and so bounds the length of the plan.
    in_turn = _one_at_a_time(dishes)
    served = in_turn.starts[-1][-1] + dishes[-1].jobs[-1].seconds
    lengths = [job.seconds for dish in dishes for job in dish.jobs]
    tick = gcd(60, *lengths)

    # Variables, in ticks.
    model = cp_model.CpModel()
    horizon = served // tick
    begin = model.new_int_var(0, horizon, "begin")

    def new_task(length: int) -> _Task:
        end = model.new_int_var(length, horizon, "")
        return _Task(end - length, end, model.new_fixed_size_interval_var(end - length, length, ""))

    tasks = [[new_task(job.seconds // tick) for job in dish.jobs] for dish in dishes]
    firings = [
        _add_firings(model, dish, own, ovens, horizon, tick)
        for dish, own in zip(dishes, tasks, strict=True)
    ]

    # Nothing starts before the plan does.
    for own, fired in zip(tasks, firings, strict=True):
        for start in (*(task.start for task in own), *(firing.start for firing in fired)):
            model.add(begin <= start)

    # A job starts when those before it have ended, and what is done meanwhile not before its time.
    for dish, own in zip(dishes, tasks, strict=True):
        for first, second in dish.before:
            model.add(own[second].start >= own[first].end)
        for part, whole in dish.meanwhile:
            model.add(own[part].start >= own[whole].start)

    # Each attended job takes one of the cooks.
    attended = [
        task.interval
        for dish, own in zip(dishes, tasks, strict=True)
        for job, task in zip(dish.jobs, own, strict=True)
        if job.attended
    ]
    model.add_cumulative(attended, [1] * len(attended), min(cooks, len(lengths)))

    # Firings at different temperatures are in different ovens, or one follows the other.
    for one, other in combinations([firing for fired in firings for firing in fired], 2):
        if not same_heat(one.celsius, other.celsius):
            apart, sooner, later = (model.new_bool_var("") for _ in range(3))
            model.add(one.oven != other.oven).only_enforce_if(apart)
            model.add(one.end <= other.start).only_enforce_if(sooner)
            model.add(other.end <= one.start).only_enforce_if(later)
            model.add_bool_or(apart, sooner, later)

    # Objective: a short plan, in which little waits.
    waiting = (
        cost
        for dish, own in zip(dishes, tasks, strict=True)
        for cost in _waiting_costs(model, dish, own, horizon, tick)
    )
    model.minimize(_COST_OF_LENGTH * (horizon - begin) + sum(waiting))

    # Solve: the latest job first, each as late as it can be.
    ends = [task.end for own in tasks for task in own]
    model.add_decision_strategy(ends, cp_model.CHOOSE_HIGHEST_MAX, cp_model.SELECT_MAX_VALUE)
    solver = _solver(len(dishes), budget, effort)
    status = solver.solve(model)
    if status == cp_model.UNKNOWN:
        return in_turn
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise RuntimeError(f"a model that has a solution was found {solver.status_name(status)}")
    return Times(
        [[solver.value(task.start) * tick for task in own] for own in tasks],
        [[solver.value(firing.oven) for firing in fired] for fired in firings],
        status == cp_model.OPTIMAL,
    )


def _add_firings(
    model: cp_model.CpModel,
    dish: Dish,
    tasks: Sequence[_Task],
    ovens: int,
    horizon: int,
    tick: int,
) -> list[_Firing]:
    added = []
    for firing in dish.firings:
        start, end = (model.new_int_var(0, horizon, "") for _ in range(2))
        # A firing covers its jobs, and the warming up before them.
        for job in firing.jobs:
            model.add(start <= tasks[job].start - firing.warm_up // tick)
            model.add(end >= tasks[job].end)
        added.append(_Firing(firing.celsius, start, end, model.new_int_var(0, ovens - 1, "")))
    # Food that stays inside while the temperature changes keeps its oven throughout.
    for (earlier, later), firing in zip(pairwise(added), dish.firings[1:], strict=True):
        if firing.continues:
            model.add(later.oven == earlier.oven)
            model.add(later.start == earlier.end)
    return added


def _waiting_costs(
    model: cp_model.CpModel,
    dish: Dish,
    tasks: Sequence[_Task],
    horizon: int,
    tick: int,
) -> Iterator[cp_model.LinearExpr]:
    def overdue(wait: cp_model.LinearExpr, patience: int) -> cp_model.IntVar:
        excess = model.new_int_var(0, horizon, "")
        model.add(excess >= wait - patience // tick)
        return excess

    # One step follows another closely, above all when the food is hot.
    for first, second in dish.before:
        wait = tasks[second].start - tasks[first].end
        if first in dish.hot:
            yield _COST_OF_HOT_WAIT * wait
            yield _COST_OF_OVERDUE * overdue(wait, _PATIENCE_BETWEEN_STEPS)
        elif dish.jobs[first].action is None:
            yield _COST_OF_PREPARED_WAIT * wait
        else:
            yield _COST_OF_WAIT * wait

    # Steps that may come in either order come as they are written.
    by_hand = [i for i, job in enumerate(dish.jobs) if job.attended and job.action is not None]
    for first, second in pairwise(by_hand):
        if (first, second) not in dish.before:
            lead = tasks[first].start - tasks[second].start
            yield _COST_OF_REORDERING * overdue(lead, 0)

    # What is done meanwhile is over in time.
    for part, whole in dish.meanwhile:
        yield _COST_OF_LENGTH * overdue(tasks[part].end - tasks[whole].end, 0)

    # The dishes finish together, above all the hot ones.
    for last in dish.last_jobs:
        wait = horizon - tasks[last].end
        if last in dish.hot and dish.sweet:
            yield _COST_OF_SWEET_WAIT * wait
            yield _COST_OF_COLD_OVERDUE * overdue(wait, _PATIENCE_HOT)
        elif last in dish.hot:
            yield _COST_OF_HOT_WAIT * wait
            yield _COST_OF_OVERDUE * overdue(wait, _PATIENCE_HOT)
        else:
            yield _COST_OF_WAIT * wait
            yield _COST_OF_COLD_OVERDUE * overdue(wait, _PATIENCE_COLD)


def _solver(dishes: int, budget: float | None, effort: float) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    if budget is None:
        work = min(_WORK * max(1, dishes - 2), _MOST_WORK)
        solver.parameters.max_deterministic_time = effort * work
        solver.parameters.catch_sigint_signal = False  # or Ctrl-C would yield another plan
    else:
        solver.parameters.max_time_in_seconds = budget
    return solver


def _one_at_a_time(dishes: Sequence[Dish]) -> Times:
    clock = 0
    starts: list[list[int]] = []
    for dish in dishes:
        warm_ups = {firing.jobs[0]: firing.warm_up for firing in dish.firings}
        starts.append([])
        for index, job in enumerate(dish.jobs):
            starts[-1].append(clock + warm_ups.get(index, 0))
            clock = starts[-1][-1] + job.seconds
    return Times(starts, [[0] * len(dish.firings) for dish in dishes], optimal=False)

"""The schedule as a CP-SAT model: a project with cooks, burners, ovens and vessels as resources.

The meal is served at a fixed time, and the search works back from it, as a cook does. Each run has
one variable, so food on the heat cannot wait. Food that has left the heat can, at a cost.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from math import gcd
from typing import NamedTuple

from ortools.sat.python import cp_model

from cookgraph.planning.costs import COST_OF_LENGTH, Clock, night_costs, waiting_costs
from cookgraph.planning.in_turn import one_at_a_time
from cookgraph.planning.jobs import Dish, Firing, Kitchen, Times
from cookgraph.planning.ovens import can_share, warm_up

# In CP-SAT's deterministic units, so that the same meal always gets the same plan. It is about a
# second, and a meal gets it once more for each dish after the third.
_WORK = 0.25
_IMPROVING = 0.12  # of that, for each later search
_FEW = 4  # dishes
_MOST_WORK = 3.0
_A_NIGHT = 8 * 3600  # the most by which sleeping lengthens a plan

Starts = list[cp_model.LinearExpr]


class _Firing(NamedTuple):
    firing: Firing
    start: cp_model.LinearExpr
    end: cp_model.IntVar
    oven: cp_model.IntVar


def solve(
    dishes: Sequence[Dish],
    kitchen: Kitchen,
    time_of_day: int | None,
    budget: float | None,
    effort: float,
) -> Times:
    """The best times found in a fixed amount of work, or else in `budget` seconds."""
    # Data. One run after another always works, and so bounds the length of the plan.
    in_turn = one_at_a_time(dishes)
    last = dishes[-1].runs[-1][-1]
    longest = in_turn.starts[-1][last] + dishes[-1].jobs[last].seconds + _A_NIGHT
    tick = gcd(60, *(length for dish in dishes for length in _lengths(dish)))
    clock = Clock(tick, longest // tick, time_of_day)

    # Variables, in ticks.
    model = cp_model.CpModel()
    begin = model.new_int_var(0, clock.horizon, "begin")
    run_ends: list[cp_model.IntVar] = []
    starts = [_add_runs(model, dish, clock, run_ends) for dish in dishes]
    meal = list(zip(dishes, starts, strict=True))
    firings = [_add_firings(model, dish, own, kitchen.ovens, clock) for dish, own in meal]

    # Nothing starts before the plan does.
    for (dish, own), fired in zip(meal, firings, strict=True):
        for start in (*(own[run[0]] for run in dish.runs), *(firing.start for firing in fired)):
            model.add(begin <= start)

    # A job starts when those before it have ended.
    for dish, own in meal:
        for first, second in dish.before:
            model.add(own[second] >= own[first] + dish.jobs[first].seconds // tick)

    # Each attended job takes one of the cooks, and each pan on the stove one of the burners.
    for count, uses in ((kitchen.cooks, _by_hand), (kitchen.burners, _on_burner)):
        intervals = [
            model.new_fixed_size_interval_var(own[job] + offset // tick, seconds // tick, "")
            for dish, own in meal
            for job, offset, seconds in uses(dish)
        ]
        if count < len(intervals):
            model.add_cumulative(intervals, [1] * len(intervals), count)

    # A vessel holds one thing at a time.
    fillings = [
        (vessel, _spanning(model, dish, own, jobs, clock))
        for dish, own in meal
        for vessel, jobs in dish.holds
    ]
    for vessel in dict(fillings):
        model.add_no_overlap(interval for name, interval in fillings if name == vessel)

    # An oven's setting does not change under a dish: it is another oven, or another time.
    for one, other in combinations([firing for fired in firings for firing in fired], 2):
        if not can_share(one.firing, other.firing):
            apart, sooner, later = (model.new_bool_var("") for _ in range(3))
            model.add(one.oven != other.oven).only_enforce_if(apart)
            model.add(one.end <= other.start).only_enforce_if(sooner)
            model.add(other.end <= one.start).only_enforce_if(later)
            model.add_bool_or(apart, sooner, later)

    # Objective: a short plan, in which little waits and nobody is up at night.
    costs = (
        cost
        for dish, own in meal
        for kind in (waiting_costs, night_costs)
        for cost in kind(model, dish, own, clock)
    )
    model.minimize(COST_OF_LENGTH * (clock.horizon - begin) + sum(costs))

    # Solve: the latest run first, each as late as it can be.
    model.add_decision_strategy(run_ends, cp_model.CHOOSE_HIGHEST_MAX, cp_model.SELECT_MAX_VALUE)
    solver = _solver(len(dishes), budget, effort)
    status = solver.solve(model)
    if status == cp_model.UNKNOWN and budget is None:  # any plan will do, as it is then improved
        solver.parameters.linearization_level = 0
        solver.parameters.stop_after_first_solution = True
        status = solver.solve(model)
    if status == cp_model.UNKNOWN:
        return in_turn
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise RuntimeError(f"a model that has a solution was found {solver.status_name(status)}")
    is_optimal = status == cp_model.OPTIMAL
    for fixed in () if is_optimal else _neighbourhoods(dishes, run_ends):
        solver = _improved(model, solver, fixed)
    return Times(
        [[solver.value(start) * tick for start in own] for own in starts],
        [[solver.value(firing.start) * tick for firing in fired] for fired in firings],
        [[solver.value(firing.oven) for firing in fired] for fired in firings],
        is_optimal,
    )


def _neighbourhoods(
    dishes: Sequence[Dish], run_ends: Sequence[cp_model.IntVar]
) -> Iterator[list[cp_model.IntVar]]:
    """The runs to hold while the rest is planned again: all but one dish, then all but handwork.

    A search that stops early may leave some of the work hours, or days, too soon.
    """
    runs = [(dish, run) for dish in dishes for run in dish.runs]
    for free in dishes if 1 < len(dishes) <= _FEW else ():
        yield [end for end, (dish, _) in zip(run_ends, runs, strict=True) if dish is not free]
    yield [
        end
        for end, (dish, run) in zip(run_ends, runs, strict=True)
        if any(dish.jobs[job].heat or not dish.jobs[job].attended for job in run)
    ]


def _improved(
    model: cp_model.CpModel, solved: cp_model.CpSolver, fixed: Sequence[cp_model.IntVar]
) -> cp_model.CpSolver:
    """The better of a solution, and of what a short search from it finds."""
    part = model.clone()
    for end in fixed:
        part.add(part.get_int_var_from_proto_index(end.index) == solved.value(end))
    for index, value in enumerate(solved.response_proto.solution):
        part.add_hint(part.get_int_var_from_proto_index(index), value)
    solver = _solver(1, None, _IMPROVING)
    is_found = solver.solve(part) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return solver if is_found and solver.objective_value < solved.objective_value else solved


def _lengths(dish: Dish) -> Iterator[int]:
    yield from (job.seconds for job in dish.jobs)
    yield from (length for _, *lengths in _by_hand(dish) for length in lengths)


def _by_hand(dish: Dish) -> Iterator[tuple[int, int, int]]:
    """What takes a cook, as a job, an offset into it and a length."""
    for index, job in enumerate(dish.jobs):
        if job.attended:
            yield index, 0, job.seconds
        yield from ((index, r.offsets[0], r.seconds) for r in job.riders if r.attended)


def _on_burner(dish: Dish) -> Iterator[tuple[int, int, int]]:
    return ((index, 0, dish.jobs[index].seconds) for index in sorted(dish.on_burner))


def _add_runs(
    model: cp_model.CpModel, dish: Dish, clock: Clock, run_ends: list[cp_model.IntVar]
) -> Starts:
    """Each job's start, as an offset from the end of its run."""
    starts: dict[int, cp_model.LinearExpr] = {}
    for run in dish.runs:
        to_go = list(accumulate(dish.jobs[job].seconds // clock.tick for job in reversed(run)))
        run_ends.append(end := model.new_int_var(to_go[-1], clock.horizon, ""))
        starts.update((job, end - ticks) for job, ticks in zip(reversed(run), to_go, strict=True))
    return [starts[job] for job in range(len(dish.jobs))]


def _spanning(
    model: cp_model.CpModel, dish: Dish, starts: Starts, jobs: Sequence[int], clock: Clock
) -> cp_model.IntervalVar:
    start, size, end = (model.new_int_var(0, clock.horizon, "") for _ in range(3))
    for job in jobs:
        model.add(start <= starts[job])
        model.add(end >= starts[job] + dish.jobs[job].seconds // clock.tick)
    return model.new_interval_var(start, size, end, "")


def _add_firings(
    model: cp_model.CpModel, dish: Dish, starts: Starts, ovens: int, clock: Clock
) -> list[_Firing]:
    added: list[_Firing] = []
    for firing in dish.firings:
        # A firing starts with the recipe's own setting, or else in time for its first job.
        first, warming = firing.jobs[0], warm_up(firing) // clock.tick
        start = starts[first] - (0 if dish.jobs[first].sets_oven else warming)
        end = model.new_int_var(0, clock.horizon, "")
        for job in firing.jobs:
            model.add(starts[job] >= start + (0 if dish.jobs[job].sets_oven else warming))
            model.add(end >= starts[job] + dish.jobs[job].seconds // clock.tick)
        oven = model.new_int_var(0, ovens - 1, "")
        # Food that stays inside while the temperature changes keeps its oven throughout.
        if firing.continues:
            model.add(oven == added[-1].oven)
            model.add(added[-1].end == start)
        added.append(_Firing(firing, start, end, oven))
    return added


def _solver(dishes: int, budget: float | None, effort: float) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # The default search can spend all its work near a poor first plan.
    solver.parameters.search_branching = cp_model.PORTFOLIO_WITH_QUICK_RESTART_SEARCH
    # A fuller relaxation finds far better plans for a few dishes, and none in time for many.
    solver.parameters.linearization_level = 2 if dishes <= _FEW else 1
    if budget is None:
        work = min(_WORK * max(1, dishes - 2), _MOST_WORK)
        solver.parameters.max_deterministic_time = effort * work
        solver.parameters.catch_sigint_signal = False  # or Ctrl-C would yield another plan
    else:
        solver.parameters.max_time_in_seconds = budget
    return solver

"""Food on the heat does not wait: the jobs that follow each other without a pause.

A run leads from one spell of heat to the next in the same pan or oven, and on to what ends the
cooking, such as draining. Runs are joined only while they can still be done one after another, so
one cook with one burner and one oven can always keep to them.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members, sequence
from cookgraph.lexicon import verbs_with
from cookgraph.planning.jobs import Job
from cookgraph.records.graph import ActionGraph, Pair

_CUTTING = verbs_with("cuts")
_DISHING = verbs_with("fills", "serves") - verbs_with("+in", "places")
_PLACING = verbs_with("places")
_ADDING = verbs_with("+in")
_LONGEST_HANDLING = 600  # seconds between two spells of heat that are still one cooking
_LONGEST_FINISH = 300  # seconds of work in the pan after its last spell of heat
_LONGEST_ASIDE = {"burner": 120, "cooker": 300, "oven": 300}  # other work that food sits through


class Runs(NamedTuple):
    """See the fields of `Dish` that have these names."""

    runs: tuple[tuple[int, ...], ...]
    pauses: tuple[Pair, ...]
    on_burner: frozenset[int]


def find_runs(
    graph: ActionGraph,
    jobs: Sequence[Job],
    flows: Sequence[Pair],
    turns: Sequence[Pair],
    in_sentence: Sequence[Pair],
) -> Runs:
    """The runs of a dish whose jobs, when done one at a time, must keep to the pairs in `turns`."""
    joiner = _Joiner(jobs, turns)
    follower = _followers(graph, jobs, flows, joiner.order)
    pauses: list[Pair] = []
    on_burner = {index for index, job in enumerate(jobs) if job.heat == "burner"}
    for index, job in enumerate(jobs):
        if not job.heat:
            continue
        path = _path(index, jobs, follower)
        for first, second in pairwise((index, *path)):
            if not joiner.join(first, second, job):
                if jobs[path[-1]].heat:
                    pauses.append((first, second))
                break
            if job.heat == "burner":
                on_burner.update(_still_on_burner(joiner.run_of[first], first, second, jobs, path))
    # A cook finishes a sentence before turning to another dish, and food that is put in its place
    # cooks at once. Only serving waits for the rest of the meal.
    put_on = [(a, b) for a, b in flows if jobs[a].verb in _PLACING and jobs[b].heat]
    for first, second in (*in_sentence, *put_on):
        is_hot = any(jobs[index].heat for index in joiner.run_of[first])
        takes_oven = jobs[first].sets_oven or jobs[second].sets_oven
        cooks_anew = any(jobs[index].heat for index in joiner.run_of[second])
        if (
            jobs[first].attended
            and not takes_oven
            and not (is_hot and (jobs[second].serves or cooks_anew))
        ):
            stays = first in on_burner and _is_in_the_pan(jobs[first], jobs[second])
            if joiner.join(first, second, None) and stays:
                on_burner.add(second)
    return Runs(joiner.in_turn(), tuple(pauses), frozenset(on_burner))


def _still_on_burner(
    run: Sequence[int], first: int, second: int, jobs: Sequence[Job], path: Sequence[int]
) -> Sequence[int]:
    """The pan keeps its burner between two spells of heat, and while it is being finished."""
    goes_back = jobs[path[-1]].heat == "burner"
    is_in_pan = _is_in_the_pan(jobs[first], jobs[second]) and not jobs[second].heat
    return run[run.index(first) + 1 : run.index(second) + 1] if goes_back or is_in_pan else ()


def _is_in_the_pan(previous: Job, job: Job) -> bool:
    is_moved = job.leaves_heat or (job.verb in _DISHING and not job.heat)
    return job.attended and job.vessel == previous.vessel and not is_moved


def _followers(
    graph: ActionGraph, jobs: Sequence[Job], flows: Sequence[Pair], order: PartialOrder
) -> dict[int, int]:
    """For each job, the next on its food. Where foods meet, the one that stays in its pan leads."""
    onward: dict[int, list[int]] = {index: [] for index in range(len(jobs))}
    for first, second in flows:
        if order.precedes(first, second):
            onward[first].append(second)
    for index in range(len(jobs) - 2, -1, -1):  # food passes over the setting of the oven
        ahead = onward[index] or [index + 1] * order.precedes(index, index + 1)
        onward[index] = [
            far for near in ahead for far in (onward[near] if jobs[near].sets_oven else (near,))
        ]
    for index, (job, following) in enumerate(pairwise(jobs)):  # "remove from the oven", unlinked
        if job.heat and following.leaves_heat and order.precedes(index, index + 1):
            onward[index].append(index + 1)
    claims: dict[int, tuple[bool, bool, bool, int]] = {}
    for first, seconds in onward.items():
        is_a_wait = jobs[first].action is None and not jobs[first].heat
        if seconds and not (jobs[first].is_listed or is_a_wait or jobs[first].sets_oven):
            second = min(seconds)
            stays = jobs[first].vessel is not None and jobs[first].vessel == jobs[second].vessel
            is_hot_fat = jobs[first].only_medium and jobs[first].heat == "burner"
            claim = (is_hot_fat, stays, not _is_put_in(graph, jobs[first], jobs[second]), first)
            claims[second] = max(claims.get(second, claim), claim)
    return {first: second for second, (*_, first) in claims.items()}


def _is_put_in(graph: ActionGraph, source: Job, job: Job) -> bool:
    arguments = graph.actions[job.action].arguments if job.action is not None else ()
    return any(
        span.origin == source.action and span.start is not None
        for argument in arguments
        if argument.role == "dobj"
        for span in argument.spans
    )


def _path(start: int, jobs: Sequence[Job], follower: Mapping[int, int]) -> list[int]:
    """The jobs that must follow a spell of heat at once."""
    heated, path, spent = jobs[start], list[int](), 0
    index = follower.get(start)
    while index is not None and jobs[index].attended and not jobs[index].heat:
        path.append(index)
        spent += jobs[index].seconds
        index = follower.get(index) if spent <= _LONGEST_HANDLING else None
    if index is not None and (again := jobs[index]).heat:
        stays = all(
            jobs[other].vessel == heated.vessel and not jobs[other].leaves_heat
            for other in (*path, index)
        )
        if stays or (again.heat == heated.heat and not _moves_on(path, jobs)):
            return [*path, index]
    finish = list(_finish(heated, path, jobs))
    rests = index is not None and finish == path and not jobs[index].heat
    return [*finish, index] if rests and index is not None else finish


def _moves_on(path: Sequence[int], jobs: Sequence[Job]) -> bool:
    """Whether food leaves the heat for work that takes a while, so that it could as well wait."""
    off = [index for index in path if jobs[index].leaves_heat]
    return bool(off) and sum(jobs[index].seconds for index in path if index > off[0]) > 120


def _finish(heated: Job, path: Sequence[int], jobs: Sequence[Job]) -> Iterator[int]:
    """The last touches in the pan, up to the job that takes the food off the heat."""
    spent = 0
    for index in path:
        job = jobs[index]
        if job.serves:
            return
        if job.leaves_heat:
            yield index
            return
        spent += job.seconds
        is_on_a_board = job.verb in _CUTTING and job.verb not in _ADDING
        if heated.heat != "burner" or is_on_a_board or spent > _LONGEST_FINISH:
            return
        yield index


class _Joiner:
    """Runs that grow, and an order in which nothing else falls within any of them."""

    def __init__(self, jobs: Sequence[Job], turns: Sequence[Pair]) -> None:
        self.jobs = jobs
        self.order = PartialOrder(len(jobs), turns)
        self.run_of = [[index] for index in range(len(jobs))]

    def join(self, first: int, second: int, heated: Job | None) -> bool:
        """Let `second` follow `first` at once, or after brief work that has to come between."""
        if self.run_of[first] is self.run_of[second]:
            return True
        between = list(members(self.order.later[first] & self.order.earlier[second]))
        between.sort(key=lambda index: self.order.earlier[index].bit_count())
        if (
            self.run_of[first][-1] != first
            or self.run_of[second][0] != second
            or (between and not (heated and self._are_asides(between, heated)))
        ):
            return False
        for index in (*between, second):
            self._append(self.run_of[first], self.run_of[index])
        return True

    def _are_asides(self, between: Sequence[int], heated: Job) -> bool:
        jobs = [(self.jobs[index], len(self.run_of[index]) == 1) for index in between]
        seconds = sum(job.seconds for job, _ in jobs)
        return seconds <= _LONGEST_ASIDE[heated.heat or "burner"] and all(
            heated.heat == "oven" if job.sets_oven else job.attended and not job.heat and alone
            for job, alone in jobs
        )

    def _append(self, run: list[int], more: list[int]) -> None:
        order = self.order
        order.add(run[-1], more[0])
        earlier, later = order.earlier[more[0]], order.later[run[-1]]
        run += more
        inside = sum(1 << index for index in run)
        for index in members(earlier & ~inside & ~order.earlier[run[0]]):
            order.add(index, run[0])
        for index in members(later & ~inside & ~order.later[run[-1]]):
            order.add(run[-1], index)
        for index in more:
            self.run_of[index] = run

    def in_turn(self) -> tuple[tuple[int, ...], ...]:
        """The runs, in an order in which they can be done one after another."""
        jobs = sequence(len(self.jobs), self.order.pairs())
        return tuple(tuple(self.run_of[job]) for job in jobs if self.run_of[job][0] == job)

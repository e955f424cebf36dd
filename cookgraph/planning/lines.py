"""Which jobs share a line, and the words of each."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.planning.instructions import Instructions
from cookgraph.planning.jobs import Firing, Job
from cookgraph.planning.naming import Names
from cookgraph.planning.notes import notes_of
from cookgraph.records.graph import ActionGraph, Pair

_BRIEF = 180  # seconds; longer work has a line of its own


def worded(
    graph: ActionGraph,
    jobs: Sequence[Job],
    names: Names,
    moments: Mapping[int, Moment],
    firings: Sequence[Firing],
    on_burner: Set[int],
    unbroken: Set[Pair],
) -> Iterator[Job]:
    """The jobs with their words. `unbroken` pairs follow each other at once, in one sentence."""
    instructions = Instructions(graph, names)
    celsius = {job: firing.celsius for firing in firings for job in firing.jobs}
    notes = notes_of(graph, {job.action for job in jobs if job.action is not None})
    shared = {b for a, b in unbroken if _can_share(graph, jobs[a], jobs[b])}
    for index, job in enumerate(jobs):
        if job.action is None:
            yield replace(job, line=job.text)
            continue
        setting = celsius.get(index), index in on_burner
        text = instructions.of_jobs([job], *setting)
        end = next(later for later in range(index + 1, len(jobs) + 1) if later not in shared)
        line = instructions.of_jobs(jobs[index:end], *setting) if end > index + 1 else text
        riders = (
            rider._replace(text=instructions.of_rider(rider, _end_of(graph, rider.action, moments)))
            for rider in job.riders
        )
        yield replace(
            job,
            text=text,
            line="" if index in shared else line,
            note=notes.get(job.action, ""),
            riders=tuple(riders),
        )


def _can_share(graph: ActionGraph, one: Job, other: Job) -> bool:
    """Brief handwork shares a line. What is timed or cooks has its own, for the timer's sake."""
    last = max(one.action or 0, *(rider.action for rider in one.riders), 0)
    return last + 1 == other.action and all(
        job.attended
        and job.estimated
        and job.seconds <= _BRIEF
        and not (job.heat == "oven" or job.sets_oven)
        and all(is_gerund(graph, graph.actions[rider.action]) for rider in job.riders)
        for job in (one, other)
    )


def _end_of(graph: ActionGraph, index: int, moments: Mapping[int, Moment]) -> int:
    """What follows "turning halfway" is about the whole: "until brown, 30 minutes"."""
    action = graph.actions[index]
    if index not in moments or not is_gerund(graph, action):
        return action.clause_end
    comma = graph.steps[action.step].find(",", moments[index].end, action.clause_end)
    return action.clause_end if comma < 0 else comma

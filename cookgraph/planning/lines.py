"""Which jobs share a line, and the words of each.

A sentence stays in one piece as far as it can, since its own words need no guessed names. It is
cut so that each line has at most one timer, and ends where food is left to itself.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.moments import Moment
from cookgraph.planning.instructions import Instructions
from cookgraph.planning.jobs import Firing, Job
from cookgraph.planning.naming import Names
from cookgraph.planning.notes import notes_of
from cookgraph.records.graph import ActionGraph, Pair

_BRIEF = 180  # seconds; longer work needs a timer
_LEAD = 120  # seconds of brief work that may lead up to a timer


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
    told = {job.action: job.is_aside for job in jobs if job.action is not None}
    asides = {action for action, is_aside in told.items() if is_aside}
    notes = notes_of(graph, told.keys() - asides, asides)
    for group in _groups(graph, jobs, unbroken):
        if jobs[group[0]].action is None:
            yield replace(jobs[group[0]], line=jobs[group[0]].text)
            continue
        settings = {index: (celsius.get(index), index in on_burner) for index in group}
        texts = [instructions.of_jobs([jobs[i]], jobs[i], *settings[i]) for i in group]
        line = texts[0]
        if len(group) > 1:
            chief = max(group, key=lambda i: (bool(jobs[i].heat), not _is_brief(jobs[i])))
            line = instructions.of_jobs([jobs[i] for i in group], jobs[chief], *settings[chief])
        for index, text in zip(group, texts, strict=True):
            job = jobs[index]
            riders = (
                r._replace(text=instructions.of_rider(r, _end_of(graph, r.action, moments)))
                for r in job.riders
            )
            yield replace(
                job,
                text=text,
                line=line if index == group[0] and not job.is_aside else "",
                note=notes.get(job.action_index, ""),
                riders=tuple(riders),
            )


def _is_brief(job: Job) -> bool:
    """Whether a job needs no timer."""
    return job.estimated and job.seconds <= (_BRIEF if job.attended else 60) and not job.sign


def _groups(graph: ActionGraph, jobs: Sequence[Job], unbroken: Set[Pair]) -> list[list[int]]:
    groups: list[list[int]] = []
    for index, job in enumerate(jobs):
        line = [jobs[other] for other in groups[-1]] if groups else []
        if (index - 1, index) in unbroken and _can_join(graph, line, job):
            groups[-1].append(index)
        else:
            groups.append([index])
    return groups


def _can_join(graph: ActionGraph, line: Sequence[Job], job: Job) -> bool:
    last = line[-1]
    end = max([last.action_index, *(rider.action for rider in last.riders)])
    passed_over = graph.actions[end + 1 : job.action]
    is_next = end < job.action_index and all(a.mode == "alternative" for a in passed_over)
    is_plain = all(is_gerund(graph, graph.actions[r.action]) or not r.attended for r in last.riders)
    heats = {each.heat for each in (*line, job)} - {None}
    if not (is_next and is_plain and last.attended) or len(heats) > 1 or job.sets_oven:
        return False
    if last.sets_oven or last.sign:
        return False
    leads_up = all(map(_is_brief, line)) and sum(each.seconds for each in line) <= _LEAD
    return _is_brief(job) or leads_up


def _end_of(graph: ActionGraph, index: int, moments: Mapping[int, Moment]) -> int:
    """What follows "turning halfway" is about the whole: "until brown, 30 minutes"."""
    action = graph.actions[index]
    if index not in moments or not is_gerund(graph, action):
        return action.clause_end
    comma = graph.steps[action.step].find(",", moments[index].end, action.clause_end)
    return action.clause_end if comma < 0 else comma

"""What a recipe takes for granted: that the pasta's water boils, and that the cake has cooled."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cookgraph.extractor.stages.timing.hints import PREHEAT_SECONDS
from cookgraph.extractor.stages.timing.partial_order import PartialOrder
from cookgraph.planning.efforts.batches import is_made_one_by_one, repeated
from cookgraph.planning.jobs import Effort, Job
from cookgraph.records.graph import ActionGraph, Pair

_COOLED = re.compile(
    r"\b(?:cooled|(?:when|once) (?:[\w’']+ ){0,3}cool)\b(?! enough| slightly)", re.I
)
_SERVED_COLD = re.compile(r"^serve (?:\w+ ){0,2}(?:chilled|cold)\b(?! or)", re.I)
_OR_WARM = re.compile(r"\b(?:warm|hot|temperature)\b")
_IN_A_POT = re.compile(r"\b[Ii]n (?:[\w-]+ ){0,5}boiling,? (?:[\w-]+ ){0,2}water")
_A_WHILE, _A_COOLING = 300, 900
_TO_COOL, _TO_CHILL = 1800, 7200


def with_unwritten(graph: ActionGraph, jobs: Sequence[Job]) -> Iterator[Job]:
    """The jobs of the actions, with such jobs among them."""
    waits = dict((*_cooling(graph, jobs), *_chilling(graph, jobs), *_further_batches(graph, jobs)))
    for index, job in enumerate(jobs):
        if _needs_boiling_water(graph, jobs[:index], job):
            text = f"Bring a large pot of water to the boil, for {job.food or 'the next step'}"
            yield replace(_heating(text, job), food="the water", only_medium=True)
        elif _needs_pressure(graph, jobs[:index], job):
            text = f"Seal {job.food or 'the food'} in the pressure cooker"
            yield _heating(f"{text}, and let it come to the next step's pressure", job)
        yield job
        if index in waits:
            yield waits[index]


def spliced(links: Sequence[Pair], index: int, job: Job) -> list[Pair]:
    """Some links, with such a job in them. Heating leads to the next job; the rest follow one."""
    if job.verb != "bring":
        moved = {(index if first == index - 1 else first, second) for first, second in links}
        return sorted({*moved, (index - 1, index)})
    if not job.only_medium:  # a pressure cooker needs its food first, and a pot of water does not
        links = [(first, index if second == index + 1 else second) for first, second in links]
    return sorted((*links, (index, index + 1)))


def _needs_boiling_water(graph: ActionGraph, earlier: Sequence[Job], job: Job) -> bool:
    """Whether food cooks in boiling water, as dry pasta does, and nothing before has boiled."""
    if job.heat != "burner" or job.verb not in ("blanch", "boil", "cook"):
        return False
    is_fresh = any(user == job.action for _, user in graph.uses)
    is_fresh = is_fresh and (job.is_pasta or bool(_IN_A_POT.search(graph.clause(job.action_index))))
    boiled = (graph.clause(other.action_index).lower() + other.sign for other in earlier)
    return is_fresh and not any("boil" in words or "simmer" in words for words in boiled)


def _needs_pressure(graph: ActionGraph, earlier: Sequence[Job], job: Job) -> bool:
    """Whether a time at pressure is given, and none for coming to it."""
    action = graph.actions[job.action_index]
    if action.technique != "pressure-cook" or job.estimated or not job.heat:
        return False
    return not any(
        other.seconds >= _A_WHILE and "pressure" in graph.clause(other.action_index)
        for other in earlier
    )


def _further_batches(graph: ActionGraph, jobs: Sequence[Job]) -> Iterator[tuple[int, Job]]:
    """Pancakes and the like are told once, and cooked many times."""
    heated = [index for index, job in enumerate(jobs) if job.heat]
    is_told = any(job.verb == "repeat" for job in jobs)
    if is_told or not heated or not is_made_one_by_one(graph):
        return
    last = jobs[heated[-1]]
    is_simmered = graph.actions[last.action_index].technique == "simmer"
    if last.heat != "oven" and last.seconds <= _A_WHILE and not is_simmered:
        efforts = [Effort(j.seconds, j.estimated, True, j.heat) for j in jobs[: heated[-1] + 1]]
        more = _wait("Cook the rest in the same way", repeated(efforts[-1], efforts, True).seconds)
        more = replace(more, verb="repeat", attended=True)
        yield heated[-1], replace(more, heat=last.heat, food=last.food, vessel=last.vessel)


def _heating(text: str, job: Job) -> Job:
    return replace(_wait(text, PREHEAT_SECONDS), verb="bring", heat=job.heat)


def _cooling(graph: ActionGraph, jobs: Sequence[Job]) -> Iterator[tuple[int, Job]]:
    """A wait after baking, if a step takes as cooled what has had no time to get so."""
    reach = PartialOrder(len(graph.actions), graph.flows)
    for taker, job in enumerate(jobs):
        if not _COOLED.search(graph.clause(job.action_index)):
            continue
        way = [i for i in range(taker) if reach.precedes(jobs[i].action_index, job.action_index)]
        for baked in [i for i in way if jobs[i].heat == "oven"][-1:]:
            since = [i for i in way if i > baked and (jobs[i].leaves_heat or not jobs[i].attended)]
            if sum(jobs[i].seconds for i in since) < _A_COOLING:
                text = f"Let {jobs[baked].food or 'it'} cool"
                yield max(since, default=baked), _wait(text, _TO_COOL)
                return


def _chilling(graph: ActionGraph, jobs: Sequence[Job]) -> Iterator[tuple[int, Job]]:
    """A wait before the serving, if what has just been cooked is to be served chilled."""
    cooked = max((index for index, job in enumerate(jobs) if job.heat), default=len(jobs))
    later = jobs[cooked + 1 :]
    words = (graph.clause(job.action_index) for job in later)
    is_chilled = any(_SERVED_COLD.match(w) and not _OR_WARM.search(w) for w in words)
    if is_chilled and sum(job.seconds for job in later if not job.attended) < _TO_COOL:
        last = max(i for i, job in enumerate(jobs) if i == cooked or not job.serves)
        yield last, _wait(f"Chill {jobs[last].food or 'it'} until cold", _TO_CHILL)


def _wait(text: str, seconds: int) -> Job:
    return Job(action=None, verb="cool", text=text, seconds=seconds, estimated=True, attended=False)

"""From a recipe's graph to its jobs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, product

from cookgraph.extractor.stages.details.sentences import sentence_numbers
from cookgraph.extractor.stages.text.titles import dish_noun
from cookgraph.extractor.stages.timing.kitchen import leaves_heat, sets_oven, switches_oven_off
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.extractor.stages.timing.moments import Moment, moments_of
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members, sequence
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.phrases import says
from cookgraph.planning.efforts import efforts_of
from cookgraph.planning.efforts.batches import is_made_one_by_one
from cookgraph.planning.jobs import Dish, Effort, Firing, Hold, Job
from cookgraph.planning.lines import worded
from cookgraph.planning.naming import Names
from cookgraph.planning.notes import asides_of
from cookgraph.planning.order import as_written, order_of
from cookgraph.planning.ovens import find_firings, with_continuations
from cookgraph.planning.preparation import preparation_jobs
from cookgraph.planning.riders import find_riders
from cookgraph.planning.runs import find_runs
from cookgraph.planning.unwritten import spliced, with_unwritten
from cookgraph.planning.vessels import find_holds, with_tins_refilled
from cookgraph.records.graph import ActionGraph, Pair

_COOLING = verbs_with("cools")
_SERVING = verbs_with("serves")
_CAN_WAIT = re.compile(r"\b(?:aside|reserve|keep\b.{0,20}\b(?:warm|hot))\b", re.I)
_AT_THE_LAST = re.compile(r"(?:(?:just|right) before serving|when ready to serve)", re.I)
_ONTO_PLATES = re.compile(
    r"\b(?:into|among|between|onto|on|in|to) (?:\w+ ){0,3}(?:bowls|plates|mugs)\b"
)
_SERVED_WARM = re.compile(r"\b(?:serve|eat|enjoy)\w* (?:\w+ ){0,3}(?:warm|hot|immediately)\b", re.I)
_BAKERY = frozenset({"sweetener", "chocolate", "cocoa", "yeast"})
_CRISP = re.compile(r"\b(?:crisp(?!-)|crunch)|\b[Ff]ry\b.*\bgolden")
_SAVOURY = frozenset(
    {"meat", "seafood", "onion", "garlic", "potato", "tomato", "stock", "legume"}
) | {"soy sauce", "miso", "chili", "pasta"}
_STILL_HOT = 1200  # seconds for which a roast may rest and still be served hot


def dish_of(graph: ActionGraph, typical: TypicalDurations) -> Dish:
    """The jobs of a recipe, without the actions that a cook passes over."""
    graph = with_tins_refilled(graph)
    whole_order, moments = order_of(graph), moments_of(graph)
    efforts = efforts_of(graph, typical, moments)
    names = Names(graph, [effort.heat for effort in efforts])
    lines = [list(preparation_jobs(graph, i, typical)) for i in range(len(graph.ingredients))]
    jobs = [job for line in lines for job in line]
    in_order = sequence(len(graph.actions), whole_order.pairs())
    told = list(_action_jobs(graph, efforts, in_order, moments, names))
    jobs += with_unwritten(graph, told)
    place = {job.action: index for index, job in enumerate(jobs) if job.action is not None}
    within = place | {r.action: index for index, job in enumerate(jobs) for r in job.riders}

    pairs = [
        (index, place[later])
        for action, index in place.items()
        for later in members(whole_order.later[action])
        if later in place
    ]
    flows = sorted({(within[a], within[b]) for a, b in graph.flows if a in within and b in within})
    flows = [(first, second) for first, second in flows if first < second]
    for index, job in enumerate(jobs):
        if job.action is None and not job.is_listed:
            pairs, flows = (spliced(links, index, job) for links in (pairs, flows))
    order = PartialOrder(len(jobs), (*pairs, *_preparation_pairs(graph, lines, within, len(jobs))))
    sentences = sentence_numbers(graph)
    in_sentence = [
        (index, index + 1)
        for index, (job, following) in enumerate(pairwise(jobs))
        if job.action is not None
        and following.action is not None
        and sentences[job.action] == sentences[following.action]
    ]
    for first, second in as_written(jobs, order, in_sentence):
        order.add(first, second)
    before = order.pairs()
    firings, holds = find_firings(graph, jobs, order), find_holds(graph, jobs, flows)
    turns = [*before, *_turns(firings, holds)]
    runs, pauses, on_burner = find_runs(graph, jobs, flows, turns, in_sentence)
    unbroken = {pair for run in runs for pair in pairwise(run)}.intersection(in_sentence)
    return Dish(
        id=graph.id,
        title=graph.title or "",
        jobs=tuple(worded(graph, jobs, names, moments, firings, on_burner, unbroken)),
        before=tuple(before),
        flows=tuple(flows),
        meanwhile=tuple(
            (place[part], place[whole])
            for part, whole in graph.during
            if part in place and whole in place and place[whole] < place[part]
        ),
        runs=runs,
        pauses=pauses,
        on_burner=on_burner,
        hot=_hot_jobs(jobs, flows),
        put_by=frozenset(j for a, j in place.items() if _CAN_WAIT.search(graph.clause(a))),
        crisp=_is_crisp(graph),
        at_the_last=_at_the_last(graph, jobs, within),
        keeps=_keeps(graph, jobs),
        firings=tuple(with_continuations(firings, runs)),
        holds=tuple(holds),
    )


def _action_jobs(
    graph: ActionGraph,
    efforts: Sequence[Effort],
    order: Sequence[int],
    moments: Mapping[int, Moment],
    names: Names,
) -> Iterator[Job]:
    riders = find_riders(graph, efforts, moments)
    asides = asides_of(graph, efforts)
    riding = {rider.action for group in riders.values() for rider in group}
    for index in order:
        action, effort = graph.actions[index], efforts[index]
        if not is_done(action) or index in riding:
            continue
        sets = effort.heat == "oven" and (sets_oven(action) or switches_oven_off(graph, index))
        sets = sets and (effort.estimated or sets_oven(action))  # "off, leaving it in for an hour"
        name = names.of(index)
        places = [p for p in action.locations if p != "oven" or effort.heat != "cooker"]
        yield Job(
            action=index,
            verb=action.verb,
            seconds=effort.seconds,
            estimated=effort.estimated,
            attended=effort.attended,
            sign=effort.sign,
            food=f"the {name}" if name else "",
            perishable=names.is_perishable(index),
            only_medium=bool(name) and names.is_background(index) and not name.endswith("mixture"),
            is_pasta=_is_only_pasta(names, index),
            vessel=next(iter(places), None),
            appliance=places[-1] if len(places) > 1 else None,
            heat=None if sets else effort.heat,
            sets_oven=sets,
            leaves_heat=not sets and leaves_heat(graph, index),
            serves=_serves(graph, index, efforts),
            is_aside=index in asides,
            riders=tuple(riders.get(index, ())),
        )


def _serves(graph: ActionGraph, index: int, efforts: Sequence[Effort]) -> bool:
    """Whether an action belongs at the table, as ladling into bowls does."""
    words = graph.clause(index)
    is_done_cooking = all(e.attended and not e.heat for e in efforts[index:] if e.seconds > 60)
    is_plating = is_done_cooking and _ONTO_PLATES.search(words)
    return graph.actions[index].verb in _SERVING or bool(_AT_THE_LAST.match(words) or is_plating)


def _is_only_pasta(names: Names, index: int) -> bool:
    foods = [names.graph.foods[food] for food in names.mixtures.mains(names.contents[index])]
    return len(foods) == 1 and "pasta" in (foods[0].name, *foods[0].kind_of)


def _preparation_pairs(
    graph: ActionGraph, lines: Sequence[Sequence[Job]], within: Mapping[int, int], size: int
) -> Iterator[Pair]:
    """A line is ready before it is used or, if no step names it, before any food is."""
    users: dict[int, list[int]] = {}
    for food, action in graph.uses:
        if action in within:
            users.setdefault(food, []).append(within[action])
    first_user = sorted(map(min, users.values()))[:1] or [size - 1]
    start = 0
    for line, line_jobs in enumerate(lines):
        if line_jobs:
            last = start + len(line_jobs) - 1
            yield from ((job, job + 1) for job in range(start, last))
            yield from ((last, user) for user in users.get(line, first_user))
            start = last + 1


def _turns(firings: Sequence[Firing], holds: Sequence[Hold]) -> Iterator[Pair]:
    """With one of each, a dish's uses of the oven or of a vessel come one after another."""
    for earlier, later in combinations(firings, 2):
        yield from product(earlier.jobs, later.jobs)
    for firing in firings:
        yield from product(firing.jobs[:1], firing.jobs[1:])
    for one, other in combinations(holds, 2):
        if one.vessel == other.vessel:
            yield from product(one.jobs, other.jobs)


def _hot_jobs(jobs: Sequence[Job], flows: Sequence[Pair]) -> frozenset[int]:
    """Food is hot from its cooking until it is cooled, or left for long."""
    hot: set[int] = set()
    for index, job in enumerate(jobs):
        if job.is_listed or not (job.food or job.heat):
            continue
        is_last = all(jobs[b].serves for a, b in flows if a == index)  # it cools only to be eaten
        longest = _STILL_HOT if is_last else _STILL_HOT // 4
        is_brief = job.verb == "cool" and job.seconds <= longest and (is_last or not job.estimated)
        stays_hot = is_brief or (
            job.verb not in _COOLING and (job.attended or job.seconds <= _STILL_HOT)
        )
        if job.heat or (stays_hot and any(b == index and a in hot for a, b in flows)):
            hot.add(index)
    return frozenset(hot)


def _at_the_last(
    graph: ActionGraph, jobs: Sequence[Job], within: Mapping[int, int]
) -> tuple[int, ...]:
    def users(*kinds: str) -> list[int]:
        foods = ((graph.foods[food], user) for food, user in graph.uses if user in within)
        return sorted(within[u] for food, u in foods if {food.name, *food.kind_of} & set(kinds))

    tossing = [index for index, job in enumerate(jobs) if job.verb == "toss"]
    last = users("ice", "ice cube", "champagne", "prosecco", "soda water")[:1] or (
        tossing[-1:] if users("greens", "lettuce") else []
    )
    return tuple(j for j in last if all(job.attended and not job.heat for job in jobs[j:]))


def _is_crisp(graph: ActionGraph) -> bool:
    cooking = [i for i, action in enumerate(graph.actions) if action.technique and is_done(action)]
    return any(
        graph.actions[i].technique in ("deep-fry", "air-fry") or _CRISP.search(graph.clause(i))
        for i in cooking[-1:]
    )


def _keeps(graph: ActionGraph, jobs: Sequence[Job]) -> bool:
    kinds = {kind for food in graph.foods for kind in (food.name, *food.kind_of)}
    is_sweet = not kinds.isdisjoint(_BAKERY) and kinds.isdisjoint(_SAVOURY)
    is_sweet = is_sweet and not _SERVED_WARM.search(" ".join(graph.steps))
    cooked = max((index for index, job in enumerate(jobs) if job.heat), default=None)
    if cooked is not None and jobs[cooked].heat != "oven":  # a hot drink, or a sweet side dish
        is_sweet = is_sweet and any(not job.attended for job in jobs[cooked + 1 :])
    noun = dish_noun(graph.title or "")
    return (is_sweet and not is_made_one_by_one(graph)) or says("served-cold", noun)

"""The lines that a plan adds: taking food out, basting again, waiting and reheating."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.lexicon import noun_traits, nouns_with, verbs_with
from cookgraph.lexicon.stems import singular
from cookgraph.planning import wording
from cookgraph.planning.jobs import OFF, Dish, Job
from cookgraph.planning.ovens import BROILER
from cookgraph.planning.timetable import OvenUse, Reminder, Task

REHEAT_AFTER = 1800  # seconds for which food can be kept warm without drying out

_LIFTING = verbs_with("lifts", "empties")
_COOKING = verbs_with("cooks")
_COOLING = verbs_with("cools")
_SETS_HARD = ("frosting", "icing", "buttercream", "ganache", "glaze", "batter")
_COLD = nouns_with("cold")
_STAYS_INSIDE = re.compile(r"\b(?:[Oo]pen|[Pp]rop) (?:the )?oven door|\bdoor (?:open|ajar)")
_CRISP = "hot and crisp"
_AT_ONCE = 60
_STAYS_IN = 120  # seconds of turning or basting for which a dish does not leave the oven
_REHEATING, _REHEATING_FROM_COLD = 600, 1500
_SAFE_OUTSIDE = 7200  # cooked food is not left in a warm room for longer


class Wait(NamedTuple):
    """The time for which a job's food stands. It is `final` if nothing cooks it again."""

    job: int
    start: int
    end: int
    hot: bool
    final: bool


def reminders_of(dish: Dish, starts: Sequence[int], served: int) -> Iterator[Reminder]:
    """Those of a dish whose jobs start at these times, for a meal that is ready at `served`."""
    waits = {wait.job: wait for wait in waits_of(dish, starts, served)}
    for run in dish.runs:
        for position, index in enumerate(run):
            job, end = dish.jobs[index], starts[index] + dish.jobs[index].seconds
            yield from _repeats(dish, job, starts[index])
            wait = waits.get(index)
            at_once = not wait or wait.end - wait.start <= _AT_ONCE
            if text := _taking_out(dish, index, run[position + 1 :], at_once):
                yield Reminder(
                    recipe=dish.id,
                    kind="take-out",
                    action=job.action,
                    start=end,
                    end=end,
                    text=text,
                )
            if (
                wait
                and job.verb != "discard"
                and ((job.food and (job.heat or not job.only_medium)) or wait.end == served)
                and wait.end - wait.start > _unsaid(wait)
            ):
                yield from _waiting(dish, job, wait)
    for previous, firing in zip(dish.firings, dish.firings[1:], strict=False):
        first = firing.jobs[0]
        if firing.continues and previous.celsius == OFF and not dish.jobs[first].sets_oven:
            text, start = f"Set the oven to {wording.degrees(firing.celsius)}", starts[first]
            yield Reminder(
                recipe=dish.id, kind="oven", action=None, start=start, end=start, text=text
            )


def waits_of(dish: Dish, starts: Sequence[int], served: int) -> Iterator[Wait]:
    """After each run, until the next job that needs it or the meal."""
    followers = dish.followers()
    cooked_again: set[int] = set()
    for index in range(len(dish.jobs) - 1, -1, -1):
        if any(dish.jobs[other].heat or other in cooked_again for other in followers[index]):
            cooked_again.add(index)
    for *_, last in dish.runs:
        start = starts[last] + dish.jobs[last].seconds
        cools = [j for j in followers[last] if dish.jobs[j].action is None]
        end = min((starts[taker] for taker in (*cools, *dish.takers(last))), default=served)
        if end > start and not dish.jobs[last].sets_oven:
            yield Wait(last, start, end, last in dish.hot, last not in cooked_again)


def _unsaid(wait: Wait) -> int:
    """The seconds of waiting that need no line."""
    return (300 if wait.final else 600) if wait.hot else 1800


def _repeats(dish: Dish, job: Job, start: int) -> Iterator[Reminder]:
    for rider in job.riders:
        for offset in rider.offsets[1:] if rider.attended else ():
            time = start + offset
            yield Reminder(
                recipe=dish.id,
                kind="again",
                action=rider.action,
                start=time,
                end=time,
                text=rider.text,
            )


def _taking_out(dish: Dish, index: int, rest: Sequence[int], at_once: bool) -> str | None:
    """The words for it, unless the food stays on the heat or the next step takes it off."""
    job, later = dish.jobs[index], [dish.jobs[other] for other in rest]
    food = job.food or ("the pan" if index in dish.on_burner else "it")
    if job.heat == "oven" and job.estimated and job.seconds <= _AT_ONCE:  # it has only just gone in
        return None
    if (job.only_medium and job.heat == "oven") or "pressure cooker" in (job.vessel, job.appliance):
        return None
    if later and later[0].leaves_heat and (later[0].verb in _LIFTING or later[0].attended):
        return None
    if job.heat in ("oven", "cooker"):
        back = next((i for i, other in enumerate(later) if other.heat == job.heat), None)
        if back is not None and sum(other.seconds for other in later[:back]) <= _STAYS_IN:
            return None
        if any(_STAYS_INSIDE.search(dish.jobs[taker].text) for taker in dish.takers(index)):
            return None
        if any(dish.jobs[taker].verb == "flip" for taker in dish.takers(index)) and at_once:
            return None
        place = "oven" if job.heat == "oven" else job.appliance or job.vessel
        has_food = job.food or job.verb in _COOKING  # what is only heated may be an empty pan
        if not has_food or not place or (place != "oven" and (at_once or bool(later))):
            return None
        return f"Take {food} {'off' if 'grill' in noun_traits(place) else 'out of'} the {place}"
    if index not in dish.on_burner or job.leaves_heat:
        return None
    # Where the next step follows at once, its own words say whether the pan stays on the heat.
    if later[0].verb not in _COOLING if rest else at_once:
        return None
    if job.only_medium and food.endswith(("water", "oil")):
        return f"Turn down the heat under {food}"
    is_drained = any(dish.jobs[taker].verb == "drain" for taker in dish.takers(index))
    if not rest and (is_drained or (job.verb in ("boil", "cook") and job.is_pasta)):
        return f"Drain {food} now, keeping a cup of the water"
    return f"Take {food} off the heat"


def _waiting(dish: Dish, job: Job, wait: Wait) -> Iterator[Reminder]:
    seconds, food = wait.end - wait.start, job.food or "this dish"
    cover = "leave it uncovered" if dish.crisp else "cover it"
    others = (a for a, b in dish.flows if b in dish.takers(wait.job) and a != wait.job)
    warms_up = wait.job in dish.put_by and not dish.hot.isdisjoint(others)  # in the hot rest
    reheats = wait.hot and wait.final and seconds > REHEAT_AFTER and not (dish.keeps or warms_up)
    if reheats:
        how = "cool it, then refrigerate it" if seconds > _SAFE_OUTSIDE else cover
        how += ", and reheat it later"
    elif wait.hot and wait.final:
        how = "set it aside" if dish.keeps else f"{cover} and keep it warm"
    elif job.only_medium and food.endswith("water") and job.heat == "burner":
        how = "cover it, and bring it back to the boil in time"
    elif wait.hot and seconds <= _SAFE_OUTSIDE:
        how = "cover it and set it aside"
    elif cold := [place for place in (job.vessel, job.appliance) if place in _COLD]:
        how = f"leave it in the {cold[0]}"
    elif job.perishable and not (food.endswith(_SETS_HARD) and seconds <= 2 * _SAFE_OUTSIDE):
        how = "cover it and keep it in the fridge"
    else:
        how = "cover it and set it aside"
    if singular(food.rpartition(" ")[2]) != food.rpartition(" ")[2]:
        how = re.sub(r"\bit\b", "them", how)
    text = f"{wording.length(seconds)} wait for {food}: {how}"
    yield Reminder(
        recipe=dish.id, kind="wait", action=job.action, start=wait.start, end=wait.end, text=text
    )
    if reheats:
        time = wait.end - (_REHEATING_FROM_COLD if seconds > _SAFE_OUTSIDE else _REHEATING)
        text = f"Reheat {food} until {_CRISP if dish.crisp else 'hot right through'}"
        yield Reminder(
            recipe=dish.id, kind="reheat", action=job.action, start=time, end=wait.end, text=text
        )


def with_places(
    reminders: Iterable[Reminder], tasks: Sequence[Task], ovens: Sequence[OvenUse], burners: int
) -> Iterator[Reminder]:
    """Food is reheated in an oven that is on or on a burner that is free, else in the microwave."""
    taken = [(task.burner, task.start, task.end) for task in tasks]
    for reminder in reminders:
        if reminder.kind != "reheat":
            yield reminder
            continue
        start, end = reminder.start, reminder.end
        heated = (
            t for t in tasks if t.recipe == reminder.recipe and (t.oven, t.burner) != (None, None)
        )
        was_baked = any(t.oven is not None for t in sorted(heated, key=lambda t: t.end)[-1:])
        is_on = any(OFF < u.temperature_c < BROILER and u.start <= start <= u.end for u in ovens)
        busy = {burner for burner, first, last in taken if first < end and start < last}
        burner = None if was_baked else next((b for b in range(burners) if b not in busy), None)
        taken.append((burner, start, end))
        place = "in the oven, under foil" if was_baked and is_on else "in the microwave"
        place = place if burner is None else "in a covered pan, low heat"
        if reminder.text.endswith(_CRISP):
            place = (
                "in a dry pan" if burner is not None else "in the oven" if is_on else "uncovered"
            )
        yield replace(reminder, text=f"{reminder.text} — {place}", burner=burner)

"""Work hidden in the ingredient list: "almonds, toasted and chopped"."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, inf

from cookgraph.extractor.stages.details.times import times_in
from cookgraph.extractor.stages.timing.typical import TypicalDurations, default_seconds
from cookgraph.lexicon import usual_verb, verbs_with
from cookgraph.lexicon.foods.descriptors import BOUGHT, WORK
from cookgraph.lexicon.stems import fold, lemma, singular
from cookgraph.lexicon.units import CONTAINERS, VAGUE_UNITS
from cookgraph.planning import wording
from cookgraph.planning.jobs import Job
from cookgraph.records.graph import ActionGraph, Food

_UNATTENDED = verbs_with("unattended")
_HEATING = verbs_with("heats")
_SPOONFULS = VAGUE_UNITS | {"clove", "inch", "leaf", "tbsp", "tsp"}
_MUCH = {None: 4, "cup": 4, "lb": 2, "kg": 1, "g": 900}  # from this many, it takes twice as long
_WORD = re.compile(r"(?<!not )(?<!pre-)\b[a-z]+")


def preparation_jobs(graph: ActionGraph, line: int, typical: TypicalDurations) -> Iterator[Job]:
    """One line's jobs, in order. Hands-on work in a row is one job."""
    food = graph.foods[line]
    stated = next((time.least for time in times_in((food.preparation or "").lower())), None)
    for attended, group in groupby(_verbs(graph, line), _needs_hands):
        verbs = list(group)
        seconds = _seconds(verbs, food, typical)
        timed = None if attended else stated  # "soaked overnight"
        yield Job(
            action=None,
            verb=verbs[-1],
            text=f"{wording.listed(verbs).capitalize()}: {graph.ingredients[line]}",
            seconds=timed or seconds,
            estimated=not timed,
            attended=attended,
        )


def _needs_hands(verb: str) -> bool:
    """In a list, butter softens by itself, and so does rice cook."""
    return verb not in _UNATTENDED and verb not in ("cook", "soften")


def _seconds(verbs: Sequence[str], food: Food, typical: TypicalDurations) -> int:
    """Cooking takes its time. Knife work grows with the amount, and is quicker all in one go."""
    cooking = [verb for verb in verbs if verb in _HEATING or not _needs_hands(verb)]
    cutting = [default_seconds(verb) for verb in verbs if verb not in cooking]
    by_hand = (sum(cutting) + max(cutting, default=0)) / 2
    if food.unit in _SPOONFULS:
        by_hand /= 2
    elif (food.quantity or 0) >= _MUCH.get(food.unit, inf):
        by_hand *= 2
    return ceil(by_hand / 30) * 30 + sum(
        # The steps of a recipe soften onions, and its ingredient list butter.
        default_seconds(verb) if verb == "soften" else typical.seconds(verb, food.name)
        for verb in cooking
    )


def _verbs(graph: ActionGraph, line: int) -> list[str]:
    """What the line asks for and the steps do not do themselves."""
    food = graph.foods[line]
    asked = set(_WORD.findall(fold(food.preparation or ""))) & WORK
    words = _WORD.findall(fold(graph.ingredients[line]))
    head = fold(food.name).rpartition(" ")[2]
    name = next((i for i, word in enumerate(words) if singular(word) == head), None)
    if name is None:  # it is respelled, so the first comma has to tell where it ends
        name = len(_WORD.findall(fold(graph.ingredients[line].partition(",")[0])))
    # "Chopped toasted nuts" are toasted first, and a can of chopped tomatoes comes chopped.
    leading = [word for word in reversed(words[:name]) if word not in BOUGHT]
    is_packed = food.unit in CONTAINERS or food.package or "oil" in food.kind_of
    participles = words[name:] if is_packed else leading + words[name:]
    in_steps = {
        usual_verb(graph.actions[action].verb) for used, action in graph.uses if used == line
    }
    verbs = dict.fromkeys(usual_verb(lemma(word)) for word in participles if word in asked)
    return [verb for verb in verbs if verb not in in_steps]

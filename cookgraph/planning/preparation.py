"""Work that the ingredient list asks for: "almonds, toasted and chopped"."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from math import ceil, inf

from cookgraph.extractor.stages.details.times import times_in
from cookgraph.extractor.stages.timing.heat_sources import Source
from cookgraph.extractor.stages.timing.hints import default_seconds
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.lexicon import usual_verb, verbs_with
from cookgraph.lexicon.cooking_times import seconds_to_cook
from cookgraph.lexicon.foods.descriptors import BOUGHT, WORK
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import fold, lemma, singular
from cookgraph.lexicon.units import CONTAINERS, VAGUE_UNITS
from cookgraph.planning import wording
from cookgraph.planning.jobs import Job
from cookgraph.records.graph import ActionGraph, Food

_UNATTENDED = verbs_with("unattended")
_ON_STOVE = verbs_with("stove")
_CHOPPING = frozenset({"chop", "cube", "cut", "dice", "mince", "slice"})
_IN_OVEN = verbs_with("oven")
# What is sold like this needs none of the work that stands before its name.
_SOLD_READY = re.compile(
    r"\b(?:canned|tinned|jarred|frozen|bottled|store-bought|deli|dried|smoked|ham|salami"
    r"|mortadella|pastrami|peeled tomato)"
)
_BOTTLED = frozenset({"oil", "condiment", "sauce"})
_SOLD_CUT = frozenset({"nut", "seed", "olive", "coconut", "bread"})
_PARTICIPLES_LISTED = re.compile(r"ed(?:,| and) \w+ed \w")
_LESS = re.compile(r" (?:less|under|below|short)")  # than the packet says
_TO_THE_BOIL = 300
_THEN_FROZEN = re.compile(r"\band (?:then )?frozen\b")
_PROSE = re.compile(r"^(?:[^\s(,]+ ){7}[^(]{90}")  # a note that stands among the ingredients
_NO_WORK = re.compile(r"\bor you\b.*|\(or\b[^)]*\)|\bcut(?= ?\)|$| of\b)")
_COOKING = verbs_with("cooks")
_HEATING = verbs_with("heats")
_SPOONFULS = VAGUE_UNITS | {"clove", "inch", "leaf", "tbsp", "tsp"}
_MUCH = {None: 4, "cup": 4, "lb": 2, "kg": 1, "g": 900}  # from this many, it takes twice as long
_WORD = re.compile(r"(?<!not )(?<!pre-)\b[a-z]+")
_listed = partial(Job, action=None, is_listed=True)


def preparation_jobs(graph: ActionGraph, line: int, typical: TypicalDurations) -> Iterator[Job]:
    """One line's jobs, in order. Hands-on work in a row is one job."""
    food = graph.foods[line]
    if _THEN_FROZEN.search(graph.ingredients[line]):
        yield _have_ready("frozen", graph.ingredients[line])
        return
    asked = (food.preparation or "").lower()
    stated = next((t.least for t in times_in(asked) if not _LESS.match(asked, t.end)), None)
    is_flesh = not {"meat", "seafood"}.isdisjoint(food.kind_of)
    for attended, group in groupby(_verbs(graph, line), _needs_hands):
        verbs = list(group)
        if ready := _done_beforehand(verbs[-1], graph.ingredients[line], food, bool(stated)):
            yield _have_ready(ready, graph.ingredients[line])
            if says("cooked-and-cold", graph.ingredients[line]):
                return
            continue
        seconds = _seconds(verbs, food, typical)
        timed = None if attended else stated  # "soaked overnight"
        heat: Source | None = None
        if not attended and verbs[-1] in _IN_OVEN | _ON_STOVE:
            heat = "oven" if verbs[-1] in _IN_OVEN else "burner"
        yield _listed(
            verb=verbs[-1],
            text=f"{wording.listed(verbs).capitalize()}: {graph.ingredients[line]}",
            food=f"the {food.name}" if is_flesh or heat else "",
            perishable=is_flesh,
            heat=heat,
            seconds=timed or seconds,
            estimated=not timed,
            attended=attended,
        )


def _have_ready(how: str, line: str) -> Job:
    text = f"Have ready, {how} beforehand: {line}"
    return _listed(verb="have", text=text, seconds=30, estimated=True, attended=True)


def _done_beforehand(verb: str, line: str, food: Food, is_timed: bool) -> str | None:
    """What no time is guessed for: it has to get cold, or a short guess would be unsafe."""
    kinds = {food.name, *food.kind_of}
    if verb in _COOKING and says("cooked-and-cold", line):
        return "cooked"
    if verb == "thaw" and "meat" in kinds:
        return "thawed"
    is_a_roast = verb in _IN_OVEN and not kinds.isdisjoint(("meat", "seafood"))
    is_risky = is_a_roast or (verb in _COOKING and "poultry" in kinds)
    return "cooked" if is_risky and not is_timed else None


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
    if verbs[-1] in ("boil", "cook", "steam") and (needs := seconds_to_cook(food)):
        return ceil(by_hand / 30) * 30 + needs + _TO_THE_BOIL
    if verbs[-1] in _IN_OVEN and "vegetable" in food.kind_of:
        return max(3 * seconds_to_cook(food), default_seconds(verbs[-1]))
    # The steps of a recipe soften onions and toast in the oven too; its list, butter and in a pan.
    return ceil(by_hand / 30) * 30 + sum(
        default_seconds(verb) if verb in ("soften", "toast") else typical.seconds(verb, food.name)
        for verb in cooking
    )


def _verbs(graph: ActionGraph, line: int) -> list[str]:
    """What the line asks for and the steps do not do themselves."""
    food = graph.foods[line]
    if _PROSE.search(graph.ingredients[line]):
        return []
    asked = set(_WORD.findall(fold(food.preparation or ""))) & WORK
    written = _NO_WORK.sub("", fold(graph.ingredients[line]))
    words = _WORD.findall(written)
    head = fold(food.name).rpartition(" ")[2]
    name = next((i for i, word in enumerate(words) if singular(word) == head), None)
    if name is None:  # it is respelled, so the first comma has to tell where it ends
        name = len(_WORD.findall(fold(graph.ingredients[line].partition(",")[0])))
    # "Chopped toasted nuts" are toasted first, and a can of chopped tomatoes comes chopped.
    is_a_list = bool(_PARTICIPLES_LISTED.search(written))  # but "peeled, diced squash" as written
    leading = [word for word in words[:name][:: 1 if is_a_list else -1] if word not in BOUGHT]
    is_packed = food.unit in CONTAINERS or food.package or not _BOTTLED.isdisjoint(food.kind_of)
    is_packed = is_packed or bool(_SOLD_READY.search(written))
    if _SOLD_CUT.intersection((food.name, *food.kind_of)):
        leading = [word for word in leading if word != "sliced"]
    participles = words[name:] if is_packed else leading + words[name:]
    users = {action for used, action in graph.uses if used == line}
    takers = {second for first, second in graph.flows if first in users}
    users.update(taker for taker in takers if graph.actions[taker].verb == "melt")
    in_steps = {usual_verb(graph.actions[action].verb) for action in users}
    verbs = dict.fromkeys(usual_verb(lemma(word)) for word in participles if word in asked)
    if not in_steps.isdisjoint(_CHOPPING):
        in_steps |= _CHOPPING
    return [verb for verb in verbs if verb not in in_steps]

"""Temperatures in degrees Celsius, and whether they are the oven's, the oil's or the food's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cookgraph.extractor.details.clauses import Step
from cookgraph.extractor.details.verbs import HEATING, IN_OIL, IN_OVEN, ON_STOVE, PLACING
from cookgraph.records.graph import Action, ActionGraph

Subject = Literal["oven", "oil", "food"]


class Temperature(NamedTuple):
    """`of` is None for anything else that is heated, such as a grill."""

    celsius: float
    of: Subject | None


class _Reading(NamedTuple):
    start: int
    value: float
    scale: str  # "c", "f", "gas", "degrees", or "" for the bare number of "bake at 350"


_SIGN = r"(?:[°º˚]|deg(?:rees?|s?\.?))"
_READING = re.compile(
    r"(?P<value>[0-9](?<![0-9./][0-9])[0-9]{0,2}(?:\.[0-9])?)"
    rf"(?: ?{_SIGN}?(?: ?[-–] ?| to | and )[0-9]{{2,3}})?(?![0-9])"
    rf"(?:[ -]?(?P<sign>{_SIGN}|[o*'](?=[cf]\b)))?"
    r"(?: ?\(?(?P<scale>[cf](?![a-z])|celsius|celcius|centigrade|fah?renheit|[℃℉]))?"
)
_CUE = re.compile(r"[0-9](?:[0-9]{2}| ?[°º˚℃℉]|[0-9] ?[cf]\b|[ -]?deg)")
_GAS = re.compile(r"gas(?: mark| no\.?)?:? ?(1/[24]|[¼½]|10|[1-9])(?![0-9])")
_GAS_MARKS = {"1/4": 110, "¼": 110, "1/2": 120, "½": 120} | dict(
    zip(map(str, range(1, 11)), (140, 150, 170, 180, 190, 200, 220, 230, 240, 260), strict=True)
)
_BARE_AFTER = re.compile(r" ?(?:[.,;:)(/]|$|for\b|and\b|until\b|oven\b|fan\b|about\b|or\b|in\b)")
_ANGLE = re.compile(r"angle|rotat|\bturn(?! (?:on|up|down|(?:the )?(?:oven|heat|temp)))|\bgive\b")
_OVEN = re.compile(r"(?<!dutch )(?<!microwave )\boven\b(?![ -](?:proof|safe))")
_OIL = re.compile(r"\b(?:oil|(?<!air )(?<!air-)fryer|shortening|lard|deep[ -]fat|deep[ -]fry)\b")
_MEASURED = re.compile(r"until|thermometer|internal|registers?|reads?\b|reach")
_OTHER_APPLIANCE = re.compile(
    r"grill|barbecue|smoker|griddle|air[ -]fryer|dehydrator|electric|iron"
)
_AMERICAN = re.compile(r"\b(?:cups?|ounces?|pounds?|sticks?)\b", re.IGNORECASE)
_METRIC = re.compile(r"[0-9] ?(?:g|ml|kg|grams?)\b", re.IGNORECASE)
_ADJUSTING = frozenset(
    {"reduce", "lower", "increase", "raise", "turn", "decrease", "adjust", "set"}
)

_HOTTEST_CELSIUS = 260  # no kitchen goes higher, so a larger bare number is in Fahrenheit
_LEAST_WITHOUT_SIGN = 30  # "12 c water" is cups


def temperatures_of(graph: ActionGraph, steps: list[Step]) -> dict[int, Temperature]:
    """The temperature of each action that has one. Baking and frying take the one last set."""
    stated: dict[int, list[tuple[Step, _Reading]]] = defaultdict(list)
    for step in steps:
        for reading in _readings(step.text):
            if (index := step.main_action_at(reading.start)) is not None:
                stated[index].append((step, reading))
    found: dict[int, Temperature] = {}
    in_force: dict[Subject | None, Temperature] = {}
    for index, action in enumerate(graph.actions if stated else ()):
        own = _own(graph, index, stated[index], "oven" in in_force) if index in stated else None
        if own:
            found[index] = in_force[own.of] = own
        if in_force and (not own or own.of == "food"):
            if (medium := _medium(action)) and medium in in_force:
                found[index] = in_force[medium]
    return found


def _readings(text: str) -> Iterator[_Reading]:
    if _CUE.search(text):
        for found in _READING.finditer(text):
            value, sign, scale = float(found["value"]), found["sign"], found["scale"]
            if scale and (sign or value >= _LEAST_WITHOUT_SIGN or not scale.isascii()):
                yield _Reading(found.start(), value, "c" if scale[0] in "c℃" else "f")
            elif sign:
                yield _Reading(found.start(), value, "degrees")
            elif value >= 100 and text.endswith((" at ", " to ", " a ", " on "), 0, found.start()):
                if _BARE_AFTER.match(text, found.end()):
                    yield _Reading(found.start(), value, "")
    if "gas" in text:
        for found in _GAS.finditer(text):
            yield _Reading(found.start(), _GAS_MARKS[found[1]], "gas")


def _own(
    graph: ActionGraph, index: int, stated: list[tuple[Step, _Reading]], oven_on: bool
) -> Temperature | None:
    """The temperature that an action's clause states, in however many scales."""
    step, first = min(stated, key=lambda pair: pair[1].start)
    action = graph.actions[index]
    clause = step.text[action.clause_start : max(action.clause_end, first.start)]
    lead = step.text[action.clause_start : first.start]
    readings = [reading for _, reading in stated if abs(reading.start - first.start) < 60]
    of = "oven" if first.scale == "gas" else _subject(action, lead, clause, oven_on)
    if celsius := [reading.value for reading in readings if reading.scale == "c"]:
        return Temperature(max(celsius[:2]) if "fan" in clause else celsius[0], of)
    if first.scale == "degrees" and first.value in (45, 90, 180, 360) and _ANGLE.search(clause):
        return None
    if not first.scale and of not in ("oven", "oil"):
        return None
    if first.scale == "f" or (first.scale != "gas" and _is_fahrenheit(first.value, of, graph)):
        return Temperature(float(round((first.value - 32) / 1.8)), of)
    return Temperature(float(first.value), of)


def _subject(action: Action, lead: str, clause: str, oven_on: bool) -> Subject | None:
    if _MEASURED.search(lead):
        return "oil" if action.verb in ("heat", "preheat") and _OIL.search(clause) else "food"
    if _OVEN.search(clause) or action.verb in IN_OVEN:
        return "oven"
    if _OIL.search(clause) or action.verb in IN_OIL:
        return "oil"
    if _OTHER_APPLIANCE.search(clause):
        return None
    if action.verb == "preheat" or (oven_on and action.verb in _ADJUSTING):
        return "oven"
    return "oven" if action.verb == "cook" and lead.endswith(" at ") else "food"


def _is_fahrenheit(degrees: float, of: Subject | None, graph: ActionGraph) -> bool:
    """Guess the scale of bare degrees: by what is possible, then by the recipe's measures."""
    if degrees > _HOTTEST_CELSIUS:
        return True
    if of == "oil" or (of == "oven" and degrees % 25):  # Fahrenheit dials go in steps of 25
        return False
    lines = " ".join(graph.ingredients)
    if _METRIC.search(lines) or _AMERICAN.search(lines):
        return len(_AMERICAN.findall(lines)) > len(_METRIC.findall(lines))
    return degrees > (200 if of == "oven" else 100)


def _medium(action: Action) -> Subject | None:
    """What an action cooks in, if that has a temperature of its own."""
    if action.verb in IN_OVEN:
        return "oven"
    if "oven" in action.locations:
        cooks = action.verb in HEATING or action.verb in ON_STOVE or action.verb in PLACING
        return "oven" if cooks else None
    return "oil" if action.verb in IN_OIL else None

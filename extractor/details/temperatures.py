"""Temperatures in degrees Celsius, and whether they are the oven's, the oil's or the food's."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cookgraph.extractor.details.clauses import Step
from cookgraph.extractor.details.verbs import (
    ADJUSTING,
    HEATING,
    IN_A_ROOM,
    IN_OIL,
    IN_OVEN,
    ON_STOVE,
    PLACING,
)
from cookgraph.records.graph import Action, ActionGraph

Subject = Literal["oven", "oil", "food"]


class Temperature(NamedTuple):
    """`of` is None for anything else that is heated, such as a grill."""

    celsius: float
    of: Subject | None


class _Reading(NamedTuple):
    start: int
    end: int
    value: float
    scale: str  # "c", "f", "gas", "degrees", or "" for the bare number of "bake at 350"


_READING = re.compile(
    r"(?P<value>[0-9](?<![0-9./][0-9])(?=[0-9]{2}|[0-9.]{0,3}[ -]?[°º˚℃℉dcf]|[0-9] ?(?:[-–]|to))"
    r"[0-9]{0,2}(?:\.[0-9])?)(?:(?: ?[-–] ?| to | and )[0-9]{2,3})?(?![0-9])"
    r"(?:[ -]?(?P<sign>[°º˚]|deg(?:rees?|s?\b\.?)|[o*'](?=[cf]\b)))?"
    r"(?: ?\(?(?P<scale>[cf](?![a-z])|celsius|celcius|centigrade|fah?renheit|[℃℉]))?"
)
_GAS = re.compile(r"gas(?: mark| no\.?)?:? ?(1/[24]|[¼½]|10|[1-9])(?![0-9])")
_GAS_MARKS = {"1/4": 110, "¼": 110, "1/2": 120, "½": 120} | dict(
    zip(map(str, range(1, 11)), (140, 150, 170, 180, 190, 200, 220, 230, 240, 260), strict=True)
)
_BARE_AFTER = re.compile(r" ?(?:[.,;:)(/]|$|for\b|and\b|until\b|oven\b|fan\b|about\b|or\b|in\b)")
_ANGLE = re.compile(r"angle|rotat|\bturn(?! (?:on|up|down|(?:the )?(?:oven|heat|temp)))|\bgive\b")
_OVEN = re.compile(r"(?<!dutch )(?<!microwave )\boven\b(?![ -](?:proof|safe))")
_OIL = re.compile(r"\b(?:oil|(?<!air )(?<!air-)fryer|shortening|lard|deep[ -]fat|deep[ -]fry)\b")
_OVEN_AFTER = re.compile(r"\.?\)? (?:preheated |fan )?oven")
_MEASURED = re.compile(r"until|thermometer|internal|register| reads?\b|reach")
_THERMOMETER_AFTER = re.compile(r"\.?\)? on (?:[\w-]+ ){0,3}thermometer")
_ELSEWHERE = re.compile(r"grill|barbecue|smoker|griddle|air[ -]fr|dehydrator|electric|waffle")
_COOK_AT = re.compile(r" at [0-9]")
_AMERICAN = re.compile(r"\b(?:cups?|ounces?|pounds?|sticks?)\b", re.IGNORECASE)
_METRIC = re.compile(r"[0-9] ?(?:g|ml|kg|grams?)\b", re.IGNORECASE)

_HOTTEST_CELSIUS = 260  # no kitchen goes higher, so a larger bare number is in Fahrenheit
_LEAST_WITHOUT_SIGN = 30  # "12 c water" is cups
_LEAST_BARE = 100  # "bake at 350", but not "set the timer to 20"
_TELLING_LINES = 20  # ingredient lines that show whether a recipe is metric
_REACH = 160  # characters around a temperature that say what it belongs to
_SAME_SETTING = 40  # characters within which "400°F (200°C)" is one temperature


def temperatures_of(graph: ActionGraph, steps: list[Step]) -> dict[int, Temperature]:
    """The temperature of each action that has one. Baking and frying take the one last set."""
    found: dict[int, Temperature] = {}
    in_force: dict[Subject | None, Temperature] = {}
    for step in steps:
        stated: dict[int | None, list[_Reading]] = {}
        for reading in _readings(step.text):
            stated.setdefault(step.main_action_at(reading.start), []).append(reading)
        for index in step.indexes if stated or in_force else ():
            own = index in stated and _own(graph, step, index, stated[index], "oven" in in_force)
            if own:
                found[index] = in_force[own.of] = own
            medium = _medium(graph.actions[index])
            if medium and medium in in_force and (not own or own.of == "food"):
                found[index] = in_force[medium]
    return found


def _readings(text: str) -> Iterator[_Reading]:
    for found in _READING.finditer(text):
        start, value, sign, scale = found.start(), float(found["value"]), *found.group(2, 3)
        if scale and (sign or value >= _LEAST_WITHOUT_SIGN or not scale.isascii()):
            yield _Reading(start, found.end(), value, "c" if scale[0] in "c℃" else "f")
        elif sign:
            yield _Reading(start, found.end(), value, "degrees")
        elif value >= _LEAST_BARE and _is_bare_setting(text, found):
            yield _Reading(start, found.end(), value, "")
    if "gas" in text:
        for found in _GAS.finditer(text):
            yield _Reading(found.start(), found.end(), _GAS_MARKS[found[1]], "gas")


def _is_bare_setting(text: str, number: re.Match[str]) -> bool:
    after = _BARE_AFTER.match(text, number.end())
    return bool(after) and text.endswith((" at ", " to ", " a ", " on "), 0, number.start())


def _own(
    graph: ActionGraph, step: Step, index: int, readings: list[_Reading], oven_on: bool
) -> Temperature | None:
    """The first temperature that an action's clause states, in however many scales."""
    first = min(readings)
    action = graph.actions[index]
    lead = step.text[max(action.clause_start, first.start - _REACH) : first.start]
    around = lead + step.text[first.start : min(action.clause_end, first.end + _REACH)]
    if first.scale == "gas" or _OVEN_AFTER.match(step.text, first.end):
        of: Subject | None = "oven"
    elif _MEASURED.search(lead) or _THERMOMETER_AFTER.match(step.text, first.end):
        of = "oil" if action.verb in ("heat", "preheat") and _OIL.search(around) else "food"
    else:
        of = _set_to_it(action, around, oven_on)
    celsius = [r.value for r in readings if r.scale == "c" and r.start - first.end < _SAME_SETTING]
    if celsius:  # as the recipe rounds it, and for an oven without a fan
        return Temperature(max(celsius[:2]) if "fan" in around else celsius[0], of)
    if first.scale == "degrees" and first.value in (45, 90, 180, 360) and _ANGLE.search(around):
        return None
    if not first.scale and of not in ("oven", "oil"):
        return None
    if first.scale == "f" or (first.scale != "gas" and _is_fahrenheit(first.value, of, graph)):
        return Temperature(float(round((first.value - 32) / 1.8)), of)
    return Temperature(float(first.value), of)


def _set_to_it(action: Action, words: str, oven_on: bool) -> Subject | None:
    """What is brought to a temperature that no thermometer reads."""
    if "oven" in words and _OVEN.search(words):
        return "oven"
    if _ELSEWHERE.search(words) or action.verb in IN_A_ROOM or "air fryer" in action.locations:
        return None
    if action.verb in IN_OVEN:
        return "oven"
    if _OIL.search(words) or action.verb in IN_OIL:
        return "oil"
    if action.verb == "preheat" or (oven_on and action.verb in ADJUSTING):
        return "oven"
    return "oven" if action.verb == "cook" and _COOK_AT.search(words) else "food"


def _is_fahrenheit(degrees: float, of: Subject | None, graph: ActionGraph) -> bool:
    """Guess the scale of bare degrees: by what is possible, then by the recipe's measures."""
    if degrees > _HOTTEST_CELSIUS:
        return True
    if of == "oil" or (of == "oven" and degrees % 25):  # Fahrenheit dials go in steps of 25
        return False
    lines = " ".join(graph.ingredients[:_TELLING_LINES])[: 80 * _TELLING_LINES]
    american, metric = len(_AMERICAN.findall(lines)), len(_METRIC.findall(lines))
    if american != metric:
        return american > metric
    return degrees > (200 if of == "oven" else 100)


def _medium(action: Action) -> Subject | None:
    """What an action cooks in, if that has a temperature of its own."""
    if "air fryer" in action.locations:
        return None
    if action.verb in IN_OVEN:
        return "oven"
    if "oven" in action.locations:
        cooks = action.verb in HEATING or action.verb in ON_STOVE or action.verb in PLACING
        return "oven" if cooks else None
    return "oil" if action.verb in IN_OIL else None

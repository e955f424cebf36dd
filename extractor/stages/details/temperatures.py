"""Temperatures in degrees Celsius, and whether they are the oven's, the oil's or the food's."""

import re
from typing import Literal, NamedTuple

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.extractor.stages.details.degrees import Reading, readings_in
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph

_ADJUSTING = verbs_with("adjusts")
_IN_A_ROOM = verbs_with("room")
_IN_OIL = verbs_with("in-oil")
_IN_OVEN = verbs_with("oven")
Subject = Literal["oven", "oil", "food"]


class Temperature(NamedTuple):
    """`of` is None for anything else that is heated, such as a grill."""

    celsius: float
    of: Subject | None


_DONE_THERE = verbs_with("watched", "stove", "places")
_ANGLE = re.compile(r"angle|rotat|\bturn(?! (?:on|up|down|(?:the )?(?:oven|heat|temp)))|\bgive\b")
_OVEN = re.compile(r"(?<!dutch )(?<!french )(?<!microwave )\boven\b(?![ -](?:proof|safe))")
_OIL = re.compile(r"\b(?:oil|(?<!air )(?<!air-)fryer|shortening|lard|deep[ -]fat|deep[ -]fry)\b")
OVEN_OFF = re.compile(r"\boff (?:the |your )?oven|\boven (?:heat )?off\b", re.I)
_OVEN_AFTER = re.compile(r"\.?\)? (?:preheated |fan )?oven")
_MEASURED = re.compile(r"until|thermometer|internal|register| reads?\b|reach")
_THERMOMETER_AFTER = re.compile(r"\.?\)? on (?:[\w-]+ ){0,3}thermometer")
_ELSEWHERE = re.compile(r"grill|barbecue|smoker|griddle|air[ -]fr|dehydrator|electric|waffle")
_FOR_SOME = re.compile(r"\b(?:if|when|fan|convection|altitudes?|glass|dark|non-?stick)\b")
_UP = re.compile(r"\b(?:increase|raise|up|higher|hotter)\b")
_DOWN = re.compile(r"\b(?:reduce|lower|decrease|down|cooler)\b")
_DIAL = "the temperature to "
_COOK_AT = re.compile(r" at [0-9]")
_AMERICAN = re.compile(r"\b(?:cups?|ounces?|pounds?|sticks?)\b", re.IGNORECASE)
_METRIC = re.compile(r"[0-9] ?(?:g|ml|kg|grams?)\b", re.IGNORECASE)

_HOTTEST_CELSIUS = 260  # no kitchen goes higher, so a larger bare number is in Fahrenheit
_TELLING_LINES = 20  # ingredient lines that show whether a recipe is metric
_REACH = 160  # characters around a temperature that say what it belongs to
_SAME_SETTING = 40  # characters within which "400°F (200°C)" is one temperature


def temperatures_of(graph: ActionGraph, steps: list[Step]) -> dict[int, Temperature]:
    """The temperature of each action that has one. Baking and frying take the one last set."""
    found: dict[int, Temperature] = {}
    in_force: dict[Subject | None, Temperature] = {}
    fahrenheit = False  # whether the oven's was first given so
    for step in steps:
        stated: dict[int | None, list[Reading]] = {}
        changes: dict[int | None, Reading] = {}
        for reading in readings_in(step.text):
            if reading.relative:
                changes.setdefault(step.main_action_at(reading.start), reading)
            else:
                stated.setdefault(step.main_action_at(reading.start), []).append(reading)
        for index in step.indexes if stated or in_force else ():
            own = None
            if index in stated:
                own = _own(graph, step, index, stated[index], "oven" in in_force)
                if own and own.of == "oven":
                    first = min(stated[index])
                    fahrenheit = first.scale != "c" and first.value > own.celsius
            elif index in changes and "oven" in in_force:
                own = _changed(step, index, changes[index], in_force["oven"], fahrenheit)
            if own:
                found[index] = in_force[own.of] = own
            medium = _medium(graph.actions[index])
            if medium == "oven" and not own and _is_switched_off(graph, index):
                continue
            if medium and medium in in_force and (not own or own.of == "food"):
                found[index] = in_force[medium]
    return found


def _is_switched_off(graph: ActionGraph, index: int) -> bool:
    """Whether food is only left in an oven that one of the last actions has turned off."""
    recent = range(max(index - 3, 0), index)
    is_left = graph.actions[index].verb not in _IN_OVEN
    return is_left and any(OVEN_OFF.search(graph.clause(other)) for other in recent)


def _changed(
    step: Step, index: int, change: Reading, oven: Temperature, fahrenheit: bool
) -> Temperature | None:
    """The oven after "lower the heat by 25 degrees", unless that is advice for some kitchens."""
    action = step.actions[index]
    words = step.text[action.clause_start : action.clause_end]
    if action.mode != "required" or action.verb not in _ADJUSTING or _FOR_SOME.search(words):
        return None
    sign = bool(_UP.search(words)) - bool(_DOWN.search(words))
    in_fahrenheit = change.scale == "f" or (change.scale != "c" and fahrenheit)
    celsius = round(change.value / 1.8) if in_fahrenheit else change.value
    return Temperature(oven.celsius + sign * celsius, "oven") if sign else None


def _own(
    graph: ActionGraph, step: Step, index: int, readings: list[Reading], oven_on: bool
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
    if _ELSEWHERE.search(words) or action.verb in _IN_A_ROOM or "air fryer" in action.locations:
        return None
    if action.verb in _IN_OVEN:
        return "oven"
    if _OIL.search(words) or action.verb in _IN_OIL:
        return "oil"
    if action.verb == "preheat" or (oven_on and (action.verb in _ADJUSTING or _DIAL in words)):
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
    if action.verb in _IN_OVEN:
        return "oven"
    if "oven" in action.locations:
        return "oven" if action.verb in _DONE_THERE else None
    return "oil" if action.verb in _IN_OIL else None

"""What heats the food in each action: the oven, a burner, or another cooker."""

from collections.abc import Iterator, Sequence
from typing import Literal

from cookgraph.extractor.stages.timing.kitchen import (
    in_oven,
    leaves_heat,
    named_vessel,
    sets_oven,
    switches_oven_off,
)
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.records.graph import Action, ActionGraph, Pair

Source = Literal["oven", "burner", "cooker"]

_COOKERS = nouns_with("cooker")
_COOKING = verbs_with("cooks")
_HEATING = verbs_with("heats")
_MAY_HEAT = verbs_with("heats", "oven", "preheats")
_SETTING = verbs_with("preheats", "adjusts")
_PLACING = verbs_with("places")
_WATCHED = verbs_with("watched")
_IN_OVEN = ("bake", "roast", "broil")
_IN_COOKERS = ("grill", "smoke", "air-fry", "microwave", "slow-cook")


def heat_sources(graph: ActionGraph) -> list[Source | None]:
    """One for each action. Setting the oven counts as using it.

    Food that went into the oven stays there until it is taken out, so "cook for 30 minutes more"
    is done in the oven too.
    """
    sources: list[Source | None] = [None] * len(graph.actions)
    inside: set[int] = set()  # the actions that find their food in the oven
    for index, action in enumerate(graph.actions):
        is_inside = index in inside and not _joins_a_pan(graph, index, sources)
        has_setting = action.technique or action.heat or action.temperature_of
        if action.verb in _MAY_HEAT or is_inside or has_setting or "oven" in action.locations:
            source = sources[index] = _source(graph, index, is_inside)
            if source == "oven":
                stays = is_inside or not sets_oven(action)
            else:
                stays = is_inside and not source and action.attended is True
                stays = stays and not leaves_heat(graph, index)
            if stays:
                inside.update([second for first, second in graph.flows if first == index])
    return sources


def _joins_a_pan(graph: ActionGraph, index: int, sources: Sequence[Source | None]) -> bool:
    feeders = (first for first, second in graph.flows if second == index)
    return any(sources[first] == "burner" for first in feeders) and not in_oven(
        graph.actions[index]
    )


def on_the_stove(graph: ActionGraph, sources: Sequence[Source | None]) -> list[bool]:
    """For each action, whether its food is in a pan that nothing has taken off its burner."""
    stove = [source == "burner" for source in sources]
    for first, second in sorted(graph.flows, key=lambda flow: flow[1]):
        one, other = graph.actions[first], graph.actions[second]
        stays = one.locations[:1] == other.locations[:1] and not sources[second]
        stove[second] |= stove[first] and stays and not leaves_heat(graph, second)
    return stove


def _source(graph: ActionGraph, index: int, inside: bool) -> Source | None:
    action = graph.actions[index]
    heats = action.verb in _HEATING and (action.verb != "bring" or _boils(graph, index))
    if not (heats or action.locations or action.technique or action.heat or action.temperature_of):
        return "oven" if inside and switches_oven_off(graph, index) else None
    if in_oven(action) or switches_oven_off(graph, index) or _puts_in_oven(action):
        return "oven"
    if action.technique in _IN_COOKERS or not _COOKERS.isdisjoint(action.locations):
        return "cooker" if heats or action.technique else None
    goes_on = inside and action.verb in _WATCHED and action.verb in _COOKING and not action.heat
    if action.technique in _IN_OVEN or (goes_on and not named_vessel(action)):
        return "oven"
    return "burner" if heats or action.technique or action.heat else None


def _boils(graph: ActionGraph, index: int) -> bool:
    """Whether "bring" heats, as it does not in "bring the dough together"."""
    words = graph.clause(index)
    return bool(graph.actions[index].technique) or "boil" in words or "simmer" in words


def _puts_in_oven(action: Action) -> bool:
    return (
        action.verb in _PLACING
        and "oven" in action.locations
        and any(argument.type == "food" for argument in action.arguments)
        and any(
            span.name == "oven" and argument.preposition in ("in", "into", "to")
            for argument in action.arguments
            for span in argument.spans
        )
    )


def oven_turns(graph: ActionGraph) -> Iterator[Pair]:
    """The oven is set before it is used, and set anew only when those uses are over."""
    settings = [
        index
        for index, action in enumerate(graph.actions)
        if action.verb in _SETTING and (sets_oven(action) or switches_oven_off(graph, index))
    ]
    setting = None
    uses: list[int] = []
    for index, source in enumerate(heat_sources(graph) if settings else ()):
        if source != "oven":
            continue
        if setting is not None:
            yield setting, index
        if index in settings:
            for use in uses:
                yield use, index
            setting, uses = index, []
        else:
            uses.append(index)

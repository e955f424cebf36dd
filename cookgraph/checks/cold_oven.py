"""Baked with no preheating or temperature."""

import re
from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, words_of
from cookgraph.checks.finding import Finding, at_action
from cookgraph.extractor.stages.details.degrees import readings_in
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.kitchen import sets_oven, under_broiler
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.phrases import says

_BAKING = verbs_with("oven")
_COOKING = verbs_with("cooks")
_COOLING = verbs_with("cools", "keeps")
_PLACING = verbs_with("places")
_COOKERS = nouns_with("cooker", "grill") | {"griddle"}
_BURNERS = nouns_with("burner")
_BAKERS = nouns_with("cooker", "grill", "iron") - {"microwave"} | {"bread machine"}
_STOVE = frozenset({"flame", "griddle", "stove"})
_OVENWARE = frozenset({"baking", "roasting", "sheet"})
_FRYING = frozenset({"fry", "fryer", "oil", "thermometer"})
# Only an oven or frying oil is this hot, wherever the text says so and whatever became of its "°".
_OVEN_HOT = re.compile(r"\b[2-5][0-9][05]\W?(?:[^a-zA-Z ]{0,6}F\b|degrees)")
_BRIEFEST = 120  # seconds; nothing bakes faster in an oven
_COOLEST_OVEN = 60  # degrees; water for yeast is cooler


def cold_oven(evidence: Evidence) -> Iterator[Finding]:
    """The first baking, if nothing in the recipe heats the oven or says how hot it is."""
    graph = evidence.graph
    baking = (index for index in range(len(graph.actions)) if _bakes(evidence, index))
    first = next(baking, None)
    is_timed = any(time.action == first for time in graph.durations)
    is_by_the_box = any(
        says("elsewhere", evidence.sentence(action)) and (action.verb in _BAKING or not is_timed)
        for action in graph.actions[: first or 0]
    )
    if first is not None and not is_by_the_box and not _is_heated(evidence):
        yield at_action(graph, first, "cold-oven", "no step heats the oven or says how hot it is")


def _bakes(evidence: Evidence, index: int) -> bool:
    graph = evidence.graph
    action = graph.actions[index]
    if action.mode != "required" or action.verb in _COOLING or action.technique == "broil":
        return False
    if action.verb not in _BAKING and not _names_the_oven(graph.clause(index)):
        return False
    sentence = evidence.sentence(action)
    if under_broiler(action) or is_gerund(graph, action) or says("elsewhere", sentence):
        return False
    if action.verb != "bake" and "broiler" in evidence.words_before(action):
        return False
    times = [time for time in graph.durations if time.action == index]
    if _names_the_oven(graph.clause(index)):
        is_left = bool(action.until or times) and (action.verb in _PLACING or not action.attended)
        is_no_baking = re.search(
            r" oven or (?!until)| or \w* ?oven|^(?!bake).*until (?:risen|doubled)", sentence
        )
        return (action.verb in _COOKING or is_left) and not is_no_baking
    elsewhere = _COOKERS if action.verb == "bake" else _COOKERS | _BURNERS
    if action.heat or evidence.heat[index] != "oven" or elsewhere & set(words_of(sentence)):
        return False
    if _names_the_oven(evidence.text) or _OVENWARE.intersection(
        words_of(" ".join(action.locations))
    ):
        return True
    # A recipe that never names the oven may bake in a waffle iron, or roast spices in a pan.
    if any(0 < (time.max_seconds or 0) < _BRIEFEST for time in times):
        return False
    if action.verb == "roast":
        is_in_a_pan = "stirring" in sentence or "skillet" in sentence or "the pan " in sentence
        is_on_the_stove = is_in_a_pan and "burner" in evidence.heat[:index]
        step = words_of(graph.steps[action.step])
        if is_on_the_stove or _STOVE.intersection(step) or not (action.until or times):
            return False
    places = (place for other in graph.actions[: index + 1] for place in other.locations)
    names = (name for place in places for name in (place, place.rpartition(" ")[2]))
    return _BAKERS.isdisjoint(names) and "machine" not in words_of(graph.title or "")


def _is_heated(evidence: Evidence) -> bool:
    """Any word on it counts, be it in a step, in a note or among the ingredients."""
    graph = evidence.graph
    for action, heat in zip(graph.actions, evidence.heat, strict=True):
        is_told = heat in (None, "oven") and action.temperature_of in (None, "oven")
        is_set = sets_oven(action) and not under_broiler(action)
        if is_set or (is_told and (action.temperature_c or 0) >= _COOLEST_OVEN):
            return True
    sentences = (graph.steps[s.step][s.start : s.end] for s in graph.sentences)
    texts = (*sentences, *graph.ingredients, *filter(None, (graph.description,)))
    return any(map(_tells_the_heat, texts))


def _tells_the_heat(text: str) -> bool:
    words, is_of_the_oven = words_of(text), _names_the_oven(text)
    if (is_of_the_oven or not _BAKING.isdisjoint(words)) and _has_a_setting(text):
        return True
    if _OVEN_HOT.search(text) and _FRYING.isdisjoint(words):
        return True
    is_about_it = is_of_the_oven or not _BAKING.isdisjoint(words[:1])
    return is_about_it and "leave" not in words and says("oven-heat", text)


def _names_the_oven(text: str) -> bool:
    words = words_of(text)
    return any(
        word == "oven" and before not in ("dutch", "toaster", "microwave") and after != "proof"
        for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False)
    )


def _has_a_setting(text: str) -> bool:
    """A temperature after "until" is the food's."""
    return any(readings_in(text.lower().replace("*", "°").partition(" until ")[0]))

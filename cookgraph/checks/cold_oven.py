"""Baked with no preheating or temperature."""

from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, words_of
from cookgraph.checks.finding import Finding, at_action
from cookgraph.extractor.stages.details.degrees import readings_in
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.kitchen import named_vessel, sets_oven, under_broiler
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.phrases import says

_BAKING = verbs_with("oven")
_COOKING = verbs_with("cooks")
_COOLING = verbs_with("cools", "keeps")
_PLACING = verbs_with("places")
_OTHER_HEAT = nouns_with("cooker", "grill", "iron", "burner")
_BRIEFEST = 120  # seconds; nothing bakes faster in an oven
_COOLEST_OVEN = 50  # degrees


def cold_oven(evidence: Evidence) -> Iterator[Finding]:
    """The first baking, if nothing in the recipe heats the oven or says how hot it is."""
    graph = evidence.graph
    baking = (index for index in range(len(graph.actions)) if _bakes(evidence, index))
    first = next(baking, None)
    if first is not None and not _is_heated(evidence):
        yield at_action(graph, first, "cold-oven", "no step heats the oven or says how hot it is")


def _bakes(evidence: Evidence, index: int) -> bool:
    graph = evidence.graph
    action = graph.actions[index]
    if (
        action.mode != "required"
        or action.verb in _COOLING
        or under_broiler(action)
        or action.technique == "broil"
    ):
        return False
    if is_gerund(graph, action) or says("elsewhere", sentence := evidence.sentence(action)):
        return False
    stays = bool(action.until) or any(time.action == index for time in graph.durations)
    if _names_the_oven(graph.clause(index)):
        is_left = stays and (action.verb in _PLACING or action.attended is False)
        is_a_choice = " oven or " in sentence or " or oven" in sentence
        return (action.verb in _COOKING or is_left) and not is_a_choice
    if action.verb == "roast" and not (stays or _names_the_oven(evidence.text)):  # over a flame?
        return False
    if action.verb not in _BAKING or action.heat or evidence.heat[index] != "oven":
        return False
    # A recipe that never names the oven may bake in a waffle iron, or roast spices in a pan.
    if _names_the_oven(evidence.text):
        return _OTHER_HEAT.isdisjoint(words_of(sentence))
    if any(t.action == index and 0 < (t.max_seconds or 0) < _BRIEFEST for t in graph.durations):
        return False
    if "machine" in words_of(graph.title or ""):
        return False
    earlier = graph.actions[:index]
    has_cooker = any(
        not _OTHER_HEAT.isdisjoint((*other.locations, *words_of(named_vessel(other) or "")))
        for other in (*earlier, action)
    )
    in_a_pan = (
        action.verb == "roast" and "stirring" in sentence and "burner" in evidence.heat[:index]
    )
    return not (has_cooker or in_a_pan)


def _is_heated(evidence: Evidence) -> bool:
    """Any word on it counts, be it in a step, in a note or among the ingredients."""
    graph = evidence.graph
    for action, heat in zip(graph.actions, evidence.heat, strict=True):
        is_told = heat == "oven" and action.temperature_of in (None, "oven")
        if sets_oven(action) or (is_told and (action.temperature_c or 0) >= _COOLEST_OVEN):
            return True
    sentences = (graph.steps[s.step][s.start : s.end] for s in graph.sentences)
    return any(
        (_names_the_oven(text) or not _BAKING.isdisjoint(words_of(text)[:1]))
        and (says("oven-heat", text) or _has_a_setting(text))
        for text in (*sentences, *graph.ingredients, *filter(None, (graph.description,)))
    )


def _names_the_oven(text: str) -> bool:
    words = words_of(text)
    return any(
        word == "oven" and before not in ("dutch", "toaster", "microwave")
        for before, word in zip(("", *words), words, strict=False)
    )


def _has_a_setting(text: str) -> bool:
    """A temperature after "until" is the food's."""
    return any(readings_in(text.lower().replace("*", "°").partition(" until ")[0]))

"""Raw meat that is never cooked."""

from collections.abc import Iterator
from itertools import pairwise

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.checks.finding import Finding, at_line
from cookgraph.checks.stepless import needs_a_step
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.extractor.stages.timing.partial_order import members
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.foods.descriptors import READY_TO_EAT
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma

_COOKING = verbs_with("cooks")
_COOLING = verbs_with("cools")
_ON_RAW_MEAT_TOO = frozenset({"bone", "fat"})  # "bone-in", "trimmed of fat"
_COLD_CUTS = frozenset({"roast", "sausage", "turkey"})  # these are sold cooked, if sliced
_HEAT = frozenset({"cooker", "fryer", "simmering"})


def raw_meat(evidence: Evidence) -> Iterator[Finding]:
    """The lines of meat or poultry that reach the end of the recipe without meeting any heat."""
    graph = evidence.graph
    for line in sorted(evidence.first_use):
        if _is_raw_meat(evidence, line) and not (
            _meets_heat(evidence, line) or _may_be_cooked_unseen(evidence, line)
        ):
            yield at_line(graph, line, "raw-meat", f"no step cooks the {graph.foods[line].name}")


def _is_raw_meat(evidence: Evidence, line: int) -> bool:
    graph = evidence.graph
    food, text = graph.foods[line], graph.ingredients[line]
    if "meat" not in kinds_of(food):
        return False
    words = {*kinds_of(food), *words_of(food.name), *set(words_of(text)) - _ON_RAW_MEAT_TOO}
    return not (
        words & READY_TO_EAT
        or food.unit == "can"
        or words & {"broth", "stock"}
        or (words & {"slice", "sliced"} and words & _COLD_CUTS)
        or not needs_a_step(evidence, line)
        or " from " in text.lower().partition(food.name.partition(" ")[0])[0]
        or f"roast {food.name.partition(' ')[0]}" in text.lower()
        or says("left-raw", graph.title or "")
        or (line not in evidence.named and not any(line in m.span.foods for m in evidence.mentions))
    )


def _meets_heat(evidence: Evidence, line: int) -> bool:
    """Meat is heated, or joins something that is on the heat and is given time there."""
    graph, reach = evidence.graph, evidence.reach
    users = [action for food, action in evidence.uses if food == line]
    handling = {later for user in users for later in (user, *members(reach.later[user]))}
    hot = {index for index, heat in enumerate(evidence.heat) if heat}
    timed = {time.action for time in graph.durations}
    for index in handling:
        action = graph.actions[index]
        stays = (index in timed or bool(action.until)) and action.verb not in _COOLING
        is_on_the_heat = any(first in hot for first, second in evidence.flows if second == index)
        is_in_hot_food = not hot.isdisjoint(members(reach.earlier[index]))
        if index in hot or (is_on_the_heat and index in users) or (is_in_hot_food and stays):
            return True
    return False


def _may_be_cooked_unseen(evidence: Evidence, line: int) -> bool:
    """Whether later cooking is not surely of other food, or is no action: "ready to grill"."""
    graph, first = evidence.graph, evidence.first_use[line]
    name = {*words_of(graph.foods[line].name), "meat"}
    for index in range(len(graph.actions)):
        if index <= first and evidence.contents[index]:  # before it, only cooking of nothing counts
            continue
        verb, own = graph.actions[index].verb, evidence.by_action[index]
        is_of_lines = own and all(mention.span.foods for mention in own)
        sentence = words_of(evidence.sentence(graph.actions[index]))
        is_of_others = is_of_lines and name.isdisjoint(sentence)
        if evidence.heat[index] and verb in _COOKING and not is_of_others:
            return True
    start = graph.actions[first]
    rest = (graph.steps[start.step][start.clause_start :], *graph.steps[start.step + 1 :])
    if any(says("elsewhere", text) or _HEAT.intersection(words_of(text)) for text in rest):
        return True
    spoken = sum(
        lemma(word) in _COOKING and (lemma(word) == word or kind_of(following) not in OPEN)
        for text in rest
        for sentence in text.split(". ")
        for word, following in pairwise((*words_of(sentence), "."))
    )
    return spoken > sum(action.verb in _COOKING for action in graph.actions[first:])

"""Made and then forgotten."""

import re
from collections import Counter
from collections.abc import Iterator

from cookgraph.checks.batches import MIXING, Batch, batches_of, food_spans
from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.phrases import food_phrases
from cookgraph.checks.words import COMPONENTS, sentence_of, stem_set, stems, word_list
from cookgraph.records.graph import ActionGraph

# A batch that is only made, and then waits, has no other verbs than these.
_MAKING = {*MIXING, "set aside"} | word_list(
    """add boil bring chill cook cool cover drain heat keep let melt place reduce refrigerate
    remove reserve rest saute season simmer stand"""
)
_WORKING_A_BATTER = word_list("bake divide drop pour roll spoon spread")
_WET = word_list("dairy egg fat fruit juice sauce syrup vegetable water alcohol drink")
_GOES_ON = re.compile(
    r"\b(?:add|drizzle|fold|mix|pour|spread|stir|whisk) (?:it |this )?(?:to|into|over|in gradually)"
    r"|\b(?:into|with) the (?:mixture|pot|wok)\b|slow cooker"
)
_FINISHES = re.compile(
    r"prepared (?:pan|dish)|\bserv|discard|\bstore\b|garnish|other use|later use|enjoy|airtight"
)

# The words that could mean a mixture of dry foods, and those that could mean any other.
_FOR_DRY = stem_set("coating dredge dry ingredients reserved rub seasoning sifted spice")
_FOR_ANY = (COMPONENTS | _FOR_DRY) | stem_set(
    """baste broth contents creamed crumb dip everything juices liquid marinate meat paste puree
    relish same slaw soup stock vegetables wash wet"""
)
# A batch that has been in none of these is not meant by "add to the pot".
_VESSELS = stem_set("blender cooker pot processor saucepan skillet")
_IN_A_VESSEL = _VESSELS | stem_set("boil brown cook heat melt pan saute simmer")
_UNNAMED = re.compile(
    r"\b(?:the|with|to|into|over|in|add|[a-z]+ed) mixture|mixtures|\bbowl (?:with|of)"
    r"|\b(?:to|into) (?:the )?(?:large |mixing )?(?:bag|bowl|mixer)"
)
# Words of a food's name that do not call the food to mind, and flour that only goes on a pan.
_VAGUE = stem_set("all and baking black bread cake green ground of powder purpose red white")
_DUSTING = re.compile(r"floured|(?:and|&) flour (?=an?\b|the\b|two\b|[0-9])")
_LONGEST = 40  # actions; nobody forgets a longer batch


def unused_results(graph: ActionGraph) -> Iterator[Finding]:
    """Each batch that is made beside the dish, and of which no later word could speak."""
    batches = [batch for batch in batches_of(graph) if batch.foods]
    if len(batches) < 2:
        return
    if not _components_of(graph, batches[-1]):
        batches[-1] = _still_dry(graph, batches[-1]) or Batch()  # the last is the dish itself
    for batch in (_still_dry(graph, batch) or batch for batch in batches):
        if len(batch.foods) < 2 or not _stays_apart(graph, batch):
            continue
        if not _is_recalled(graph, batch) and not _was_used_earlier(graph, batch):
            first, second, *_ = (graph.foods[i].name for i in batch.foods)
            message = f"no later step uses this mixture of {first} and {second}"
            yield at_action(graph, batch.actions[0], "unused-result", message)


def _components_of(graph: ActionGraph, batch: Batch) -> frozenset[str]:
    """The components in the heading that a batch is made under, such as "Glaze:"."""
    first = graph.actions[batch.actions[0]]
    lead = graph.steps[first.step][: first.start]
    heading = lead.partition(":")[0] if ":" in lead else graph.section_of(first.step)
    return stem_set(heading or "") & COMPONENTS


def _are_dry(graph: ActionGraph, foods: list[int]) -> bool:
    return all(_WET.isdisjoint((graph.foods[i].name, *graph.foods[i].kind_of)) for i in foods)


def _still_dry(graph: ActionGraph, batch: Batch) -> Batch | None:
    """The flour and its raising agent, if nothing has wetted them when the batter is poured."""
    start = Batch()
    for index in batch.actions:
        action = graph.actions[index]
        foods = [i for span in food_spans(action) for i in span.foods if i in batch.foods]
        if action.verb in _WORKING_A_BATTER and not foods:
            return (
                start if any("leavening" in graph.foods[i].kind_of for i in start.foods) else None
            )
        if not _are_dry(graph, foods):
            return None
        start.actions.append(index)
        start.foods += foods
    return None


def _stays_apart(graph: ActionGraph, batch: Batch) -> bool:
    """Whether a batch is only made: it goes nowhere, and nothing made earlier goes into it."""
    actions = [graph.actions[index] for index in batch.actions]
    if len(actions) > _LONGEST or any(
        a.verb not in _MAKING or a.mode != "required" for a in actions
    ):
        return False
    if any(_GOES_ON.search(sentence_of(graph, action)) for action in actions):
        return False
    for action in actions[1:]:
        for span in food_spans(action):
            named = span.start is not None and not span.foods
            if span.origin not in (None, *batch.actions) or (
                named and action.verb in (*MIXING, "add")
            ):
                return False
    return not _FINISHES.search(sentence_of(graph, actions[-1]))


def _was_used_earlier(graph: ActionGraph, batch: Batch) -> bool:
    """Whether a batch is headed "Glaze:", and an earlier step has the glaze."""
    earlier = graph.steps[: graph.actions[batch.actions[0]].step]
    return not _components_of(graph, batch).isdisjoint(stems(" ".join(earlier)))


def _is_recalled(graph: ActionGraph, batch: Batch) -> bool:
    """Whether the text after a batch has a word that could mean it."""
    last = graph.actions[batch.actions[-1]]
    rest = " ".join((graph.steps[last.step][last.clause_end :], *graph.steps[last.step + 1 :]))
    rest = _DUSTING.sub("", rest.lower())
    words = Counter(stems(rest))
    for phrase in food_phrases(graph):
        listed = {i for i in phrase.span.foods if graph.foods[i].listed}
        fresh = listed and listed.isdisjoint(batch.foods)
        if fresh and phrase.number > batch.actions[-1] and "ingredient" not in phrase.text:
            words.subtract(stems(phrase.text))
    foods = [graph.foods[i] for i in batch.foods]
    own = stem_set(" ".join(name for food in foods for name in (food.name, *food.kind_of))) - _VAGUE
    made = " ".join(graph.clause(index) for index in batch.actions)
    if not _IN_A_VESSEL.isdisjoint(stems(made)):
        own |= _VESSELS
    is_flour = _are_dry(graph, batch.foods) and "flour" in own
    if any(words[word] > 0 for word in own | (_FOR_DRY if is_flour else _FOR_ANY)):
        return True
    return not is_flour and bool(_UNNAMED.search(rest))

"""Used before it is ready: "the cooked pasta", "the flour mixture", "the prepared pan"."""

from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, Mention, words_of
from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.names import broader_names
from cookgraph.extractor.stages.text.words import kind_of
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma
from cookgraph.records.graph import ActionGraph

_ADDING = verbs_with("adds")
_MIXED = frozenset({"dissolved", "mixed", "with"})
_MIXING = verbs_with("mixes", "combines") | {"sift"}
_READYING = verbs_with("readies", "greases")


def early_states(evidence: Evidence) -> Iterator[Finding]:
    """Each use that comes before the action which it speaks of as done."""
    for mention in evidence.mentions:
        problems = (find(evidence, mention) for find in (_early_state, _early_food, _early_flour))
        problem = next(filter(None, problems), None)
        if problem and not says("further-on", evidence.sentence(mention.action)):
            graph, span = evidence.graph, mention.span
            yield at_action(graph, mention.number, "used-before-made", problem, span)
    yield from _early_pan(evidence.graph)


def is_listed_mixed(evidence: Evidence, food: str) -> bool:
    """Whether the list itself mixes a food: "1 yolk, beaten with 2 tbsp water"."""
    lines = map(words_of, evidence.graph.ingredients)
    return any(food in words and not _MIXED.isdisjoint(words) for words in lines)


def _early_state(evidence: Evidence, mention: Mention) -> str | None:
    """What is wrong with "the cooked pasta", if it is listed raw and cooked afterwards."""
    graph = evidence.graph
    *modifiers, noun = mention.words or ("",)
    for state in (word for word in modifiers if kind_of(word) == "participle"):
        lines = [text for text in graph.ingredients if noun in words_of(text)]
        if noun in evidence.words_before(mention.action) or not lines:
            return None
        if state in " ".join(lines).lower():
            return None
        for other in evidence.mentions:
            is_same = other.action.verb == lemma(state) and other.words[-1:] == (noun,)
            is_whole = other.argument.role == "dobj" and not other.span.portion
            is_own = other.span.foods in ((), mention.span.foods) or not mention.span.foods
            if other.number > mention.number and is_same and is_whole and is_own:
                return f"the {noun} is {state} {_later(graph, other.number)}"
    return None


def _early_food(evidence: Evidence, mention: Mention) -> str | None:
    """What is wrong with "the flour mixture", if the flour only comes in later."""
    graph = evidence.graph
    if mention.words[-1:] != ("mixture",):
        return None
    before = evidence.words_before(mention.action)
    used = (line for line, first in evidence.first_use.items() if first < mention.number)
    for line in used:
        before.update(words_of(graph.ingredients[line]), broader_names(graph.foods[line]))
    foods = {word for line in evidence.lines for word in words_of(graph.foods[line].name)}
    foods &= {word for word in mention.words[:-1] if is_known_food(word)}
    if not foods or any(food in before or is_listed_mixed(evidence, food) for food in foods):
        return None
    for other in evidence.mentions:
        is_later = other.number > mention.number and "mixture" not in other.words
        if is_later and (shared := foods.intersection(other.words)):
            return f"the {min(shared)} for this mixture is first used {_later(graph, other.number)}"
    return None


def _early_flour(evidence: Evidence, mention: Mention) -> str | None:
    """What is wrong with adding "the dry ingredients", if a later sentence mixes the flour."""
    action = mention.action
    is_added = action.verb in _ADDING or f"{action.verb} in " in evidence.sentence(action)
    if mention.words[-2:] != ("dry", "ingredient") or not is_added:
        return None
    flour = next((other for other in evidence.mentions if other.words[-1:] == ("flour",)), None)
    if not flour or flour.number < mention.number or "flour" in evidence.words_before(action):
        return None
    is_mixed = flour.action.verb in _MIXING and len(flour.argument.spans) > 1
    if not is_mixed or evidence.sentence(flour.action) == evidence.sentence(action):
        return None
    return f"the dry ingredients are mixed {_later(evidence.graph, flour.number)}"


def _early_pan(graph: ActionGraph) -> Iterator[Finding]:
    """A use of "the prepared pan", when the first pan is greased or lined afterwards."""
    used = None
    for index, action in enumerate(graph.actions):
        places = [
            a for a in action.arguments if a.type == "location" and a.spans[0].start is not None
        ]
        if not places or "oven" in action.locations[:1]:
            continue
        words = words_of(graph.clause(index))
        if action.verb in _READYING and places[0].role == "dobj":
            if used is not None:
                message = f"the pan is prepared {_later(graph, index)}"
                yield at_action(graph, used, "used-before-made", message)
            return
        step = graph.steps[action.step]
        if used is None and "prepared" in words_of(
            step[places[0].spans[0].start : places[0].spans[0].end]
        ):
            used = index
        elif used is None and any(lemma(word) in _READYING for word in words):
            return


def _later(graph: ActionGraph, index: int) -> str:
    return f"later, in step {graph.actions[index].step + 1}"

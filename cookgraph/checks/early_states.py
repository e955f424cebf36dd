"""Used before it is ready: "the cooked pasta", "the prepared pan"."""

from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, Mention, words_of
from cookgraph.checks.finding import Finding, at_action
from cookgraph.extractor.stages.text.words import kind_of
from cookgraph.lexicon import verbs_with
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma
from cookgraph.records.graph import ActionGraph

_READYING = verbs_with("readies", "greases")


def early_states(evidence: Evidence) -> Iterator[Finding]:
    """Each use that comes before the action which it speaks of as done."""
    for mention in evidence.mentions:
        problem = _early_state(evidence, mention)
        if problem and not says("further-on", evidence.sentence(mention.action)):
            graph, span = evidence.graph, mention.span
            yield at_action(graph, mention.number, "used-before-made", problem, span)
    yield from _early_pan(evidence.graph)


def _early_state(evidence: Evidence, mention: Mention) -> str | None:
    """What is wrong with "the cooked pasta", if it is listed raw and cooked afterwards."""
    graph = evidence.graph
    *modifiers, noun = mention.words or ("",)
    for state in (word for word in modifiers if kind_of(word) == "participle"):
        lines = [text for text in graph.ingredients if noun in words_of(text)]
        if noun in evidence.words_before(mention.action) or not lines:
            return None
        if lemma(state) in map(lemma, words_of(" ".join(lines))):
            return None
        for other in evidence.mentions:
            is_same = other.action.verb == lemma(state) and other.words[-1:] == (noun,)
            is_whole = other.argument.role == "dobj" and not other.span.portion
            is_own = other.span.foods in ((), mention.span.foods) or not mention.span.foods
            if other.number > mention.number and is_same and is_whole and is_own:
                return f"the {noun} is {state} {_later(graph, other.number)}"
    return None


def _early_pan(graph: ActionGraph) -> Iterator[Finding]:
    """A use of "the prepared pan", when the first pan is greased or lined afterwards."""
    used = None
    for index, action in enumerate(graph.actions):
        places = [
            a for a in action.arguments if a.type == "location" and a.spans[0].start is not None
        ]
        words = words_of(graph.clause(index))
        if used is None and {"foil", "side"}.intersection(words):  # a pan is readied in other words
            return
        if not places or "oven" in action.locations[:1]:
            continue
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

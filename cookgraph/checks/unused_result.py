"""Made and then forgotten.

Nearly every result is taken, so the linker finds an action even for one that is not. A result is
forgotten when its links are absent or only guesses, and no later word could mean it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence, Mention, kinds_of, words_of
from cookgraph.checks.finding import Finding, at_action
from cookgraph.extractor.stages.timing.partial_order import members
from cookgraph.lexicon import nouns_with, verb_traits, verbs_with
from cookgraph.lexicon.foods import is_known_food, is_wet
from cookgraph.lexicon.foods.origins import made_from
from cookgraph.records.graph import Action

_GUESSED = 0.7  # below it, a flow that no word names is a guess
_GUESSED_BY_NAME = 0.4  # the same where a word names it, or where many could
_LONGEST = 8  # actions in the making of a mixture
_SURE = 0.9  # from it on, a word is known to mean another result
_MIXING = verbs_with("mixes", "tends", "combines", "+in")
_BEGINNING = verbs_with("mixes", "combines", "warms")
_THROWING_OUT = verbs_with("takes-out")
_NAMES = nouns_with("component", "absorbing")
_THE_DISH = ("batter", "dough", "mixture")  # what goes on, with or without one of its parts
_WAITING = verbs_with("sets-aside")
_FINISHING = verbs_with("serves", "oven", "shapes", "strews", "fills")
_RESULTS = nouns_with("component", "absorbing", "made", "general", "liquid", "collective")
_DRY_RESULTS = frozenset(
    {"breading", "coating", "dry", "ingredient", "reserved", "rub", "seasoning", "topping"}
)


def unused_results(evidence: Evidence) -> Iterator[Finding]:
    """Each mixture that is made beside the dish and goes nowhere."""
    graph = evidence.graph
    with_food = [i for i, action in enumerate(graph.actions) if _handles_food(action)]
    for index in with_food[:-1]:
        if graph.actions[index].step == len(graph.steps) - 1 > 0 or _is_taken(evidence, index):
            continue
        making = [*members(evidence.reach.earlier[index]), index]
        lines = evidence.contents(index)
        if (
            len(lines) > 1
            and _is_only_made(evidence, making)
            and not _is_recalled(evidence, index, lines)
        ):
            first, second, *_ = (graph.foods[line].name for line in lines)
            message = f"no later step uses this mixture of {first} and {second}"
            yield at_action(graph, evidence.first_use[lines[0]], "unused-result", message)


def _handles_food(action: Action) -> bool:
    return action.mode == "required" and any(a.type == "food" for a in action.arguments)


def _is_taken(evidence: Evidence, index: int) -> bool:
    """Whether some action takes the result, by a link that has more than a guess behind it."""
    takers = (taker for source, taker in evidence.flows if source == index)
    is_thrown_out = (
        evidence.graph.actions[index].verb in _THROWING_OUT
        and evidence.graph.actions[index].verb not in _WAITING
    )
    return is_thrown_out or any(_has_a_reason(evidence, index, taker) for taker in takers)


def _has_a_reason(evidence: Evidence, source: int, taker: int) -> bool:
    graph, chance = evidence.graph, evidence.flows[source, taker]
    if any(m.span.origin == source and m.number == taker for m in evidence.mentions):
        if chance >= _GUESSED_BY_NAME:
            return True
    elif chance >= _GUESSED and not _begins_anew(evidence, source, taker):
        return True
    others = sum(second == taker for _, second in evidence.flows) - 1
    if taker == source + 1 and graph.actions[source].verb not in _WAITING and not others:
        return not _begins_anew(evidence, source, taker)  # it goes on in the same pan
    if chance >= _GUESSED_BY_NAME and not _is_flour(evidence, evidence.contents(source)):
        return not _begins_anew(evidence, source, taker)
    names = (word for word in words_of(graph.clause(taker)) if word not in _THE_DISH)
    return any(word in _NAMES or word in _DRY_RESULTS for word in names)


def _begins_anew(evidence: Evidence, source: int, index: int) -> bool:
    """Whether an action mixes fresh foods in a vessel of its own, or after "set aside"."""
    graph = evidence.graph
    action, words = graph.actions[index], words_of(graph.clause(index))
    own = [mention for mention in evidence.mentions if mention.number == index]
    after_verb = words_of(graph.steps[action.step][action.end : action.clause_end])[:1]
    if len(own) < 2 or any(not m.span.foods for m in own) or after_verb == ("in",):
        return False
    if action.verb not in _BEGINNING and "together" not in words:
        return False
    is_elsewhere = any(
        span.start is not None and span.origin is None
        for argument in action.arguments
        for span in (argument.spans if argument.type == "location" else ())
    )
    return is_elsewhere or graph.actions[source].verb in _WAITING


def _is_only_made(evidence: Evidence, making: Sequence[int]) -> bool:
    """Whether some actions mix foods, put them nowhere, and feed nothing else on the way."""
    actions = [evidence.graph.actions[index] for index in making]
    sources = Counter(second for first, second in evidence.flows if second in making)
    if len(making) > _LONGEST or max(sources.values(), default=0) > 1:  # it is the dish itself
        return False
    branches = any(
        first in making[:-1]
        and second not in making
        and _handles_food(evidence.graph.actions[second])
        for first, second in evidence.flows
    )
    return (
        any(action.verb in _MIXING for action in actions)
        and not any(
            action.verb in _FINISHING and "places" not in verb_traits(action.verb)
            for action in actions
        )
        and not branches
    )


def _is_flour(evidence: Evidence, lines: Sequence[int]) -> bool:
    """Whether some lines are "the dry ingredients", which few words can mean."""
    foods = [evidence.graph.foods[line] for line in lines]
    return any("flour" in kinds_of(f) for f in foods) and not any(is_wet(f.name) for f in foods)


def _is_recalled(evidence: Evidence, index: int, lines: Sequence[int]) -> bool:
    """Whether the text after an action has a word that could mean its result."""
    graph, action = evidence.graph, evidence.graph.actions[index]
    foods = [graph.foods[line] for line in lines]
    own = {
        word
        for food in foods
        for word in words_of(food.name)
        if is_known_food(word) and not made_from(word)
    }
    own.update(
        word
        for food in foods
        for name in (food.name, *food.kind_of[:1])
        for word in words_of(name)[-1:]
    )
    is_flour = _is_flour(evidence, lines)
    rest = (graph.steps[action.step][action.clause_end :], *graph.steps[action.step + 1 :])
    spoken = Counter(word for text in rest for word in words_of(text))
    spoken.subtract(other.verb for other in graph.actions[index + 1 :] if other.verb in own)
    for mention in evidence.mentions:
        if mention.number <= index:
            continue
        if _means_another(evidence, mention, lines, own):
            spoken.subtract(mention.words)
        elif not (_DRY_RESULTS if is_flour else _RESULTS).isdisjoint(mention.words):
            return True
    if not is_flour and any(spoken[word] > 0 for word in _NAMES):
        return True
    dresses = (other.verb for other in graph.actions[index + 1 :] if f"{other.verb}ing" in _RESULTS)
    return any(spoken[word] > 0 for word in (*own, "ingredient")) or (not is_flour and any(dresses))


def _means_another(
    evidence: Evidence, mention: Mention, lines: Sequence[int], own: set[str]
) -> bool:
    """Whether a phrase surely names a fresh line, or a result of other foods."""
    span = mention.span
    if "ingredient" in mention.words:
        return False
    if span.origin is None:
        return bool(span.foods) and set(span.foods).isdisjoint(lines)
    theirs = set(evidence.contents(span.origin)).difference(lines)
    words = {word for line in theirs for word in words_of(evidence.graph.foods[line].name)}
    if not own.isdisjoint(mention.words):
        return own.intersection(mention.words) <= words
    is_sure = evidence.flows.get((span.origin, mention.number), 0) >= _SURE
    is_sure &= _is_flour(evidence, lines) or mention.words[-1:] in (("batter",), ("dough",))
    return bool(theirs) and (is_sure or not words.isdisjoint(mention.words[:-1]))

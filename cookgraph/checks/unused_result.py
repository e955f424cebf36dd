"""Made and then forgotten.

The linker finds a taker for nearly every result, so the clues are about the reasons for that link:
whether a phrase names the result, what the taker gets besides, and which later words could mean it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cookgraph.checks.evidence import Evidence, Mention, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_action
from cookgraph.checks.names import broader_names
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.checks.stepless import AT_HAND, SEASONING
from cookgraph.lexicon import noun_traits, nouns_with, verb_traits, verbs_with
from cookgraph.lexicon.foods import is_dry, is_known_food

_RESULTS = nouns_with("component", "absorbing", "made", "general", "liquid", "collective")
_MIXING = verbs_with("mixes")
_NAMELESS = AT_HAND | SEASONING | {"oil"}  # no result is named after these


class _Names(NamedTuple):
    """The words that could mean a result, and those that the text has after it."""

    own: set[str]  # of its foods
    others: set[str]  # of the other lines
    broader: set[str]
    later: set[str]  # less the verbs, and the phrases that take other lines

    def fit(self, mention: Mention) -> str:
        """Which of them a phrase has."""
        words = set(mention.words)
        own, other = bool(words & self.own), bool(words & self.others - self.own)
        return f"own={own}, other={other}, broader={bool(words & self.broader)}"


def unused_results(evidence: Evidence) -> Iterator[Suspect]:
    """Each result that the text does not go on with, while other lines are in something else."""
    graph = evidence.graph
    sentences = [evidence.sentence(action) for action in graph.actions]
    for index, lines in enumerate(evidence.contents):
        takers = evidence.takers[index]
        mains = [line for line in lines if kinds_of(graph.foods[line]).isdisjoint(_NAMELESS)]
        if not mains or evidence.first_use.keys() <= set(lines) or (graph.corrected and takers):
            continue
        if any(sentences[other] == sentences[index] for other in takers):
            continue
        if _only_a_sauce_follows(evidence, index):
            continue
        names = _names(evidence, index)
        if names.later & _own_words(evidence, mains) - names.others - _RESULTS:
            continue
        is_last = index + 1 == len(graph.actions)
        clues = {
            *_of_the_result(evidence, index),
            *count_of("takers", len(takers)),
            *(_of_the_link(evidence, index, takers[0], names) if takers else ()),
            *(() if is_last else _of_an_action(evidence, index + 1, index, "next")),
            *_of_later_words(evidence, index, names),
            *_of_the_rest(evidence, index),
        }
        start = evidence.first_use[lines[0]]
        finding = at_action(graph, start, "unused-result", _message(evidence, lines))
        yield Suspect(finding, sentences[index], frozenset(clues))


def _only_a_sauce_follows(evidence: Evidence, index: int) -> bool:
    """Whether a result is cooked, and all that comes after is to mix what goes with it."""
    later = evidence.graph.actions[index + 1 :]
    is_cooked = any(evidence.heat[earlier] for earlier in evidence.making(index))
    return is_cooked and bool(later) and all(action.verb in _MIXING for action in later)


def _names(evidence: Evidence, index: int) -> _Names:
    graph, lines = evidence.graph, evidence.contents[index]
    later = evidence.words_after(graph.actions[index])
    for action in graph.actions[index + 1 :]:
        later.subtract(words_of(graph.steps[action.step][action.start : action.end]))
    for mention in evidence.mentions:
        is_fresh = mention.span.origin is None and mention.span.foods
        if mention.number > index and is_fresh and set(lines).isdisjoint(mention.span.foods):
            later.subtract(mention.words)
    others = _own_words(evidence, [line for line in evidence.lines if line not in lines])
    broader = {name for line in lines for name in broader_names(graph.foods[line])}
    return _Names(_own_words(evidence, lines), others, broader, set(+later))


def _own_words(evidence: Evidence, lines: Sequence[int]) -> set[str]:
    names = (words_of(evidence.graph.foods[line].name) for line in lines)
    return {word for name in names for word in name if word == name[-1] or is_known_food(word)}


def _message(evidence: Evidence, lines: Sequence[int]) -> str:
    first, *others = dict.fromkeys(evidence.graph.foods[line].name for line in lines)
    what = f"this mixture of {first} and {others[0]}" if others else f"the {first}"
    return f"no later step uses {what}"


def _of_the_result(evidence: Evidence, index: int) -> Iterator[str]:
    graph, lines = evidence.graph, evidence.contents[index]
    action, foods = graph.actions[index], [graph.foods[line] for line in lines]
    making = evidence.making(index)
    yield from (f"verb={action.verb}", f"mode={action.mode}")
    yield from each("sentence", wording_of(evidence.sentence(action)))
    yield from each("made by", {t for i in making for t in verb_traits(graph.actions[i].verb)})
    yield from each("begun by", wording_of(graph.clause(evidence.first_use[lines[0]])))
    yield from each("place", action.locations)
    yield from each("first food", kinds_of(foods[0]))
    yield from each("holds", {kind for food in foods for kind in food.kind_of[-1:]})
    yield f"dry={all(is_dry(food.name) for food in foods)}"
    yield from count_of("lines", len(lines))
    yield from count_of("making", len(making))
    yield from count_of("actions after", len(graph.actions) - index - 1)
    left = [second for first, second in evidence.flows if first in making - {index}]
    joins = [to for source, to in evidence.flows if to in making and evidence.contents[source]]
    yield f"branches={not set(left).issubset(making)}, joins={len(joins) > len(set(joins))}"
    yield f"is the dish={not _own_words(evidence, lines).isdisjoint(words_of(graph.title or ''))}"
    doubts = [chance for (_, second), chance in evidence.flows.items() if second in making]
    yield from chance_of("making", min(doubts, default=1) if graph.flow_confidence else None)


def _of_the_rest(evidence: Evidence, index: int) -> Iterator[str]:
    """The lines outside it. A dropped sentence often takes some with it."""
    graph, firsts = evidence.graph, evidence.first_use
    outside = firsts.keys() - set(evidence.contents[index])
    yield from count_of("lines after", sum(firsts[line] > index for line in outside))
    yield from count_of("lines elsewhere", sum(firsts[line] < index for line in outside))
    yield from count_of("untaken lines", len(evidence.lines) - len(firsts))
    yield from count_of("silent lines", len(evidence.silent))
    ends = [i for i, held in enumerate(evidence.contents) if held and not evidence.takers[i]]
    yield from count_of("loose ends", len(ends))
    for end in set(ends) - {index}:
        when = f"later={end > index}, from it={evidence.reach.precedes(index, end)}"
        yield from each(f"other end, {when}", ("", *verb_traits(graph.actions[end].verb)))


def _of_the_link(evidence: Evidence, source: int, taker: int, names: _Names) -> Iterator[str]:
    """Why the graph's likeliest taker might take it."""
    yield from chance_of("flow", evidence.flow_chance(source, taker))
    yield from count_of("distance", taker - source - 1)
    yield f"backwards={taker < source}"
    yield from _of_an_action(evidence, taker, source, "taker")
    phrases = [mention for mention in evidence.by_action[taker] if mention.span.origin == source]
    yield f"named={bool(phrases)}, next={taker == source + 1}"
    for mention in phrases:
        yield from each("phrase", wording_of(mention.text))
        yield f"phrase role={mention.argument.preposition}"
        yield f"phrase {names.fit(mention)}"


def _of_an_action(evidence: Evidence, index: int, source: int, who: str) -> Iterator[str]:
    """Whether an action goes on with what is at hand, or begins something of its own."""
    graph = evidence.graph
    action, made = graph.actions[index], graph.actions[source]
    yield from (f"{who} verb={action.verb}", f"{who} verbs={made.verb} {action.verb}")
    yield f"{who} step={action.step == made.step}"
    yield from each(f"{who} trait", verb_traits(action.verb))
    yield from each(f"{who} says", wording_of(graph.clause(index)))
    yield f"{who} opens={wording_of(graph.clause(index))[:2]}"
    yield f"{who} section={graph.section_of(action.step) == graph.section_of(made.step)}"
    yield from count_of(f"{who} lines", sum(at == index for at in evidence.first_use.values()))
    for rival, target in evidence.flows:
        if target == index and rival != source and evidence.contents[rival]:
            is_named = any(m.span.origin == rival for m in evidence.by_action[index])
            yield f"{who} rival: named={is_named}, later={rival > source}, {rival == index - 1}"
            yield from chance_of(f"{who} rival", evidence.flow_chance(rival, index))
    for argument in action.arguments:
        for span in argument.spans if argument.type == "location" else ():
            state = f"said={span.start is not None}, new={span.origin is None}"
            yield f"{who} place: {state}, same={span.name in made.locations}"


def _of_later_words(evidence: Evidence, index: int, names: _Names) -> Iterator[str]:
    """The phrases and words that could mean it, or the place where it waits."""
    graph, lines = evidence.graph, evidence.contents[index]
    action = graph.actions[index]
    for mention in evidence.mentions:
        span, is_downstream = mention.span, evidence.reach.precedes(index, mention.number)
        if mention.number > index and (span.origin is not None or not evidence.is_listed(span)):
            state = f"downstream={is_downstream}, result={span.origin is not None}"
            yield f"later phrase {names.fit(mention)}, {state}"
            yield from each(f"later noun, {state}", wording_of(mention.text)[-1:])
    before = evidence.words_before(action)
    for word in _RESULTS & names.later:
        yield f"later={word}, new={word not in before}"
        yield from each(f"later, new={word not in before}", noun_traits(word))
    place = words_of(" ".join(action.locations[:1]))
    yield f"its place later={not names.later.isdisjoint(place)}"
    yield from each("later class", names.later & names.broader)
    yield from each("later verb", (other.verb for other in graph.actions[index + 1 :]))
    yield from count_of("own words later", len(names.own & names.later))
    called = {*words_of(graph.group_of(lines[0]) or ""), *words_of(evidence.sentence(action))}
    called &= _RESULTS
    yield f"has a name={bool(called)}, later={bool(called & names.later)}"

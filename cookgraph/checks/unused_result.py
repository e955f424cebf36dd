"""Made and then forgotten.

The linker finds a taker for nearly every result, so the clues are about the reasons for that link:
whether a phrase names the result, what the taker gets besides, and which later words could mean it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cookgraph.checks.evidence import Evidence, Mention, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_action
from cookgraph.checks.loose_results import (
    RESULTS,
    SURE,
    excuses,
    later_words,
    loose_results,
    own_words,
)
from cookgraph.checks.names import broader_names
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.lexicon import noun_traits, verb_traits
from cookgraph.lexicon.foods import is_dry, is_known_food

_FEW = 9  # actions; a graph of no more seldom loses its way


def unused_results(evidence: Evidence) -> Iterator[Suspect]:
    """Each result that the text does not plainly go on with."""
    graph = evidence.graph
    for index in loose_results(evidence):
        lines, takers = evidence.contents[index], evidence.takers[index]
        signs = set(excuses(evidence, index))
        foods = [graph.foods[line] for line in lines]
        is_a_dry_mix = len(lines) > 1 and all(is_dry(food.name) for food in foods)
        # Few words can mean a flour mixture, so its excuses are only weighed.
        is_flour = is_a_dry_mix and any({"flour", "leavening"} & kinds_of(food) for food in foods)
        classes = {name for food in foods for name in broader_names(food)}
        later = later_words(evidence, index)
        is_excused = bool(later & {"flour", "dry"} if is_flour else signs or classes & later)
        is_excused |= _is_added_to(evidence, index)
        clues = {
            *each("excuse", signs),
            *each(f"excuse, dry={is_a_dry_mix}", signs or ["none"]),
            *count_of("excuses", len(signs)),
            *_of_the_result(evidence, index),
            *count_of("takers", len(takers)),
            *(_of_the_link(evidence, index, takers[0]) if takers else ()),
            *_of_an_action(evidence, index + 1, index, "next"),
            *_of_later_words(evidence, index),
        }
        start = evidence.first_use[lines[0]]
        finding = at_action(graph, start, "unused-result", _message(evidence, lines))
        is_plain = len(graph.actions) <= _FEW and not any("later phrase" in c for c in clues)
        mark = evidence.sentence(graph.actions[index])
        yield Suspect(finding, mark, frozenset(clues), is_plain or is_flour, is_excused)


def _is_added_to(evidence: Evidence, index: int) -> bool:
    """Whether the next action stirs something in, and names no other vessel for it."""
    action = evidence.graph.actions[index + 1]
    words = words_of(evidence.graph.clause(index + 1))
    places = (s for a in action.arguments if a.type == "location" for s in a.spans)
    is_elsewhere = any(span.start is not None for span in places)
    return (action.verb, "in") in pairwise(words) and not is_elsewhere


def _message(evidence: Evidence, lines: Sequence[int]) -> str:
    first, *others = dict.fromkeys(evidence.graph.foods[line].name for line in lines)
    what = f"this mixture of {first} and {others[0]}" if others else f"the {first}"
    return f"no later step uses {what}"


def _of_the_result(evidence: Evidence, index: int) -> Iterator[str]:
    graph, lines = evidence.graph, evidence.contents[index]
    action, foods = graph.actions[index], [graph.foods[line] for line in lines]
    making = evidence.making(index)
    yield f"verb={action.verb}"
    yield f"mode={action.mode}"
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
    yield from count_of("lines after", sum(i > index for i in evidence.first_use.values()))
    waiting = {line for line, first in evidence.first_use.items() if first < index} - set(lines)
    yield from count_of("lines elsewhere", len(waiting))
    yield from count_of("untaken lines", len(evidence.lines) - len(evidence.first_use))
    left = [second for first, second in evidence.flows if first in making - {index}]
    yield f"branches={not set(left).issubset(making)}"
    yield f"is the dish={not own_words(evidence, lines).isdisjoint(words_of(graph.title or ''))}"
    doubts = [chance for (_, second), chance in evidence.flows.items() if second in making]
    yield from chance_of("making", min(doubts, default=1) if graph.flow_confidence else None)


def _of_the_link(evidence: Evidence, source: int, taker: int) -> Iterator[str]:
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
        yield f"phrase {_fit(evidence, mention, source)}"
    onward = [chance for (first, _), chance in evidence.flows.items() if first == taker]
    if evidence.graph.flow_confidence:
        yield from chance_of("onward", max(onward, default=0))


def _of_an_action(evidence: Evidence, index: int, source: int, who: str) -> Iterator[str]:
    """Whether an action goes on with what is at hand, or begins something of its own."""
    graph = evidence.graph
    action, made = graph.actions[index], graph.actions[source]
    yield f"{who} verb={action.verb}"
    yield f"{who} step={action.step == made.step}"
    yield from each(f"{who} trait", verb_traits(action.verb))
    yield from each(f"{who} says", wording_of(graph.clause(index)))
    yield from each(f"{who} opens", wording_of(graph.clause(index))[:1])
    yield f"{who} section={graph.section_of(action.step) == graph.section_of(made.step)}"
    yield from count_of(f"{who} lines", sum(at == index for at in evidence.first_use.values()))
    rivals = [first for first, second in evidence.flows if second == index and first != source]
    yield from count_of(f"{who} rivals", sum(bool(evidence.contents[i]) for i in rivals))
    for rival in rivals:
        if evidence.contents[rival]:
            is_named = any(m.span.origin == rival for m in evidence.by_action[index])
            when = f"later={rival > source}, last={rival == index - 1}"
            yield f"{who} rival: named={is_named}, {when}"
            yield from chance_of(f"{who} rival", evidence.flow_chance(rival, index))
    for argument in action.arguments:
        for span in argument.spans if argument.type == "location" else ():
            state = f"said={span.start is not None}, new={span.origin is None}"
            yield f"{who} place: {state}, same={span.name in made.locations}"


def _fit(evidence: Evidence, mention: Mention, source: int) -> str:
    """Whether a phrase has the words of this result's foods, and those of other lines."""
    lines = evidence.contents[source]
    own = own_words(evidence, lines)
    others = own_words(evidence, [line for line in evidence.lines if line not in lines])
    words = set(mention.words)
    is_broader = any(words & broader_names(evidence.graph.foods[line]) for line in lines)
    return f"own={bool(words & own)}, other={bool(words & others - own)}, broader={is_broader}"


def _of_later_words(evidence: Evidence, index: int) -> Iterator[str]:
    """The phrases and words that could mean it, or the place where it waits."""
    graph, lines = evidence.graph, evidence.contents[index]
    action, spoken = graph.actions[index], later_words(evidence, index)
    for mention in evidence.mentions:
        span = mention.span
        is_fresh = span.origin is None and span.foods and set(lines).isdisjoint(span.foods)
        if mention.number > index and not is_fresh:
            yield from _of_a_later_phrase(evidence, mention, index)
    yield from each("later", RESULTS & spoken)
    yield from each("later is", (trait for word in RESULTS & spoken for trait in noun_traits(word)))
    place = words_of(" ".join(action.locations[:1]))
    yield f"its place later={not spoken.isdisjoint(place)}"
    arguments = (argument for later in graph.actions[index + 1 :] for argument in later.arguments)
    places = (s for a in arguments if a.type == "location" for s in a.spans if s.start is not None)
    yield f"back to its place={any(span.origin == index for span in places)}"
    classes = spoken & {name for line in lines for name in broader_names(graph.foods[line])}
    yield from each("later class", classes)
    yield from count_of("classes later", len(classes))
    yield from count_of("foods later", sum(map(is_known_food, spoken)))
    yield from each("later verb", (later.verb for later in graph.actions[index + 1 :]))
    yield from count_of("own words later", len(own_words(evidence, lines) & spoken))
    yield f"first food later={bool(own_words(evidence, lines[:1]) & spoken)}"
    called = {*words_of(graph.group_of(lines[0]) or ""), *words_of(evidence.sentence(action))}
    yield f"its name later={bool(called & RESULTS & spoken)}"


def _of_a_later_phrase(evidence: Evidence, mention: Mention, index: int) -> Iterator[str]:
    origin, is_downstream = mention.span.origin, evidence.reach.precedes(index, mention.number)
    yield f"later phrase {_fit(evidence, mention, index)}, downstream={is_downstream}"
    yield from each(f"later noun, downstream={is_downstream}", wording_of(mention.text)[-1:])
    if not set(mention.words[-1:]).isdisjoint(words_of(evidence.graph.title or "")):
        yield f"the dish is named later, downstream={is_downstream}"
    is_elsewhere = origin is not None and not is_downstream
    if is_elsewhere and evidence.flows.get((origin or 0, mention.number), 1) < SURE:
        yield "a doubtful phrase elsewhere"

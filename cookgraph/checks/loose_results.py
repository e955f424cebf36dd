"""The results that may have been forgotten, since the text does not plainly go on with them."""

from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence, Mention, kinds_of, words_of
from cookgraph.checks.spoken import written_name
from cookgraph.checks.stepless import AT_HAND, SEASONING
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon import noun_traits, nouns_with, verbs_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.foods.origins import made_from

RESULTS = nouns_with("component", "absorbing", "made", "general", "liquid", "collective")
SURE = 0.9  # from here on, a flow is no guess

_NAMELESS = AT_HAND | SEASONING | {"oil"}  # no result is named after these
_FINISHING = verbs_with("serves", "shapes", "strews")
_STREWING = verbs_with("strews")
_MIXING = verbs_with("mixes", "combines", "cools", "keeps")
_COMPONENTS = nouns_with("component")
_THE_DISH = ("batter", "dough", "mix", "mixture")  # what goes on, with or without one of its parts
_PARTS = _COMPONENTS - set(_THE_DISH) | {"crust"}


def loose_results(evidence: Evidence) -> Iterator[int]:
    """The actions whose result is left for a later sentence, and that no phrase surely takes."""
    graph = evidence.graph
    sentences = [evidence.sentence(action) for action in graph.actions]
    for index, lines in enumerate(evidence.contents):
        takers = evidence.takers[index]
        is_all = evidence.first_use.keys() <= set(lines)  # there is nothing else to go on with
        if is_all or not _mains(evidence, index) or (graph.corrected and takers):
            continue
        goes_on = any(sentences[other] == sentences[index] for other in (*takers, -1))
        if not goes_on and not any(_surely_takes(evidence, m, index) for m in evidence.mentions):
            yield index


def excuses(evidence: Evidence, index: int) -> Iterator[str]:
    """The signs that a loose result is not forgotten."""
    graph, making = evidence.graph, evidence.making(index)
    lines, later = evidence.contents[index], later_words(evidence, index)
    joins = [to for source, to in evidence.flows if to in making and evidence.contents[source]]
    if len(joins) > len(set(joins)):
        yield "joins parts"
    if any(graph.actions[i].verb in _FINISHING for i in making):
        yield "finished"
    is_cooked = any(evidence.heat[i] for i in making)
    if is_cooked and all(action.verb in _MIXING for action in graph.actions[index + 1 :]):
        yield "only a sauce follows"
    if later & _telling_words(evidence, index):
        yield "its food is named"
    if len(lines) > 1 and later & _PARTS - evidence.words_before(graph.actions[index + 1]):
        yield "a new part is named"
    for mention in evidence.mentions:
        noun, origin = "".join(mention.words[-1:]), mention.span.origin
        if (
            mention.number > index
            and noun not in _THE_DISH
            and not evidence.is_listed(mention.span)
        ):
            is_made = noun in _COMPONENTS or bool(made_from(noun))
            if origin == index and (is_made or is_known_food(noun) or _is_unknown(noun)):
                yield "taken by name"
            elif origin is None and is_made:
                yield "something made has no source"


def own_words(evidence: Evidence, lines: Sequence[int]) -> set[str]:
    """The words by which a result of some lines could be named."""
    names = (words_of(evidence.graph.foods[line].name) for line in lines)
    return {word for name in names for word in name if word == name[-1] or is_known_food(word)}


def later_words(evidence: Evidence, index: int) -> set[str]:
    """The words after an action, less the verbs and the phrases that take other lines."""
    graph, lines = evidence.graph, set(evidence.contents[index])
    spoken = evidence.words_after(graph.actions[index])
    for action in graph.actions[index + 1 :]:
        spoken.subtract(words_of(graph.steps[action.step][action.start : action.end]))
    for mention in evidence.mentions:
        is_fresh = mention.span.origin is None and mention.span.foods
        if mention.number > index and is_fresh and lines.isdisjoint(mention.span.foods):
            spoken.subtract(mention.words)
    return set(+spoken)


def _mains(evidence: Evidence, index: int) -> list[int]:
    foods = evidence.graph.foods
    return [i for i in evidence.contents[index] if kinds_of(foods[i]).isdisjoint(_NAMELESS)]


def _telling_words(evidence: Evidence, index: int) -> set[str]:
    """The words for a result's main foods that no line outside it has."""
    graph, mains = evidence.graph, _mains(evidence, index)
    others = [line for line in evidence.lines if line not in evidence.contents[index]]
    written = {word for line in mains for word in written_name(graph.ingredients[line])[-1:]}
    joined = {graph.foods[line].name.replace(" ", "") for line in mains}  # "soymilk"
    return (own_words(evidence, mains) | written | joined) - own_words(evidence, others) - RESULTS


def _surely_takes(evidence: Evidence, mention: Mention, index: int) -> bool:
    """Whether a phrase has the result's own words, or scatters "the crumble" that no line is."""
    is_sure = (
        mention.span.origin == index and evidence.flows.get((index, mention.number), 0) >= SURE
    )
    if is_sure and not own_words(evidence, evidence.contents[index]).isdisjoint(mention.words):
        return True
    verb, role = mention.action.verb, mention.argument.preposition or mention.argument.role
    is_strewn = (verb in _STREWING and role == "dobj") or (verb, role) == ("serve", "with")
    is_later = mention.number > index and not evidence.is_listed(mention.span)
    return is_later and is_strewn and _is_unknown("".join(mention.words[-1:]))


def _is_unknown(noun: str) -> bool:
    is_a_noun = bool(noun) and kind_of(noun) in OPEN and noun not in _THE_DISH
    return is_a_noun and not (noun_traits(noun) or is_known_food(noun))

"""The results that may have been forgotten, since the text does not plainly go on with them."""

from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.checks.spoken import written_name
from cookgraph.checks.stepless import AT_HAND, SEASONING
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon import noun_traits, nouns_with, verbs_with
from cookgraph.lexicon.foods import is_dry, is_known_food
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
    """The actions whose result is left for a later sentence, and is not spoken of again."""
    graph = evidence.graph
    sentences = [evidence.sentence(action) for action in graph.actions]
    for index, lines in enumerate(evidence.contents):
        takers = evidence.takers[index]
        mains = [line for line in lines if kinds_of(graph.foods[line]).isdisjoint(_NAMELESS)]
        is_all = evidence.first_use.keys() <= set(lines)  # there is nothing else to go on with
        if not mains or is_all or (graph.corrected and takers):
            continue
        if any(sentences[other] == sentences[index] for other in (*takers, -1)):
            continue
        if not (
            _is_named(evidence, index)
            or _is_the_dish(evidence, index)
            or _telling_words(evidence, index, mains) & later_words(evidence, index)
        ):
            yield index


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


def _telling_words(evidence: Evidence, index: int, mains: Sequence[int]) -> set[str]:
    """The words for its main foods that no other line has, and names that are yet to be given."""
    graph, lines = evidence.graph, evidence.contents[index]
    others = [line for line in evidence.lines if line not in lines]
    written = {w for line in mains for w in written_name(graph.ingredients[line])[-1:]}
    joined = {graph.foods[line].name.replace(" ", "") for line in mains}  # "soymilk"
    words = (own_words(evidence, mains) | written | joined) - RESULTS
    if len(lines) > 1 and not all(is_dry(graph.foods[line].name) for line in lines):
        words |= _PARTS - evidence.words_before(graph.actions[index + 1])
    return words - own_words(evidence, others)


def _is_named(evidence: Evidence, index: int) -> bool:
    """Whether a phrase takes it by its foods or by a new name, or is "the ganache" of nothing."""
    own = own_words(evidence, evidence.contents[index])
    for mention in evidence.mentions:
        noun, origin = "".join(mention.words[-1:]), mention.span.origin
        chance = 0 if origin is None else evidence.flows.get((origin, mention.number), 0)
        if origin == index and chance >= SURE and not own.isdisjoint(mention.words):
            return True
        if mention.number <= index or noun in _THE_DISH or evidence.is_listed(mention.span):
            continue
        is_made = noun in _COMPONENTS or bool(made_from(noun))
        is_new = kind_of(noun) in OPEN and not (noun_traits(noun) or is_known_food(noun))
        if origin == index and (is_made or is_new or is_known_food(noun)):
            return True
        is_strewn = mention.action.verb in _STREWING and mention.argument.role == "dobj"
        if (origin is None and is_made) or (is_new and is_strewn):  # "scatter the crumble"
            return True
    return False


def _is_the_dish(evidence: Evidence, index: int) -> bool:
    """Whether it joins parts, has been shaped or served, or is cooked and only a sauce follows."""
    actions, making = evidence.graph.actions, evidence.making(index)
    joins = [to for source, to in evidence.flows if to in making and evidence.contents[source]]
    if len(joins) > len(set(joins)) or any(actions[i].verb in _FINISHING for i in making):
        return True
    is_cooked = any(evidence.heat[i] for i in making)
    return is_cooked and all(action.verb in _MIXING for action in actions[index + 1 :])

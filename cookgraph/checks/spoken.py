"""Whether the steps plainly speak of a line, whatever the graph makes of their words."""

from collections.abc import Sequence
from itertools import pairwise

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.checks.names import broader_names, is_spelled_nearly, names_of
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.units import UNIT_WORDS

_COLLECTIVE = nouns_with("general", "collective")
_FORMS = nouns_with("form", "essence")  # "powder" alone does not mean the garlic powder
_SEASONINGS = {"herb", "seasoning", "spice"}  # cooks call each by the others' names


def is_spoken_of(evidence: Evidence, line: int) -> bool:
    """Whether the steps have its name, a word that is not another line's, or one for its class."""
    return _has_its_name(evidence, line) or _has_a_word(evidence, line) or _is_among(evidence, line)


def written_name(line: str) -> tuple[str, ...]:
    """A line's words up to its remarks. A bracket after the amount is none: "1 (8 oz) tub"."""
    lead, _, rest = line.partition(",")[0].partition(" (")
    return words_of(lead) or words_of(rest.partition(")")[2].partition(" (")[0])


def _has_its_name(evidence: Evidence, line: int) -> bool:
    graph = evidence.graph
    names = [words for name in names_of(graph.foods[line]) if (words := words_of(name))]
    written = written_name(graph.ingredients[line])
    spoken = _joined([word for step in graph.steps for word in words_of(step)])
    for other in (words_of(graph.foods[other].name) for other in sorted(evidence.named)):
        if len(other) > 1 and other not in names:  # "peanut butter" does not speak of butter
            spoken = spoken.replace(_joined(other), " - ")
    others = [words_of(graph.ingredients[other]) for other in evidence.named]
    pairs = [  # a brand, say: "Cool Whip"
        pair
        for pair in pairwise(written)
        if all(kind_of(word) in OPEN and word not in UNIT_WORDS for word in pair)
        if pair == written[-2:] or not any(pair in pairwise(words) for words in others)
    ]
    is_twice = any(graph.foods[other].name == graph.foods[line].name for other in evidence.named)
    return is_twice or any(_joined(name) in spoken for name in (*names, *pairs))


def _has_a_word(evidence: Evidence, line: int) -> bool:
    graph, food = evidence.graph, evidence.graph.foods[line]
    written = written_name(graph.ingredients[line])
    claimed = {word for other in evidence.named for word in words_of(graph.foods[other].name)}
    spare = [word for word in evidence.nouns if word not in claimed]
    nouns = {word for name in names_of(food) for word in words_of(name)[-1:]}.union(written[-1:])
    alone = (m.words[-1] for m in evidence.mentions if m.span.foods == (line,) and m.words)
    return (
        not (nouns - _FORMS).isdisjoint(spare)
        or ("peppercorn" in nouns and "pepper" in evidence.nouns)
        or any(word in written and is_known_food(word) for word in alone)
        or any(is_spelled_nearly(name, spare) for name in (food.name, " ".join(written[-2:])))
    )


def _is_among(evidence: Evidence, line: int) -> bool:
    """Whether a phrase names its class, and does not mean other lines that have been named."""
    food = evidence.graph.foods[line]
    classes = broader_names(food) | (_SEASONINGS if kinds_of(food) & _SEASONINGS else set())
    classes.update(words_of(food.name)[-1:])
    for mention in evidence.mentions:
        if mention.words[-2:] == ("remaining", "topping"):
            return True
        noun, span = "".join(words_of(mention.span.name)[-1:]), mention.span
        is_several = noun in _COLLECTIVE or mention.text.endswith("s")
        is_open = line in span.foods or (
            span.origin is None and evidence.named.isdisjoint(span.foods)
        )
        if is_several and is_open and (noun in classes or classes.intersection(mention.words[-1:])):
            return True
    return False


def _joined(words: Sequence[str]) -> str:
    return f" {' '.join(words)} "

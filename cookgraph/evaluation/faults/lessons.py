"""Faults planted by way of a recipe's graph, for the scorers of `check` to be fitted on.

The graph says what each edit breaks, so a lesson can mark the place of its fault. The measurement
has planters of its own, which read no graph.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.checks.evidence import Evidence, Mention, words_of
from cookgraph.checks.finding import Kind
from cookgraph.lexicon import nouns_with
from cookgraph.records.graph import Action, ActionGraph, Sentence
from cookgraph.records.recipe import Recipe

_PARTS = nouns_with("component") | {"mixture"}
_SECOND_FAULT = 0.15  # the share of edited lists that get the opposite fault too


class Lesson(NamedTuple):
    """A recipe with a fault. One of the suspects whose `mark` is among `marks` is that fault."""

    kind: Kind
    recipe: Recipe
    marks: frozenset[str]


def lessons(graph: ActionGraph, others: Sequence[ActionGraph], random: Random) -> Iterator[Lesson]:
    """The faults that a sound recipe has room for. `others` lend their ingredient lines."""
    evidence = Evidence(graph)
    added, dropped = _foreign_line(evidence, others, random), _named_line(evidence, random)
    both = random.random() < _SECOND_FAULT
    if added is not None:
        recipe = _with_list(graph, added, dropped if both else None, random)
        yield Lesson("unused-ingredient", recipe, frozenset({added}))
    if dropped is not None:
        names = (m.words[-1:] for m in evidence.mentions if dropped in m.span.foods)
        recipe = _with_list(graph, added if both else None, dropped, random)
        yield Lesson("unlisted-food", recipe, frozenset(word for name in names for word in name))
    for plant, most in _IN_THE_STEPS:
        found = list(plant(evidence))
        yield from random.sample(found, min(most, len(found)))


def with_bare_list(graph: ActionGraph) -> Recipe:
    """The recipe as someone jots it down, with names and no amounts."""
    lines = tuple(food.name for food in graph.foods[: len(graph.ingredients)] if food.name)
    return Recipe(title=graph.title, ingredients=lines, steps=graph.steps, sections=graph.sections)


def _foreign_line(evidence: Evidence, others: Sequence[ActionGraph], random: Random) -> str | None:
    """Another recipe's line. At times it has the noun of one of this recipe's: "brown sugar"."""
    other, own = random.choice(others), {food.name for food in evidence.graph.foods}
    spoken = f" {' '.join(words_of(evidence.text))} "
    lines = [
        line
        for line, food in zip(other.ingredients, other.foods, strict=False)
        if (name := words_of(food.name)) and food.name not in own
        if f" {' '.join(name)} " not in spoken
        and (name[-1] not in evidence.words or random.random() < 0.5)
    ]
    return random.choice(lines) if lines and evidence.graph.ingredients else None


def _named_line(evidence: Evidence, random: Random) -> int | None:
    """A line that a step calls by a word of its own, and whose food no other line has."""
    graph = evidence.graph
    names = Counter(graph.foods[line].name for line in evidence.lines)
    lines = sorted({line for line, _ in _namings(evidence) if names[graph.foods[line].name] == 1})
    return random.choice(lines) if lines and len(graph.ingredients) > 1 else None


def _namings(evidence: Evidence) -> Iterator[tuple[int, Mention]]:
    for mention in evidence.mentions:
        if len(mention.span.foods) == 1 and (line := mention.span.foods[0]) in evidence.lines:
            written = words_of(evidence.graph.ingredients[line])
            if mention.words and mention.words[-1] in written:
                yield line, mention


def _with_list(
    graph: ActionGraph, added: str | None, dropped: int | None, random: Random
) -> Recipe:
    rows = [(text, graph.group_of(i)) for i, text in enumerate(graph.ingredients) if i != dropped]
    if added is not None:
        place = random.randint(0, len(rows))
        rows.insert(place, (added, rows[max(place - 1, 0)][1]))
    lines, groups = zip(*rows, strict=True)
    return replace(_plain(graph), ingredients=lines, ingredient_groups=groups * any(groups))


def _forgotten_lines(evidence: Evidence) -> Iterator[Lesson]:
    """Take a food out of the one list in the steps that names it."""
    graph = evidence.graph
    for line, mention in _namings(evidence):
        spans, span = mention.argument.spans, mention.span
        is_once = sum(line in other.span.foods for other in evidence.mentions) == 1
        if not is_once or len(spans) < 2 or any(other.start is None for other in spans):
            continue
        place = spans.index(span)
        if place == 0 or place < len(spans) - 2:
            start, end = span.start, spans[place + 1].start
        else:
            start, end = spans[place - 1].end, span.end
        steps, step = list(graph.steps), mention.action.step
        steps[step] = steps[step][:start] + steps[step][end:]
        if evidence.words[mention.words[-1]] == 1 or len(mention.words) > 1:
            recipe = replace(_plain(graph), steps=tuple(steps))
            yield Lesson("unused-ingredient", recipe, frozenset({graph.ingredients[line]}))


def _dropped_joinings(evidence: Evidence) -> Iterator[Lesson]:
    """Take out a sentence that brings together two things which were made apart."""
    graph = evidence.graph
    for sentence in graph.sentences:
        own = {i for i, action in enumerate(graph.actions) if _holds(sentence, action)}
        sources = {first for first, second in graph.flows if second in own and first < min(own)}
        sources -= {first for first, second in graph.flows if second not in own}
        held = {source: set(evidence.contents[source]) for source in sources}
        if sum(map(bool, held.values())) > 1 and not set.intersection(*filter(None, held.values())):
            marks = (evidence.sentence(graph.actions[source]) for source in held if held[source])
            rest = [other for other in graph.sentences if other != sentence]
            yield Lesson("unused-result", _with_sentences(graph, rest), frozenset(marks))


def _dropped_parts(evidence: Evidence) -> Iterator[Lesson]:
    """Take out the one sentence that puts in a part by name: "Spread with the glaze"."""
    graph = evidence.graph
    for mention in evidence.mentions:
        origin, role = mention.span.origin, mention.argument.preposition
        if origin is None or len(evidence.contents[origin]) < 2 or not mention.words:
            continue
        name, made = mention.words[-1 - (mention.words[-1] == "mixture") :], graph.actions[origin]
        is_only_use = evidence.takers[origin] == [mention.number]
        is_part = name[-1] in _PARTS and role in (None, "with", "in")
        meets = set(evidence.contents[mention.number]) - set(evidence.contents[origin])
        if (
            is_part
            and is_only_use
            and meets
            and name[0] not in evidence.words_after(mention.action)
        ):
            rest = [other for other in graph.sentences if not _holds(other, mention.action)]
            if any(_holds(other, made) for other in rest):
                marks = frozenset({evidence.sentence(made)})
                yield Lesson("unused-result", _with_sentences(graph, rest), marks)


def _early_uses(evidence: Evidence) -> Iterator[Lesson]:
    """Move a sentence that names a part to the front of its making, or of its namesake's coming."""
    graph = evidence.graph
    for mention in evidence.mentions:
        origin = mention.span.origin
        if origin is None or _PARTS.isdisjoint(mention.words[-1:]):
            continue
        namesakes = (
            evidence.first_use[line]
            for line in evidence.contents[origin]
            if not set(mention.words[-2:-1]).isdisjoint(words_of(graph.foods[line].name))
        )
        for start in sorted({min(evidence.making(origin)), min(namesakes, default=0)}):
            places = [
                next((i for i, s in enumerate(graph.sentences) if _holds(s, action)), 0)
                for action in (graph.actions[start], graph.actions[origin], mention.action)
            ]
            if places[1] < places[2]:
                sentences = list(graph.sentences)
                moved = sentences.pop(places[2])
                sentences.insert(places[0], moved)
                marks = frozenset({evidence.sentence(mention.action)})
                yield Lesson("used-before-made", _with_sentences(graph, sentences, moved), marks)


def _holds(sentence: Sentence, action: Action) -> bool:
    return sentence.step == action.step and sentence.start <= action.start < sentence.end


def _with_sentences(
    graph: ActionGraph, sentences: Sequence[Sentence], moved: Sentence | None = None
) -> Recipe:
    """The recipe with only these sentences. A `moved` one joins the step of the next."""
    steps: dict[int, list[str]] = {}
    for sentence, following in zip(sentences, (*sentences[1:], *sentences[-1:]), strict=True):
        text = graph.steps[sentence.step][sentence.start : sentence.end]
        steps.setdefault((following if sentence == moved else sentence).step, []).append(text)
    sections = tuple(map(graph.section_of, steps)) if graph.sections else ()
    return replace(_plain(graph), steps=tuple(map(" ".join, steps.values())), sections=sections)


def _plain(graph: ActionGraph) -> Recipe:
    return Recipe(**{name: getattr(graph, name) for name in Recipe.__struct_fields__})


_IN_THE_STEPS: tuple[tuple[Callable[[Evidence], Iterator[Lesson]], int], ...] = (
    (_forgotten_lines, 1),
    (_dropped_joinings, 1),
    (_dropped_parts, 1),
    (_early_uses, 1),
)

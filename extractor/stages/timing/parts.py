"""A part that is written after its use: "Frost the cake. For the frosting, beat…".

The linker seldom draws a flow backwards, so the part's words have to say where it belongs: its
heading names what an earlier action takes, or it stands after the serving.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.extractor.stages.text.titles import dish_noun, name_words
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.foods.origins import made_from
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph, Pair, Span
from cookgraph.records.links import flow_chances

_MADE = nouns_with("component", "made", "absorbing")
_APPLYING = verbs_with("strews", "dresses")
_HEADING = re.compile(
    r"(?:(?:For|To make|To prepare|Make|Prepare) (?:the )?([\w' -]{3,40})[:,.]|([\w' -]{3,40}):)"
)
_FEWEST_LINES = 2  # a part with fewer is a garnish
_SURE = 0.9  # from here on, a flow shows that a thing was made before


class Part(NamedTuple):
    """Some actions, and the earlier one that needs what they make."""

    actions: range
    user: int


def late_parts(graph: ActionGraph) -> list[Part]:
    """Those of a graph, in the text's order."""
    starts = dict(_starts(graph))
    parts: list[Part] = []
    titles = list(starts.values())
    for start, stop in zip(starts, (*list(starts)[1:], len(graph.actions)), strict=False):
        first = parts[0].actions.start if parts else start
        user = _user(graph, first, starts[start]) if start else None
        is_only_one = not starts[start] or [t[-1:] for t in titles].count(starts[start][-1:]) == 1
        if user is not None and is_only_one:
            joins = (i for i in range(start, stop) if _goes_on_the_dish(graph, i, start))
            own = range(start, next(joins, stop))
            earlier = {food for food, action in graph.uses if action < start}
            lines = {food for food, action in graph.uses if action in own} - earlier
            if len(lines) >= _FEWEST_LINES and not _is_overruled(graph, own):
                parts.append(Part(own, user))
    return parts


def _is_overruled(graph: ActionGraph, own: range) -> bool:
    """Whether a person has said that some actions take an earlier result."""
    chances = flow_chances(graph)
    entering = ((a, b) for a, b in graph.flows if a < own.start and b in own)
    return bool(graph.corrected) and any(chances.get(flow, 1) == 1 for flow in entering)


def with_parts_apart(graph: ActionGraph, parts: list[Part]) -> tuple[ActionGraph, list[Pair]]:
    """The graph with no flows between these parts and the rest, and the pairs that place them."""
    owner = {action: part for part in parts for action in part.actions}
    kept = [i for i, (a, b) in enumerate(graph.flows) if owner.get(a) == owner.get(b)]
    chances = tuple(graph.flow_confidence[i] for i in kept) if graph.flow_confidence else ()
    done = [action for action in owner if is_done(graph.actions[action])]
    apart = replace(graph, flows=tuple(graph.flows[i] for i in kept), flow_confidence=chances)
    return apart, [(action, owner[action].user) for action in done]


def _starts(graph: ActionGraph) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each action that opens a heading or a step after the serving, with that heading's words."""
    headings = [
        (sentence.step, sentence.start, found[1] or found[2])
        for sentence in graph.sentences
        if (found := _HEADING.match(graph.steps[sentence.step], sentence.start))
    ]
    previous, is_served = None, False
    for index, action in enumerate(graph.actions):
        is_new_step = previous is None or action.step != previous.step
        title = None
        while headings and headings[0][:2] <= (action.step, action.start):
            title = headings.pop(0)[2]
        if is_new_step and graph.sections and previous:
            section = graph.section_of(action.step)
            title = title or (section if section != graph.section_of(previous.step) else None)
        if title or (is_new_step and is_served):
            yield index, _words(title or "")
            is_served = False
        previous, is_served = action, is_served or (action.verb == "serve" and is_done(action))


def _user(graph: ActionGraph, before: int, title: tuple[str, ...]) -> int | None:
    """The first action that takes a thing by this title, or a line that points further on."""
    doubtful = {flow for flow, chance in flow_chances(graph).items() if chance < _SURE}
    is_a_part = bool(title) and (title[-1] in _MADE or bool(made_from(title[-1])))
    for index, action in enumerate(graph.actions[:before]):
        for span in _spoken(action) if is_done(action) and not is_gerund(graph, action) else ():
            words = _words(graph.steps[action.step][span.start : span.end])
            lines = [graph.ingredients[f] for f in span.foods if f < len(graph.ingredients)]
            points_on = any(says("made-below", line) for line in lines)
            if points_on and (not title or title[-1] in words):
                return index
            is_open = span.origin is None or (span.origin, index) in doubtful
            is_open = is_open or set(title) <= set(words)
            if is_a_part and words[-1:] == title[-1:] and is_open and not lines:
                return index
    if not title and graph.actions[before - 1].verb == "serve":
        starts_anew = all(span.origin is None for span in _spoken(graph.actions[before]))
        return before - 1 if starts_anew else None
    served = (i for i, action in enumerate(graph.actions[:before]) if action.verb == "serve")
    return next(served, None) if is_a_part else None


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(singular, name_words(text)))


def _spoken(action: Action) -> Iterator[Span]:
    spans = (span for a in action.arguments if a.type == "food" for span in a.spans)
    return (span for span in spans if span.start is not None)


def _goes_on_the_dish(graph: ActionGraph, index: int, start: int) -> bool:
    """Whether an action brings a part to what was made before its start."""
    action, dish = graph.actions[index], dish_noun(graph.title or "")
    if action.verb in ("serve", "use", "apply") or any(
        singular(span.name.rpartition(" ")[2]) == dish and not span.foods
        for span in _spoken(action)
    ):
        return True
    takes_dish = any(first < start and second == index for first, second in graph.flows)
    is_fresh = any(span.foods for span in _spoken(action))
    return takes_dish and action.verb in _APPLYING and not is_fresh

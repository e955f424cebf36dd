"""The food that a line works on without naming it.

A wrong name misleads more than none, so a doubtful one is left out.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cookgraph.extractor.stages.details.sentences import sentence_numbers
from cookgraph.lexicon import noun_traits, verbs_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.planning.amounts import Amounts
from cookgraph.planning.food_words import food_spans, head_of
from cookgraph.planning.naming import Names
from cookgraph.planning.objects import is_pronoun
from cookgraph.records.graph import ActionGraph, Span
from cookgraph.records.links import flow_chances

_LIFTING = verbs_with("lifts")
_SURE = 0.8  # of a flow
_NEAR, _SURE_FROM_AFAR = 3, 0.95  # and of one from more actions back than this
_OF_A_LIQUID = re.compile(r"(?:the )?(?:liquid|sauce|wine|juices?) ")


class Named(NamedTuple):
    """A food, and how much of it if that is known."""

    name: str
    amount: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.amount})" if self.amount else self.name


class Unnamed:
    """Finds those of one recipe."""

    def __init__(self, graph: ActionGraph, names: Names, amounts: Amounts) -> None:
        self.graph, self._names, self._amounts = graph, names, amounts
        self._chances = flow_chances(graph)
        self._sentences = sentence_numbers(graph)

    def of(self, index: int, start: int, end: int) -> list[Named]:
        """What an action takes and does not name between these offsets, the latest result first."""
        action = self.graph.actions[index]
        text = self.graph.steps[action.step][start:end]
        spans = self._unsaid(index, start, end)
        if spans and action.verb in _LIFTING and (spoken := self._last_object(index)):
            return [Named(spoken)]
        if _OF_A_LIQUID.match(action.until or ""):  # what was lifted out may seem to be still in it
            return []
        found = dict(named for span in spans for named in self._of_span(index, span, text))
        places = (span for a in action.arguments if a.type == "location" for span in a.spans)
        if not any(food_spans(action)) and not all(_is_within(s, start, end) for s in places):
            vessel = self._names.vessels[index] or ""
            found["" if "appliance" in noun_traits(vessel) else vessel] = ""
        said = text.lower().partition(" until ")[0]
        if self._names.dish and len(found) == 1 and f" {head_of(self._names.dish)} is " in said:
            return []
        return [Named(*pair) for pair in found.items() if pair[0] and f" {pair[0]}" not in said]

    def _unsaid(self, index: int, start: int, end: int) -> list[Span]:
        """The spans that stand elsewhere or nowhere, without the fat that is only in the pan."""
        action = self.graph.actions[index]
        step, spans = self.graph.steps[action.step], list(food_spans(action))
        said = [s for s in spans if _is_within(s, start, end) and not is_pronoun(step, s)]
        origins = {span.origin for span in said} - {None}
        unsaid = [span for span in spans if span not in said and span.origin not in origins]
        foods = [s for s in unsaid if s.origin is None or not self._names.is_background(s.origin)]
        return sorted(foods or unsaid, key=lambda span: 1 if span.origin is None else -span.origin)

    def _of_span(self, index: int, span: Span, text: str) -> Iterator[Named]:
        names, verb = self._names, self.graph.actions[index].verb
        if span.origin is not None and self._is_sure(span.origin, index):
            name = names.of(index if verb in _LIFTING else span.origin)
            name = name.partition(" and ")[0] if verb == "carve" else name
            is_vague = name.endswith("mixture")
            if not (is_vague and names.mixtures.is_spoken_of(names.contents[span.origin], text)):
                yield Named(name, self._amounts.of_result(span.origin, name))
        for food in span.foods if self._amounts.is_sure(span.foods, index) else ():
            if self.graph.foods[food].name != verb:  # "salt them"
                yield Named(names.mixtures.as_listed(food), self._amounts.of_food(food, index))

    def _is_sure(self, origin: int, index: int) -> bool:
        least = _SURE if origin >= index - _NEAR else _SURE_FROM_AFAR
        return self._chances.get((origin, index), 1) >= least

    def _last_object(self, index: int) -> str:
        """The food that the sentence's previous clause names: "cool the meat, then lift out"."""
        if not index or self._sentences[index - 1] != self._sentences[index]:
            return ""
        previous = self.graph.actions[index - 1]
        objects = (a for a in previous.arguments if (a.role, a.type) == ("dobj", "food"))
        spans = [span for argument in objects for span in argument.spans]
        if len(spans) != 1 or spans[0].start is None or spans[0].foods:
            return ""
        words = self.graph.steps[previous.step][spans[0].start : spans[0].end].lower()
        is_a_food = is_known_food(spans[0].name) and spans[0].name[:4] in words
        return words.removeprefix("the ") if is_a_food else ""


def _is_within(span: Span, start: int, end: int) -> bool:
    return span.start is not None and start <= span.start < end

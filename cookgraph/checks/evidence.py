"""What the checks go by: a graph's links, how sure they are, and the words that it leaves over."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple

from cookgraph.extractor.stages.text.tokens import tokenize
from cookgraph.extractor.stages.timing.heat_sources import Source, heat_sources
from cookgraph.extractor.stages.timing.partial_order import PartialOrder
from cookgraph.lexicon.foods.spelling import standard
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph, Argument, Food, Pair, Span

_NEAR = 30  # characters


class Mention(NamedTuple):
    """A food that the text names, with its action and that action's number."""

    number: int
    action: Action
    argument: Argument
    span: Span
    text: str  # in lower case
    words: tuple[str, ...]


@lru_cache(1 << 12)
def words_of(text: str) -> tuple[str, ...]:
    """A text's words as the extractor reads them, singular and in one spelling."""
    parts = (part for token in tokenize(text).words for part in token.split("-"))
    return tuple(standard(singular(part)) for part in parts if part[:1].isalpha())


def kinds_of(food: Food) -> set[str]:
    """A food's name and all the broader ones."""
    return {food.name, *food.kind_of}


class Evidence:
    """Each part is worked out when a check first asks for it. A link with no confidence is sure."""

    def __init__(self, graph: ActionGraph) -> None:
        self.graph = graph
        self.lines = range(min(len(graph.ingredients), len(graph.foods)))
        self.flows: dict[Pair, float] = _chances(graph.flows, graph.flow_confidence)
        self.uses: dict[Pair, float] = _chances(graph.uses, graph.use_confidence)
        self.first_use = {f: a for f, a in sorted(graph.uses, reverse=True) if f in self.lines}

    @cached_property
    def mentions(self) -> list[Mention]:
        """In the order of the actions."""
        return [
            Mention(index, action, argument, span, text, words_of(text))
            for index, action in enumerate(self.graph.actions)
            for argument in action.arguments
            for span in argument.spans
            if argument.type == "food" and span.start is not None
            if (text := self.graph.steps[action.step][span.start : span.end].lower())
        ]

    @cached_property
    def words(self) -> Counter[str]:
        """Those of all the steps."""
        return Counter(word for step in self.graph.steps for word in words_of(step))

    @cached_property
    def nouns(self) -> Counter[str]:
        """The same, less the actions' verbs."""
        verbs = (self.graph.steps[a.step][a.start : a.end] for a in self.graph.actions)
        return self.words - Counter(word for verb in verbs for word in words_of(verb))

    @cached_property
    def text(self) -> str:
        """All the steps, in lower case."""
        return " ".join(self.graph.steps).lower()

    @cached_property
    def heat(self) -> list[Source | None]:
        """By action."""
        return heat_sources(self.graph)

    @cached_property
    def reach(self) -> PartialOrder:
        """Which actions lead to which, by any number of flows."""
        return PartialOrder(len(self.graph.actions), (f for f in self.flows if f[0] != f[1]))

    def contents(self, index: int) -> list[int]:
        """The lines that have reached an action, in the order of their first use."""
        uses = sorted((action, food) for food, action in self.uses if food in self.lines)
        lines = (f for action, f in uses if action == index or self.reach.precedes(action, index))
        return list(dict.fromkeys(lines))

    def is_listed(self, span: Span) -> bool:
        """Whether a span takes one of the list's lines."""
        return any(food in self.lines for food in span.foods)

    def after(self, mention: Mention) -> str:
        """The few words of its sentence that follow a mention, and may still be about it."""
        return self.graph.steps[mention.action.step][mention.span.end :][:_NEAR].partition(".")[0]

    def sentence(self, action: Action) -> str:
        """The sentence in which an action stands, in lower case."""
        step = self.graph.steps[action.step]
        for sentence in self.graph.sentences:
            if sentence.step == action.step and sentence.start <= action.start < sentence.end:
                return step[sentence.start : sentence.end].lower()
        return step.lower()


def _chances(links: tuple[Pair, ...], confidence: tuple[float, ...]) -> dict[Pair, float]:
    return dict(zip(links, confidence, strict=True)) if confidence else dict.fromkeys(links, 1.0)

"""What the checks go by: a graph's links, how sure they are, and the words that it leaves over."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from cookgraph.extractor.stages.text.tokens import tokenize
from cookgraph.extractor.stages.timing.heat_sources import Source, heat_sources
from cookgraph.extractor.stages.timing.partial_order import PartialOrder, members
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.foods.spelling import standard
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph, Argument, Food, Pair, Span
from cookgraph.records.links import first_uses

_VAGUE = nouns_with("general", "collective", "component", "made", "absorbing")


class Mention(NamedTuple):
    """A food that the text names, with its action and that action's number."""

    number: int
    action: Action
    argument: Argument
    span: Span
    text: str  # in lower case
    words: tuple[str, ...]


@lru_cache(1 << 14)
def words_of(text: str) -> tuple[str, ...]:
    """A text's words as the extractor reads them, singular and in one spelling."""
    return tuple(chain.from_iterable(map(_words_in, tokenize(text).words)))


@by_word
def _words_in(token: str) -> tuple[str, ...]:
    return tuple(standard(singular(part)) for part in token.split("-") if part[:1].isalpha())


def wording_of(text: str) -> list[str]:
    """A text's words less the foods, which say what a dish is and not how it is told."""
    return [word for word in words_of(text) if word in _VAGUE or not is_known_food(word)]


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
        self.first_use = {f: a for f, a in first_uses(graph).items() if f in self.lines}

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
    def by_action(self) -> list[list[Mention]]:
        """Each action's mentions."""
        own: list[list[Mention]] = [[] for _ in self.graph.actions]
        for mention in self.mentions:
            own[mention.number].append(mention)
        return own

    @cached_property
    def named(self) -> set[int]:
        """The lines that a phrase takes alone, and calls by their own noun."""
        return {
            line
            for mention in self.mentions
            if len(mention.span.foods) == 1 and (line := mention.span.foods[0]) in self.lines
            if not set(words_of(self.graph.foods[line].name)[-1:]).isdisjoint(mention.words)
        }

    @cached_property
    def silent(self) -> list[int]:
        """The lines with a food whose noun the steps do not have, or have only for another."""
        claimed = {word for line in self.named for word in words_of(self.graph.foods[line].name)}
        spare = self.words.keys() - claimed
        names = ((line, words_of(self.graph.foods[line].name)) for line in self.lines)
        return [i for i, name in names if name and i not in self.named and name[-1] not in spare]

    @cached_property
    def strays(self) -> list[Mention]:
        """The phrases whose noun the list does not have."""
        names = (food.name for food in self.graph.foods if food.listed)
        listed = {word for text in (*self.graph.ingredients, *names) for word in words_of(text)}
        return [mention for mention in self.mentions if not listed.issuperset(mention.words[-1:])]

    def is_in_turn(self, mention: Mention, line: int) -> bool:
        """Whether a phrase stands where a line is due, since steps tend to follow the list."""
        place = next(i for i, other in enumerate(self.mentions) if other is mention)
        before, after = self.mentions[:place][-1:], self.mentions[place + 1 : place + 2]
        follows = any(line - 1 in other.span.foods for other in before)
        return follows or any(line + 1 in other.span.foods for other in after)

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

    @cached_property
    def contents(self) -> list[list[int]]:
        """By action, the lines that have reached it, in the order of their first use."""
        held: list[dict[int, None]] = [{} for _ in self.graph.actions]
        for action, line in sorted((action, food) for food, action in self.uses):
            for index in (action, *members(self.reach.later[action])) if line in self.lines else ():
                held[index][line] = None
        return [list(lines) for lines in held]

    @cached_property
    def takers(self) -> list[list[int]]:
        """By action, those that take its result, the surest first."""
        takers: list[list[int]] = [[] for _ in self.graph.actions]
        for source, taker in sorted(self.flows, key=lambda flow: -self.flows[flow]):
            takers[source].append(taker)
        return takers

    def making(self, index: int) -> set[int]:
        """An action, and all that lead to it."""
        return {*members(self.reach.earlier[index]), index}

    def is_listed(self, span: Span) -> bool:
        """Whether a span takes one of the list's lines."""
        return any(food in self.lines for food in span.foods)

    def flow_chance(self, source: int, target: int) -> float | None:
        """0 if there is no such flow, and None if the graph gives no confidence."""
        return self.flows.get((source, target), 0) if self.graph.flow_confidence else None

    def words_before(self, action: Action) -> set[str]:
        """Those of the steps, up to an action's clause."""
        steps = self.graph.steps
        texts = (*steps[: action.step], steps[action.step][: action.clause_start])
        return {word for text in texts for word in words_of(text)}

    def words_after(self, action: Action) -> Counter[str]:
        """Those of the steps, from the end of an action's clause."""
        steps = self.graph.steps
        texts = (steps[action.step][action.clause_end :], *steps[action.step + 1 :])
        return Counter(word for text in texts for word in words_of(text))

    def sentence(self, action: Action) -> str:
        """The sentence in which an action stands, in lower case."""
        step = self.graph.steps[action.step]
        for sentence in self.graph.sentences:
            if sentence.step == action.step and sentence.start <= action.start < sentence.end:
                return step[sentence.start : sentence.end].lower()
        return step.lower()


def _chances(links: tuple[Pair, ...], confidence: tuple[float, ...]) -> dict[Pair, float]:
    return dict(zip(links, confidence, strict=True)) if confidence else dict.fromkeys(links, 1.0)

"""Used before it is made."""

import re
from collections.abc import Iterator

from cookgraph.checks.batches import MIXING, food_spans
from cookgraph.checks.finding import Finding, at_action
from cookgraph.checks.phrases import Phrase, food_phrases
from cookgraph.checks.words import COMPONENTS, sentence_of, stem_set, stems, word_list
from cookgraph.records.graph import ActionGraph

_MIXTURE = stem_set("mixture")
_MAKING = word_list("begin create form make prepare start")
_MAKES_A_COMPONENT = MIXING | word_list("boil bring drain")
_SOLD_AS = {
    "batter": stem_set("mix"),
    "dough": stem_set("biscuits crescent crust pastry rolls"),
    "marinad": stem_set("marinated"),
}
_MAKES_AT_ONCE = re.compile(r"(?:prepare|make) [^.]*\bmix\b|\ball (?:\w+ ){0,2}ingredients")
_PREMIXED = re.compile(r"(?:beaten|blended|combined|dissolved|melted|mixed|whisked) (?:with|in)\b")
_BEING_MADE = re.compile(r"ingredients|to (?:form|make) an? ")
_ANNOUNCED = re.compile(
    r"(?:^|[.:] +|\bto )(?:make|prepare|for) (?:the )?(?:[a-z-]+ ){0,2}?([a-z]+)(?=[:,.]|$)"
)
_POINTS_AHEAD = re.compile(r"\b(?:follows|following|below|see|recipe|later)\b")
_PARTICIPLE = re.compile(r"\b(?:([a-z]{3,}ed)|(beat)en)\b")
_PREPARED_PAN = re.compile(r"\bprepared (?:[\w-]+ ){0,3}(?:pan|tin|dish|sheet)")
_PREPARES_A_PAN = word_list("butter grease line oil prepare spray")
_MAY_PREPARE_A_PAN = re.compile(r"greas|spray|butter|oil|parchment|paper|\bline")


def used_before_made(graph: ActionGraph) -> Iterator[Finding]:
    """The first use of each thing that only a later action makes."""
    order = _Order(graph)
    named: set[str] = set()  # the words of the phrases so far
    for phrase in order.phrases:
        *modifiers, noun = stems(phrase.text.rpartition(" of ")[2]) or [""]
        if noun in _MIXTURE and "creamed" not in phrase.text:
            problem = order.early_mixture(phrase, [word for word in modifiers if word not in named])
        elif noun in named:
            problem = None
        elif noun in COMPONENTS:
            problem = order.early_component(phrase, noun)
        else:
            problem = order.early_state(phrase, noun)
        if problem and not _POINTS_AHEAD.search(sentence_of(graph, phrase.action)):
            yield at_action(graph, phrase.number, "used-before-made", problem, phrase.span)
        named.update(modifiers, [noun])
    yield from _early_pan(graph)


class _Order:
    """Where a recipe first uses each line, and so what cannot exist before."""

    def __init__(self, graph: ActionGraph) -> None:
        self.graph = graph
        self.phrases = list(food_phrases(graph))
        uses = sorted(graph.uses, reverse=True)
        self.first_uses = {line: action for line, action in uses if line < len(graph.ingredients)}

    def early_mixture(self, phrase: Phrase, words: list[str]) -> str | None:
        """What is wrong with "the flour mixture", if no flour has been used yet."""
        graph = self.graph
        premixed = stem_set(" ".join(filter(_PREMIXED.search, graph.ingredients)))
        step = phrase.action.step
        before = " ".join((*graph.steps[:step], graph.steps[step][: phrase.action.clause_start]))
        if not premixed.isdisjoint(words) or not stem_set(before).isdisjoint(words[-1:]):
            return None
        for word in words:
            named, hinted = [], []
            for line, action in self.first_uses.items():
                food = graph.foods[line]
                if word in stem_set(food.name) or word in stems(" ".join(food.kind_of[:1])):
                    named.append((action, food.name))
                elif word in stem_set(" ".join((graph.ingredients[line], *food.kind_of))):
                    hinted.append((action, food.name))
            if named and min(named + hinted)[0] > phrase.number:
                action, name = min(named)
                return f"the {name} for this mixture is first used {_later(graph, action)}"
        return None

    def early_component(self, phrase: Phrase, noun: str) -> str | None:
        """What is wrong with "the glaze", if it is announced later or nothing is made yet."""
        graph, action, name = self.graph, phrase.action, phrase.text.split()[-1]
        announces = action.verb in _MAKING or phrase.argument.preposition in ("for", "as", "of")
        announces |= bool(_BEING_MADE.search(graph.clause(phrase.number).lower()))
        if announces or phrase.text.startswith("a ") or self._is_bought(phrase, noun):
            return None
        if announced := _announcement(graph, noun):
            is_later = announced > (action.step, phrase.span.start or 0)
            return f"the {name} is made later, in step {announced[0] + 1}" if is_later else None
        uses = sorted(self.first_uses.values())
        if not uses or uses[len(uses) // 2] <= phrase.number:
            return None
        first = graph.actions[uses[0]]
        if uses[0] < phrase.number and sentence_of(graph, first) != sentence_of(graph, action):
            return None
        is_stirred = action.verb in MIXING and len(action.arguments) == len(food_spans(action)) == 1
        if uses[0] < phrase.number and (is_stirred or first.verb in _MAKES_A_COMPONENT):
            return None  # "add the oil, and whisk the dressing"
        if any(
            _MAKES_AT_ONCE.search(graph.clause(i).lower()) for i in range(uses[0], phrase.number)
        ):
            return None
        return f"the {name} is not listed, and no earlier step makes it"

    def early_state(self, phrase: Phrase, noun: str) -> str | None:
        """What is wrong with "the cooked pasta", if it is listed raw and cooked afterwards."""
        graph, state = self.graph, _PARTICIPLE.search(phrase.text)
        if (
            not state
            or not phrase.span.foods
            or (line := phrase.span.foods[0]) not in self.first_uses
        ):
            return None
        verb = stems(state[1] or state[2])
        if verb == [noun] or not stem_set(graph.ingredients[line]).isdisjoint(stems(state[0])):
            return None
        for other in self.phrases:
            same = stems(other.action.verb) == verb and stems(other.text)[-1:] == [noun]
            whole = (
                other.argument.role == "dobj" and not other.span.foods and not other.span.portion
            )
            if other.number > phrase.number and same and whole:
                return f"the {graph.foods[line].name} is {state[0]} {_later(graph, other.number)}"
        return None

    def _is_bought(self, phrase: Phrase, noun: str) -> bool:
        lines = zip(self.graph.foods, self.graph.ingredients, strict=False)
        names = {noun, *_SOLD_AS.get(noun, ())}
        return any(line in self.first_uses for line in phrase.span.foods) or any(
            food.name and not names.isdisjoint(stem_set(f"{food.name} {line}"))
            for food, line in lines
        )


def _announcement(graph: ActionGraph, noun: str) -> tuple[int, int] | None:
    """The step and offset at which a heading, or "to make the glaze", first has the noun."""
    for step, text in enumerate(graph.steps):
        if noun in stem_set(graph.section_of(step) or ""):
            return step, 0
        for found in _ANNOUNCED.finditer(text.lower()):
            if stems(found[1]) == [noun]:
                return step, found.start(1)
    return None


def _early_pan(graph: ActionGraph) -> Iterator[Finding]:
    """A use of "the prepared pan", when the first pan is greased or lined afterwards."""
    used = None
    for index, action in enumerate(graph.actions):
        if all(argument.type != "location" for argument in action.arguments):
            continue
        clause = graph.clause(index).lower()
        if action.verb in _PREPARES_A_PAN:
            if used is not None:
                message = f"the pan is prepared {_later(graph, index)}"
                yield at_action(graph, used, "used-before-made", message)
            return
        if used is None and _PREPARED_PAN.search(clause):
            used = index
        elif used is None and _MAY_PREPARE_A_PAN.search(clause):
            return


def _later(graph: ActionGraph, index: int) -> str:
    return f"later, in step {graph.actions[index].step + 1}"

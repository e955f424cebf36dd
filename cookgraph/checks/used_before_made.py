"""A mixture that is used before it is made: "the glaze", "the flour mixture"."""

import re
from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_action
from cookgraph.checks.names import broader_names, looser_names
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.checks.stepless import is_mixed
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.phrases import says
from cookgraph.records.graph import ActionGraph

_MIXTURES = nouns_with("component") | {"mixture"}
_EQUIPMENT = nouns_with("place", "tool")
_ANNOUNCING = verbs_with("announces")
_MAKING = frozenset({"make", "making", "prepare", "preparing", "start"})
_PURPOSE = frozenset({"a", "for"})


def early_mixtures(evidence: Evidence, excused: bool = False) -> Iterator[Suspect]:
    """The first clause to need each mixture, unless the text has made it by then.

    With `excused`, those that may be at hand are given too.
    """
    graph = evidence.graph
    seen: set[tuple[str, str]] = set()
    for index, action in enumerate(graph.actions):
        words = words_of(graph.clause(index).replace("the dry ingredients", "the flour mixture"))
        for place, noun in enumerate(words):
            if noun not in _MIXTURES or not _is_needed(evidence, index, words, place):
                continue
            previous = "".join(words[:place][-1:])
            food = previous if is_known_food(previous) and previous != action.verb else ""
            is_new = (food, noun) not in seen
            if is_new and (excused or not _may_be_at_hand(evidence, index, food, noun)):
                clues = {
                    *_of_the_name(evidence, index, words, place),
                    *_of_the_list(evidence, index, previous, noun),
                    *_of_what_is_made(evidence, index, noun),
                    *(_of_its_food(evidence, index, food) if food else ()),
                    f"seen={any(noun == other for _, other in seen)}",
                }
                message = _message(evidence, index, food, noun)
                finding = at_action(graph, index, "used-before-made", message)
                yield Suspect(finding, evidence.sentence(action), frozenset(clues))
            seen.add((food, noun))


def _is_needed(evidence: Evidence, index: int, words: Sequence[str], place: int) -> bool:
    """Whether a clause needs it now. "Make the glaze" does not, nor does "a custard dish"."""
    lead = words[max(place - 3, 0) : place]
    is_a_phrase = any(words[place] in mention.words for mention in evidence.by_action[index])
    return (
        (is_a_phrase or "the" in lead)
        and _MAKING.isdisjoint(lead)
        and _PURPOSE.isdisjoint(lead[-2:])
        and words[place + 1 : place + 2] not in (("of",), ("ingredient",), ("mix",))
        and _EQUIPMENT.isdisjoint(words[place + 1 : place + 2])
        and not says("further-on", evidence.sentence(evidence.graph.actions[index]))
    )


def _may_be_at_hand(evidence: Evidence, index: int, food: str, noun: str) -> bool:
    """Whether it is bought or has been announced, or could well be something made so far."""
    graph, earlier = evidence.graph, evidence.contents[:index]
    action = graph.actions[index]
    if noun == "mixture" and food in evidence.words_after(action):
        used = (line for line, first in evidence.first_use.items() if first < index)
        return (
            food in evidence.words_before(action)
            or any(food in words_of(graph.ingredients[line]) for line in used)
            or any(is_mixed(text) for text in graph.ingredients if food in words_of(text))
        )
    if noun == "mixture":
        return any(earlier) or len(evidence.contents[index]) > 2
    if announced := _announcement(graph, noun):
        return announced <= (action.step, action.start)
    for line in evidence.lines:
        listed = graph.foods[line]
        names = {*words_of(graph.ingredients[line]), *listed.kind_of} if listed.name else set()
        if noun in names or (line not in evidence.named and noun in looser_names(listed)):
            return True
    if noun in evidence.words_before(action) or says("all-lines", graph.clause(index)):
        return True
    made = zip(graph.actions, earlier, evidence.heat, strict=False)
    return any(
        len(lines) > 1 or (lines and heat)
        for other, lines, heat in made
        if evidence.sentence(other) != evidence.sentence(action)
    )


def _message(evidence: Evidence, index: int, food: str, noun: str) -> str:
    graph = evidence.graph
    if noun != "mixture":
        if announced := _announcement(graph, noun):
            return f"the {noun} is made later, in step {announced[0] + 1}"
        return f"the {noun} is not listed, and no earlier step makes it"
    for other in evidence.mentions:
        if other.number > index and food in other.words and noun not in other.words:
            step = other.action.step + 1
            return f"the {food} for this mixture is first used later, in step {step}"
    return "no earlier step makes this mixture"


def _of_the_name(evidence: Evidence, index: int, words: Sequence[str], place: int) -> Iterator[str]:
    """Whether the clause takes the mixture, makes it, or only speaks of it."""
    graph, action, noun = evidence.graph, evidence.graph.actions[index], words[place]
    yield from (f"noun={noun}", f"verb={action.verb}", f"mode={action.mode}")
    yield from each("previous", wording_of(" ".join(words[:place]))[-2:])
    yield from each("next", words[place + 1 : place + 2])
    yield from each("sentence", wording_of(evidence.sentence(action)))
    yield f"said after={noun in evidence.words_after(action)}"
    yield f"in the title={noun in words_of(graph.title or '')}"
    yield f"in the condition={noun in (action.until or '')}"
    for mention in evidence.by_action[index]:
        if noun in mention.words:
            yield f"role={mention.argument.preposition}"
            yield from count_of("takes lines", len(mention.span.foods))
            if (origin := mention.span.origin) is not None:
                yield f"made later={origin > index}"
                yield from chance_of("flow", evidence.flow_chance(origin, index))
                yield from count_of("holds", len(evidence.contents[origin]))


def _of_the_list(evidence: Evidence, index: int, previous: str, noun: str) -> Iterator[str]:
    """The lines that it could be, or come with: "dough" for crescent rolls."""
    graph = evidence.graph
    for line in evidence.lines:
        food, words = graph.foods[line], words_of(graph.ingredients[line])
        first = evidence.first_use.get(line, index + 1)
        state = f"named={line in evidence.named}, before={first < index}, here={first == index}"
        if noun in words or noun in broader_names(food) | looser_names(food):
            yield from (f"listed={bool(food.name)}, {state}", f"listed {noun}")
        if previous in words and len(previous) > 3:
            yield f"named after a line, {state}"
        if first <= index:
            yield from each(f"{noun} from", food.kind_of[-1:])
        if first == index and line not in evidence.named:
            yield from each("takes unnamed", kinds_of(food))


def _of_what_is_made(evidence: Evidence, index: int, noun: str) -> Iterator[str]:
    graph, firsts = evidence.graph, evidence.first_use.values()
    sentence = evidence.sentence(graph.actions[index])
    start = next(i for i, other in enumerate(graph.actions) if evidence.sentence(other) == sentence)
    yield from count_of("lines before", sum(first < start for first in firsts))
    yield from count_of("lines in the sentence", sum(start <= first < index for first in firsts))
    yield from count_of("lines here", sum(first == index for first in firsts))
    yield from chance_of("to come", sum(first > index for first in firsts) / (len(firsts) or 1))
    yield from count_of("actions before", start)
    yield from each("made so far by", (other.verb for other in graph.actions[:start]))
    yield from each("then", (other.verb for other in graph.actions[index + 1 : index + 3]))
    if announced := _announcement(graph, noun):
        yield f"announced, same step={announced[0] == graph.actions[index].step}"


def _of_its_food(evidence: Evidence, index: int, word: str) -> Iterator[str]:
    """Whether the food that a mixture is named after has come in yet."""
    graph = evidence.graph
    yield f"food={word}"
    yield f"food said before={word in evidence.words_before(graph.actions[index])}"
    yield f"food said after={word in evidence.words_after(graph.actions[index])}"
    yield from count_of("food said here", words_of(graph.clause(index)).count(word))
    for line, first in evidence.first_use.items():
        when = "before" if first < index else "after" if first > index else "here"
        if word in words_of(graph.ingredients[line]):
            yield f"its line is used {when}"
        elif word in broader_names(graph.foods[line]) | looser_names(graph.foods[line]):
            yield f"a kind of it is used {when}"


def _announcement(graph: ActionGraph, noun: str) -> tuple[int, int] | None:
    """The step and offset at which a heading, or "to make the glaze", first has the noun."""
    for sentence in graph.sentences:
        if noun in words_of(graph.section_of(sentence.step) or ""):
            return sentence.step, 0
        text = graph.steps[sentence.step][sentence.start : sentence.end]
        words = words_of(text.partition(",")[0])
        opening = words[1:] if words[:1] == ("to",) else words
        opens = noun in opening[1:5] and (opening[0] == "for" or opening[0] in _ANNOUNCING)
        if opens or re.search(rf"\bmake (?:an?|the) (?:\w+ )?{noun}", text):
            return sentence.step, sentence.start
    return None

"""Used before it is made."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cookgraph.checks.early_states import is_listed_mixed
from cookgraph.checks.evidence import Evidence, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_action
from cookgraph.checks.names import broader_names
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.foods.origins import nicknames
from cookgraph.lexicon.phrases import says
from cookgraph.records.graph import ActionGraph

_MIXTURES = nouns_with("component") | {"mixture"}
_EQUIPMENT = nouns_with("place", "tool")
_ANNOUNCING = verbs_with("announces")
_MAKING = frozenset({"make", "prepare"})


def early_mixtures(evidence: Evidence) -> Iterator[Suspect]:
    """The first clause to speak of each mixture: "the glaze", "the flour mixture"."""
    graph = evidence.graph
    seen: set[tuple[str, str]] = set()
    for index, action in enumerate(graph.actions):
        words = words_of(graph.clause(index))
        for place, noun in enumerate(words):
            if noun not in _MIXTURES or not _is_needed(evidence, index, words, place):
                continue
            previous = "".join(words[:place][-1:])
            food = previous if is_known_food(previous) and previous != action.verb else ""
            if (food, noun) in seen or _is_bought(evidence, previous, noun):
                continue
            if not _may_be_made(evidence, index, food, noun):
                clues = {
                    *_of_the_name(evidence, index, words, place),
                    *_of_what_is_made(evidence, index, noun),
                    *(_of_its_food(evidence, index, food) if food else ()),
                    f"seen={any(noun == other for _, other in seen)}",
                }
                seen.add((food, noun))
                message = _message(evidence, index, noun)
                finding = at_action(graph, index, "used-before-made", message)
                is_plain = "announced later=True" in clues
                yield Suspect(finding, evidence.sentence(action), frozenset(clues), is_plain)


def _is_needed(evidence: Evidence, index: int, words: Sequence[str], place: int) -> bool:
    """Whether a clause needs it now. "Make the glaze" does not, nor does "a custard dish"."""
    lead = words[max(place - 3, 0) : place]
    is_a_phrase = any(words[place] in mention.words for mention in evidence.by_action[index])
    return (
        (is_a_phrase or "the" in lead)
        and _MAKING.isdisjoint(lead)
        and "a" not in lead[-1:]
        and _EQUIPMENT.isdisjoint(words[place + 1 : place + 2])
        and not says("further-on", evidence.sentence(evidence.graph.actions[index]))
    )


def _is_bought(evidence: Evidence, previous: str, noun: str) -> bool:
    graph = evidence.graph
    is_announced = noun == "mixture" or _announcement(graph, noun)
    for food, text in zip(graph.foods, graph.ingredients, strict=False):
        words = words_of(text) if food.name else ()
        is_called = ("marinated" in words and noun == "marinade") or noun in (
            *words,
            *nicknames(food.name),
            *food.kind_of,
        )
        is_named_after = words_of(food.name)[-1:] == (previous,)  # "crescent roll dough"
        is_a_mix = noun in ("batter", "dough") and ("mix" in food.kind_of or is_named_after)
        if (previous, noun) in pairwise(words) or (not is_announced and (is_called or is_a_mix)):
            return True
    return False


def _may_be_made(evidence: Evidence, index: int, food: str, noun: str) -> bool:
    """Whether it has been announced, or could well be something that is made so far."""
    action, earlier = evidence.graph.actions[index], evidence.contents[:index]
    if noun == "mixture" and food:
        used = (evidence.graph.ingredients[line] for lines in earlier for line in lines)
        is_in = food in evidence.words_before(action) or any(food in words_of(t) for t in used)
        return is_in or is_listed_mixed(evidence, food) or food not in evidence.words_after(action)
    if noun == "mixture":
        return any(earlier) or _begins(evidence, index)
    if announced := _announcement(evidence.graph, noun):
        return announced <= (action.step, action.start)
    is_whole_dish = noun in ("batter", "dough")
    return noun in evidence.words_before(action) or any(
        len(lines) > (2 if is_whole_dish else 1) or (lines and heat)
        for lines, heat in zip(earlier, evidence.heat, strict=False)
    )


def _begins(evidence: Evidence, index: int) -> bool:
    """Whether an action makes a mixture of its own, and "until the mixture is smooth" is that."""
    return len(evidence.contents[index]) > 1 and bool(evidence.graph.actions[index].until)


def _message(evidence: Evidence, index: int, noun: str) -> str:
    graph, action = evidence.graph, evidence.graph.actions[index]
    if noun != "mixture":
        announced = _announcement(graph, noun)
        if announced and announced > (action.step, action.start):
            return f"the {noun} is made later, in step {announced[0] + 1}"
        return f"the {noun} is not listed, and no earlier step makes it"
    return "no earlier step makes this mixture"


def _of_the_name(evidence: Evidence, index: int, words: Sequence[str], place: int) -> Iterator[str]:
    """Whether the clause takes the mixture, makes it, or only speaks of it."""
    graph, action, noun = evidence.graph, evidence.graph.actions[index], words[place]
    yield f"noun={noun}"
    yield f"verb={action.verb}"
    yield f"mode={action.mode}"
    yield from each("previous", wording_of(" ".join(words[:place]))[-2:])
    yield from each("next", words[place + 1 : place + 2])
    yield from each("sentence", wording_of(evidence.sentence(action)))
    yield f"said before={noun in evidence.words_before(action)}"
    yield f"said after={noun in evidence.words_after(action)}"
    yield f"in the title={noun in words_of(graph.title or '')}"
    yield f"in its heading={noun in words_of(graph.section_of(action.step) or '')}"
    for mention in evidence.by_action[index]:
        if noun in mention.words:
            origin = mention.span.origin
            yield f"role={mention.argument.preposition}"
            yield from count_of("takes lines", len(mention.span.foods))
            if origin is not None:
                yield f"made later={origin > index}"
                yield from chance_of("flow", evidence.flow_chance(origin, index))
                yield from count_of("holds", len(evidence.contents[origin]))
    for line in evidence.lines:
        food = graph.foods[line]
        state = f"named={line in evidence.named}, here={evidence.first_use.get(line) == index}"
        if noun in words_of(graph.ingredients[line]) or noun in broader_names(food):
            yield f"listed={bool(food.name)}, {state}"
        if evidence.first_use.get(line) == index and line not in evidence.named:
            yield from each("takes unnamed", kinds_of(food))


def _of_what_is_made(evidence: Evidence, index: int, noun: str) -> Iterator[str]:
    graph, action = evidence.graph, evidence.graph.actions[index]
    sentence = evidence.sentence(action)
    start = next(i for i, other in enumerate(graph.actions) if evidence.sentence(other) == sentence)
    firsts = evidence.first_use.values()
    yield from count_of("lines before", sum(first < start for first in firsts))
    yield from count_of("lines in the sentence", sum(start <= first < index for first in firsts))
    yield from count_of("lines here", sum(first == index for first in firsts))
    yield from chance_of(
        "lines to come", sum(first > index for first in firsts) / (len(firsts) or 1)
    )
    yield from count_of("actions before", start)
    yield from each("made so far by", (other.verb for other in graph.actions[:start]))
    yield from each("then", (other.verb for other in graph.actions[index + 1 : index + 3]))
    if announced := _announcement(graph, noun):
        yield f"announced later={announced > (action.step, action.start)}"


def _of_its_food(evidence: Evidence, index: int, word: str) -> Iterator[str]:
    """Whether the food that a mixture is named after has come in yet."""
    graph = evidence.graph
    action = graph.actions[index]
    yield f"food={word}"
    yield f"food said before={word in evidence.words_before(action)}"
    yield f"food said after={word in evidence.words_after(action)}"
    yield from count_of("food said here", words_of(graph.clause(index)).count(word))
    for line, first in evidence.first_use.items():
        when = "before" if first < index else "after" if first > index else "here"
        if word in words_of(graph.ingredients[line]):
            yield f"its line is used {when}"
        elif word in broader_names(graph.foods[line]):
            yield f"a kind of it is used {when}"


def _announcement(graph: ActionGraph, noun: str) -> tuple[int, int] | None:
    """The step and offset at which a heading, or "to make the glaze", first has the noun."""
    for sentence in graph.sentences:
        if noun in words_of(graph.section_of(sentence.step) or ""):
            return sentence.step, 0
        words = words_of(
            graph.steps[sentence.step][sentence.start : sentence.end].partition(",")[0]
        )
        opening = words[1:] if words[:1] == ("to",) else words
        if noun in opening[1:5] and (opening[0] == "for" or opening[0] in _ANNOUNCING):
            return sentence.step, sentence.start
    return None

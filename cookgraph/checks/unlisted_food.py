"""Used, never listed."""

from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence, Mention, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_action
from cookgraph.checks.names import likenesses, names_of
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.checks.stepless import AT_HAND, SEASONING
from cookgraph.extractor.stages.ingredients.lines import canonical
from cookgraph.lexicon import noun_traits, verb_traits
from cookgraph.lexicon.foods import is_catalogued, is_known_food, kinds
from cookgraph.lexicon.foods.origins import ANYTHING, made_from
from cookgraph.lexicon.phrases import says

_THE_SAME = frozenset({"in the line", "noun in the line"})
_LOOSELY = frozenset({"class name", "class noun", "loose name", "loose noun", "a kind of it"})
_GROUND = frozenset({"flour", "meal", "paste", "puree"})  # "rice flour" is made of listed rice
_COATING = frozenset({"brush", "coat", "dust", "grease", "spray", "wipe"})
_FOR_MEAT = frozenset({"brine", "glaze", "marinade", "rub", "sauce"})  # these list no meat
_NEAR = 30  # characters beside a phrase that may still be about it


def unlisted_foods(evidence: Evidence, excused: bool = False) -> Iterator[Suspect]:
    """The first mention of each food that no line has. With no list, there are none.

    With `excused`, those that a rule clears are given too.
    """
    graph, firsts = evidence.graph, dict[str, Mention]()
    listed = {name for line in evidence.lines for name in names_of(graph.foods[line])}
    for mention in evidence.mentions if graph.ingredients else ():
        if (name := _food_of(evidence, mention)) and name not in listed:
            firsts.setdefault(name, mention)
    fresh = [m for m in firsts.values() if m.span.origin is None and not evidence.is_listed(m.span)]
    for name, mention in firsts.items():
        is_excused = _is_a_line(evidence, mention, name) or _needs_no_line(evidence, mention)
        if is_excused and not excused:
            continue
        clues = {
            *_of_the_phrase(evidence, mention, name),
            *_of_its_sentence(evidence, mention, name),
            *_of_its_place(evidence, mention, [other for other in fresh if other is not mention]),
            *_of_its_sources(evidence, mention, name),
        }
        message = f"the list has no {name}"
        finding = at_action(graph, mention.number, "unlisted-food", message, mention.span)
        yield Suspect(finding, mention.words[-1], frozenset(clues))


def _food_of(evidence: Evidence, mention: Mention) -> str | None:
    """The food that a phrase names, unless it is at hand or takes a line that has its noun."""
    graph, span = evidence.graph, mention.span
    unlisted = (graph.foods[index].name for index in span.foods if index not in evidence.lines)
    if not mention.words or (graph.corrected and (span.origin is not None or not span.foods)):
        return None
    lines = [graph.ingredients[line] for line in span.foods if line in evidence.lines]
    if any(graph.corrected or mention.words[-1] in words_of(line) for line in lines):
        return None
    name = next(unlisted, None) or canonical(mention.text if span.foods else span.name)
    is_at_hand = not AT_HAND.isdisjoint((name, *kinds(name))) and "soda" not in name
    return name if is_known_food(name) and not is_at_hand else None


def _is_a_line(evidence: Evidence, mention: Mention, name: str) -> bool:
    """Whether a line has its words, or is never named and could be called so.

    Butter beside peanut butter is another food.
    """
    graph = evidence.graph
    for line in evidence.lines:
        food, text = graph.foods[line], graph.ingredients[line]
        alike = set(likenesses(name, food, text))
        if line not in evidence.named and (alike & _LOOSELY or mention.words[-1] in words_of(text)):
            return True
        is_beside = any(food.name in other.text for other in evidence.by_action[mention.number])
        is_in_use = evidence.first_use.get(line, mention.number) < mention.number
        if "named after it" in alike and is_in_use and mention.words[-1] in _GROUND:
            return True
        if "same noun" in alike and not is_catalogued(name):  # "remaning onion"
            return True
        if alike & _THE_SAME or ("within a longer name" in alike and not is_beside):
            return True
    return False


def _needs_no_line(evidence: Evidence, mention: Mention) -> bool:
    """Whether it is a choice or a pinch of salt, is outside the method, or goes on a pan."""
    graph, action, span = evidence.graph, mention.action, mention.span
    step, sentence = graph.steps[action.step], evidence.sentence(action)
    lead, rest = words_of(step[action.clause_start : span.start]), words_of(step[span.end :])
    if "or" in (*lead[-1:], *rest[:1]) and any(map(evidence.is_listed, mention.argument.spans)):
        return True
    is_a_pinch = "pinch" in words_of(step[action.clause_start : span.end])
    if is_a_pinch and not SEASONING.isdisjoint(mention.words):
        return True
    if says("aside", step[: span.end]) or step.lstrip().startswith("*"):
        return True
    title = words_of(graph.title or "")
    is_for_meat = _FOR_MEAT.intersection(title[-1:]) and {"with", "in"}.isdisjoint(title)
    if is_for_meat and {"meat", "seafood"}.intersection(kinds(span.name)):
        return True
    is_past = max(evidence.first_use.values(), default=0) < mention.number
    if is_past and any(other.verb == "serve" for other in graph.actions[: mention.number]):
        return True
    takes_the_dish = is_past and mention.argument.preposition == "into"
    if takes_the_dish and action is graph.actions[-1] and not span.quantity:
        return True  # "Stir into ice cream" is a way to serve it
    is_offered = says("offer", sentence) or sentence.startswith(("if ", "or "))
    is_on_a_pan = action.verb in _COATING and any(
        (argument.type, argument.role) == ("location", "dobj") for argument in action.arguments
    )
    return not span.quantity and (is_offered or is_on_a_pan or action.verb in ("serve", "drink"))


def _of_the_phrase(evidence: Evidence, mention: Mention, name: str) -> Iterator[str]:
    span, argument, noun = mention.span, mention.argument, mention.words[-1]
    step = evidence.graph.steps[mention.action.step]
    yield from each("kind", (name, *kinds(name)))
    yield f"catalogued={is_catalogued(name)}, compound={' ' in name}"
    yield f"noun={noun}"
    yield from each("noun trait", noun_traits(noun))
    yield from each("modifier", wording_of(" ".join(mention.words[:-1])))
    yield f"amount={bool(span.quantity)}, unit={bool(span.unit)}"
    yield f"portion={span.portion}"
    yield f"role={argument.preposition or argument.role}"
    yield f"capital={step[span.start : span.end][1:] != mention.text[1:]}"
    yield from each("next", step[span.end :].lower().replace(".", " .").split()[:1])
    yield from each("previous", step[: span.start].lower().split()[-1:])
    yield f"link: line={evidence.is_listed(span)}, food={bool(span.foods)}"
    if span.origin is not None:
        yield from ("link: result", f"result {noun}")
        yield from chance_of("flow", evidence.flow_chance(span.origin, mention.number))
        yield from count_of("made of", len(evidence.contents[span.origin]))
    for line in span.foods if evidence.graph.use_confidence else ():
        if line in evidence.lines:
            yield from chance_of("use", evidence.uses.get((line, mention.number), 0))
    yield from count_of("lines beside it", sum(map(evidence.is_listed, argument.spans)))
    yield from count_of("phrases beside it", len(argument.spans) - 1)
    yield f"in the title={noun in words_of(evidence.graph.title or '')}"
    yield f"said before={noun in evidence.words_before(mention.action)}"
    yield from count_of("said again", evidence.words[noun] - 1)


def _of_its_sentence(evidence: Evidence, mention: Mention, name: str) -> Iterator[str]:
    """Whether the food is needed, or is only offered, to taste, or for the pan."""
    graph, action, span = evidence.graph, mention.action, mention.span
    step, sentence = graph.steps[action.step], evidence.sentence(action)
    lead, rest = step[: span.start], step[span.end :].partition(".")[0]
    yield from (f"verb={action.verb}", f"mode={action.mode}")
    yield from each("verb trait", verb_traits(action.verb))
    yield from each("sentence", wording_of(sentence))
    yield from each("sentence opens", wording_of(sentence)[:1])
    yield f"choice={says('choice', lead[action.clause_start :])}"
    yield f"afterthought={says('afterthought', mention.text + rest[:_NEAR])}"
    yield f"bracket={lead.count('(') > lead.count(')')}"
    yield f"or={'or' in (*words_of(lead)[-2:], *words_of(rest)[:2])}"
    family = next(iter(SEASONING & {name, *kinds(name)}), (name, *kinds(name))[-1])
    company = min(len(mention.argument.spans), 3)
    yield f"{family}: measured={bool(span.unit)}, company={company}, verb={action.verb}"
    yield f"{family}: measured={bool(span.unit)}, company={company}"
    yield f"{family}: for the pan={says('for-the-pan', sentence)}"
    if family in SEASONING:
        lists_some = any(kinds_of(graph.foods[line]) & SEASONING for line in evidence.lines)
        yield f"seasoning: measured={bool(span.unit)}, lists some={lists_some}"
        yield f"seasoning: both={SEASONING.issubset(words_of(sentence))}, lists some={lists_some}"
    else:
        places = (s.name for a in action.arguments if a.type == "location" for s in a.spans)
        yield from each(f"{family} in", (place.rpartition(" ")[2] for place in places))
        yield from each(f"{family} for", wording_of(graph.title or "")[-1:])


def _of_its_place(evidence: Evidence, mention: Mention, others: Sequence[Mention]) -> Iterator[str]:
    """Whether it is in the method, or in a tip, a variation or another recipe after it."""
    graph, action = evidence.graph, mention.action
    step, firsts = graph.steps[action.step], evidence.first_use.values()
    before = " ".join((*graph.steps[: action.step], step[: mention.span.start]))
    is_past = max(firsts, default=0) < mention.number
    yield f"aside={says('aside', step)}, footnote={step.lstrip().startswith('*')}"
    yield f"past the list={is_past}, appendix={says('appendix', before)}"
    yield f"past the list={is_past}, more={says('appendix', ' '.join(graph.ingredients))}"
    yield f"after a colon={':' in step[: mention.span.start]}"
    yield f"in a section={bool(graph.section_of(action.step))}"
    yield f"step opens with a number={step[:1].isdigit()}, has a stop={'.' in step}"
    yield from count_of("lines before", sum(first < mention.number for first in firsts))
    yield from count_of("lines here", sum(first == mention.number for first in firsts))
    yield from count_of("lines after", sum(first > mention.number for first in firsts))
    yield from count_of("actions after", len(graph.actions) - mention.number - 1)
    yield from count_of("actions before", mention.number)
    yield from count_of(f"others, past={is_past}", len(others))
    yield from count_of("others here", sum(other.action.step == action.step for other in others))
    yield from count_of("others measured", sum(bool(other.span.quantity) for other in others))


def _of_its_sources(evidence: Evidence, mention: Mention, name: str) -> Iterator[str]:
    """The lines that it could be by another name, or be made from."""
    graph, noun = evidence.graph, mention.words[-1]
    yield f"can be made={bool(made_from(name))}, of anything={made_from(name) == ANYTHING}"
    yield from count_of("silent lines", len(evidence.silent))
    for line in evidence.lines:
        food, text = graph.foods[line], graph.ingredients[line]
        is_in = evidence.first_use.get(line, mention.number) < mention.number
        is_here = (line, mention.number) in evidence.uses
        state = "taken" if line in mention.span.foods else f"named={line in evidence.named}"
        for likeness in likenesses(name, food, text):
            yield from (likeness, f"{likeness}, {state}", f"{likeness}, in use={is_in}")
            yield f"{likeness}, silent={line in evidence.silent}, here={is_here}"
            yield f"{likeness} for {noun}"
        if noun in words_of(f"{text} {graph.group_of(line) or ''}"):
            yield f"as written in the list, {state}, food={bool(food.name)}"
        if line in evidence.silent:
            yield f"silent line: here={is_here}, due={evidence.is_in_turn(mention, line)}"
            yield from each(f"silent line for {noun}", food.kind_of[-1:])
            yield f"silent line: here={is_here}, catalogued={is_catalogued(food.name)}"

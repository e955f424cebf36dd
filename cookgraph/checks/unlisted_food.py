"""Used, never listed."""

from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, Mention, wording_of, words_of
from cookgraph.checks.finding import at_action
from cookgraph.checks.lineless import needs_no_line
from cookgraph.checks.names import are_akin, likenesses, may_be_the_same, names_of
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.checks.spoken import is_spoken_of
from cookgraph.extractor.stages.ingredients.lines import canonical
from cookgraph.lexicon import noun_traits, nouns_with, verb_traits, verbs_with
from cookgraph.lexicon.foods import is_catalogued, is_known_food, kinds
from cookgraph.lexicon.foods.descriptors import CUTS
from cookgraph.lexicon.foods.origins import ANYTHING, made_from
from cookgraph.lexicon.phrases import says
from cookgraph.records.graph import Food

_FORMS = nouns_with("made", "derived") - {"sauce"} | {"flour", "meal"}
_PARTS = nouns_with("derived", "general", "inside") | {"fruit", "herb", "spice", "vegetable"}
_VERBS_TOO = verbs_with("mixes", "heats") | {"rice"}
_AFTER_A_VERB = (" again", " it ", " them", " until")
_COOKED_UP = nouns_with("component") | {"broth", "stock"}
_THE_SAME = frozenset({"in the line", "noun in the line", "misspelled"})


def unlisted_foods(evidence: Evidence) -> Iterator[Suspect]:
    """The first mention of each food that no line has. With no list, there are none."""
    graph = evidence.graph
    seen = {name for line in evidence.lines for name in names_of(graph.foods[line])}
    for mention in evidence.mentions if graph.ingredients else ():
        name = _food_of(evidence, mention)
        if not name or name in seen or needs_no_line(evidence, mention, name):
            continue
        seen.add(name)
        if not _is_a_line(evidence, mention, name):
            clues = {
                *_of_the_phrase(evidence, mention, name),
                *_of_its_setting(evidence, mention),
                *_of_its_sources(evidence, mention, name),
            }
            message = f"the list has no {name}"
            finding = at_action(graph, mention.number, "unlisted-food", message, mention.span)
            yield Suspect(finding, mention.words[-1], frozenset(clues))


def _food_of(evidence: Evidence, mention: Mention) -> str | None:
    """The food that a phrase names, unless it takes a line that has its noun."""
    graph, span = evidence.graph, mention.span
    unlisted = (graph.foods[index].name for index in span.foods if index not in evidence.lines)
    if not mention.words or (graph.corrected and (span.origin is not None or not span.foods)):
        return None
    following = graph.steps[mention.action.step][span.end :]
    if mention.text in _VERBS_TOO and following.startswith(_AFTER_A_VERB):  # "cream until light"
        return None
    if evidence.is_listed(span):
        lines = (graph.ingredients[line] for line in span.foods if line in evidence.lines)
        if graph.corrected or any(mention.words[-1] in words_of(line) for line in lines):
            return None
    name = next(unlisted, None) or canonical(mention.text if span.foods else span.name)
    is_a_part = name in _PARTS or (mention.words[-1] in _PARTS and mention.words[-1] not in name)
    is_quoted = graph.steps[mention.action.step][span.end :][:2].strip(",.")[:1] in ('"', "”")
    return name if is_known_food(name) and not (is_a_part or is_quoted) else None


def _is_a_line(evidence: Evidence, mention: Mention, name: str) -> bool:
    """Whether it is a line by another name, or is made of lines in use: "garlic paste"."""
    graph = evidence.graph
    begun = sum(first < mention.number for first in evidence.first_use.values())
    if name in _COOKED_UP and begun > 2 and not mention.span.unit:
        return True
    for line in evidence.lines:
        food, text = graph.foods[line], graph.ingredients[line]
        if not food.name and mention.words[-1] in words_of(text):  # a heading, or not understood
            return True
        alike = set(likenesses(name, food, text))
        if "its class" in alike and (name in food.kind_of or line not in evidence.named):
            return True
        is_taken_here = line not in evidence.named and (line, mention.number) in evidence.uses
        if _is_of_its_family(name, food, alike) or (is_taken_here and are_akin(name, food, text)):
            return True
        is_in_use = evidence.first_use.get(line, mention.number) < mention.number
        if alike & _THE_SAME or (
            "named after it" in alike and is_in_use and mention.words[-1] in _FORMS
        ):
            return True
        if line not in evidence.named and may_be_the_same(name, food, text):
            is_taken = any(
                line in other.span.foods for other in evidence.mentions if other is not mention
            )
            if not is_taken and not is_spoken_of(evidence, line):
                return True
    return False


def _is_of_its_family(name: str, food: Food, alike: set[str]) -> bool:
    """Whether it is a cut of a listed meat, half of "Colby-Jack", or the class of a rare name."""
    if "meat" in food.kind_of and (name in CUTS or name == "steak"):
        return True
    is_kin = bool(food.kind_of) and kinds(name)[-1:] == food.kind_of[-1:]
    is_a_class = name in ("cheese", "fish", "pasta", "wine")
    return ("within a longer name" in alike and is_kin and "cheese" in food.kind_of) or (
        is_a_class and (name in food.kind_of or "unknown" in alike)
    )


def _of_the_phrase(evidence: Evidence, mention: Mention, name: str) -> Iterator[str]:
    span, argument = mention.span, mention.argument
    step = evidence.graph.steps[mention.action.step]
    yield from each("kind", (name, *kinds(name)))
    yield f"catalogued={is_catalogued(name)}, compound={' ' in name}"
    yield f"noun={mention.words[-1]}"
    yield from each("noun trait", noun_traits(mention.words[-1]))
    yield from each("modifier", wording_of(" ".join(mention.words[:-1])))
    yield f"amount={bool(span.quantity)}, unit={bool(span.unit)}"
    yield f"portion={span.portion}"
    yield f"role={argument.preposition or argument.role}"
    yield f"capital={step[span.start : span.end][1:] != mention.text[1:]}"
    yield from each("next", step[span.end :].lower().replace(".", " .").split()[:1])
    yield from each("previous", step[: span.start].lower().split()[-1:])
    yield f"link: line={evidence.is_listed(span)}, food={bool(span.foods)}"
    if span.origin is not None:
        yield "link: result"
        yield from chance_of("flow", evidence.flow_chance(span.origin, mention.number))
    for line in span.foods if evidence.graph.use_confidence else ():
        if line in evidence.lines:
            yield from chance_of("use", evidence.uses.get((line, mention.number), 0))
    yield from count_of("lines beside it", sum(map(evidence.is_listed, argument.spans)))
    yield from count_of("phrases beside it", len(argument.spans) - 1)
    yield f"in the title={mention.words[-1] in words_of(evidence.graph.title or '')}"
    yield f"said before={mention.words[-1] in evidence.words_before(mention.action)}"
    yield from count_of("said again", evidence.words[mention.words[-1]] - 1)


def _of_its_setting(evidence: Evidence, mention: Mention) -> Iterator[str]:
    """Whether the sentence is part of the method, or a tip, a variation or a footnote."""
    graph, action = evidence.graph, mention.action
    step, sentence = graph.steps[action.step], evidence.sentence(action)
    yield f"verb={action.verb}"
    yield from each("verb trait", verb_traits(action.verb))
    yield f"mode={action.mode}"
    yield from each("sentence", wording_of(sentence))
    yield from each("title ends", wording_of(graph.title or "")[-1:])
    yield f"choice={says('choice', step[action.clause_start : mention.span.start])}"
    lead = step[: mention.span.start]
    yield f"bracket={lead.count('(') > lead.count(')')}"
    firsts = evidence.first_use.values()
    yield from count_of("lines before", sum(first < mention.number for first in firsts))
    yield from count_of("lines here", sum(first == mention.number for first in firsts))
    yield from count_of("lines after", sum(first > mention.number for first in firsts))
    yield from count_of("actions after", len(graph.actions) - mention.number - 1)
    yield from count_of("actions before", mention.number)
    yield from count_of("unnamed lines", len(evidence.lines) - len(evidence.named))


def _of_its_sources(evidence: Evidence, mention: Mention, name: str) -> Iterator[str]:
    """The lines that it could be by another name, or be made from."""
    graph = evidence.graph
    yield f"can be made={bool(made_from(name))}, of anything={made_from(name) == ANYTHING}"
    for line in evidence.lines:
        food, text = graph.foods[line], graph.ingredients[line]
        is_in = evidence.first_use.get(line, mention.number) < mention.number
        state = "taken" if line in mention.span.foods else f"named={line in evidence.named}"
        for likeness in likenesses(name, food, text):
            yield likeness
            yield f"{likeness}, {state}"
            yield f"{likeness}, in use={is_in}"
        if mention.words[-1] in words_of(f"{text} {graph.group_of(line) or ''}"):
            yield f"as written in the list, {state}"

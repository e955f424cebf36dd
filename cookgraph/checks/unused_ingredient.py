"""Listed, never used."""

from collections.abc import Iterator

from cookgraph.checks.evidence import Evidence, kinds_of, words_of
from cookgraph.checks.finding import Finding, at_line
from cookgraph.checks.names import broader_names, is_spelled_nearly, may_be_the_same
from cookgraph.checks.stepless import heading_of, is_a_food, needs_no_step
from cookgraph.extractor.stages.text.words import kind_of
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.foods.descriptors import CUTS, VARIETIES, is_descriptor
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma
from cookgraph.lexicon.units import UNIT_WORDS

_GENERIC = nouns_with("essence", "form", "absorbing", "made", "piece")
_FORMS = nouns_with("form")
_FORMS_OF_FOOD = nouns_with("form", "essence")
_COLLECTIVE = nouns_with("general", "collective")
# Nearly every line is used, so the linker finds an action for one that is not. A use that no word
# names counts only from this confidence on.
_SURE_UNNAMED = 0.97
_MOST_LEFT = 3


def unused_ingredients(evidence: Evidence) -> Iterator[Finding]:
    """The lines that no action surely takes, and of which the steps show no trace."""
    graph = evidence.graph
    taken = _surely_taken(evidence)
    left = [
        line
        for line in evidence.lines
        if line not in taken and is_a_food(evidence, line) and not needs_no_step(evidence, line)
    ]
    # Where many lines are left over, it is the graph that has missed something.
    if not left or len(left) > _MOST_LEFT or _takes_lines_unnamed(evidence):
        return
    spare = _spare_words(evidence, taken)
    unlisted = graph.foods[len(evidence.lines) :]
    for line in left:
        food, text = graph.foods[line], graph.ingredients[line]
        if not (
            not is_known_food(food.name)
            or _leaves_a_trace(evidence, line, spare)
            or _goes_with_its_group(evidence, line, taken)
            or any(may_be_the_same(food, text, other) for other in unlisted)
        ):
            yield at_line(graph, line, "unused-ingredient", f"no step uses the {food.name}")


def _surely_taken(evidence: Evidence) -> set[int]:
    """The lines that an action takes with confidence, or for a reason that its words show."""
    graph = evidence.graph
    taken = {food for (food, _), chance in evidence.uses.items() if chance >= _SURE_UNNAMED}
    others = {word for line in taken for word in words_of(graph.foods[line].name)}
    unsure = ((line, action) for line, action in evidence.uses if line in evidence.lines)
    return taken.union(
        line
        for line, action in unsure
        if line not in taken and _is_meant(evidence, line, action, others)
    )


def _is_meant(evidence: Evidence, line: int, action: int, others: set[str]) -> bool:
    """Whether an action has a word for a line. `others` are the words of the sure lines."""
    graph = evidence.graph
    food, text = graph.foods[line], graph.ingredients[line]
    names = {*filter(_is_telling, words_of(text)), *broader_names(food)}
    mentions = (mention for mention in evidence.mentions if mention.span.foods == (line,))
    if not is_known_food(food.name) or any(names.intersection(m.words[-1:]) for m in mentions):
        return True
    verb = graph.actions[action].verb
    if verb == "season" and kinds_of(food) & {"spice", "herb", "seasoning"}:
        return True
    names = (names - others).union(words_of(food.name)[-1:], _noun_of(text), _COLLECTIVE)
    is_the_verb = verb == food.name  # "flour the sausage", but not "cream the butter"
    return is_the_verb or any(
        word in names and word != verb for word in words_of(graph.clause(action))
    )


def _noun_of(line: str) -> tuple[str, ...]:
    """The last word before a line's remarks, if it has any."""
    return words_of(line.partition(",")[0].partition(" (")[0])[-1:]


def _is_telling(word: str) -> bool:
    """Whether a word tells one food from another."""
    is_open = kind_of(word) in ("plain", "plural") and word not in UNIT_WORDS
    return is_open and not (word in _GENERIC or word in VARIETIES or is_descriptor(word))


def _takes_lines_unnamed(evidence: Evidence) -> bool:
    """Whether the steps name no food at all, or take "the remaining ingredients" in vain."""
    if len(evidence.lines) > 1 and not evidence.mentions:
        return True
    explained = sum(
        mention.words[-1:] == ("ingredient",)
        and (mention.span.origin is not None or bool(mention.span.foods))
        and not {"remaining", "all", "rest", "other"}.intersection(mention.words)
        for mention in evidence.mentions
    )
    return evidence.words["ingredient"] > explained or says("all-lines", evidence.text)


def _spare_words(evidence: Evidence, taken: set[int]) -> list[str]:
    """The words of the steps, less the verbs and the words that name a line in use."""
    foods = (evidence.graph.foods[line] for line in taken.intersection(evidence.lines))
    claimed = {word for food in foods for word in words_of(" ".join((food.name, *food.also)))}
    return [word for word in evidence.nouns if word not in claimed or word in _COLLECTIVE]


def _leaves_a_trace(evidence: Evidence, line: int, spare: list[str]) -> bool:
    """Whether the steps have its whole name, or a word to spare that could mean it."""
    food = evidence.graph.foods[line]
    names = [words_of(name) for name in (food.name, *food.also, *food.alternatives)]
    if any(name[-1] in evidence.nouns and name[-1] not in _FORMS for name in names if name):
        return True
    classes = {*_noun_of(evidence.graph.ingredients[line]), *food.kind_of[:1]}
    if "meat" in food.kind_of:
        classes.update(CUTS)
    if any(word in evidence.nouns and word not in _FORMS_OF_FOOD for word in classes):
        return True
    text = f" {' '.join(words_of(evidence.text))} "
    if any(len(name) > 1 and f" {' '.join(name)} " in text for name in names):
        return True
    written = _noun_of(evidence.graph.ingredients[line])
    own = {*(word for name in names for word in name), *written, *broader_names(food)}
    telling = {word for word in own if _is_telling(word) or word in _COLLECTIVE}
    return (
        any(word in telling or lemma(word) in telling for word in spare)
        or is_spelled_nearly(food.name, spare)
        or _is_among_several(evidence, line)
        or _is_quoted(evidence, line)
    )


def _is_quoted(evidence: Evidence, line: int) -> bool:
    """Whether two words tell it from all the other lines: "the dried mushrooms"."""
    lines = [set(words_of(text)) for text in evidence.graph.ingredients]
    pairs = (set(mention.words[-2:]) for mention in evidence.mentions if len(mention.words) > 1)
    return any(pair <= lines[line] and sum(pair <= own for own in lines) == 1 for pair in pairs)


def _is_among_several(evidence: Evidence, line: int) -> bool:
    """Whether the steps have its noun in a plural that no other line has: "both mustards"."""
    lines = evidence.graph.ingredients
    others = " ".join((*lines[:line], *lines[line + 1 :])).lower()
    return any(
        mention.text.endswith("s")
        and mention.words[-1:] in (_noun_of(lines[line]), evidence.graph.foods[line].kind_of[:1])
        and mention.text.rpartition(" ")[2] not in others
        for mention in evidence.mentions
    )


def _goes_with_its_group(evidence: Evidence, line: int, taken: set[int]) -> bool:
    """Whether the steps name a group's heading, and hardly any of its lines."""
    heading = heading_of(evidence, line)
    if not any(evidence.words[word] for word in words_of(heading)[-1:]):
        return False
    group = {other for other in evidence.lines if heading_of(evidence, other) == heading}
    return len(group) > 2 * len(group & taken) + 1

"""Listed, never used."""

from collections.abc import Iterator
from itertools import pairwise

from cookgraph.checks.evidence import Evidence, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_line
from cookgraph.checks.names import broader_names, likenesses, looser_names, names_of, slips
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.checks.stepless import heading_of, needs_a_step
from cookgraph.lexicon import noun_traits, nouns_with
from cookgraph.lexicon.foods import is_catalogued, is_dry, is_known_food, is_wet
from cookgraph.lexicon.foods.descriptors import CUTS, is_descriptor
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma
from cookgraph.lexicon.units import UNIT_WORDS

_COLLECTIVE = nouns_with("general", "collective")
_FORMS = nouns_with("form", "essence")  # "powder" alone does not mean the garlic powder


def unused_ingredients(evidence: Evidence) -> Iterator[Suspect]:
    """The lines that need a step, and whose name the steps do not have."""
    graph = evidence.graph
    for line in evidence.lines:
        is_settled = line in evidence.named or (graph.corrected and line in evidence.first_use)
        if is_settled or not needs_a_step(evidence, line) or _is_spoken_of(evidence, line):
            continue
        parts = (_of_the_line, _of_its_use, _traces, _of_the_strays, _of_the_others)
        clues = frozenset(clue for part in parts for clue in part(evidence, line))
        message = f"no step uses the {graph.foods[line].name}"
        finding = at_line(graph, line, "unused-ingredient", message)
        yield Suspect(finding, graph.ingredients[line], clues)


def _is_spoken_of(evidence: Evidence, line: int) -> bool:
    """Whether the steps have its name, or a noun for it that is no other line's.

    "Peanut butter" does not speak of butter, nor "cream the butter" of cream.
    """
    foods = evidence.graph.foods
    if any(foods[other].name == foods[line].name for other in evidence.named):
        return True
    names = [_spaced(name) for name in names_of(foods[line])]
    if line not in evidence.silent and names[0].split()[-1] in evidence.nouns.keys() - _FORMS:
        return True
    spoken = _spaced(evidence.text)
    for other in (_spaced(foods[other].name) for other in sorted(evidence.named)):
        if len(other.split()) > 1 and not any(other in name for name in names):
            spoken = spoken.replace(other, " - ")
    return any(name in spoken for name in names)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _of_the_line(evidence: Evidence, line: int) -> Iterator[str]:
    graph = evidence.graph
    food, text = graph.foods[line], graph.ingredients[line]
    yield from each("kind", kinds_of(food))
    yield f"known={is_known_food(food.name)}, {is_catalogued(food.name)}"
    yield f"dry={is_dry(food.name)}, wet={is_wet(food.name)}"
    yield f"measured={food.quantity is not None}, optional={food.optional}"
    measured = [other for other in evidence.lines if graph.foods[other].quantity]
    yield f"trails the measured lines={len(measured) > 2 and measured[-1] < line}"
    yield f"brand={'®' in text or '™' in text}, sentence={text.endswith('.')}"
    yield from count_of("words", len(words_of(text)))
    yield from count_of("names", len(names_of(food)) - 1)
    if heading := words_of(heading_of(evidence, line)):
        yield f"heading spoken={heading[-1] in evidence.nouns}"


def _of_its_use(evidence: Evidence, line: int) -> Iterator[str]:
    """The surest action that takes it, and the words by which that action might mean it."""
    graph, food = evidence.graph, evidence.graph.foods[line]
    uses = [(chance, action) for (used, action), chance in evidence.uses.items() if used == line]
    if not uses:
        yield "no use"
        return
    chance, index = max(uses)
    yield from chance_of("use", chance if graph.use_confidence else None)
    yield from count_of("uses", len(uses) - 1)
    yield f"verb={graph.actions[index].verb}"
    yield from each("clause", wording_of(graph.clause(index)))
    fellows = {used for used, action in evidence.uses if action == index} - {line}
    unnamed = fellows - evidence.named
    yield from count_of("named fellows", len(fellows - unnamed))
    yield from count_of("unnamed fellows", len(unnamed))
    yield from count_of("unnamed neighbours", len(unnamed & {line - 1, line + 1}))
    phrases = [mention for mention in evidence.by_action[index] if line in mention.span.foods]
    yield f"phrase={bool(phrases)}"
    for mention in phrases:
        yield from count_of("lines in phrase", len(mention.span.foods))
        yield from each("phrase word", wording_of(mention.text))
        yield from each("phrase is", likenesses(mention.span.name, food, graph.ingredients[line]))
        yield from each(f"phrase for {food.kind_of[-1:]}", _COLLECTIVE & set(mention.words))


def _traces(evidence: Evidence, line: int) -> Iterator[str]:
    """The words of the steps that could mean it, and whether another line claims them."""
    graph = evidence.graph
    food, text = graph.foods[line], graph.ingredients[line]
    names = [words for name in names_of(food) if (words := words_of(name))]
    claimed = {word for other in evidence.named for word in words_of(graph.ingredients[other])}
    clauses = {w for used, at in evidence.uses if used == line for w in words_of(graph.clause(at))}
    written = {w for w in words_of(text) if not is_descriptor(w) and w not in UNIT_WORDS}
    spoken = {*evidence.words, *map(" ".join, pairwise(words_of(evidence.text)))}
    traces = {
        "noun": {name[-1] for name in names},
        "modifier": {word for name in names for word in name[:-1]},
        "written word": {word for word in written if len(word) > 3},
        "written pair": {" ".join(p) for p in pairwise(words_of(text)) if written.issuperset(p)},
        "written food": set(filter(is_known_food, written)),
        "class": {word for kind in food.kind_of[:1] for word in words_of(kind)[-1:]},
        "broader name": broader_names(food),
        "loose name": looser_names(food),
        "cut": CUTS if kinds_of(food) & {"meat", "seafood"} else frozenset(),
    }
    for trace, possible in traces.items():
        for word in possible & spoken:
            is_claimed = claimed.issuperset(word.split())
            state = f"claimed={is_claimed}, here={clauses.issuperset(word.split())}"
            yield from (f"{trace}: {state}", f"trace: {state}", f"{trace}: claimed={is_claimed}")
            yield f"{trace}: claimed={is_claimed}, noun={word in evidence.nouns}"
            yield f"{trace} {word}: claimed={is_claimed}"
    for mention in evidence.mentions:
        is_free = line in mention.span.foods or evidence.named.isdisjoint(mention.span.foods)
        is_plural = mention.text.endswith("s") and not text.partition(",")[0].endswith("s")
        state = f"plural={is_plural}, free={is_free}, result={mention.span.origin is not None}"
        for trace, possible in traces.items():
            if not possible.isdisjoint((*mention.words[-1:], mention.span.name)):
                yield from (f"namesake by {trace}: {state}", f"namesake: {state}")
                yield f"namesake by {trace}: fits={set(mention.words[-2:]) <= written}"
    spare = evidence.words.keys() - claimed
    own = {word for name in names for word in (name[0], name[-1], "".join(name))}
    yield from slips(own, spare)
    yield from each("here", slips(own, spare & clauses))
    yield f"inflected={not traces['noun'].isdisjoint(map(lemma, spare))}"
    yield f"in the title={not traces['noun'].isdisjoint(words_of(graph.title or ''))}"


def _of_the_strays(evidence: Evidence, line: int) -> Iterator[str]:
    """A phrase with no line and a line with no phrase are often one food."""
    food, text = evidence.graph.foods[line], evidence.graph.ingredients[line]
    for mention in evidence.strays:
        noun, span = mention.words[-1], mention.span
        sort = "food" if is_known_food(noun) else "common" if noun_traits(noun) else "unknown"
        is_here = (line, mention.number) in evidence.uses
        is_due = evidence.is_in_turn(mention, line)
        state = f"result={span.origin is not None}, taken={evidence.is_listed(span)}"
        yield f"stray {sort}: here={is_here}, due={is_due}, {state}"
        if span.origin is None and not evidence.is_listed(span):
            yield f"stray {sort}: catalogued={is_catalogued(food.name)}"
        if span.origin is None or is_here:
            yield from (f"stray {noun}", f"stray {noun} for {food.kind_of[-1:]}")
            yield from each(f"stray, here={is_here}", likenesses(span.name, food, text))
        if is_here or is_due:
            yield f"stray {noun}: here={is_here}, due={is_due}"


def _of_the_others(evidence: Evidence, line: int) -> Iterator[str]:
    """How much else the steps leave unnamed, and the words that take many lines at once."""
    graph, others = evidence.graph, set(evidence.silent) - {line}
    kind = graph.foods[line].kind_of[-1:]
    yield from count_of("silent", len(others))
    yield from chance_of("spoken share", len(evidence.named) / len(evidence.lines))
    yield from count_of("named", len(evidence.named))
    yield from count_of("untaken", len(others - evidence.first_use.keys()))
    yield from count_of("silent beside it", len(others & {line - 1, line + 1}))
    yield from count_of("silent kin", sum(graph.foods[i].kind_of[-1:] == kind for i in others))
    signals = [signal for signal in ("all-lines", "elsewhere") if says(signal, evidence.text)]
    signals += ["season"] * (evidence.words["season"] > evidence.text.count("season with"))
    for word in (*signals, *_COLLECTIVE & evidence.nouns.keys()):
        yield from (f"steps say {word}", f"steps say {word} for {kind}")
    if "elsewhere" in signals and any("mix" in food.kind_of for food in graph.foods):
        yield from each("by the box", ("", *kinds_of(graph.foods[line])))
    if heading := heading_of(evidence, line):
        group = {other for other in evidence.lines if heading_of(evidence, other) == heading}
        yield from count_of("named in its group", len(group & evidence.named))
        yield from count_of("silent in its group", len(group & others))
    for mention in evidence.mentions:
        if mention.words[-1:] == ("ingredient",) and line not in mention.span.foods:
            is_near = not {line - 1, line + 1}.isdisjoint(mention.span.foods)
            yield from each(f"other ingredients, near={is_near}", ("", *mention.words[:-1]))

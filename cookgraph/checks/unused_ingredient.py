"""Listed, never used."""

from collections.abc import Iterator, Sequence

from cookgraph.checks.evidence import Evidence, kinds_of, wording_of, words_of
from cookgraph.checks.finding import at_line
from cookgraph.checks.names import broader_names, likenesses, may_be_the_same, names_of
from cookgraph.checks.scorers import Suspect, chance_of, count_of, each
from cookgraph.checks.spoken import is_spoken_of, written_name
from cookgraph.checks.stepless import heading_of, is_a_food, needs_no_step
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.foods import is_catalogued, is_dry, is_known_food, is_wet
from cookgraph.lexicon.foods.descriptors import CUTS, is_descriptor
from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.stems import lemma

_COLLECTIVE = nouns_with("general", "collective")
_FEW = 3  # lines with no name in the steps; more are a sign that the steps take them together
# The clues that some word may mean a line begin like these.
_DOUBTS = (
    *("trace: claimed=False", "inflected", "phrase=True"),
    *("steps say", "signal", "heading spoken=True"),
)


def unused_ingredients(evidence: Evidence) -> Iterator[Suspect]:
    """The lines that need a step, and that the steps do not plainly speak of."""
    graph = evidence.graph
    unnamed = [
        line for line in evidence.lines if line not in evidence.named and graph.foods[line].name
    ]
    unlisted = graph.foods[len(evidence.lines) :]
    for line in unnamed:
        is_settled = graph.corrected and line in evidence.first_use
        if is_settled or not is_a_food(evidence, line) or needs_no_step(evidence, line):
            continue
        food, text = graph.foods[line], graph.ingredients[line]
        is_renamed = any(may_be_the_same(other.name, food, text) for other in unlisted)
        if not is_renamed and not is_spoken_of(evidence, line):
            message = f"no step uses the {graph.foods[line].name}"
            clues = {
                *_of_the_line(evidence, line),
                *_of_its_use(evidence, line),
                *_traces(evidence, line),
                *_of_the_others(evidence, line, unnamed),
            }
            finding = at_line(graph, line, "unused-ingredient", message)
            is_plain = is_catalogued(food.name) and not any(c.startswith(_DOUBTS) for c in clues)
            is_one_of_few = len(unnamed) <= min(_FEW, 2 * len(evidence.named))
            yield Suspect(finding, text, frozenset(clues), is_plain and is_one_of_few)


def _of_the_line(evidence: Evidence, line: int) -> Iterator[str]:
    food, text = evidence.graph.foods[line], evidence.graph.ingredients[line]
    yield from each("kind", kinds_of(food))
    yield f"known={is_known_food(food.name)}, {is_catalogued(food.name)}"
    yield f"dry={is_dry(food.name)}, wet={is_wet(food.name)}"
    yield f"measured={food.quantity is not None}, optional={food.optional}"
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
    yield from count_of("named fellows", len(fellows & evidence.named))
    yield from count_of("unnamed fellows", len(fellows - evidence.named))
    yield from count_of(
        "unnamed neighbours", len((fellows - evidence.named) & {line - 1, line + 1})
    )
    phrases = [mention for mention in evidence.by_action[index] if line in mention.span.foods]
    yield f"phrase={bool(phrases)}"
    for mention in phrases:
        yield from count_of("lines in phrase", len(mention.span.foods))
        yield from each("phrase word", wording_of(mention.text))
        yield from each("phrase is", likenesses(mention.span.name, food, graph.ingredients[line]))
        for word in _COLLECTIVE & set(mention.words):
            yield f"{word} for {food.kind_of[-1:]}"
    for mention in evidence.by_action[index]:
        if not mention.span.foods:
            yield f"free phrase, result={mention.span.origin is not None}"


def _traces(evidence: Evidence, line: int) -> Iterator[str]:
    """The words of the steps that could mean it, and whether another line claims them."""
    graph = evidence.graph
    food, text = graph.foods[line], graph.ingredients[line]
    names = [words for name in names_of(food) if (words := words_of(name))]
    claimed = {word for other in evidence.named for word in words_of(graph.ingredients[other])}
    clauses = {w for used, at in evidence.uses if used == line for w in words_of(graph.clause(at))}
    written = written_name(text)
    traces = {
        "noun": {name[-1] for name in names},
        "modifier": {word for name in names for word in name[:-1]},
        "written noun": set(written[-1:]),
        "written word": {word for word in written[:-1] if not is_descriptor(word)},
        "written food": set(filter(is_known_food, words_of(text))),
        "class": {word for kind in food.kind_of[:1] for word in words_of(kind)[-1:]},
        "broader name": broader_names(food),
        "cut": CUTS if "meat" in food.kind_of or "seafood" in food.kind_of else frozenset(),
    }
    for trace, possible in traces.items():
        for word in possible & evidence.words.keys():
            state = f"claimed={word in claimed}, noun={word in evidence.nouns}"
            yield f"{trace}: {state}, here={word in clauses}"
            yield f"{trace}: claimed={word in claimed}"
            yield f"trace: claimed={word in claimed}, here={word in clauses}"
            yield f"{trace} {word}"
    for mention in evidence.mentions:
        if mention.words[-1:] and mention.words[-1] in traces["noun"] | traces["class"]:
            is_plural = mention.text.endswith("s") and not text.partition(",")[0].endswith("s")
            is_its_own = set(mention.words[-2:]) <= set(words_of(text))
            yield f"namesake: plural={is_plural}, fits={is_its_own}, {len(mention.words) > 1}"
    spare = [word for word in evidence.words if word not in claimed]
    if not traces["noun"].isdisjoint(map(lemma, spare)):
        yield "inflected"
    if not traces["noun"].isdisjoint(words_of(graph.title or "")):
        yield "in the title"


def _of_the_others(evidence: Evidence, line: int, unnamed: Sequence[int]) -> Iterator[str]:
    """How much else the steps leave unnamed, and what they name that the list lacks."""
    graph = evidence.graph
    yield from count_of("unnamed", len(unnamed) - 1)
    yield from count_of("named", len(evidence.named))
    yield from count_of("untaken", sum(i not in evidence.first_use for i in unnamed if i != line))
    yield from count_of("unnamed beside it", (line - 1 in unnamed) + (line + 1 in unnamed))
    yield from each("steps say", _COLLECTIVE & evidence.nouns.keys())
    yield from each("signal", (s for s in ("all-lines", "elsewhere") if says(s, evidence.text)))
    if heading := heading_of(evidence, line):
        group = {other for other in evidence.lines if heading_of(evidence, other) == heading}
        yield from count_of("named in its group", len(group & evidence.named))
        yield from count_of("unnamed in its group", len(group.intersection(unnamed)) - 1)
    for mention in evidence.mentions:
        if mention.words[-1:] == ("ingredient",) and line not in mention.span.foods:
            yield from each("other ingredients", mention.words[:-1] or ("",))
    for food in graph.foods[len(evidence.lines) :]:
        yield from each(
            "unlisted", likenesses(food.name, graph.foods[line], graph.ingredients[line])
        )
        if {a for f, a in graph.uses if f == line} & {
            a for f, a in graph.uses if graph.foods[f] is food
        }:
            yield "taken with an unlisted food"

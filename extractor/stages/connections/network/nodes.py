"""What the text says about each action and each ingredient line, as plain lists."""

from bisect import bisect_left
from collections.abc import Sequence

import msgspec

from cookgraph.extractor.stages.connections.network.tokens import TokenRow
from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary, stem_of
from cookgraph.extractor.stages.ingredients import is_dry, is_wet
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Opening
from cookgraph.extractor.stages.segmentation.collectives import title_words
from cookgraph.extractor.stages.segmentation.pantry import EXACT, Naming, Pantry
from cookgraph.extractor.stages.text.analysis import Text
from cookgraph.lexicon import VESSEL_CLASSES, noun_traits
from cookgraph.lexicon.caches import by_word

NO_TOKEN = -1
TOKEN_SLOTS = 6
CONTENT_SLOTS = 14
ACTION_FLAGS = 22
NAME_SLOTS, OTHER_SLOTS = 5, 4
LINE_FLAGS = 13
WAYS = 5  # in which a stem can point to a source
# What `segmentation.matching` says of an action and a line.
MATCHER_FEATURES = 6
TAKEN, NAMED_AGAIN, SCORE, BEST, SAME_AMOUNT, OTHER_AMOUNT = range(MATCHER_FEATURES)

_CLASS_BITS = {name: 1 << bit for bit, name in enumerate(sorted(VESSEL_CLASSES))}
_OPENINGS = (Opening.SEMICOLON, Opening.SENTENCE, Opening.STEP, Opening.SECTION)
_OPENING_FLAGS = [tuple(own >= o for o in _OPENINGS) for own in range(Opening.SECTION + 1)]

Stems = tuple[str, ...]


class Facts(msgspec.Struct, gc=False):
    """One recipe. Tokens are positions in its row, and words are numbers.

    `ways` has five lists of stems for each line, and then for each action. A stem points to a line
    as its head, a word of its name, another word, a word of its group's title, or a broader food.
    It points to an action as its food, any word, its verb, a word of its section's title, or its
    place.
    """

    stems: Sequence[str]  # of the tokens
    ways: list[Sequence[str]] = []
    # For each line:
    line_words: list[list[int]] = []  # its head, the words of its name and kinds, and the others
    line_flags: list[tuple[float, ...]] = []
    groups: list[int] = []
    # For each action:
    verbs: list[int] = []
    slots: list[tuple[int, ...]] = []  # its verb, first and last token, object, place, other food
    content: list[list[int]] = []  # the tokens that have a stem
    action_flags: list[tuple[float, ...]] = []
    positions: list[tuple[int, ...]] = []  # its sentence, step and section, and its vessels' bits
    # For some pairs, as an action and a line:
    matches: list[tuple[int, int, int, float]] = []  # a feature and its value; the largest counts
    hints: list[tuple[int, int, int, float]] = []  # a slot of `content` that may mean the line
    known: list[tuple[int, int, bool]] = []  # for any source, from `bounds`; the last counts


def facts_of(
    text: Text, row: TokenRow, clauses: Sequence[Clause], pantry: Pantry, vocabulary: Vocabulary
) -> Facts:
    """Describe these actions, in the order given, and the listed lines."""
    facts = Facts(row.stems)
    facts.verbs = [vocabulary.number(clause.verb.partition(" ")[0]) for clause in clauses]
    sentence = section = 0
    for clause in clauses:
        sentence += clause.opening >= Opening.SENTENCE
        section += clause.opening >= Opening.SECTION
        starts, first = text.steps[clause.step].starts, row.firsts[clause.step]
        vessels = _add_action(facts, clause, starts, first, pantry)
        facts.positions.append((sentence, clause.step, section, vessels))
    said = set[str]().union(*facts.ways[1::WAYS])
    facts.ways[:0] = _add_lines(facts, pantry, said, vocabulary)
    return facts


def _add_action(facts: Facts, clause: Clause, starts: list[int], first: int, pantry: Pantry) -> int:
    """Add an action, whose step's tokens begin at `first`. Returns its vessels' bits."""
    stems = facts.stems
    begin = first + bisect_left(starts, clause.clause_start)
    end = first + bisect_left(starts, clause.clause_end)
    heads = [first + bisect_left(starts, mention.end) - 1 for mention in clause.mentions]
    content = [token for token in range(begin, end) if stems[token]]
    if len(content) > CONTENT_SLOTS:
        content = _most_telling(content, heads, stems, pantry)
    direct = place = other = NO_TOKEN
    foods, places = [], []
    vessels = 0
    pronoun = fresh_place = known_place = made = in_part = False
    for mention, head in zip(clause.mentions, heads, strict=True):
        if direct == NO_TOKEN and mention.role == "dobj":
            direct = head
        if mention.type == "food":
            other = head if mention.role == "pp" else other
            foods.append(stems[head])
            pronoun |= mention.vague
            made |= not mention.vague and not mention.scores
            in_part |= bool(mention.portion)
        elif mention.type == "location":
            place = head
            places.append(stems[head])
            vessels |= _vessel_classes(mention.head)
            fresh_place |= mention.article == "a"
            known_place |= mention.article in ("the", "same")
        if mention.scores or mention.foods or mention.again:
            _add_matches(facts, mention, content.index(head) if head in content else None, pantry)
    mode = clause.mode
    own = (
        mode == "optional", mode == "alternative", mode == "make-ahead",
        clause.gerund, clause.meanwhile, clause.postponed, clause.section is not None,
        direct != NO_TOKEN, place != NO_TOKEN, bool(clause.particle), bool(clause.awaited),
        pronoun, fresh_place, known_place, made, in_part,
        len(foods) / 4 if len(foods) < 4 else 1, begin / len(stems),
    )  # fmt: skip
    verb = first + bisect_left(starts, clause.start)
    facts.slots.append((verb, begin, end - (end == len(stems)), direct, place, other))
    facts.content.append(content)
    facts.action_flags.append(_OPENING_FLAGS[clause.opening] + own)
    facts.ways += (foods, stems[begin:end], (clause.usual,), _title_stems(clause.section), places)
    return vessels


def _most_telling(
    tokens: list[int], heads: list[int], stems: Sequence[str], pantry: Pantry
) -> list[int]:
    """As many tokens as there are slots: the mentions' last words first, and then the foods'."""
    lines = pantry.lines[: len(pantry.groups)]
    named = {stem for line in lines for stem in _stems(line.naming.words)}
    return sorted(tokens, key=lambda t: (t not in heads, stems[t] not in named))[:CONTENT_SLOTS]


def _add_matches(facts: Facts, mention: Mention, slot: int | None, pantry: Pantry) -> None:
    """Add what one mention of the next action says of the listed lines."""
    action, size, matches = len(facts.slots), len(pantry.groups), facts.matches
    for line in mention.foods:
        if line < size:
            matches.append((action, line, TAKEN, 1))
    for line in mention.again:
        if line < size:
            matches.append((action, line, NAMED_AGAIN, 1))
    if not mention.scores:
        return
    top = max(mention.scores.values())
    for line, score in mention.scores.items():
        matches.append((action, line, SCORE, score / EXACT))
        if score == top:
            matches.append((action, line, BEST, 1))
        if mention.quantity:
            food = pantry.lines[line].food
            same = mention.quantity == food.quantity and mention.unit == food.unit
            matches.append((action, line, SAME_AMOUNT if same else OTHER_AMOUNT, 1))
        if slot is not None:
            facts.hints.append((action, line, slot, score / 2))


def _add_lines(facts: Facts, pantry: Pantry, said: set[str], vocabulary: Vocabulary) -> list[Stems]:
    """Add the listed lines, and return their ways."""
    titles, size = pantry.groups, len(pantry.groups)
    ways: list[Stems] = []
    group = 0
    for number, title in enumerate(titles):
        line = pantry.lines[number]
        food = line.food
        group += number > 0 and title != titles[number - 1]
        heads, names, classes, slots, dry, wet = _name_words((line.naming, food.name, food.kind_of))
        others, other_slots = _other_words(line.words - line.naming.words)
        ways += (heads, names, others, _title_stems(title), classes)
        flags = (
            not food.name, food.quantity is None, food.unit is None, line.divided, food.optional,
            bool(food.also), bool(food.alternatives), food.preparation is not None, dry, wet,
            number / size, group > 0, said.isdisjoint(names),
        )  # fmt: skip
        facts.line_words.append([*map(vocabulary.number, slots + other_slots)])
        facts.line_flags.append(flags)
        facts.groups.append(group)
    return ways


@by_word
def _name_words(
    food: tuple[Naming, str, tuple[str, ...]],
) -> tuple[Stems, Stems, Stems, tuple[str, ...], bool, bool]:
    """The stems of a food's heads, name and classes; its slots; and whether it is dry, or wet."""
    naming, name, kinds = food
    *before, head = name.split() or [""]
    broader = [kind.rpartition(" ")[2] for kind in kinds]
    named = (*before[-2:], *broader[:1], *broader[1:][-1:], *sorted(naming.heads - {head}))
    stems = _stems(naming.heads), _stems(naming.words), _stems(naming.nicknames.union(broader))
    return *stems, (head, *_padded(named, NAME_SLOTS)), is_dry(name), is_wet(name)


@by_word
def _other_words(words: frozenset[str]) -> tuple[Stems, tuple[str, ...]]:
    return _stems(words), _padded(sorted(words), OTHER_SLOTS)


def _stems(words: frozenset[str]) -> Stems:
    return tuple(sorted(filter(None, map(stem_of, words))))


def _padded(words: Sequence[str], slots: int) -> tuple[str, ...]:
    return (*words, *[""] * slots)[:slots]


@by_word
def _title_stems(title: str | None) -> Stems:
    return _stems(frozenset(title_words(title))) if title else ()


@by_word
def _vessel_classes(noun: str) -> int:
    return sum(_CLASS_BITS.get(trait, 0) for trait in noun_traits(noun))

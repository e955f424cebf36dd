"""What the network is told about each action and each ingredient line, taken alone."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from cookgraph.extractor.stages.connections.network.tokens import TokenRow
from cookgraph.extractor.stages.connections.network.vocabulary import stem_of
from cookgraph.extractor.stages.ingredients import is_dry, is_wet
from cookgraph.extractor.stages.segmentation.clause import Clause, Opening
from cookgraph.extractor.stages.segmentation.pantry import Line, Naming
from cookgraph.extractor.stages.text.analysis import Text
from cookgraph.lexicon import VESSEL_CLASSES, cached, noun_traits
from cookgraph.records.graph import Food

NO_TOKEN = -1
TOKEN_SLOTS = 6
CONTENT_SLOTS = 14
ACTION_FLAGS = 22
NAME_SLOTS, OTHER_SLOTS = 5, 4
LINE_FLAGS = 13

_CLASS_BITS = {name: 1 << bit for bit, name in enumerate(sorted(VESSEL_CLASSES))}


class ActionNode(NamedTuple):
    """Tokens are positions in the recipe's row."""

    slots: tuple[int, ...]  # its verb, first and last token, object, place and other food
    content: list[int]  # the tokens that have a stem
    heads: list[int]  # the last token of each mention
    flags: tuple[float, ...]
    foods: list[str]  # the stems of its foods' last words
    places: list[str]
    vessel_classes: int  # one bit for each


def action_node(clause: Clause, text: Text, row: TokenRow) -> ActionNode:
    """One action."""
    starts, first, stems = text.steps[clause.step].starts, row.firsts[clause.step], row.stems
    begin = first + bisect_left(starts, clause.clause_start)
    end = first + bisect_left(starts, clause.clause_end)
    direct = place = other = NO_TOKEN
    heads, foods, places = [], [], []
    classes = 0
    pronoun = fresh_place = known_place = made = in_part = False
    for mention in clause.mentions:
        heads.append(head := first + bisect_left(starts, mention.end) - 1)
        if mention.role == "dobj" and direct == NO_TOKEN:
            direct = head
        if mention.type == "location":
            place = head
            places.append(stems[head])
            classes |= _vessel_classes(mention.head)
            fresh_place |= mention.article == "a"
            known_place |= mention.article in ("the", "same")
        elif mention.type == "food":
            other = head if mention.role == "pp" else other
            foods.append(stems[head])
            pronoun |= mention.vague
            made |= not mention.vague and not mention.scores
            in_part |= bool(mention.portion)
    opening = clause.opening
    flags = (
        *(opening >= Opening.SEMICOLON, opening >= Opening.SENTENCE),
        *(opening >= Opening.STEP, opening >= Opening.SECTION),
        *(clause.mode == "optional", clause.mode == "alternative", clause.mode == "make-ahead"),
        *(clause.gerund, clause.meanwhile, clause.postponed, clause.section is not None),
        *(direct != NO_TOKEN, place != NO_TOKEN, bool(clause.particle), bool(clause.awaited)),
        *(pronoun, fresh_place, known_place, made, in_part),
        *(min(len(foods), 4) / 4, begin / len(stems)),
    )
    verb = first + bisect_left(starts, clause.start)
    slots = (verb, begin, min(end, len(stems) - 1), direct, place, other)
    content = [token for token in range(begin, end) if stems[token]]
    return ActionNode(slots, content, heads, flags, foods, places, classes)


@cached(maxsize=1 << 12)
def _vessel_classes(noun: str) -> int:
    return sum(_CLASS_BITS.get(trait, 0) for trait in noun_traits(noun))


class LineWords(NamedTuple):
    """The stems of a line, and the words that fill its slots."""

    heads: tuple[str, ...]
    names: tuple[str, ...]
    others: tuple[str, ...]
    classes: tuple[str, ...]
    slots: tuple[str, ...]  # its head, the words of its name and kinds, and its other words
    texture: tuple[bool, bool]


def line_words(line: Line) -> LineWords:
    """One line's words."""
    return _line_words(line.naming, line.words, line.food.name, line.food.kind_of)


@cached(maxsize=1 << 14)
def _line_words(
    naming: Naming, words: frozenset[str], name: str, kinds: tuple[str, ...]
) -> LineWords:
    def stems(words: frozenset[str]) -> tuple[str, ...]:
        return tuple(sorted(set(map(stem_of, words)) - {""}))

    def padded(words: Sequence[str], slots: int) -> tuple[str, ...]:
        return (*words, *[""] * slots)[:slots]

    *before, head = name.split() or [""]
    broader = [kind.rpartition(" ")[2] for kind in kinds]
    others = sorted(words - naming.words)
    named = (*before[-2:], *broader[:1], *broader[1:][-1:], *sorted(naming.heads - {head}))
    slots = (head, *padded(named, NAME_SLOTS), *padded(others, OTHER_SLOTS))
    return LineWords(
        stems(naming.heads),
        stems(naming.words),
        stems(words - naming.words),
        stems(naming.nicknames.union(broader)),
        slots,
        (is_dry(name), is_wet(name)),
    )


def line_flags(food: Food, divided: bool, texture: tuple[bool, bool]) -> tuple[float, ...]:
    """The flags that a line has wherever it stands. Three more tell its place in the list."""
    return (
        *(not food.name, food.quantity is None, food.unit is None, divided, food.optional),
        *(bool(food.also), bool(food.alternatives), food.preparation is not None, *texture),
    )

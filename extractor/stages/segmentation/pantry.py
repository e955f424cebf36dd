"""A recipe's ingredient lines, and how well a noun phrase names each of them."""

import re
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter

import msgspec

from cookgraph.extractor.stages.ingredients import (
    NICKNAMES,
    UNIT_WORDS,
    heading_of,
    is_catalogued,
    kinds,
    nicknames,
    parse_line,
    with_marked_headings,
)
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.extractor.stages.segmentation.nouns import Nouns
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import fold, singular
from cookgraph.records.graph import Food
from cookgraph.records.recipe import Recipe

_PIECES = nouns_with("piece")
# How well a phrase names a line, with "1 lb boneless chicken breasts, cubed" as the example.
EXACT = 10.0  # the chicken breasts
HEAD = 6.0  # the breasts
NAME = 4.0  # the chicken
LOOSE = 3.0  # the meat; the juice of a listed lemon; a word elsewhere on the line
_SHARED_WORD = 1.0
_FOREIGN_FOOD = -3.5  # "lime juice" is not "lemon juice"
_FOREIGN_WORD = -0.3
_SAME_AMOUNT = 2.0

_WORD = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*")
_SHARED_OUT = frozenset({"divided", "plus", "extra", "more"})
# A plural does not name what is made from it: "the apples" are not the apple juice.
_ESSENCES = nouns_with("essence")

Scores = dict[int, float]  # by line


class Naming(msgspec.Struct, frozen=True, gc=False, eq=False):
    """The words by which a food can be named, whatever else its line says."""

    names: frozenset[str]
    heads: frozenset[str]
    words: frozenset[str]
    classes: frozenset[str]
    nicknames: frozenset[str]
    keys: frozenset[str]  # names, words and classes together


class Line(msgspec.Struct, frozen=True, gc=False):
    """One ingredient, with every word of its line."""

    food: Food
    naming: Naming
    words: frozenset[str]
    keys: tuple[str, ...]  # those words, and the keys of its naming
    divided: bool


def _words(text: str) -> list[str]:
    return list(map(singular, _WORD.findall(text)))


@by_word
def _line_words(token: str) -> tuple[str, ...]:
    return tuple(word for word in _words(fold(token)) if word not in UNIT_WORDS)


@by_word
def _naming(names: tuple[str, ...]) -> Naming:
    split = list(filter(None, map(_words, names)))
    words, heads = frozenset().union(*split), frozenset([words[-1] for words in split])
    classes = frozenset(kinds(names[0]))
    keys = words.union(classes, filter(None, names))
    return Naming(frozenset(names), heads, words, classes, nicknames(names[0]), keys)


def line_for(food: Food, text: str) -> Line:
    """Index a food, whose line or first mention is `text`."""
    naming = _naming((food.name, *food.also, *food.alternatives))
    own = [*chain.from_iterable(map(_line_words, text.split()))] if food.name else []
    if naming.words.issuperset(own):
        return Line(food, naming, naming.words, tuple(naming.keys), False)
    keys = tuple(naming.keys.union(own))
    return Line(food, naming, naming.words.union(own), keys, not _SHARED_OUT.isdisjoint(own))


@by_word
def _listed_line(text: str) -> Line:
    return line_for(parse_line(text), text)


def listed_lines(recipe: Recipe) -> list[Line]:
    """A recipe's ingredient lines."""
    return list(map(_listed_line, with_marked_headings(recipe.ingredients)))


def _groups(recipe: Recipe, lines: list[Line]) -> list[str | None]:
    if not recipe.ingredient_groups and all(map(attrgetter("food.name"), lines)):
        return [None] * len(lines)
    groups, heading = [], None
    for i, text in enumerate(with_marked_headings(recipe.ingredients)):
        if not lines[i].food.name:
            heading = heading_of(text) or heading
        groups.append(recipe.group_of(i) or heading)
    return groups


class Pantry:
    """The listed ingredients, then the unlisted ones in the order that the steps bring them in."""

    def __init__(self, recipe: Recipe, nouns: Nouns) -> None:
        self.nouns = nouns
        self.lines = listed_lines(recipe)
        self.groups = _groups(recipe, self.lines)  # the heading above each listed line
        self._by_key: dict[str, tuple[int, ...]] = {}
        self.keys = self._by_key.keys()
        self._index(0)

    def group_of(self, line: int) -> str | None:
        """The heading above any line."""
        return self.groups[line] if line < len(self.groups) else None

    def add(self, line: Line) -> int:
        """Add an unlisted line and return its index."""
        self.lines.append(line)
        self._index(len(self.lines) - 1)
        return len(self.lines) - 1

    def _index(self, first: int) -> None:
        by_key = self._by_key
        for number, line in enumerate(self.lines[first:], first):
            alone = (number,)
            for key in line.keys:
                by_key[key] = by_key[key] + alone if key in by_key else alone

    def names_food(self, word: str) -> bool:
        """Whether a word is part of the name of some line."""
        numbers = self._by_key.get(word)
        return numbers is not None and any(word in self.lines[i].naming.words for i in numbers)

    def scores(self, mention: Mention) -> Scores:
        """The lines that a phrase could name, with how well it does."""
        numbers: Sequence[int] = ()
        for key in mention.keys:
            if more := self._by_key.get(key):
                numbers = sorted({*numbers, *more}) if numbers else more
        scores: Scores = {}
        for i in numbers:
            if (score := self._score(mention, self.lines[i])) >= LOOSE - 1:
                scores[i] = score
        return scores

    def by_nickname(self, mention: Mention) -> Scores:
        """The lines that cooks call by this phrase's noun: "the toast", "the broth" for stock."""
        *others, noun = mention.words
        if others and noun in _PIECES:
            noun = others.pop()
        name, heads = mention.name, self.nouns.aliased.get(noun, ())
        if not heads and noun not in NICKNAMES and name not in NICKNAMES:
            return {}
        return {
            i: LOOSE
            for i, line in enumerate(self.lines)
            if name in line.naming.nicknames
            or (
                (noun in line.naming.nicknames or not line.naming.heads.isdisjoint(heads))
                and not any(word not in line.words and is_catalogued(word) for word in others)
            )
        }

    def _score(self, mention: Mention, line: Line) -> float:
        naming, head, others = line.naming, mention.head, mention.words[:-1]
        if mention.name in naming.names:
            score = EXACT
        elif head in naming.heads:
            score = HEAD
        elif head in naming.words:
            if mention.plural and head not in naming.classes and naming.heads <= _ESSENCES:
                return 0.0
            score = NAME + (head in naming.classes)
        elif head in _PIECES and others and others[-1] in naming.words:
            score = NAME + (others[-1] in naming.heads or others[-1] in naming.classes)
            others = others[:-1]
        else:
            score = LOOSE
        for word in others:
            if word in line.words:
                score += _SHARED_WORD
            elif score < EXACT and word not in naming.classes:
                foreign = self.names_food(word) or self.nouns.listed.get(word, 0) > 0.5
                score += _FOREIGN_FOOD if foreign else _FOREIGN_WORD
        if mention.quantity and has_same_amount(mention, line.food):
            score += _SAME_AMOUNT
        return score


def has_same_amount(mention: Mention, food: Food) -> bool:
    """Whether a phrase repeats the quantity and unit of a line."""
    return mention.quantity == food.quantity and mention.unit == food.unit

"""A recipe's ingredient lines, and how well a noun phrase names each of them."""

import re
from functools import lru_cache

import msgspec

from cookgraph.extractor.ingredients import (
    UNIT_WORDS,
    canonical,
    heading_of,
    is_catalogued,
    kinds,
    nicknames,
    parse_line,
)
from cookgraph.extractor.segmentation.clause import Mention
from cookgraph.extractor.segmentation.nouns import Nouns
from cookgraph.extractor.text.kitchen import DERIVED, PIECES
from cookgraph.extractor.text.stems import fold, singular
from cookgraph.records.graph import Food
from cookgraph.records.recipe import Recipe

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
_ASCII_WORD = re.compile(r"[a-z]+(?:[-'][a-z]+)*")
_SHARED_OUT = frozenset({"divided", "plus", "extra", "more"})
_SUFFIXES = PIECES | DERIVED

Scores = dict[int, float]  # by line


class Naming(msgspec.Struct, frozen=True, gc=False):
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
    keys: tuple[str, ...]
    divided: bool


def _words(text: str) -> list[str]:
    return list(map(singular, (_ASCII_WORD if text.isascii() else _WORD).findall(text)))


@lru_cache(maxsize=1 << 14)
def _naming(*names: str) -> Naming:
    split = [words for name in names if (words := _words(name))]
    words = frozenset(word for words in split for word in words)
    classes = frozenset(kinds(names[0]))
    return Naming(
        frozenset(names),
        frozenset(words[-1] for words in split),
        words,
        classes,
        nicknames(names[0]),
        words.union(classes, names),
    )


def line_for(food: Food, text: str) -> Line:
    """Index a food, whose line or first mention is `text`."""
    naming = _naming(food.name, *food.also, *food.alternatives)
    own = set(_words(fold(text))) - UNIT_WORDS if food.name else set()
    divided = not _SHARED_OUT.isdisjoint(own)
    return Line(food, naming, naming.words | own, tuple(naming.keys | own), divided)


@lru_cache(maxsize=1 << 15)
def _listed_line(text: str) -> Line:
    return line_for(parse_line(text), text)


class Pantry:
    """The listed ingredients, then the unlisted ones in the order that the steps bring them in."""

    def __init__(self, recipe: Recipe, nouns: Nouns) -> None:
        self.nouns = nouns
        self.lines: list[Line] = []
        self.groups: list[str | None] = []
        self._holders: dict[str, tuple[int, ...]] = {}
        self._name_words: set[str] = set()
        heading = None
        for i, text in enumerate(recipe.ingredients):
            line = _listed_line(text)
            if not line.food.name:
                heading = heading_of(text) or heading
            self.add(line, recipe.group_of(i) or heading)

    def add(self, line: Line, group: str | None = None) -> int:
        """Add a line and return its index."""
        index, holders = len(self.lines), self._holders
        self.lines.append(line)
        self.groups.append(group)
        self._name_words |= line.naming.words
        own = (index,)
        for key in line.keys:
            holders[key] = holders[key] + own if key in holders else own
        return index

    def names_food(self, word: str) -> bool:
        """Whether a word is part of the name of some line."""
        return word in self._name_words

    def scores(self, mention: Mention) -> Scores:
        """The lines that a phrase could name, with how well it does."""
        words, holders = mention.words, self._holders
        scores: Scores = {}
        if not words:
            return scores
        name, head = canonical(mention.text), words[-1]
        candidates = holders.get(head, ())
        if name != head and name in holders:
            candidates = tuple(sorted({*candidates, *holders[name]}))
        if len(words) > 1 and head in _SUFFIXES and words[-2] in holders:
            candidates = tuple(sorted({*candidates, *holders[words[-2]]}))
        for i in candidates:
            if (score := self._score(mention, name, self.lines[i])) >= LOOSE - 1:
                scores[i] = score
        return scores

    def by_nickname(self, mention: Mention) -> Scores:
        """The lines that cooks call by this phrase's noun: "the toast", "the broth" for stock."""
        *others, noun = mention.words
        if others and noun in PIECES:
            noun = others.pop()
        aliases, name = self.nouns.aliases, canonical(mention.text)
        scores = {}
        for i, line in enumerate(self.lines):
            called = line.naming.nicknames
            known = noun in called or name in called
            if known or any(f"{noun} {own}" in aliases for own in line.naming.heads):
                foreign = name not in called and any(
                    word not in line.words and is_catalogued(word) for word in others
                )
                if not foreign:
                    scores[i] = LOOSE
        return scores

    def _score(self, mention: Mention, name: str, line: Line) -> float:
        naming, head, others = line.naming, mention.words[-1], mention.words[:-1]
        if name in naming.names:
            score = EXACT
        elif head in naming.heads:
            score = HEAD
        elif head in naming.words:
            score = NAME + (head in naming.classes)
        elif head in PIECES and others and others[-1] in naming.words:
            score = NAME + (others[-1] in naming.heads or others[-1] in naming.classes)
            others = others[:-1]
        else:
            score = LOOSE
        for word in others:
            if word in line.words:
                score += _SHARED_WORD
            elif score < EXACT and word not in naming.classes:
                foreign = word in self._name_words or self.nouns.listed.get(word, 0) > 0.5
                score += _FOREIGN_FOOD if foreign else _FOREIGN_WORD
        food = line.food
        if mention.quantity and (mention.quantity, mention.unit) == (food.quantity, food.unit):
            score += _SAME_AMOUNT
        return score

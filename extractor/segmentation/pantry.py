"""A recipe's ingredient lines, and how well a noun phrase names each of them."""

import re
from functools import lru_cache

import msgspec

from cookgraph.extractor.ingredients import UNIT_WORDS, canonical, heading_of, parse_line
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
_SHARED_OUT = re.compile(r"\b(divided|plus|extra|more)\b")
_SUFFIXES = PIECES | DERIVED


class Line(msgspec.Struct, frozen=True, gc=False):
    """The words by which one ingredient can be named."""

    food: Food
    names: frozenset[str]
    heads: frozenset[str]
    name_words: frozenset[str]
    words: frozenset[str]
    classes: frozenset[str]
    divided: bool


def _words(text: str) -> list[str]:
    return list(map(singular, _WORD.findall(text)))


def line_for(food: Food, text: str) -> Line:
    """Index a food, whose line or first mention is `text`."""
    text = fold(text) if food.name else ""
    names = (food.name, *food.also, *food.alternatives)
    split = [words for name in names if (words := _words(name))]
    name_words = frozenset(word for words in split for word in words)
    return Line(
        food,
        frozenset(names),
        frozenset(words[-1] for words in split),
        name_words,
        name_words.union(word for word in _words(text) if word not in UNIT_WORDS),
        frozenset(food.kind_of),
        bool(_SHARED_OUT.search(text)),
    )


@lru_cache(maxsize=1 << 15)
def _listed_line(text: str) -> Line:
    return line_for(parse_line(text), text)


class Pantry:
    """The listed ingredients, then the unlisted ones in the order that the steps bring them in."""

    def __init__(self, recipe: Recipe, nouns: Nouns) -> None:
        self.nouns = nouns
        self.lines: list[Line] = []
        self.groups: list[str | None] = []
        self._holders: dict[str, list[int]] = {}
        heading = None
        for i, text in enumerate(recipe.ingredients):
            line = _listed_line(text)
            if not line.food.name:
                heading = heading_of(text) or heading
            self.add(line, recipe.group_of(i) or heading)

    def add(self, line: Line, group: str | None = None) -> int:
        """Add a line and return its index."""
        index = len(self.lines)
        self.lines.append(line)
        self.groups.append(group)
        for word in line.words.union(line.classes, line.names):
            self._holders.setdefault(word, []).append(index)
        return index

    def names_food(self, word: str) -> bool:
        """Whether a word is part of the name of some line."""
        return any(word in self.lines[i].name_words for i in self._holders.get(word, ()))

    def scores(self, mention: Mention) -> dict[int, float]:
        """The lines that a phrase could name, with how well it does."""
        words = mention.words
        if not words:
            return {}
        name = canonical(mention.text)
        holders = self._holders
        candidates = {*holders.get(name or words[-1], ()), *holders.get(words[-1], ())}
        if len(words) > 1 and words[-1] in _SUFFIXES:
            candidates.update(holders.get(words[-2], ()))
        scores = {i: self._score(mention, name, self.lines[i]) for i in sorted(candidates)}
        return {i: score for i, score in scores.items() if score >= LOOSE - 1}

    def by_alias(self, mention: Mention) -> dict[int, float]:
        """The lines for which the corpus uses this phrase's noun as another name."""
        head, aliases = mention.head, self.nouns.aliases
        return {
            i: LOOSE
            for i, line in enumerate(self.lines)
            if any(f"{head} {own}" in aliases for own in line.heads)
        }

    def _score(self, mention: Mention, name: str, line: Line) -> float:
        *others, head = mention.words
        if name in line.names:
            score = EXACT
        elif head in line.heads:
            score = HEAD
        elif head in line.name_words:
            score = NAME + (head in line.classes)
        elif head in PIECES and others and others[-1] in line.name_words:
            score = NAME + (others.pop() in line.heads | line.classes)
        else:
            score = LOOSE
        for word in others:
            if word in line.words:
                score += _SHARED_WORD
            elif score < EXACT:
                foreign = self.names_food(word) or self.nouns.listed.get(word, 0) > 0.5
                score += _FOREIGN_FOOD if foreign else _FOREIGN_WORD
        food = line.food
        if mention.quantity and (mention.quantity, mention.unit) == (food.quantity, food.unit):
            score += _SAME_AMOUNT
        return score

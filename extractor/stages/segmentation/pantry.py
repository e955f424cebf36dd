"""A recipe's ingredient lines, and how well a noun phrase names each of them."""

import re
from functools import cached_property, lru_cache

import msgspec

from cookgraph.extractor.stages.ingredients import (
    NICKNAMES,
    UNIT_WORDS,
    canonical,
    heading_of,
    is_catalogued,
    kinds,
    nicknames,
    parse_line,
    with_marked_headings,
)
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.extractor.stages.segmentation.nouns import Nouns
from cookgraph.lexicon import cached, nouns_with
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
_SIMPLE_AMOUNT = re.compile(r"[0-9/ ]+(?:(?:cup|teaspoon|tablespoon|pound|ounce)s? )?")
_SHARED_OUT = frozenset({"divided", "plus", "extra", "more"})
# "The vegetables" are not the vegetable oil, nor "the apples" the apple juice.
_ESSENCES = nouns_with("essence")
_SUFFIXES = nouns_with("piece", "derived")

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
    keys: frozenset[str]
    divided: bool


def _words(text: str) -> list[str]:
    return list(map(singular, _WORD.findall(text)))


@cached(maxsize=1 << 15)
def _line_words(token: str) -> frozenset[str]:
    return frozenset(_words(fold(token))) - UNIT_WORDS


@lru_cache(maxsize=1 << 4)
def _aliases_by_noun(pairs: tuple[str, ...]) -> dict[str, set[str]]:
    by_noun: dict[str, set[str]] = {}
    for noun, _, food in (pair.partition(" ") for pair in pairs):
        by_noun.setdefault(noun, set()).add(food)
    return by_noun


@cached(maxsize=1 << 14)
def _naming(*names: str) -> Naming:
    split = list(filter(None, map(_words, names)))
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


@cached(maxsize=1 << 15)
def _vocabulary(naming: Naming, text: str) -> tuple[frozenset[str], frozenset[str], bool]:
    """A line's `words`, `keys` and `divided`, which lines that differ only in amount share."""
    own = frozenset().union(*map(_line_words, text.split()))
    if own <= naming.words:
        return naming.words, naming.keys, False
    return naming.words | own, naming.keys | own, not _SHARED_OUT.isdisjoint(own)


def line_for(food: Food, text: str) -> Line:
    """Index a food, whose line or first mention is `text`."""
    naming = _naming(food.name, *food.also, *food.alternatives)
    amount = _SIMPLE_AMOUNT.match(text)
    words = text[amount.end() :] if amount else text
    return Line(food, naming, *_vocabulary(naming, words if food.name else ""))


@cached(maxsize=1 << 15)
def _listed_line(text: str) -> Line:
    return line_for(parse_line(text), text)


@cached(maxsize=1 << 15)
def _name_and_keys(text: str) -> tuple[str, frozenset[str]]:
    """A phrase's canonical name, and the keys of the lines that it may be about."""
    if not (words := list(map(singular, text.split()[-2:]))):
        return "", frozenset()
    name = canonical(text)
    return name, frozenset((name, *(words if words[-1] in _SUFFIXES else words[-1:])))


def listed_lines(recipe: Recipe) -> list[Line]:
    """A recipe's ingredient lines."""
    return list(map(_listed_line, with_marked_headings(recipe.ingredients)))


class Pantry:
    """The listed ingredients, then the unlisted ones in the order that the steps bring them in."""

    def __init__(self, recipe: Recipe, nouns: Nouns) -> None:
        self.nouns = nouns
        texts = with_marked_headings(recipe.ingredients)
        self.lines = list(map(_listed_line, texts))
        self._recipe, self._texts = recipe, texts
        self._keys: set[str] = set().union(*[line.keys for line in self.lines])
        self._aliases = _aliases_by_noun(tuple(nouns.aliases))

    @cached_property
    def groups(self) -> list[str | None]:
        """The heading above each listed line."""
        groups, heading = [], None
        for i, text in enumerate(self._texts):
            if not self.lines[i].food.name:
                heading = heading_of(text) or heading
            groups.append(self._recipe.group_of(i) or heading)
        return groups

    def group_of(self, line: int) -> str | None:
        """The heading above any line."""
        return self.groups[line] if line < len(self._texts) else None

    def add(self, line: Line) -> int:
        """Add an unlisted line and return its index."""
        self.lines.append(line)
        self._keys |= line.keys
        return len(self.lines) - 1

    def names_food(self, word: str) -> bool:
        """Whether a word is part of the name of some line."""
        return word in self._keys and any(word in line.naming.words for line in self.lines)

    def scores(self, mention: Mention) -> Scores:
        """The lines that a phrase could name, with how well it does."""
        scores: Scores = {}
        name, keys = _name_and_keys(mention.text)
        if keys.isdisjoint(self._keys):
            return scores
        plain = len(mention.words) == 1 and not mention.quantity
        for i, line in enumerate(self.lines):
            if not keys.isdisjoint(line.keys):
                exact = plain and name in line.naming.names
                if (score := EXACT if exact else self._score(mention, name, line)) >= LOOSE - 1:
                    scores[i] = score
        return scores

    def by_nickname(self, mention: Mention) -> Scores:
        """The lines that cooks call by this phrase's noun: "the toast", "the broth" for stock."""
        *others, noun = mention.words
        if others and noun in _PIECES:
            noun = others.pop()
        name, heads = canonical(mention.text), self._aliases.get(noun, ())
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

    def _score(self, mention: Mention, name: str, line: Line) -> float:
        naming, head, others = line.naming, mention.words[-1], mention.words[:-1]
        if name in naming.names:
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
        food = line.food
        if mention.quantity and (mention.quantity, mention.unit) == (food.quantity, food.unit):
            score += _SAME_AMOUNT
        return score

"""Allergens that only the steps mention: "Butter a dish", "Top with peanuts if you like".

Every food in a step counts, unless the recipe accounts for it: as short for one of its lines ("the
milk" for oat milk), as its own dish, or as something that it makes on the way.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

from cookgraph.lexicon.caches import cached
from cookgraph.lexicon.foods.catalogue import entries, key_of_name, names_by_key
from cookgraph.lexicon.foods.compounds import held_by
from cookgraph.lexicon.foods.contents import contents_of
from cookgraph.lexicon.foods.facts import NO_TERMS, Piece, Terms, facts
from cookgraph.lexicon.foods.origins import ANYTHING, made_from, nicknames
from cookgraph.lexicon.foods.phrases import AND, BESIDE_THE_POINT, OR, phrases_of
from cookgraph.lexicon.foods.reading import sets
from cookgraph.lexicon.foods.spelling import plain
from cookgraph.lexicon.stems import fold
from cookgraph.lexicon.words import noun_traits
from cookgraph.records.graph import ActionGraph, Pair

# For each Latin-1 character, its letter in lower case and without an accent, or else a space.
_FOLDED = (fold(chr(code)) for code in range(256))
_LETTERS = bytes(ord(c) if c in set(ascii_lowercase) else ord(" ") for c in _FOLDED)
_CLAUSE = re.compile(r"[^.;!?]+")
_LIKENESS = re.compile(r"\b[a-z]+-(?:like|y|sized?|shaped)\b")
_WORDS = sets("in_steps")
_IN_FULL = re.compile("|".join(sorted(_WORDS["said in full"])))


class Mention(NamedTuple):
    """A food in a step that no entry of `foods` accounts for."""

    step: int
    text: str
    terms: Terms


class _Named(NamedTuple):
    """A food as a clause names it."""

    words: tuple[str, ...]
    terms: Terms
    kinds: tuple[str, ...]  # its name in the tables, then its broader foods
    label: str | None
    is_real: bool  # "cow's milk"
    is_brought: bool  # "serve with custard", and not "pour over the custard"


def mentions(graph: ActionGraph, held: Terms) -> list[Mention]:
    """The steps' foods that would add to what the recipe's own foods are known to hold."""
    text, telling = _letters(" ".join(graph.steps)), _telling_words()
    suspects = set()
    for word in telling.keys() & text.split():
        for name, terms in telling[word]:
            if not terms <= held and name in text:
                suspects.add(word)
    if not suspects:
        return []
    own = _OwnFoods(graph)
    return [
        Mention(number, " ".join(food.words), food.terms)
        for number, step in enumerate(graph.steps)
        if not suspects.isdisjoint(_letters(step).split())
        for clause in _CLAUSE.findall(step)
        if not suspects.isdisjoint(_letters(clause).split())
        for food in _foods_in(clause)
        if not food.terms <= held and not own.accounts_for(food)
    ]


class _OwnFoods:
    """What a recipe lists, is named after, or could make."""

    def __init__(self, graph: ActionGraph) -> None:
        self.graph = graph
        self.known: set[tuple[str, ...]] = set()

    def accounts_for(self, food: _Named) -> bool:
        """Ask in the order of the text: a name that was once the recipe's own stays so."""
        if food.is_real:
            return False
        if food.words in self.known or self._makes(food) or self._names(food) or self._lists(food):
            self.known.add(food.words)
        return food.words in self.known

    def _makes(self, food: _Named) -> bool:
        """Whether the recipe may have made a food, or the word may mean something else."""
        if not food.label or food.is_brought:
            return False
        sources = made_from(food.kinds[0]) if food.label == "made" and food.kinds else ANYTHING
        return sources == ANYTHING or any(
            not sources.isdisjoint((entry.name, *entry.kind_of)) for entry in self.graph.foods
        )

    def _names(self, food: _Named) -> bool:
        """Whether the title or a heading names a food as what is made: "Almond milk", "Hummus".

        A title that holds a raw food itself, like "Garlic shrimp", does not account for it.
        """
        is_raw = not food.label and not _WORDS["raw kinds"].isdisjoint(food.kinds)
        return any(
            words.issuperset(food.words)
            and (not is_raw or food.terms.isdisjoint(contents_of(title)[0]))
            for title, words in self._titles.items()
        )

    def _lists(self, food: _Named) -> bool:
        """Whether a name is short for one line, or is the kind or the nickname of its food."""
        return any(words.issuperset(food.words) for words in self._lines)

    @cached_property
    def _titles(self) -> dict[str, set[str]]:
        titles = {self.graph.title, *self.graph.sections, *self.graph.ingredient_groups}
        return {title: _lent_by(title) for title in titles if title}

    @cached_property
    def _lines(self) -> list[set[str]]:
        return [
            _lent_by(line) | _lent_by(", ".join((*food.kind_of, *sorted(nicknames(food.name)))))
            for line, food in zip(self.graph.ingredients, self.graph.foods, strict=False)
        ]


def _label(name: str, kinds: tuple[str, ...]) -> str | None:
    """Whether a food is "made", "ambiguous" or neither."""
    for label in ("made", "ambiguous"):
        if not _WORDS[label].isdisjoint((name, *kinds[:1])):
            return label
    return None if _WORDS["ambiguous kinds"].isdisjoint(kinds) else "ambiguous"


def _lent_by(text: str) -> set[str]:
    """The words of a line or a title by which a step may name the same food."""
    phrases = phrases_of(_IN_FULL.sub(" ", plain(text)))
    return {
        word
        for joint, phrase in phrases
        if joint not in BESIDE_THE_POINT
        for piece in phrase
        for word in piece.words
    }


def _letters(text: str) -> bytes:
    """Lower-case letters and spaces, as bytes, which are split several times faster than text."""
    return text.encode("latin-1", errors="replace").translate(_LETTERS)


@cached(1)
def _telling_words() -> dict[bytes, list[tuple[bytes, Terms]]]:
    """The names of the foods that surely hold something, each under its longest word.

    A name is left out if one of its words tells as much by itself.
    """
    spellings = (name for _, names in entries() for name in names)
    sure = {
        _letters(name): fact.sure
        for name in {*spellings, *names_by_key().values(), *chain(*_WORDS.values())}
        if (fact := facts().get(key_of_name(name))) and fact.sure and "weak" not in fact.traits
    }
    found: dict[bytes, list[tuple[bytes, Terms]]] = {}
    for name, terms in sure.items():
        words = name.split()
        if len(words) == 1 or not any(terms <= sure.get(word, NO_TERMS) for word in words):
            for ending in (b"", b"s", b"es"):
                found.setdefault(max(words, key=len) + ending, []).append((name, terms))
    return found


def _foods_in(clause: str) -> Iterator[_Named]:
    """The foods that a clause brings in, up to any word after which they are only spoken of."""
    is_beside = False
    for joint, phrase in phrases_of(_LIKENESS.sub("", plain(clause)).replace(", ", " and ")):
        is_beside = is_beside and (joint in AND or joint in OR)
        words = [joint, *(piece.words[0] for piece in phrase)]
        for start, end in _names_in(phrase):
            before = words[: start + 1]
            if _has("comparing", before):
                return
            held = held_by(phrase[start:end], is_main=False)
            telling = [piece for piece in phrase[start:end] if piece.fact and piece.fact.sure]
            if held and held.sure and (noun := telling[-1].fact):
                name = tuple(word for piece in telling for word in piece.words)
                is_brought = is_beside or _has("beside", before)
                is_brought = is_brought and not _has("definite", before[-3:])
                label, is_real = _label(" ".join(name), noun.kinds), _has("real", before[-1:])
                yield _Named(name, held.sure, noun.kinds, label, is_real, is_brought)
        if _has("comparing", words):
            return
        is_beside = is_beside or _has("beside", words)


def _has(label: str, words: list[str]) -> bool:
    return not _WORDS[label].isdisjoint(words)


def _names_in(phrase: list[Piece]) -> Iterator[Pair]:
    """Where each run of foods starts and ends, unless it is a verb or names a tool or a vessel."""
    opens_with_verb = " ".join(phrase[0].words) in _WORDS["verb"]
    start = int(opens_with_verb and len(phrase) > 1)
    for at, piece in enumerate(phrase[start:], start):
        if piece.fact and "equipment" not in piece.fact.kinds:
            continue
        end = at - (start < at and _names_equipment(phrase[at - 1], piece))
        if start < end:
            yield start, end
        start = at + 1
    if start < len(phrase):
        yield start, len(phrase)


def _names_equipment(food: Piece, following: Piece) -> bool:
    """Whether a food only names a tool, or the vessel that it is made in: "cookie sheet"."""
    name, word = " ".join(food.words), following.words[0]
    if word in _WORDS["equipment"] or "tool" in noun_traits(word):
        return name not in _WORDS["coated"]
    is_vessel = following.fact or "place" in noun_traits(word)
    return bool(is_vessel and food.fact and _label(name, food.fact.kinds))

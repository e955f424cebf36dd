"""What contents.txt says of each food or describing word, and where those stand in a text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cookgraph.lexicon.caches import by_word, cached
from cookgraph.lexicon.foods.catalogue import above, key_of_name, names_by_key
from cookgraph.lexicon.foods.own_foods import own_foods
from cookgraph.lexicon.foods.reading import rows
from cookgraph.lexicon.foods.terms import IMPLIES

Terms = frozenset[str]
NO_TERMS: Terms = frozenset()
_LONGEST_NAME = 6  # words
_ENDING = 9  # letters


class Fact(NamedTuple):
    """A row of contents.txt, for one of the names that follow it."""

    sure: Terms = NO_TERMS
    possible: Terms = NO_TERMS  # with the sure ones
    removes: Terms = NO_TERMS
    traits: frozenset[str] = frozenset()
    kinds: tuple[str, ...] = ()  # its canonical name, then its broader foods

    @property
    def is_food(self) -> bool:
        return not self.removes and "hedge" not in self.traits


class Piece(NamedTuple):
    """Words of a text that name one thing; a word that names nothing has no `fact`."""

    words: tuple[str, ...]
    fact: Fact | None


def pieces(words: Sequence[str]) -> list[Piece]:
    """Cut `standard` words into the longest names, from the right, where English has its nouns."""
    table, endings, found, end = facts(), _endings(), [], len(words)
    while end:
        at = start = end - 1
        key = words[at]
        while at and end - at < _LONGEST_NAME and key != "of":
            at -= 1
            if words[at] == "of":
                continue
            key = words[at] + key
            if key in table:
                start, fact = at, table[key]
            elif len(key) >= _ENDING and key[-_ENDING:] not in endings:
                break
        found.append(
            Piece(tuple(words[start:end]), fact) if end - start > 1 else _single(words[start])
        )
        end = start
    found.reverse()
    return found


@cached(1)
def _endings() -> set[str]:
    """The last letters of every name. Words that end otherwise end no longer name either."""
    return {key[-_ENDING:] for key in facts()}


@by_word
def _single(word: str) -> Piece:
    return Piece((word,), facts().get(word))


@cached(1)
def facts() -> dict[str, Fact]:
    """The fact for the key of every name. A food with no row among its kinds has none."""
    names = names_by_key()
    written: dict[str, Fact] = {}
    for foods, terms in rows("contents"):
        written.update(dict.fromkeys(map(key_of_name, foods.split(", ")), _fact(terms.split())))
    for food in own_foods():
        if food.contents:
            key = key_of_name(food.names[0])
            written[key_of_name(names[key])] = written[key] = _fact(food.contents)
    table = dict(written)
    inherited = {name: _inherited(name, written) for name in set(names.values())}
    for key, name in names.items():
        if fact := inherited[name]:
            table[key] = written[key]._replace(kinds=fact.kinds) if key in written else fact
    return table


def _inherited(name: str, written: dict[str, Fact]) -> Fact | None:
    """Being `weak` belongs to a word, and does not pass to the kinds of its food."""
    line = (name, *above(name))
    for kind in line:
        if fact := written.get(key_of_name(kind)):
            traits = fact.traits if kind == name else fact.traits - {"weak"}
            return Fact(fact.sure, fact.possible, fact.removes, traits, line)
    return None


def _fact(terms: Sequence[str]) -> Fact:
    traits = frozenset(terms).intersection(("loose", "weak", "hedge"))
    sure = _implied(t for t in terms if t[0] not in "?-" and t != "nothing" and t not in traits)
    removes = {term[1:] for term in terms if term[0] == "-"}
    removes.update(term for term, broader in IMPLIES.items() if broader in removes)
    possible = sure | _implied(term[1:] for term in terms if term[0] == "?")
    return Fact(sure, possible, frozenset(removes), traits)


def _implied(terms: Iterable[str]) -> Terms:
    return frozenset(each for term in terms for each in (term, IMPLIES.get(term, term)))

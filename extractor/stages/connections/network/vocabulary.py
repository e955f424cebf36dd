"""Words as the network sees them: a number that synonyms share, and the lexicon's traits."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import get_args

from cookgraph.extractor.stages.ingredients import UNIT_WORDS, is_catalogued
from cookgraph.extractor.stages.text.words import OPEN, Kind, kind_of
from cookgraph.lexicon import NOUNS, VERBS, noun_traits, usual_noun, usual_verb, verb_traits
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import lemma, singular

NOTHING, UNKNOWN = 0, 1  # the numbers of an empty slot, and of a word too rare to have its own


# A word's number, a byte for each trait, its stem and its singular.
Entry = tuple[int, bytes, str, str]


class Vocabulary:
    """The words and traits that a network was trained with. Other traits mean nothing to it."""

    def __init__(self, keys: Sequence[str], traits: Sequence[str]) -> None:
        self.keys, self.traits = tuple(keys), tuple(traits)
        self.size = len(keys) + UNKNOWN + 1
        self.number, self.entry = _lookups(self.keys, self.traits)

    def __reduce__(self) -> tuple[type["Vocabulary"], tuple[object, ...]]:
        return Vocabulary, (self.keys, self.traits)


def known_traits() -> list[str]:
    """Every trait that a word can have today."""
    verbs = (f"verb {trait}" for trait in sorted(VERBS.known_traits))
    nouns = (f"noun {trait}" for trait in sorted(NOUNS.known_traits))
    return [*get_args(Kind), "food", "unit", "verb", *verbs, *nouns]


@by_word
def key_of(word: str) -> str:
    """A word's entry in the vocabulary.

    >>> key_of("sieve"), key_of("sieved"), key_of("onions")
    ('sift', 'sift -ed', 'onion')
    """
    kind = kind_of(word)
    if kind in ("gerund", "participle"):
        return f"{usual_verb(lemma(word))} {'-ing' if kind == 'gerund' else '-ed'}"
    if kind not in OPEN:
        return word
    return _usual(singular(word))


def _usual(word: str) -> str:
    return usual_verb(word if word in VERBS.traits else usual_noun(word))


@by_word
def stem_of(word: str) -> str:
    """What two words share if they speak of one thing: "melted" and "melt". "" for small words."""
    kind = kind_of(word)
    if kind == "participle":
        return usual_verb(lemma(word))
    if kind not in OPEN or word in UNIT_WORDS - _FOODS_TOO:
        return ""
    word = singular(word)
    return "" if "circumstance" in noun_traits(word) else usual_noun(word)


_FOODS_TOO = frozenset({"clove", "cloves", "rib", "ribs", "fillet", "fillets", "pot", "tin"})


@lru_cache(maxsize=8)
def _lookups(
    keys: tuple[str, ...], traits: tuple[str, ...]
) -> tuple[Callable[[str], int], Callable[[str], Entry]]:
    numbers = {key: number for number, key in enumerate(keys, UNKNOWN + 1)} | {"": NOTHING}
    places = {trait: place for place, trait in enumerate(traits)}

    def number(word: str) -> int:
        return numbers.get(key_of(word), UNKNOWN)

    def entry(word: str) -> Entry:
        row = bytearray(len(traits))
        for trait in _traits_of(word):
            if trait in places:
                row[places[trait]] = 1
        return number(word), bytes(row), stem_of(word), singular(word)

    return by_word(number), by_word(entry)


def _traits_of(word: str) -> list[str]:
    kind = kind_of(word)
    if kind not in OPEN:
        return [kind]
    noun, verb = _usual(singular(word)), usual_verb(lemma(word))
    is_a = {"food": is_catalogued(noun), "unit": word in UNIT_WORDS, "verb": verb in VERBS.traits}
    return [
        kind,
        *(f"verb {trait}" for trait in verb_traits(verb)),
        *(f"noun {trait}" for trait in noun_traits(noun)),
        *(name for name, holds in is_a.items() if holds),
    ]

"""Words as the network sees them: a number that synonyms share, and the lexicon's traits."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from typing import get_args

from cookgraph.extractor.stages.ingredients import UNIT_WORDS, is_catalogued
from cookgraph.extractor.stages.text.words import OPEN, Kind, kind_of
from cookgraph.lexicon import NOUNS, VERBS, noun_traits, usual_noun, usual_verb, verb_traits
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import lemma, singular

NOTHING, UNKNOWN = 0, 1  # the numbers of an empty slot, and of a word too rare to have its own
_UNKNOWNS = repeat(UNKNOWN)


class Vocabulary:
    """The words and traits that a network was trained with. Other traits mean nothing to it."""

    def __init__(self, keys: Sequence[str], traits: Sequence[str]) -> None:
        self.keys, self.traits = tuple(keys), tuple(traits)
        self.size = len(keys) + UNKNOWN + 1
        self._numbers = {key: number for number, key in enumerate(keys, UNKNOWN + 1)}
        self._numbers[""] = NOTHING

    def numbers(self, words: Iterable[str]) -> list[int]:
        """Each word's number."""
        return [*map(self._numbers.get, map(key_of, words), _UNKNOWNS)]

    def trait_rows(self, words: Iterable[str]) -> bytes:
        """For each word, a byte for each trait."""
        return b"".join(map(_row_maker(self.traits), words))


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
def _row_maker(traits: tuple[str, ...]) -> Callable[[str], bytes]:
    def row(word: str) -> bytes:
        kind = kind_of(word)
        own: set[str] = {kind}
        if kind in OPEN:
            noun, verb = _usual(singular(word)), usual_verb(lemma(word))
            own.update(f"verb {trait}" for trait in verb_traits(verb))
            own.update(f"noun {trait}" for trait in noun_traits(noun))
            is_a = {"food": is_catalogued(noun), "unit": word in UNIT_WORDS}
            own.update(name for name, holds in is_a.items() if holds)
            own.update(["verb"] * (verb in VERBS.traits))
        return bytes(map(own.__contains__, traits))

    return by_word(row)

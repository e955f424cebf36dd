"""Each word as a tag of one letter, so that a step is a string, and is searched as quickly.

A tag is the word's `Kind`, a finer class, or for a few words the word itself. In a `pattern`,
`{comma number}` matches a word with either tag, or with a finer one under them.

>>> bool(pattern("{determiner} {adjective} {open}").fullmatch(tags_of(["a", "large", "pan"])))
True
"""

import re
from collections.abc import Iterable
from string import ascii_letters
from typing import get_args

from cookgraph.extractor.stages.text.words import MANNER_VERBS, OPEN, Kind, kind_of
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import lemma, word_set

_OWN_TAG = word_set(
    ". ( ) : , - about after and as before by enjoy first last make next of or sure to well"
)
_KINDS: dict[str, Kind] = {
    **{kind: kind for kind in get_args(Kind)},
    **{word: kind_of(word) for word in sorted(_OWN_TAG)},
    "adjective": "plain",  # participles too; and plurals are tagged as plain
    "food-gerund": "gerund",
    "manner-gerund": "gerund",
    "infinitive-to": "preposition",
}
LETTER = dict(zip(_KINDS, ascii_letters, strict=False)) | {sign: sign for sign in ".():"}

_ADJECTIVES = nouns_with("manner", "build")
_FOOD_GERUNDS = nouns_with("-ing")


def tags_of(words: Iterable[str]) -> str:
    """One letter for each token."""
    return "".join(map(_letter_of, words))


def letters(names: str) -> frozenset[str]:
    """The letters of these tags and of the finer ones under them. "open" names four kinds."""
    wanted = set(names.replace("open", " ".join(OPEN)).split())
    return frozenset(LETTER[tag] for tag, kind in _KINDS.items() if tag in wanted or kind in wanted)


def pattern(source: str) -> re.Pattern[str]:
    """A verbose regular expression over tags."""
    source = re.sub(r"{(.+?)}", lambda names: f"[{''.join(sorted(letters(names[1])))}]", source)
    return re.compile(source, re.VERBOSE | re.MULTILINE)


@by_word
def _letter_of(word: str) -> str:
    tag: str = kind_of(word)
    if word in _OWN_TAG:
        tag = word
    elif tag == "gerund" and word in _FOOD_GERUNDS:
        tag = "food-gerund"
    elif tag == "gerund":
        tag = "manner-gerund" if lemma(word) in MANNER_VERBS else tag
    elif tag in OPEN:
        tag = "adjective" if tag == "participle" or word in _ADJECTIVES else "plain"
    return LETTER[tag]

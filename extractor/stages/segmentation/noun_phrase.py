"""The inside of one noun phrase: article, portion, amount, participles and content."""

from typing import NamedTuple

from cookgraph.extractor.stages.ingredients import UNIT_WORDS
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon import cached, nouns_with, usual_verb
from cookgraph.lexicon.stems import lemma, singular

_PARTS = nouns_with("part")
_ARTICLES = {
    **dict.fromkeys(("a", "an", "another", "separate", "second", "clean"), "a"),
    **dict.fromkeys(("the", "this", "that", "these", "those", "your", "each"), "the"),
    "same": "same",
}
_PORTIONS = {
    **dict.fromkeys(("remaining", "rest", "remainder", "leftover", "other"), "remaining"),
    **dict.fromkeys(("more", "additional", "extra"), "more"),
    **dict.fromkeys(("some", "little", "enough"), "some"),
    "half": "half",
    "one-half": "half",
    "third": "third",
    "one-third": "third",
    "quarter": "quarter",
    "one-quarter": "quarter",
    "two-thirds": "two thirds",
    "reserved": "reserved",
}
# What "of" follows without being the thing meant: "a layer of sauce" is sauce.
_MEASURES = UNIT_WORDS | {"layer", "amount", "spoonful", "portion", "remainder", "third"}


class NounPhrase(NamedTuple):
    """The fields of a `Mention` that its words decide. `amount` is the token where that starts."""

    words: tuple[str, ...]
    head: str
    text: str
    article: str
    participles: tuple[str, ...]
    portion: str | None
    amount: int | None
    vague: bool


@cached(maxsize=1 << 16)
def describe(tokens: tuple[str, ...]) -> NounPhrase:
    """Sort the words of a phrase.

    >>> describe(("half", "of", "the", "chopped", "red", "onions"))[1:6]
    ('onion', 'red onions', 'the', ('chop',), 'half')
    """
    content: list[str] = []
    participles: list[str] = []
    article, portion, amount = "", None, None
    for i, word in enumerate(tokens):
        kind, last = kind_of(word), i == len(tokens) - 1
        if word in _ARTICLES and not last and (not article or word == "same"):
            article = _ARTICLES[word]
        elif word in _PORTIONS and (not last or not i or tokens[i - 1] == "the"):
            portion = portion or _PORTIONS[word]
        elif kind == "number":
            amount = i if amount is None else amount
        elif kind == "participle":
            participles.append(usual_verb(lemma(word)))
        elif word == "of" and content and _is_measure(singular(content[-1])):
            amount = 0 if amount is None and content[-1] in UNIT_WORDS else amount
            content.clear()
            article = ""
        elif kind in OPEN and (last or content or amount is None or word not in UNIT_WORDS):
            content.append(word)
    words = tuple(map(singular, content))
    head, amount = (words[-1], amount) if words else ("", None)
    text, vague = " ".join(content), not words or (len(words) == 1 and head in _PARTS)
    return NounPhrase(words, head, text, article, tuple(participles), portion, amount, vague)


def _is_measure(noun: str) -> bool:
    return noun in _MEASURES or noun in _PARTS

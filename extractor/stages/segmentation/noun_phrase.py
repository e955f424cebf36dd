"""The inside of one noun phrase: article, portion, amount, participles and content."""

import msgspec
from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients import UNIT_WORDS, canonical
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.lexicon import noun_in, noun_traits, nouns_with, usual_verb
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.descriptors import LOOSE_MEASURES
from cookgraph.lexicon.stems import lemma, singular, word_set
from cookgraph.records.graph import ArgumentType

_MANNERS = nouns_with("manner")
_NOT_FOOD = nouns_with("circumstance", "cover", "tool")
# A phrase that ends in one of these may name a line by the word before: "the apple slices".
_SUFFIXES = nouns_with("piece", "derived")
_NO_HEAD = frozenset({"participle", "comma", "conjunction"})
_STAND_INS = word_set("it them everything this these those each all both")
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
_MEASURES = UNIT_WORDS | LOOSE_MEASURES


class NounPhrase(msgspec.Struct, frozen=True, gc=False):
    """All that a phrase's words decide, wherever it stands."""

    mention: Mention  # to be copied, and given its place
    last: int  # the token with which it ends
    amount: int | None  # the token with which its amount starts


@by_word
def describe(tokens: tuple[str, ...]) -> NounPhrase | None:
    """Sort the words of a phrase, without a state at its end: "the fish dry". None if that is all.

    "Half of the chopped red onions" has a portion, an article, a participle and two content words.
    """
    last = len(tokens) - 1
    while last >= 0 and (kind_of(tokens[last]) in _NO_HEAD or tokens[last] in _MANNERS):
        last -= 1
    if last < 0:
        return None
    content: list[str] = []
    participles: tuple[str, ...] = ()
    article, portion, amount = "", None, None
    for i, word in enumerate(tokens[: last + 1]):
        kind = kind_of(word)
        if word in _ARTICLES and i < last and (not article or word == "same"):
            article = _ARTICLES[word]
        elif word in _PORTIONS and (i < last or not i or tokens[i - 1] == "the"):
            portion = portion or _PORTIONS[word]
        elif kind == "number":
            amount = i if amount is None else amount
        elif kind == "participle":
            participles += (usual_verb(lemma(word)),)
        elif word == "of" and content and _is_measure(singular(content[-1])):
            amount = 0 if amount is None and content[-1] in UNIT_WORDS else amount
            content.clear()
            article = ""
        elif kind in OPEN and (i == last or content or amount is None or word not in UNIT_WORDS):
            content.append(word)
    mention = replace(
        _named(" ".join(content)),
        plural=kind == "plural",
        article=article,
        participles=participles,
        portion=portion,
        pronoun=word in _STAND_INS,
    )
    return NounPhrase(mention, last, amount if content else None)


@by_word
def _named(text: str) -> Mention:
    """A mention of these content words. Its type is "food" unless the lexicon knows better."""
    if not (words := tuple(map(singular, text.split()))):
        return Mention(words=(), head="", text="", vague=True, type="food")
    head = words[-1]
    type: ArgumentType = "other" if head in _NOT_FOOD else "food"
    if "place" in noun_traits(noun_in(words)):
        type = "location"
    name = canonical(text)
    keys = tuple({name, *(words[-2:] if head in _SUFFIXES else words[-1:])})
    vague = len(words) == 1 and head in _PARTS
    return Mention(words=words, head=head, text=text, name=name, keys=keys, vague=vague, type=type)


def _is_measure(noun: str) -> bool:
    return noun in _MEASURES or noun in _PARTS

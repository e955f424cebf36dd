"""A chunk grammar, which cuts a clause into noun phrases, prepositions and subordinate parts.

Each word gets a tag of one letter, so a sentence is a string and the grammar a regular expression.
A tag is the word's `Kind` or a finer class. `{comma number}` matches a word with either.
"""

import re
from string import ascii_letters
from typing import get_args

import msgspec

from cookgraph.extractor.stages.segmentation.predicates import MANNER_VERBS, is_infinitive
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.words import OPEN, Kind, kind_of
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import lemma, singular
from cookgraph.lexicon.units import UNIT_WORDS

_GRAMMAR = r"""
    # A verb that is no action, and its object: "to coat the chicken", "leaving a border".
    {infinitive-to} . (?P<infinitive> OBJECT )
  | (?: {manner-gerund} | {gerund} (?! {open} ) ) (?P<gerund> OBJECT )

  | {as} {well} {as}

    # A subordinate clause ends at a comma that a preposition follows.
  | (?: {subordinator auxiliary subject negation before after enjoy} | {make} (?= {sure} ) )
    (?P<subordinate> (?: (?! {,} {preposition} ) . )* )

    # A preposition without an object is a particle too: "fold in, and bake".
  | (?P<particle> {particle} | {preposition} (?= {comma subordinator preposition conjunction} | $) )
  | (?P<preposition> {preposition} )

  | (?P<noun_phrase>
        (?: {first next last} (?= ..) | (?= {open determiner number pronoun} ) )
        NOUN_GROUP (?: {of} (?= .) NOUN_GROUP )* )
"""
# Small words may stand inside a phrase until its noun comes: "2 or 3 large, very ripe tomatoes".
_NOUN_GROUP = r"""
    (?: {determiner number adjective}
      | (?<= {number} ) {to or - by and} (?= {number} )
      | (?<= {open} ) {comma conjunction} (?= {open} )
      | {adverb} (?= {open} )
    )*
    (?: {open pronoun} {open}* )?
"""
_OBJECT = "{open determiner number pronoun particle}*"
_OWN_TAG = "- , about after and as before by enjoy first last make next of or sure to well"
_KINDS: dict[str, Kind] = {
    **{kind: kind for kind in get_args(Kind)},
    **{word: kind_of(word) for word in _OWN_TAG.split()},
    "adjective": "plain",
    "manner-gerund": "gerund",
    "infinitive-to": "preposition",
}
_LETTERS = dict(zip(_KINDS, ascii_letters, strict=False))

GAP = "\n"  # the tag of a verb inside its own clause, which no chunk crosses

_PLACES = nouns_with("place")
_ADJECTIVES = nouns_with("manner", "build")
_FOOD_GERUNDS = nouns_with("-ing")


def _compiled(grammar: str) -> re.Pattern[str]:
    def letters(braces: re.Match[str]) -> str:
        names = set(braces[1].replace("open", " ".join(OPEN)).split())
        return f"[{''.join(_LETTERS[tag] for tag, kind in _KINDS.items() if names & {tag, kind})}]"

    return re.compile(re.sub(r"{(.+?)}", letters, grammar), re.VERBOSE | re.MULTILINE)


_CHUNK = _compiled(_GRAMMAR.replace("NOUN_GROUP", _NOUN_GROUP).replace("OBJECT", _OBJECT))
_OPEN_WORD = _compiled("{open}")
_DOUBTFUL = _compiled("{to} (?= {plain} ) | {of} (?<= {open} . )")


class Layout(msgspec.Struct, gc=False):
    """Where things stand in a run of tags."""

    # Each noun phrase's start, end, preposition, and how many prepositions came before it.
    phrases: list[tuple[int, int, int | None, int]] = []
    prepositions: int = 0
    hints: list[int] = []  # the nouns and adjectives of the parts that name no argument
    particle: int | None = None


@by_word
def layout_of(tags: str) -> Layout:
    """Chunk the tags before a verb, or after it. Few differ, so most are found in the cache."""
    layout, preposition = Layout(), None
    for chunk in _CHUNK.finditer(tags):
        sort, start = chunk.lastgroup, chunk.start()
        if sort == "noun_phrase":
            layout.phrases.append((start, chunk.end(), preposition, layout.prepositions))
        elif sort == "particle":
            layout.particle = start if layout.particle is None else layout.particle
        elif sort == "preposition" or sort == "infinitive":
            if preposition is None or tags[start] != _LETTERS["about"]:  # "for about 5 minutes"
                preposition = start
                layout.prepositions += 1
        if sort in ("infinitive", "gerund", "subordinate"):
            layout.hints += map(re.Match.start, _OPEN_WORD.finditer(tags, *chunk.span(sort)))
    return layout


def tags_of(sentence: Sentence, tagger: VerbTagger) -> str:
    """One letter for each word. Those of "to" and "of" depend on the words around them."""
    words = sentence.words
    tags = "".join(map(_letter_of, words))
    for doubtful in _DOUBTFUL.finditer(tags):
        i, following = doubtful.span()
        if words[i] == "to":
            if is_infinitive(sentence, following, tagger):
                tags = tags[:i] + _LETTERS["infinitive-to"] + tags[following:]
        elif _is_vessel(words[i - 1], words[following : i + 5]):
            tags = tags[:i] + _LETTERS["preposition"] + tags[following:]
    return tags


@by_word
def _letter_of(word: str) -> str:
    tag: str = kind_of(word)
    if word in _OWN_TAG.split():
        tag = word
    elif tag == "gerund" and word not in _FOOD_GERUNDS:
        tag = "manner-gerund" if lemma(word) in MANNER_VERBS else tag
    elif tag in OPEN:
        tag = "adjective" if tag == "participle" or word in _ADJECTIVES else "plain"
    return _LETTERS[tag]


def _is_vessel(noun: str, contents: tuple[str, ...]) -> bool:
    """Whether a noun before "of" is a vessel ("pot of water") and no measure ("pot of cream")."""
    if noun in UNIT_WORDS:
        return noun == "pot" and "water" in contents
    return singular(noun) in _PLACES

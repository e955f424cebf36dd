"""A chunk grammar, which cuts a clause into noun phrases, prepositions and subordinate parts.

It is a regular expression over the tags of `text/tags.py`. At each word the first rule that fits is
taken, and a word that no rule fits is passed over.
"""

import re

import msgspec

from cookgraph.extractor.stages.segmentation.predicates import is_infinitive
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.tags import LETTER, pattern
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import singular
from cookgraph.lexicon.units import UNIT_WORDS

_GRAMMAR = r"""
    # A verb that is no action, and its object: "to coat the chicken", "leaving a border".
    {infinitive-to} . (?P<infinitive> OBJECT )
  | (?: {manner-gerund} | (?! {food-gerund} ) {gerund} (?! {open} ) ) (?P<gerund> OBJECT )

    # This joins two phrases, and opens no subordinate clause.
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
_CHUNK = pattern(_GRAMMAR.replace("NOUN_GROUP", _NOUN_GROUP).replace("OBJECT", _OBJECT))
_OPEN_WORD = pattern("{open}")
_DOUBTFUL = pattern("{to} (?= {plain} ) | {of} (?<= {open} . )")
_PLACES = nouns_with("place")

GAP = "\n"  # the tag of a verb inside its own clause, which no chunk crosses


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
        elif sort in ("preposition", "infinitive") and (
            preposition is None or tags[start] != LETTER["about"]  # "for about 5 minutes"
        ):
            preposition = start
            layout.prepositions += 1
        if sort in ("infinitive", "gerund", "subordinate"):
            layout.hints += map(re.Match.start, _OPEN_WORD.finditer(tags, *chunk.span(sort)))
    return layout


def tags_in_context(sentence: Sentence, tagger: VerbTagger) -> str:
    """A sentence's tags, with those of "to" and "of" settled by the words around them."""
    words, tags = sentence.words, sentence.tags
    for doubtful in _DOUBTFUL.finditer(tags):
        i, following = doubtful.span()
        if words[i] == "to":
            if is_infinitive(sentence, following, tagger):
                tags = tags[:i] + LETTER["infinitive-to"] + tags[following:]
        elif _is_vessel(words[i - 1], words[following : i + 5]):
            tags = tags[:i] + LETTER["preposition"] + tags[following:]
    return tags


def _is_vessel(noun: str, contents: tuple[str, ...]) -> bool:
    """Whether a noun before "of" is a vessel ("pot of water") and no measure ("pot of cream")."""
    if noun in UNIT_WORDS:
        return noun == "pot" and "water" in contents
    return singular(noun) in _PLACES

"""A chunk grammar, which cuts a clause into noun phrases, prepositions and subordinate parts.

It is a regular expression over the tags of `text/tags.py`. At each word the first rule that fits is
taken, and a word that no rule fits is passed over. A match's `lastgroup` names its rule.
"""

from cookgraph.extractor.stages.segmentation.predicates import is_infinitive
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.tags import LETTER, pattern
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.stems import singular
from cookgraph.lexicon.units import UNIT_WORDS

_GRAMMAR = r"""
    # A verb that is no action, and its object: "to coat the chicken", "leaving a border".
    (?: {infinitive-to} . | {manner-gerund} | (?! {food-gerund} ) {gerund} (?! {open} ) )
    (?P<verbal> {open determiner number pronoun particle}* )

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

CHUNK = pattern(_GRAMMAR.replace("NOUN_GROUP", _NOUN_GROUP))
GAP = "\n"  # the tag of a verb inside its own clause, which no chunk crosses

_DOUBTFUL = pattern("{to} (?= {plain} ) | {of} (?<= {open} . )")
_PLACES = nouns_with("place")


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

"""The noun phrases around a verb: its direct object, its prepositional phrases and its hints."""

from itertools import compress

from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients import parse_amount
from cookgraph.extractor.stages.segmentation.chunks import CHUNK, tags_of
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.extractor.stages.segmentation.noun_phrase import describe
from cookgraph.extractor.stages.segmentation.predicates import Predicate
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.words import OPEN
from cookgraph.lexicon.stems import singular

_AWAITING = frozenset({"after", "once", "when"})
_POSTURES = frozenset({"up", "down"})


class PhraseReader:
    """Gives the clauses of one sentence their mentions, hints and particles."""

    def __init__(self, sentence: Sentence, text: str, tagger: VerbTagger) -> None:
        self.sentence = sentence
        self.text = text
        self.tags = tags_of(sentence, tagger)
        self._phrase = 0
        self._preposition: str | None = None

    def read(self, clause: Clause, start: int, end: int, predicate: Predicate) -> None:
        """Collect what the tokens from `start` to `end` mention before and after the verb."""
        self._phrase, self._preposition = 1, None
        if start < predicate.first:
            self._phrase = 0
            self._read(
                clause, start, predicate.first, leading=True, has_object=predicate.has_subject
            )
            if self.sentence.words[start] in _AWAITING:
                clause.awaited = clause.hints
            self._phrase, self._preposition = self._phrase + 1, None
        start = predicate.last + 1
        if predicate.extra > 0:
            self._read(clause, start, predicate.extra)
            start = predicate.extra + 1
        if start < end:
            self._read(clause, start, end)

    def _read(
        self, clause: Clause, start: int, end: int, leading: bool = False, has_object: bool = True
    ) -> None:
        """A noun phrase without a preposition is the direct object, or else only a hint."""
        sentence, preposition, phrase = self.sentence, self._preposition, self._phrase
        words = sentence.words
        for chunk in CHUNK.finditer(self.tags, start, end):
            sort = chunk.lastgroup
            first, stop = chunk.span()
            if sort == "noun_phrase":
                if stop < end and words[stop] in _POSTURES:
                    stop = _before_side(words, stop)
                if not (noun := describe(words[first:stop])):
                    continue
                if not (preposition or has_object):
                    clause.hints += noun.mention.words
                    continue
                mention = replace(
                    noun.mention,
                    start=sentence.starts[first],
                    end=sentence.ends[first + noun.last],
                    phrase=phrase,
                    leading=leading,
                )
                if preposition:
                    mention.role, mention.preposition = "pp", preposition
                if words[first - 1] == "or" and first:
                    mention.alternative = True
                if noun.amount is not None:
                    self._measure(mention, first + noun.amount)
                clause.mentions.append(mention)
            elif sort == "preposition":
                if not preposition or words[first] != "about":  # "for about 5 minutes"
                    preposition, phrase = words[first], phrase + 1
            elif sort == "particle":
                clause.particle = clause.particle or words[first]
            elif sort:
                if words[first] == "to":
                    preposition, phrase = "to", phrase + 1
                clause.hints += _nouns(sentence, chunk.start(sort), stop)
        self._preposition, self._phrase = preposition, phrase

    def _measure(self, mention: Mention, first: int) -> None:
        """Read the amount that starts at a token. A bare fraction is a portion: "1/2 the milk"."""
        start = self.sentence.starts[first]
        mention.quantity, mention.unit = parse_amount(self.text[start : mention.end])
        if mention.quantity and mention.quantity < 1 and not mention.unit:
            mention.portion = self.text[start : self.sentence.ends[first]]
            mention.quantity = None


def _before_side(words: tuple[str, ...], stop: int) -> int:
    """Where a phrase that "up" or "down" follows ends: before "skin side down", if it has that."""
    if not words[stop - 1].endswith(("side", "sides")):
        return stop
    return max(stop - (1 if "-" in words[stop - 1] else 2), 0)


def _nouns(sentence: Sentence, start: int, end: int) -> tuple[str, ...]:
    is_open = map(OPEN.__contains__, sentence.kinds[start:end])
    return tuple(map(singular, compress(sentence.words[start:end], is_open)))

"""The noun phrases around a verb: its direct object, its prepositional phrases and its hints."""

from functools import lru_cache

from cookgraph.extractor.stages.ingredients import UNIT_WORDS, parse_amount
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.extractor.stages.segmentation.noun_phrase import describe
from cookgraph.extractor.stages.segmentation.predicates import (
    MANNER_VERBS,
    Predicate,
    is_infinitive,
)
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.words import OPEN
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.stems import lemma, singular, word_set

_PLACES = nouns_with("place")
_MANNERS = nouns_with("manner")
_OPENERS = frozenset({"determiner", "number", "pronoun"})
_SUBORDINATE = frozenset({"subordinator", "auxiliary", "subject", "negation"})
_STAND_INS = word_set("it them everything this these those each all both")
_AWAITING = word_set("after once when")
_NO_HEAD = frozenset({"participle", "comma", "conjunction"})  # "serve hot, topped with ..."
_POSTURES = (["up"], ["down"])
_ORDINALS = frozenset({"first", "next", "last"})
_FOOD_GERUNDS = nouns_with("-ing")
# Adjectives that a comma or "and" may follow without ending the phrase: "a large, deep pan".
_ADJECTIVES = nouns_with("manner", "build")


class PhraseReader:
    """Reads the tokens of one clause from left to right."""

    def __init__(self, sentence: Sentence, text: str, tagger: VerbTagger) -> None:
        self.sentence = sentence
        self.text = text
        self.tagger = tagger
        self.mentions: list[Mention] = []
        self.hints: list[str] = []
        self.awaited: tuple[str, ...] = ()
        self.particle = ""
        self._phrase = 0
        self._preposition: str | None = None
        self._leading = False
        self._has_subject = False

    def read(self, start: int, end: int, predicate: Predicate) -> None:
        """Collect what the clause mentions before and after its verb."""
        if start < predicate.first:
            self._leading, self._has_subject = True, predicate.has_subject
            self._read(start, predicate.first)
            self._leading = False
            if self.sentence.words[start] in _AWAITING:
                self.awaited = tuple(self.hints)
        self._begin(None)
        if predicate.extra > 0:
            self._read(predicate.last + 1, predicate.extra)
            self._read(predicate.extra + 1, end)
        else:
            self._read(predicate.last + 1, end)

    def _begin(self, preposition: str | None) -> None:
        self._phrase += 1
        self._preposition = preposition

    def _read(self, i: int, end: int) -> None:
        words, kinds = self.sentence.words, self.sentence.kinds
        while i < end:
            kind, word = kinds[i], words[i]
            if kind == "gerund" and self._is_verbal(i, end):
                i = self._skip_object(i + 1, end)
            elif word == "enjoy" or (word == "make" and words[i + 1 : i + 2] == ["sure"]):
                i = self._hint(i + 1, end)
            elif kind in OPEN or kind in _OPENERS or (word in _ORDINALS and i + 2 < end):
                i = self._noun_phrase(i, end)
            elif kind in _SUBORDINATE or word in ("before", "after"):
                joins = words[i : i + 3] == ["as", "well", "as"]
                i = i + 3 if joins else self._hint(i + 1, end)
            elif kind == "preposition":
                i = self._prepositional(i, end)
            else:
                if kind == "particle" and not self.particle:
                    self.particle = word
                i += 1

    def _prepositional(self, i: int, end: int) -> int:
        words, kinds = self.sentence.words, self.sentence.kinds
        word = words[i]
        if word == "to" and i + 1 < end and is_infinitive(self.sentence, i + 1, self.tagger):
            self._begin("to")
            return self._skip_object(i + 2, end)
        has_object = i + 1 < end and kinds[i + 1] not in ("comma", "subordinator")
        if not has_object or kinds[i + 1] in ("preposition", "conjunction"):
            self.particle = self.particle or word
        elif word != "about" or not self._preposition:
            self._begin(word)
        return i + 1

    def _is_verbal(self, i: int, end: int) -> bool:
        """Whether a gerund is like "leaving a border" or "without stirring", and names nothing."""
        word = self.sentence.words[i]
        if word in _FOOD_GERUNDS:
            return False
        alone = i + 1 == end or self.sentence.kinds[i + 1] not in OPEN
        return alone or lemma(word) in MANNER_VERBS

    def _skip_object(self, i: int, end: int) -> int:
        """Read the object of a verb that is no action: the "chicken" of "to coat the chicken"."""
        words, kinds = self.sentence.words, self.sentence.kinds
        while i < end and (kinds[i] in OPEN or kinds[i] in _OPENERS or kinds[i] == "particle"):
            if kinds[i] in OPEN:
                self.hints.append(singular(words[i]))
            i += 1
        return i

    def _hint(self, i: int, end: int) -> int:
        """Read a subordinate clause, up to a comma that a new phrase follows."""
        words, kinds = self.sentence.words, self.sentence.kinds
        while i < end:
            if kinds[i] in OPEN:
                self.hints.append(singular(words[i]))
            elif words[i] == "," and i + 1 < end and kinds[i + 1] == "preposition":
                break
            i += 1
        return i

    def _noun_phrase(self, start: int, end: int) -> int:
        words, kinds = self.sentence.words, self.sentence.kinds
        named = False  # whether the phrase could end here
        i = start + (kinds[start] == "adverb")
        while i < end:
            kind, word = kinds[i], words[i]
            if kind in OPEN:
                named = named or not (kind == "participle" or word in _ADJECTIVES)
            elif word == "of" and i + 1 < end:
                if _holds(words[i - 1], words[i + 1 : i + 5]):
                    self._add(start, i)
                    self._begin("of")
                    return i + 1
                named = False
            elif named or not self._continues(i, start, end):
                break
            elif kind == "pronoun":
                named = True
            i += 1
        if i > start:
            self._add(start, i)
        return max(i, start + 1)

    def _continues(self, i: int, start: int, end: int) -> bool:
        """Whether a function word belongs to a phrase whose noun is still to come."""
        words, kinds = self.sentence.words, self.sentence.kinds
        if kinds[i] in _OPENERS:
            return True
        if i + 1 >= end:
            return False
        if kinds[i - 1] == "number" and kinds[i + 1] == "number":
            return words[i] in ("to", "or", "-", "by", "and")
        joins = kinds[i] in ("comma", "conjunction") and kinds[i - 1] in OPEN
        return (joins or kinds[i] == "adverb") and i > start and kinds[i + 1] in OPEN

    def _add(self, start: int, end: int) -> None:
        words, kinds, starts, ends = self.sentence[:4]
        if words[end - 1].endswith(("side", "sides")) and words[end : end + 1] in _POSTURES:
            end -= 1 if "-" in words[end - 1] else 2  # "the fish skin side down"
        while end > start and (kinds[end - 1] in _NO_HEAD or words[end - 1] in _MANNERS):
            end -= 1
        if end <= start:
            return
        noun = describe(tuple(words[start:end]))
        if self._leading and not self._preposition and not self._has_subject:
            self.hints += noun.words
            return
        mention = Mention(
            start=starts[start],
            end=ends[end - 1],
            role="pp" if self._preposition else "dobj",
            preposition=self._preposition,
            phrase=self._phrase,
            words=noun.words,
            head=noun.head,
            text=noun.text,
            vague=noun.vague,
            plural=kinds[end - 1] == "plural",
            article=noun.article,
            participles=noun.participles,
            portion=noun.portion,
            pronoun=words[end - 1] in _STAND_INS,
            alternative=start > 0 and words[start - 1] == "or",
            leading=self._leading,
        )
        if noun.amount is not None:
            self._measure(mention, start + noun.amount)
        self.mentions.append(mention)

    def _measure(self, mention: Mention, first: int) -> None:
        start = self.sentence.starts[first]
        mention.quantity, mention.unit = _parse_amount(self.text[start : mention.end])
        if mention.quantity and mention.quantity < 1 and not mention.unit:
            mention.portion = self.text[start : self.sentence.ends[first]]
            mention.quantity = None


def _holds(noun: str, contents: list[str]) -> bool:
    """Whether a noun before "of" is a vessel ("pot of water") and no measure ("pot of cream")."""
    if noun in UNIT_WORDS:
        return noun == "pot" and "water" in contents
    return singular(noun) in _PLACES


_parse_amount = lru_cache(maxsize=1 << 14)(parse_amount)

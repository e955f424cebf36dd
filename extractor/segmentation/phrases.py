"""The noun phrases around a verb: its direct object, its prepositional phrases and its hints."""

from cookgraph.extractor.ingredients import UNIT_WORDS, parse_amount
from cookgraph.extractor.segmentation.clause import Mention
from cookgraph.extractor.segmentation.predicates import Predicate, is_infinitive
from cookgraph.extractor.segmentation.sentences import Sentence
from cookgraph.extractor.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.text.kitchen import MANNERS, PARTS, PLACES
from cookgraph.extractor.text.stems import lemma, singular
from cookgraph.extractor.text.words import OPEN, Kind

_OPENERS = frozenset({Kind.DETERMINER, Kind.NUMBER, Kind.PRONOUN})
_SUBORDINATE = frozenset({Kind.SUBORDINATOR, Kind.AUXILIARY, Kind.SUBJECT, Kind.NEGATION})
_STAND_INS = frozenset("it them everything this these those each all both".split())
_ORDINALS = frozenset({"first", "next", "last"})
_ARTICLES = {
    **dict.fromkeys(("a", "an", "another", "separate", "second", "clean"), "a"),
    **dict.fromkeys(("the", "this", "that", "these", "those", "your", "each"), "the"),
    "same": "same",
}
_PORTIONS = {
    **dict.fromkeys(("remaining", "rest", "remainder", "leftover", "other"), "remaining"),
    **dict.fromkeys(("more", "additional", "extra"), "more"),
    **dict.fromkeys(("some", "little", "enough"), "some"),
    **{"half": "half", "one-half": "half", "third": "third", "one-third": "third"},
    **{"quarter": "quarter", "one-quarter": "quarter", "two-thirds": "two thirds"},
    "reserved": "reserved",
}
# Adjectives that a comma or "and" may follow without ending the phrase: "a large, deep pan".
_ADJECTIVES = MANNERS | {"heavy", "medium", "nonstick", "non-stick", "shallow", "wide", "big"}
_MEASURES = UNIT_WORDS | PARTS | {"layer", "amount", "spoonful", "portion", "remainder", "third"}


class PhraseReader:
    """Reads the tokens of one clause from left to right."""

    def __init__(self, sentence: Sentence, text: str, tagger: VerbTagger) -> None:
        self.sentence = sentence
        self.text = text
        self.tagger = tagger
        self.mentions: list[Mention] = []
        self.hints: list[str] = []
        self.particle = ""
        self._phrase = 0
        self._preposition: str | None = None
        self._leading = False

    def read(self, start: int, end: int, predicate: Predicate) -> None:
        """Collect what the clause mentions before and after its verb."""
        if start < predicate.first:
            self._leading = True
            self._read(start, predicate.first)
            self._leading = False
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
            if kind in OPEN or kind in _OPENERS or (word in _ORDINALS and i + 2 < end):
                i = self._noun_phrase(i, end)
            elif kind in _SUBORDINATE or word in ("before", "after"):
                joins = words[i : i + 3] == ["as", "well", "as"]
                i = i + 3 if joins else self._hint(i + 1, end)
            elif kind is Kind.PREPOSITION:
                i = self._prepositional(i, end)
            else:
                if kind is Kind.PARTICLE and not self.particle:
                    self.particle = word
                i += 1

    def _prepositional(self, i: int, end: int) -> int:
        words, kinds = self.sentence.words, self.sentence.kinds
        word = words[i]
        if word == "to" and i + 1 < end and is_infinitive(self.sentence, i + 1, self.tagger):
            i += 2
            while i < end and (kinds[i] in OPEN or kinds[i] in _OPENERS):
                self.hints.append(singular(words[i]))
                i += 1
            self._begin("to")
            return i
        has_object = i + 1 < end and kinds[i + 1] not in (Kind.COMMA, Kind.SUBORDINATOR)
        if not has_object or kinds[i + 1] in (Kind.PREPOSITION, Kind.CONJUNCTION):
            self.particle = self.particle or word
        elif word != "about" or not self._preposition:
            self._begin(word)
        return i + 1

    def _hint(self, i: int, end: int) -> int:
        """Read a subordinate clause, up to a comma that a new phrase follows."""
        words, kinds = self.sentence.words, self.sentence.kinds
        while i < end:
            if kinds[i] in OPEN:
                self.hints.append(singular(words[i]))
            elif words[i] == "," and i + 1 < end and kinds[i + 1] is Kind.PREPOSITION:
                break
            i += 1
        return i

    def _noun_phrase(self, start: int, end: int) -> int:
        words, kinds = self.sentence.words, self.sentence.kinds
        named = False  # whether the phrase could end here
        i = start + (kinds[start] is Kind.ADVERB)
        while i < end:
            kind, word = kinds[i], words[i]
            if kind in OPEN:
                named = named or not (kind is Kind.PARTICIPLE or word in _ADJECTIVES)
            elif word == "of" and i + 1 < end:
                if singular(words[i - 1]) in PLACES and words[i - 1] not in UNIT_WORDS:
                    self._add(start, i)
                    self._begin("of")
                    return i + 1
                named = False
            elif named or not self._continues(i, start, end):
                break
            elif kind is Kind.PRONOUN:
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
        if kinds[i - 1] is Kind.NUMBER and kinds[i + 1] is Kind.NUMBER:
            return words[i] in ("to", "or", "-", "by", "and")
        joins = kinds[i] in (Kind.COMMA, Kind.CONJUNCTION) and kinds[i - 1] in OPEN
        return (joins or kinds[i] is Kind.ADVERB) and i > start and kinds[i + 1] in OPEN

    def _add(self, start: int, end: int) -> None:
        words, kinds, starts, ends, *_ = self.sentence
        while end > start + 1 and (kinds[end - 1] is Kind.PARTICIPLE or words[end - 1] in MANNERS):
            end -= 1
        if end == start + 1 and (kinds[start] is Kind.PARTICIPLE or words[start] in MANNERS):
            return
        mention = Mention(
            start=starts[start],
            end=ends[end - 1],
            role="pp" if self._preposition or self._leading else "dobj",
            preposition=self._preposition,
            phrase=self._phrase,
            words=(),
            text="",
            plural=kinds[end - 1] is Kind.PLURAL,
            pronoun=words[end - 1] in _STAND_INS,
            alternative=start > 0 and words[start - 1] == "or",
            leading=self._leading,
        )
        self._describe(mention, start, end)
        if self._leading and not self._preposition:
            self.hints += mention.words
        else:
            self.mentions.append(mention)

    def _describe(self, mention: Mention, start: int, end: int) -> None:
        """Sort a phrase's words into article, portion, amount, participles and content."""
        words, kinds, starts, *_ = self.sentence
        content: list[str] = []
        number = None
        for i in range(start, end):
            word, kind, last = words[i], kinds[i], i == end - 1
            if word in _ARTICLES and not last and (not mention.article or word == "same"):
                mention.article = _ARTICLES[word]
            elif word in _PORTIONS and (not last or i == start or words[i - 1] == "the"):
                mention.portion = mention.portion or _PORTIONS[word]
            elif kind is Kind.NUMBER:
                number = i if number is None else number
            elif kind is Kind.PARTICIPLE:
                mention.participles += (lemma(word),)
            elif word == "of" and content and singular(content[-1]) in _MEASURES:
                number = start if number is None and content[-1] in UNIT_WORDS else number
                content.clear()
                mention.article = ""
            elif kind in OPEN and (last or content or number is None or word not in UNIT_WORDS):
                content.append(word)
        mention.words = tuple(map(singular, content))
        mention.text = " ".join(content)
        if number is not None and content:
            mention.quantity, mention.unit = parse_amount(self.text[starts[number] : mention.end])
            if mention.quantity and mention.quantity < 1 and not mention.unit:
                mention.portion = self.text[starts[number] : self.sentence.ends[number]]
                mention.quantity = None

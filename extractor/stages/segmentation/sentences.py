"""A step as sentences, with its headings, notes and asides told apart from its instructions."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import compress, count
from typing import NamedTuple

from cookgraph.extractor.stages.text.analysis import split_sentences
from cookgraph.extractor.stages.text.tokens import Tokens
from cookgraph.extractor.stages.text.words import Kind, kind_of
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Mode

_LONGEST_LABEL = 9  # tokens before a colon
_HEADING_OPENERS = frozenset({"for", "to", "make", "prepare", "assemble", "meanwhile"})
_NOT_A_TITLE = _HEADING_OPENERS | {"the", "your", "a", "start", ",", "#", "step"}
_NOTE_LABEL = re.compile(
    r"\b(notes?|tips?|hints?|variations?|source|credits?|nutrition\w*|per serving|yield|copyright"
    r"|photographs?( by)?|calories|serves|makes|ingredient info|market tip)$"
)
_AHEAD = frozenset({"ahead", "advance", "beforehand"})
# What follows "Can be made a day ahead" belongs to that aside while it is about storage.
_STORING = verbs_with("stores")

_KEEPING = frozenset({"store", "leftover", "leftovers", "month", "months"})


class Sentence(NamedTuple):
    """The tokens of one sentence, without what it holds in brackets.

    `verbs` indexes these tokens. With no verbs, it is a note or, given `heading`, a title.
    """

    words: list[str]
    kinds: list[Kind]
    starts: list[int]
    ends: list[int]
    verbs: list[int]
    mode: Mode = "required"
    heading: str | None = None
    bracketed: bool = False


def first_clause_is_finite(kinds: list[Kind], start: int) -> bool:
    """Whether the words from `start` are a statement ("Dough will be sticky"), not an order."""
    for i in range(start + 1, min(start + 6, len(kinds))):
        if kinds[i] == "auxiliary":
            return True
        if kinds[i] not in ("plain", "plural", "gerund", "adverb"):
            break
    return False


def sentences(tokens: Tokens, verbs: Set[int], *, given: bool) -> Iterator[Sentence]:
    """The sentences of a step, each followed by those in its brackets.

    Verbs that are `given` count even where a heading or a note seems to stand.
    """
    return _Splitter(tokens, verbs, given).passage(0, len(tokens.words), bracketed=False)


class _Splitter:
    def __init__(self, tokens: Tokens, verbs: Set[int], given: bool) -> None:
        self.tokens = tokens
        self.given = given
        self.verbs = verbs
        self.has_colon = ":" in tokens.words

    def passage(self, start: int, end: int, *, bracketed: bool) -> Iterator[Sentence]:
        """The sentences of a whole step, or of one pair of brackets."""
        noting = ahead = False
        words = self.tokens.words
        for positions, brackets in split_sentences(words, start, end, bracketed=bracketed):
            whole = not bracketed and len(positions) >= end - 1
            label = self._label(positions, whole=whole) if whole or self.has_colon else 0
            if label:
                heading = self._sentence(positions[:label], bracketed)
                noting = bool(_NOTE_LABEL.search(" ".join(heading.words)))
                ahead = not _AHEAD.isdisjoint(heading.words)
                title = None if noting or ahead else _title(heading.words)
                yield heading._replace(verbs=[], heading=title)
                positions = positions[label + 1 :]
            if positions:
                sentence = self._sentence(positions, bracketed)
                storing = ahead and (bracketed or label or _is_about_storing(sentence))
                ahead = bool(storing) or _offers_to_make_ahead(sentence)
                if noting:
                    yield self._in_note(sentence)
                elif ahead or _is_about_keeping(sentence):
                    yield sentence._replace(mode="make-ahead")
                else:
                    yield sentence
            for inside in brackets:
                for aside in self.passage(*inside, bracketed=True):
                    yield self._in_note(aside) if noting else aside

    def _in_note(self, sentence: Sentence) -> Sentence:
        return sentence._replace(mode="optional") if self.given else sentence._replace(verbs=[])

    def _label(self, positions: Sequence[int], *, whole: bool) -> int:
        """How many tokens at the start of a sentence are a label such as "For the sauce:"."""
        words = [self.tokens.words[i] for i in positions[: _LONGEST_LABEL + 1]]
        if ":" in words:
            colon = words.index(":")
            rest = positions[colon + 1 :]
            orders = not self.verbs.isdisjoint(positions[:colon])
            summary = not self.given and (not rest or not self.verbs.isdisjoint(rest))
            return colon if not orders or summary else 0
        unpunctuated = whole and self.tokens.starts[-1] == self.tokens.ends[-1]
        if unpunctuated and 0 < len(words) < _LONGEST_LABEL - 2:
            orders = self.given or not self.verbs.isdisjoint(positions[1:])
            if self.verbs.isdisjoint(positions) or (words[0] in _HEADING_OPENERS and not orders):
                return len(words)
        return 0

    def _sentence(self, positions: Sequence[int], bracketed: bool) -> Sentence:
        first, last = positions[0], positions[-1] + 1
        words, starts, ends = self.tokens
        if last - first == len(positions):
            words, starts, ends = words[first:last], starts[first:last], ends[first:last]
        else:
            words = [words[i] for i in positions]
            starts, ends = [starts[i] for i in positions], [ends[i] for i in positions]
        verbs = list(compress(count(), map(self.verbs.__contains__, positions)))
        mode: Mode = "optional" if bracketed else "required"
        kinds = list(map(kind_of, words))
        return Sentence(words, kinds, starts, ends, verbs, mode, None, bracketed)


def _offers_to_make_ahead(sentence: Sentence) -> bool:
    if _AHEAD.isdisjoint(sentence.words):
        return False
    if not sentence.verbs or sentence.words[0] in ("if", "to", "you"):
        return True
    return not _AHEAD.isdisjoint(sentence.words[: sentence.verbs[0]])


def _is_about_storing(sentence: Sentence) -> bool:
    return not sentence.verbs or sentence.words[sentence.verbs[0]] in _STORING


def _is_about_keeping(sentence: Sentence) -> bool:
    """Whether the sentence tells how to keep the finished dish."""
    if _KEEPING.isdisjoint(sentence.words) or not sentence.verbs:
        return False
    verb = sentence.words[sentence.verbs[0]]
    if verb == "store":
        return "until" not in sentence.words
    return verb in ("freeze", "keep", "refrigerate", "cover") and "least" not in sentence.words


def _title(words: list[str]) -> str | None:
    return " ".join(word for word in words if word not in _NOT_A_TITLE) or None


def announced_title(sentence: Sentence) -> str | None:
    """The "sauce" of "Make the sauce.", where that is no action."""
    words = sentence.words[2:] if sentence.words[:2] == ["meanwhile", ","] else sentence.words
    announces = words[:2] in (["make", "the"], ["prepare", "the"], ["for", "the"])
    return _title(words) if announces and len(words) < _LONGEST_LABEL - 2 else None


def inline_title(sentence: Sentence) -> str | None:
    """The "sauce" of "For the sauce, melt the butter" or "To make the sauce, ..."."""
    if sentence.verbs[0] < 3:
        return None
    words = sentence.words[: sentence.verbs[0]]
    words = words[2:] if words[:2] == ["meanwhile", ","] else words
    if words[:2] in (["for", "the"], ["to", "make"], ["to", "prepare"]):
        return _title(words[: words.index(",")] if "," in words else words)
    return None

"""A step as sentences, with its headings, notes and asides told apart from its instructions."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import itemgetter

import msgspec

from cookgraph.extractor.stages.text.analysis import Extent, split_sentences
from cookgraph.extractor.stages.text.tags import tags_of
from cookgraph.extractor.stages.text.tokens import Tokens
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
_ASIDE_CUES = _AHEAD | _KEEPING


class Sentence(msgspec.Struct, gc=False):
    """The tokens of one sentence, without what it holds in brackets.

    `verbs` indexes these tokens. With no verbs, it is a note or, given `heading`, a title.
    """

    step: str  # the text that its offsets point into
    words: tuple[str, ...]
    tags: str
    starts: Sequence[int]
    ends: Sequence[int]
    verbs: list[int]
    mode: Mode = "required"
    heading: str | None = None
    bracketed: bool = False


class SentenceReader:
    """Reads one step. Verbs that are `given` count even where a heading or note seems to stand."""

    def __init__(self, step: str, tokens: Tokens, verbs: Iterable[int], given: bool) -> None:
        self.step = step
        self.tokens = tokens
        self.words = tuple(tokens.words)
        self.tags = tags_of(self.words)
        self.verbs = sorted(verbs)
        self.given = given
        self.unpunctuated = tokens.starts[-1] == tokens.ends[-1]
        self.may_have_label = self.unpunctuated or ":" in self.tags

    def read(self, extents: list[Extent], bracketed: bool = False) -> list[Sentence]:
        """The sentences of the step or of a pair of brackets, each followed by its brackets'."""
        found = []
        noting = ahead = False
        for positions, brackets in extents:
            sentence = self._sentence(positions, bracketed) if positions else None
            label = self._label(sentence) if sentence and self.may_have_label else 0
            if label:
                heading = self._sentence(positions[:label], bracketed)
                noting = bool(_NOTE_LABEL.search(" ".join(heading.words)))
                ahead = not _AHEAD.isdisjoint(heading.words)
                heading.verbs = []
                heading.heading = None if noting or ahead else _title(heading.words)
                found.append(heading)
                rest = positions[label + 1 :]
                sentence = self._sentence(rest, bracketed) if rest else None
            if sentence:
                found.append(sentence)
                if noting:
                    self._put_in_note(sentence)
                elif ahead or not _ASIDE_CUES.isdisjoint(sentence.words):
                    storing = ahead and (bracketed or label > 0 or _is_about_storing(sentence))
                    ahead = storing or _offers_to_make_ahead(sentence)
                    if ahead or _is_about_keeping(sentence):
                        sentence.mode = "make-ahead"
            for start, end in brackets:
                asides = self.read(split_sentences(self.tags, start, end), True)
                found += map(self._put_in_note, asides) if noting else asides
        return found

    def _put_in_note(self, sentence: Sentence) -> Sentence:
        if self.given:
            sentence.mode = "optional"
        else:
            sentence.verbs = []
        return sentence

    def _label(self, sentence: Sentence) -> int:
        """How many tokens at the start of a sentence are a label such as "For the sauce:".

        A whole step without a full stop may be a label without a colon.
        """
        words, verbs = sentence.words, sentence.verbs
        if 0 <= (colon := sentence.tags.find(":")) <= _LONGEST_LABEL:
            orders = verbs and verbs[0] < colon
            summary = orders and not self.given and (colon == len(words) - 1 or verbs[-1] > colon)
            return colon if not orders or summary else 0
        if self.unpunctuated and len(self.words) - 1 == len(words) < _LONGEST_LABEL - 2:
            announces = words[0] in _HEADING_OPENERS and verbs == [0] and not self.given
            return len(words) if announces or not verbs else 0
        return 0

    def _sentence(self, positions: Sequence[int], bracketed: bool) -> Sentence:
        first, stop = positions[0], positions[-1] + 1
        starts, ends = self.tokens.starts, self.tokens.ends
        within = self.verbs[bisect_left(self.verbs, first) : bisect_left(self.verbs, stop)]
        mode: Mode = "optional" if bracketed else "required"
        if stop - first == len(positions):
            words, tags = self.words[first:stop], self.tags[first:stop]
            starts, ends = starts[first:stop], ends[first:stop]
            verbs = [i - first for i in within]
        else:
            pick = itemgetter(*positions)
            words, tags = pick(self.words), "".join(pick(self.tags))
            starts, ends = pick(starts), pick(ends)
            verbs = list(compress(count(), map(set(within).__contains__, positions)))
        return Sentence(self.step, words, tags, starts, ends, verbs, mode, None, bracketed)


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
        return "until" not in sentence.words and "least" not in sentence.words
    return verb in ("freeze", "keep", "refrigerate", "cover") and "least" not in sentence.words


def _title(words: Sequence[str]) -> str | None:
    return " ".join(word for word in words if word not in _NOT_A_TITLE) or None


def announced_title(sentence: Sentence) -> str | None:
    """The "sauce" of "Make the sauce.", where that is no action."""
    words = sentence.words[2:] if sentence.words[:2] == ("meanwhile", ",") else sentence.words
    announces = words[:2] in (("make", "the"), ("prepare", "the"), ("for", "the"))
    return _title(words) if announces and len(words) < _LONGEST_LABEL - 2 else None


def inline_title(sentence: Sentence) -> str | None:
    """The title before a first verb: "sauce" in "For the sauce, melt" or "To make the sauce"."""
    words = sentence.words[: sentence.verbs[0]]
    words = words[2:] if words[:2] == ("meanwhile", ",") else words
    if words[:2] in (("for", "the"), ("to", "make"), ("to", "prepare")):
        return _title(words[: words.index(",")] if "," in words else words)
    return None

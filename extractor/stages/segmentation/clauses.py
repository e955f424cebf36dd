"""Steps to clauses: where each action's words begin and end, and whether it must be done."""

import re
from collections.abc import Mapping, Set
from itertools import pairwise
from operator import attrgetter

from cookgraph.extractor.stages.segmentation.chunks import tags_in_context
from cookgraph.extractor.stages.segmentation.clause import Clause, Opening
from cookgraph.extractor.stages.segmentation.phrases import read_phrases
from cookgraph.extractor.stages.segmentation.predicates import Predicate, predicates
from cookgraph.extractor.stages.segmentation.sentences import (
    Sentence,
    SentenceReader,
    announced_title,
    inline_title,
)
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.text.analysis import Text, sentence_spans, split_sentences
from cookgraph.extractor.stages.text.tags import LETTER, letters
from cookgraph.extractor.stages.text.tokens import Tokens
from cookgraph.lexicon import usual_verb
from cookgraph.records import graph
from cookgraph.records.graph import Mode, Note, Pair

_JOINERS = letters("stop comma conjunction")
_ADVERBS = letters("adverb")
_PHRASE_OPENERS = letters("preposition subordinator")
_OR, _NEGATION, _AUXILIARY = LETTER["or"], LETTER["negation"], LETTER["auxiliary"]
_GERUND_JOINERS = frozenset({"by", "while", "whilst", "before", "after"})
_FULL_JOINTS = frozenset({";", "and", "then", "or"})
_MEANWHILE = frozenset({"meanwhile", "meantime", "while", "whilst", "separately"})
_OPTIONAL = re.compile(
    r"\b(if (desired|necessary|needed|liked|wanted|required|preferred"
    r"|you (like|wish|want|prefer|choose))|optional(ly)?|you (can|may|could))\b"
)
# "Add the nuts, if using", but not the list "add the milk and the nuts, if using".
_ONE_IF_USING = re.compile(r"(?:(?! and |, (?!if )).)*\bif using\b(?! \w)")


class ClauseReader:
    """Collects the clauses and notes of a recipe, step by step."""

    def __init__(self, text: Text, tagger: VerbTagger, refused: Set[Pair]) -> None:
        self.recipe, self.listed = text.recipe, text.listed
        self.tagger = tagger
        self.refused = refused
        self.clauses: list[Clause] = []
        self.notes: list[Note] = []
        self.spans: list[graph.Sentence] = []
        self._heading: str | None = None  # the recipe's own, above the step before
        self._section: str | None = None
        self._opening = Opening.STEP

    def read_step(
        self, step: int, tokens: Tokens, verbs: Mapping[int, bool], *, given: bool, gerunds: bool
    ) -> None:
        """Add one step. `verbs` are token positions, true where the action is optional."""
        self._opening = max(self._opening, Opening.STEP)
        if (heading := self.recipe.section_of(step)) != self._heading:
            self._heading = heading
            self._open_section(heading)
        first, text = len(self.clauses), self.recipe.steps[step]
        sentences = SentenceReader(text, tokens, verbs, given)
        extents = split_sentences(sentences.tags, 0, len(sentences.tags))
        self.spans += sentence_spans(step, tokens, extents)
        offers = _may_offer(text.lower())
        for sentence in sentences.read(extents):
            found = predicates(sentence, self.tagger, self.listed, given=given, gerunds=gerunds)
            if found and self.refused:
                found = [p for p in found if (step, sentence.starts[p.first]) not in self.refused]
            if found:
                if sentence.verbs[0] > 2 and (title := inline_title(sentence)):
                    self._open_section(title)
                self._add_clauses(step, sentence, found, offers)
            else:
                self._add_note(step, sentence)
        if "(" in sentences.tags:
            self.clauses[first:] = _in_text_order(self.clauses[first:], text)
        if True in verbs.values():
            optional = {tokens.starts[i] for i, is_optional in verbs.items() if is_optional}
            for clause in self.clauses[first:]:
                if clause.start in optional and clause.mode == "required" and not clause.gerund:
                    clause.mode = "optional"

    def _open_section(self, title: str | None) -> None:
        self._section = title
        self._opening = Opening.SECTION

    def _add_note(self, step: int, sentence: Sentence) -> None:
        if title := sentence.heading or announced_title(sentence):
            self._open_section(title)
        if not sentence.bracketed or _is_statement(sentence):
            self.notes.append(Note(step=step, start=sentence.starts[0], end=sentence.ends[-1]))

    def _add_clauses(
        self, step: int, sentence: Sentence, found: list[Predicate], offers: bool
    ) -> None:
        words, starts, ends = sentence.words, sentence.starts, sentence.ends
        text, tags = sentence.step, tags_in_context(sentence, self.tagger)
        may_forbid, has_choices = _NEGATION in tags, offers or _OR in tags
        mode, stop, length = sentence.mode, 0, len(words)
        for later, predicate in enumerate(found, 1):
            first, last, start = predicate.first, predicate.last, stop
            end = stop = _cut(sentence, predicate, found[later]) if later < len(found) else length
            joint = words[start:first]
            while start < first and (tags[start] in _JOINERS or words[start] == "then"):
                start += 1
            if may_forbid:
                end = self._before_prohibition(step, sentence, last + 1, stop)
            while tags[end - 1] in _JOINERS and end > last + 1:
                end -= 1
            closing = ends[end - 1]
            if end == length and "(" in text and not sentence.bracketed:
                closing = _with_brackets(text, closing)
            if has_choices:
                mode = _mode(sentence, mode, joint, text[starts[start] : closing], predicate)
            clause = Clause(
                step=step,
                start=starts[first],
                end=ends[last],
                clause_start=starts[start],
                clause_end=closing,
                verb=predicate.verb,
                usual=usual_verb(predicate.verb),
                gerund=predicate.gerund,
                mode=mode,
                opening=self._opening,
                section=self._section,
            )
            if joint:
                _read_joint(clause, joint, opens_sentence=later == 1)
            read_phrases(clause, sentence, tags, start, end, predicate)
            self.clauses.append(clause)
            self._opening = Opening.NONE
        self._opening = Opening.SENTENCE

    def _before_prohibition(self, step: int, sentence: Sentence, start: int, end: int) -> int:
        """Where a clause ends if "do not boil" or the like follows it. That part is a note."""
        words = sentence.words
        for i in range(start, end):
            forbids = words[i] in ("don't", "dont", "never") or words[i : i + 2] == ("do", "not")
            if forbids and sentence.tags[i - 1] in _JOINERS:
                note = Note(step=step, start=sentence.starts[i], end=sentence.ends[end - 1])
                self.notes.append(note)
                return i
        return end


def _read_joint(clause: Clause, joint: tuple[str, ...], *, opens_sentence: bool) -> None:
    """Note what the words before a verb say of its place in time."""
    if ";" in joint:
        clause.opening = max(clause.opening, Opening.SEMICOLON)
    if clause.gerund:
        clause.postponed = opens_sentence and "before" in joint
    else:
        clause.meanwhile = not _MEANWHILE.isdisjoint(joint)


def _in_text_order(clauses: list[Clause], text: str) -> list[Clause]:
    """A step's clauses without overlaps. Brackets are read after their sentence, but lie in it."""
    clauses.sort(key=attrgetter("start"))
    for clause, following in pairwise(clauses):
        if clause.clause_end > following.clause_start:
            following.clause_start = max(following.clause_start, clause.end)
            own = text[clause.end : following.clause_start]
            clause.clause_end = clause.end + len(own.rstrip(" ([,;"))
    return clauses


_TRAILING_BRACKETS = re.compile(r"\s*\([^().]*\)")


def _with_brackets(text: str, end: int) -> int:
    """The end of a sentence's last clause, with "(about 5 minutes)" if that follows."""
    trailing = _TRAILING_BRACKETS.match(text, end)
    return trailing.end() if trailing else end


def _is_statement(sentence: Sentence) -> bool:
    return _AUXILIARY in sentence.tags or _NEGATION in sentence.tags


def _cut(sentence: Sentence, previous: Predicate, predicate: Predicate) -> int:
    """Where the clause of `predicate` begins, with the words that join it to the one before."""
    words, tags = sentence.words, sentence.tags
    floor = max(previous.last, previous.extra) + 1
    cut = predicate.first
    while cut > floor and (
        tags[cut - 1] in _JOINERS
        or (predicate.gerund and words[cut - 1] in _GERUND_JOINERS)
        or (tags[cut - 1] in _ADVERBS and predicate.gerund and words[cut - 2] in _GERUND_JOINERS)
        or (tags[cut - 1] in _ADVERBS and not _JOINERS.isdisjoint(tags[max(cut - 4, 0) : cut]))
        or words[cut - 1] == "then"
    ):
        cut -= 1
    while cut < predicate.first and tags[cut] in _ADVERBS and words[cut] != "then":
        cut += 1
    joint = words[cut : predicate.first]
    if predicate.gerund or not _FULL_JOINTS.isdisjoint(joint):
        return cut
    # A phrase may stand between the joint and the verb: "...; in a large bowl, whisk".
    for i in range(cut - 1, floor - 1, -1):
        opens_phrase = tags[i + 1] in _PHRASE_OPENERS or words[i + 1] == "use"
        if words[i] in (";", "then") or (words[i] == "and" and opens_phrase):
            return i
    return cut


def _mode(
    sentence: Sentence, previous: Mode, joint: tuple[str, ...], text: str, predicate: Predicate
) -> Mode:
    """A clause's mode. A condition or an "or" holds to the end of its sentence or semicolon."""
    if sentence.mode == "make-ahead":
        return sentence.mode
    if "alternatively" in joint or "or" in joint[:2]:
        return "alternative"
    text = text.lower()
    offered = _may_offer(text) and (_OPTIONAL.search(text) or _ONE_IF_USING.match(text))
    if offered or (joint[:1] == ("if",) and not predicate.gerund):
        return "optional"
    accompanies = predicate.gerund and "before" not in joint
    carried = accompanies or sentence.words[0] in ("if", "or", "alternatively", "optionally")
    return previous if carried and ";" not in joint else sentence.mode


def _may_offer(text: str) -> bool:
    """Whether a text in lower case has a word that could make an action a choice."""
    return "if " in text or "you " in text or "option" in text or "alternativ" in text

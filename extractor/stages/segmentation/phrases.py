"""The noun phrases around a verb: its direct object, its prepositional phrases and its hints."""

from itertools import compress

from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients import parse_amount
from cookgraph.extractor.stages.segmentation.chunks import CHUNK, GAP
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.extractor.stages.segmentation.noun_phrase import describe
from cookgraph.extractor.stages.segmentation.predicates import Predicate
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.extractor.stages.text.tags import letters
from cookgraph.lexicon.stems import singular

_AWAITING = frozenset({"after", "once", "when"})
_POSTURES = frozenset({"up", "down"})
_OPEN = letters("open")


def read_phrases(
    clause: Clause, sentence: Sentence, tags: str, start: int, end: int, verb: Predicate
) -> None:
    """Give a clause the mentions, hints and particle of its tokens, from `start` to `end`."""
    number = 1
    if start < verb.first:
        number += _read(clause, sentence, tags, start, verb.first, 0, verb.has_subject)
        if sentence.words[start] in _AWAITING:
            clause.awaited = clause.hints
    if verb.extra > 0:
        tags, end = tags[: verb.extra] + GAP + tags[verb.extra + 1 :], max(end, verb.extra)
    if verb.last + 1 < end:
        _read(clause, sentence, tags, verb.last + 1, end, number, True)


def _read(
    clause: Clause, sentence: Sentence, tags: str, start: int, end: int, number: int, bare: bool
) -> int:
    """Read one side of the verb. Each preposition raises the phrases' `number`, which is returned.

    A phrase without a preposition is the direct object if `bare` ones can be, and else a hint.
    """
    words, preposition = sentence.words, None
    leading = sentence.starts[start] < clause.start
    for chunk in CHUNK.finditer(tags, start, end):
        rule, (first, stop) = chunk.lastgroup, chunk.span()
        if rule == "noun_phrase":
            if stop < end and words[stop] in _POSTURES:
                stop = _before_side(words, stop)
            if not (noun := describe(words[first:stop])):
                continue
            if not (preposition or bare):
                clause.hints += noun.mention.words
                continue
            mention = replace(
                noun.mention,
                start=sentence.starts[first],
                end=sentence.ends[first + noun.last],
                role="pp" if preposition else "dobj",
                preposition=preposition,
                phrase=number,
                leading=leading,
                alternative=words[first - 1] == "or" and first > 0,
            )
            if noun.amount is not None:
                _measure(mention, sentence, first + noun.amount)
            clause.mentions.append(mention)
        elif rule == "preposition":
            if not preposition or words[first] != "about":  # "for about 5 minutes"
                preposition, number = words[first], number + 1
        elif rule == "particle":
            clause.particle = clause.particle or words[first]
        elif rule:
            if words[first] == "to":
                preposition, number = "to", number + 1
            is_hint = map(_OPEN.__contains__, chunk[rule])
            clause.hints += tuple(map(singular, compress(words[chunk.start(rule) : stop], is_hint)))
    return number


def _measure(mention: Mention, sentence: Sentence, first: int) -> None:
    """Read the amount that starts at a token. A bare fraction is a portion: "1/2 the milk"."""
    start = sentence.starts[first]
    mention.quantity, mention.unit = parse_amount(sentence.step[start : mention.end])
    if mention.quantity and mention.quantity < 1 and not mention.unit:
        mention.portion = sentence.step[start : sentence.ends[first]]
        mention.quantity = None


def _before_side(words: tuple[str, ...], stop: int) -> int:
    """Where a phrase that "up" or "down" follows ends: before "skin side down", if it has that."""
    if not words[stop - 1].endswith(("side", "sides")):
        return stop
    return max(stop - (1 if "-" in words[stop - 1] else 2), 0)

"""The noun phrases around a verb: its direct object, its prepositional phrases and its hints."""

from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients import parse_amount
from cookgraph.extractor.stages.segmentation.chunks import GAP, layout_of
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.extractor.stages.segmentation.noun_phrase import describe
from cookgraph.extractor.stages.segmentation.predicates import Predicate
from cookgraph.extractor.stages.segmentation.sentences import Sentence
from cookgraph.lexicon.stems import singular

_AWAITING = frozenset({"after", "once", "when"})
_POSTURES = frozenset({"up", "down"})


def read_phrases(
    clause: Clause, sentence: Sentence, tags: str, start: int, end: int, verb: Predicate
) -> None:
    """Give a clause the mentions, hints and particle of its tokens, from `start` to `end`."""
    number = 1
    if start < verb.first:
        number += _read(clause, sentence, tags[start : verb.first], start, 0, verb)
        if sentence.words[start] in _AWAITING:
            clause.awaited = clause.hints
    if verb.extra > 0:
        tags, end = tags[: verb.extra] + GAP + tags[verb.extra + 1 :], max(end, verb.extra)
    if (start := verb.last + 1) < end:
        _read(clause, sentence, tags[start:end], start, number, verb)


def _read(
    clause: Clause, sentence: Sentence, tags: str, offset: int, number: int, verb: Predicate
) -> int:
    """Read one side of the verb, numbering phrases from `number`. Count its prepositions.

    Before the verb, a phrase without a preposition is only a hint, unless it is the subject.
    """
    layout, leading = layout_of(tags), offset < verb.first
    words = sentence.words[offset : offset + len(tags) + 1]
    for first, stop, preposition, later in layout.phrases:
        if stop < len(words) and words[stop] in _POSTURES:
            stop = _before_side(words, stop)
        if not (noun := describe(words[first:stop])):
            continue
        if leading and preposition is None and not verb.has_subject:
            clause.hints += noun.mention.words
            continue
        first += offset
        mention = replace(
            noun.mention,
            start=sentence.starts[first],
            end=sentence.ends[first + noun.last],
            phrase=number + later,
            leading=leading,
        )
        if preposition is not None:
            mention.role, mention.preposition = "pp", words[preposition]
        if sentence.words[first - 1] == "or" and first:
            mention.alternative = True
        if noun.amount is not None:
            _measure(mention, sentence, first + noun.amount)
        clause.mentions.append(mention)
    if layout.hints:
        clause.hints += tuple(map(singular, map(words.__getitem__, layout.hints)))
    if layout.particle is not None and not clause.particle:
        clause.particle = words[layout.particle]
    return layout.prepositions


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

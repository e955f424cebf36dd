"""A recipe's steps as one row of tokens: their numbers, their traits and their surroundings."""

from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary, stem_of
from cookgraph.extractor.stages.segmentation.pantry import listed_lines
from cookgraph.extractor.stages.text.analysis import Text
from cookgraph.lexicon.stems import singular

CONTEXT_FLAGS = 16
_SHORT, _LONG = 6, 14  # tokens in a sentence


class TokenRow(NamedTuple):
    """`firsts` has the position of each step's first token, and then the row's length."""

    numbers: NDArray[np.int32]
    flags: NDArray[np.uint8]  # a token's traits, then its context
    stems: list[str]
    firsts: list[int]


def token_row(text: Text, vocabulary: Vocabulary) -> TokenRow:
    """All that the network is told about the tokens."""
    words = list(chain.from_iterable(step.words for step in text.steps))
    firsts = [0, *accumulate(len(step.words) for step in text.steps)]
    stems = list(map(stem_of, words))
    flags = np.concatenate([vocabulary.trait_rows(words), _context(text, words, firsts).T], 1)
    return TokenRow(np.array(vocabulary.numbers(words), np.int32), flags, stems, firsts)


def _context(text: Text, words: list[str], firsts: list[int]) -> NDArray[np.uint8]:
    lines = listed_lines(text.recipe)
    nouns = list(map(singular, words))
    flags = np.zeros((CONTEXT_FLAGS, len(words)), np.uint8)
    word_lists = (
        frozenset().union(*[line.words for line in lines]),
        frozenset().union(*[line.naming.words for line in lines]),
        frozenset().union(*[line.naming.heads for line in lines]),
    )
    for row, listed in enumerate(word_lists):
        flags[row] = _flags(bytes(map(listed.__contains__, nouns)))
    steps = zip(text.recipe.steps, text.steps, strict=True)
    initials = [written[i : i + 1] for written, tokens in steps for i in tokens.starts]
    flags[3] = _flags(bytes(map(str.isupper, initials)))
    flags[4] = _flags(bytes(map(bool, initials)))  # not a full stop that the text lacks
    flags[5, firsts[:-1]] = 1
    flags[6, : firsts[min(1, len(text.steps))]] = 1
    flags[7, firsts[max(-2, -len(firsts))] :] = 1

    if "(" in words:
        opened, closed = (_flags(bytes(map(sign.__eq__, words))).cumsum() for sign in "()")
        flags[8] = opened > closed
    _mark_headings(flags[9:], text, firsts)
    return flags


def _mark_headings(flags: NDArray[np.uint8], text: Text, firsts: list[int]) -> None:
    """The signs of a heading: it is short, it opens a step that goes on, its words come again in
    that step, and the other steps open likewise."""
    is_short, is_long, opens, labels, recurs, customary, alone = flags
    headed = 0
    for first, (words, _, _) in zip(firsts, text.steps, strict=False):
        start, end = 0, len(words)
        while start < end:
            stop = words.index(".", start) + 1
            if not _SHORT < stop - start < _LONG:
                (is_short if stop - start <= _SHORT else is_long)[first + start : first + stop] = 1
            start = stop
        opening = words.index(".")
        if ":" in words[:opening]:
            opening = words.index(":")
            labels[first : first + opening] = 1
        if opening >= end - 2:
            alone[first : first + end] = 1
        elif opening < _LONG:
            opens[first : first + opening] = 1
            headed += opening <= _SHORT
            later = set(map(stem_of, words[opening:])) - {""}
            recurs[first : first + opening] = [stem_of(word) in later for word in words[:opening]]
    if 2 * headed >= max(len(text.steps), 3):
        customary |= opens


def _flags(values: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(values, np.uint8)

"""A recipe's steps as one row of tokens: their numbers, their traits and their surroundings."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary
from cookgraph.extractor.stages.segmentation.pantry import listed_lines
from cookgraph.extractor.stages.text.analysis import Text

CONTEXT_FLAGS = 16
_SHORT, _LONG = 6, 14  # tokens in a sentence
_BRACKETS = {"(": 1, ")": -1}


class TokenRow(NamedTuple):
    """`firsts` has the position of each step's first token, and then the row's length."""

    numbers: Sequence[int]
    traits: bytes  # for each token, a 1 or 0 for each trait
    context: bytes  # for each of the `CONTEXT_FLAGS`, a 1 or 0 for each token
    stems: Sequence[str]
    firsts: list[int]

    def arrays(self) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
        """The numbers, and for each token its traits and then its context."""
        traits = np.frombuffer(self.traits, np.uint8).reshape(len(self.numbers), -1)
        context = np.frombuffer(self.context, np.uint8).reshape(CONTEXT_FLAGS, -1)
        return np.array(self.numbers, np.int32), np.concatenate([traits, context.T], 1)


def token_row(text: Text, vocabulary: Vocabulary) -> TokenRow:
    """All that the network is told about the tokens."""
    words, firsts = [], [0]
    for step in text.steps:
        words += step.words
        firsts.append(len(words))
    entries = map(vocabulary.entry, words)
    numbers, traits, stems, nouns = zip(*entries, strict=True) if words else ((), (), (), ())
    flags = _listed(text, nouns) + _layout(text, words, firsts) + _headings(words, stems, firsts)
    return TokenRow(numbers, b"".join(traits), b"".join(flags), stems, firsts)


def _listed(text: Text, nouns: Sequence[str]) -> list[bytearray]:
    """Whether each word is on a line of the list, in a food's name, and the last word of one."""
    lines = listed_lines(text.recipe)
    rank = {word: 1 for line in lines for word in line.words}
    rank |= {word: 2 for line in lines for word in line.naming.words}
    rank |= {word: 3 for line in lines for word in line.naming.heads}
    ranks = bytearray(map(rank.get, nouns, repeat(0)))
    return [ranks.translate(table) for table in _AT_LEAST]


_AT_LEAST = [bytes(rank >= least for rank in range(256)) for least in (1, 2, 3)]


def _layout(text: Text, words: list[str], firsts: list[int]) -> list[bytearray]:
    """Whether each token has a capital, is written (a last full stop may not be), opens a step,
    is in the first step, is in the last, and is in brackets."""
    flags = [bytearray(len(words)) for _ in range(6)]
    capital, written, opens, first_step, last_step, bracketed = flags
    for step, tokens, (first, end) in zip(
        text.recipe.steps, text.steps, pairwise(firsts), strict=True
    ):
        last = end - (tokens.starts[-1] == len(step))
        capital[first:last] = [step[i].isupper() for i in tokens.starts[: last - first]]
        _set(written, first, last)
        opens[first] = 1
    if text.steps:
        _set(first_step, 0, firsts[1])
        _set(last_step, firsts[-2], firsts[-1])
    if "(" in words:
        depths = accumulate(map(_BRACKETS.get, words, repeat(0)))
        bracketed[:] = [depth > 0 for depth in depths]
    return flags


def _headings(words: list[str], stems: Sequence[str], firsts: list[int]) -> list[bytearray]:
    """The signs of a heading: it is short, it opens a step that goes on, its words come again in
    that step, and the other steps open likewise."""
    flags = [bytearray(len(words)) for _ in range(7)]
    is_short, is_long, opens, labels, recurs, customary, alone = flags
    headed = 0
    for first, end in pairwise(firsts):
        start = first
        while start < end:
            stop = words.index(".", start) + 1
            if not _SHORT < stop - start < _LONG:
                _set(is_short if stop - start <= _SHORT else is_long, start, stop)
            start = stop
        opening = words.index(".", first)
        if ":" in words[first:opening]:
            opening = words.index(":", first)
            _set(labels, first, opening)
        if opening >= end - 2:
            _set(alone, first, end)
        elif opening - first < _LONG:
            _set(opens, first, opening)
            headed += opening - first <= _SHORT
            later = set(filter(None, stems[opening:end]))
            recurs[first:opening] = map(later.__contains__, stems[first:opening])
    if 2 * headed >= max(len(firsts) - 1, 3):
        customary[:] = opens
    return flags


def _set(flags: bytearray, start: int, end: int) -> None:
    flags[start:end] = b"\1" * (end - start)

"""The compiled loops of the generative segmenter, over word numbers and marks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.compiling import kernel

EDGE, UNKNOWN = 0, 1  # the word before and after each argument; any word outside the vocabulary
# Marks: a token opens an argument, joins words or clauses, ends a sentence, may be a verb, is one.
OPENS, JOINS, STOP, CANDIDATE, SURE = 1, 2, 3, 4, 5
MOST_ARGUMENTS = 3

Integers = NDArray[np.int64]
Numbers = NDArray[np.float64]


class Tables(NamedTuple):
    """P(word | previous) is `bigram` at previous * vocabulary + word, plus back_off * unigram."""

    verb: Numbers  # the log-probability of a verb with 0, 1, 2 or more arguments
    bigram_keys: Integers
    bigram: Numbers
    back_off: Numbers
    unigram: Numbers


@kernel
def best_verbs(words: Integers, marks: Integers, tables: Tables) -> NDArray[np.bool_]:
    """Which tokens are verbs in the likeliest segmentation of each sentence."""
    chosen = np.zeros(len(words), np.bool_)
    start = 0
    for end in np.flatnonzero(marks == STOP):
        _choose(words[start:end], marks[start:end], tables, chosen[start:end])
        start = int(end) + 1
    return chosen


@kernel
def _choose(words: Integers, marks: Integers, tables: Tables, chosen: NDArray[np.bool_]) -> None:
    """Viterbi over one sentence's candidates. Running sums score any stretch between two."""
    n = len(words)
    opening, closing = np.zeros(n), np.zeros(n)
    running, opened = np.zeros(n), np.zeros(n, np.int64)
    for i in range(n):
        opening[i] = _log_bigram(EDGE, words[i], tables)
        closing[i] = _log_bigram(words[i], EDGE, tables)
        if i and marks[i] == OPENS:
            running[i] = running[i - 1] + closing[i - 1] + opening[i]
        elif i:
            running[i] = running[i - 1] + _log_bigram(words[i - 1], words[i], tables)
        opened[i] = opened[i - 1] + (marks[i] == OPENS)

    cuts = np.concatenate((np.array([-1]), np.flatnonzero(marks >= CANDIDATE), np.array([n])))
    best, back = np.full(len(cuts), -np.inf), np.zeros(len(cuts), np.int64)
    best[0], sure = 0.0, 0
    for b in range(1, len(cuts)):
        for a in range(sure, b):
            first, last = cuts[a] + 1, cuts[b] - 1
            score, arguments = best[a], 0
            if first <= last:
                score += opening[first] + running[last] - running[first] + closing[last]
                arguments = opened[last] - opened[first] + (marks[first] != JOINS)
            if a:
                verb = words[cuts[a]] if words[cuts[a]] < len(tables.verb) else UNKNOWN
                score += tables.verb[verb, min(arguments, MOST_ARGUMENTS)]
            if score > best[b]:
                best[b], back[b] = score, a
        if cuts[b] < n and marks[cuts[b]] == SURE:
            sure = b
    a = back[-1]
    while a:
        chosen[cuts[a]] = True
        a = back[a]


@kernel
def _log_bigram(previous: int, word: int, tables: Tables) -> float:
    key = previous * len(tables.unigram) + word
    at = np.searchsorted(tables.bigram_keys, key)
    probability = tables.back_off[previous] * tables.unigram[word]
    if at < len(tables.bigram_keys) and tables.bigram_keys[at] == key:
        probability += tables.bigram[at]
    return float(np.log(probability))


@kernel
def read_off(
    words: Integers, marks: Integers, chosen: NDArray[np.bool_], verbs: int, vocabulary: int
) -> tuple[Integers, Integers]:
    """What a segmentation generates: counts by verb and number of arguments, and bigram keys."""
    counts = np.zeros((verbs, MOST_ARGUMENTS + 1), np.int64)
    bigrams = np.zeros(2 * len(words), np.int64)
    used, previous, verb, arguments = 0, EDGE, -1, 0
    for i in range(len(words)):
        ends_clause = chosen[i] or marks[i] == STOP
        if previous != EDGE and (ends_clause or marks[i] == OPENS):
            bigrams[used] = previous * vocabulary + EDGE
            used, previous = used + 1, EDGE
        if ends_clause:
            if verb >= 0:
                counts[verb if verb < verbs else UNKNOWN, min(arguments, MOST_ARGUMENTS)] += 1
            verb, arguments = words[i] if chosen[i] else -1, 0
        else:
            arguments += previous == EDGE and marks[i] != JOINS
            bigrams[used] = previous * vocabulary + words[i]
            # A possible verb that was passed over is not counted, or it would be lost for good.
            used, previous = used + (marks[i] != CANDIDATE), words[i]
    return counts, bigrams[:used]

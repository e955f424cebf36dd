"""The segmenter of *Mise en Place*, section 6: the verbs that make a sentence likeliest.

    P(R) = P(n) ∏ over the n verbs  P(v) P(m | v) ∏ over its m arguments  P(a)

P(n) is geometric, m is 0, 1, 2 or "3 or more", and P(a) is a bigram model. Prepositions and adverbs
can only open an argument, so the verbs determine the arguments. Hard EM starts from the first word
of each sentence, with everything else uniform.

What differs from the paper: dynamic programming finds the best set of verbs, in place of trying
them all. A verb is admitted by how often it opens a sentence, not by WordNet, and can stand only
where a clause can begin. One that opens a sentence is always taken, and one that is passed over
is left out of the bigram counts, or the bigrams would swallow the verbs round by round. What
precedes a sentence's first verb does not count towards its m.
"""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.arrays import Arrays, pack, unpack
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.stages.segmentation.best_verbs import (
    CANDIDATE,
    EDGE,
    JOINS,
    MOST_ARGUMENTS,
    OPENS,
    STOP,
    SURE,
    UNKNOWN,
    Tables,
    best_verbs,
    read_off,
)
from cookgraph.extractor.stages.segmentation.verb_tagger import listed_words
from cookgraph.extractor.stages.text.tokens import Tokens, tokenize
from cookgraph.extractor.stages.text.words import Kind, first_clause_is_finite, kind_of
from cookgraph.records.recipe import Recipe

_SETTLED = 0.002  # the share by which the verbs' counts may still change
_MOST_ROUNDS = 10
_OPENING_SHARE = 0.004  # of a word's uses: "brown" passes, "chicken" does not
_UNLISTED_VERB = 0.1  # the count of a word that is not among the verbs, but opens a sentence
_FIRST_END = 0.5  # before EM, the chance that an argument ends after any one word
_DISCOUNT = 1.0  # off each bigram, or hard EM would keep every mistake that it made once

_MARKS = {
    **dict.fromkeys(("preposition", "subordinator", "adverb", "particle"), OPENS),
    **dict.fromkeys(("comma", "conjunction", "bracket"), JOINS),
    "stop": STOP,
}
_BEFORE_A_CLAUSE = frozenset({"comma", "conjunction", "bracket"})


class _Text(NamedTuple):
    """Tokens as the kernels take them."""

    words: NDArray[np.int64]
    marks: NDArray[np.int64]


class _Counts(NamedTuple):
    sentences: int
    arguments: NDArray[np.int64]  # by verb and number of arguments
    bigrams: Counter[int]


@dataclass(frozen=True)
class GenerativeSegmenter:
    """A vocabulary whose first `verbs` words are the possible verbs, and the model over it."""

    vocabulary: list[str]
    verbs: int
    tables: Tables

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: i for i, word in enumerate(self.vocabulary)}

    def find(self, tokens: Tokens, listed: Set[str]) -> list[int]:
        """The positions of the verbs in a step, given the words of the ingredient list."""
        chosen = best_verbs(*self._encode(tokens.words, listed), self.tables)
        return [int(i) for i in np.flatnonzero(chosen)]

    def _encode(self, words: list[str], listed: Set[str]) -> _Text:
        ids = [self._ids.get(word, UNKNOWN) for word in words]
        kinds = list(map(kind_of, words))
        marks = [_MARKS.get(kind, 0) for kind in kinds]
        for i, opening in _clause_starts(words, kinds):
            possible = UNKNOWN < ids[i] < self.verbs
            named = words[i] in listed and kinds[i + 1] != "determiner"
            if opening:
                marks[i] = SURE if possible else CANDIDATE
            elif possible and not named:
                marks[i] = CANDIDATE
        return _Text(np.array(ids, np.int64), np.array(marks, np.int64))

    def to_arrays(self) -> Arrays:
        """The stored form."""
        words = {"vocabulary": pack(self.vocabulary), "verbs": np.array([self.verbs])}
        return words | self.tables._asdict()

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        tables = Tables(*(np.array(arrays[name]) for name in Tables._fields))
        return cls(unpack(arrays["vocabulary"]), int(arrays["verbs"][0]), tables)


def _clause_starts(words: list[str], kinds: list[Kind]) -> Iterator[tuple[int, bool]]:
    """Where an imperative could stand, and whether that is the opening of a sentence."""
    before = "stop"
    for i, kind in enumerate(kinds):
        starts = kind == "plain" and (before == "stop" or before in _BEFORE_A_CLAUSE)
        if starts and not first_clause_is_finite(kinds, i):
            yield i, before == "stop"
        if kind != "adverb":
            before = kind
        elif words[i] == "then":
            before = "stop"


def learn_generative_segmenter(corpus: Corpus) -> GenerativeSegmenter:
    """Hard EM: segment everything, count, and estimate anew, until the verbs settle."""
    model = _initial(*corpus.sum(_count_words, None))
    texts = corpus.store(_encode_shard, model)
    before = np.zeros(model.verbs, np.int64)
    for _ in range(_MOST_ROUNDS):
        counts = texts.sum(_segment_and_count, model)
        model = replace(model, tables=_estimate(counts, model))
        uses = counts.arguments.sum(axis=1)
        if np.abs(uses - before).sum() <= _SETTLED * uses.sum():
            break
        before = uses
    return model


def _count_words(recipes: list[Recipe], _: None) -> tuple[Counter[str], Counter[str]]:
    """How often each word occurs, and how often it opens a sentence."""
    seen: Counter[str] = Counter()
    first: Counter[str] = Counter()
    for step in (step for recipe in recipes for step in recipe.steps):
        words = tokenize(step).words
        starts = _clause_starts(words, list(map(kind_of, words)))
        seen.update(words)
        first.update(words[i] for i, opening in starts if opening)
    return seen, first


def _initial(seen: Counter[str], first: Counter[str]) -> GenerativeSegmenter:
    verbs = sorted(word for word, count in first.items() if count >= _OPENING_SHARE * seen[word])
    others = sorted({word for word, count in seen.items() if count > 1}.difference(verbs))
    vocabulary = ["<edge>", "<unknown>", *verbs, *others]
    size, verb_count = len(vocabulary), len(vocabulary) - len(others)
    openings = np.array([first[word] for word in vocabulary[:verb_count]])
    numbers = np.full((verb_count, MOST_ARGUMENTS + 1), 1 / (MOST_ARGUMENTS + 1))
    tables = Tables(
        verb=_verb_table(openings, numbers, another=0.5),
        bigram_keys=np.zeros(0, np.int64),
        bigram=np.zeros(0),
        back_off=np.ones(size),
        unigram=np.where(np.arange(size) == EDGE, _FIRST_END, (1 - _FIRST_END) / size),
    )
    return GenerativeSegmenter(vocabulary, verb_count, tables)


def _encode_shard(recipes: list[Recipe], model: GenerativeSegmenter) -> _Text:
    texts = [model._encode([], frozenset())]
    for recipe in recipes:
        listed = listed_words(recipe)
        texts += (model._encode(tokenize(step).words, listed) for step in recipe.steps)
    return _Text(*map(np.concatenate, zip(*texts, strict=True)))


def _segment_and_count(text: _Text, model: GenerativeSegmenter) -> _Counts:
    chosen = best_verbs(*text, model.tables)
    arguments, bigrams = read_off(*text, chosen, model.verbs, len(model.vocabulary))
    keys, counts = np.unique(bigrams, return_counts=True)
    seen = Counter(dict(zip(keys.tolist(), counts.tolist(), strict=True)))
    return _Counts(int(np.sum(text.marks == STOP)), arguments, seen)


def _estimate(counts: _Counts, model: GenerativeSegmenter) -> Tables:
    """The M-step. Bigrams are smoothed by absolute discounting."""
    size = len(model.vocabulary)
    keys = np.array(sorted(counts.bigrams), np.int64)
    seen = np.array([counts.bigrams[key] for key in keys.tolist()], float)
    previous, following = np.divmod(keys, size)
    totals = np.bincount(previous, seen, size) + 1
    bigram = (seen - _DISCOUNT) / totals[previous]
    unigram = np.bincount(following, minlength=size) + 1.0
    uses = counts.arguments.sum(axis=1)
    numbers = (counts.arguments + 1) / (uses[:, None] + MOST_ARGUMENTS + 1)
    another = (uses.sum() + 1) / (uses.sum() + counts.sentences + 2)
    return Tables(
        verb=_verb_table(uses, numbers, another),
        bigram_keys=keys[bigram > 0],
        bigram=bigram[bigram > 0],
        back_off=1.0 - np.bincount(previous, bigram, size).astype(np.float64),
        unigram=unigram / unigram.sum(),
    )


def _verb_table(
    uses: NDArray[np.int64], numbers: NDArray[np.float64], another: float
) -> NDArray[np.float64]:
    """log of P(one more verb) P(v) P(m | v)."""
    smoothed = uses + _UNLISTED_VERB
    smoothed[UNKNOWN] = _UNLISTED_VERB
    table: NDArray[np.float64] = np.log(another * (smoothed / smoothed.sum())[:, None] * numbers)
    return table

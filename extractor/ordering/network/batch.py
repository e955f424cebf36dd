"""Several bags laid out as flat arrays: the features of each token, all pairs, and shared words.

Nothing here depends on where an item stands in its bag, so learning can read bags in text order.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.ordering.tokens import FUNCTION_WORDS, Bag, stem, stems

Indexes = NDArray[np.int64]

FEATURE_BITS = 22
_MAX_SHARERS = 10  # a word in more items than this ties no two of them together
_FUNCTION_STEMS = np.array(sorted(map(stem, FUNCTION_WORDS)), np.uint32)
_BUCKETS = np.array([1, 2, 3, 4, 6, 9, 13, 19, 28])


class Batch(NamedTuple):
    """Items are numbered through all bags; a pair is two different items of one bag."""

    features: Indexes  # (tokens, kinds): each token's hashed features
    item_of: Indexes  # per token
    lengths: Indexes  # per item: its number of tokens
    bag_of: Indexes  # per item
    sizes: Indexes  # per bag: its number of items
    left: Indexes  # per pair, ascending
    right: Indexes  # per pair
    mirror: Indexes  # per pair: the pair of the same items the other way round
    link_of: Indexes  # per pair: its link, from 1, or 0 where its items share no word
    shared_token: Indexes  # per shared word: its token in the pair's left item
    shared_pair: Indexes  # per shared word


def batch_of(bags: Sequence[Bag]) -> Batch:
    """Lay out bags of two or more items each."""
    tokens = np.concatenate([bag.tokens for bag in bags])
    lengths = np.concatenate([bag.lengths for bag in bags])
    sizes = np.array([len(bag.lengths) for bag in bags])
    item_of, position = _runs(lengths)
    bag_of, rank = _runs(sizes)

    partners = sizes[bag_of] - 1
    left, nth = _runs(partners)
    right = left - rank[left] + nth + (nth >= rank[left])
    first_pair = np.cumsum(partners) - partners

    def pair(one: Indexes, other: Indexes) -> Indexes:
        return np.asarray(first_pair[one] + rank[other] - (other > one))

    sharers, shared_token, shared_with = _shared_words(stems(tokens), item_of, bag_of[item_of])
    shared_pair = pair(item_of[shared_token], item_of[shared_with])
    linked = np.minimum(np.bincount(shared_pair, minlength=len(left)), 1)
    features = _features(tokens, position, lengths[item_of], sizes[bag_of[item_of]], sharers)
    return Batch(
        features=features,
        item_of=item_of,
        lengths=lengths,
        bag_of=bag_of,
        sizes=sizes,
        left=left,
        right=right,
        mirror=pair(right, left),
        link_of=np.cumsum(linked) * linked,
        shared_token=shared_token,
        shared_pair=shared_pair,
    )


def _runs(counts: Indexes) -> tuple[Indexes, Indexes]:
    """For runs of these lengths, each element's run and its place in it."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (np.cumsum(counts) - counts)[run]


def _shared_words(
    words: NDArray[np.uint32], item_of: Indexes, bag_of: Indexes
) -> tuple[Indexes, Indexes, Indexes]:
    """How many items have each token's word, and the pairs of tokens that tie two items."""
    keys = bag_of << 32 | words
    by_word = np.argsort(keys, kind="stable")
    new_word = np.diff(keys[by_word], prepend=-1) != 0
    new_item = new_word | (np.diff(item_of[by_word], prepend=-1) != 0)
    group = np.cumsum(new_word) - 1
    counts = np.bincount(group[new_item])
    sharers = np.empty_like(by_word)
    sharers[by_word] = counts[group]

    mentions = by_word[new_item]  # a word's first token in each item, grouped by word
    _, place = _runs(counts)
    nearest = _FUNCTION_STEMS.take(np.searchsorted(_FUNCTION_STEMS, words[mentions]), mode="clip")
    ties = (words[mentions] != nearest) & (sharers[mentions] <= _MAX_SHARERS)
    one, nth = _runs((sharers[mentions] - 1) * ties)
    other = one - place[one] + nth + (nth >= place[one])
    return sharers, mentions[one], mentions[other]


def _features(
    tokens: NDArray[np.uint32], position: Indexes, length: Indexes, size: Indexes, sharers: Indexes
) -> Indexes:
    """Each token with the words around it, its item's first word, and its spread in the bag."""
    word = stems(tokens)
    before = np.where(position > 0, np.roll(tokens, 1), 0)
    earlier = np.where(position > 1, np.roll(word, 2), 0)
    after = np.where(position < length - 1, np.roll(word, -1), 0)
    opening = word[np.arange(len(word)) - position]
    nothing = np.zeros_like(word)
    kinds = (
        (word, nothing),
        (tokens, np.minimum(sharers, 3)),
        (before, nothing),
        (earlier, nothing),
        (after, nothing),
        (opening, nothing),
        (before, tokens),
        (opening, word),
        (_bucket(position), _bucket(length)),
        (_bucket(sharers), _bucket(size)),
    )
    first, second = (np.array(column, np.uint64) for column in zip(*kinds, strict=True))
    # This hash is part of the stored model, and must not change.
    mixed = first * 0x9E3779B97F4A7C15 + np.arange(len(kinds), dtype=np.uint64)[:, None]
    mixed = (mixed * 0xBF58476D1CE4E5B9 ^ second) * 0x94D049BB133111EB
    return np.asarray(mixed.T >> 64 - FEATURE_BITS, np.int64, order="C")


def _bucket(counts: Indexes) -> Indexes:
    return np.searchsorted(_BUCKETS, counts, side="right")

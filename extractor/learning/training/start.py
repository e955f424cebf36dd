"""Where training starts: a vocabulary with word vectors from the corpus, and random weights."""

from collections import Counter

import numpy as np
from scipy.sparse import coo_array, csr_array
from scipy.sparse.linalg import svds

from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.stages.connections.network import layers
from cookgraph.extractor.stages.connections.network.model import Network, uncalibrated
from cookgraph.extractor.stages.connections.network.pairs import Floats
from cookgraph.extractor.stages.connections.network.tokens import CONTEXT_FLAGS
from cookgraph.extractor.stages.connections.network.vocabulary import (
    Vocabulary,
    key_of,
    known_traits,
)
from cookgraph.extractor.stages.text.tokens import tokenize
from cookgraph.records.recipe import Recipe

_MOST_WORDS = 6000
_LEAST_SIGHTINGS = 4
_NEIGHBOURS = (-2, -1, 1, 2)
_MOST_NEIGHBOURS = 2000  # the commonest words, which describe the others
_WORD_SCALE = 0.5
_LINK_ODDS = -3.0  # most pairs are no link, and most tokens no action


def untrained(corpus: Corpus) -> Network:
    """A network that knows only which words keep like company."""
    counts = corpus.sum(_count_words, None)
    common = sorted(counts, key=lambda key: (-counts[key], key))[:_MOST_WORDS]
    vocabulary = Vocabulary([k for k in common if counts[k] >= _LEAST_SIGHTINGS], known_traits())
    random = np.random.default_rng(0)
    weights = {}
    flags = len(vocabulary.traits) + CONTEXT_FLAGS
    for name, shape in layers.shapes(vocabulary.size, flags).items():
        scale = 0.0 if name.endswith("+") else {"words": 0.1, "flags": 0.1}.get(name)
        scale = 0.6 * shape[0] ** -0.5 if scale is None else scale
        weights[name] = random.normal(0, scale, shape).astype(np.float32)
        if name.endswith(("use out+", "flow out+")):
            weights[name] += _LINK_ODDS
    weights["tag out+"][layers.NO_ACTION] -= _LINK_ODDS
    if vocabulary.size > layers.WIDTH:
        weights["words"] += _word_vectors(corpus.sum(_count_neighbours, vocabulary))
    return Network(vocabulary, weights, uncalibrated())


def _words(recipes: list[Recipe]) -> list[str]:
    texts = (text for recipe in recipes for text in (*recipe.ingredients, *recipe.steps))
    return [word for text in texts for word in tokenize(text).words]


def _count_words(recipes: list[Recipe], _: None) -> Counter[str]:
    return Counter(map(key_of, _words(recipes)))


def _count_neighbours(recipes: list[Recipe], vocabulary: Vocabulary) -> csr_array:
    numbers = np.fromiter(map(vocabulary.number, _words(recipes)), np.int32)
    near = np.where(numbers < _MOST_NEIGHBOURS, numbers, 0)
    columns = [np.roll(near, -d) + i * _MOST_NEIGHBOURS for i, d in enumerate(_NEIGHBOURS)]
    pairs = np.tile(numbers, len(_NEIGHBOURS)), np.concatenate(columns)
    shape = vocabulary.size, len(_NEIGHBOURS) * _MOST_NEIGHBOURS
    return coo_array((np.ones(len(pairs[0])), pairs), shape).tocsr()


def _word_vectors(counts: csr_array) -> Floats:
    """The SVD of the positive pointwise mutual information between words and their neighbours."""
    found = counts.tocoo()
    words, neighbours = counts.sum(1), counts.sum(0) ** 0.75
    expected = words[found.row] * neighbours[found.col] / neighbours.sum()
    found.data = np.log(found.data / expected).clip(0)
    left, values, _ = svds(found.tocsr(), layers.WIDTH, v0=np.ones(min(found.shape)))
    vectors = left * np.sqrt(values)
    vectors /= np.sqrt((vectors**2).mean(1, keepdims=True)) + 1e-6
    scaled: Floats = (_WORD_SCALE * vectors).astype(np.float32)
    return scaled

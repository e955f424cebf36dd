"""Hard EM for the connection model (section 5), initialised as in section 7.

The E-step searches each recipe for its likeliest connections, and the M-step counts them: a map
over shards, and a sum.

What differs from the paper: learning stops when a round leaves the connections of the first shard
all but unchanged, not by the score on labelled recipes.
"""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from cookgraph.errors import RecipeError
from cookgraph.extractor.learning.checkpoints import Checkpoints
from cookgraph.extractor.learning.corpus import Corpus, Shards
from cookgraph.extractor.stages.assembly import signature
from cookgraph.extractor.stages.connections.ibm_model1 import ModelOne, Pair, expected_counts
from cookgraph.extractor.stages.connections.links import Link
from cookgraph.extractor.stages.connections.paper import verb_signature
from cookgraph.extractor.stages.connections.paper.events import Event, Origins, Sort, events_of
from cookgraph.extractor.stages.connections.paper.inference import likeliest_origins
from cookgraph.extractor.stages.connections.paper.model import PaperModel
from cookgraph.extractor.stages.connections.paper.multinomial import Counts, Multinomials
from cookgraph.extractor.stages.connections.paper.origin import clock, kind_of, length_name
from cookgraph.extractor.stages.connections.paper.parameters import Parameters
from cookgraph.extractor.stages.connections.paper.raw_food import RAW
from cookgraph.extractor.stages.connections.paper.results import contents_of, type_of
from cookgraph.extractor.stages.connections.paper.string_classifier import (
    StringClassifier,
    first_counts,
    sure_type,
)
from cookgraph.extractor.stages.segmentation import Segmenter, segment
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.extractor.stages.segmentation.generative import (
    GenerativeSegmenter,
    learn_generative_segmenter,
)
from cookgraph.records.recipe import Recipe

log = logging.getLogger("cookgraph")

_SETTLED = 0.005  # the share of actions whose connections may still change
_MOST_ROUNDS = 12


class _Counts(NamedTuple):
    signatures: Counts
    lengths: Counts
    raw_words: Counts
    places: Counts
    composites: Counts


def learn_paper(
    corpus: Corpus, segmenter: Segmenter, rounds: int | None, checkpoints: Checkpoints
) -> PaperModel:
    """The model once its connections have settled, or after at most `rounds` rounds."""
    *_, model = hard_em(corpus, segmenter, rounds, checkpoints)
    return model


def hard_em(
    corpus: Corpus, segmenter: Segmenter, rounds: int | None, checkpoints: Checkpoints
) -> Iterator[PaperModel]:
    """The model before EM, and then after each round."""
    learn_finder = partial(learn_generative_segmenter, corpus)
    finder = checkpoints.step("paper-segmenter", GenerativeSegmenter, learn_finder)
    segmented = corpus.store(_segment, replace(segmenter, finder=finder))
    model = checkpoints.step("paper-start", PaperModel, partial(_initial, segmented, finder))
    yield model
    shards = segmented.store(_read, model.classifier)
    watched = next(iter(shards))
    before = _connections(watched, model.parameters)
    for number in range(1, 1 + (_MOST_ROUNDS if rounds is None else rounds)):
        estimate = partial(_round, shards, model.parameters)
        parameters = checkpoints.step(f"paper-round-{number}", Parameters, estimate)
        yield (model := replace(model, parameters=parameters))
        after = _connections(watched, parameters)
        changed = sum(a != b for a, b in zip(before, after, strict=True)) / max(len(after), 1)
        log.info("connections, round %d: %.1f%% of actions changed", number, 100 * changed)
        if changed <= _SETTLED:
            return
        before = after


def _connections(recipes: list[list[Event]], parameters: Parameters) -> Origins:
    return list(chain.from_iterable(likeliest_origins(events, parameters) for events in recipes))


def _segment(recipes: list[Recipe], segmenter: Segmenter) -> list[Segmented]:
    segmented = []
    for recipe in recipes:
        try:
            segmented.append(segment(recipe, segmenter))
        except RecipeError as error:
            log.debug("not learning connections from %s: %s", recipe.id, error)
    return segmented


def _read(shard: list[Segmented], classifier: StringClassifier) -> list[list[Event]]:
    return [events_of(segmented, classifier.type_of) for segmented in shard]


def _initial(segmented: Shards[list[Segmented]], finder: GenerativeSegmenter) -> PaperModel:
    """Signatures from what is certain, the classifier from those, and raw words from the list."""
    signatures, raw_words = segmented.sum(_count_certain, None)
    parameters = Parameters.of(signatures, {}, raw_words, {}, ModelOne())
    classifier = StringClassifier(segmented.sum(_count_strings, parameters.signatures))
    return PaperModel(finder, classifier, parameters)


def _count_certain(shard: list[Segmented], _: None) -> tuple[Counts, Counts]:
    signatures: Counts = Counter()
    raw_words: Counts = Counter()
    for segmented in shard:
        events = events_of(segmented, sure_type)
        for key, share in verb_signature.partial_counts(events):
            signatures.update({key: share})
        listed = (s for event in events for s in event.slots if s.sort == Sort.INGREDIENT)
        raw_words.update((RAW, word) for slot in listed for word in slot.words)
    return signatures, raw_words


def _count_strings(shard: list[Segmented], signatures: Multinomials) -> Counts:
    counts: Counts = Counter()
    for clause in (clause for segmented in shard for clause in segmented.clauses):
        edible = verb_signature.object_is_food(signatures, clause.verb)
        for mention in clause.mentions:
            if mention.words:
                counts.update(first_counts(mention, edible))
    return counts


def _round(shards: Shards[list[list[Event]]], parameters: Parameters) -> Parameters:
    *tables, composites = shards.sum(_search_and_count, parameters)
    signatures, lengths, raw_words, places = tables
    return Parameters.of(signatures, lengths, raw_words, places, ModelOne.from_counts(composites))


def _search_and_count(recipes: list[list[Event]], parameters: Parameters) -> _Counts:
    counts = _Counts(Counter(), Counter(), Counter(), Counter(), Counter())
    pairs: list[Pair] = []
    for events in recipes:
        _count(events, likeliest_origins(events, parameters), counts, pairs)
    return counts._replace(composites=expected_counts(pairs, parameters.composites))


def _count(events: list[Event], origins: Origins, counts: _Counts, pairs: list[Pair]) -> None:
    contents, times = contents_of(events, origins), clock(events)
    for i, (event, found) in enumerate(zip(events, origins, strict=True)):
        links = []
        for slot, origin in zip(event.slots, found, strict=True):
            kind = type_of(slot, origin, contents)
            links.append(Link(mention=None, role=slot.role, type=kind, name="", origin=origin))
            if kind == "food" and origin is None:
                counts.raw_words.update((RAW, word) for word in slot.words)
            elif kind == "food" and origin is not None and slot.words:
                pairs.append((sorted(contents[origin] - {""}), slot.words))
            elif kind == "food" and origin is not None:
                counts.lengths[kind_of(slot, event), length_name(times[i] - times[origin + 1])] += 1
        counts.signatures[event.verb, signature(links)] += 1
        counts.places[event.verb, event.place] += 1

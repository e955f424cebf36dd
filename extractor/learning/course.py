"""Learning a whole model from a corpus and, if there are any, from labels.

Every step without labels is a map over shards and a sum.
"""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

import msgspec

from cookgraph.errors import ModelError, RecipeError, UsageError
from cookgraph.extractor.interpreter import check_english
from cookgraph.extractor.learning.checkpoints import Checkpoints, Part, checkpoints_for
from cookgraph.extractor.learning.corpus import Corpus, Shards
from cookgraph.extractor.learning.knowledge import LearnedKnowledge, learn_knowledge
from cookgraph.extractor.learning.training.lessons import lessons_from_labels
from cookgraph.extractor.learning.tuning import check_can_train, words_part
from cookgraph.extractor.model import FEATURE_VERSION, Model
from cookgraph.extractor.model_files import check_replaceable, pack_model
from cookgraph.extractor.ordering.learning import learn_ordering
from cookgraph.extractor.ordering.model import OrderingModel
from cookgraph.extractor.parser import Parser
from cookgraph.extractor.stages.connections.kitchen.learning import learn_kitchen
from cookgraph.extractor.stages.connections.network.model import Network
from cookgraph.extractor.stages.details import add_details
from cookgraph.extractor.stages.segmentation import Segmenter, TextEvent, events, segment
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.extractor.stages.segmentation.nouns import NounCounts, Nouns, count_nouns
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger, learn_verb_tagger
from cookgraph.extractor.stages.timing.typical import (
    DurationCounts,
    TypicalDurations,
    count_durations,
)
from cookgraph.extractor.workers import Workers
from cookgraph.extractor.workers.with_words import WithWords
from cookgraph.lexicon import using
from cookgraph.records.graph import ActionGraph
from cookgraph.records.labels import Labelled
from cookgraph.records.recipe import Found, Recipe
from cookgraph.records.skips import Skips

log = logging.getLogger("cookgraph")

METHODS = ("kitchen", "paper")
# The tables of words and the connection weights stop improving long before this many recipes,
# while their counts keep growing. Knowledge and median times come from the whole corpus.
_MOST_FOR_PARSER = 100_000


def learn_model(
    found: Iterable[Found],
    output: Path | None,
    skips: Skips,
    workers: Workers,
    *,
    method: str = METHODS[0],
    rounds: int | None = None,
    labelled: Sequence[Labelled] = (),
    words: str = "",
) -> Model:
    """Learn a model and, given `output`, write it there. Only then can a broken run resume."""
    _check_settings(method, rounds, labelled)
    if output:
        check_replaceable(output)
    corpus = Corpus(_english(found, skips), WithWords(workers, words) if words else workers)
    if not corpus.size:
        raise ModelError("there are no recipes to learn from")
    settings: dict[str, str | int | None] = {"method": method, "rounds": rounds}
    if labelled:
        settings["labelled"] = len(labelled)
    own = hashlib.sha256(msgspec.json.encode((labelled, words))).hexdigest()
    key = {**settings, "features": FEATURE_VERSION, "own": own}
    keeping = checkpoints_for(output, corpus.fingerprint, key) if output else None
    with using(words), keeping or nullcontext(Checkpoints()) as checkpoints:
        parts = _learn_parts(corpus, method, rounds, labelled, checkpoints)
        arrays = {name: part.to_arrays() for name, part in parts.items()} | words_part(words)
        version = FEATURE_VERSION if labelled or words else 1  # which the first release reads too
        model = Model(
            pack_model(arrays, feature_version=version, corpus_size=corpus.size, settings=settings)
        )
        if output:
            model.save(output)
    return model


def _check_settings(method: str, rounds: int | None, labelled: Sequence[Labelled]) -> None:
    """Refuse at once what would otherwise fail after minutes of learning."""
    if method not in METHODS:
        raise UsageError(f"there is no method {method!r}; choose {' or '.join(METHODS)}")
    if rounds is not None and rounds < 0:
        raise UsageError(f"rounds is {rounds}; give 0 or more")
    if labelled:
        if method == "paper":
            raise UsageError("the paper's method learns without labels; leave one of the two out")
        check_can_train()
        lessons_from_labels(labelled)


def learn_segmenter(corpus: Corpus, checkpoints: Checkpoints) -> Segmenter:
    """The verbs, and with their help the nouns."""
    log.info("learning the verbs")
    tagger = checkpoints.step("verbs", VerbTagger, partial(learn_verb_tagger, corpus))
    log.info("learning the nouns")
    counts = partial(corpus.sum, _count_nouns, Segmenter(tagger, Nouns()))
    return Segmenter(tagger, checkpoints.step("nouns", Nouns, lambda: Nouns.from_counts(counts())))


def _learn_parts(
    corpus: Corpus,
    method: str,
    rounds: int | None,
    labelled: Sequence[Labelled],
    checkpoints: Checkpoints,
) -> dict[str, Part]:
    log.info("learning from %s recipe%s", f"{corpus.size:,}", "s" * (corpus.size != 1))
    sample = corpus.head(_MOST_FOR_PARSER)
    segmenter = learn_segmenter(sample, checkpoints)
    log.info("learning the connections")
    parts: dict[str, Part] = {"verbs": segmenter.tagger, "nouns": segmenter.nouns}
    if method == "paper":
        from cookgraph.extractor.stages.connections.paper import learn_paper

        parts["connections"] = paper = learn_paper(sample, segmenter, rounds, checkpoints)
        parser = Parser(replace(segmenter, finder=paper.finder), paper)
    else:
        segmented = sample.store(_segment, segmenter)
        parts["connections"] = kitchen = learn_kitchen(segmented, rounds, checkpoints)
        parser = Parser(segmenter, kitchen)
    if labelled:
        from cookgraph.extractor.learning.training.courses import train_network

        train = partial(train_network, sample, parser, labelled, checkpoints)
        parts["network"] = network = checkpoints.step("network", Network, train)
        parser = replace(parser, network=network)
    log.info("counting what the graphs say about cooking")
    is_segmented = method == "kitchen" and sample is corpus and not labelled
    graphs = segmented.store(_graphs, parser) if is_segmented else corpus.store(_parse, parser)
    knowledge = checkpoints.step("knowledge", LearnedKnowledge, partial(learn_knowledge, graphs))
    durations = checkpoints.step(
        "durations", TypicalDurations, partial(_learn_durations, graphs, corpus.size)
    )
    log.info("learning the order of events")
    learn_order = partial(learn_ordering, corpus, partial(_events, segmenter))
    return parts | {
        "knowledge": knowledge,
        "durations": durations,
        "ordering": checkpoints.step("ordering", OrderingModel, learn_order),
    }


def _english(found: Iterable[Found], skips: Skips) -> Iterator[Recipe]:
    for place, recipe in found:
        try:
            check_english(recipe)
        except RecipeError as error:
            skips.add(place, error)
        else:
            yield recipe


def _segment(recipes: list[Recipe], segmenter: Segmenter) -> list[Segmented]:
    """A recipe with too many actions teaches nothing."""
    found = []
    for recipe in recipes:
        with suppress(RecipeError):
            found.append(segment(recipe, segmenter))
    return found


def _events(segmenter: Segmenter, recipe: Recipe) -> list[TextEvent]:
    try:
        return events(recipe, segmenter)
    except RecipeError:
        return []


def _count_nouns(recipes: list[Recipe], segmenter: Segmenter) -> NounCounts:
    counts: NounCounts = Counter()
    for segmented in _segment(recipes, segmenter):
        count_nouns(segmented, counts)
    return counts


def _parse(recipes: list[Recipe], parser: Parser) -> list[ActionGraph]:
    graphs = []
    for recipe in recipes:
        with suppress(RecipeError):
            graphs.append(parser.parse(recipe))
    return graphs


def _graphs(recipes: list[Segmented], parser: Parser) -> list[ActionGraph]:
    connected = list(map(parser.connect, recipes))
    return list(map(add_details, connected))


def _learn_durations(graphs: Shards[list[ActionGraph]], size: int) -> TypicalDurations:
    return TypicalDurations.from_counts(graphs.sum(_count_durations, size // _MOST_FOR_PARSER + 1))


def _count_durations(graphs: list[ActionGraph], stride: int) -> DurationCounts:
    """Clues are held in memory, so only one recipe in `stride` gives them."""
    counts: DurationCounts = Counter()
    for graph in graphs:
        counts.update(count_durations(graph, with_clues=crc32(graph.id.encode()) % stride == 0))
    return counts

"""The courses that a network takes.

It first copies the graphs that were learned without labels, and then learns from the labels. It
then reads the corpus itself and learns from that reading in new words, which carries what the
labels taught to many more wordings. The labels have the last word. A user's own may follow.
"""

import hashlib
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from random import Random
from statistics import fmean

import numpy as np

from cookgraph.errors import InputError, ModelError, RecipeError
from cookgraph.extractor.learning.checkpoints import Checkpoints
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.learning.training.batches import SHAPES, Shape, batches_of
from cookgraph.extractor.learning.training.calibration import calibration_for
from cookgraph.extractor.learning.training.descent import Descent, Pace
from cookgraph.extractor.learning.training.examples import Example, Lesson, example_of
from cookgraph.extractor.learning.training.lessons import lessons_from_labels, lessons_from_parser
from cookgraph.extractor.learning.training.rewording import reworded
from cookgraph.extractor.learning.training.start import untrained
from cookgraph.extractor.parser import Parser
from cookgraph.extractor.stages.connections.network.model import Network
from cookgraph.extractor.stages.connections.network.vocabulary import Vocabulary
from cookgraph.extractor.stages.segmentation import Segmenter
from cookgraph.extractor.workers import Workers
from cookgraph.records.labels import Labelled

log = logging.getLogger("cookgraph")


@dataclass(frozen=True)
class Course:
    """`unmatched` is the share of recipes in which the matcher's choice of lines is hidden."""

    name: str
    rounds: int
    pace: Pace
    unmatched: float
    shapes: Sequence[Shape] = SHAPES


# These were chosen on the development sets.
FROM_WALK = Course("graphs learned without labels", 1, Pace(3e-3, dropout=0.05, decay=0.02), 0.7)
FROM_LABELS = Course("the labels", 8, Pace(2e-3, dropout=0.1, decay=0.1), 0.2)
FROM_ITSELF = Course("its own reading of the corpus", 1, Pace(2e-3, dropout=0.1, decay=0.1), 0.3)
FROM_LABELS_AGAIN = Course("the labels again", 5, Pace(1e-3, dropout=0.15, decay=0.1), 0.2)
# Compiling a shape takes longer than a few recipes gain by a closer fit.
TUNING = Course("the labels", 6, Pace(3e-4, dropout=0.1, decay=0), 0.2, SHAPES[-2:])

_MOST_FROM_WALK, _MOST_FROM_ITSELF = 16_000, 26_000  # recipes of the corpus
_LEAST_TUNING = 60  # recipes seen; the rate is 0 by the last batch, so a course needs several
_REMINDERS = 2  # rounds of the labels that are mixed into its own reading
_HELD_OUT, _MOST_HELD_OUT = 0.06, 500  # labelled recipes that are kept back for the calibration
_STRETCH = 8000  # recipes between two checkpoints
_SHARD = 20


def train_network(
    corpus: Corpus, parser: Parser, labelled: Sequence[Labelled], checkpoints: Checkpoints
) -> Network:
    """A network that has taken the four courses, and is calibrated."""
    held_out, taught = _held_out(labelled)
    in_corpus = {recipe.steps for recipe in taught}.intersection(r.steps for r in corpus.recipes())
    # Recipes from outside the corpus are the only teachers of their styles, and count twice.
    lessons = lessons_from_labels([*taught, *(r for r in taught if r.steps not in in_corpus)])

    def after(course: Course, network: Network, own: Callable[[], list[Lesson]]) -> Network:
        def taken() -> Network:
            return take(course, network, own(), parser.segmenter, corpus.workers, checkpoints)

        return checkpoints.step(f"training on {course.name}", Network, taken)

    network = checkpoints.step("vocabulary", Network, partial(untrained, corpus))
    network = after(FROM_WALK, network, partial(_read, corpus, _MOST_FROM_WALK, parser))
    network = after(FROM_LABELS, network, lessons.copy)
    reading = partial(_read, corpus, _MOST_FROM_ITSELF, replace(parser, network=network))
    network = after(FROM_ITSELF, network, lambda: reading() + _REMINDERS * lessons)
    network = after(FROM_LABELS_AGAIN, network, lessons.copy)
    log.info("calibrating confidence on %s recipes that it has not seen", len(held_out))
    return replace(network, calibration=calibration_for(network, parser.segmenter, held_out))


def tune_network(
    network: Network, segmenter: Segmenter, labelled: Sequence[Labelled], workers: Workers
) -> Network:
    """The network after a short course on these labels. Its calibration stays."""
    lessons = lessons_from_labels(labelled)
    rounds = max(TUNING.rounds, _LEAST_TUNING // max(len(lessons), 1))
    return take(replace(TUNING, rounds=rounds), network, lessons, segmenter, workers, Checkpoints())


def _read(corpus: Corpus, most: int, parser: Parser) -> list[Lesson]:
    """Up to `most` recipes from all through the corpus, as the parser reads them."""
    chosen = set(Random(most).sample(range(corpus.size), min(most, corpus.size)))
    sample = Corpus((r for i, r in enumerate(corpus.recipes()) if i in chosen), corpus.workers)
    log.info("reading %s recipes for the network to learn from", f"{sample.size:,}")
    return list(chain.from_iterable(sample.map(lessons_from_parser, parser)))


def _held_out(labelled: Sequence[Labelled]) -> tuple[list[Labelled], list[Labelled]]:
    """Some recipes and the rest. The choice goes by id, so the order of files does not matter."""
    ranked = sorted(labelled, key=lambda recipe: hashlib.sha256(recipe.id.encode()).digest())
    count = min(int(_HELD_OUT * len(ranked)), _MOST_HELD_OUT)
    return ranked[:count], ranked[count:]


def take(
    course: Course,
    network: Network,
    lessons: Sequence[Lesson],
    segmenter: Segmenter,
    workers: Workers,
    checkpoints: Checkpoints,
) -> Network:
    """The network after a course. Each stretch of it is a checkpoint."""
    if not lessons:
        raise ModelError(f"there are no recipes among {course.name} to train on")
    random = Random(0)
    plan = [lesson for _ in range(course.rounds) for lesson in random.sample(lessons, len(lessons))]
    for start in range(0, len(plan), _STRETCH):
        stretch = partial(_stretch, course, network, plan, start, segmenter, workers)
        network = checkpoints.step(f"training on {course.name}, from {start}", Network, stretch)
    return network


def _stretch(
    course: Course,
    network: Network,
    plan: list[Lesson],
    start: int,
    segmenter: Segmenter,
    workers: Workers,
) -> Network:
    end = min(start + _STRETCH, len(plan))
    shards = ((plan[i : min(i + _SHARD, end)], i) for i in range(start, end, _SHARD))
    done = start

    def examples() -> Iterator[Example]:
        nonlocal done
        for shard in workers.map(_examples, shards, (segmenter, network.vocabulary)):
            yield from shard
            done = min(done + _SHARD, end)

    descent = Descent(network.weights, course.pace, seed=start)
    losses = [
        descent.step(batch, (done + min(done + _SHARD, end)) / 2 / len(plan))
        for batch in batches_of(
            examples(), np.random.default_rng(start), course.unmatched, course.shapes
        )
    ]
    if not losses:
        largest = course.shapes[-1]
        raise InputError(
            f"no recipe among {course.name} can be trained on; one needs from 1 to "
            f"{largest.actions} actions, and at most {largest.lines} ingredient lines"
        )
    share, loss = end / len(plan), fmean(losses)
    log.info("training the network on %s: %.0f%%, loss %.2f", course.name, 100 * share, loss)
    return replace(network, weights=descent.weights)


def _examples(
    shard: tuple[list[Lesson], int], readers: tuple[Segmenter, Vocabulary]
) -> list[Example]:
    lessons, seed = shard
    return list(_reworded_examples(lessons, Random(seed), *readers))


def _reworded_examples(
    lessons: list[Lesson], random: Random, segmenter: Segmenter, vocabulary: Vocabulary
) -> Iterator[Example]:
    for lesson in lessons:
        with suppress(RecipeError):  # past a limit
            for wording in reworded(lesson, random.choice(lessons), random):
                yield from filter(None, [example_of(wording, segmenter, vocabulary)])

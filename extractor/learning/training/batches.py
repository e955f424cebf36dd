"""Examples in batches of a few fixed shapes, since JAX compiles a step for each shape.

The tokens of a batch's recipes stand in one row, with gaps that no convolution reaches across.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from cookgraph.extractor.learning.training.examples import Example
from cookgraph.extractor.stages.connections.network.layers import DILATIONS
from cookgraph.extractor.stages.connections.network.nodes import NO_TOKEN
from cookgraph.extractor.stages.connections.network.pairs import MATCHED, Inputs
from cookgraph.extractor.stages.connections.network.vocabulary import UNKNOWN

_GAP = max(DILATIONS)
_FORGOTTEN_WORDS = 0.06


class Shape(NamedTuple):
    """The most actions and lines of a recipe, and the most recipes and tokens of a batch."""

    actions: int
    lines: int
    recipes: int
    tokens: int


SHAPES = (
    Shape(6, 8, 32, 1280),
    Shape(12, 12, 24, 2304),
    Shape(20, 15, 14, 2560),
    Shape(32, 20, 9, 2688),
    Shape(64, 36, 4, 2304),
)


class Batch(NamedTuple):
    """An `Example` with a first axis for recipes. `real` is 0 where there is no token."""

    numbers: Any
    flags: Any
    real: Any
    tags: Any
    tag_weights: Any
    inputs: Inputs
    links: Any
    places: Any
    weights: Any


def shape_for(example: Example, shapes: Sequence[Shape] = SHAPES) -> Shape | None:
    """The smallest shape that holds an example; None for one that is too large to train on."""
    count, size = example.inputs.to_lines.shape[1:]
    length = len(example.numbers) + _GAP
    fitting = (s for s in shapes if count <= s.actions and size <= s.lines and length <= s.tokens)
    return next(fitting, None)


def batches_of(
    examples: Iterable[Example],
    random: np.random.Generator,
    unmatched: float,
    shapes: Sequence[Shape] = SHAPES,
) -> Iterator[Batch]:
    """The examples, in batches.

    Some words are hidden, and in the share `unmatched` of recipes so is the matcher's choice of
    lines, or the network would only learn to repeat it.
    """
    waiting: dict[Shape, list[Example]] = {shape: [] for shape in shapes}
    for example in examples:
        if (shape := shape_for(example, shapes)) is None:
            continue
        group = waiting[shape]
        length = sum(len(e.numbers) + _GAP for e in (*group, example))
        if len(group) == shape.recipes or length > shape.tokens:
            yield _padded(group, shape, random, unmatched)
            group.clear()
        group.append(example)
    for shape, group in waiting.items():
        if group:
            yield _padded(group, shape, random, unmatched)


def _padded(
    examples: Sequence[Example], shape: Shape, random: np.random.Generator, unmatched: float
) -> Batch:
    batch = _empty(examples[0], shape)
    into, start = batch.inputs, 0
    for i, example in enumerate(examples):
        own = example.inputs
        count, size = own.to_lines.shape[1:]
        tokens = slice(start, start + len(example.numbers))
        batch.numbers[tokens], batch.flags[tokens] = example.numbers, example.flags
        batch.tags[tokens], batch.tag_weights[tokens] = example.tags, example.tag_weights
        batch.real[tokens] = 1
        for name in ("slots", "content"):
            positions = getattr(own, name)
            getattr(into, name)[i, :count] = positions + start * (positions != NO_TOKEN)
        start = tokens.stop + _GAP
        into.verbs[i, :count], into.action_flags[i, :count] = own.verbs, own.action_flags
        into.line_words[i, :size], into.line_flags[i, :size] = own.line_words, own.line_flags
        into.to_lines[i, :, :count, :size] = own.to_lines
        if random.random() < unmatched:
            into.to_lines[i, :MATCHED] = 0
        into.to_actions[i, :, :count, :count] = own.to_actions
        batch.places[i, :count, :count] = example.places
        sources = np.r_[:size, shape.lines : shape.lines + count]
        into.relations[i][:, sources[:, None], sources] = own.relations
        by_source = (into.pointing, into.allowed, batch.links, batch.weights)
        values = (own.pointing, own.allowed, example.links, example.weights)
        for array, value in zip(by_source, values, strict=True):
            array[i][:count, sources] = value
    for numbers in (batch.numbers, into.line_words, into.verbs):
        numbers[(numbers > UNKNOWN) & (random.random(numbers.shape) < _FORGOTTEN_WORDS)] = UNKNOWN
    return batch


def _empty(like: Example, shape: Shape) -> Batch:
    count, size, recipes, tokens = shape
    sources, own = size + count, like.inputs

    def zeros(*axes: int, dtype: type = np.float32) -> Any:
        return np.zeros((recipes, *axes), dtype)

    inputs = Inputs(
        verbs=zeros(count, dtype=np.int32),
        slots=zeros(count, own.slots.shape[-1], dtype=np.int32) + NO_TOKEN,
        content=zeros(count, own.content.shape[-1], dtype=np.int32) + NO_TOKEN,
        action_flags=zeros(count, own.action_flags.shape[-1]),
        line_words=zeros(size, own.line_words.shape[-1], dtype=np.int32),
        line_flags=zeros(size, own.line_flags.shape[-1]),
        to_lines=zeros(len(own.to_lines), count, size),
        to_actions=zeros(len(own.to_actions), count, count),
        pointing=zeros(count, sources, own.pointing.shape[-1]),
        relations=zeros(len(own.relations), sources, sources),
        allowed=zeros(count, sources),
    )
    return Batch(
        numbers=np.zeros(tokens, np.int32),
        flags=np.zeros((tokens, like.flags.shape[1]), np.uint8),
        real=np.zeros((tokens, 1), np.float32),
        tags=np.zeros(tokens, np.int32),
        tag_weights=np.zeros(tokens, np.float32),
        inputs=inputs,
        links=zeros(count, sources),
        places=zeros(count, count),
        weights=zeros(count, sources),
    )

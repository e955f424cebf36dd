"""A recipe's text, cut into tokens and sentences once, for every later stage."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.extractor.stages.text.tokens import Tokens, tokenize
from cookgraph.records.graph import ActionGraph, Pair, Sentence
from cookgraph.records.recipe import Recipe

# For each step, the token positions of its verbs, and whether each action may be left out.
Marks = list[dict[int, bool]]

_SEMICOLON = re.compile(r";\s+")


class Text(NamedTuple):
    """`listed` holds the words of the ingredient list, in lower case."""

    recipe: Recipe
    steps: list[Tokens]
    listed: frozenset[str]


def split_sentences(
    words: list[str], start: int, end: int, *, bracketed: bool = False
) -> Iterator[tuple[Sequence[int], Sequence[Pair]]]:
    """Each sentence's token positions, and the extents of its outermost brackets."""
    if "(" not in words and ")" not in words:
        while start < end:
            stop = words.index(".", start)
            yield range(start, stop), ()
            start = stop + 1
        return
    positions: list[int] = []
    brackets: list[Pair] = []
    closable = not bracketed
    i = start
    while i < end:
        word = words[i]
        if word == "(" and closable:
            try:
                close = words.index(")", i, end)
            except ValueError:
                closable = False
            else:
                brackets.append((i + 1, close))
                i = close
                word = "." if not positions or words[close - 1] == "." else ")"
        if word == ".":
            yield positions, brackets
            positions, brackets = [], []
        elif word not in "()":
            positions.append(i)
        i += 1
    yield positions, brackets


def sentence_spans(steps: Sequence[Tokens]) -> tuple[Sentence, ...]:
    """Where each sentence stands, with its brackets and its full stop."""
    spans = []
    for step, (words, starts, ends) in enumerate(steps):
        for positions, brackets in split_sentences(words, 0, len(words)):
            if not positions and not brackets:
                continue
            first = positions[0] if positions else brackets[0][0] - 1
            last = max(positions[-1] if positions else 0, brackets[-1][1] if brackets else 0)
            last += words[last + 1 : last + 2] == ["."] and starts[last + 1] == ends[last]
            spans.append(Sentence(step=step, start=starts[first], end=ends[last]))
    return tuple(spans)


def with_sentences(graph: ActionGraph) -> ActionGraph:
    """The graph with its `sentences`, which the records of the first release lack."""
    if graph.sentences:
        return graph
    return replace(graph, sentences=sentence_spans(list(map(tokenize, graph.steps))))


def sentence_starts(graph: ActionGraph) -> list[list[int]]:
    """For each step, the offsets at which a sentence starts, or its part after a semicolon."""
    starts: list[list[int]] = [[] for _ in graph.steps]
    for sentence in with_sentences(graph).sentences:
        starts[sentence.step].append(sentence.start)
    for step, text in zip(starts, graph.steps, strict=True):
        if ";" in text:
            step += (semicolon.end() for semicolon in _SEMICOLON.finditer(text))
            step.sort()
    return starts

"""A recipe's text, cut into tokens and sentences once, for every later stage."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.extractor.stages.text.tags import tags_of
from cookgraph.extractor.stages.text.tokens import Tokens, tokenize
from cookgraph.records.graph import ActionGraph, Pair, Sentence
from cookgraph.records.recipe import Recipe

# For each step, the token positions of its verbs, and whether each action may be left out.
Marks = list[dict[int, bool]]

# One sentence: its token positions, and the extents of the outermost brackets that it leaves out.
Extent = tuple[list[int], list[Pair]]

_BREAK = re.compile(r"[.()]")
_SEMICOLON = re.compile(r";\s+")


class Text(NamedTuple):
    """`listed` holds the words of the ingredient list, in lower case."""

    recipe: Recipe
    steps: list[Tokens]
    listed: frozenset[str]


def split_sentences(tags: str, start: int, end: int) -> list[Extent]:
    """The sentences of a stretch of tags. A bracket without its partner is passed over."""
    extents: list[Extent] = []
    positions: list[int] = []
    brackets: list[Pair] = []
    while found := _BREAK.search(tags, start, end):
        i = found.start()
        positions += range(start, i)
        start, is_end = i + 1, tags[i] == "."
        if tags[i] == "(" and (close := tags.find(")", i, end)) > 0:
            brackets.append((start, close))
            start, is_end = close + 1, not positions or tags[close - 1] == "."
        if is_end:
            extents.append((positions, brackets))
            positions, brackets = [], []
    if positions or brackets or start < end:
        extents.append(([*positions, *range(start, end)], brackets))
    return extents


def sentence_spans(step: int, tokens: Tokens, extents: list[Extent]) -> list[Sentence]:
    """Where each sentence of a step stands, with its brackets and its full stop."""
    words, starts, ends = tokens
    spans = []
    for positions, brackets in extents:
        if not positions and not brackets:
            continue
        first = positions[0] if positions else brackets[0][0] - 1
        last = max(brackets[-1][1], *positions[-1:], 0) if brackets else positions[-1]
        last += words[last + 1] == "." and starts[last + 1] == ends[last]
        spans.append(Sentence(step=step, start=starts[first], end=ends[last]))
    return spans


def with_sentences(graph: ActionGraph) -> ActionGraph:
    """The graph with its `sentences`, which the records of the first release lack."""
    if graph.sentences:
        return graph
    spans: list[Sentence] = []
    for step, tokens in enumerate(map(tokenize, graph.steps)):
        extents = split_sentences(tags_of(tokens.words), 0, len(tokens.words))
        spans += sentence_spans(step, tokens, extents)
    return replace(graph, sentences=tuple(spans))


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

"""Recipes to clauses: verbs, the phrases around them, and the ingredients that those name."""

from bisect import bisect_right
from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cookgraph.extractor.segmentation.clause import Clause, Segmented
from cookgraph.extractor.segmentation.clauses import ClauseReader
from cookgraph.extractor.segmentation.matching import match_ingredients
from cookgraph.extractor.segmentation.nouns import Nouns
from cookgraph.extractor.segmentation.objects import settle_objects, share_objects
from cookgraph.extractor.segmentation.pantry import Pantry
from cookgraph.extractor.segmentation.run_on import restore_stops
from cookgraph.extractor.segmentation.verb_tagger import VerbTagger, listed_words
from cookgraph.extractor.text.tokens import Tokens, tokenize
from cookgraph.records.limits import MAX_ACTIONS, check_limit
from cookgraph.records.recipe import Recipe

Verbs = Iterable[tuple[int, int]]  # the step and offset at which each verb starts


class VerbFinder(Protocol):
    """Anything that can tell a step's imperatives."""

    def find(self, tokens: Tokens, listed: Set[str]) -> list[int]:
        """Their token positions."""


@dataclass(frozen=True)
class Segmenter:
    """The learned parts of segmentation. `finder` replaces the tagger's choice of imperatives."""

    tagger: VerbTagger
    nouns: Nouns
    finder: VerbFinder | None = None


class TextEvent(NamedTuple):
    """A verb with its arguments as written, and where the verb stands."""

    verb: str
    arguments: tuple[str, ...]
    step: int
    start: int
    end: int


def segment(recipe: Recipe, segmenter: Segmenter, verbs: Verbs | None = None) -> Segmented:
    """Cut a recipe into clauses, at its own verbs or at the given ones."""
    reader = _read(recipe, segmenter, verbs)
    share_objects(reader.clauses)
    pantry = Pantry(recipe, segmenter.nouns)
    match_ingredients(recipe, reader.clauses, pantry)
    settle_objects(reader.clauses)
    foods = tuple(line.food for line in pantry.lines)
    notes = tuple(sorted(reader.notes, key=lambda note: (note.step, note.start)))
    return Segmented(recipe, foods, reader.clauses, notes)


def events(recipe: Recipe, segmenter: Segmenter) -> list[TextEvent]:
    """A recipe's events in text order, without the cost of matching its ingredients."""
    return [
        TextEvent(clause.verb, _arguments(recipe, clause), clause.step, clause.start, clause.end)
        for clause in _read(recipe, segmenter, None).clauses
    ]


def _arguments(recipe: Recipe, clause: Clause) -> tuple[str, ...]:
    text = recipe.steps[clause.step]
    return tuple(
        f"{mention.preposition or ''} {text[mention.start : mention.end]}".strip()
        for mention in clause.mentions
    )


def _read(recipe: Recipe, segmenter: Segmenter, verbs: Verbs | None) -> ClauseReader:
    listed = listed_words(recipe)
    reader = ClauseReader(recipe, segmenter.tagger, listed)
    finder = segmenter.finder or segmenter.tagger
    given = None if verbs is None else list(verbs)
    for step, text in enumerate(recipe.steps):
        tokens = restore_stops(text, tokenize(text), segmenter.tagger, listed)
        if given is None:
            positions = set(finder.find(tokens, listed))
        else:
            positions = {bisect_right(tokens.ends, start) for at, start in given if at == step}
        reader.read_step(step, tokens, positions, given=given is not None)
        check_limit(len(reader.clauses), MAX_ACTIONS, "actions")
    return reader

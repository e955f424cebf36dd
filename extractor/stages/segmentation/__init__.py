"""Recipes to clauses: verbs, the phrases around them, and the ingredients that those name.

A step passes through `sentences`, `predicates`, `clauses` and `phrases`. Then `candidates` scores
the phrases against the `pantry`, `matching` gives each its lines, and `objects` settles the roles.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cookgraph.extractor.stages.segmentation.clause import Clause, Segmented
from cookgraph.extractor.stages.segmentation.clauses import ClauseReader
from cookgraph.extractor.stages.segmentation.matching import match_ingredients
from cookgraph.extractor.stages.segmentation.nouns import Nouns
from cookgraph.extractor.stages.segmentation.objects import settle_objects, share_objects
from cookgraph.extractor.stages.segmentation.pantry import Pantry
from cookgraph.extractor.stages.segmentation.run_on import restore_stops
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger, listed_words
from cookgraph.extractor.stages.text.analysis import Marks, Text
from cookgraph.extractor.stages.text.tokens import Tokens, tokenize
from cookgraph.records.graph import Pair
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

    def verbs_in(self, tokens: Tokens, listed: Set[str]) -> dict[int, bool]:
        """The marks of one step's imperatives."""
        return dict.fromkeys((self.finder or self.tagger).find(tokens, listed), False)


class TextEvent(NamedTuple):
    """A verb with its arguments as written, and where the verb stands."""

    verb: str
    arguments: tuple[str, ...]
    step: int
    start: int
    end: int


def analyse(recipe: Recipe, tagger: VerbTagger) -> Text:
    """A recipe's tokens, with the full stops that its writer left out."""
    listed = listed_words(recipe)
    steps = [restore_stops(step, tokenize(step), tagger, listed) for step in recipe.steps]
    return Text(recipe, steps, listed)


def segment(recipe: Recipe, segmenter: Segmenter) -> Segmented:
    """Cut a recipe into clauses, at the verbs that the segmenter finds."""
    return cut(analyse(recipe, segmenter.tagger), segmenter)[0]


def cut(
    text: Text,
    segmenter: Segmenter,
    marks: Marks | None = None,
    *,
    gerunds: bool = True,
    refused: Set[Pair] = frozenset(),
) -> tuple[Segmented, Pantry]:
    """Cut a text into clauses, and match their phrases to the ingredient lines.

    Each of the `marks` becomes an action. With `gerunds`, so does an -ing form beside one, unless
    its step and offset are among the `refused`.
    """
    reader = _read(text, segmenter, marks, gerunds, refused)
    share_objects(reader.clauses)
    pantry = Pantry(text.recipe, segmenter.nouns)
    match_ingredients(text.recipe, reader.clauses, pantry)
    settle_objects(reader.clauses)
    foods = tuple(line.food for line in pantry.lines)
    notes = tuple(sorted(reader.notes, key=lambda note: (note.step, note.start)))
    return Segmented(text.recipe, foods, reader.clauses, notes, tuple(reader.spans)), pantry


def events(recipe: Recipe, segmenter: Segmenter) -> list[TextEvent]:
    """A recipe's events in text order, without the cost of matching its ingredients."""
    return [
        TextEvent(clause.verb, _arguments(recipe, clause), clause.step, clause.start, clause.end)
        for clause in _read(analyse(recipe, segmenter.tagger), segmenter).clauses
    ]


def _arguments(recipe: Recipe, clause: Clause) -> tuple[str, ...]:
    text = recipe.steps[clause.step]
    return tuple(
        f"{mention.preposition or ''} {text[mention.start : mention.end]}".strip()
        for mention in clause.mentions
    )


def _read(
    text: Text,
    segmenter: Segmenter,
    marks: Marks | None = None,
    gerunds: bool = True,
    refused: Set[Pair] = frozenset(),
) -> ClauseReader:
    reader = ClauseReader(text, segmenter.tagger, refused)
    for step, tokens in enumerate(text.steps):
        verbs = segmenter.verbs_in(tokens, text.listed) if marks is None else marks[step]
        reader.read_step(step, tokens, verbs, given=marks is not None, gerunds=gerunds)
        check_limit(len(reader.clauses), MAX_ACTIONS, "actions")
    return reader

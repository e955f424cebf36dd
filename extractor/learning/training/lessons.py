"""What the network learns from: graphs that need no labels, and labelled records."""

from collections.abc import Iterable
from contextlib import suppress

from cookgraph.errors import InputError, RecipeError
from cookgraph.extractor.learning.training.examples import Lesson
from cookgraph.extractor.parser import Parser
from cookgraph.records.labels import Fixes, Labelled, Verb, fixes_of
from cookgraph.records.recipe import Recipe


def lessons_from_parser(recipes: list[Recipe], parser: Parser) -> list[Lesson]:
    """The recipes, labelled as the parser reads them."""
    lessons = []
    for recipe in recipes:
        with suppress(RecipeError):
            clauses, links = parser.links(recipe)
            verbs = (
                Verb(c.step, c.start, c.end, c.gerund or c.mode != "required") for c in clauses
            )
            fixes = Fixes(
                actions=tuple(verbs),
                flows=tuple(links.flows),
                place_flows=tuple(sorted(links.places)),
                uses=tuple(links.uses),
                whole_actions=True,
                whole_flows=True,
                whole_uses=True,
            )
            lessons.append((recipe, fixes))
    return lessons


def lessons_from_labels(recipes: Iterable[Labelled]) -> list[Lesson]:
    """The labelled records. One that cannot be a graph is an error."""
    lessons: list[Lesson] = []
    for recipe in recipes:
        try:
            lessons.append((recipe, fixes_of(recipe)))
        except ValueError as error:
            raise InputError(f"the labels of recipe {recipe.id}: {error}") from error
    return lessons

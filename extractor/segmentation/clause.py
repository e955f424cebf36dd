"""What segmentation finds: clauses, each a verb with the things that it mentions."""

from enum import IntEnum

import msgspec

from cookgraph.records.graph import ArgumentType, Food, Mode, Note, Role
from cookgraph.records.recipe import Recipe


class Mention(msgspec.Struct, kw_only=True, gc=False):
    """One noun phrase. Later passes of segmentation fill in its `type` and `foods`."""

    start: int
    end: int
    role: Role
    preposition: str | None
    phrase: int  # mentions joined by "and" share this number
    words: tuple[str, ...]  # content words, singular; none for a pronoun or a bare part
    text: str  # the same as written, without participles
    plural: bool = False
    article: str = ""  # "a", "the", "same" or none
    participles: tuple[str, ...] = ()  # "melt" for "the melted butter"
    portion: str | None = None
    quantity: float | None = None
    unit: str | None = None
    pronoun: bool = False
    alternative: bool = False  # it follows "or"
    leading: bool = False  # it stands before the verb
    type: ArgumentType = "other"
    foods: tuple[int, ...] = ()  # the ingredients that enter the recipe here
    again: tuple[int, ...] = ()  # the ingredients that it names, but that entered earlier

    @property
    def head(self) -> str:
        """The last content word."""
        return self.words[-1] if self.words else ""


class Opening(IntEnum):
    """The strongest break in the text just before a clause."""

    NONE = 0
    SEMICOLON = 1
    SENTENCE = 2
    STEP = 3
    SECTION = 4


class Clause(msgspec.Struct, kw_only=True):
    """One action as the text gives it."""

    step: int
    start: int
    end: int
    clause_start: int
    clause_end: int
    verb: str
    particle: str = ""  # "in" for "stir in the milk"
    gerund: bool = False
    mode: Mode = "required"
    opening: Opening = Opening.NONE
    meanwhile: bool = False
    section: str | None = None
    mentions: list[Mention] = []
    hints: tuple[str, ...] = ()  # the nouns of "until the onion is soft"
    has_object: bool = False  # a food or a place is its direct object
    has_target: bool = False  # it names a vessel, or a food that is already there, in a phrase


class Segmented(msgspec.Struct, frozen=True):
    """A recipe cut into clauses, with its ingredients matched to their mentions."""

    recipe: Recipe
    foods: tuple[Food, ...]
    clauses: list[Clause]
    notes: tuple[Note, ...]

"""What segmentation finds: clauses, each a verb with the things that it mentions."""

import msgspec

from cookgraph.records.graph import ArgumentType, Food, Mode, Note, Role, Sentence
from cookgraph.records.recipe import Recipe


class Mention(msgspec.Struct, kw_only=True, gc=False):
    """One noun phrase. Later passes of segmentation fill in its `type` and `foods`."""

    start: int = 0
    end: int = 0
    role: Role = "dobj"
    preposition: str | None = None
    phrase: int = 0  # mentions joined by "and" share this number
    words: tuple[str, ...]  # content words, singular; none for a pronoun or a bare part
    head: str  # the last of them, or ""
    text: str  # the same as written, without participles
    name: str = ""  # their canonical name: "eggplant" for "large aubergines"
    keys: tuple[str, ...] = ()  # a line that it could name has one of these among its own
    vague: bool  # it is like "it" or "the top", which say nothing of what they mean
    plural: bool = False
    article: str = ""  # "a", "the", "same" or none
    participles: tuple[str, ...] = ()  # "melt" for "the melted butter"
    portion: str | None = None
    quantity: float | None = None
    unit: str | None = None
    pronoun: bool = False
    alternative: bool = False  # it follows "or"
    counted: bool = False  # it is like "the first five ingredients"
    left_out: bool = False  # it follows "except" or "everything but"
    leading: bool = False  # it stands before the verb
    type: ArgumentType = "other"
    foods: tuple[int, ...] = ()  # the ingredients that enter the recipe here
    again: tuple[int, ...] = ()  # the ingredients that it names, but that entered earlier
    scores: dict[int, float] | None = None  # how well it names each line that it could


class Opening:
    """The strongest break in the text just before a clause."""

    NONE, SEMICOLON, SENTENCE, STEP, SECTION = range(5)


class Clause(msgspec.Struct, kw_only=True):
    """One action as the text gives it."""

    step: int
    start: int
    end: int
    clause_start: int
    clause_end: int
    verb: str
    usual: str  # the verb's usual synonym, which all that is learned or ruled goes by
    particle: str = ""  # "in" for "stir in the milk"
    gerund: bool = False
    mode: Mode = "required"
    opening: int = Opening.NONE
    meanwhile: bool = False
    postponed: bool = False  # "Before adding the eggs, ..." is done after the rest of its sentence
    section: str | None = None
    mentions: list[Mention] = []
    hints: tuple[str, ...] = ()  # the nouns of "until the onion is soft"
    awaited: tuple[str, ...] = ()  # those of "Once the potatoes are cooked, drain"
    has_object: bool = False  # a food or a place is its direct object
    has_target: bool = False  # it names a vessel, or a food that is already there, in a phrase


class Segmented(msgspec.Struct, frozen=True):
    """A recipe cut into clauses, with its ingredients matched to their mentions."""

    recipe: Recipe
    foods: tuple[Food, ...]
    clauses: list[Clause]
    notes: tuple[Note, ...]
    sentences: tuple[Sentence, ...] = ()

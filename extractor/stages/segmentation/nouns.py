"""What kind of thing each noun is, learned from how the corpus uses it.

A noun that the ingredient list usually backs is a raw food ("salt"); one that verbs take as their
object without it is something made ("batter"); one that follows "in a large" is a place. A noun
left unmatched beside an unused ingredient line, again and again, is another name for it.
"""

from collections import Counter
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Self

from cookgraph.extractor.arrays import Arrays, pack_tables, unpack_tables
from cookgraph.extractor.stages.segmentation.clause import Mention, Segmented
from cookgraph.lexicon import nouns_with
from cookgraph.records.graph import ArgumentType

_PARTS = nouns_with("part")
_LEAST_SIGHTINGS = 4
_FOOD_SHARE = 0.22  # of a noun's mentions, as a direct object or a listed ingredient
_PLACE_SHARE = 0.3  # of a noun's mentions, as in "into a large ..."
_ALIAS_SHARE = 0.12  # of the times that a line goes unused
_ALIAS_LIFT = 10.0  # over what chance would give

_CONTAINING = frozenset({"in", "into", "on", "onto", "to"})
_SIZES = nouns_with("build")

NounCounts = Counter[tuple[str, str]]


@dataclass(frozen=True)
class Nouns:
    """Shares of each noun's mentions, and the pairs "noun food" that name the same thing."""

    listed: dict[str, float] = field(default_factory=dict)
    edible: dict[str, float] = field(default_factory=dict)
    placed: dict[str, float] = field(default_factory=dict)
    aliases: dict[str, float] = field(default_factory=dict)

    @cached_property
    def aliased(self) -> dict[str, set[str]]:
        """The foods that each noun of the `aliases` stands for."""
        foods: dict[str, set[str]] = {}
        for noun, _, food in (pair.partition(" ") for pair in self.aliases):
            foods.setdefault(noun, set()).add(food)
        return foods

    def type_of(self, mention: Mention) -> ArgumentType:
        """The type of a mention that names no listed ingredient."""
        head = mention.head
        if mention.text == "surface" and not mention.participles and mention.article != "a":
            return "food" if mention.role == "dobj" or mention.preposition == "over" else "other"
        if mention.type != "food":  # the lexicon knows the noun
            return mention.type
        if head in self.placed:
            return "location"
        if not head:
            stands_in = mention.pronoun or (mention.portion and mention.role == "dobj")
            return "food" if stands_in else "other"
        if head == "bit" and mention.article == "a":
            return "other"
        if head in _PARTS:
            spread = mention.preposition == "on" and head != "top"
            aside = mention.article == "a" or mention.preposition in ("per", "with")
            return "other" if spread or aside else "food"
        if mention.role == "dobj" and mention.article != "a":
            return "food"
        definite = mention.article == "the" or bool(mention.portion)
        return "food" if self.edible.get(head, definite) >= _FOOD_SHARE else "other"

    def to_arrays(self) -> Arrays:
        """The stored form."""
        return pack_tables({table.name: getattr(self, table.name) for table in fields(self)})

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        return cls(**unpack_tables(arrays))

    @classmethod
    def from_counts(cls, counts: NounCounts) -> Self:
        """Estimate the shares from the sum of `count_nouns`."""
        nouns = cls()
        for (what, noun), count in sorted(counts.items()):
            if count < _LEAST_SIGHTINGS:
                continue
            if what == "seen":
                nouns.listed[noun] = counts["listed", noun] / count
                nouns.edible[noun] = counts["edible", noun] / count
                if counts["placed", noun] > _PLACE_SHARE * count > counts["edible", noun]:
                    nouns.placed[noun] = counts["placed", noun] / count
            elif what == "beside":
                unmatched, food = noun.split(" ")
                share = count / counts["unused", food]
                chance = counts["unmatched", unmatched] / counts["recipes", ""]
                if share >= max(_ALIAS_SHARE, _ALIAS_LIFT * chance):
                    nouns.aliases[noun] = share
        return nouns


def count_nouns(segmented: Segmented, counts: NounCounts) -> None:
    """Add one recipe's evidence."""
    foods = segmented.foods
    unused = {i for i, food in enumerate(foods) if food.name and food.listed}
    unmatched = set()
    for mention in (m for clause in segmented.clauses for m in clause.mentions if m.words):
        listed = any(foods[i].listed for i in mention.foods + mention.again)
        sized = mention.preposition in _CONTAINING and not _SIZES.isdisjoint(mention.words)
        counts["seen", mention.head] += 1
        counts["listed", mention.head] += listed
        counts["edible", mention.head] += listed or mention.role == "dobj"
        counts["placed", mention.head] += sized and not mention.plural
        unused.difference_update(mention.foods)
        if not listed and mention.type == "food":
            unmatched.add(mention.head)
    left = {foods[i].name.rpartition(" ")[2] for i in unused}
    counts["recipes", ""] += 1
    counts.update(("unused", food) for food in left)
    counts.update(("unmatched", noun) for noun in unmatched)
    counts.update(("beside", f"{noun} {food}") for noun in unmatched for food in left)

"""Whether a food that no line names comes from outside the recipe, or was made on the way."""

from collections.abc import Collection, Set
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from cookgraph.extractor.stages.ingredients import (
    ANYTHING,
    is_catalogued,
    is_known_food,
    kinds,
    made_from,
)
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.extractor.stages.segmentation.collectives import title_words
from cookgraph.extractor.stages.segmentation.pantry import Pantry
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.foods.descriptors import COMPARISONS
from cookgraph.lexicon.foods.roles import BOUGHT_WHOLE, SELDOM_BOUGHT
from cookgraph.lexicon.stems import word_set
from cookgraph.records.recipe import Recipe

_PIECES = nouns_with("piece")
_PARTS = nouns_with("part")
# Below these shares of being listed, a noun is often ("sauce") or mostly ("batter") made.
OFTEN_MADE = 0.72
MOSTLY_MADE = 0.4
_MADE_EVEN_AMONG_RAW = 0.33
FROM_THE_TAP = nouns_with("tap")

# Alone, these more often stand for several listed foods than for one of their own.
_GENERAL = nouns_with("collective")
# These come off listed foods, and the next ones off a listed animal.
_SCRAPS = nouns_with("scrap")
_CUTS = nouns_with("cut")
_ANIMALS = frozenset({"meat", "seafood"})
# Alone, these say that something was made, whatever stands beside them.
_ALWAYS_MADE = nouns_with("made")
# What these verbs act on was there already.
_TAKING_OUT = verbs_with("takes-out")
_MAKING = word_set("form make prepare")


class _Setting(NamedTuple):
    """What is known when a phrase is read."""

    at_hand: Set[str]  # the names, words and kinds of the foods that earlier clauses brought in
    among_raw: bool  # "and" joins the phrase to a line that is used for the first time
    title: Set[str]  # the words in the titles of the recipe and of the section


def is_taken_out(clause: Clause, mention: Mention) -> bool:
    """Whether a phrase is the object of "reserve", "skim" or the like, and so no new food."""
    if "off" in (mention.preposition, clause.particle):  # "pour off the oil"
        return mention.role == "dobj" or mention.preposition == "off"
    return mention.role == "dobj" and clause.verb in _TAKING_OUT


class UnlistedFoods:
    """Tells which of a recipe's phrases bring in a food that its list lacks."""

    def __init__(self, recipe: Recipe, clauses: list[Clause], pantry: Pantry) -> None:
        self.recipe, self.clauses, self.pantry = recipe, clauses, pantry
        self.listed = len(pantry.lines)
        self._headings: set[frozenset[str]] | None = None

    def brings_in(
        self, clause: Clause, mention: Mention, name: str, entered: Collection[int], earlier: int
    ) -> bool:
        """`entered` holds the lines in use in order, the first `earlier` from earlier clauses."""
        makes = clause.verb in _MAKING and mention.role == "dobj"
        if (makes and mention.article == "a") or _is_heading(mention):
            return False
        if not self.listed:
            return self._without_a_list(mention, name, bool(entered))
        if not _may_be_raw(mention, name, self.pantry):
            return False
        if mention.head in FROM_THE_TAP:
            return True
        lines = self.pantry.lines
        among_raw = self._is_among_raw(clause, mention, entered, earlier)
        is_late = 2 * earlier > self.listed
        if not among_raw and (
            (makes and clause.verb == "make")
            or self._names_a_part(mention)
            or (is_late and self._names_the_dish(mention, name))
        ):
            return False
        at_hand = set().union(*(lines[i].naming.keys for i in islice(entered, earlier)))
        if mention.head in _CUTS:  # "inject the turkey, including the wings"
            at_hand.update(*(lines[i].naming.keys for i in range(self.listed)))
        title = title_words(self.recipe.title or "") | title_words(clause.section or "")
        return _is_raw(mention, name, self.pantry, _Setting(at_hand, among_raw, title))

    def _parts(self) -> set[frozenset[str]]:
        """The words of each heading: above steps, above lines, or in front of a verb."""
        if self._headings is None:
            titles = filter(None, {*self.recipe.sections, *self.pantry.groups})
            mentions = chain.from_iterable(map(attrgetter("mentions"), self.clauses))
            inline = filter(_is_heading, filter(attrgetter("leading"), mentions))
            self._headings = {*map(title_words, titles), *(frozenset(m.words) for m in inline)}
        return self._headings

    def _names_a_part(self, mention: Mention) -> bool:
        return any(part.issuperset(mention.words) for part in self._parts())

    def _names_the_dish(self, mention: Mention, name: str) -> bool:
        title = (self.recipe.title or "").lower().rstrip(")s")
        is_whole = not BOUGHT_WHOLE.isdisjoint((name, *kinds(name)))
        return title.endswith(mention.head) and not is_whole

    def _is_among_raw(
        self, clause: Clause, mention: Mention, entered: Collection[int], earlier: int
    ) -> bool:
        for other in clause.mentions:
            if other is mention or other.phrase != mention.phrase:
                continue
            if other.start < mention.start:
                lines = [i for i in other.foods if i in islice(entered, earlier, None)]
            else:
                lines = [i for i in self.pantry.scores(other) if i not in entered]
            if lines and lines[0] < self.listed:
                return True
        return False

    def _without_a_list(self, mention: Mention, name: str, has_begun: bool) -> bool:
        head = mention.head
        if mention.portion == "reserved" or any(map(self.pantry.names_food, mention.words[:-1])):
            return False
        if has_begun and any(head in part for part in self._parts()):
            return False
        if head in _PARTS or (head in _PIECES and len(mention.words) == 1):
            return False
        if head in FROM_THE_TAP or (not has_begun and mention.role == "dobj"):
            return True
        return is_known_food(name) and self.pantry.nouns.listed.get(head, 1.0) >= MOSTLY_MADE


def _is_heading(mention: Mention) -> bool:
    """Whether a phrase opens its clause as a title: "For the pastry, rub ..."."""
    return mention.leading and mention.preposition == "for"


def _may_be_raw(mention: Mention, name: str, pantry: Pantry) -> bool:
    """What a phrase's own words allow. Most fail here, before a `_Setting` is worked out."""
    head = mention.head
    if mention.portion == "reserved" or head in _PARTS or "size" in mention.participles:
        return False
    if not COMPARISONS.isdisjoint(mention.words[:-1]):
        return False
    if head in FROM_THE_TAP:
        return not any(map(pantry.names_food, mention.words[:-1]))  # "the pasta water"
    if is_known_food(name):
        return len(mention.words) > 1 or not (head in _ALWAYS_MADE or head in _SCRAPS)
    return pantry.nouns.listed.get(head, 0) >= OFTEN_MADE and len(head) > 3 and head not in _PIECES


def _is_raw(mention: Mention, name: str, pantry: Pantry, setting: _Setting) -> bool:
    """Whether a phrase that `_may_be_raw` brings in a food that the list lacks."""
    head, modifiers = mention.head, mention.words[:-1]
    named_after = any(map(pantry.names_food, modifiers))
    if not is_known_food(name):
        return setting.among_raw and not named_after
    specific = bool(modifiers) and (
        (" " in name and is_catalogued(name)) or is_catalogued(" ".join(mention.words[-2:]))
    )
    if not specific and (head in _ALWAYS_MADE or head in _SCRAPS):
        return False
    if named_after and (head in _CUTS or head in _SCRAPS or not is_catalogued(name)):
        return setting.among_raw and specific
    if not specific and head in _CUTS:
        return _ANIMALS.isdisjoint(setting.at_hand) and not modifiers
    if not specific and head in _GENERAL:
        return setting.among_raw and not mention.participles
    if specific:
        return (setting.among_raw and name not in SELDOM_BOUGHT) or not _could_be_made(
            name, setting
        )
    share = pantry.nouns.listed.get(head, 1.0) if made_from(name) else 1.0
    if setting.among_raw and head not in setting.title and not mention.participles:
        return share >= _MADE_EVEN_AMONG_RAW
    if share < MOSTLY_MADE or (share < OFTEN_MADE and head in setting.title):
        return False
    return not _could_be_made(name, setting)


def _could_be_made(name: str, setting: _Setting) -> bool:
    """Whether what a food is made from has entered: flour for bread, tomatoes for tomato sauce."""
    sources = made_from(name)
    if sources != ANYTHING:
        return not sources.isdisjoint(setting.at_hand)
    *flavours, noun = name.split()
    return bool(setting.at_hand) and (
        not flavours or flavours[0] in setting.at_hand or noun in setting.title
    )

"""Whether a food that no line names comes from outside the recipe, or was made on the way."""

from collections.abc import Set
from typing import NamedTuple

from cookgraph.extractor.ingredients import ANYTHING, is_catalogued, is_known_food, made_from
from cookgraph.extractor.segmentation.clause import Mention
from cookgraph.extractor.segmentation.pantry import Pantry
from cookgraph.extractor.text.kitchen import PARTS, PIECES
from cookgraph.extractor.text.stems import word_set

# Below these shares of being listed, a noun is often ("sauce") or mostly ("batter") made.
OFTEN_MADE = 0.72
MOSTLY_MADE = 0.4
_MADE_EVEN_AMONG_RAW = 0.33
FROM_THE_TAP = frozenset({"water", "ice"})

# Alone, these more often stand for several listed foods than for one of their own.
_GENERAL = word_set("berry clove extract fruit grain greens herb liquor meat nut spice vegetable")
# These come off listed foods, and the next ones off a listed animal.
_SCRAPS = word_set("bone dripping fat grease seed yolk zest")
_CUTS = word_set("breast claw drumstick giblet leg liver rib roast steak tail thigh wing")
_ANIMALS = frozenset({"meat", "seafood"})
# Alone, these say that something was made, whatever stands beside them.
_ALWAYS_MADE = word_set(
    """dessert dip dough drink filling glaze juice marinade mix paste puree roll rub sauce
    seasoning spread topping wrap"""
)
_SELDOM_BOUGHT = frozenset({"cinnamon sugar", "egg wash", "white sauce"})


class Setting(NamedTuple):
    """What is known when a phrase is read."""

    at_hand: Set[str]  # the names, words and kinds of the foods that earlier clauses brought in
    among_raw: bool  # "and" joins the phrase to a line that is used for the first time
    title: Set[str]  # the words in the titles of the recipe and of the section


def may_be_raw(mention: Mention, name: str, pantry: Pantry) -> bool:
    """What a phrase's own words allow. Most fail here, before a `Setting` is worked out."""
    head = mention.head
    if mention.portion == "reserved" or head in PARTS or "size" in mention.participles:
        return False
    if head in FROM_THE_TAP:
        return not any(map(pantry.names_food, mention.words[:-1]))  # "the pasta water"
    if is_known_food(name):
        return len(mention.words) > 1 or not (head in _ALWAYS_MADE or head in _SCRAPS)
    return pantry.nouns.listed.get(head, 0) >= OFTEN_MADE and len(head) > 3 and head not in PIECES


def is_raw(mention: Mention, name: str, pantry: Pantry, setting: Setting) -> bool:
    """Whether a phrase that `may_be_raw` brings in a food that the list lacks."""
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
        return (setting.among_raw and name not in _SELDOM_BOUGHT) or not _could_be_made(
            name, setting
        )
    share = pantry.nouns.listed.get(head, 1.0) if made_from(name) else 1.0
    if setting.among_raw and head not in setting.title and not mention.participles:
        return share >= _MADE_EVEN_AMONG_RAW
    if share < MOSTLY_MADE or (share < OFTEN_MADE and head in setting.title):
        return False
    return not _could_be_made(name, setting)


def _could_be_made(name: str, setting: Setting) -> bool:
    """Whether what a food is made from has entered: flour for bread, tomatoes for tomato sauce."""
    sources = made_from(name)
    if sources != ANYTHING:
        return not sources.isdisjoint(setting.at_hand)
    *flavours, noun = name.split()
    return bool(setting.at_hand) and (
        not flavours or flavours[0] in setting.at_hand or noun in setting.title
    )

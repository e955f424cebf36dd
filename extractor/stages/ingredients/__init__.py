"""Ingredient lines: how much of which food, under one canonical name, and what it is a kind of."""

from cookgraph.extractor.stages.ingredients.amounts import grams_in, parse_amount
from cookgraph.extractor.stages.ingredients.headings import heading_of, with_marked_headings
from cookgraph.extractor.stages.ingredients.lines import canonical, parse_line
from cookgraph.lexicon.foods.origins import ANYTHING, NICKNAMES, made_from, nicknames
from cookgraph.lexicon.foods.taxonomy import (
    is_catalogued,
    is_dry,
    is_known_food,
    is_wet,
    kinds,
)
from cookgraph.lexicon.units import UNIT_WORDS

__all__ = [
    "ANYTHING",
    "NICKNAMES",
    "UNIT_WORDS",
    "canonical",
    "grams_in",
    "heading_of",
    "is_catalogued",
    "is_dry",
    "is_known_food",
    "is_wet",
    "kinds",
    "made_from",
    "nicknames",
    "parse_amount",
    "parse_line",
    "with_marked_headings",
]

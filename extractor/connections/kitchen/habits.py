"""What can be counted before any walk: how recipes open, and which verbs go with an appliance."""

from collections import Counter
from typing import NamedTuple

from cookgraph.extractor.connections.kitchen import KitchenModel
from cookgraph.extractor.connections.kitchen.continuation import wordings
from cookgraph.extractor.connections.kitchen.places import appliance_of
from cookgraph.extractor.segmentation.clause import Segmented

_LEAST_SIGHTINGS = 4
_USUAL_SHARE = 0.2  # of clauses that bring in food and open a recipe; it smooths rare wordings


class Habits(NamedTuple):
    """Counts by wording and whether it opens the recipe, and by verb and appliance."""

    openings: Counter[tuple[str, bool]]
    places: Counter[tuple[str, str]]


def count_habits(recipes: list[Segmented], _: None) -> Habits:
    """The counts of one shard."""
    habits = Habits(Counter(), Counter())
    for segmented in recipes:
        first = True
        for clause in segmented.clauses:
            if any(mention.foods and mention.role == "dobj" for mention in clause.mentions):
                habits.openings.update((wording, first) for wording in wordings(clause))
                first = False
            places = {
                appliance_of(mention) or ""
                for mention in clause.mentions
                if mention.type == "location" and mention.preposition in ("in", "on", "under")
            }
            habits.places.update((clause.verb, place) for place in places)
    return habits


def start(habits: Habits) -> KitchenModel:
    """The model that EM starts from."""
    openers = {}
    for wording, _ in habits.openings:
        first, later = habits.openings[wording, True], habits.openings[wording, False]
        if first + later >= _LEAST_SIGHTINGS:
            openers[wording] = (first + _USUAL_SHARE) / (first + later + 1)
    totals: Counter[str] = Counter()
    for (verb, _), count in habits.places.items():
        totals[verb] += count
    appliances = {
        f"{verb} {appliance}": count / (totals[verb] + 1)
        for (verb, appliance), count in habits.places.items()
        if appliance
    }
    return KitchenModel(openers=openers, appliances=appliances)

"""What can be counted before any walk: how recipes open, and what goes with each verb."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from cookgraph.extractor.stages.connections.kitchen import KitchenModel
from cookgraph.extractor.stages.connections.kitchen.continuation import wordings
from cookgraph.extractor.stages.connections.kitchen.foods import is_medium
from cookgraph.extractor.stages.connections.kitchen.places import appliance_of
from cookgraph.extractor.stages.segmentation.clause import Clause, Opening, Segmented

_LEAST_SIGHTINGS = 4
_USUAL_SHARE = 0.2  # the starts' share of an ordinary wording; it also smooths rare ones
# Against a verb's named places count a few unseen ones, and some of its uses that name none: a
# place is named when it is unusual, as in "run it under the broiler".
_DOUBT = 5
_UNSAID = 0.08


class Habits(NamedTuple):
    """Counts by wording and what it follows, by verb and appliance or target, and by verb."""

    openings: Counter[tuple[str, str]]
    places: Counter[tuple[str, str]]
    joins: Counter[tuple[str, bool]]
    uses: Counter[str]


def count_habits(recipes: list[Segmented], _: None) -> Habits:
    """The counts of one shard."""
    habits = Habits(Counter(), Counter(), Counter(), Counter())
    for segmented in recipes:
        after = "nothing"
        for clause in segmented.clauses:
            if clause.meanwhile or clause.opening == Opening.SECTION:
                after = "nothing"
            if any(mention.foods and mention.role == "dobj" for mention in clause.mentions):
                habits.openings.update((wording, after) for wording in ("", *wordings(clause)))
            foods = [segmented.foods[i] for mention in clause.mentions for i in mention.foods]
            if foods:
                alone = after != "food" or any(m.type == "location" for m in clause.mentions)
                only_media = all(is_medium(food.name, food.kind_of) for food in foods)
                after = "medium" if alone and only_media else "food"
            if clause.has_object:
                habits.joins[clause.usual, _names_a_target(clause)] += 1
            habits.uses[clause.usual] += 1
            places = {
                appliance_of(mention) or ""
                for mention in clause.mentions
                if mention.type == "location" and mention.preposition in ("in", "on", "under")
            }
            habits.places.update((clause.usual, place) for place in places)
    return habits


def _names_a_target(clause: Clause) -> bool:
    return clause.particle in ("in", "over") or any(
        mention.preposition in ("to", "into", "over", "on", "onto") and mention.type == "food"
        for mention in clause.mentions
    )


def start(habits: Habits) -> KitchenModel:
    """The model that EM starts from."""
    openers = {}
    counts = habits.openings
    for wording, after in product({wording for wording, _ in counts} - {""}, ("food", "medium")):
        # Starts are weighted so that in each context they are the usual share of all clauses.
        weight = _USUAL_SHARE / (1 - _USUAL_SHARE) * counts["", after] / (counts["", "nothing"] + 1)
        starts, others = counts[wording, "nothing"], counts[wording, after]
        if starts + others >= _LEAST_SIGHTINGS:
            share = (weight * starts + _USUAL_SHARE) / (weight * starts + others + 1)
            openers[f"{wording} after {after}"] = share
    totals: Counter[str] = Counter()
    for (verb, _), count in habits.places.items():
        totals[verb] += count
    appliances = {
        f"{verb} {appliance}": count / (totals[verb] + _DOUBT + _UNSAID * habits.uses[verb])
        for (verb, appliance), count in habits.places.items()
        if appliance
    }
    joins = habits.joins
    targets = {
        verb: joins[verb, True] / (joins[verb, True] + joins[verb, False])
        for verb, _ in joins
        if joins[verb, False] >= _LEAST_SIGHTINGS
    }
    return KitchenModel(openers=openers, targets=targets, appliances=appliances)

"""Which phrase stands for each line and each result that an action is known to take."""

from functools import partial

from cookgraph.extractor.stages.connections.kitchen.named import (
    JOINING,
    is_adding,
)
from cookgraph.extractor.stages.connections.kitchen.references import (
    SURE,
    evidence,
    noun_of,
    suggestion,
)
from cookgraph.extractor.stages.connections.kitchen.state import Result
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.connections.links import Links
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Segmented
from cookgraph.lexicon import nouns_with
from cookgraph.records.graph import Food

_DERIVED = nouns_with("derived")


def give_lines_to_phrases(segmented: Segmented, links: Links) -> dict[int, list[int]]:
    """Give each use of a line to the phrase that names it. Return those with none, by action."""
    listed, left = len(segmented.recipe.ingredients), set(links.uses)
    for action, clause in enumerate(segmented.clauses):
        for mention in clause.mentions:
            for line in mention.foods:
                if (line, action) in links.uses:
                    left.discard((line, action))
                elif line < listed:  # it is named here, but enters elsewhere
                    mention.foods = tuple([other for other in mention.foods if other != line])
                    mention.again += (line,)
    unnamed: dict[int, list[int]] = {}
    for line, action in sorted(left):
        if phrase := _phrase_for(segmented.clauses[action], line, segmented.foods[line]):
            phrase.type, phrase.again = "food", ()
            phrase.foods += (line,)
        else:
            unnamed.setdefault(action, []).append(line)
    return unnamed


def _phrase_for(clause: Clause, line: int, food: Food) -> Mention | None:
    """The phrase that names a line: by its name, by a word of it, or as "the ingredients"."""
    words = {*food.name.split(), *food.kind_of, *food.also}
    best, best_fit = None, 0.0
    for mention in clause.mentions:
        if fit := mention.scores.get(line, 0) if mention.scores else 0:
            fit += not mention.foods
        elif mention.type != "location" and mention.head != "mixture":
            collective = mention.head in ("ingredient", "seasoning", "spice")
            fit = 2 * (not words.isdisjoint(mention.words)) + collective
        if fit > best_fit:
            best, best_fit = mention, fit
    return best


def results_by_phrase(clause: Clause, edible: list[Result], weights: Weights) -> dict[int, Result]:
    """The result that each phrase means, by the phrase's start. `edible` has the newest first.

    Phrases whose words single out a result choose first, and the others share out the rest.
    """
    phrases = []
    for mention in clause.mentions:
        if mention.type != "food" or mention.foods:
            continue
        if mention.head not in _DERIVED or not _is_of_fresh_food(mention, clause):
            phrases.append(mention)
    if not phrases:
        return {}
    if len(phrases) == len(edible) == 1 and not phrases[0].alternative:
        return {phrases[0].start: edible[0]}
    meant: dict[int, Result] = {}
    fits = [(evidence(m, r), -age, -m.start) for m in phrases for age, r in enumerate(edible)]
    fits = sorted([fit for fit in fits if fit[0] > 0], reverse=True)
    for fresh_only in (True, False):  # two phrases mean two results, where their words allow
        for score, age, start in fits:
            result = edible[-age]
            shared = fresh_only and result in meant.values()
            if -start not in meant and not shared and (score >= SURE or not fresh_only):
                meant[-start] = result
    for mention in phrases:
        if mention.start in meant or (mention.alternative and not mention.again):
            continue
        free = [result for result in edible if result not in meant.values()]
        is_target = mention.preposition in JOINING and not clause.has_object
        if is_target or (mention.role == "dobj" and is_adding(clause)):
            free.reverse()  # the newest is what goes without saying
        if len(free) > 1 and not mention.vague:
            free.sort(key=partial(suggestion, weights, noun_of(mention)), reverse=True)
        if free or mention.vague or not mention.again:
            meant[mention.start] = (free or edible)[0]
    return meant


def _is_of_fresh_food(mention: Mention, clause: Clause) -> bool:
    """Whether a phrase is a part of a food that enters here: "the zest and juice of a lime"."""
    return any(
        not set(fresh.foods).isdisjoint(mention.scores or ())
        or (fresh.preposition in ("from", "of") and fresh.start > mention.start)
        for fresh in clause.mentions
        if fresh.foods
    )

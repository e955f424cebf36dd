"""Which open result a phrase means, or an action that names none.

    score(result) = what the words give away + what the noun suggests + what the context suggests

The first term is string match: "the flour mixture", "the melted butter". Wherever it singles out
one result, the corpus has labelled itself, and the other two are learned there with the telling
words hidden. They then work where the text is silent.
"""

import math
from collections.abc import Collection, Sequence

from cookgraph.extractor.stages.connections.kitchen.places import vessel_name
from cookgraph.extractor.stages.connections.kitchen.state import Result
from cookgraph.extractor.stages.connections.kitchen.weights import Weights, weigh
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Opening
from cookgraph.lexicon import nouns_with, verbs_with

SURE = 5.0  # the evidence of a string match
_PURITY = 2.0  # for a result that holds nothing but what is named
_PARTICIPLE = 3.0
_REMAINDER = 4.0
_HINT = 2.5  # "until the onion is soft"
_AWAITED = 3.5  # more, for "once the onion is soft"
_NAME_WEIGHT = 2.0
_DAMPING = 0.7  # the traits of one group repeat each other, so many count for less than their sum
_AGE = -1.0  # for each newer result
_SPARE = -2.0
_AT_HAND = 3.0  # for a pronoun or a missing object
_SAME_SENTENCE = 6.0
_TAKEN = -4.0  # "pour the sauce over the top" joins two results
# "The pork juices" are in the pan, and not with the pork that was set aside.
LIQUIDS = nouns_with("liquid")
_DECISIVE = 4.0  # a lead that the learned terms are not asked to overturn
_SET_ASIDE = verbs_with("sets-aside")


def evidence(mention: Mention, result: Result) -> float:
    """What a phrase's own words give away."""
    words = mention.words
    score = 0.0
    if mention.head in result.titles:
        score += SURE + 1 - _SPARE * (result.output is not None and result.spare)
    if not result.foods.isdisjoint(mention.again):
        score += SURE + _PURITY * len(result.foods.intersection(mention.again)) / len(result.foods)
    for word in () if mention.head in LIQUIDS and result.set_aside else words[:-1]:
        if word in result.words or word in result.titles:
            score += 1 if mention.again else SURE + 1 / len(result.words or "1")
    if not result.verbs.isdisjoint(mention.participles):
        score += _PARTICIPLE
    if mention.portion == "reserved" and not _SET_ASIDE.isdisjoint(result.verbs):
        score += _PARTICIPLE
    if result.spare and mention.portion:
        score += _REMAINDER + _PARTICIPLE * (mention.portion == "remaining" and score >= SURE)
    return score


def traits(result: Result) -> tuple[Collection[str], ...]:
    """What a noun such as "batter" may be a sign of, in groups that count equally."""
    latest = (f"@{result.verb}", f"@{min(len(result.foods), 4)}")
    return result.words, [f"+{verb}" for verb in result.verbs], latest


def noun_of(mention: Mention) -> str:
    """The word that says what kind of thing is meant: "dry" in "the dry ingredients"."""
    general = mention.head in ("ingredient", "mixture") and len(mention.words) > 1
    return mention.words[-2] if general else mention.head


def context(clause: Clause, mention: Mention | None, result: Result, age: int) -> tuple[str, ...]:
    """The features that remain when the phrase's own words are hidden."""
    slot = (mention.preposition or "object") if mention else "object"
    verb, newest = clause.usual, min(age, 2)
    vessel = vessel_name(result.vessel) if result.vessel else ""
    return (
        f"{slot} {newest}",
        f"{slot} {verb} {newest}",
        f"{slot} after {result.verb}",
        f"{slot} {verb} after {result.verb}",
        f"{slot} {verb} in {vessel}",
        f"{slot} {verb} of {min(len(result.foods), 4)}",
        f"{slot} {verb} principal {result.principal}",
        f"opens {min(clause.opening, 3)} {newest} after {result.verb}",
    )


def choose(
    model: Weights,
    clause: Clause,
    mention: Mention | None,
    candidates: Sequence[Result],
    taken: Sequence[Result] = (),
) -> Result:
    """The likeliest of the candidates, newest first. The action has other uses for `taken`."""
    if len(candidates) == 1:
        return candidates[0]
    silent = mention is None or mention.vague
    hints = clause.hints
    awaited = clause.awaited if mention is None or mention.pronoun else ()
    scores = []
    for age, result in enumerate(candidates):
        score = _AGE * age + _SPARE * result.spare + _TAKEN * (result in taken)
        if hints and _is_among(result, hints):
            score += _HINT + _AWAITED * _is_among(result, awaited)
        scores.append(score + evidence(mention, result) if mention else score)
    if silent and candidates[0] not in taken:
        scores[0] += _AT_HAND if clause.opening >= Opening.SENTENCE else _SAME_SENTENCE
    floor = max(scores) - _DECISIVE
    ages = [age for age, score in enumerate(scores) if score > floor]
    if len(ages) == 1:
        return candidates[ages[0]]
    for age in ages:
        scores[age] += weigh(model.chooses, context(clause, mention, candidates[age], age))
        if mention and not silent:
            scores[age] += _NAME_WEIGHT * suggestion(model, noun_of(mention), candidates[age])
    return candidates[max(ages, key=scores.__getitem__)]


def _is_among(result: Result, nouns: Collection[str]) -> bool:
    return not (result.words.isdisjoint(nouns) and result.titles.isdisjoint(nouns))


def suggestion(model: Weights, noun: str, result: Result) -> float:
    """How much a result is like those that the corpus calls by this noun."""
    weights = model.traits_by_noun.get(noun)
    if not weights:
        return 0.0
    groups = filter(None, traits(result))
    return sum(
        math.fsum(filter(None, map(weights.get, g))) / math.pow(len(g), _DAMPING) for g in groups
    )

"""How the words of a clause stretch or shrink the usual time of a way of cooking.

"Cook until fragrant" takes a minute and "cook until the water is absorbed" twenty. A ridge
regression learns this from the actions that state their time, with that time hidden:

    log(seconds / the verb's median) = the sum of the weights of the action's clues

Cooling and resting are left to their medians, which this does not beat.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import exp, log

import numpy as np

from cookgraph.extractor.stages.text.titles import dish_noun
from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.extractor.stages.timing.kitchen import in_oven
from cookgraph.extractor.stages.timing.signs import Wait
from cookgraph.lexicon import nouns_with, usual_noun, usual_verb, verbs_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import singular, word_set
from cookgraph.records.graph import Action, ActionGraph

Clues = tuple[str, ...]
Weights = Mapping[str, float]

_APPLIANCES = nouns_with("appliance", "cooker")  # a pan goes by too many names to tell anything
_IN_OVEN = verbs_with("oven")
# These come with a stated time, so an action without one never has them.
_OF_THE_TIME = nouns_with("time") | word_set("total take side")
_WORD = re.compile(r"[a-zé]{3,}")
_FEWEST = 2000  # timed actions; from fewer, a median by verb and food is the better guess
_RAREST = 12  # timed actions with a clue; rarer clues get no weight
_RIDGE = 12.0  # as many actions as this speak for a weight of 0
_FAINTEST = 0.01  # a smaller weight is not stored


def clues_of(graph: ActionGraph, index: int, wait: Wait, food: str) -> Clues:
    """What tells how long an action takes, if it goes on in this way with this food."""
    action, (verb, sign) = graph.actions[index], wait
    setting = "oven" if verb in _IN_OVEN or in_oven(action) else "stove"
    dish = dish_noun(graph.title or "")
    before = usual_verb(graph.actions[index - 1].verb) if index else ""
    after = "".join(usual_verb(later.verb) for later in graph.actions[index + 1 : index + 2])
    clues = {
        f"{verb} {setting}",
        f"{verb} of={food}",
        f"{setting} at={action.temperature_c and action.temperature_c // 15}",
        *(f"{setting} with={each.name}" for each in graph.foods if "meat" in each.kind_of),
        f"{verb} dish={dish}",
        f"{setting} dish={dish}",
        f"{verb} after={before}",
        f"{verb} then={after}",
        f"{setting} heat={action.heat} by={action.technique}",
        *(
            f"{setting} in={usual_noun(place)}"
            for place in action.locations
            if place in _APPLIANCES
        ),
        *(f"{setting} until={word}" for word in _words(sign)),
        *(f"{setting} says={word}" for word in _words(_other_words(graph, action, sign))),
        *(f"{setting} food={name}" for name in _latest_foods(graph, index)),
    }
    return tuple(sorted(clues))


def _other_words(graph: ActionGraph, action: Action, sign: str) -> str:
    """A clause less its verb, places and sign. Those have clues that their synonyms share."""
    step = graph.steps[action.step]
    places = (span for a in action.arguments if a.type == "location" for span in a.spans)
    named = (step[span.start : span.end] for span in places if span.start is not None)
    text = f"{step[action.clause_start : action.start]} {step[action.end : action.clause_end]}"
    for words in (sign, *named):
        text = text.replace(words, "")
    return text


def _words(text: str) -> Iterator[str]:
    return filter(None, map(_telling, _WORD.findall(text.lower())))


@by_word
def _telling(word: str) -> str:
    is_telling = kind_of(word) in OPEN or (kind_of(word) == "adverb" and word.endswith("ly"))
    return singular(word) if is_telling and singular(word) not in _OF_THE_TIME else ""


def _latest_foods(graph: ActionGraph, index: int) -> Iterator[str]:
    """The foods that went in last, and their kinds: it is these that have yet to cook."""
    for action in reversed(graph.actions[max(index - 3, 0) : index + 1]):
        foods = [food for a in action.arguments for span in a.spans for food in span.foods]
        for food in foods:
            yield graph.foods[food].name
            yield from graph.foods[food].kind_of
        if foods:
            return


def stretch(weights: Weights, clues: Iterable[str]) -> float:
    """The factor by which some clues change a usual time."""
    return exp(sum(weights.get(clue, 0) for clue in clues))


def fit(stretches: Mapping[tuple[Clues, float], int]) -> dict[str, float]:
    """The weights, from how often actions with some clues were stretched by some factor."""
    if sum(stretches.values()) < _FEWEST:
        return {}
    from scipy.sparse import csr_array
    from scipy.sparse.linalg import lsqr

    support: Counter[str] = Counter()
    for (clues, _), count in stretches.items():
        support.update(dict.fromkeys(clues, count))
    columns = {c: i for i, c in enumerate(sorted(c for c in support if support[c] >= _RAREST))}
    cases = sorted(stretches)
    rows = [[columns[clue] for clue in clues if clue in columns] for clues, _ in cases]
    sizes, roots = [len(row) for row in rows], np.sqrt([stretches[case] for case in cases])
    table = csr_array(
        (
            np.repeat(roots, sizes),
            [column for row in rows for column in row],
            np.cumsum([0, *sizes]),
        ),
        shape=(len(rows), len(columns)),
    )
    weights = lsqr(table, roots * [log(factor) for _, factor in cases], damp=_RIDGE**0.5)[0]
    rounded = zip(columns, weights.round(3).tolist(), strict=True)
    return {clue: weight for clue, weight in rounded if abs(weight) >= _FAINTEST}

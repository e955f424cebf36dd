"""Work that is told once and done several times. Recipes seldom count their batches."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.text.titles import dish_noun
from cookgraph.lexicon.phrases import says
from cookgraph.planning.jobs import Effort
from cookgraph.records.graph import ActionGraph

_IN_BATCHES = re.compile(
    r"\bin (?:\w+ )?batches\b|\bper batch|\b(?:\d|one|two|three|four|few) (?:\w+ )?at a time", re.I
)
_IN_ALL = re.compile(r"\btotal\b|\bin all\b")
_THE_REST = re.compile(
    r"\b(?:remaining|second|other|rest of|until (?:all|you|the entire)|to make|more)\b"
)
_MANY_MORE = re.compile(
    r"\b(?:batter|dough|mixture|filling|until|wrappers|tortillas|flatbreads|batches)\b"
)
_LOOK_BACK = 7  # actions that "repeat" may be about
_MORE_BATCHES = 3  # when the text does not count them
_MANY_BY_HAND = 900
_LONGEST = 1200  # seconds, for all the further batches


def is_made_one_by_one(graph: ActionGraph) -> bool:
    """Whether the dish is pancakes or the like."""
    return says("one-by-one", dish_noun(graph.title or ""))


def is_in_batches(graph: ActionGraph, index: int) -> bool:
    """Whether an action, or the one that has just filled its pan, takes only some of the food."""
    fills = index and graph.actions[index - 1].verb in ("place", "drop", "lower")
    words = " ".join(map(graph.clause, range(index - bool(fills), index + 1)))
    return bool(_IN_BATCHES.search(words)) and not _IN_ALL.search(words)


def repetition(
    graph: ActionGraph, index: int, effort: Effort, earlier: Sequence[Effort]
) -> Effort | None:
    """The effort of "repeat with the rest", or None for any other action."""
    action, words, are_many = graph.actions[index], graph.clause(index), is_made_one_by_one(graph)
    if action.verb not in ("repeat", "continue") or not (are_many or _THE_REST.search(words)):
        return None
    recent = [e for e, a in zip(earlier, graph.actions, strict=False) if a.step >= action.step - 1]
    return repeated(effort, recent, are_many or bool(_MANY_MORE.search(words)))


def repeated(effort: Effort, earlier: Sequence[Effort], are_many: bool) -> Effort:
    """The time of one more batch like the last of these efforts, or of several."""
    heated = [other for other in earlier[-_LOOK_BACK:] if other.heat]
    batch = ([other for other in heated if other.attended and other.heat != "oven"] or heated)[-2:]
    if not batch:
        return effort._replace(seconds=max(effort.seconds, _MANY_BY_HAND * are_many))
    if batch[-1].heat == "burner" and not batch[-1].attended:
        return effort
    seconds = batch[-1].seconds + sum(one.seconds for one in batch[:-1] if one.attended)
    if are_many:
        seconds = max(seconds, min(_MORE_BATCHES * seconds, _LONGEST))
    return batch[-1]._replace(seconds=max(effort.seconds, seconds), estimated=True, sign="")

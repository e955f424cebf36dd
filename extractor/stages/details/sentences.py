"""A graph's sentences, each with its actions and with what they show of its part in the recipe."""

from bisect import bisect_right
from typing import NamedTuple

from cookgraph.extractor.stages.timing.lengths import is_done, stated_seconds
from cookgraph.records.graph import Action, ActionGraph
from cookgraph.records.links import first_uses

_A_DAY = 86_400
_LONGEST_HEADING = 7  # words


class Sentence(NamedTuple):
    """One sentence, with its actions by their index."""

    words: str
    step: int
    opens_step: bool
    actions: dict[int, Action]
    verbs: set[str]  # of the actions that are done
    takes_food: bool  # it is the first to use a measured line
    is_timed: bool

    @property
    def may_be_a_heading(self) -> bool:
        return self.opens_step and len(self.words.split()) <= _LONGEST_HEADING and not self.is_timed


def sentence_numbers(graph: ActionGraph) -> list[int]:
    """For each action, the index of its sentence."""
    starts = [(sentence.step, sentence.start) for sentence in graph.sentences]
    if not starts:
        return [action.step for action in graph.actions]
    return [bisect_right(starts, (action.step, action.start)) - 1 for action in graph.actions]


def sentences_of(graph: ActionGraph) -> list[Sentence]:
    """The sentences of all steps."""
    first_users = {
        food: action for food, action in first_uses(graph).items() if graph.foods[food].quantity
    }
    timed = {action for action, seconds in stated_seconds(graph).items() if seconds < _A_DAY}
    timed.update(d.action for d in graph.durations if d.kind == "interval" and d.action is not None)
    actions: dict[int, dict[int, Action]] = {}
    for index, number in enumerate(sentence_numbers(graph)):
        actions.setdefault(number, {})[index] = graph.actions[index]
    return [
        Sentence(
            words=graph.steps[sentence.step][sentence.start : sentence.end].strip(),
            step=sentence.step,
            opens_step=sentence.start == 0,
            actions=(own := actions.get(number, {})),
            verbs={action.verb for action in own.values() if is_done(action)},
            takes_food=not own.keys().isdisjoint(first_users.values()),
            is_timed=not timed.isdisjoint(own),
        )
        for number, sentence in enumerate(graph.sentences)
    ]

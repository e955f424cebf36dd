"""Which action a place in a step's text belongs to."""

from bisect import bisect_right
from operator import attrgetter

from cookgraph.extractor.stages.text.analysis import sentence_starts
from cookgraph.records.graph import Action, ActionGraph

# After these an -ing form is the instruction itself: "continue baking".
GOING_ON = ("continue ", "keep ", "finish ", "start ", "begin ", "resume ")
_STEP, _CLAUSE_START = attrgetter("step"), attrgetter("clause_start")
_PLACE = attrgetter("step", "start")


class Step:
    """One step's text in lower case, with its actions by their indexes in the graph."""

    def __init__(self, graph: ActionGraph, number: int, indexes: range, breaks: list[int]) -> None:
        self.number = number
        self.written = graph.steps[number]
        self.text = self.written.replace("İ", "i").lower()  # the one letter that would grow
        self.actions = graph.actions
        self.indexes = indexes
        self._notes = graph.notes
        self._breaks = breaks

    def in_note(self, position: int) -> bool:
        """Whether a position lies in text that is no instruction."""
        before = bisect_right(self._notes, (self.number, position), key=_PLACE)
        note = self._notes[before - 1] if before else None
        return note is not None and note.step == self.number and position < note.end

    def action_at(self, position: int) -> int | None:
        """The action whose clause holds a position, or else the nearest one in the step."""
        actions, indexes = self.actions, self.indexes
        if self._notes and self.in_note(position):
            return None
        after = bisect_right(actions, position, indexes.start, indexes.stop, key=_CLAUSE_START)
        last = after - 1 if after > indexes.start else None
        if last is not None and (
            position < actions[last].clause_end
            or self.same_sentence(actions[last].clause_start, position)
        ):
            return last
        leads = after in indexes and self.same_sentence(position, actions[after].clause_start)
        return after if leads else last

    def main_action_at(self, position: int) -> int | None:
        """As `action_at`, but "cook, stirring, until soft" gives what follows to "cook"."""
        index = self.action_at(position)
        return None if index is None else self.main_action(index)

    def main_action(self, index: int) -> int:
        """The action that an -ing form accompanies; any other action itself."""
        main = index
        while self.accompanies(self.actions[main]):
            if main == self.indexes[0] or not self.in_one_sentence(main - 1, main):
                return index
            main -= 1
        return main

    def accompanies(self, action: Action) -> bool:
        """Whether an action is an -ing form beside another verb."""
        return (
            self.text.endswith("ing", action.start, action.end)
            and not action.verb.endswith("ing")
            and not self.text.endswith(GOING_ON, 0, action.start)
            and not self.text.startswith(GOING_ON, action.start)
        )

    def in_one_sentence(self, earlier: int, later: int) -> bool:
        """Whether two of the graph's actions stand in one sentence of this step."""
        if earlier not in self.indexes or later not in self.indexes:
            return False
        return self.same_sentence(self.actions[earlier].end, self.actions[later].start)

    def same_sentence(self, start: int, end: int) -> bool:
        """Whether no sentence or semicolon ends between two positions."""
        return bisect_right(self._breaks, start) >= bisect_right(self._breaks, end)


def steps_of(graph: ActionGraph) -> list[Step]:
    """Every step of a graph, with or without actions."""
    steps, start = [], 0
    for number, breaks in enumerate(sentence_starts(graph)):
        stop = bisect_right(graph.actions, number, start, key=_STEP)
        steps.append(Step(graph, number, range(start, stop), breaks))
        start = stop
    return steps

"""Which action a place in a step's text belongs to."""

from bisect import bisect_right

from cookgraph.extractor.stages.text.analysis import sentence_starts
from cookgraph.records.graph import Action, ActionGraph, Pair

# After these an -ing form is the instruction itself: "continue baking".
_GOES_ON = ("continue ", "keep ", "finish ", "start ", "begin ", "resume ")


class Step:
    """One step's text in lower case, with its actions by their indexes in the graph."""

    def __init__(
        self,
        graph: ActionGraph,
        number: int,
        indexes: list[int],
        notes: list[Pair],
        breaks: list[int],
    ) -> None:
        self.number = number
        self.written = graph.steps[number]
        self.text = self.written.replace("İ", "i").lower()  # the one letter that would grow
        self.actions = graph.actions
        self.indexes = indexes
        self._starts = [graph.actions[index].clause_start for index in indexes]
        self._notes = notes
        self._breaks = breaks

    def in_note(self, position: int) -> bool:
        """Whether a position lies in text that is no instruction."""
        before = bisect_right(self._notes, (position, len(self.text)))
        return before > 0 and position < self._notes[before - 1][1]

    def action_at(self, position: int) -> int | None:
        """The action whose clause holds a position, or else the nearest one in the step."""
        if not self.indexes or (self._notes and self.in_note(position)):
            return None
        after = bisect_right(self._starts, position)
        if after and position < self.actions[self.indexes[after - 1]].clause_end:
            return self.indexes[after - 1]
        trails = after > 0 and self.same_sentence(self._starts[after - 1], position)
        leads = after < len(self.indexes) and self.same_sentence(position, self._starts[after])
        if leads and not trails:
            return self.indexes[after]
        return self.indexes[after - 1] if after else None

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
            and not self.text.endswith(_GOES_ON, 0, action.start)
            and not self.text.startswith(_GOES_ON, action.start)
        )

    def in_one_sentence(self, earlier: int, later: int) -> bool:
        """Whether two of the graph's actions stand in one sentence of this step."""
        if earlier < self.indexes[0] or later > self.indexes[-1]:
            return False
        return self.same_sentence(self.actions[earlier].end, self.actions[later].start)

    def same_sentence(self, start: int, end: int) -> bool:
        """Whether no sentence or semicolon ends between two positions."""
        return bisect_right(self._breaks, start) >= bisect_right(self._breaks, end)


def steps_of(graph: ActionGraph) -> list[Step]:
    """Every step of a graph, with or without actions."""
    indexes: list[list[int]] = [[] for _ in graph.steps]
    for index, action in enumerate(graph.actions):
        indexes[action.step].append(index)
    notes: list[list[Pair]] = [[] for _ in graph.steps]
    for note in graph.notes:
        notes[note.step].append((note.start, note.end))
    breaks = sentence_starts(graph)
    return [Step(graph, n, own, sorted(notes[n]), breaks[n]) for n, own in enumerate(indexes)]

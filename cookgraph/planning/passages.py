"""Where a line's words stand in their step. A sentence is shared out whole among its lines."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.details.sentences import sentence_numbers
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.records.graph import ActionGraph, Pair

_BRACKETS = re.compile(r"\([^()]*\)")
_JOINT = re.compile(
    r"(?:[\s,;:–—-]|\b(?:and|then|but|before|after|while|by|you|just|right|to|when|once|prior)\b)+$"
)


class Passages:
    """Those of one recipe."""

    def __init__(self, graph: ActionGraph) -> None:
        self.graph, self.sentences = graph, sentence_numbers(graph)
        self._brackets = [self._brackets_round(index) for index in range(len(graph.actions))]

    def _brackets_round(self, index: int) -> Pair | None:
        action = self.graph.actions[index]
        pairs = (found.span() for found in _BRACKETS.finditer(self.graph.steps[action.step]))
        return next(((a + 1, b - 1) for a, b in pairs if a < action.start < b), None)

    def of(self, indexes: Sequence[int]) -> Pair:
        """The clauses of some actions in a sentence, up to those of the others that are done.

        What a cook passes over, such as "or shred", stays with its neighbour. So does a bracket.
        """
        actions, first = self.graph.actions, min(indexes)
        start = min(actions[index].clause_start for index in indexes)
        end = max(actions[index].clause_end for index in indexes)
        if not self.graph.sentences:
            return start, end
        sentence, bracket = self.graph.sentences[self.sentences[first]], self._brackets[first]
        outside = (
            is_done(action) and self._brackets[index] is None
            for index, action in enumerate(actions)
            if self.sentences[index] == self.sentences[first]
        )
        if any(self._brackets[index] != bracket for index in indexes) or not any(outside):
            bracket = None
        least, most = bracket or (sentence.start, sentence.end)
        others = [
            action
            for index, action in enumerate(actions)
            if self.sentences[index] == self.sentences[first] and index not in indexes
            if is_done(action) and self._brackets[index] == bracket
        ]
        start = start if any(other.start < start for other in others) else least
        following = min((o.clause_start for o in others if o.clause_start >= end), default=None)
        if following is None:
            return max(start, least), most
        joint = _JOINT.search(self.graph.steps[sentence.step], actions[max(indexes)].end, following)
        return max(start, least), joint.start() if joint else following

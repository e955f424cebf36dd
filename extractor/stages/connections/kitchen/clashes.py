"""Signs that a walk has merged what the recipe keeps apart."""

from collections.abc import Sequence
from functools import cached_property

from cookgraph.extractor.stages.connections.kitchen.named import JOINING, is_adding
from cookgraph.extractor.stages.connections.kitchen.places import is_readied
from cookgraph.extractor.stages.connections.kitchen.state import Clash, Move, Reference, Result
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.lexicon import verbs_with

_READYING = 4  # the most actions that go into preparing a tin
_COMBINING = verbs_with("combines")


class Entries:
    """Where each food and each vessel is first named."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses

    @cached_property
    def lines(self) -> dict[int, int]:
        """The action for each ingredient line."""
        return {line: action for action, mention in self._backwards() for line in mention.foods}

    @cached_property
    def words(self) -> dict[str, int]:
        """The action for each word of an ingredient or a vessel."""
        return {
            word: action
            for action, mention in self._backwards()
            if mention.foods or mention.type == "location"
            for word in mention.words
        }

    def _backwards(self) -> list[tuple[int, Mention]]:
        return [(action, m) for action, c in enumerate(self.clauses) for m in c.mentions][::-1]

    def of(self, mention: Mention, before: int) -> int | None:
        """The action that brought in what a phrase is named after."""
        if mention.again:
            return self.lines.get(mention.again[0])
        entries = (self.words.get(word, before) for word in mention.words)
        return next((entry for entry in entries if entry < before), None)


def clashes_of(move: Move, entries: Entries) -> tuple[Clash, ...]:
    """Where this action joins something to itself, or finds its "prepared tin" in use."""
    clashes = []
    action = move.action
    tin = move.vessel.mention if move.vessel else None
    if tin and is_readied(tin) and not tin.portion and not any(r.is_place for r in move.inputs):
        readied = entries.words.get(tin.head, action)
        if readied < action:
            clashes.append(Clash(readied, min(readied + _READYING, action - 1)))
    earlier: dict[Result, Mention] = {}
    for reference in move.references:
        mention = reference.mention
        if reference.chosen.spare or mention.portion in ("remaining", "reserved"):
            continue
        twin = earlier.setdefault(reference.chosen, mention)
        if twin is not mention and _are_joined(move.clause, twin, mention):
            entry, other = entries.of(mention, action), entries.of(twin, action)
            if entry is not None and other is not None and entry != other:
                clashes.append(Clash(min(entry, other), max(entry, other)))
            elif not mention.vague and not twin.portion:
                clashes.append(Clash(-1, action - 1))
        elif twin is mention and _is_added_to_itself(move, reference):
            entry = entries.of(mention, action)
            clashes.append(Clash(-1 if entry is None else entry, action - 1))
    return tuple(clashes)


def _are_joined(clause: Clause, first: Mention, second: Mention) -> bool:
    if first.phrase == second.phrase:
        return first.role == "dobj" and (is_adding(clause) or clause.usual in _COMBINING)
    return second.preposition in JOINING


def _is_added_to_itself(move: Move, reference: Reference) -> bool:
    """Whether "add the beef" or "top with the sauce" finds nothing else to take it."""
    mention, clause = reference.mention, move.clause
    if mention.vague or len(move.inputs) > 1:
        return False
    if mention.role == "dobj":
        return is_adding(clause) and not clause.has_target and not mention.portion
    return mention.preposition in JOINING and not clause.has_object

"""Signs that a walk has merged what the recipe keeps apart."""

from collections.abc import Sequence

from cookgraph.extractor.connections.kitchen.named import JOINING, is_adding
from cookgraph.extractor.connections.kitchen.places import is_readied
from cookgraph.extractor.connections.kitchen.references import is_vague
from cookgraph.extractor.connections.kitchen.state import Clash, Move, Reference
from cookgraph.extractor.segmentation.clause import Clause, Mention

_READYING = 4  # the most actions that go into preparing a tin
_COMBINING = frozenset("combine layer mix toss".split())


class Entries:
    """Where each food and each vessel is first named."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.lines: dict[int, int] = {}
        self.words: dict[str, int] = {}
        for action in range(len(clauses) - 1, -1, -1):
            for mention in clauses[action].mentions:
                for line in mention.foods:
                    self.lines[line] = action
                if mention.foods or mention.type == "location":
                    for word in mention.words:
                        self.words[word] = action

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
    earlier: list[Reference] = []
    for reference in move.references:
        mention = reference.mention
        if reference.chosen.spare or mention.portion in ("remaining", "reserved"):
            continue
        twin = next((other for other in earlier if other.chosen is reference.chosen), None)
        earlier.append(reference)
        entry = entries.of(mention, action)
        if twin and _are_joined(move.clause, twin.mention, mention):
            other = entries.of(twin.mention, action)
            if entry is not None and other is not None and entry != other:
                clashes.append(Clash(min(entry, other), max(entry, other)))
            elif not is_vague(mention) and not twin.mention.portion:
                clashes.append(Clash(-1, action - 1))
        elif not twin and _is_added_to_itself(move, reference):
            clashes.append(Clash(-1 if entry is None else entry, action - 1))
    return tuple(clashes)


def _are_joined(clause: Clause, first: Mention, second: Mention) -> bool:
    if first.phrase == second.phrase:
        return first.role == "dobj" and (is_adding(clause) or clause.verb in _COMBINING)
    return second.preposition in JOINING


def _is_added_to_itself(move: Move, reference: Reference) -> bool:
    """Whether "add the beef" or "top with the sauce" finds nothing else to take it."""
    mention, clause = reference.mention, move.clause
    if is_vague(mention) or any(r is not reference.chosen for r in move.inputs):
        return False
    if mention.role == "dobj":
        return is_adding(clause) and not clause.has_target and not mention.portion
    return mention.preposition in JOINING and not clause.has_object

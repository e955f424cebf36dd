"""Links that are settled before the network weighs the rest: by the text's logic, or by a person.

In an array of `known` links, 1 is a link that is there, 0 one that is not, and -1 an open one.
"""

from collections.abc import Sequence

import numpy as np

from cookgraph.extractor.stages.connections.links import Decided
from cookgraph.extractor.stages.connections.network.pairs import Floats
from cookgraph.extractor.stages.segmentation.clause import Clause
from cookgraph.extractor.stages.segmentation.pantry import Pantry


def known_links(
    clauses: Sequence[Clause],
    order: Sequence[int],
    pantry: Pantry,
    decided: Decided | None,
) -> Floats:
    """What is known of these clauses' links. `order` has each one's action number."""
    groups, size = pantry.groups, len(pantry.groups)
    known = np.full((len(order), size + len(order)), -1, np.float32)
    _rule_out(known, clauses, size)
    _rule_out_namesakes(known, clauses, pantry)
    if len(set(groups)) > 1:
        _choose_by_group(known, clauses, groups)
    if decided is None:
        return known
    if decided.whole_uses:
        known[:, :size] = 0
    if decided.whole_flows:
        known[:, size:] = 0
    rank = {action: position for position, action in enumerate(order)}
    for (line, action), used in decided.uses.items():
        known[rank[action], line] = used
    for (source, target), kind in decided.flows.items():
        known[rank[target], size + rank[source]] = kind is not None
    return known


def _rule_out(known: Floats, clauses: Sequence[Clause], size: int) -> None:
    """A count of lines is exact, what is left out is not taken, and an alternative does not
    follow the action that it replaces."""
    for action, clause in enumerate(clauses):
        mentions = clause.mentions
        if any(mention.counted for mention in mentions):
            named = {line for m in mentions for line in (*m.foods, *(m.scores or ()))}
            known[action, [line for line in range(size) if line not in named]] = 0
        for mention in mentions:
            if mention.left_out and mention.scores and not mention.quantity:
                known[action, max(mention.scores, key=mention.scores.__getitem__)] = 0
        if clause.mode == "alternative" and action and clauses[action - 1].mode != clause.mode:
            known[action, size + action - 1] = 0


def _rule_out_namesakes(known: Floats, clauses: Sequence[Clause], pantry: Pantry) -> None:
    """A phrase that has its line takes no other food of that noun which it cannot name: "the
    peppers" are not the salt and pepper."""
    by_noun: dict[str, list[int]] = {}
    for number, line in enumerate(pantry.lines[: len(pantry.groups)]):
        for noun in line.naming.heads:
            by_noun.setdefault(noun, []).append(number)
    for action, clause in enumerate(clauses):
        for mention in clause.mentions:
            namesakes = by_noun.get(mention.head, ()) if mention.foods else ()
            for number in namesakes if len(namesakes) > 1 else ():
                if not any(number in (*m.foods, *(m.scores or ())) for m in clause.mentions):
                    known[action, number] = 0


def _choose_by_group(
    known: Floats, clauses: Sequence[Clause], groups: Sequence[str | None]
) -> None:
    """A food that is listed in two groups is taken from the group of the foods beside it. A phrase
    without such company then means the other."""
    chosen: set[int] = set()
    undecided = []
    for action, clause in enumerate(clauses):
        named = [m.scores for m in clause.mentions if m.scores and m.foods]
        best = [[line for line, score in s.items() if score == max(s.values())] for s in named]
        homes = [{groups[line] for line in lines} for lines in best]
        company = {group for home in homes if len(home) == 1 for group in home}
        for lines in (lines for lines in best if len(lines) > 1):
            own = [line for line in lines if {groups[line]} == company]
            if len(own) == 1:
                known[action, lines], known[action, own] = 0, 1
                chosen.update(own)
            else:
                undecided.append((action, lines))
    for action, lines in undecided:
        if not chosen.issuperset(lines):
            known[action, list(chosen.intersection(lines))] = 0

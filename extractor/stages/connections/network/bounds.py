"""Links that are settled before the network weighs the rest: by the text's logic, or by a person.

Each is an action, a source, and whether the link is there. A later one overrules an earlier.
"""

from collections.abc import Iterator, Sequence

from cookgraph.extractor.stages.connections.links import Decided
from cookgraph.extractor.stages.segmentation.clause import Clause
from cookgraph.extractor.stages.segmentation.pantry import Pantry

Known = tuple[int, int, bool]


def settled_links(
    clauses: Sequence[Clause], order: Sequence[int], pantry: Pantry, decided: Decided | None
) -> list[Known]:
    """What is known of these clauses' links. `order` has each one's action number."""
    groups = pantry.groups
    known = [*_ruled_out(clauses, len(groups)), *_namesakes(clauses, pantry)]
    if len(set(groups)) > 1:
        known += _chosen_by_group(clauses, groups)
    if decided:
        known += _decided(decided, order, len(groups))
    return known


def _decided(decided: Decided, order: Sequence[int], size: int) -> Iterator[Known]:
    for action in range(len(order)):
        first = 0 if decided.whole_uses else size
        last = size + action if decided.whole_flows else size
        yield from ((action, source, False) for source in range(first, last))
    rank = {action: position for position, action in enumerate(order)}
    for (line, action), used in decided.uses.items():
        yield rank[action], line, used
    for (source, target), kind in decided.flows.items():
        if rank[source] < rank[target]:
            yield rank[target], size + rank[source], kind is not None


def _ruled_out(clauses: Sequence[Clause], size: int) -> Iterator[Known]:
    """A count of lines is exact, what is left out is not taken, and an alternative does not
    follow the action that it replaces."""
    for action, clause in enumerate(clauses):
        for mention in clause.mentions:
            if mention.counted:
                named = _named_lines(clause)
                yield from ((action, line, False) for line in range(size) if line not in named)
            if mention.left_out and mention.scores and not mention.quantity:
                yield action, max(mention.scores, key=mention.scores.__getitem__), False
        if clause.mode == "alternative" and action and clauses[action - 1].mode != clause.mode:
            yield action, size + action - 1, False


def _named_lines(clause: Clause) -> set[int]:
    return {line for m in clause.mentions for line in (*m.foods, *(m.scores or ()))}


def _namesakes(clauses: Sequence[Clause], pantry: Pantry) -> Iterator[Known]:
    """A phrase that has its line takes no other food of that noun which it cannot name: "the
    peppers" are not the salt and pepper."""
    heads = [line.naming.heads for line in pantry.lines[: len(pantry.groups)]]
    if sum(map(len, heads)) == len(frozenset().union(*heads)):
        return
    by_noun: dict[str, set[int]] = {}
    for number, nouns in enumerate(heads):
        for noun in nouns:
            by_noun.setdefault(noun, set()).add(number)
    shared = {noun: lines for noun, lines in by_noun.items() if len(lines) > 1}
    for action, clause in enumerate(clauses):
        for mention in clause.mentions:
            if mention.head in shared and mention.foods:
                others = shared[mention.head] - _named_lines(clause)
                yield from ((action, line, False) for line in others)


def _chosen_by_group(clauses: Sequence[Clause], groups: Sequence[str | None]) -> Iterator[Known]:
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
                yield from ((action, line, line in own) for line in lines)
                chosen.update(own)
            else:
                undecided.append((action, lines))
    for action, lines in undecided:
        if not chosen.issuperset(lines):
            yield from ((action, line, False) for line in chosen.intersection(lines))

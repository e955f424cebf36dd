"""Whether an action works on what is at hand without naming it.

"Add the eggs" does and "Beat the eggs" may not. The decision is a logistic regression over the
features here. The strongest is free to learn: a recipe's first action continues nothing, so
wording that often opens a recipe is likely to start something new further down as well.
"""

import math

from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.segmentation.clause import Clause

_RARELY = 0.03


def wordings(clause: Clause) -> tuple[str, str]:
    """How a clause that brings in food is put: in full, and by its verb alone."""
    verb = f"{clause.usual}-{clause.particle}"
    others = (m for m in clause.mentions if m.role == "pp" and m.type != "other")
    first = next(others, None)
    return f"{verb} {f'{first.preposition} {first.type}' if first else ''}", verb


def features(
    move: Move, at_hand: Result, following: Clause | None, weights: Weights
) -> tuple[str, ...]:
    """Describe the choice."""
    clause = move.clause
    wording, verb = wordings(clause)
    objects = [link for link in move.links if link.role == "dobj" and link.type != "other"]
    if objects[0].type == "location":
        kind = "place" if objects[0].origin is None else "known place"
    else:
        kind = "raw" if all(link.origin is None for link in objects) else "made"
    vessel = _vessel_kind(move)
    opens = f"opens {clause.opening}"
    after = _state_of(at_hand)
    found = [
        "bias",
        f"{kind} object",
        f"{vessel} vessel",
        opens,
        after,
        f"{kind} {vessel} {opens} {after}",
        f"{kind} {wording}",
        f"{verb} {opens}",
        f"{verb} {after}",
        f"{verb} objects {min(len(objects), 3)}",
        f"{verb} after {at_hand.verb}",
        f"{kind} after {at_hand.verb} {clause.opening > 1}",
    ]
    context = "after food" if at_hand.principal else "after medium"
    share = weights.openers.get(f"{wording} {context}") or weights.openers.get(f"{verb} {context}")
    if share and kind != "place":
        found.append(f"opener {min(round(-2 * math.log(share)), 8)}")
    if kind == "raw" and at_hand.principal and weights.targets.get(clause.usual, 1) < _RARELY:
        found.append("joins nothing")  # as in "chop" and "rinse"
    if following and not following.opening:
        found.append(f"then {following.usual}")
    if clause.meanwhile:
        found.append("meanwhile")
    if clause.gerund:
        found.append("gerund")
    if not at_hand.words.isdisjoint(clause.hints):
        found.append("hinted")
    return tuple(found)


def _state_of(result: Result) -> str:
    if result.is_place:
        return "after place"
    if result.set_aside:
        return "after putting by"
    return "after food" if result.principal else "after fat or water"


def _vessel_kind(move: Move) -> str:
    vessel = move.vessel
    if vessel is None or vessel.mention is None:
        return "no"
    if vessel.origin is not None:
        return "known"
    return "unknown" if vessel.mention.article in ("the", "same") else "fresh"

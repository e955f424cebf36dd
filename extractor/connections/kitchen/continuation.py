"""Whether an action works on what is at hand without naming it.

"Add the eggs" does and "Beat the eggs" may not. The decision is a logistic regression over the
features here.
"""

from cookgraph.extractor.connections.kitchen.state import Result
from cookgraph.extractor.segmentation.clause import Clause


def features(
    clause: Clause,
    following: Clause | None,
    at_hand: Result,
    *,
    object_kind: str,
    vessel_kind: str,
) -> tuple[str, ...]:
    """Describe the choice. The kinds say what the action's object and vessel are, if any."""
    verb = f"{clause.verb}-{clause.particle}"
    frame = f"{object_kind} {vessel_kind}"
    opens = f"opens {int(clause.opening)}"
    after = "after place" if at_hand.is_place else "after food"
    targets = (m.preposition for m in clause.mentions if m.type == "food" and m.role == "pp")
    target = next(targets, None)
    objects = [m for m in clause.mentions if m.role == "dobj"]
    head = objects[0].head if objects else ""
    found = [
        "bias",
        verb,
        frame,
        opens,
        after,
        f"{vessel_kind} vessel",
        f"{verb} {frame}",
        f"{verb} {opens}",
        f"{verb} {after}",
        f"{verb} target {target}",
        f"{object_kind} target {target}",
        f"{verb} objects {min(len(objects), 3)}",
        f"{verb} head {head}",
        f"particle {clause.particle}",
        f"{frame} {opens} {after}",
        f"after {at_hand.verb}",
        f"{verb} after {at_hand.verb}",
        f"{object_kind} after {at_hand.verb} {clause.opening > 1}",
    ]
    if following and not following.opening:
        found.append(f"then {following.verb}")
    if clause.meanwhile:
        found.append("meanwhile")
    if clause.gerund:
        found.append("gerund")
    if at_hand.spare:
        found.append(f"{frame} after remainder")
    return tuple(found)

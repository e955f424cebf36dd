"""Actions that leave two results: "separate the eggs", "remove the chicken", "reserve a cup"."""

from collections.abc import Sequence

from msgspec.structs import replace

from cookgraph.extractor.stages.connections.kitchen.foods import Foods
from cookgraph.extractor.stages.connections.kitchen.places import appliance_of, is_known
from cookgraph.extractor.stages.connections.kitchen.results import vessel_before
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.lexicon import nouns_with, phrase_traits, verbs_with
from cookgraph.lexicon.caches import by_word

_COVERS = nouns_with("cover")
_LIFTING = verbs_with("lifts")
RESERVING = verbs_with("puts-by")
_EMPTYING = verbs_with("empties")
_IDLE = verbs_with("idle")


@by_word
def may_split(verb: str) -> bool:
    """Whether an action with this verb can leave two results."""
    return verb == "separate" or verb in RESERVING or verb in _LIFTING or verb in _EMPTYING


def split(
    move: Move, whole: Result, foods: Foods, clauses: Sequence[Clause]
) -> tuple[Result, Result] | None:
    """The two results, the one that stays at hand last; or None if the action leaves one."""
    verb = move.clause.usual
    if verb == "separate" and "egg" in whole.words:
        yolks, whites = (
            replace(whole, name=f"egg {part}s", titles=frozenset({part}), spare=True, output=i)
            for i, part in enumerate(("yolk", "white"))
        )
        return whites, yolks
    if len(move.inputs) == 1 and (verb in RESERVING or verb in _LIFTING):
        parts = _take_out(move, whole, foods)
        if parts is None and _pan_is_used_again(move, whole, clauses[move.action + 1 :]):
            return leave_the_pan(move, whole, foods)
        return parts
    return None


def _pan_is_used_again(move: Move, whole: Result, later: Sequence[Clause]) -> bool:
    """Whether "transfer to a plate" is followed by more food for the pan that it empties."""
    pan = vessel_before(move)
    if move.clause.usual not in _EMPTYING or pan is None or not _is_pan(pan):
        return False
    if any(mention.head == "heat" for mention in move.clause.mentions):
        return False
    if move.vessel and move.vessel.mention and _is_pan(move.vessel.mention):
        return False
    following = next((clause for clause in later if clause.usual not in _IDLE), None)
    if following is None or not any(m.foods and m.role == "dobj" for m in following.mentions):
        return False
    if places := [mention for mention in following.mentions if mention.type == "location"]:
        return _is_pan(places[0]) and is_known(places[0])
    returned = (m for c in later if c.usual == "return" for m in c.mentions if m.role == "dobj")
    return any(not whole.foods.isdisjoint(mention.again) for mention in returned)


def _is_pan(mention: Mention) -> bool:
    return "stove-pan" in phrase_traits(mention.words)


def leave_the_pan(move: Move, whole: Result, foods: Foods) -> tuple[Result, Result]:
    """The emptied pan, which keeps the fat and the seasonings, and the food that was in it."""
    fat = whole.foods & foods.media
    pan = Result(action=whole.action, verb=whole.verb, maker=whole.maker, name="pan juices")
    pan.foods, pan.words, pan.verbs = fat, foods.words_of(fat), whole.verbs
    pan.vessel, pan.spare, pan.emptied, pan.output = vessel_before(move), True, True, 1
    vessel = move.vessel.mention if move.vessel else None
    return pan, replace(whole, vessel=vessel, set_aside=True, output=0)


def _take_out(move: Move, whole: Result, foods: Foods) -> tuple[Result, Result] | None:
    mentions = move.clause.mentions
    objects = [m for m in mentions if m.role == "dobj" and m.type == "food" and m.words]
    if not objects or any(m.foods for m in objects):
        return None
    # "Remove the foil and beans": what goes with a cover is not cooked on.
    reserves = move.clause.usual in RESERVING or any(
        mention.head in _COVERS and mention.role == "dobj" for mention in mentions
    )
    named = whole.foods.intersection([i for mention in objects for i in mention.again])
    heads = frozenset([mention.head for mention in objects])
    some = any(m.quantity or m.portion not in (None, "remaining") for m in objects)
    off_the_heat = any(
        mention.head == "heat" or appliance_of(mention) == "oven" for mention in mentions
    )
    if named:
        if not some and (named == whole.foods or off_the_heat):
            return None
    elif not some and (not reserves or "mixture" in heads):
        return None
    inside = named or (whole.foods if some else frozenset())
    left = whole.foods if some else whole.foods - named
    part = replace(whole, name=objects[0].text, foods=inside, titles=heads, output=0)
    part.words = foods.words_of(inside)
    part.vessel = move.vessel.mention if move.vessel else None
    rest = replace(whole, foods=left, words=foods.words_of(left), output=1, set_aside=False)
    rest.vessel, rest.titles = vessel_before(move), move.inputs[0].titles
    rest.principal = not left <= foods.media
    rest.name = _rest_name(move.inputs[0], part, rest, foods)
    if reserves or inside <= foods.media:  # a bay leaf, a cup of the water
        part.spare, rest.verbs = True, move.inputs[0].verbs
        return part, rest
    rest.spare = not some
    return rest, part


def _rest_name(whole: Result, part: Result, rest: Result, foods: Foods) -> str:
    keeps_name = rest.principal and part.words.isdisjoint(whole.name.split())
    if (keeps_name or rest.foods == whole.foods) and whole.name != part.name:
        return whole.name
    principal = [foods.entries[i].name for i in sorted(rest.foods - foods.media)]
    if len(principal) > 1:
        return f"{principal[0].rpartition(' ')[2]} mixture"
    return principal[0] if principal else "cooking liquid"

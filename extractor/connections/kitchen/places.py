"""Places: what they are called, and whether a phrase brings a new one or means one in use."""

from functools import lru_cache

from cookgraph.extractor.connections.kitchen.state import Result
from cookgraph.extractor.segmentation.clause import Clause, Mention
from cookgraph.extractor.text.kitchen import APPLIANCES, PLACE_GROUPS
from cookgraph.extractor.text.stems import word_set

_SAME_APPLIANCE = {"fridge": "refrigerator", "barbecue": "grill", "bbq": "grill", "grate": "grill"}
_SAME_NAME = {
    **dict.fromkeys(("sheet", "cookie sheet"), "baking sheet"),
    **dict.fromkeys(("cooker", "crock", "crockpot"), "slow cooker"),
    "processor": "food processor",
    "liquidiser": "blender",
    "liquidizer": "blender",
}
# Nouns that say little without the word before them: "baking sheet", "slow cooker".
_VAGUE = word_set("board boiler cooker dish iron machine maker oven processor sheet")
_SIZES = word_set(
    "big deep heavy large medium shallow small wide inch quart square round hot clean"
)
_READIED = word_set("butter flour grease line oil preheat prepare")
_TOWARDS = frozenset({"to", "into", "onto", "from", "over"})


def appliance_of(mention: Mention) -> str | None:
    """The appliance that a place is, if it is one. A Dutch oven is not, and an oven rack is."""
    return _appliance(mention.words)


def place_name(mention: Mention) -> str:
    """A place without its size or material: "bowl", "baking sheet"."""
    return _name(mention.words)


@lru_cache(maxsize=1 << 14)
def _appliance(words: tuple[str, ...]) -> str | None:
    if not words or "dutch" in words:
        return None
    for word in words[-2:] if words[-1] in ("rack", "oven") else words[-1:]:
        if word in APPLIANCES or word in _SAME_APPLIANCE:
            return _SAME_APPLIANCE.get(word, word)
    return None


@lru_cache(maxsize=1 << 14)
def _name(words: tuple[str, ...]) -> str:
    if "air" in words and "fryer" in words:  # or its basket
        return "air fryer"
    described = len(words) > 1 and words[-1] in _VAGUE and words[-2] not in _SIZES
    name = _appliance(words) or " ".join(words[-2:] if described else words[-1:])
    return _SAME_NAME.get(name, name)


def is_readied(mention: Mention) -> bool:
    """Whether the phrase is like "the prepared tin"."""
    return mention.article != "a" and not _READIED.isdisjoint(mention.participles)


def is_known(mention: Mention) -> bool:
    """Whether the phrase is like "the pan" or "to skillet", and so means one that is in use."""
    return mention.article in ("the", "same") or (
        not mention.article
        and _SIZES.isdisjoint(mention.words)
        and (mention.preposition in _TOWARDS or mention.role == "dobj")
    )


def holder(mention: Mention, clause: Clause, results: list[Result]) -> Result | None:
    """The result that a vessel's name means, among the open results."""
    known = is_known(mention)
    best, best_score = None, 0.0
    for age, result in enumerate(reversed(results)):
        vessel = result.vessel
        if vessel is None or not _alike(vessel.head, mention.head):
            continue
        same = vessel.head == mention.head
        if result.is_place:
            if mention.article == "a" and not (same and mention.role == "pp"):
                continue
            if not known and mention.role == "dobj" and clause.verb in result.verbs:
                continue
        elif not known or (result.put_by and mention.role == "pp" and clause.has_object):
            continue
        score = 1 + 2 * same + len(set(mention.words[:-1]) & set(vessel.words)) - min(age, 4) / 5
        if is_readied(mention):
            score += 4 if result.is_place else -2
        if score > best_score and (same or known or is_readied(mention)):
            best, best_score = result, score
    return best


@lru_cache(maxsize=1 << 12)
def _alike(one: str, other: str) -> bool:
    one, other = ("pot" if head == "oven" else head for head in (one, other))  # a Dutch one
    return one == other or any(one in group and other in group for group in PLACE_GROUPS)

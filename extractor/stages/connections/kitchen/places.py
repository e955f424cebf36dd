"""Places: what they are called, and whether a phrase brings a new one or means one in use."""

from cookgraph.extractor.stages.connections.kitchen.state import Result
from cookgraph.extractor.stages.segmentation.clause import Clause, Mention
from cookgraph.lexicon import cached, noun_in, nouns_with, same_class, verbs_with
from cookgraph.lexicon.caches import by_word

_PLACES = nouns_with("place")
_APPLIANCES = nouns_with("appliance")
_MACHINES = nouns_with("machine", "cooker")
_FULL_NAMES = {"sheet": "baking sheet", "cookie sheet": "baking sheet", "cooker": "slow cooker"}
# Nouns that say little without the word before them: "baking sheet", "slow cooker".
_VAGUE = nouns_with("vague")
_SIZES = nouns_with("build", "detail")
_READIED = verbs_with("readies")
_TOWARDS = frozenset({"to", "into", "onto", "from", "over"})


def appliance_of(mention: Mention) -> str | None:
    """The appliance that a place is, if it is one. A Dutch oven is not, and an oven rack is."""
    return _appliance(mention.words)


def vessel_name(mention: Mention) -> str:
    """The name that a vessel shares with its synonyms: a frying pan is a "skillet"."""
    return _usual_name(mention.words)


def place_name(mention: Mention) -> str:
    """A place without its size or material: "bowl", "baking sheet"."""
    return _name(mention.words)


@by_word
def _appliance(words: tuple[str, ...]) -> str | None:
    noun = noun_in(words)
    if noun in ("rack", "oven") and (owner := noun_in(words[:-1])) in _APPLIANCES:
        return owner
    return noun if noun in _APPLIANCES else None


@by_word
def _name(words: tuple[str, ...]) -> str:
    """Appliances and machines go by their usual name, and vessels by the recipe's."""
    if "air" in words and "fryer" in words:  # or its basket
        return "air fryer"
    if appliance := _appliance(words):
        return appliance
    noun = noun_in(words)
    is_machine = noun in _MACHINES and noun not in _VAGUE
    if is_machine or (noun in _PLACES and words[-1] not in _PLACES):
        return noun
    described = len(words) > 1 and words[-1] in _VAGUE and words[-2] not in _SIZES
    name = " ".join(words[-2:] if described else words[-1:])
    return _FULL_NAMES.get(name, name)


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
    name = vessel_name(mention)
    best, best_score = None, 0.0
    for age, result in enumerate(reversed(results)):
        vessel = result.vessel
        if vessel is None or not _alike(vessel_name(vessel), name):
            continue
        known, same = is_known(mention), _is_called(vessel_name(vessel), name)
        if result.is_place:
            if mention.article == "a" and not (same and mention.role == "pp"):
                continue
            if not known and mention.role == "dobj" and clause.usual in result.verbs:
                continue
        elif not known or (result.set_aside and mention.role == "pp" and clause.has_object):
            continue
        score = 1 + 2 * same + len(set(mention.words[:-1]) & set(vessel.words)) - min(age, 4) / 5
        if is_readied(mention):
            score += 4 if result.is_place else -2
        if score > best_score and (same or known or is_readied(mention)):
            best, best_score = result, score
    return best


def _is_called(vessel: str, name: str) -> bool:
    """Whether a name is a vessel's own or short for it: "the pan" for a frying pan."""
    return name in (vessel, vessel.rpartition(" ")[2]) or (vessel, name) == ("skillet", "pan")


_alike = cached(1 << 12)(same_class)
_usual_name = by_word(noun_in)

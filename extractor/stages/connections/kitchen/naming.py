"""What a cook would call a result, so that "Drain well" can be read as "drain the beans"."""

from collections.abc import Sequence

from cookgraph.extractor.stages.connections.kitchen.foods import is_medium
from cookgraph.extractor.stages.connections.kitchen.references import LIQUIDS
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.connections.links import Link
from cookgraph.extractor.stages.ingredients import is_known_food
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.lexicon import cached, nouns_with, verbs_with
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Food

# These name no result: "the dry ingredients", "repeat the layers".
_GENERAL = nouns_with("general")
# Soup with beans added is still soup.
_ABSORBING = nouns_with("absorbing")
_CREAMING = verbs_with("creams")
_MADE = nouns_with("made")
_INCIDENTAL = nouns_with("inside", "scrap", "derived", "liquid", "circumstance")
_FORMS = nouns_with("piece", "form")


def name_result(result: Result, move: Move, foods: Sequence[Food]) -> None:
    """Name a result after its principal food, or as a mixture of the first of several."""
    sources = {source.action: source for source in move.inputs if not source.is_place}
    main: list[str] = []
    minor: list[str] = []
    seen = set()
    objects = {link.origin for link in move.links if link.role == "dobj"}
    for link in move.links:
        mention, origin = link.mention, link.origin
        if origin in sources:
            if origin in seen or (origin in objects and link.role == "pp"):
                continue
            seen.add(origin)
            name, principal = _spoken_name(link, sources[origin]), sources[origin].principal
        elif link.type == "food" and mention:
            principal = not all(is_medium(foods[i]) for i in link.foods)
            name = link.name if mention.vague else mention.text
            if mention.head == "ingredient":
                name = "mixture"
        elif link.foods:
            name, principal = link.name, not all(is_medium(foods[i]) for i in link.foods)
        else:
            continue
        result.principal = result.principal or principal
        names = main if principal and not (mention and mention.preposition == "with") else minor
        if name not in names:
            is_base = origin is not None and (link.role == "pp" or not names)
            names.insert(0 if is_base else len(names), name)
    names = main or minor or ["food"]
    mixed = len(names) > 1 or (move.clause.usual in _CREAMING and main and "butter" in minor)
    result.name = _mixture_of(names[0], result) if mixed else names[0]


def _spoken_name(link: Link, source: Result) -> str:
    """The recipe's word for a result, unless that is only a part of it or says nothing."""
    mention = link.mention
    if mention is None or link.type != "food" or mention.vague or mention.head in _GENERAL:
        return source.name
    incidental = mention.role == "pp" and (mention.head in LIQUIDS or mention.preposition == "from")
    if incidental or mention.text == "mixture" or not is_whole(mention, source):
        return source.name or mention.text
    return mention.text


def is_whole(mention: Mention, source: Result) -> bool:
    """Whether a phrase calls a result by a name, and not by something in it or about it.

    "The batter" and "the loaves" do; "the root", "little holes" and "the sweetness" do not.
    """
    head = mention.head
    if mention.again or head in source.words or head in source.titles or head in _ABSORBING:
        return True
    if head in _INCIDENTAL or head.endswith(("ness", "ency", "ure")):
        return head == "mixture"
    is_definite = mention.article == "the" and (mention.role == "dobj" or head not in _FORMS)
    is_object = mention.role == "dobj" and head in _FORMS
    return is_definite or is_object or head in _MADE or is_known_food(head)


def _mixture_of(name: str, result: Result) -> str:
    base = _base_word(name)
    return f"{base} mixture" if base in result.words and base not in _ABSORBING else name


@cached(maxsize=1 << 14)
def _base_word(name: str) -> str:
    """The "chocolate" of "dark chocolate chips"."""
    words = list(map(singular, name.split())) or [""]
    return next((word for word in reversed(words) if word not in _FORMS), words[-1])

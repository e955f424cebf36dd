"""What a cook would call a result, so that "Drain well" can be read as "drain the beans"."""

from cookgraph.extractor.stages.connections.kitchen.foods import Foods
from cookgraph.extractor.stages.connections.kitchen.references import LIQUIDS
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.ingredients import is_known_food
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.lexicon import nouns_with, verbs_with
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import singular

# These name no result: "the dry ingredients", "repeat the layers".
_GENERAL = nouns_with("general")
# These keep their name when more is added: soup with beans is still soup.
_ABSORBING = nouns_with("absorbing")
_CREAMING = verbs_with("creams")
_MADE = nouns_with("made")
_INCIDENTAL = nouns_with("inside", "scrap", "derived", "liquid", "circumstance")
_FORMS = nouns_with("piece", "form")


def name_result(result: Result, move: Move, edible: list[Result], foods: Foods) -> None:
    """Name a result after its principal food, or as a mixture of the first of several.

    Of the `edible` inputs, one that the rest is added to comes first.
    """
    unnamed = {}
    for source in edible:
        unnamed[source.action] = source
    main: list[str] = []
    minor: list[str] = []
    for link in move.links:
        mention, origin = link.mention, link.origin
        if origin is None:
            if link.type != "food":
                continue
            name, principal = link.name, not foods.media.issuperset(link.foods)
            if mention and not mention.vague:
                name = "mixture" if mention.head == "ingredient" else mention.text
        elif origin in unnamed and not (link.role == "pp" and origin in move.objects):
            source = unnamed.pop(origin)
            name = _spoken_name(mention, source) if mention and link.type == "food" else source.name
            principal = source.principal
        else:
            continue
        names = minor
        if principal:
            result.principal = True
            names = minor if mention and mention.preposition == "with" else main
        if name not in names:
            names.insert(0 if origin is not None and link.role == "pp" else len(names), name)
    names = main or minor or ["food"]
    result.name = names[0]
    if len(names) > 1 or (main and "butter" in minor and move.clause.usual in _CREAMING):
        base = _base_word(result.name)
        if base in result.words and base not in _ABSORBING:
            result.name = f"{base} mixture"


def _spoken_name(mention: Mention, source: Result) -> str:
    """The recipe's word for a result, unless that is only a part of it or says nothing."""
    if mention.vague or mention.head in _GENERAL:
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


@by_word
def _base_word(name: str) -> str:
    """The "chocolate" of "dark chocolate chips"."""
    words = list(map(singular, name.split())) or [""]
    return next((word for word in reversed(words) if word not in _FORMS), words[-1])

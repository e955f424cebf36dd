"""The noun that a count agrees with: "1 egg", "2 large eggs", "2 garlic cloves"."""

import re

from cookgraph.extractor.stages.ingredients import canonical, is_known_food
from cookgraph.lexicon import cached, noun_traits
from cookgraph.lexicon.stems import singular, word_set
from cookgraph.lexicon.units import UNITS
from cookgraph.quantities.spelling import plural
from cookgraph.quantities.words import ENDS_A_NAME, WORD
from cookgraph.scaling.edits import Edit

_UNCOUNTED = word_set("""
    shrimp fish salmon trout cod bass squid garlic ginger celery broccoli lemongrass corn zucchini
    dough pastry juice zest choy naan bread parsley cilantro mint basil thyme rosemary spinach kale
    each whole large medium small beef pork lamb chorizo bacon ham tofu cheese butter
    """)
_BEFORE_THE_NOUN = re.compile(r"\)?\.?(?: ?\([^()]{0,40}\))?[ -]*")
_BETWEEN = re.compile(r",? (?:or |to )?")
_LONGEST_NAME = 7  # words


def agreeing(word: str, is_many: bool) -> str:
    """A noun in the singular or the plural, in its own case."""
    one = singular(word)
    is_plural = len(one) != len(word)
    if is_many:
        return word if is_plural or one in _UNCOUNTED or word[-1] in "sS" else plural(word)
    if not is_plural:
        return word
    shared = len(one) - 1
    return word[:shared] + (one[shared:].upper() if word.isupper() else one[shared:])


def noun_edit(text: str, position: int, is_many: bool) -> Edit | None:
    """The edit that makes the noun after a count agree with it."""
    words = _phrase(text, position)
    if not words:
        return None
    if is_many:
        nouns = [i for i, word in enumerate(words) if _is_noun(word[0].lower())] or [len(words) - 1]
        head = words[next(i for i in nouns if i + 1 not in nouns)]
        if head[0].lower().endswith("ed"):
            return None
    else:
        plurals = [word for word in words if len(singular(word[0])) != len(word[0])]
        head = plurals[-1] if plurals else words[-1]
    return Edit(head.start(), head.end(), agreeing(head[0], is_many))


def _phrase(text: str, position: int) -> list[re.Match[str]]:
    """The words up to the end of a name. A comma or "or" ends it only after a noun."""
    words: list[re.Match[str]] = []
    gap = _BEFORE_THE_NOUN.match(text, position)
    while gap and len(words) < _LONGEST_NAME and (word := WORD.match(text, gap.end())):
        if word[0].lower() in ENDS_A_NAME:
            break
        words.append(word)
        gap = _BETWEEN.match(text, word.end())
        if gap and gap[0] != " " and (_is_noun(word[0].lower()) or not _may_describe(word[0])):
            break
    return words


def _may_describe(word: str) -> bool:
    return word.endswith(("ed", "less", "-in", "-on")) or canonical(f"{word} egg") == "egg"


@cached(1 << 12)
def _is_noun(word: str) -> bool:
    one = singular(word)
    is_part = not noun_traits(one).isdisjoint(("piece", "cut", "form", "derived"))
    return one in UNITS or is_part or one in ("yolk", "half") or is_known_food(canonical(word))

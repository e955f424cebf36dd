"""A rough reading of the text, to hold back a finding that rests only on a gap in the graph."""

import re
import unicodedata
from functools import lru_cache

from cookgraph.records.graph import Action, ActionGraph

_WORD = re.compile(r"[^\W\d_]+")
_ENDING = re.compile(r"(?<=...)(?:ing|ies|ied|es|ed|e|y|(?<!s)s)$")
_SENTENCE_END = re.compile(r"[.!?](?=\s|$)")
_REACH = 400  # characters to either side in which a sentence's ends are looked for


@lru_cache(1 << 14)
def _stem(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word)
    return _ENDING.sub("", "".join(filter(str.isalpha, letters)))


def stems(text: str) -> list[str]:
    """A text's words without their endings, so that "buttered" meets "butter"."""
    return [_stem(word) for word in _WORD.findall(unicodedata.normalize("NFC", text.lower()))]


@lru_cache(1 << 12)
def stem_set(text: str) -> frozenset[str]:
    """The same as a set."""
    return frozenset(stems(text))


def word_list(text: str) -> frozenset[str]:
    """Words that are compared as they are, such as the lemmas of verbs."""
    return frozenset(text.split())


def sentence_of(graph: ActionGraph, action: Action) -> str:
    """The sentence in which an action stands, in lower case."""
    text = graph.steps[action.step]
    before = _SENTENCE_END.split(text[max(action.start - _REACH, 0) : action.start])[-1]
    after = _SENTENCE_END.split(text[action.start : action.start + _REACH], maxsplit=1)[0]
    return f"{before}{after}".strip().lower()


# The nouns for parts of a dish that are made on the way.
COMPONENTS = stem_set(
    """batter brine coulis custard dough dressing filling frosting ganache glaze gravy icing
    marinade meringue pesto salsa sauce streusel stuffing syrup topping vinaigrette"""
)

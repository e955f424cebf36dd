"""The words of a title that name the dish."""

import re
from functools import lru_cache

from cookgraph.lexicon.stems import singular

WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_AFTER_THE_NAME = re.compile(
    r" (?:with|in|on|for|from|by|over|a la|au(?! gratin)|al|alla|con|de|del|recipe|[ivx]+$)\b"
    r"|[(:|{]|, \w+$| [-–—] "
)


@lru_cache(1 << 8)
def name_words(title: str) -> tuple[str, ...]:
    """A title in lower case, up to where it only describes.

    >>> name_words("Gran's Apple Pie with Cream")
    ("gran's", 'apple', 'pie')
    """
    return tuple(WORD.findall(_AFTER_THE_NAME.split(title.lower())[0]))


def dish_noun(title: str) -> str:
    """The last of those words, in the singular."""
    return singular("".join(name_words(title)[-1:]))

"""Titles as words, so that "apple pies" finds Caramel-Apple Pie, but not Pineapple Pierogi."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))


def title_words(title: str) -> list[str]:
    """In lower case, and without accents or punctuation."""
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", title).lower()))


def searchable(title: str) -> str:
    """The `words` of a Recipe: each word and whatever its singular may be, between spaces."""
    words = title_words(title)
    singulars = [
        word.removesuffix(plural) + singular
        for word in words
        for plural, singular in _PLURALS
        if word.endswith(plural) and len(word) > len(plural) + 1
    ]
    return f" {' '.join(words + singulars)} "

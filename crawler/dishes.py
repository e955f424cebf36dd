"""Whether a title names one of the dishes that the user asked for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from cookgraph.errors import UsageError
from cookgraph.records.recipe import Found
from cookgraph.records.skips import Skips

NOT_MATCHING = "not matching"

_WORD = re.compile(r"[^\W_]+")
_UNSOUNDED = re.compile("[\u0300-\u036f'’]")  # accents and apostrophes
_ENDING = re.compile(r"(?<=\w\w)(?:ies?|y)$|(?<=\w\w)(?:es?|(?<!s)s)$")
_JOINING_WORDS = frozenset(("and", "n", "with", "the", "a"))


def stems_in(text: str) -> frozenset[str]:
    """A text's words, the same in singular and plural: berry and berries, cookie and cookies."""
    plain = _UNSOUNDED.sub("", unicodedata.normalize("NFKD", text)).casefold()
    words = (word for word in _WORD.findall(plain) if word not in _JOINING_WORDS)
    return frozenset(_ENDING.sub(_stem_end, word) for word in words)


def _stem_end(ending: re.Match[str]) -> str:
    return "i" if ending[0][0] in "iy" else ""


class Dishes:
    """Some names of dishes. A text names one if it has all of that name's words, in any order."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: list[frozenset[str]] = []
        for name in names:
            if not (stems := stems_in(name)):
                raise UsageError(f'--match "{name}" has no word in it; name a dish')
            self._names.append(stems)

    def named_in(self, text: str) -> bool:
        """Whether the text names any of them."""
        return bool(self._names) and any(map(stems_in(text).issuperset, self._names))

    def include(self, title: str | None) -> bool:
        """Whether a recipe is wanted. With no names, all are."""
        return not self._names or self.named_in(title or "")

    def among(self, found: Iterable[Found], skips: Skips) -> Iterator[Found]:
        """The wanted recipes. The others are no fault, so they are counted without a word."""
        for item in found:
            if self.include(item.recipe.title):
                yield item
            else:
                skips.reasons[NOT_MATCHING] += 1

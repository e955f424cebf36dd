"""Whether two texts say the same thing, give or take their amounts and wording."""

import re
from collections.abc import Iterable

_WORD = re.compile(r"[^\W\d_]{3,}")
_EMPTY_WORDS = frozenset(("and", "the", "for", "with", "cup", "cups", "tsp", "tbsp"))
_SAME_LINE = 0.6  # of the shorter one's words: units and asides differ between copies of a line
SAME_LIST = 0.8  # likewise, for a whole list


def words_in(*texts: str) -> set[str]:
    """The words that could tell one food or step from another."""
    return set(_WORD.findall(" ".join(texts).lower())) - _EMPTY_WORDS


def overlap(texts: Iterable[str], others: Iterable[str]) -> float:
    """The share of the shorter side's words that the other has too; 1 if a side has none."""
    words, other_words = words_in(*texts), words_in(*others)
    fewest = min(len(words), len(other_words))
    return len(words & other_words) / fewest if fewest else 1.0


def is_same_line(one: str, other: str) -> bool:
    """Whether two lines are copies of one ingredient or step."""
    return overlap([one], [other]) >= _SAME_LINE

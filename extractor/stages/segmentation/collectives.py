"""Phrases that name many lines at once: "the first five ingredients", "all the dry ingredients"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cookgraph.extractor.stages.ingredients import is_dry, is_wet, parse_amount
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.extractor.stages.segmentation.pantry import Pantry
from cookgraph.lexicon.stems import fold, singular

_COUNTED = re.compile(r"\b(first|next|last)\s+(\S+)(?: \w+)? ingredients")
_IN_ANY_TITLE = frozenset({"for", "the", "and", "to", "make"})
_PLAIN_WORDS = frozenset({"ingredient", "listed", "above", "following"})


def same_title(title: str | None, other: str | None) -> bool:
    """Whether two headings, such as "Make the sauce" and "For the sauce", name the same part."""
    return bool(title and other and title_words(title) & title_words(other))


@lru_cache(maxsize=1 << 10)
def title_words(title: str) -> frozenset[str]:
    """The words that tell one title from another."""
    return frozenset(map(singular, re.findall(r"\w+", fold(title)))) - _IN_ANY_TITLE


def collected(
    mention: Mention,
    text: str,
    section: str | None,
    pantry: Pantry,
    unused: Sequence[int],
    unnamed: Sequence[int],
    latest: int,
) -> list[int]:
    """The lines that a collective phrase takes.

    `unused` lines have not entered yet, and `unnamed` ones are not named later either. `latest` is
    the line that entered last.
    """
    counted = _COUNTED.search(text.lower())
    if counted and (count := int(parse_amount(f"{counted[2]} cups")[0] or 0)):
        mention.counted = True
        if counted[1] == "last":
            return list(unused[-count:])
        return [i for i in unused if counted[1] == "first" or i > latest][:count]
    kind = [word for word in mention.words if word not in _PLAIN_WORDS]
    if "dry" in kind or "wet" in kind or "liquid" in kind:
        fits = is_dry if "dry" in kind else is_wet
        entered = set(range(len(pantry.lines))) - set(unused)
        lines = [i for i in unnamed if fits(pantry.lines[i].food.name)]
        mixed_before = sum(fits(pantry.lines[i].food.name) for i in entered) > len(lines)
        return [] if mixed_before and mention.portion != "remaining" else lines
    if mention.participles:
        return []
    title = " ".join(kind) or section
    if in_group := [i for i in unused if same_title(title, pantry.groups[i])]:
        return in_group if kind else [i for i in in_group if i in unnamed]
    return [i for i in unnamed if pantry.groups[i] == pantry.groups[unnamed[0]]]

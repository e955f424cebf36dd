"""Lines of an ingredient list that name no food: group headings and equipment."""

import re
from collections.abc import Sequence

from cookgraph.lexicon.foods.roles import HEADINGS

_DECORATION = " \t\n#*=_-–—[]<>~"
_REMARK = re.compile(
    r"\W{0,4}(?:(?:special |other )?(?:equipment|tools|utensils)|notes?|tips?|nutrition|yield"
    r"|test.kitchen tip|ingredient info|n/a)\W{0,3}(?::|$)"
    r"|\(?(?:makes|serves) (?:about )?(?:[0-9]|one|two)"
    r"|\W{0,6}available\b|\*{1,3}(?! )[^*]{0,200}\b(?:available|sold|found|can be|is an?)\b"
    r"|\*{1,3}(?:if|you|ask)\b",
    re.IGNORECASE,
)
_MARKED = re.compile(r"#+ |(?:--|==)[^0-9]*(?:--|==)$|\[[^][]*]$")
_OPENING = re.compile(
    r"(?:for|to (?:serve|garnish|finish|decorate|make|assemble))\b[^:0-9]*$", re.I
)
_CAPITALS = re.compile(r"\s*[A-Z][A-Z &'’-]{4,60}\s*")  # "MSG" and "EVOO" are foods
_LONGEST_HEADING = 120


def heading_of(line: str) -> str | None:
    """The title of the group that a line opens, as written: "For the sauce:" loses its colon."""
    line = line.strip()
    title = line.strip(_DECORATION)
    if not title or len(line) > _LONGEST_HEADING or is_remark(line):
        return None
    ends_in_colon = title.endswith(":") and not title[0].isnumeric()
    title = title.rstrip(_DECORATION + ":")
    is_part = title[:1].isupper() and title.lower() in HEADINGS
    if ends_in_colon or is_part or _MARKED.match(line) or _OPENING.match(title):
        return title or None
    return None


def with_marked_headings(lines: Sequence[str]) -> Sequence[str]:
    """The lines, with a colon after each that only its capitals mark as a heading."""
    if not any(map(str.isupper, lines)):
        return lines
    following = [*lines[1:], "END"]
    return [
        f"{line.rstrip()}:" if _CAPITALS.fullmatch(line) and not after.isupper() else line
        for line, after in zip(lines, following, strict=True)
    ]


def is_remark(line: str) -> bool:
    """Whether a line is about equipment, the yield or where to shop."""
    return bool(_REMARK.match(line))

"""Temperatures as a text writes them: "180C", "350 degrees", "gas mark 4", "by about 20°C"."""

import re
from typing import NamedTuple


class Reading(NamedTuple):
    """One temperature and where it stands."""

    start: int
    end: int
    value: float
    scale: str  # "c", "f", "gas", "degrees", or "" for the bare number of "bake at 350"
    relative: bool = False  # it is a difference: "by 25 degrees", "20°C lower"


_READING = re.compile(
    r"(?P<value>[0-9](?<![0-9./][0-9])(?=[0-9]{2}|[0-9.]{0,3}[ -]?[°º˚℃℉dcf]|[0-9] ?(?:[-–]|to))"
    r"[0-9]{0,2}(?:\.[0-9])?)(?:(?: ?[-–] ?| to | and )[0-9]{2,3})?(?![0-9])"
    r"(?:[ -]?(?P<sign>[°º˚]|deg(?:rees?|s?\b\.?)|[o*'”](?=[cf]\b)))?"
    r"(?: ?\(?(?P<scale>[cf](?![a-z])|celsius|celcius|centigrade|fah?renheit|[℃℉]))?"
)
_GAS = re.compile(r"gas(?: mark| no\.?)?:? ?(1/[24]|[¼½]|10|[1-9])(?![0-9])")
_GAS_MARKS = {"1/4": 110, "¼": 110, "1/2": 120, "½": 120} | dict(
    zip(map(str, range(1, 11)), (140, 150, 170, 180, 190, 200, 220, 230, 240, 260), strict=True)
)
_BARE_AFTER = re.compile(r" ?(?:[.,;:)(/]|$|for\b|and\b|until\b|oven\b|fan\b|about\b|or\b|in\b)")
_BY = re.compile(r"\bby (?:(?:about|around|approx\w*\.?|roughly|at least|another|some|~) ?)?$")
_COMPARED = re.compile(
    r"\)? (?:lower|higher|hotter|cooler|warmer|colder|less|more|below|above|under)\b"
    r"(?= than| the (?:temp|one|usual|final|desired)| your| what| for (?:a )?(?:fan|conv)| if| in a"
    r"| with| ?[.,;)]|$)"
)
_LEAST_WITHOUT_SIGN = 30  # "12 c water" is cups
_LEAST_BARE = 100  # "bake at 350", but not "set the timer to 20"
_GREATEST_DIFFERENCE = 100
_CONVERSION = 4  # characters before the second scale of "by 25°F (15°C)"


def readings_in(text: str) -> list[Reading]:
    """Each temperature in a lower-case text."""
    readings = []
    relative_until = -1
    for found in _READING.finditer(text):
        (start, end), value = found.span(), float(found["value"])
        if (scale := _scale(text, found, value)) is None:
            continue
        relative = value <= _GREATEST_DIFFERENCE and bool(
            start <= relative_until
            or _BY.search(text, max(start - 20, 0), start)
            or _COMPARED.match(text, end)
        )
        if relative:
            relative_until = end + _CONVERSION
        readings.append(Reading(start, end, value, scale, relative))
    if "gas" in text:
        readings += [Reading(*gas.span(), _GAS_MARKS[gas[1]], "gas") for gas in _GAS.finditer(text)]
    return readings


def _scale(text: str, found: re.Match[str], value: float) -> str | None:
    """None if the number is no temperature."""
    sign, scale = found.group("sign", "scale")
    if scale and (sign or value >= _LEAST_WITHOUT_SIGN or not scale.isascii()):
        return "c" if scale[0] in "c℃" else "f"
    if sign:
        return "degrees"
    return "" if value >= _LEAST_BARE and _is_bare_setting(text, found) else None


def _is_bare_setting(text: str, number: re.Match[str]) -> bool:
    after = _BARE_AFTER.match(text, number.end())
    return bool(after) and text.endswith((" at ", " to ", " a ", " on "), 0, number.start())

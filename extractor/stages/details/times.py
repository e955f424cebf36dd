"""Lengths of time in a text, in seconds: "10-15 mins", "an hour and a half", "overnight"."""

import re
from collections.abc import Iterator
from functools import lru_cache

import msgspec

from cookgraph.extractor.stages.text.numbers import NUMBER, RANGE_WORD, value_of


class Time(msgspec.Struct, frozen=True, gc=False):
    """A length of time and where it stands. An end that the text leaves open is None."""

    start: int
    end: int
    least: int | None
    most: int | None


_HOUR = 3600
_SECONDS = {"s": 1, "m": 60, "h": _HOUR, "d": 24 * _HOUR, "w": 168 * _HOUR, "mo": 720 * _HOUR}
_OVERNIGHT = (8 * _HOUR, 12 * _HOUR)
# What a cook takes these to mean.
_VAGUE = {"few": (2, 5), "several": (3, 6), "couple": (2, 3)}

_UNIT = (
    r"(?:min(?:ute)?s?|h(?:ou)?rs?|sec(?:ond)?s?|days?|weeks?|months?"
    r"|(?:(?<=[0-9])|(?<=[0-9] ))[hms])"
)
_WORD_START = r"(?<![0-9/])(?<![0-9][.,])(?:\b|(?=[0-9¼-¾]))"
_NIGHT = r"(?:over[ -]?night|all night)"
_MORE = r"(?:(?:more|additional|extra|further|full|good|or so|or more|long) )"
_COUNT = (
    rf"(?:(?P<low>{NUMBER})(?:-?(?:{RANGE_WORD}| and (?=[0-9]))(?P<high>{NUMBER}))?"
    r"(?:(?: of)? an?)?|(?P<part>quarter)(?: of an)?"
    r"|(?:an? )?(?P<vague>few|several|couple)(?: of)?"
    r"|an?(?= )|another|further|additional|every)"
)
_PART = re.compile(
    rf"{_WORD_START}{_COUNT}[ +-]{{0,2}}{_MORE}?(?P<unit>{_UNIT})(?![a-z])"
    r"(?:(?P<half> and a half| and 1/2| and a quarter)(?! (?:cup|min|hour|of))"
    r"|(?P<two> or (?:two|2)\b(?! (?:min|hour|day|week)))"
    r"|(?<=h)(?P<clock>[0-5][05])\b(?! ?min))?"
    rf"|(?P<night>{_NIGHT})"
)
_CUE = re.compile(
    r"m(?:in(?:ute)?s?\b|onths?\b|(?:(?<=[0-9]m)|(?<=[0-9] m))(?![\w&'’]))"
    r"|s(?:ec(?:ond)?s?\b|(?![\w&'’])(?:(?<=[0-9]s)|(?<=[0-9] s)))"
    r"|h(?:(?:ou)?rs?\b|(?![a-z])(?:(?<=[0-9]h)|(?<=[0-9] h)))|days?\b|weeks?\b|night\b"
)
_ADDED = re.compile(r"\.?,? ?(?:and |& |plus )?")
_UP_TO = re.compile(
    r"\.?,?(?: ?[-–—] ?| to | \(?(?:(?:or|and|but|preferably|ideally|even|best) ){1,3}(?:for )?"
    r"(?:up ?to |as long as |no (?:more|longer) than )?| \(?up to )(?:about )?"
)
_BOUND = re.compile(
    r"(?:(?P<least>at least|(?:a )?minimum(?: of)?|no less than)"
    r"|(?P<most>up ?to|(?:no|not) (?:more|longer) than|(?:a )?maximum(?: of)?|at most|less than)"
    r"|about|around|approx(?:imately|\.)?|roughly) $"
)
_bound_in = lru_cache(1 << 12)(_BOUND.search)
_OR_MORE = re.compile(r" or (?:more|longer)\b| minimum\b")
# "a second bowl", "day-old bread", "2 minute noodles".
_NO_TIME = re.compile(r"[a-z]+(?<!one)(?<!ten) second")
_NAMES_A_THING = re.compile(r"[ -](?:old|rice|noodle|oat|steak|tapioca)")
# "M" and "s" are also metres, piping tips and decades: "at 1500m", "a 1M tip", "in the 70s".
_NO_LETTER_TIME = re.compile(r"(?:\b(?:a|the|my|your|wilton|early|late|mid|at|above)[ -]|['’#])$")
_NOR_BEFORE = re.compile(r" (?:\w+ )?(?:tip|nozzle)| (?:above|long|wide|of|altitude|eggs?)\b")
_MOST_WITH_A_LETTER = 300
_LONGEST_COUNT = 42  # characters in front of the unit
_LONGEST_TIME = 2**31 - 1  # seconds; stores keep them as integers


def times_in(text: str) -> Iterator[Time]:
    """Each length of time in a lower-case text. Only the words near a unit are looked at."""
    done = 0
    cues = list(_CUE.finditer(text))
    for cue in cues:
        start, end = cue.span()
        if start < done:
            continue
        lead = text[max(done, start - _LONGEST_COUNT) : end]
        length = _length_of_last_part(lead.rpartition("for ")[2].rpartition(", ")[2])
        if not length or not (part := _PART.match(text, end - length)):
            done = end
        elif _names_a_thing(text, part):
            done = part.end()
        else:
            time = _whole_time(text, part, is_last=cue is cues[-1])
            done = time.end
            yield time


def _names_a_thing(text: str, part: re.Match[str]) -> bool:
    if part["unit"] == "second" and _NO_TIME.fullmatch(part[0]):
        return True
    if part["unit"] not in ("m", "s"):
        return bool(_NAMES_A_THING.match(text, part.end()))
    return bool(
        value_of(part["low"] or "0") > _MOST_WITH_A_LETTER
        or _NO_LETTER_TIME.search(text, max(part.start() - 8, 0), part.start())
        or _NOR_BEFORE.match(text, part.end())
    )


@lru_cache(1 << 12)
def _length_of_last_part(text: str) -> int:
    """Searching is slow, and most texts are one of a few hundred such as "for 10 minutes"."""
    part = _PART.search(text)
    return len(part[0]) if part and part.end() == len(text) else 0


def _whole_time(text: str, first: re.Match[str], *, is_last: bool) -> Time:
    """Extend a first part over "1 hour | 30 minutes | to 2 hours", and back over "at least".

    Nothing is added to the part that has the text's last unit.
    """
    start = first.start()
    least, most, end = (*_seconds(first[0])[:2], first.end()) if is_last else _summed(text, first)
    closed = False
    joint = None if is_last else _UP_TO.match(text, end)
    if joint and (upper := _PART.match(text, joint.end())):
        _, longest, upper_end = _summed(text, upper)
        if longest >= most or first["night"]:
            least, most, end, closed = min(least, longest), max(most, longest), upper_end, True
            end += "(" in joint[0] and text.startswith(")", end)
    before = text[max(start - 16, 0) : start]
    bound = None if before.endswith("for ") else _bound_in(before.rpartition(", ")[2])
    if bound:
        start -= len(bound[0])
    if not closed and ((bound and bound["least"]) or _OR_MORE.match(text, end)):
        return Time(start, end, whole_seconds(least), None)
    return Time(
        start, end, None if bound and bound["most"] else whole_seconds(least), whole_seconds(most)
    )


def _summed(text: str, part: re.Match[str]) -> tuple[float, float, int]:
    """A part's seconds with those of the smaller units after it, and where they end."""
    least, most, unit = _seconds(part[0])
    end = part.end()
    while (
        unit > 1 and (joint := _ADDED.match(text, end)) and (more := _PART.match(text, joint.end()))
    ):
        more_least, more_most, more_unit = _seconds(more[0])
        if not more["low"] or more_unit >= unit or more_most >= unit:
            break
        least, most, unit, end = least + more_least, most + more_most, more_unit, more.end()
    return least, most, end


@lru_cache(1 << 12)
def _seconds(text: str) -> tuple[float, float, int]:
    """The least and most seconds of one part, and those of its unit."""
    part = _PART.match(text)
    if not part or not part["unit"]:
        return *_OVERNIGHT, 1
    unit = _SECONDS.get(part["unit"][:2]) or _SECONDS[part["unit"][0]]
    least = value_of(part["low"]) if part["low"] else 0.25 if part["part"] else 1
    most = value_of(part["high"]) if part["high"] else 2 if part["two"] else least
    if part["vague"]:
        least, most = _VAGUE[part["vague"]]
    extra = int(part["clock"] or 0) / 60  # "1h30"
    if part["half"]:
        extra = 0.25 if "quarter" in part["half"] else 0.5
    return (min(least, most) + extra) * unit, (max(least, most) + extra) * unit, unit


def whole_seconds(seconds: float) -> int:
    """Seconds as a graph record holds them."""
    return min(round(seconds), _LONGEST_TIME)

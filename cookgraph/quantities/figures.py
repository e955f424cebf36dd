"""The numbers in a text, each with its unit and offsets. What they mean is decided elsewhere."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from cookgraph.extractor.stages.text.numbers import NUMBER, RANGE_WORD, value_of
from cookgraph.lexicon.units import (
    CONTAINERS,
    MEASURES,
    SIZED_UNITS,
    UNITS,
    converted,
    dimension_of,
)
from cookgraph.records.limits import MAX_NUMBERS, check_limit

Meaning = Literal[
    "food", "pieces", "each", "portion", "size", "time", "temperature", "other", "unread"
]

CELSIUS, FAHRENHEIT, DEGREES, GAS = "°C", "°F", "°", "gas mark"


@dataclass(slots=True, eq=False)
class Figure:
    """A number or range at `start:stop`, with its unit at `unit_start:unit_end`.

    `end` takes in the unit, unless a size stands between them, as in "2 (15 oz) cans". A number
    that is only understood, as in "Pinch salt", has no width.
    """

    start: int
    stop: int
    end: int
    low: float
    high: float | None = None
    unit: str | None = None
    unit_start: int = 0
    unit_end: int = 0
    sides: tuple[float, ...] = ()  # 9 and 13 in "9x13-inch"
    dozens: bool = False
    meaning: Meaning = "other"
    food: int | None = None
    restates: "Figure | None" = None  # "120 g" restates "1 cup" in "1 cup (120 g)"

    @property
    def is_measure(self) -> bool:
        """Whether it is a volume or a weight."""
        return self.unit in MEASURES


ABOUT = (
    r"(?:(?:about|approx(?:imately|\.)?|around|roughly|at least|up to|a? ?(?:generous|scant)) |~ ?)"
)
_SIGNS = str.maketrans(
    dict.fromkeys("\xa0\u2009\u202f\t\n\r", " ")
    | dict.fromkeys("–—−‐‑", "-")
    | dict.fromkeys("”“″", '"')
    | dict.fromkeys("º˚", "°")
    | {"×": "x", "⁄": "/", "’": "'", "İ": "i", "[": "(", "]": ")"}
)
_START = re.compile(
    r"[0-9¼-¾⅐-⅞]|\.[0-9]|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six)ty|half"
    r"|an?(?= (?:third|quarter|dozen|cup|tablespoon|teaspoon|tbsp|tsp|pound|ounce|stick|half"
    r"|pinch|dash|hour|minute|inch)\b))\b"
)
_NUMBER = re.compile(rf"(?P<low>{NUMBER}|an?\b)(?:(?:st|nd|rd|th)s?\b)?")
_HIGH = re.compile(rf"{RANGE_WORD}(?P<high>{NUMBER})")
_SIDE = re.compile(
    rf'(?:[ -]?(?:"|\'\'|in(?:ch(?:es)?|\.)?|cm))?[ -]{{0,2}}(?:x|by)[ -]{{0,2}}(?P<side>{NUMBER})'
)
_DOZEN = re.compile(r"[ -]dozen\b")
_SIZE_WORD = (
    r"(?:extra-)?large|small|medium|big|thin|thick|generous|scant|good|heaping|heaped|level"
    r"|rounded|full|whole|packed|lightly|loosely|firmly|fat|more|additional|extra|further|fresh"
)
_UNIT = re.compile(
    rf"(?: (?:of )?an?(?= ))?[ -]{{0,2}}(?:(?:{_SIZE_WORD}),? (?:or )?){{0,3}}"
    r"(?P<unit>fl(?:uid|\.)?[ -]?(?:oz|ounces?)|[a-z]++(?!')|\"|'')"
)
_TIMES = {
    spelling + ending: unit
    for unit, spellings in {
        "second": "second sec",
        "minute": "minute min",
        "hour": "hour hr",
        "day": "day",
        "week": "week",
        "month": "month",
        "year": "year",
    }.items()
    for spelling in spellings.split()
    for ending in ("", "s")
}
_SHORT_TIMES = {"s": "second", "m": "minute", "h": "hour"}
_DEGREES = re.compile(
    r"(?P<sign>[ -]{0,2}(?:°|deg(?:rees?\b|s?\b))|(?<=[0-9]{3})(?:o| ?[*'])(?= ?[cf]\b))?"
    r"(?:\.? {0,2}(?P<scale>[cf]\b|celsius|celcius|centigrade|fah?renheit|[℃℉])(?: degrees)?)?"
)
_GAS_BEFORE = re.compile(r"\bgas(?: mark| no\.?)?:? ?$")
_SETTING_BEFORE = re.compile(r"\b(?:at|fan|oven (?:\w+ )?(?:to|on)|preheat(?:ed)? to) $")
_SETTING_AFTER = re.compile(r"\*? ?(?:[.,;:)(/]|$|(?:for|and|until|oven|fan|about|or|in)\b)")
_INCHES_AFTER = re.compile(
    r"\.|[,)]|$| ?x| (?:thick|wide|long|apart|deep|square|round|piece|cube|pan|tin|baking|cake|pie)"
)
# After these a unit's word is part of a name: "1 t-bone steak", "2 rib eyes". Or it is a verb:
# "half can be frozen".
_NAME_GOES_ON = re.compile(
    r"-[a-z]| (?:eye|steak|roast|mignon|gourd)s?\b|(?<=can) (?:be|also|then|go|stay|wait)\b"
)
_PLUS = re.compile(r"\.?,? ?(?:plus|\+|and|&) ?")
_LEAST_WITHOUT_SIGN = 30  # "12 c water" is cups
_LEAST_BARE_SETTING = 100  # "bake at 350", but not "beat at 2"
_SECONDS = {"hour": 3600, "minute": 60, "second": 1}


def lowered(text: str) -> str:
    """The text in lower case and with one spelling for each sign, at the same offsets."""
    return text.lower() if text.isascii() and text.isprintable() else text.translate(_SIGNS).lower()


def figures_in(text: str, plain: str) -> list[Figure]:
    """Every number in a text, in order. `plain` is the `lowered` text.

    >>> line = "1 lb 4 oz beef, in 2-3 cm cubes"
    >>> [(f.low, f.high, f.unit) for f in figures_in(line, lowered(line))]
    [(1.25, None, 'lb'), (2.0, 3.0, 'cm')]
    """
    figures: list[Figure] = []
    position = 0
    while start := _START.search(plain, position):
        position = start.end()
        if figure := _figure_at(text, plain, start.start()):
            position = figure.end
            if not (figures and _joined(figures[-1], figure, plain)):
                figures.append(figure)
    return figures


def check_numbers(texts: Iterable[str]) -> None:
    """Refuse a recipe with so many numbers that weighing each against the others would stall."""
    text = " ".join(texts)
    if len(text) > 2 * MAX_NUMBERS:
        check_limit(len(_START.findall(lowered(text))), MAX_NUMBERS, "digits and number words")


def read_unit(figure: Figure, text: str, plain: str, position: int) -> bool:
    """Give a figure the unit that stands at a position, if one does."""
    found = _UNIT.match(plain, position)
    if not found:
        return False
    word, (start, end) = found["unit"], found.span("unit")
    unit = _TIMES.get(word) or UNITS.get(word)
    if word in ('"', "''") or (
        word == "in" and (start == position or _INCHES_AFTER.match(plain, end))
    ):
        unit = "inch"
    elif word.startswith("fl") and word.endswith(("oz", "ounce", "ounces")):
        unit = "fl oz"
    elif word in _SHORT_TIMES and (start == position or word == "h"):
        unit = _SHORT_TIMES[word]
    elif word == "t" and text[start] == "T" and not text.isupper():
        unit = "tbsp"
    is_doubtful = word in ("t", "c", "l") or (unit not in SIZED_UNITS and word not in _TIMES)
    if not unit or (is_doubtful and _NAME_GOES_ON.match(plain, end)):
        return False
    figure.unit, figure.unit_start, figure.unit_end = unit, start, end
    return True


def _figure_at(text: str, plain: str, start: int) -> Figure | None:
    if plain[start] == "." and start and plain[start - 1] not in " (":
        return None  # a full stop with no space after it
    number = _NUMBER.match(plain, start)
    if not number:
        return None
    low = 1.0 if number["low"] in ("a", "an") else value_of(number["low"])
    figure = Figure(start, number.end(), number.end(), low)
    if (high := _HIGH.match(plain, figure.stop)) and _is_range(figure, high, plain):
        figure.high, figure.stop = value_of(high["high"]), high.end()
    figure.end = figure.stop
    if _read_sides(figure, text, plain) or _read_temperature(figure, plain):
        return figure
    if dozen := _DOZEN.match(plain, figure.stop):
        figure.low, figure.high = figure.low * 12, figure.high and figure.high * 12
        figure.dozens, figure.end = True, dozen.end()
    elif read_unit(figure, text, plain, figure.stop):
        figure.end = figure.unit_end
        if figure.unit in _TIMES:
            figure.meaning = "time"
        elif dimension_of(figure.unit) == "length":
            figure.meaning = "size"
    return figure


def _is_range(figure: Figure, high: re.Match[str], plain: str) -> bool:
    """A dash also stands between a count and a size: "2 - 15 oz cans"."""
    most = value_of(high["high"])
    if most <= figure.low:
        return False
    unit = _UNIT.match(plain, high.end())
    if not unit or "-" not in high[0] or "to" in high[0] or not figure.low.is_integer():
        return True
    holder = _UNIT.match(plain, unit.end() + plain.startswith(".", unit.end()))
    is_packed = unit["unit"] in MEASURES and holder and holder["unit"] in CONTAINERS
    is_length = unit["unit"] in ("inch", '"')
    return not ((is_packed or is_length) and most > 3 * figure.low and figure.low <= 6)


def _read_sides(figure: Figure, text: str, plain: str) -> bool:
    """Read "9x13-inch", but not the "2 x 400 g" of two tins, nor the "2 x 20cm" of two pans."""
    sides, end = [figure.low], figure.stop
    while len(sides) < 3 and (side := _SIDE.match(plain, end)):
        sides.append(value_of(side["side"]))
        end = side.end()
    if len(sides) == 1:
        return False
    last = Figure(end, end, end, sides[-1])
    read_unit(last, text, plain, end)
    if last.is_measure or last.meaning == "time" or (len(sides) == 2 and sides[1] > 3 * sides[0]):
        return False
    figure.sides, figure.stop, figure.end, figure.meaning = tuple(sides), end, end, "size"
    if dimension_of(last.unit) == "length":
        figure.unit, figure.unit_start, figure.unit_end = last.unit, last.unit_start, last.unit_end
        figure.end = last.unit_end
    return True


def _read_temperature(figure: Figure, plain: str) -> bool:
    found = _DEGREES.match(plain, figure.stop)
    sign, scale = found.group("sign", "scale") if found else (None, None)
    before = max(0, figure.start - 20)
    if scale and (sign or figure.low >= _LEAST_WITHOUT_SIGN or scale != "c"):
        figure.unit = CELSIUS if scale[0] in "c℃" else FAHRENHEIT
    elif sign:
        figure.unit = DEGREES
    elif figure.low <= 10 and "gas" in plain and _GAS_BEFORE.search(plain, before, figure.start):
        figure.unit, figure.meaning = GAS, "temperature"
        return True
    elif (
        figure.low >= _LEAST_BARE_SETTING
        and _SETTING_AFTER.match(plain, figure.stop)
        and (
            _SETTING_BEFORE.search(plain, before, figure.start)
            or plain.startswith(" fan", figure.stop)
        )
    ):
        figure.unit, figure.meaning = DEGREES, "temperature"
        return True
    else:
        return False
    figure.unit_start = figure.stop
    figure.end = figure.unit_end = found.end() if found else figure.stop
    figure.meaning = "temperature"
    return True


def _joined(first: Figure, second: Figure, plain: str) -> bool:
    """Add the second part of "1 cup plus 2 tbsp", "1 lb 4 oz" or "1 h 30 min" to the first."""
    gap = plain[first.end : second.start]
    if not first.unit and second.is_measure and gap.strip() == "+":  # "⅔ + ¼ cup"
        first.unit = second.unit
    if not first.unit or not second.unit or first.high or second.high:
        return False
    is_bare = gap in ("", " ", ". ")
    if not is_bare and not _PLUS.fullmatch(gap):
        return False
    if first.unit in _SECONDS and _SECONDS.get(second.unit, 9999) < _SECONDS[first.unit]:
        first.low = first.low * _SECONDS[first.unit] / _SECONDS[second.unit] + second.low
        first.unit = second.unit
    elif first.is_measure and (not is_bare or (first.unit, second.unit) == ("lb", "oz")):
        more = converted(second.low, second.unit, first.unit)
        if more is None or ("and" in gap and first.unit == second.unit):
            return False
        if more > first.low:  # in the unit of the larger part
            first.low, first.unit = (first.low + more) * second.low / more, second.unit
        else:
            first.low += more
    else:
        return False
    first.stop = first.end = second.end
    first.unit_start = first.unit_end = 0  # no one word spells its unit
    return True

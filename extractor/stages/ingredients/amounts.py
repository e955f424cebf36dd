"""The amount at the start of an ingredient line or a phrase: "2 (15 oz) cans", "a pinch of"."""

import re
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from cookgraph.extractor.stages.text.numbers import NUMBER, RANGE_WORD, value_of
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.spelling import plain
from cookgraph.lexicon.stems import word_set
from cookgraph.lexicon.units import (
    CONTAINERS,
    LENGTHS,
    MEASURES,
    UNIT_WORDS,
    UNITS,
    VAGUE_UNITS,
    converted,
)


class Amount(Struct, frozen=True, gc=False):
    """How much of a food there is. `package` is the size of each one: "15 oz"."""

    quantity: float | None = None
    quantity_max: float | None = None
    unit: str | None = None
    package: str | None = None


_NO_AMOUNT = Amount()
_ABOUT = r"(?:(?:about|approx(?:imately|\.)?|around|roughly|up to|at least|another|plus) |~ ?)?"
_SIZE = (
    "(?:extra-)?large|small|medium(?:-sized?)?|big|little|thin|thick|generous|scant|good|heaping"
    "|heaped|level|rounded|full|whole|packed|lightly|loosely|firmly|tightly|very|fat|tiny|long"
    "|fresh|few|couple(?: of)?|several|more|additional|extra|paper-thin|lg|lge|med|md|sm"
)
_SIZES = f"(?:(?:{_SIZE}),? (?:or |to )?){{0,3}}"
_COUNT = re.compile(
    rf"(?!00 ){_ABOUT}(?:(?:an? )?(?:scant|generous|heaping|heaped|rounded|good|level) )?"
    rf"(?:(?P<low>{NUMBER})(?:{RANGE_WORD}(?P<high>{NUMBER}))?(?:(?: of)? an?(?= )|(?:rd|th)\b)?"
    r"(?![ -]?(?:%|percent|up\b|spice|grain|and[ -]half|& half|/[0-9]))"
    r"|(?P<one>an?(?= )(?! few| little| bit| couple))|an?(?= ))"
    r"(?P<dozen>[ -]dozen)?(?: ?x(?![a-z]))?"
)
_UNIT_WORD = r'(?P<unit>fl(?:uid|\.)?[ -]?(?:oz|ounces?)|[a-z]+(?![a-z\'])|")(?:\(e?s\))?\.?'
# After these a unit's word is part of the name: "2 rib eye steaks", "4 cube steaks".
_STARTS_NAMES = word_set("rib cube strip fillet bottle pot")
_NAME_GOES_ON = re.compile(r" (?:eye|steak|roast|chop|mignon|gourd|bone|loin)s?\b")
_UNIT = re.compile(rf"[ -]{{0,2}}{_SIZES}{_UNIT_WORD}")
_MEASURE = re.compile(
    r" ?(?P<joint>plus|\+|and|or|to|[/,-])? ?"
    rf"{_ABOUT}(?P<size>(?P<low>{NUMBER})"
    rf"(?:(?:[ -]{{0,2}}(?:by|x)[ -]?|{RANGE_WORD})[0-9][0-9./]{{0,5}}(?: [0-9]/[0-9])?){{0,2}})"
    rf"[ -]{{0,2}}{_UNIT_WORD}(?:[ -](?:thick|long|wide|diameter|size|each)\b)?"
)
_BRACKET = re.compile(r" ?\((?=[0-9.]|about|approx|each|[a-z]+ )(?!or |plus |such )([^()]{0,80})\)")
# Words between an amount and its food. Apps write "units" or "None" where there is no unit.
_FILLER = re.compile(
    r"[ .,:-]*(?:(?:each|ea|units?|items?|none|null|nan(?! bread)|md|lge"
    r"|or (?:so|more|less|thereabouts))[.,]? (?=.)|of (?:an? )?){0,3}"
)
# A count in brackets, "(3) 8 oz cans", or a label before the amount, "(batter) 100 ml".
_OPENING_BRACKET = re.compile(
    rf"\((?:(?P<count>{NUMBER}(?:[ -]?[a-z]{{1,6}}\.?)?)|[a-z][a-z &-]{{0,30}})\):? ?(?=[0-9a-z])"
)
_COUNT_DASH_SIZE = re.compile(
    rf"^([1-6]) - (?=[0-9]{{2}}[0-9.]* ?[a-z]+\.? (?:{'|'.join(CONTAINERS)})\b)"
)  # "2 - 15 oz cans" is no range
_SUM = re.compile(rf"^({NUMBER}) \+ ({NUMBER}) ([a-z]+)")  # "2/3 + 1/4 cup"
# Recipe1M has "34 cup" for 3/4 and "1 12 cups" for 1 1/2. Neither can be meant as it stands.
_LOST_SLASH = re.compile(
    r"(?:1[2348]|23|3[48]|[57]8)(?= (?:cup|teaspoon) (?!muffin|bundt|pan|tin|mold|measure))"
    r"|\d\d? (?:1[2348]|23|3[48]|[57]8)(?= (?:cup|teaspoon|tablespoon)s )"
)
_SLIP = re.compile(rf"\(|{_LOST_SLASH.pattern}|.{{0,5}} [-+] ")  # one of the four above may apply
_ROUGHLY_EQUAL = 1.2  # recipes round when they convert: "500 g - 1 lb"
_MOST_PARTS = 6  # "2 | (15 oz) | cans | (800 g)" has four
# Every word that one of the patterns above looks at. Any other word ends an amount.
_AMOUNT_WORDS = UNIT_WORDS.union(
    word + ending
    for pattern in (_COUNT, _NAME_GOES_ON, _UNIT, _MEASURE, _FILLER)
    for word in re.findall(r"(?<!\\)[a-z]+", pattern.pattern)
    for ending in ("", "s")
    if len(word) > 1 or not ending
) | word_set("a an approximately fluid sized")
_STAND_IN = "food"


@by_word
def parse_amount(text: str) -> tuple[float | None, str | None]:
    """The quantity and unit that a phrase starts with: "2 1/2 cups of the flour" has 2.5 cup."""
    amount, _ = split_amount(plain(text))
    return amount.quantity, amount.unit


def grams_in(text: str) -> float:
    """The weight that a phrase starts with, such as "4 lb"; 0 if it starts with none."""
    quantity, unit = parse_amount(text)
    return converted(quantity or 0, unit or "", "g") or 0


def split_amount(text: str) -> tuple[Amount, str]:
    """The amount that a `plain` text starts with, and the rest of the text."""
    if _SLIP.match(text):
        text = _mended(text)
    opening = " ".join(takewhile(_may_be_in_amount, text.split(" ")))
    if not opening:
        return _NO_AMOUNT, text
    if opening == text or ("(" in opening and opening.rfind("(") > opening.rfind(")")):
        return _split_amount(text)
    amount, end = _opening_amount(opening)
    return amount, text[end:]


def _mended(text: str) -> str:
    """A text with its amount as it is usually written."""
    if bracket := _OPENING_BRACKET.match(text):
        inner = f"{bracket['count'] or ''} {text[bracket.end() :]}".lstrip()
        if inner[0].isdigit():
            text = inner
    if lost := _LOST_SLASH.match(text):
        text = f"{text[: lost.end() - 1]}/{text[lost.end() - 1 :]}"
    if " - " in text[:8] or " + " in text[:8]:
        text = _SUM.sub(r"\1 \3 + \2 \3", _COUNT_DASH_SIZE.sub(r"\1 ", text))
    return text


@by_word
def _may_be_in_amount(word: str) -> bool:
    """Whether a word can have a part in an amount, unlike "onion," or "all-purpose"."""
    first = word.rstrip(",").partition("-")[0]
    return word in _AMOUNT_WORDS or first in _AMOUNT_WORDS or not first.isalpha()


@by_word
def _opening_amount(opening: str) -> tuple[Amount, int]:
    """Lines open in a few thousand ways, which are read once each, whatever food follows."""
    text = f"{opening} {_STAND_IN}"
    amount, rest = _split_amount(text)
    return amount, len(text) - len(rest)


def _split_amount(text: str) -> tuple[Amount, str]:
    amount, position = _count(text)
    for _ in range(_MOST_PARTS):
        found = (
            _unit(text, position, amount)
            or _bracket(text, position, amount)
            or _further_measure(text, position, amount)
        )
        if not found:
            break
        amount, position = found
    if amount.unit in LENGTHS and "-" in text[:position]:  # "9-inch pie crust"
        amount = Amount(1.0)
    filler = _FILLER.match(text, position)
    return amount, text[filler.end() :] if filler and position else text


def _count(text: str) -> tuple[Amount, int]:
    found = _COUNT.match(text)
    if not found:
        return Amount(), 0
    low, high, one, dozen = found.group("low", "high", "one", "dozen")
    if not low and not one:
        return Amount(), found.end()
    each = 12 if dozen else 1
    least = each * (value_of(low) if low else 1.0)
    most = each * value_of(high) if high else 0
    return Amount(least, most if most > least else None), found.end()


def _unit_of(found: re.Match[str]) -> str | None:
    word = found["unit"]
    if word.startswith("fl") and word.endswith(("oz", "ounce", "ounces")):
        return "fl oz"
    return "inch" if word == '"' else UNITS.get(word)


def _unit(text: str, position: int, amount: Amount) -> tuple[Amount, int] | None:
    """Read a unit. A container after a measure turns the measure into its size: "400 g tin"."""
    found = _UNIT.match(text, position)
    if not found or not (unit := _unit_of(found)):
        return None
    end = found.end()
    if text.startswith("-", end) and text[end + 1 : end + 2].isalpha() and unit not in LENGTHS:
        return None  # "1 t-bone steak"
    if found["unit"] in _STARTS_NAMES and _NAME_GOES_ON.match(text, end):
        return None
    if amount.unit:
        if not amount.quantity or unit not in CONTAINERS or amount.unit in CONTAINERS:
            return None
        return Amount(1.0, None, unit, amount.package or f"{amount.quantity:g} {amount.unit}"), end
    if amount.quantity is not None:
        return Amount(amount.quantity, amount.quantity_max, unit, amount.package), end
    if unit in VAGUE_UNITS or text.startswith(" of ", end):
        return Amount(None if found["unit"].endswith("s") else 1.0, None, unit), end
    return None


def _bracket(text: str, position: int, amount: Amount) -> tuple[Amount, int] | None:
    """Read "(15 ounce)" as a package's size; pass over "(1 stick)" and "(1/2 inch thick)"."""
    found = _BRACKET.match(text, position)
    if not found or not position:
        return None
    size = _MEASURE.match(found[1])
    return (_with_package(amount, size) if size else amount), found.end()


def _further_measure(text: str, position: int, amount: Amount) -> tuple[Amount, int] | None:
    """Read a second measure: "1 | 15 oz", "200g | /7oz", "1 cup | plus 2 tbsp", "1 lb | 4 oz"."""
    found = _MEASURE.match(text, position)
    if not found or amount.quantity is None or not (unit := _unit_of(found)):
        return None
    if amount.unit not in MEASURES:
        is_size = unit in MEASURES or unit in LENGTHS
        return (_with_package(amount, found), found.end()) if is_size else None
    return _combined(amount, found["joint"], value_of(found["low"]), unit), found.end()


def _combined(amount: Amount, joint: str | None, quantity: float, unit: str) -> Amount:
    """A second measure adds to the first, ends a range, or only says the same in other units."""
    more = converted(quantity, unit, amount.unit or "")
    if not more or not amount.quantity:
        return amount
    if joint in ("to", "-") and more > amount.quantity * _ROUGHLY_EQUAL:
        return replace(amount, quantity_max=round(more, 6))
    if joint in ("plus", "+", "and") or (not joint and (amount.unit, unit) == ("lb", "oz")):
        total = amount.quantity + more
        if more > amount.quantity:  # in the unit of the larger part
            return Amount(round(total * quantity / more, 6), None, unit)
        return Amount(round(total, 6), None, amount.unit)
    return amount


def _with_package(amount: Amount, size: re.Match[str]) -> Amount:
    unit = _unit_of(size)
    if amount.package or amount.unit in MEASURES or amount.unit == "stick" or unit not in MEASURES:
        return amount
    return replace(
        amount, package=f"{size['size'].replace('- ', ' ').replace('to-', 'to ')} {unit}"
    )

"""Numbers as recipes write them: 2, 1.5, 1,5, 1,000, 1 1/2, 1-1/2, 1½, "two", "twenty-five"."""

import re
import unicodedata

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_WORDS = {word: n for n, word in enumerate(f"{_ONES}|{_TEENS}".split("|"), 1)} | {
    word: 10 * n for n, word in enumerate(_TENS.split("|"), 2)
}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "eighth": 8}
_KITCHEN_FRACTIONS = frozenset({"1/2", "1/3", "2/3", "1/4", "3/4", "1/8"})
_VULGAR = "¼-¾⅐-⅞"

# Digits are bounded in number, so no pattern built on these can backtrack far or overflow.
_FRACTION = rf"(?:[0-9]{{1,2}} ?[/⁄] ?[0-9]{{1,2}}(?![0-9])|[{_VULGAR}])"
_DIGITS = (
    rf"(?:(?:[0-9]{{1,3}}(?: and | & |[ -])|[0-9]{{1,3}}(?=[{_VULGAR}]))?{_FRACTION}"
    r"|(?:[0-9]{1,3},[0-9]{3}|[0-9]{1,6}(?:[.,][0-9]{1,2}|\.[0-9]{3,16})?|\.[0-9]{1,3})(?![0-9]))"
)
_WHOLE = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES}))?|{_ONES}|{_TEENS})"
_PART = rf"(?:{'|'.join(_PARTS)})s?\b"
_AND_A_PART = r"(?:[ -]and[ -](?:a|one|three)[ -](?:half|quarters?|third)\b)?"

NUMBER = rf"(?:(?:{_DIGITS}|(?:(?:an?|one|two|three)[ -]{_PART}|half|{_WHOLE})\b){_AND_A_PART})"
"""A pattern for one number in lower-case text; `value_of` reads what it matches."""

RANGE_WORD = r"(?: ?[-–—~] ?|[ -]{1,2}(?:to|or)[ -])"
"""A pattern for what stands between the two ends of a range."""

_PIECE = re.compile(rf"([0-9]+) ?[/⁄] ?([0-9]+)|([0-9.,]+)|([{_VULGAR}])|([a-z]+)")
_THOUSANDS = re.compile(r"(?<=[1-9]),(?=[0-9]{3})|(?<=[0-9]0),(?=[0-9]{3})")


def value_of(number: str) -> float:
    """The value of a text that `NUMBER` matches."""
    if number.isdecimal():
        return float(number)
    total = last = 0.0  # `last` is held back, since "three" may turn out to be "three quarters"
    for above, below, digits, vulgar, word in _PIECE.findall(number):
        if word == "and":
            continue
        if parts := _PARTS.get(word.removesuffix("s")):
            last = (last or 1) / parts
            continue
        total += last
        if above:
            last = _fraction(above, below)
        elif digits:
            last = float(_THOUSANDS.sub("", digits).replace(",", "."))
        else:
            last = unicodedata.numeric(vulgar) if vulgar else _WORDS.get(word, 1)
    return total + last


def _fraction(above: str, below: str) -> float:
    """No recipe counts eleven halves: "11/2" is 1 1/2 that has lost its space."""
    if len(above) == 2 and f"{above[1]}/{below}" in _KITCHEN_FRACTIONS:
        return int(above[0]) + int(above[1]) / int(below)
    return int(above) / (int(below) or 1)

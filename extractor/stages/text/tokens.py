"""A step as lower-case tokens with offsets into its untouched text."""

import re
from bisect import bisect_left
from itertools import accumulate
from sys import intern
from typing import NamedTuple

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import fold, word_set

NUMBER = "#"  # what every number becomes

_LETTERS = r"[^\W\d_¼-¾⅐-⅞º][^\W\d_¼-¾⅐-⅞]*(?:[\u0300-\u036f]+[^\W\d_]*)*"
_TOKEN = re.compile(
    # The commonest tokens come first, in a form that is quick to match.
    r"(?! )([a-zA-Z]++(?![^ ,.])|[.,]"
    # A size such as "9x13-inch" or a range such as "5-10" is one number, and so is "25m".
    r"|[\d¼-¾⅐-⅞](?:[\d¼-¾⅐-⅞]|[-–./⁄x×](?=[\d¼-¾⅐-⅞])|-(?=\w)[a-z]*)*(?:[hms]\b)?"
    rf"|{_LETTERS}(?:[-'’]{_LETTERS})*"
    r"|[;:!?()\[\]&\n•—–]|(?<=\s)-+(?=\s)|--)"
)
# A recipe record keeps its steps' numbers, and without a full stop one would pass for an amount.
_STEP_NUMBER = re.compile(
    r"\d{1,2}[-–—/] ?(?=[A-Z][a-z])(?!Inch|Quart|Cup|Minute|Hour|Pound|Ounce)"
)
_SAME_AS = {
    **dict.fromkeys("!?•", "."),
    **dict.fromkeys(("—", "–", "--", "---"), "-"),
    "[": "(",
    "]": ")",
    "&": "and",
    "x": "by",
    "til": "until",
    "till": "until",
    "untill": "until",
    "prep": "prepare",
    "sautee": "saute",
    "stirfry": "stir-fry",
    "de-seed": "deseed",
    "pre-heat": "preheat",
    "pre-heated": "preheated",
    "re-heat": "reheat",
}
# A full stop after one of these ends no sentence, unless a capital follows.
_ABBREVIATIONS = word_set(
    """approx c deg e f fl g gal hr hrs i in lb lbs lg med min mins ml no oz pkg pt qt sec sm sq
    t tb tbl tbs tbsp temp tsp"""
)

# "A 400°F. oven" and "5 min. or until" go on; any other word after these units opens a sentence.
_AFTER_UNIT = word_set("and about at for in on or oven per to until with , ( )")

_BEFORE_TIN = word_set("# a another each empty from in large one ounce oz second small soup the")
_AFTER_TIN = word_set("of . ,")


class Tokens(NamedTuple):
    """The tokens of one step. The last one is always a full stop."""

    words: list[str]
    starts: list[int]
    ends: list[int]


def tokenize(text: str) -> Tokens:
    """Split a step into words, numbers and punctuation.

    >>> tokenize("Sauté 2 tbsp. onion").words
    ['saute', '#', 'tbsp', 'onion', '.']
    """
    if text[:1].isdigit() and (number := _STEP_NUMBER.match(text)):
        text = " " * number.end() + text[number.end() :]
    parts = _TOKEN.split(text.rstrip())
    offsets = list(accumulate(map(len, parts)))
    tokens = Tokens(list(map(_normal, parts[1::2])), offsets[0:-1:2], offsets[1::2])
    _settle_stops(tokens, text)
    if tokens.words[-1:] != ["."]:
        tokens.words.append(".")
        tokens.starts.append(len(text))
        tokens.ends.append(len(text))
    if "can" in text or "Can" in text or "CAN" in text:
        _settle_cans(tokens.words)
    return tokens


def _settle_cans(words: list[str]) -> None:
    """Write "could" for each "can" that is no tin."""
    for i, word in enumerate(words):
        if word == "can" and words[i - 1] not in _BEFORE_TIN and words[i + 1] not in _AFTER_TIN:
            words[i] = "could"


@by_word
def _normal(token: str) -> str:
    if token[0].isnumeric():
        return NUMBER
    word = fold(token).replace("’", "'")
    return intern(_SAME_AS.get(word, word) or token)


def _settle_stops(tokens: Tokens, text: str) -> None:
    """Drop the full stops of abbreviations, and the line breaks that only wrap a sentence."""
    words, starts, ends = tokens
    stops, stop = text.replace("\n", "."), starts[-1] if starts else 0
    while (stop := stops.rfind(".", 0, stop)) >= 0:
        i = bisect_left(starts, stop)
        abbreviates = i and words[i - 1] in _ABBREVIATIONS and starts[i] == stop
        if not abbreviates and text[stop] != "\n":
            continue
        unit = words[i] == "." and words[i - 1] in ("f", "min") and words[i + 1] not in _AFTER_UNIT
        if unit or (text[starts[i + 1]].isupper() and (words[i] == "\n" or not text.isupper())):
            words[i] = "."
        else:
            del words[i], starts[i], ends[i]

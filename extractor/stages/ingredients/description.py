"""What follows the amount in a line: the food, other foods beside it, and its preparation."""

import re

from msgspec import Struct
from msgspec.structs import replace

from cookgraph.extractor.stages.ingredients.name_lists import (
    MORE_THAN_A_NAME,
    PAUSES,
    end_of_names,
    names_in,
)
from cookgraph.extractor.stages.ingredients.names import name_of, words_of
from cookgraph.lexicon import cached
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.descriptors import MANNERS, PREPARED, SHAPES, is_descriptor
from cookgraph.lexicon.foods.spelling import standard
from cookgraph.lexicon.foods.taxonomy import is_known_food
from cookgraph.lexicon.units import PIECES


class Description(Struct, frozen=True, gc=False):
    """`piece` is a unit that follows the name, as in "garlic cloves"."""

    name: str = ""
    also: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()
    preparation: str | None = None
    piece: str | None = None


_BRACKET = re.compile(r"([()])")
_HOW_PREPARED = PREPARED | MANNERS
# A remark that starts like this says nothing about preparation.
_NO_PREPARATION = re.compile(
    r"(?:or|plus|for|to|such|like|as|if|about|approx|optional|preferably|see|from|any|available"
    r"|large|medium|small|more|and more"
    r"|with|in|made|recipes?|page|your|but|e\.?g|i|we|you)\b|[^a-z]|$"
)
_PURPOSE = re.compile(r" (?:for|to taste|to serve|to garnish|plus|as needed|if desired|optional)\b")
_MOST_WORDS = 48


@cached(1 << 16)
def describe(text: str, measured: bool) -> Description:
    """Read the `plain` text after an amount. A `measured` line lists no foods by commas alone."""
    if "(" in text:
        return _with_asides(*_without_asides(text), measured)
    food, comma, rest = text.partition(", ")
    if comma and measured and " or " not in f" {rest} ":
        # The same foods and the same remarks come back in ever new pairs.
        described = describe(food, True)
        is_alone = not (described.also or described.alternatives or is_descriptor(food))
        if is_alone and is_known_food(described.name):
            return _also_prepared(described, _preparation_after(rest))
    words = words_of(text)[:_MOST_WORDS]
    end = end_of_names(words, measured)
    names = names_in(words[:end])
    if not names:
        return Description(preparation=_preparation([], _remarks(words)))
    (name, _), *others = names
    remarks = _remarks(words[end:]) if end < len(words) else []
    also: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()
    if others or (remarks and "or " in text):
        also = _besides(name, [other for other, joint in others if joint == "and"])
        offered = [other for other, joint in others if joint == "or"]
        alternatives = _besides(name, offered + _alternatives(remarks))
    leading = [word for word in words[:end] if word in _HOW_PREPARED and word not in name]
    last = standard(words[end - 1])
    shaped = last in SHAPES and not name.endswith(last) and end > 1 and not others
    return Description(
        name,
        also,
        alternatives,
        _preparation(leading, remarks) if leading or remarks else None,
        PIECES.get(last) if shaped else None,
    )


def name_in(text: str) -> str | None:
    """The food's name, if a `plain` text is only a run of words; quicker than `describe`."""
    words = words_of(text)
    return name_of(words) if MORE_THAN_A_NAME.isdisjoint(words) else None


def _with_asides(text: str, asides: list[str], measured: bool) -> Description:
    described = describe(text, measured)
    if described.name and (offered := _alternatives(asides)):
        others = _besides(described.name, [*described.alternatives, *offered])
        described = replace(described, alternatives=others)
    return _also_prepared(described, ", ".join(filter(_is_work, asides)))


def _is_work(aside: str) -> bool:
    """Whether an aside ends in a preparation, or is one and its manner: "sliced thin"."""
    words = aside.split()
    has_manner = len(words) > 1 and (
        not MANNERS.isdisjoint((words[1], f"{words[1]}ly")) or words[1] in ("in", "into")
    )
    return bool(words) and (words[-1] in PREPARED or (has_manner and words[0] in PREPARED))


def _also_prepared(described: Description, more: str | None) -> Description:
    if not more:
        return described
    before = described.preparation
    return replace(described, preparation=f"{before}, {more}" if before else more)


@by_word
def _preparation_after(text: str) -> str | None:
    return _preparation([], _remarks(words_of(text)[:_MOST_WORDS]))


def _without_asides(text: str) -> tuple[str, list[str]]:
    """The text outside brackets, and the parts inside them, which may nest or never close."""
    outside: list[str] = []
    asides, depth = [], 0
    for part in _BRACKET.split(text):
        if part in ("(", ")"):
            depth = depth + 1 if part == "(" else max(depth - 1, 0)
        elif depth:
            asides.append(part.strip(", "))
        else:
            outside += part.split()
    return " ".join(outside), asides


def _besides(name: str, others: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(other for other in others if other != name))


def _remarks(words: list[str]) -> list[str]:
    text = " ".join("," if word in PAUSES else word for word in words)
    return [remark.strip() for remark in text.split(",")]


def _alternatives(remarks: list[str]) -> list[str]:
    offered = [words_of(remark[3:])[:_MOST_WORDS] for remark in remarks if remark.startswith("or ")]
    names = [name_of(words[: end_of_names(words, True)]) for words in offered]
    return [name for name in names if is_known_food(name)]


def _preparation(leading: list[str], remarks: list[str]) -> str | None:
    """Participles in front of the name, then the remarks after it that say what to do."""
    parts = [" ".join(leading)] if PREPARED.intersection(leading) else []
    parts += [_PURPOSE.split(remark)[0] for remark in remarks if not _NO_PREPARATION.match(remark)]
    return ", ".join(parts) or None

"""What follows the amount in a line: the food, other foods beside it, and its preparation."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from cookgraph.extractor.ingredients.catalogue import listed, listed_ending
from cookgraph.extractor.ingredients.descriptors import MANNERS, PREPARED, is_descriptor
from cookgraph.extractor.ingredients.names import SHAPES, name_of, words_of
from cookgraph.extractor.ingredients.spelling import standard
from cookgraph.extractor.ingredients.taxonomy import is_known_food, kinds
from cookgraph.extractor.ingredients.units import PIECES
from cookgraph.extractor.text.stems import word_set


class Description(NamedTuple):
    """`piece` is a unit that follows the name, as in "garlic cloves"."""

    name: str = ""
    also: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()
    preparation: str | None = None
    piece: str | None = None


_BRACKET = re.compile(r"([()])")
_PAUSES = frozenset(",;:-")
_JOINTS = {"and": "and", "&": "and", "plus": "and", "or": "or", "/": "or", "and/or": "or"}
_BREAKS = _PAUSES.union(_JOINTS)
# A word that ends the name, once there is one.
_AFTER_NAME = word_set("""
    for to with without in into at from such like as if about on per that which preferably plus
    made cut torn see by when until including depending according dissolved
    """)
_ENDS_NAMES = _PAUSES | _AFTER_NAME
_MORE_THAN_A_NAME = _BREAKS | _AFTER_NAME | {"of"}
_HOW_PREPARED = PREPARED | MANNERS
# A remark that starts like this says nothing about preparation.
_NO_PREPARATION = re.compile(
    r"(?:or|plus|for|to|such|like|as|if|about|approx|optional|preferably|see|from|any|available"
    r"|large|medium|small|more|and more"
    r"|with|in|made|recipes?|page|your|but|e\.?g|i|we|you)\b|[^a-z]|$"
)
_PURPOSE = re.compile(r" (?:for|to taste|to serve|to garnish|plus|as needed|if desired|optional)\b")
# These take several flavours in one name: "garlic and herb seasoning".
_BLENDS = frozenset({"seasoning", "mix", "sauce", "dressing", "soup", "spread", "snack", "cereal"})
_MOST_WORDS = 48


@lru_cache(1 << 16)
def describe(text: str, measured: bool) -> Description:
    """Read the `plain` text after an amount. A `measured` line lists no foods by commas alone."""
    if "(" in text:
        return _with_asides(*_without_asides(text), measured)
    food, comma, remarks = text.partition(", ")
    if comma and measured and " or " not in f" {remarks} ":
        # The same foods and the same remarks come back in ever new pairs.
        described = describe(food, True)
        if is_known_food(described.name) and not described.also and not described.alternatives:
            return _also_prepared(described, _preparation_after(remarks))
    words = words_of(text)[:_MOST_WORDS]
    end = len(words) if _ENDS_NAMES.isdisjoint(words) else _end_of_names(words, measured)
    groups, joints = _split(words[:end])
    names = _names(groups, joints)
    if not names:
        return Description(preparation=_preparation([], _remarks(words)))
    (name, _), *others = names
    remarks = _remarks(words[end:]) if end < len(words) else []
    also = [other for other, joint in others if joint == "and"]
    alternatives = [other for other, joint in others if joint == "or"]
    if remarks and "or " in text:
        alternatives += _alternatives(remarks)
    leading = [word for word in words[:end] if word in _HOW_PREPARED and word not in name]
    last = standard(words[end - 1])
    shaped = last in SHAPES and not name.endswith(last) and end > 1 and not others
    return Description(
        name,
        _besides(name, also),
        _besides(name, alternatives),
        _preparation(leading, remarks) if leading or remarks else None,
        PIECES.get(last) if shaped else None,
    )


def name_in(text: str) -> str | None:
    """The food's name, if a `plain` text is only a run of words; quicker than `describe`."""
    words = words_of(text)
    return name_of(words) if _MORE_THAN_A_NAME.isdisjoint(words) else None


def _with_asides(text: str, asides: list[str], measured: bool) -> Description:
    described = describe(text, measured)
    if described.name and (offered := _alternatives(asides)):
        others = _besides(described.name, [*described.alternatives, *offered])
        described = described._replace(alternatives=others)
    done = [aside for aside in asides if aside.rpartition(" ")[2] in PREPARED]
    return _also_prepared(described, ", ".join(done))


def _also_prepared(described: Description, more: str | None) -> Description:
    if not more:
        return described
    name, also, alternatives, before, piece = described
    return Description(name, also, alternatives, f"{before}, {more}" if before else more, piece)


@lru_cache(1 << 13)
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
    return tuple(dict.fromkeys(other for other in others if other != name)) if others else ()


def _end_of_names(words: list[str], measured: bool) -> int:
    """Where the words stop naming foods and start remarking on them."""
    start = 0  # of the current part between commas
    for position, word in enumerate(words):
        if word in _PAUSES:
            name = _last_name(words[start:position])
            if name and not (word == "," and _list_goes_on(name, words[position + 1 :], measured)):
                return position
            start = position + 1
        elif word in _AFTER_NAME and _ends_name(words, start, position):
            return position
    return len(words)


def _ends_name(words: list[str], start: int, position: int) -> bool:
    if not position or words[position - 1] in _JOINTS or _in_listed_name(words, position):
        return False
    return bool(_last_name(words[start:position]))


def _last_name(words: list[str]) -> str:
    return next(filter(None, map(name_of, reversed(_split(words)[0]))), "")


def _list_goes_on(name: str, rest: list[str], measured: bool) -> bool:
    """Whether a comma stands inside a list: "salt, pepper and paprika", "fruity, black olives"."""
    if measured and "or" not in rest and is_known_food(name):
        return False
    following = next((group for group in _split(rest[:8])[0] if group), [])
    following = list(takewhile(lambda word: word not in _AFTER_NAME, following))
    if not following or following[-1] in PREPARED or following[-1].endswith("ed"):
        return False
    other = name_of(following)
    return is_known_food(other) and other not in ("juice", "zest")


def _in_listed_name(words: list[str], position: int) -> bool:
    """Whether a small word belongs to a name: "half and half", "corn on the cob"."""
    near = [standard(word) for word in words[max(position - 1, 0) : position + 3]]
    return position > 0 and any(listed(near[:end]) for end in range(3, len(near) + 1))


def _split(words: list[str]) -> tuple[list[list[str]], list[str]]:
    """Groups of words, and the "and", "or" or comma before each."""
    if _BREAKS.isdisjoint(words):
        return [words], [""]
    groups: list[list[str]] = [[]]
    joints = [""]
    for position, word in enumerate(words):
        if word in _PAUSES or (word in _JOINTS and not _in_listed_name(words, position)):
            groups.append([])
            joints.append(_JOINTS.get(word, word))
        else:
            groups[-1].append(word)
    return groups, joints


def _names(groups: list[list[str]], joints: list[str]) -> list[tuple[str, str]]:
    """Each group's name, and whether it is joined to the first by "and" or by "or"."""
    if len(groups) == 1:
        return [(name, "and")] if (name := name_of(groups[0])) else []
    found: list[tuple[str, str]] = []
    joint = "and"
    head: list[str] = []
    for group, before in reversed(list(zip(groups, joints, strict=True))):
        name = _sharing_head(group, head, joint) if head and group else name_of(group)
        joint = (
            before if before in _JOINTS else joint
        )  # a comma means what the list's last word does
        if name:
            found.append((name, joint))
            head = head or [standard(word) for word in group]
    found.reverse()
    if len(found) == 2 and found[1][1] == "and" and _is_blend(found[0][0], found[1][0]):
        return [(f"{found[0][0]} and {found[1][0]}", "and")]
    return found


def _sharing_head(group: list[str], head: list[str], joint: str) -> str:
    """The name of a group that may borrow the last one's ending: "chicken | or beef stock"."""
    own = [standard(word) for word in group]
    for start in range(1, len(head)):
        ending = listed_ending(own + head[start:])
        if ending and ending[0] < len(own) and not is_descriptor(head[start]):
            return name_of(own + head[start:])
    name, last = name_of(group), name_of(head).split()
    if all(map(is_descriptor, own)) or not last:
        return name
    if not name:  # "white or black truffle oil"
        return name_of(own + (last[1:] or last))
    if not is_known_food(name) and is_known_food(" ".join(last)):  # "Turkish or Greek olives"
        if joint != "or":
            return name if len(last) == 1 else ""
        borrowed = last if listed(last) and len(head) > len(last) else last[1:]
        return name_of(own + borrowed) if len(own) == 1 else name
    flavour = kinds(" ".join(last[:-1]))
    if (
        joint == "or"
        and " " not in name
        and flavour
        and kinds(name)[-1:] == flavour[-1:] != kinds(last[-1])[-1:]
    ):
        return name_of([*own, last[-1]])  # "peach or plum jam"
    return name


def _is_blend(first: str, second: str) -> bool:
    flavoured = " " in second and not listed(second.split()) and " " not in first
    return flavoured and first != "salt" and bool(_BLENDS.intersection(kinds(second)))


def _remarks(words: list[str]) -> list[str]:
    text = " ".join("," if word in _PAUSES else word for word in words)
    return [remark.strip() for remark in text.split(",")]


def _alternatives(remarks: list[str]) -> list[str]:
    offered = [words_of(remark[3:])[:_MOST_WORDS] for remark in remarks if remark.startswith("or ")]
    names = [name_of(words[: _end_of_names(words, True)]) for words in offered]
    return [name for name in names if is_known_food(name)]


def _preparation(leading: list[str], remarks: list[str]) -> str | None:
    """Participles in front of the name, then the remarks after it that say what to do."""
    parts = [" ".join(leading)] if PREPARED.intersection(leading) else []
    parts += [_PURPOSE.split(remark)[0] for remark in remarks if not _NO_PREPARATION.match(remark)]
    return ", ".join(parts) or None

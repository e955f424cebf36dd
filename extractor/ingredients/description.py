"""What follows the amount in a line: the food, other foods beside it, and its preparation."""

import re
from functools import lru_cache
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


_BRACKETS = re.compile(r"\(([^()]*)(?:\)|$)")
_PAUSES = frozenset(",;:-")
_JOINTS = frozenset({"and", "or", "/", "plus"})
# A word that ends the name, once there is one.
_AFTER_NAME = word_set("""
    for to with without in into at from such like as if about on per that which preferably plus
    made cut torn see by but when until including depending according mixed dissolved
    """)
# A remark that starts like this says nothing about preparation.
_NO_PREPARATION = re.compile(
    r"(?:or|plus|for|to|such|like|as|if|about|approx|optional|preferably|see|from|any|available"
    r"|more|and more|with|in|made|recipes?|page|your|e\.?g|i|we|you)\b|[^a-z]|$"
)
_PURPOSE = re.compile(r" (?:for|to taste|to serve|to garnish|plus|as needed|if desired|optional)\b")
# These take several flavours in one name: "garlic and herb seasoning".
_BLENDS = frozenset({"seasoning", "mix", "sauce", "dressing", "soup", "spread", "snack", "cereal"})
_MOST_FOODS = 12


@lru_cache(1 << 16)
def describe(text: str, measured: bool) -> Description:
    """Read the `plain` text after an amount. Only a line not `measured` may list foods by commas."""
    asides = _BRACKETS.findall(text) if "(" in text else []
    if asides:
        text = " ".join(_BRACKETS.sub(" ", text).split())
    words = words_of(text)
    end = _end_of_names(words, measured)
    groups, joints = _split(words[:end])
    names = _names(groups, joints)
    if not names:
        return Description(preparation=_preparation([], words, asides))
    (name, _), *others = names
    also = [other for other, joint in others if joint == "and"]
    alternatives = [other for other, joint in others if joint == "or"]
    alternatives += _alternatives([*asides, *_remarks(words[end:])])
    last = standard(words[end - 1])
    shaped = last in SHAPES and not name.endswith(last) and end > 1 and not others
    return Description(
        name,
        tuple(dict.fromkeys(other for other in also if other != name)),
        tuple(dict.fromkeys(other for other in alternatives if other != name)),
        _preparation([word for word in words[:end] if word not in name], words[end:], asides),
        PIECES.get(last) if shaped else None,
    )


def _end_of_names(words: list[str], measured: bool) -> int:
    """Where the words stop naming foods and start remarking on them."""
    start = 0  # of the current part between commas
    for position, word in enumerate(words[: 8 * _MOST_FOODS]):
        if word in _PAUSES:
            if name_of(words[start:position]) and not _list_goes_on(words, position, measured):
                return position
            start = position + 1
        elif word in _AFTER_NAME and _names_something(words[start:position]):
            if not _in_listed_name(words, position) and words[position - 1] not in _JOINTS:
                return position
    return min(len(words), 8 * _MOST_FOODS)


def _names_something(words: list[str]) -> bool:
    return any(map(name_of, _split(words)[0]))


def _list_goes_on(words: list[str], comma: int, measured: bool) -> bool:
    """Whether a comma stands inside a list: "salt, pepper and paprika", "beef, pork, or lamb"."""
    rest = words[comma + 1 : comma + 16]
    if words[comma] != "," or (measured and "or" not in rest[1:] and rest[:1] != ["or"]):
        return False
    following = next((group for group in _split(rest)[0] if group), [])
    following = following[: next((n for n, w in enumerate(following) if w in _AFTER_NAME), None)]
    name = name_of(following)
    return is_known_food(name) and name not in ("juice", "zest") and following[-1] not in PREPARED


def _in_listed_name(words: list[str], position: int) -> bool:
    """Whether a small word belongs to a name: "half and half", "corn on the cob"."""
    near = [standard(word) for word in words[max(position - 1, 0) : position + 3]]
    return position > 0 and any(listed(near[:end]) for end in range(3, len(near) + 1))


def _split(words: list[str]) -> tuple[list[list[str]], list[str]]:
    """Groups of words, and the "and", "or" or comma before each."""
    groups: list[list[str]] = [[]]
    joints = [""]
    for position, word in enumerate(words):
        joint = "or" if word in ("/", "and/or") else "and" if word == "plus" else standard(word)
        if joint in _PAUSES or (joint in _JOINTS and not _in_listed_name(words, position)):
            groups.append([])
            joints.append(joint)
        elif "/" in word and word[0].isalpha():
            first, _, second = word.partition("/")
            groups[-1].append(first)
            groups.append([second])
            joints.append("or")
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
    for group, before in reversed(list(zip(groups, joints, strict=True))[: 2 * _MOST_FOODS]):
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
        if ending and ending[0] < len(own):
            return name_of(own + head[start:])
    name = name_of(group)
    if len(head) < 2 or all(map(is_descriptor, own)):
        return name
    last = name_of(head)
    ending = listed_ending(head[:-1])
    alike = ending and kinds(name)[-1:] == kinds(ending[1])[-1:] and kinds(name) != kinds(last)
    if not name or (joint == "or" and (alike or (not is_known_food(name) and len(own) == 1))):
        return name_of([*own, head[-1]])  # "peach or plum jam"
    return name


def _is_blend(first: str, second: str) -> bool:
    flavoured = " " in second and not listed(second.split()) and " " not in first
    return flavoured and first != "salt" and bool(_BLENDS.intersection(kinds(second)))


def _remarks(words: list[str]) -> list[str]:
    text = " ".join("," if word in _PAUSES else word for word in words)
    return [remark.strip() for remark in text.split(",")]


def _alternatives(remarks: list[str]) -> list[str]:
    offered = [words_of(remark[3:]) for remark in remarks if remark.startswith("or ")]
    names = [name_of(words[: _end_of_names(words, True)]) for words in offered[:_MOST_FOODS]]
    return [name for name in names if is_known_food(name)]


def _preparation(before: list[str], after: list[str], asides: list[str]) -> str | None:
    """Participles in front of the name, then the remarks after it that say what to do."""
    leading = [word for word in before if word in PREPARED or word in MANNERS]
    parts = [" ".join(leading)] if PREPARED.intersection(leading) else []
    if after:
        remarks = (_PURPOSE.split(remark)[0] for remark in _remarks(after))
        parts += [remark for remark in remarks if not _NO_PREPARATION.match(remark)]
    parts += [aside for aside in asides if aside.partition(" ")[0] in PREPARED]
    return ", ".join(parts) or None

"""Several names on one line: "salt, pepper and paprika", "chicken or beef stock"."""

from itertools import takewhile

from cookgraph.extractor.stages.ingredients.names import name_of
from cookgraph.lexicon.foods.catalogue import listed, listed_ending
from cookgraph.lexicon.foods.descriptors import COMBINED, PREPARED, is_descriptor
from cookgraph.lexicon.foods.roles import BLENDS
from cookgraph.lexicon.foods.spelling import standard
from cookgraph.lexicon.foods.taxonomy import is_known_food, kinds
from cookgraph.lexicon.stems import word_set

PAUSES = frozenset(",;:-")
_JOINTS = {"and": "and", "&": "and", "plus": "and", "or": "or", "/": "or", "and/or": "or"}
_BREAKS = PAUSES.union(_JOINTS)
# A word that ends the name, once there is one.
_AFTER_NAME = word_set("""
    for to with without in into at from such like as if about on per that which preferably plus
    made cut torn see by when until including depending according dissolved removed
    """)
_ENDS_NAMES = PAUSES | _AFTER_NAME
MORE_THAN_A_NAME = _BREAKS | _AFTER_NAME | {"of"}


def end_of_names(words: list[str], measured: bool) -> int:
    """Where the words stop naming foods and start remarking on them."""
    if _ENDS_NAMES.isdisjoint(words):
        return len(words)
    start = 0  # of the current part between commas
    for position, word in enumerate(words):
        if word in PAUSES:
            name = (
                "" if _only_describe(words, start, position) else _last_name(words[start:position])
            )
            if name and not (word == "," and _list_goes_on(name, words[position + 1 :], measured)):
                return position
            start = position + 1
        elif word in _AFTER_NAME and _ends_name(words, start, position):
            return position - (words[position - 1] in COMBINED)
    return len(words)


def _only_describe(words: list[str], start: int, end: int) -> bool:
    """Whether words that could name a food describe a later one: "crisp, cold cabbage"."""
    if not all(map(is_descriptor, words[start:end])):
        return False
    return any(is_known_food(name_of(group)) for group in _split(words[end + 1 : end + 9])[0])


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
        if word in PAUSES or (word in _JOINTS and not _in_listed_name(words, position)):
            groups.append([])
            joints.append(_JOINTS.get(word, word))
        else:
            groups[-1].append(word)
    return groups, joints


def names_in(words: list[str]) -> list[tuple[str, str]]:
    """Each name, and whether it is joined to the first by "and" or by "or"."""
    groups, joints = _split(words)
    if len(groups) == 1:
        return [(name, "and")] if (name := name_of(groups[0])) else []
    found: list[tuple[str, str]] = []
    joint = "and"
    head: list[str] = []
    for group, before in reversed(list(zip(groups, joints, strict=True))):
        name = _sharing_head(group, head, joint) if head and group else name_of(group)
        if head and name == name_of(group) and all(map(is_descriptor, group)):
            name = ""
        if before in _JOINTS:  # a comma means what the list's last word does
            joint = before
        if name:
            found.append((name, joint))
            head = head or [standard(word) for word in group]
    found.reverse()
    found[1:] = [(_sharing_opening(name, found[0][0]), joint) for name, joint in found[1:]]
    if len(found) == 2 and found[1][1] == "and" and _is_blend(found[0][0], found[1][0]):
        return [(f"{found[0][0]} and {found[1][0]}", "and")]
    return found


def _sharing_head(group: list[str], head: list[str], joint: str) -> str:
    """The name of a group that may borrow the last one's ending: "chicken | or beef stock"."""
    own = [standard(word) for word in group]
    is_plural = group[-1] == own[-1] + "s"  # and so complete: "flaxseeds or 1 egg"
    for start in range(1, 0 if is_plural else len(head)):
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


def _sharing_opening(name: str, first: str) -> str:
    """A name that may borrow the first one's opening: "chicken breasts or | thighs"."""
    whole = [*first.split()[:-1], name]
    return name_of(whole) if listed(whole) and not is_known_food(name) else name


def _is_blend(first: str, second: str) -> bool:
    flavoured = " " in second and not listed(second.split()) and " " not in first
    return flavoured and first != "salt" and bool(BLENDS.intersection(kinds(second)))

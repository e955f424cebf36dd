"""The ways in which the steps and the list may be speaking of one food by two names."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import pairwise

from cookgraph.checks.evidence import words_of
from cookgraph.lexicon.foods import is_catalogued, is_known_food, kinds
from cookgraph.lexicon.foods.origins import made_from, nicknames
from cookgraph.lexicon.stems import word_set
from cookgraph.records.graph import Food

# These go by more names than any catalogue has, and the next ones by no other.
_MANY_NAMED = word_set("alcohol candy cheese chili grain greens meat pasta seafood")
_PLAIN = frozenset({"butter", "cooking spray", "egg", "ice", "oil", "pepper", "salt", "water"})
_COMMON = word_set("dairy stock sweetener vegetable")  # seldom listed by a name that is not known
_FAINT = {"cousin in vegetable", "sibling", "sibling in vegetable", "unknown", "unlisted name"}
_DISTINCT = word_set("dairy fat herb leavening nut")
_LOOSELY_THE_SAME = frozenset(
    {
        *("in the line", "noun in the line", "named after it", "shares a word", "misspelled"),
        *("its class", "noun of its class", "a kind of it", "made from it"),
    }
)
_ALIKE = 0.85  # "cilanto" is more like "cilantro" than this, and "batter" is less like "butter"
_SHORTEST_ALIKE = 5  # letters; shorter words are alike by chance


def names_of(food: Food) -> tuple[str, ...]:
    """All the foods that a line has or offers."""
    return (food.name, *food.also, *food.alternatives)


def broader_names(food: Food) -> set[str]:
    """What else a cook could call a line: "cheese" for cheddar, "toast" for bread."""
    return {other for name in names_of(food) for other in (*kinds(name), *nicknames(name))}


def is_spelled_nearly(name: str, words: Collection[str]) -> bool:
    """Whether some words have a name with a slip in it, or with a space too many or too few."""
    word = "".join(words_of(name))
    spellings = [s for s in (*words, *map("".join, pairwise(words))) if s[:1] == word[:1]]
    if len(word) < _SHORTEST_ALIKE or not spellings:
        return False
    return bool(get_close_matches(word, spellings, 1, _ALIKE))


def likenesses(name: str, listed: Food, line: str) -> Iterator[str]:
    """What a name in the steps has in common with a line."""
    if not (words := words_of(name)) or not listed.name:
        return
    written, own, above = words_of(line), words_of(listed.name), kinds(name)
    if set(words) <= set(written):
        is_another = set(words) < set(own) and is_catalogued(listed.name)  # as peanut butter is
        yield "within a longer name" if is_another else "in the line"
    if words[-1] in written:
        yield "same noun" if own[-1:] == words[-1:] else "noun in the line"
    if not set(words[:-1]).isdisjoint(written):
        yield "named after it" if own[-1:] == words[-2:-1] else "shares a word"
    if name in (broader := broader_names(listed)):
        yield "its class"
    elif words[-1] in broader:
        yield "noun of its class"
    if listed.name in above:
        yield "a kind of it" if listed.name == above[0] else "a far kind of it"
    if above[:1] and above[:1] == listed.kind_of[:1]:
        yield "sibling"
        yield f"sibling in {above[0]}"
    elif above[-1:] and above[-1:] == listed.kind_of[-1:]:
        yield f"cousin in {above[-1]}"
    if not made_from(name).isdisjoint((listed.name, *listed.kind_of)):
        yield "made from it"
    if not is_catalogued(listed.name):
        yield "unlisted name" if is_known_food(listed.name) else "unknown"
    is_a_slip = words[-1] not in written and is_spelled_nearly(name, written)
    if is_a_slip or (len(own) == 1 and own[0] not in words and is_spelled_nearly(own[0], words)):
        yield "misspelled"


def are_akin(name: str, listed: Food, line: str) -> bool:
    """Whether a cook could mean a line by a name. No one calls pecans walnuts, or oil butter."""
    alike = set(likenesses(name, listed, line)) - _FAINT
    return bool(alike) and _DISTINCT.isdisjoint(kinds(name))


def may_be_the_same(name: str, unused: Food, line: str) -> bool:
    """Whether a food that the list seems to lack may be a line that the steps seem to leave out."""
    own, theirs = {name, *kinds(name)}, {unused.name, *unused.kind_of}
    if own & _PLAIN and "soda" not in name:
        return False
    if not is_catalogued(unused.name) and (own & theirs or not (unused.kind_of or own & _COMMON)):
        return True
    is_alike = not _LOOSELY_THE_SAME.isdisjoint(likenesses(name, unused, line))
    return is_alike or bool(own & theirs & (_MANY_NAMED | _PLAIN))

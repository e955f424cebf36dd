"""What a phrase for one food holds: "dairy-free chocolate chips", "chickpea pasta"."""

from collections.abc import Sequence
from typing import NamedTuple

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.facts import NO_TERMS, Fact, Piece, Terms
from cookgraph.lexicon.foods.reading import rows
from cookgraph.lexicon.stems import word_set


class Held(NamedTuple):
    """`possible` includes `sure`."""

    sure: Terms = NO_TERMS
    possible: Terms = NO_TERMS

    def plus(self, other: "Held") -> "Held":
        return Held(self.sure | other.sure, self.possible | other.possible)

    def or_else(self, other: "Held") -> "Held":
        return Held(self.sure & other.sure, self.possible | other.possible)

    def perhaps(self) -> "Held":
        return Held(NO_TERMS, self.possible)


class _Swap(NamedTuple):
    foods: frozenset[str]
    sources: frozenset[str]
    gone: Terms
    doubtful: Terms


def _swap(left: str, right: str) -> _Swap:
    foods, sources = (frozenset(part.split(", ")) for part in left.split(" from "))
    terms = right.split()
    gone, doubtful = (frozenset(t[1:] for t in terms if t[0] == sign) for sign in "-?")
    return _Swap(foods, sources, gone, doubtful)


_SWAPS = [_swap(*row) for row in rows("swaps")]
# After these, the food before is really there, even in a fruit: "chocolate covered raisins".
_HOLDING = word_set("""
    covered coated filled stuffed dipped wrapped glazed roasted soaked packed cured crusted
    """)
# What makers use in place of each thing.
_STAND_INS = {
    "milk": frozenset({"soy", "tree-nut"}),
    "meat": frozenset({"soy", "wheat", "gluten", "egg", "milk"}),
    "fish": frozenset({"soy", "wheat", "gluten"}),
    "egg": frozenset({"soy"}),
}
_OF_A_TASTE = frozenset({"alcohol"})  # vanilla may be an extract, but vanilla yogurt holds none


def held_by(phrase: Sequence[Piece], *, is_main: bool) -> Held | None:
    """None if the phrase names no food. Only the line's main phrase trusts a `weak` word."""
    named = [fact for _, fact in phrase if fact]
    if not named:
        return None
    if len(named) == 1 and named[0].is_food and "weak" not in named[0].traits:  # most lines
        return Held(named[0].sure, named[0].possible)
    foods = [(at, fact) for at, (_, fact) in enumerate(phrase) if fact and fact.is_food]
    foods = [
        (at, fact)
        for at, fact in foods
        if "weak" not in fact.traits or (is_main and at == foods[-1][0] and fact.possible)
    ]
    if not foods:
        return None
    if len(foods) > 1 and _repeats_class(foods[-1][1], foods[-2][1]):
        foods.pop()
    *before, (head_at, head) = foods
    held = Held(head.sure, head.possible)
    if _is_hedged(phrase, head_at):
        held = held.perhaps()
    if before and not _is_hedged(phrase, before[-1][0]):
        held = _swapped(held, head, before[-1][1])
    for at, fact in before:
        part = Held(fact.sure, fact.sure | (fact.possible - _OF_A_TASTE))
        only_names_it = "loose" in head.traits and phrase[at + 1].words[0] not in _HOLDING
        held = held.plus(part.perhaps() if only_names_it or _is_hedged(phrase, at) else part)
    return without(held, removed_by(phrase))


def _repeats_class(last: Fact, before: Fact) -> bool:
    """Whether the last word only says what the food before it is: "tabasco sauce"."""
    return bool(last.kinds) and last.kinds[0] in before.kinds[1:]


def removed_by(phrase: Sequence[Piece]) -> Terms:
    """What words such as "vegan" in a phrase rule out."""
    return NO_TERMS.union(*(fact.removes for _, fact in phrase if fact))


def without(held: Held, removed: Terms) -> Held:
    """The food made without these things, and so perhaps with their usual stand-ins."""
    if not removed:
        return held
    stand_ins = NO_TERMS.union(*(_STAND_INS.get(term, ()) for term in held.sure & removed))
    sure = held.sure - removed
    if "wheat" in removed:
        sure -= {"gluten"}
    return Held(sure, (held.possible | stand_ins) - removed)


def _is_hedged(phrase: Sequence[Piece], at: int) -> bool:
    """Whether a food is only hinted at: "imitation crab", "butter flavored", "egg-sized"."""
    after = phrase[at + 1].fact if at + 1 < len(phrase) else None
    return bool(after and "hedge" in after.traits) or (
        at > 0 and phrase[at - 1].words == ("imitation",)
    )


@by_word
def _swaps_of(kinds: tuple[str, ...]) -> list[_Swap]:
    names = {*kinds[:1], *(f"any {kind}" for kind in kinds)}
    return [swap for swap in _SWAPS if not swap.foods.isdisjoint(names)]


def _swapped(held: Held, head: Fact, source: Fact) -> Held:
    """A food made from another source than its usual one, by the first row that fits."""
    for swap in _swaps_of(head.kinds):
        if not swap.sources.isdisjoint(source.kinds):
            sure = held.sure - swap.gone - swap.doubtful
            return Held(sure, (held.possible - swap.gone) | swap.doubtful)
    return held

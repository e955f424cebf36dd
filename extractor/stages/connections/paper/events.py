"""A segmented recipe as the paper's section 2.1 has it: verbs, with spans that need an origin."""

from collections.abc import Callable
from enum import IntEnum

import msgspec

from cookgraph.extractor.stages.segmentation.clause import Clause, Mention, Segmented
from cookgraph.records.graph import ArgumentType, Role

_PRONOUNS = frozenset(
    ["all", "both", "each", "everything", "it", "that", "them", "these", "this", "those"]
)
_LEFT_BEHIND = frozenset({"from", "off", "of"})  # "from the oven" is not where a result ends up


class Sort(IntEnum):
    """What a span can connect to."""

    INGREDIENT = 0  # matched to the ingredient list, so it comes from no action
    FOOD = 1
    PLACE = 2
    IMPLICIT = 3  # unwritten or a pronoun: its origin decides whether it is a food or a place
    OTHER = 4


class Slot(msgspec.Struct, frozen=True, gc=False):
    """One span. An unwritten one has no `mention`."""

    role: Role
    sort: Sort
    mention: Mention | None = None

    @property
    def words(self) -> tuple[str, ...]:
        """Its content words, stemmed."""
        return self.mention.words if self.mention else ()


class Event(msgspec.Struct, frozen=True, gc=False):
    """A verb and its spans. `foods` are the words for the foods that they name."""

    verb: str
    slots: tuple[Slot, ...]
    foods: tuple[str, ...]
    place: str  # the last word of the place that it names, if any


Origins = list[list[int | None]]  # the paper's C: for each slot of each event, the event it is from
TypeOf = Callable[[Mention], ArgumentType | None]


def events_of(segmented: Segmented, type_of: TypeOf) -> list[Event]:
    """Type each span, and add the implicit ones: a PP always, and a DOBJ where there is none."""
    return [_event(clause, segmented, type_of) for clause in segmented.clauses]


def _event(clause: Clause, segmented: Segmented, type_of: TypeOf) -> Event:
    step = segmented.recipe.steps[clause.step]
    slots = [Slot(m.role, _sort(m, step, type_of), m) for m in clause.mentions]
    if not any(slot.role == "dobj" and (slot.words or slot.sort != Sort.OTHER) for slot in slots):
        slots.append(Slot("dobj", Sort.IMPLICIT))
    slots.append(Slot("pp", Sort.IMPLICIT))

    foods: list[str] = []
    place = ""
    for slot in slots:
        if slot.mention and slot.sort <= Sort.FOOD:
            names = [segmented.foods[food].name for food in slot.mention.foods]
            foods += (name.rpartition(" ")[2] for name in (*names, slot.mention.head))
        elif slot.mention and slot.sort == Sort.PLACE and not place:
            place = "" if slot.mention.preposition in _LEFT_BEHIND else slot.mention.head
    return Event(clause.verb, tuple(slots), tuple(dict.fromkeys(foods)), place)


def _sort(mention: Mention, step: str, type_of: TypeOf) -> Sort:
    if mention.foods:
        return Sort.INGREDIENT
    if not mention.words:
        stands_in = step[mention.start : mention.end].lower() in _PRONOUNS
        shares = mention.portion and mention.role == "dobj"
        return Sort.IMPLICIT if stands_in or shares else Sort.OTHER
    found = "food" if mention.again else type_of(mention)
    return Sort.FOOD if found == "food" else Sort.PLACE if found == "location" else Sort.OTHER

"""A finished plan's data. Times are seconds from its start; all else is counted from 0."""

from typing import Literal

import msgspec


class Task(msgspec.Struct, frozen=True, kw_only=True):
    """An action or, with `action` None, work from the ingredient list."""

    recipe: str  # the recipe's id
    action: int | None
    start: int
    end: int
    cook: int | None  # None when the task takes no cook of its own
    estimated: bool
    text: str
    critical: bool = False  # it lies on the longest chain of tasks that must follow each other
    part_of: int | None = None  # the action within which it is done
    oven: int | None = None
    burner: int | None = None
    line: str | None = None  # `text` with the brief tasks that finish its sentence; theirs is empty
    note: str = ""  # the recipe's remarks on it, its alternatives among them


class Reminder(msgspec.Struct, frozen=True, kw_only=True):
    """A line that the plan adds, and for which any cook can spare a moment."""

    recipe: str
    kind: Literal["take-out", "wait", "reheat", "again", "oven"]
    action: int | None  # the action whose food it is about
    start: int
    end: int  # later than `start` only for a wait, and for reheating
    text: str
    burner: int | None = None


class Advice(msgspec.Struct, frozen=True, kw_only=True):
    """Something to know about a dish before starting."""

    recipe: str
    text: str


class OvenUse(msgspec.Struct, frozen=True, kw_only=True):
    """An oven, held at one temperature for one recipe. At 0 °C it is switched off."""

    recipe: str
    oven: int
    temperature_c: float
    start: int
    ready: int  # later than `start` where the plan adds preheating that the recipe leaves out
    end: int


class Timetable(msgspec.Struct, frozen=True, kw_only=True):
    """Who does what, and when."""

    seconds: int
    tasks: tuple[Task, ...]  # by start
    ovens: tuple[OvenUse, ...]
    hands_on_seconds: int
    titles: dict[str, str]  # by recipe id
    serve_at: str | None  # HH:MM
    optimal: bool  # False when the search stopped before it could rule out a better plan
    reminders: tuple[Reminder, ...] = ()  # by start
    warnings: tuple[Advice, ...] = ()  # what this kitchen cannot do well, and what would help
    ahead: tuple[Advice, ...] = ()  # what can be done the day before
    ingredients: dict[str, tuple[str, ...]] = {}  # by recipe id

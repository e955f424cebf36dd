"""What there is to do for a dish, and the kitchen to do it in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cookgraph.extractor.stages.timing.heat_sources import Source
from cookgraph.records.graph import Pair

OFF = 0.0  # the temperature of an oven that a recipe switches off


class Kitchen(NamedTuple):
    """How many there are of each."""

    cooks: int
    ovens: int
    burners: int


class Effort(NamedTuple):
    """An action's needs."""

    seconds: int
    estimated: bool
    attended: bool
    heat: Source | None
    sign: str = ""  # see `Job`


class Rider(NamedTuple):
    """An action done within a job: "stirring constantly", "cover after 30 minutes"."""

    action: int
    seconds: int
    estimated: bool
    offsets: tuple[int, ...] = (0,)  # from the job's start, each time that it is done
    attended: bool = False  # it calls a cook to a job that goes on by itself
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Job:
    """An action or, with `action` None, work that no step spells out."""

    action: int | None
    verb: str
    seconds: int
    estimated: bool
    attended: bool
    text: str = ""
    line: str = ""  # see `Task`
    note: str = ""
    sign: str = ""  # what ends it, if only the next step says so: "it boils"
    food: str = ""  # what it leaves, as in "the meat sauce"
    perishable: bool = False
    only_medium: bool = False  # it leaves nothing but the water or fat for the next food
    is_pasta: bool = False  # with nothing but its water
    vessel: str | None = None
    appliance: str | None = None  # the outermost place, if that is not the vessel
    heat: Source | None = None  # what cooks its food
    sets_oven: bool = False
    leaves_heat: bool = False
    serves: bool = False
    is_listed: bool = False  # the ingredient list asks for it
    is_aside: bool = False  # a brief tip or condition, which stands as a note under the line before
    riders: tuple[Rider, ...] = ()

    @property
    def action_index(self) -> int:
        """`action`, where the job is known to have one."""
        if self.action is None:
            raise ValueError(f"no step spells out {self.text!r}")
        return self.action


@dataclass(frozen=True, kw_only=True)
class Firing:
    """A stretch for which a dish holds an oven at one temperature."""

    celsius: float
    jobs: tuple[int, ...]
    continues: bool = False  # the food is still inside from the dish's previous firing
    alone: bool = False  # the recipe changes the setting on the way, so nothing can share it


class Hold(NamedTuple):
    """The jobs over which a dish occupies a vessel that the kitchen has only one of."""

    vessel: str
    jobs: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Dish:
    """A recipe's jobs. Numbers are indexes into `jobs`, and each pair's first is the lower."""

    id: str
    title: str
    jobs: tuple[Job, ...]
    before: tuple[Pair, ...]
    flows: tuple[Pair, ...]
    meanwhile: tuple[Pair, ...]  # the first is done while the second goes on by itself
    runs: tuple[tuple[int, ...], ...]  # jobs with no pause between them, in a workable order
    pauses: tuple[Pair, ...]  # the cooking of one food, which other work has to interrupt
    on_burner: frozenset[int]
    hot: frozenset[int]  # the jobs that leave food hot
    put_by: frozenset[int]  # those whose food the recipe itself lets wait
    at_the_last: tuple[int, ...]  # the job that adds ice or fizz, or dresses leaves
    keeps: bool  # a cake or a loaf, which loses less by waiting than a roast does
    crisp: bool  # a cover would make it soggy
    firings: tuple[Firing, ...]
    holds: tuple[Hold, ...]

    def takers(self, job: int) -> list[int]:
        """The jobs that take a job's food, or else that follow it. Setting the oven takes none."""
        nearest = [second for first, second in self.flows if first == job]
        nearest = nearest or [second for first, second in self.before if first == job]
        return [
            taker
            for near in nearest
            for taker in (self.takers(near) if self.jobs[near].sets_oven else [near])
        ]

    def followers(self) -> list[list[int]]:
        """For each job, those that directly follow it."""
        followers: list[list[int]] = [[] for _ in self.jobs]
        for first, second in self.before:
            followers[first].append(second)
        return followers


class Times(NamedTuple):
    """By dish: each job's start, and each firing's start and oven."""

    starts: Sequence[Sequence[int]]
    lit: Sequence[Sequence[int]]
    ovens: Sequence[Sequence[int]]
    optimal: bool

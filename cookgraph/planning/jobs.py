"""What there is to do for a dish, in the terms that a schedule needs."""

from dataclasses import dataclass
from typing import NamedTuple

from cookgraph.records.graph import Pair


class Rider(NamedTuple):
    """An action done as part of a job, by the same hands: "stirring constantly"."""

    action: int
    text: str
    seconds: int
    estimated: bool


@dataclass(frozen=True, kw_only=True)
class Job:
    """An action or, with `action` None, work that the ingredient list asks for."""

    action: int | None
    verb: str
    text: str
    seconds: int
    estimated: bool
    attended: bool
    riders: tuple[Rider, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Firing:
    """A stretch for which a dish holds an oven at one temperature."""

    celsius: float
    jobs: tuple[int, ...]
    warm_up: int  # seconds of preheating that none of the jobs accounts for
    continues: bool  # the food is still inside from the dish's previous firing


@dataclass(frozen=True, kw_only=True)
class Dish:
    """A recipe's jobs, in an order that one cook could follow. Pairs are indexes into `jobs`."""

    id: str
    title: str
    jobs: tuple[Job, ...]
    before: tuple[Pair, ...]
    meanwhile: tuple[Pair, ...]  # the first is done while the second goes on by itself
    hot: frozenset[int]  # the jobs that leave food hot
    sweet: bool  # a cake or a crumble, which loses less by waiting than a roast does
    firings: tuple[Firing, ...]

    @property
    def last_jobs(self) -> list[int]:
        """The jobs that nothing follows."""
        followed = {first for first, _ in self.before}
        return [job for job in range(len(self.jobs)) if job not in followed]

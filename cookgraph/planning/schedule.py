"""A finished plan. Times are seconds from its start; cooks and ovens are counted from 0."""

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
    part_of: int | None = None  # the action whose hands and words include this one
    oven: int | None = None


class OvenUse(msgspec.Struct, frozen=True, kw_only=True):
    """An oven, held at one temperature for one recipe."""

    recipe: str
    oven: int
    temperature_c: float
    start: int
    ready: int  # later than `start` where the plan adds preheating that the recipe leaves out
    end: int


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    """Who does what, and when. It prints as a timeline, and draws itself in a notebook."""

    seconds: int
    tasks: tuple[Task, ...]  # by start
    ovens: tuple[OvenUse, ...]
    hands_on_seconds: int
    titles: dict[str, str]  # by recipe id
    serve_at: str | None  # HH:MM
    optimal: bool  # False when the search stopped before it could rule out a better plan

    def __str__(self) -> str:
        from cookgraph.planning.timeline import timeline

        return timeline(self)

    def to_json(self) -> str:
        """The plan as one JSON object."""
        return msgspec.json.encode(self).decode()

    def to_svg(self) -> str:
        """A Gantt chart."""
        from cookgraph.planning.gantt import gantt

        return gantt(self)

    def to_html(self) -> str:
        """A page with the chart and the timeline, which needs no other file."""
        from cookgraph.planning.page import page

        return page(self)

    def _repr_svg_(self) -> str:
        return self.to_svg()
